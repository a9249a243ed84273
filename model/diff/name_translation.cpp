#include "model/diff/name_translation.h"

#include "model/graph/object_path.h"

#include <algorithm>
#include <unordered_set>

namespace sw {
namespace {

template <typename Visit>
void forEachStringIn(const Node& root, const Visit& visit)
{
    walk(root, [&visit](const Node& node) {
        if (node.kind() == Kind::String)
            visit(node);
        return !node.shape().isPacked();
    });
}

} // namespace

NameTranslation::NameTranslation(const Snapshot& source, const Snapshot& target,
                                 std::function<Node(const Node&)> counterpart)
    : m_source(source)
    , m_target(target)
    , m_counterpart(std::move(counterpart))
{
}

ObjectIndex NameTranslation::targetFor(ObjectIndex source) const
{
    const Node record = m_counterpart(m_source.node(m_source.objects().object(source).record));
    const ObjectIndex target = record ? m_target.objects().objectOfRecord(record.id()) : noObject;
    return target < m_target.objects().savedCount() && recordIndexOf(m_target.objects()) != nullptr
        ? target
        : noObject;
}

NameTranslation::Taken* NameTranslation::takenFor(ObjectIndex source)
{
    const ObjectGraph& graph = m_source.objects();
    const ObjectIndex target =
        source < graph.savedCount() && recordIndexOf(graph) != nullptr ? targetFor(source) : noObject;
    return target == noObject ? nullptr : &m_taken.try_emplace(target, Taken{source}).first->second;
}

void NameTranslation::noteCopied(const Node& sourceLeaf)
{
    if (sourceLeaf.kind() != Kind::String || !m_source.objects().dependsOn(sourceLeaf))
        return;
    const ObjectIndex object = m_source.objects().objectHolding(sourceLeaf);
    if (Taken* taken = takenFor(object)) {
        const RecordIndex& index = *recordIndexOf(m_source.objects());
        const std::vector<NodeId> placing = m_source.objects().placingLeaves(object);
        taken->name = taken->name || m_source.objects().objectNamedBy(sourceLeaf) != noObject;
        taken->place = taken->place || std::count(placing.begin(), placing.end(), sourceLeaf.id()) != 0
            || index.fieldOf(object, RecordField::Level) == sourceLeaf.id();
    }
}

void NameTranslation::takePlaceOf(const Node& sourceRecord)
{
    if (Taken* taken = takenFor(m_source.objects().objectOfRecord(sourceRecord.id())))
        taken->place = true;
}

NameTranslation::Naming NameTranslation::namingIn(const Snapshot& save, ObjectIndex object)
{
    const SavedObject& saved = save.objects().object(object);
    return {std::string(saved.name), std::string(saved.objectPath),
            save.node(recordIndexOf(save.objects())->fieldOf(object, RecordField::Level)).text()};
}

/// What an object is called under this name, once its outer is called what `finalOf` says.
NameTranslation::Naming NameTranslation::placedIn(const Snapshot& save, ObjectIndex object,
                                                  std::string_view name, const NamingOf& finalOf)
{
    const ObjectGraph& graph = save.objects();
    Naming naming = namingIn(save, object);
    if (naming.name != name && !naming.path.empty())
        naming.path = object_path::withName(naming.path, name);
    naming.name = name;
    const ObjectIndex outer = graph.object(object).outer;
    const std::size_t length = outer < graph.savedCount()
        ? object_path::spelledLength(naming.path, graph.object(outer).objectPath)
        : 0;
    if (length == 0)
        return naming;
    if (const Naming above = finalOf(outer); above != namingIn(save, outer) && !above.path.empty()) {
        naming.path = object_path::respelled(naming.path, length, above.path);
        naming.level = above.level;
    }
    return naming;
}

NameTranslation::Naming NameTranslation::finalOfSource(ObjectIndex source)
{
    if (const ObjectIndex target = targetFor(source); target != noObject) {
        const Naming own = namingIn(m_source, source);
        return own == namingIn(m_target, target) ? own : finalOfTarget(target);
    }
    return placedIn(m_source, source, m_source.objects().object(source).name,
                    [this](ObjectIndex outer) { return finalOfSource(outer); });
}

NameTranslation::Naming NameTranslation::finalOfTarget(ObjectIndex target)
{
    // The present naming stands in meanwhile, should the new outers form a cycle.
    if (const auto [known, isNew] = m_final.try_emplace(target, namingIn(m_target, target)); !isNew)
        return known->second;
    const auto found = m_taken.find(target);
    const Taken taken = found == m_taken.end() ? Taken() : found->second;
    const std::string_view name =
        taken.name ? m_source.objects().object(taken.source).name : m_target.objects().object(target).name;
    const Naming naming = taken.place
        ? placedIn(m_source, taken.source, name, [this](ObjectIndex outer) { return finalOfSource(outer); })
        : placedIn(m_target, target, name, [this](ObjectIndex outer) { return finalOfTarget(outer); });
    return m_final[target] = naming;
}

/// The text that a string of `save` must have in the end, if it spells the name, path or level of an object
/// that will be called otherwise.
std::optional<std::string> NameTranslation::finalText(const Snapshot& save, const Node& leaf,
                                                      const NamingOf& finalOf)
{
    const ObjectGraph& graph = save.objects();
    const RecordIndex* index = recordIndexOf(graph);
    if (index == nullptr)
        return std::nullopt;
    const auto changed = [&](ObjectIndex object, std::string Naming::*part) -> std::optional<std::string> {
        if (!index->isSaved(object))
            return std::nullopt;
        std::string text = finalOf(object).*part;
        return text.empty() || text == namingIn(save, object).*part ? std::nullopt
                                                                    : std::optional(std::move(text));
    };
    const auto respelled = [&](std::pair<ObjectIndex, std::size_t> on) -> std::optional<std::string> {
        const std::optional<std::string> path =
            on.second == 0 ? std::nullopt : changed(on.first, &Naming::path);
        return path ? std::optional(object_path::respelled(leaf.text(), on.second, *path)) : std::nullopt;
    };
    const auto pathOf = [&](ObjectIndex object) {
        return respelled({object,
                          index->isSaved(object)
                              ? object_path::spelledLength(leaf.text(), graph.object(object).objectPath)
                              : 0});
    };

    if (const ObjectIndex holder = graph.objectHolding(leaf); index->isSaved(holder)) {
        const RecordFields& fields = index->records()[holder].fields;
        if (graph.objectNamedBy(leaf) != noObject)
            return leaf.text() == graph.object(holder).name ? changed(holder, &Naming::name) : pathOf(holder);
        if (leaf.id() == fields[RecordField::Level])
            return changed(holder, &Naming::level);
        if (leaf.id() == fields[RecordField::OuterName])
            return changed(graph.object(holder).outer, &Naming::name);
        if (leaf.id() == fields[RecordField::OuterPath])
            return pathOf(graph.object(holder).outer);
    }
    const Node reference = graph.mayRefer(leaf.shape()) ? leaf : leaf.parent();
    if (!reference || !PathReferences::mayRefer(reference.shape()))
        return std::nullopt;
    const std::pair<ObjectIndex, std::size_t> on = PathReferences(*index).innermostOn(reference);
    if (on.first == noObject || reference.primaryLeaf() == leaf)
        return respelled(on);
    const Node level = save.node(index->fieldOf(on.first, RecordField::Level));
    return level && level.name() == leaf.name() ? changed(on.first, &Naming::level) : std::nullopt;
}

Status NameTranslation::updateReferences(Editor& editor)
{
    const auto changesNaming = [this](const auto& taken) {
        return finalOfTarget(taken.first) != namingIn(m_target, taken.first);
    };
    if (std::none_of(m_taken.begin(), m_taken.end(), changesNaming))
        return {};
    std::map<NodeId, std::string> texts;
    std::unordered_set<std::string> oldTexts;
    forEachStringIn(m_target.root(), [&](const Node& leaf) {
        if (auto text =
                finalText(m_target, leaf, [this](ObjectIndex object) { return finalOfTarget(object); })) {
            texts.emplace(leaf.id(), std::move(*text));
            oldTexts.insert(leaf.text());
        }
    });
    // What did not follow in the source does not follow here.
    forEachStringIn(m_source.root(), [&](const Node& leaf) {
        const std::string text = leaf.text();
        const Node same = oldTexts.contains(text) ? m_counterpart(leaf) : Node();
        if (same && same.text() == text)
            texts.erase(same.id());
    });
    for (const auto& [id, text] : texts) {
        if (editor.tree().contains(id))
            SW_TRY(editor.set(id, text));
    }
    return {};
}

Value NameTranslation::valueFor(const Node& source)
{
    Value value = valueOf(source);
    translate(source, value);
    return value;
}

void NameTranslation::translate(const Node& source, Value& value)
{
    if (source.kind() == Kind::String) {
        if (auto text =
                finalText(m_source, source, [this](ObjectIndex object) { return finalOfSource(object); }))
            value.scalar = std::move(*text);
    }
    for (std::uint32_t row = 0; row < value.children.size() && !source.shape().isPacked(); ++row)
        translate(source.child(row), value.children[row]);
}

} // namespace sw
