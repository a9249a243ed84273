#pragma once

#include "model/document/backups.h"

/// A slot is a file that a game loads. Lending it to a test save pins the backup of the player's own.
/// Each of these backs up what it replaces.
namespace sw {

/// While the slot is lent, further test saves leave the pin where it is.
Status putInSlot(const Snapshot& testSave, const QString& slot, Progress* progress = nullptr);

/// The player's own save, while the slot is lent.
std::optional<Version> ownSaveOf(const QString& slot);

/// Restoring the player's own save ends the loan.
Status restoreVersion(const Version& version);

} // namespace sw
