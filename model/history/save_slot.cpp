#include "model/history/save_slot.h"

namespace sw {

Status putInSlot(const Snapshot& testSave, const QString& slot, Progress* progress)
{
    const auto saved = saveFile(testSave, slot, {.options = {.progress = progress}});
    SW_TRY(saved);
    if (saved->backupPath.isEmpty() || ownSaveOf(slot))
        return {};
    return backupStore().pin({slot, saved->backupPath, {}});
}

std::optional<Version> ownSaveOf(const QString& slot)
{
    for (const Version& version : backupStore().versionsOf(slot)) {
        if (version.pinned)
            return version;
    }
    return std::nullopt;
}

Status restoreVersion(const Version& version)
{
    const auto bytes = readFile(version.path);
    SW_TRY(bytes);
    SW_TRY(replaceFile(version.origin, bytes->view));
    if (version.pinned)
        backupStore().unpin(version.origin);
    return {};
}

} // namespace sw
