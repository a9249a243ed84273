#pragma once

#include "model/items/narrowing.h"
#include "model/objects/placement.h"

#include <QString>

namespace sw {

/// A row of the property tree. It packs into a model index's internal id.
struct PropertyRow {
    enum class Kind : std::uint8_t {
        Top, ///< The invisible parent of the top rows.
        Node,
        Location, ///< These four are the rows of the transform `node`.
        Rotation,
        Scale,
        Stored, ///< Holds the transform's real children.
        Absent, ///< One of the properties that the list `node` lacks.
        Page,   ///< A run of the children of `node`, which has very many.
    };

    Kind kind = Kind::Top;
    NodeId node = noNode;
    std::uint32_t number = 0; ///< Of an absent property or a page.

    quintptr pack() const;
    static PropertyRow unpack(quintptr id);
    bool isPlacement() const { return kind >= Kind::Location && kind <= Kind::Scale; }
    /// From 0, for the rows of a transform.
    int placementPart() const { return static_cast<int>(kind) - static_cast<int>(Kind::Location); }
};

/// The numbers of PropertyRow::placementPart(); the defaults where there is no transform.
Triple placementPartOf(const Node& transform, int part);

struct AbsentProperty {
    std::string name;
    std::uint32_t arrayIndex;
    TypeName type;
    bool isIndexed = arrayIndex != 0; ///< A script's `a[0]` is too.

    QString label() const;
    bool operator==(const AbsentProperty&) const = default;
};
using AbsentLists = std::unordered_map<NodeId, std::vector<AbsentProperty>>;

/// What each of these lists lacks. It looks at their peers, so call it in a job.
AbsentLists findAbsent(const Snapshot& snapshot, std::span<const NodeId> lists);

/// The shape of the property tree below one node. Every step in it takes constant or logarithmic time.
struct PropertyRows {
    /// A view lays out every row of what is expanded, so more children than this come in pages.
    static constexpr std::uint32_t mostUnpaged = 10'000;
    static constexpr std::uint32_t pageSize = 1000;

    SnapshotPtr snapshot{};
    NodeId root = noNode; ///< Its children are the top rows; a leaf is the only row itself.
    std::shared_ptr<const Narrowing> narrowing{};
    AbsentLists absent{};
    std::uint32_t topCount = 0; ///< Of the root's children; script objects below one have rows elsewhere.

    void setSnapshot(SnapshotPtr next);

    std::uint32_t count(PropertyRow parent) const;
    PropertyRow child(PropertyRow parent, std::uint32_t position) const;
    PropertyRow parent(PropertyRow row) const;
    std::uint32_t position(PropertyRow row) const;
    /// Takes time in proportion to its depth.
    bool shows(PropertyRow row) const;

    /// The row that best stands for a node: Location for a transform's translation.
    PropertyRow rowFor(NodeId id) const;
    /// The reverse. It is the transform itself where a part of that is absent.
    NodeId nodeFor(PropertyRow row) const;

private:
    bool hasPlacementRows(const Node& node) const;
    NodeId holderOf(PropertyRow parent) const;
    const std::vector<NodeId>* narrowed(NodeId parent) const;
    std::uint32_t realCount(const Node& parent) const;
    std::uint32_t absentCount(NodeId list) const;
    /// 0 where its children are not in pages.
    std::uint32_t pageCount(const Node& parent) const;
    /// Among the real children of its parent that show.
    std::uint32_t realPosition(NodeId id) const;
};

} // namespace sw
