#include "model/search/pins.h"

#include "model/base/text.h"
#include "model/document/snapshot_paths.h"
#include "model/scenario/path_follower.h"

#include <QCryptographicHash>
#include <QSettings>

#include <algorithm>

namespace sw {
namespace {

QString pinsKey(const SaveInfo& info)
{
    return QStringLiteral("pins/") + saveKindKey(info);
}

} // namespace

QString saveKindKey(const SaveInfo& info)
{
    const QByteArray kind = QByteArray::fromStdString(info.saveClass.empty() ? info.format : info.saveClass);
    return QString::fromLatin1(QCryptographicHash::hash(kind, QCryptographicHash::Sha256).left(10).toHex());
}

QStringList pinnedPaths(const SaveInfo& info)
{
    return QSettings().value(pinsKey(info)).toStringList();
}

void setPinned(const SaveInfo& info, const QString& path, bool pinned)
{
    QStringList paths = pinnedPaths(info);
    paths.removeAll(path);
    if (pinned)
        paths.append(path);
    QSettings().setValue(pinsKey(info), paths);
}

QString pinPathOf(const Snapshot& snapshot, const Node& node)
{
    return toQString(LastingSpeller(snapshot).pathTo(node).path.text());
}

std::vector<FoundPin> findPins(const Snapshot& snapshot, const QStringList& paths, const Snapshot* earlier,
                               std::span<const FoundPin> earlierPins)
{
    std::optional<PathFollower> follower;
    std::vector<FoundPin> pins;
    for (const QString& text : paths) {
        const Result<Path> path = Path::parse(toStdString(text));
        Result<Node> node = path ? selectOne(snapshot, *path) : Result<Node>(path.error());
        const auto before = std::ranges::find(earlierPins, text, &FoundPin::path);
        if (!node && earlier != nullptr && before != earlierPins.end() && before->node != noNode) {
            if (!follower)
                follower.emplace(*earlier, snapshot);
            const Path exact =
                LastingSpeller(*earlier, RunTimeNumbers::Keep).pathTo(earlier->node(before->node)).path;
            node = selectOne(snapshot, follower->follow(exact));
        }
        pins.push_back({text, node ? node->id() : noNode});
    }
    return pins;
}

} // namespace sw
