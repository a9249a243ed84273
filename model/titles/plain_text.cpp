#include "model/titles/plain_text.h"

#include "model/base/plural.h"
#include "model/base/text.h"

#include <QLocale>
#include <cmath>

namespace sw {

QString singleLine(std::string_view text, int limit)
{
    QString line = toQString(text.substr(0, static_cast<std::size_t>(limit + 1) * 4));
    if (line.size() > limit)
        line = line.left(limit) + u'…';
    for (QChar& character : line) {
        if (character == u'\n')
            character = u'↵';
        else if (character.unicode() < 0x20)
            character = QChar(0x2400 + character.unicode()); // The control pictures.
        else if (character.category() == QChar::Other_Control || character == QChar::LineSeparator
                 || character == QChar::ParagraphSeparator)
            character = QChar::ReplacementCharacter;
    }
    return line;
}

QString shortName(std::string_view path)
{
    const std::size_t cut = path.find_last_of("./:");
    return singleLine(cut == std::string_view::npos || cut + 1 == path.size() ? path : path.substr(cut + 1));
}

QString fewDigits(const QString& number)
{
    constexpr qsizetype shortEnough = 7;
    bool isNumber = false;
    const double value = number.toDouble(&isNumber);
    const double size = std::abs(value);
    if (number.size() <= shortEnough || !isNumber || !std::isfinite(value) || !number.contains(u'.'))
        return number;
    if (size < 1 || size >= 1e15)
        return QString::number(value, 'g', 3);
    QString text = QString::number(value, 'f', size < 10 ? 3 : 2);
    while (text.endsWith(u'0'))
        text.chop(1);
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

QString byteCountText(qint64 bytes)
{
    return Plural::tr("%Ln bytes", nullptr, bytes);
}

QString sizeText(qint64 bytes)
{
    return bytes < 1024 ? byteCountText(bytes) : QLocale().formattedDataSize(bytes, 1);
}

} // namespace sw
