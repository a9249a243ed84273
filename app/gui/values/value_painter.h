#pragma once

#include "app/gui/values/cell_value.h"

#include <QStyleOptionViewItem>

namespace sw {

/// Where the pieces of a value lie in its field. Painting, clicking and the editor all go by it.
struct FieldGeometry {
    static constexpr int padding = 6;
    static constexpr int gap = 3;
    static constexpr int arrowWidth = 18;

    FieldGeometry(const QRect& field, const CellValue& value, bool framed);

    /// The part at or nearest to `x`; 0 where it shows none.
    int partAt(int x) const;

    QRect marker; ///< A check box or a colour swatch; empty for other values.
    QRect text;
    QRect arrow;        ///< At the end of `text`, where a list drops down; else empty.
    QList<QRect> parts; ///< None where they have too little room, and the text stands for them.
};

void paintValue(QPainter& painter, const QStyleOptionViewItem& option, const QRect& field,
                const CellValue& value, bool framed);

/// A link shows the end of its path, since that names the target.
QString elidedValueText(const QStyleOptionViewItem& option, const FieldGeometry& geometry,
                        const CellValue& value);

} // namespace sw
