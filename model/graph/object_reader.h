#pragma once

#include "model/graph/object_graph.h"

#include <deque>
#include <functional>

namespace sw {

/// A flag for each object of a graph.
using ObjectSet = std::vector<bool>;
ObjectSet setOf(const ObjectGraph& graph, std::span<const ObjectIndex> objects);

/// Keeps the text that the objects of a graph point to.
class KeptTexts {
public:
    /// Keeps those of `earlier` too.
    static KeptTexts after(const KeptTexts& earlier);

    std::string_view keep(std::string text) { return m_batches.back()->emplace_back(std::move(text)); }
    /// A leaf's text, without a copy where it can be.
    std::string_view keepTextOf(const Node& leaf);

private:
    using Batch = std::deque<std::string>;

    std::vector<std::shared_ptr<Batch>> m_batches{std::make_shared<Batch>()};
};

/// How one family of formats stores objects. Each ObjectGraph owns one, and documents what it passes on.
class ObjectReader {
public:
    virtual ~ObjectReader() = default;

    /// Saved objects in file order, then the External ones. Called once, before graph() can be used.
    virtual std::vector<SavedObject> collect(const Tree& tree) = 0;
    virtual void attachTo(const ObjectGraph& graph) { m_graph = &graph; }
    const ObjectGraph& graph() const { return *m_graph; }

    virtual bool dependsOn(const Node& leaf) const = 0;
    virtual bool holdsName(const Node&, ObjectIndex) const { return false; }
    virtual bool isRecordList(NodeId) const { return false; }
    virtual const RecordList* recordList(NodeId) const { return nullptr; }
    virtual std::optional<ObjectIndex> indexLink(const Node&) const { return std::nullopt; }
    virtual std::vector<NodeId> placingLeaves(ObjectIndex) const { return {}; }

    virtual bool mayRefer(const Shape& shape) const = 0;
    virtual ObjectIndex targetOf(const Node& reference) const = 0;
    /// Whether `reference` needs one of `objects` to exist. By default, whether its target is one.
    virtual bool needs(const Node& reference, const ObjectSet& objects) const;
    /// Whether edits to objects keep this reference right, as they do an actor's list of its components.
    virtual bool maintains(const Node&) const { return false; }
    /// Calls `visit` for each node at or below `root` that mayRefer(), in file order.
    void forEachReference(const Node& root, const std::function<void(const Node&)>& visit) const;

private:
    const ObjectGraph* m_graph = nullptr;
};

} // namespace sw
