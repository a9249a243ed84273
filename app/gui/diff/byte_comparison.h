#pragma once

#include "model/diff/diff.h"

#include <QDialog>

namespace sw {

/// Shows where two runs of bytes differ, as two hex dumps side by side.
class ByteComparison : public QDialog {
    Q_OBJECT

public:
    static bool suits(const BySide<Node>& leaves);

    /// The leaves' snapshots must outlive it.
    ByteComparison(const BySide<Node>& leaves, const BySide<QString>& titles, QWidget* parent);
};

} // namespace sw
