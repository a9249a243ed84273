#include "model/graph/subclass_lookup.h"

namespace sw {
namespace {

class SubclassLookup final : public ObjectLookup {
public:
    SubclassLookup(std::function<const NameIndex&()> names, const schema::Schema& schema)
        : m_names(std::move(names))
        , m_schema(schema)
    {
    }

    std::vector<NodeId> recordsOf(const PathSegment& segment) const override
    {
        return m_names().recordsOf(segment, &m_schema);
    }
    bool takes(const PathSegment& segment, NodeId node) const override
    {
        return m_names().takes(segment, node, &m_schema);
    }
    std::optional<PathSegment> segmentOf(NodeId record) const override { return m_names().segmentOf(record); }
    std::optional<PathSegment> nearestTo(const PathSegment& segment) const override
    {
        return m_names().nearestTo(segment);
    }

private:
    std::function<const NameIndex&()> m_names;
    const schema::Schema& m_schema;
};

} // namespace

ObjectSource withSubclasses(std::function<const NameIndex&()> names, const schema::Schema* schema)
{
    if (schema == nullptr)
        return names;
    return [lookup = SubclassLookup(std::move(names), *schema)]() -> const ObjectLookup& { return lookup; };
}

} // namespace sw
