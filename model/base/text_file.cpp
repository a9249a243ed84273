#include "model/base/text_file.h"

#include "model/base/standard_input.h"
#include "model/base/text.h"
#include "serialization/torque/encoding.h"

#include <QFile>
#include <QFileInfo>

namespace sw {
namespace {

std::string fromWindows1252(ByteView bytes)
{
    constexpr std::u16string_view from0x80 =
        u"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F"
        u"\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";
    std::string text;
    for (const Byte byte : bytes)
        appendCodePoint(text, byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80] : byte);
    return text;
}

void normaliseLineEnds(std::string& text)
{
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n')
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
}

} // namespace

Result<std::string> decodeText(std::string_view bytes)
{
    const auto [encoding, markBytes] = torque::detectEncoding(asBytes(bytes));
    if (bytes.size() % torque::unitSize(encoding) != 0)
        return Core::tr("this is not a text file, or its UTF-16 is cut short");
    std::string text = torque::decodeText(asBytes(bytes.substr(markBytes)), encoding, fromWindows1252);
    if (text.find('\0') != std::string::npos)
        return Core::tr("this is not a text file");
    normaliseLineEnds(text);
    return text;
}

Result<std::string> readTextFile(const QString& path)
{
    QFile file(path);
    if (!isStandardInput(path) && QFileInfo(path).isDir())
        return Error{Core::tr("this is a folder, not a file"), toStdString(path)};
    const Result<bool> isOpen = openForReading(file);
    SW_TRY(isOpen);
    const QByteArray bytes = *isOpen ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return Error{Core::tr("cannot be read: %1").arg(toStdString(file.errorString())), toStdString(path)};
    Result<std::string> text = decodeText({bytes.data(), static_cast<std::size_t>(bytes.size())});
    if (!text)
        text.error().file = toStdString(path);
    return text;
}

} // namespace sw
