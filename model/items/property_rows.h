#pragma once

#include "model/items/absent_properties.h"
#include "model/items/narrowing.h"
#include "model/items/property_texts.h"
#include "model/items/row_sort.h"
#include "model/objects/placement.h"

#include <QString>

namespace sw {

class PropertyListing;

/// A row of the property tree. It packs into a model index's internal id.
struct PropertyRow {
    enum class Kind : std::uint8_t {
        Top, ///< The invisible parent of the top rows.
        Node,
        Location, ///< These four are the rows of the transform `node`.
        Rotation,
        Scale,
        Stored, ///< Holds the transform's real children.
        Absent, ///< `node` is the stand-in of an absent property, or lies in one.
        Page,   ///< A run of the children of `node`, which has very many.
        Group,  ///< A category of the children of `node`, or their bookkeeping.
    };

    Kind kind = Kind::Top;
    NodeId node = noNode;
    std::uint32_t number = 0; ///< Of a page or a group.

    quintptr pack() const;
    static PropertyRow unpack(quintptr id);
    bool isPlacement() const { return kind >= Kind::Location && kind <= Kind::Scale; }
    /// From 0, for the rows of a transform.
    int placementPart() const { return static_cast<int>(kind) - static_cast<int>(Kind::Location); }
};

/// The numbers of PropertyRow::placementPart(); the defaults where there is no transform.
Triple placementPartOf(const Node& transform, int part);

/// The shape of the property tree below one node. A node's rows are listed when they are first asked for;
/// after that every step takes constant or logarithmic time.
struct PropertyRows {
    /// A view lays out every row of what is expanded, so more children than this come in pages.
    static constexpr std::uint32_t mostUnpaged = 10'000;
    static constexpr std::uint32_t pageSize = 1000;

    SnapshotPtr snapshot{};
    NodeId root = noNode; ///< Its children are the top rows; a leaf is the only row itself.
    std::shared_ptr<const Narrowing> narrowing{};
    AbsentLists absent{};
    std::uint32_t topCount = 0; ///< Of the root's children; script objects below one have rows elsewhere.
    RowSort sort{};             ///< Pages stay in stored order.

    struct Cache {
        std::shared_ptr<const PropertyTexts> texts{};
        std::shared_ptr<const PropertyTexts> standInTexts{};
        std::unordered_map<NodeId, std::shared_ptr<const PropertyListing>> listings{};
    };
    mutable Cache cache{};

    /// The rows stay where they are, so follow it with rearrange() unless only values have changed.
    void setSnapshot(SnapshotPtr next);
    /// After any of the members has changed.
    void rearrange();

    std::uint32_t count(PropertyRow parent) const;
    /// Unlike count(), it lists no rows.
    bool hasChildren(PropertyRow parent) const;
    PropertyRow child(PropertyRow parent, std::uint32_t position) const;
    PropertyRow parent(PropertyRow row) const;
    std::uint32_t position(PropertyRow row) const;
    /// Takes time in proportion to its depth.
    bool shows(PropertyRow row) const;
    /// What a row of an earlier arrangement has become: an absent property may be there now. Top if it is
    /// gone.
    PropertyRow successorOf(const PropertyRows& earlier, PropertyRow row) const;

    /// The row that best stands for a node: Location for a transform's translation.
    PropertyRow rowFor(NodeId id) const;
    /// The reverse. It is the transform itself where a part of that is absent, and the list that lacks a
    /// property.
    NodeId nodeFor(PropertyRow row) const;
    /// PropertyRow::node, in the save or in its scratch copy.
    Node nodeAt(PropertyRow row) const;
    const PropertyTexts& textsFor(PropertyRow row) const;
    /// False for an absent property whose default is not known.
    bool hasKnownValue(PropertyRow row) const;
    /// Empty for the bookkeeping.
    QString groupTitle(PropertyRow group) const;

private:
    bool hasPlacementRows(const Node& node) const;
    /// The node whose children a row holds; null for none.
    Node holderOf(PropertyRow parent) const;
    /// The node among whose children a Node or Absent row is.
    Node listHolding(PropertyRow row) const;
    const PropertyListing& listingOf(const Node& holder) const;
    const std::vector<NodeId>* narrowed(NodeId parent) const;
    std::uint32_t realCount(const Node& parent) const;
    /// 0 where its children are not in pages.
    std::uint32_t pageCount(const Node& parent) const;
    /// Among all the children that its parent has in pages.
    std::uint32_t pagedPosition(PropertyRow row) const;
    PropertyRow rowOf(NodeId id) const;
};

} // namespace sw
