#pragma once

#include "model/edit/editor.h"
#include "model/graph/object_graph.h"
#include "model/objects/check.h"

#include <deque>
#include <functional>

namespace sw {

/// A flag for each object of a graph.
using ObjectSet = std::vector<bool>;

/// How one family of formats stores objects. Each ObjectGraph owns one, which may keep an index of its own.
///
/// The edits are called by object_edits.h with an editor whose tree the graph still fits, and after the
/// checks that hold for every format: the objects exist, and nothing moves under itself.
class Scheme {
public:
    virtual ~Scheme() = default;

    /// Saved objects in file order, then the External ones. Called once, before graph() can be used.
    virtual std::vector<SavedObject> collect(const Tree& tree) = 0;
    virtual bool dependsOn(const Node& leaf) const = 0;
    virtual bool holdsName(const Node&, ObjectIndex) const { return false; }
    virtual bool isRecordList(NodeId list) const = 0;
    virtual const RecordList* recordList(NodeId list) const;
    virtual std::optional<ObjectIndex> indexLink(const Node& leaf) const;
    virtual std::vector<NodeId> placingLeaves(ObjectIndex object) const;

    virtual bool mayRefer(const Shape& shape) const = 0;
    virtual ObjectIndex targetOf(const Node& reference) const = 0;
    /// Whether `reference` needs one of `objects` to exist. By default, whether its target is one.
    virtual bool needs(const Node& reference, const ObjectSet& objects) const;
    /// Whether the edits below keep this reference right, as they do an actor's list of its components.
    virtual bool maintains(const Node& reference) const;
    /// With noObject, clears them.
    virtual Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const = 0;

    /// `objects` includes their descendants, in file order. By default it removes their records.
    virtual Status remove(Editor& editor, std::span<const ObjectIndex> objects) const;
    virtual Result<NodeId> duplicate(Editor& editor, ObjectIndex object,
                                     std::optional<std::string_view> name) const = 0;
    virtual Status rename(Editor& editor, ObjectIndex object, std::string_view name,
                          bool updateReferences) const = 0;
    virtual Result<NodeId> move(Editor& editor, ObjectIndex object, ObjectIndex outer) const = 0;
    /// By default these two do what the Editor does.
    virtual Status reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const;
    virtual Result<NodeId> insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const;

    /// Adds the problems that only this scheme can see.
    virtual void check(const Tree& tree, ProblemList& problems) const = 0;

    /// Calls `visit` for each node at or below `root` that mayRefer(), in file order.
    void forEachReference(const Node& root, const std::function<void(const Node&)>& visit) const;

protected:
    const ObjectGraph& graph() const { return *m_graph; }
    /// Text that lives as long as the graph.
    std::string_view keep(std::string text) { return m_texts.emplace_back(std::move(text)); }
    /// A leaf's text, without a copy where it can be.
    std::string_view keepTextOf(const Node& leaf);

private:
    friend class ObjectGraph;

    const ObjectGraph* m_graph = nullptr;
    std::deque<std::string> m_texts;
};

std::unique_ptr<Scheme> makeRecordScheme(const SaveInfo& info, const Profiles& profiles);
std::unique_ptr<Scheme> makeTorqueScheme();

/// `Gate_3` for `Gate_1`, `Vega_1` for `Vega`: the next name that `isTaken` does not refuse.
std::string unusedName(std::string_view name, const std::function<bool(std::string_view)>& isTaken);

ObjectSet setOf(const ObjectGraph& graph, std::span<const ObjectIndex> objects);

} // namespace sw
