#pragma once

#include "model/items/item_roles.h"
#include "model/items/node_value.h"

#include <QColor>
#include <QModelIndex>

#include <limits>

namespace sw {

/// What the project allows a number, and the range that dragging covers. Each is infinite where it is open.
struct NumberLimits {
    static constexpr double open = std::numeric_limits<double>::infinity();

    double low = -open, high = open;
    double sliderLow = -open, sliderHigh = open;

    bool hasSlider() const { return sliderLow > -open && sliderHigh < open && sliderLow < sliderHigh; }
};

/// All that a model says about the value in one cell.
struct CellValue {
    NodeRef ref{};
    ValueForm form = ValueForm::None;
    ValueParts parts{}; ///< A part's text is empty where it is mixed.
    bool mixed = false;
    bool editable = false;
    bool absent = false; ///< It shows the default of a property that the save leaves out.
    NodeId link = noNode;

    /// Nothing for a plain cell.
    static std::optional<CellValue> at(const QModelIndex& index);

    /// One number, or a row of them.
    bool isNumeric() const;
    bool isEnum() const;
    NumberLimits limits() const;
    /// Why its type, or that of one of its parts, cannot take the text; empty if it can.
    QString complaintAbout(const QString& typed, int part) const;

    /// For ValueForm::Color: as it looks on a screen, and the parts that would make it look like `picked`.
    QColor color() const;
    QStringList typedColor(const QColor& picked) const;
};

} // namespace sw
