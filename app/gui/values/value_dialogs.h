#pragma once

#include "app/gui/values/cell_value.h"

class QWidget;

/// The editors that need more room than a row. Each yields what was typed, or nothing if cancelled.
namespace sw {

QVariant askForColor(QWidget* parent, const CellValue& value);
QVariant askForText(QWidget* parent, const QString& text);

} // namespace sw
