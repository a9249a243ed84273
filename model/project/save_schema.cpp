#include "model/project/save_schema.h"

#include "model/graph/object_graph.h"
#include "serialization/schema/learning.h"

namespace sw {

GraphSource graphsOf(const Snapshot& snapshot)
{
    return [&snapshot](const Node&) { return snapshot.sharedObjects(); };
}

schema::ClassOfNode classesOf(const Snapshot& snapshot)
{
    return classesOf(snapshot, graphsOf(snapshot));
}

schema::ClassOfNode classesOf(const Snapshot& snapshot, GraphSource graphs)
{
    return [&snapshot, graphs = std::move(graphs)](const Node& node) -> std::string_view {
        if (!node.parent())
            return snapshot.save().info.saveClass;
        // A whole save inside a byte array names its own class.
        if (const Node first = node.childCount() > 0 ? node.child(0U) : Node();
            first && first.role() == Role::Header) {
            if (const Node name = first.child("SaveGameClassName"))
                return name.peekText().value_or("");
        }
        const ObjectGraph& graph = *graphs(node);
        const ObjectIndex index = graph.objectHolding(node);
        return index != noObject && graph.object(index).properties == node.id()
            ? graph.object(index).className
            : "";
    };
}

std::optional<schema::Binder> binderFor(const Snapshot& snapshot)
{
    const schema::SchemaPtr& known = snapshot.schema();
    return known ? std::optional(schema::Binder(*known, classesOf(snapshot))) : std::nullopt;
}

schema::Facts learnFromSave(const Snapshot& snapshot, const std::string& name)
{
    schema::Facts facts = schema::learnFrom(snapshot.tree(), classesOf(snapshot));
    facts.setOrigin({schema::Source::Learned, name});
    return facts;
}

} // namespace sw
