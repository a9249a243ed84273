#include "model/search/pins.h"

#include <QCryptographicHash>
#include <QSettings>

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

} // namespace sw
