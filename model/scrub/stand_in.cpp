#include "model/scrub/stand_in.h"

#include "model/base/file_error.h"
#include "model/document/file_lock.h"
#include "model/document/staged_file.h"
#include "model/document/version_store.h"
#include "model/scrub/secrets.h"
#include "serialization/archive/unicode.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

namespace sw {
namespace {

char32_t otherCharacter(char32_t code, std::size_t place, bool isHex, QRandomGenerator& random)
{
    const auto among = [&random](std::string_view signs) {
        return static_cast<char32_t>(signs[random.bounded(static_cast<quint32>(signs.size()))]);
    };
    if (code >= '0' && code <= '9')
        return among(place == 0 ? "123456789" : "0123456789");
    if (const char32_t small = code | 0x20; small >= 'a' && small <= 'z') {
        const char32_t letter = among(isHex ? "abcdef" : place % 2 == 0 ? "bdfgklmnprstvz" : "aeiou");
        return code == small ? letter : letter - 0x20;
    }
    if (code < 0x80)
        return code;
    // Accented Latin, Cyrillic, Chinese and faces: each is as long as the others of its range.
    const char32_t first = code < 0x100 ? 0xE0 : code < 0x800 ? 0x430 : code < 0x10000 ? 0x4E00 : 0x1F600;
    return first + random.bounded(23U);
}

/// It stays within its integer type, and a Steam id stays one.
std::string otherNumber(std::uint64_t number, QRandomGenerator& random)
{
    if (isSteamId(number))
        return std::to_string((number & ~0xFFFF'FFFFULL) + random.bounded(1U, 1U << 30));
    std::uint64_t lowest = 1;
    while (lowest <= number / 10)
        lowest *= 10;
    const std::uint64_t highest = std::max(number, lowest + lowest / 2);
    return std::to_string(lowest + random.generate64() % (highest - lowest + 1));
}

} // namespace

Result<QByteArray> standInKey()
{
    const QString path = dataFolder(QStringLiteral("scrub")) + "/key";
    QFileInfo(path).dir().mkpath(".");
    FileLock lock(path);
    SW_TRY(lock.acquire());
    if (!QFileInfo::exists(path)) {
        std::array<quint32, 8> words{};
        QRandomGenerator::system()->generate(words.begin(), words.end());
        SW_TRY(writeOwnFile(path, {reinterpret_cast<const Byte*>(words.data()), sizeof words}));
    }
    const Result<Slice> key = readFile(path);
    SW_TRY(key);
    return QByteArray::fromStdString(std::string(asText(key->view)));
}

std::string standInFor(std::string_view text, const QByteArray& key, int attempt)
{
    const QByteArray digest = QMessageAuthenticationCode::hash(
        QByteArray::number(attempt) + ' ' + QByteArray::fromStdString(lowerCased(text)), key,
        QCryptographicHash::Sha256);
    std::array<quint32, 8> seed{};
    std::memcpy(seed.data(), digest.constData(), sizeof seed);
    QRandomGenerator random(seed.data(), std::ssize(seed));
    if (const std::optional<std::uint64_t> number = wholeNumberIn(text))
        return otherNumber(*number, random);
    const bool isHex =
        text.size() >= 8 && text.find_first_not_of("0123456789abcdefABCDEF-") == std::string_view::npos;
    std::string standIn;
    for (std::size_t at = 0, place = 0; at < text.size(); ++place) {
        const char32_t code = nextCodePoint(text, at);
        // Signs stay, unless a text has nothing else.
        appendCodePoint(standIn,
                        attempt > 8 && code < 0x80 && !QChar::isLetterOrNumber(code)
                            ? 'x'
                            : otherCharacter(code, place, isHex, random));
    }
    return standIn;
}

} // namespace sw
