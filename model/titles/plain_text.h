#pragma once

#include <QString>

/// Texts and numbers from a save, cut down to what a row has room for.
namespace sw {

/// On one line, with control characters made visible, cut to `limit` characters.
QString singleLine(std::string_view text, int limit = 300);
/// The last part of a class or object path: `/Game/BP_Door.BP_Door_C` is `BP_Door_C`.
QString shortName(std::string_view path);
/// `60.65` for `60.65008`. Any other text, and a number that is short already, stays as it is.
QString fewDigits(const QString& number);

/// `1 byte`, `45,881 bytes`.
QString byteCountText(qint64 bytes);
/// The same, but `44.8 KiB` from 1,024 on.
QString sizeText(qint64 bytes);

} // namespace sw
