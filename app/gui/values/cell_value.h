#pragma once

#include "model/items/item_roles.h"
#include "model/items/node_value.h"

#include <QColor>
#include <QModelIndex>

namespace sw {

/// All that a model says about the value in one cell.
struct CellValue {
    NodeRef ref{};
    ValueForm form = ValueForm::None;
    ValueParts parts{}; ///< A part's text is empty where it is mixed.
    bool mixed = false;
    bool editable = false;
    NodeId link = noNode;

    /// Nothing for a plain cell.
    static std::optional<CellValue> at(const QModelIndex& index);

    /// For ValueForm::Color: as it looks on a screen, and the parts that would make it look like `picked`.
    QColor color() const;
    QStringList typedColor(const QColor& picked) const;
};

} // namespace sw
