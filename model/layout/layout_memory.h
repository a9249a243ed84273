#pragma once

#include "serialization/layout/layout.h"

#include <QString>

namespace sw {

/// Which layout the user gave which save. A save that was given none takes that of one like it: with the same
/// extension, and in the same folder or else with the same first bytes and the same name but for its digits.
class LayoutMemory {
public:
    /// In the user's data folder.
    LayoutMemory();
    explicit LayoutMemory(QString indexPath)
        : m_indexPath(std::move(indexPath))
    {
    }

    /// Null when there is none. A layout that came from a file follows that file for as long as it compiles.
    layout::LayoutPtr recall(const QString& savePath) const;
    Status remember(const QString& savePath, const layout::Layout& layout) const;
    /// Drops what recall() finds for this save, which those like it then lose too.
    Status forget(const QString& savePath) const;
    Status forgetAll() const;

private:
    QString m_indexPath;
};

} // namespace sw
