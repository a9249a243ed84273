#pragma once

#include "model/diff/diff.h"

/// The shortest wording that still tells a reader what a node is. Text from a save has no control characters.
namespace sw {

QString printable(std::string_view text);
/// With `…` for what is beyond `limit` characters.
QString cutTo(const QString& text, qsizetype limit);
/// Object paths all start alike, so only their ends are shown.
QString withoutPackage(const QString& text);
/// `Char_Player_C` for `Char_Player_C_2147476652`.
QString withoutRunTimeNumber(QString name);

/// `41`, `Desc_Crystal_C`, `(1, 2, 3)`, `{"KeepKey", Count 1}`.
QString briefContent(const Node& node);
/// What identifies an element of a list, or else `[3]`.
QString briefElement(const Node& element);
/// `84.5 → 41`, `default → true`, or `+ "Key"` for a new element.
QString briefChange(const Diff& diff, const Pairing& pairing);

} // namespace sw
