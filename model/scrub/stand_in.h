#pragma once

#include "serialization/archive/result.h"

#include <QByteArray>

namespace sw {

/// A random key among the user's data, made on first use. It gives a secret the same stand-in in every file
/// that this user scrubs, and keeps others from trying guesses against that.
Result<QByteArray> standInKey();

/// Other text of the same form: a letter for a letter, a digit for a digit, hex for hex, and characters of
/// the same size in every encoding. Texts that differ only in case get stand-ins that do. Each `attempt`
/// gives another one.
std::string standInFor(std::string_view text, const QByteArray& key, int attempt = 0);

} // namespace sw
