#pragma once

#include "model/base/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace sw {

/// The translation context of counts: `Plural::tr("%Ln rows", nullptr, rows.size())`. The source text is
/// the English plural; translations/savewright_en.ts has the singular.
struct Plural {
    SW_TRANSLATION_CONTEXT(Plural)

    static QString tr(const char* pattern, const char* comment, std::integral auto count)
    {
        const auto bounded = std::min<std::uint64_t>(count, std::numeric_limits<int>::max());
        return QCoreApplication::translate("Plural", pattern, comment, static_cast<int>(bounded));
    }
};

/// For text that is in the user's language already.
inline Message asMessage(const QString& text)
{
    return Message::verbatim(toStdString(text));
}

} // namespace sw
