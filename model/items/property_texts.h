#pragma once

#include "model/knowledge/knowledge.h"

#include <QString>
#include <unordered_map>

namespace sw {

/// How the property tree words the nodes of one snapshot, with what its project knows of them. It caches, so
/// each thread has its own.
class PropertyTexts {
public:
    explicit PropertyTexts(SnapshotPtr snapshot);

    const SnapshotPtr& snapshot() const { return m_snapshot; }
    QString name(const Node& node) const;
    QString value(const Node& node) const;
    QString category(const Node& node) const;
    /// Plain text: the project's tooltip, the limits and the default.
    QStringList remarks(const Node& node) const;
    /// Whether its default is known, and it has another value.
    bool differsFromDefault(const Node& node) const;

private:
    const KnownProperty& about(const Node& node) const;

    SnapshotPtr m_snapshot;
    Knowledge m_knowledge;
    mutable std::unordered_map<NodeId, KnownProperty> m_known;
};

} // namespace sw
