#include "model/base/text.h"

#include "serialization/archive/unicode.h"

#include <QCoreApplication>

namespace sw {
namespace {

std::string translateCore(const char* pattern)
{
    return QCoreApplication::translate("Core", pattern).toStdString();
}

} // namespace

QString toQString(std::string_view text)
{
    if (isAscii(text))
        return QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size()));
    const std::u16string units = toUtf16(text);
    return QStringView(units).toString();
}

std::string toStdString(const QString& text)
{
    return fromUtf16({QStringView(text).utf16(), static_cast<std::size_t>(text.size())});
}

QString describe(const Message& message)
{
    return toQString(message.text(translateCore));
}

QString describe(const Error& error)
{
    return toQString(error.text(translateCore));
}

} // namespace sw
