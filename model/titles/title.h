#pragma once

#include "model/titles/short_value.h"

#include <QStringList>

namespace sw {

/// What a struct is, told by its most telling members.
struct Title {
    QString text{};           ///< `scrap_paper ×2`, `Lucas Jones`; empty where no member tells.
    NodeId member = noNode;   ///< The struct's own member, if the text is no more than its value.
    bool isEmptySlot = false; ///< It names no item and holds none.
    bool isWhole = false;     ///< An item with its amount, or what the user chose: nothing need be added.
    bool isName = false;      ///< Good enough to stand for an object that has no name.
    bool isChosen = false;
    Node nameLeaf{};   ///< What Savewright takes for its name, whatever the user chose.
    Node amountLeaf{}; ///< The same for how many it holds. Either may be null.
};

/// Of a struct, or of a map entry's value. It looks at a bounded number of members, however deep they lie.
Title titleOf(const Node& node, const schema::Schema* schema = nullptr);
/// The same, with the user's choice for `type` in place of that for titleTypeOf().
Title titleOf(const Node& node, const QString& type, const schema::Schema* schema);

/// What the user's choice of members is kept under: the struct's type, or its list's name where it has none.
QString titleTypeOf(const Node& node);

/// A member that could be in a title.
struct TitleMember {
    QString route; ///< Its labels from the struct down: `Item/ItemClass`.
    Node value;
};
/// The nearest first.
std::vector<TitleMember> titleMembersOf(const Node& node);

} // namespace sw
