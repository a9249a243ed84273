#pragma once

#include "app/gui/diff/diff_model.h"
#include "app/gui/theme/theme.h"

/// How the rows of a comparison are worded and coloured.
namespace sw {

Side sideOfColumn(int column);
QString signText(ChangeKind kind);
/// Empty for no change.
QString kindWord(std::optional<ChangeKind> kind);
Tone toneOf(ChangeKind kind);

QString cellText(const Diff& diff, const DiffModel::Row& row, DiffModel::Column column);
QString cellToolTip(const DiffModel::Row& row, DiffModel::Column column);

} // namespace sw
