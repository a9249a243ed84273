#include "model/history/save_slot.h"

#include "model/base/file_error.h"
#include "model/document/file_lock.h"

namespace sw {

Status putInSlot(const Snapshot& testSave, const QString& slot, Progress* progress)
{
    // Until the pin is set, lest a second test save pin the first as the player's own.
    FileLock loan(slot, "loan");
    SW_TRY(loan.acquire(progress));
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
    if (!version.damage.isEmpty())
        return fileError(version.origin,
                         Core::tr("that version is damaged, so it is not restored; open it to salvage it"));
    FileLock loan(version.origin, "loan");
    SW_TRY(loan.acquire());
    const auto bytes = readFile(version.path);
    SW_TRY(bytes);
    SW_TRY(replaceFile(version.origin, bytes->view));
    if (version.pinned)
        backupStore().unpin(version.origin);
    return {};
}

} // namespace sw
