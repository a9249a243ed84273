#pragma once

#include "model/project/project_files.h"
#include "serialization/schema/facts.h"

#include <QByteArray>

#include <unordered_map>

namespace sw {

/// What each file of a project said when it was last read, kept in the user's cache folder. It only saves
/// time: one that is missing, damaged or another build's is empty, and a failure to write it is ignored.
class FactCache {
public:
    /// Reads the cache of this folder.
    explicit FactCache(const QString& projectFolder);

    /// Nothing unless the file is still what it was. The origins have only their lines. Any thread may call
    /// it.
    std::optional<schema::Facts> find(const ProjectFile& file) const;
    std::size_t size() const { return m_entries.size(); }

    /// Replaces the cache on disk. `facts` has an entry for each file, null for one that could not be read.
    void write(std::span<const ProjectFile> files, std::span<const schema::Facts* const> facts) const;

private:
    QString m_path;
    QByteArray m_bytes;
    std::unordered_map<std::string_view, ByteView> m_entries; ///< By the file's path.
};

} // namespace sw
