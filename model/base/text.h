#pragma once

#include "serialization/archive/result.h"

#include <QString>

namespace sw {

/// Between the core's text and Qt's. Unlike fromUtf8() and toStdString(), these keep unpaired surrogates.
QString toQString(std::string_view text);
std::string toStdString(const QString& text);

/// In the user's language.
QString describe(const Message& message);
QString describe(const Error& error);

} // namespace sw
