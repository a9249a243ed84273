#pragma once
#include "model/graph/record_reader.h"
#include "model/graph/torque_reader.h"
#include "model/objects/object_rules.h"

#include <mutex>

namespace sw {

/// Now an ObjectReader and its ObjectRules.
class Scheme : public ObjectReader, public ObjectRules, protected KeptTexts {
public:
    Status remove(Editor& editor, std::span<const ObjectIndex> objects) const override
    {
        return removeRecords(editor, graph(), objects);
    }
    Status reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const override
    {
        return editor.move(graph().object(object).record, row);
    }
    Result<NodeId> insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const override
    {
        return editor.insert(list, row, record);
    }
};

/// Passes each call to a built-in reader, or to its rules.
class BuiltInScheme final : public Scheme {
public:
    explicit BuiltInScheme(std::unique_ptr<ObjectReader> reader)
        : m_owned(std::move(reader))
        , m_reader(m_owned.get())
    {
    }
    explicit BuiltInScheme(const ObjectGraph& graph)
        : m_reader(&graph.reader())
    {
        Scheme::attachTo(graph);
    }

    std::vector<SavedObject> collect(const Tree& tree) override { return m_owned->collect(tree); }
    void attachTo(const ObjectGraph& graph) override
    {
        Scheme::attachTo(graph);
        m_owned->attachTo(graph);
    }
    bool dependsOn(const Node& leaf) const override { return m_reader->dependsOn(leaf); }
    bool holdsName(const Node& leaf, ObjectIndex object) const override
    {
        return m_reader->holdsName(leaf, object);
    }
    bool isRecordList(NodeId list) const override { return m_reader->isRecordList(list); }
    const RecordList* recordList(NodeId list) const override { return m_reader->recordList(list); }
    std::optional<ObjectIndex> indexLink(const Node& leaf) const override
    {
        return m_reader->indexLink(leaf);
    }
    std::vector<NodeId> placingLeaves(ObjectIndex object) const override
    {
        return m_reader->placingLeaves(object);
    }
    bool mayRefer(const Shape& shape) const override { return m_reader->mayRefer(shape); }
    ObjectIndex targetOf(const Node& reference) const override { return m_reader->targetOf(reference); }
    bool needs(const Node& reference, const ObjectSet& objects) const override
    {
        return m_reader->needs(reference, objects);
    }
    bool maintains(const Node& reference) const override { return m_reader->maintains(reference); }

    Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const override
    {
        return rulesFor(*m_reader)->retarget(editor, references, target);
    }
    Status remove(Editor& editor, std::span<const ObjectIndex> objects) const override
    {
        return rulesFor(*m_reader)->remove(editor, objects);
    }
    Result<NodeId> duplicate(Editor& editor, ObjectIndex object,
                             std::optional<std::string_view> name) const override
    {
        return rulesFor(*m_reader)->duplicate(editor, object, name);
    }
    Status rename(Editor& editor, ObjectIndex object, std::string_view name,
                  bool updateReferences) const override
    {
        return rulesFor(*m_reader)->rename(editor, object, name, updateReferences);
    }
    Result<NodeId> move(Editor& editor, ObjectIndex object, ObjectIndex outer) const override
    {
        return rulesFor(*m_reader)->move(editor, object, outer);
    }
    Status reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const override
    {
        return rulesFor(*m_reader)->reorder(editor, object, row);
    }
    Result<NodeId> insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const override
    {
        return rulesFor(*m_reader)->insert(editor, list, row, record);
    }
    void check(const Tree& tree, ProblemList& problems) const override
    {
        return rulesFor(*m_reader)->check(tree, problems);
    }

private:
    std::unique_ptr<ObjectReader> m_owned;
    const ObjectReader* m_reader;
};

inline std::unique_ptr<Scheme> makeRecordScheme(const SaveInfo& info, const Profiles& profiles)
{
    return std::make_unique<BuiltInScheme>(std::make_unique<RecordReader>(info, profiles));
}

inline std::unique_ptr<Scheme> makeTorqueScheme()
{
    return std::make_unique<BuiltInScheme>(std::make_unique<TorqueReader>());
}

inline const Scheme& ObjectGraph::scheme() const
{
    if (const auto* given = dynamic_cast<const Scheme*>(m_reader.get()))
        return *given;
    static std::mutex making;
    const std::lock_guard lock(making);
    if (!m_scheme)
        m_scheme = std::make_shared<BuiltInScheme>(*this);
    return *m_scheme;
}

} // namespace sw
