#include "serialization/wrapper/known_content.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace sw {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t smallestSample = 256;
constexpr std::size_t largestSample = 1 << 16;

/// The characters of `bytes` that are no white space, with `?` for those beyond ASCII.
std::string signsIn(ByteView bytes, std::size_t unitSize, bool isBigEndian)
{
    std::string signs;
    for (std::size_t at = 0; at + unitSize <= bytes.size(); at += unitSize) {
        const unsigned code = unitSize == 1 ? bytes[at]
            : isBigEndian                   ? bytes[at] * 256U + bytes[at + 1]
                                            : bytes[at + 1] * 256U + bytes[at];
        if (code != ' ' && code != '\t' && code != '\r' && code != '\n')
            signs += code < 0x80 ? static_cast<char>(code) : '?';
    }
    return signs;
}

bool isJsonIn(ByteView bytes, std::size_t unitSize, bool isBigEndian)
{
    constexpr std::size_t examined = 256;
    if (bytes.size() % unitSize != 0)
        return false;
    const std::size_t size = std::min(bytes.size(), examined);
    std::string start = signsIn(bytes.first(size), unitSize, isBigEndian);
    std::string end = signsIn(bytes.last(size), unitSize, isBigEndian);
    start.erase(start.find_last_not_of('\0') + 1);
    end.erase(end.find_last_not_of('\0') + 1);
    if (start.size() < 4 || std::any_of(start.begin(), start.end(), [](char sign) { return sign < ' '; }))
        return false;
    if (start.starts_with("{\""))
        return end.ends_with('}');
    return start[0] == '[' && R"({["-0123456789)"sv.find(start[1]) != std::string_view::npos
        && end.ends_with(']');
}

bool isJson(ByteView bytes)
{
    for (const std::string_view mark : {"\xEF\xBB\xBF"sv, "\xFF\xFE"sv, "\xFE\xFF"sv})
        bytes = bytes.subspan(asText(bytes).starts_with(mark) ? mark.size() : 0);
    if (asText(bytes).substr(0, 16).find_first_of("{[") == std::string_view::npos)
        return false;
    return isJsonIn(bytes, 1, false) || isJsonIn(bytes, 2, false) || isJsonIn(bytes, 2, true);
}

struct Spread {
    double bitsPerByte = 0;
    double commonestShare = 0;
    double chanceOfEqual = 0; ///< That two bytes taken at random are.
    Byte commonest = 0;
};

Spread spreadOf(ByteView sample, std::size_t first = 0, std::size_t step = 1)
{
    std::array<std::uint32_t, 256> counts{};
    double size = 0;
    for (std::size_t at = first; at < sample.size(); at += step, ++size)
        ++counts[sample[at]];
    Spread spread;
    for (const std::uint32_t count : counts) {
        const double share = count / size;
        spread.bitsPerByte -= count == 0 ? 0 : share * std::log2(share);
        spread.chanceOfEqual += share * share;
    }
    const auto commonest = std::max_element(counts.begin(), counts.end());
    spread.commonest = static_cast<Byte>(commonest - counts.begin());
    spread.commonestShare = *commonest / size;
    return spread;
}

bool looksRandom(ByteView sample)
{
    // A short sample cannot reach eight bits, however random it is.
    return spreadOf(sample).bitsPerByte > 7.7 - 255 / static_cast<double>(sample.size());
}

/// Equal blocks of plain text give equal blocks, which are random in themselves and unlike all others.
bool looksLikeBlockCipher(ByteView sample)
{
    constexpr std::size_t blockSize = 16;
    std::unordered_map<std::string_view, int> seen;
    Bytes distinct;
    for (std::size_t at = 0; at + blockSize <= sample.size(); at += blockSize) {
        if (const ByteView block = sample.subspan(at, blockSize); seen[asText(block)]++ == 0)
            append(distinct, block);
    }
    return distinct.size() >= smallestSample && distinct.size() + 2 * blockSize <= sample.size()
        && looksRandom(distinct);
}

/// Under a repeating key each column has one commonest byte: the key's, where the plain text has a zero.
/// Records of a fixed size show a period too, but keep their zeros, and have columns that never change or
/// never repeat.
bool isXorWithPeriod(ByteView sample, std::size_t period)
{
    std::size_t unevenColumns = 0;
    std::size_t zeroColumns = 0;
    std::array<bool, 256> inKey{};
    for (std::size_t column = 0; column < period; ++column) {
        const Spread spread = spreadOf(sample, column, period);
        unevenColumns += spread.commonestShare < 0.06 || spread.commonestShare > 0.98 ? 1 : 0;
        zeroColumns += spread.commonest == 0 ? 1 : 0;
        inKey[spread.commonest] = true;
    }
    return unevenColumns * 8 <= period && zeroColumns * 8 <= period
        && std::count(inKey.begin(), inKey.end(), true) > 1;
}

bool looksLikeRepeatingXor(ByteView bytes)
{
    const ByteView sample = bytes.first(std::min<std::size_t>(bytes.size(), 8192));
    const Spread spread = spreadOf(sample);
    const bool isText = std::all_of(sample.begin(), sample.end(),
                                    [](Byte byte) { return byte >= ' ' || (byte >= '\t' && byte <= '\r'); });
    if (isText || (spread.commonest == 0 && spread.commonestShare > 0.15))
        return false;
    std::vector<double> shares(std::min<std::size_t>(256, sample.size() / 12) + 1);
    for (std::size_t period = 1; period < shares.size(); ++period) {
        std::size_t equal = 0;
        for (std::size_t at = period; at < sample.size(); ++at)
            equal += sample[at] == sample[at - period] ? 1 : 0;
        shares[period] = static_cast<double>(equal) / static_cast<double>(sample.size() - period);
    }
    const double enough = std::max(0.04, 1.6 * spread.chanceOfEqual);
    for (std::size_t period = 2; period < shares.size(); ++period) {
        // A key shows at every multiple of its length, and little in between.
        const bool isPeak = shares[period] > enough && shares[period] > 2 * shares[period - 1];
        if (isPeak && (2 * period >= shares.size() || shares[2 * period] > enough))
            return isXorWithPeriod(sample, period);
    }
    return false;
}

} // namespace

ByteView withoutCount(ByteView bytes)
{
    if (bytes.size() <= 4)
        return bytes;
    // A string in UTF-16 counts its units, as a negative number.
    const std::int64_t count = load<std::int32_t>(bytes.data());
    return (count < 0 ? -2 * count : count) == std::ssize(bytes) - 4 ? bytes.subspan(4) : bytes;
}

Content announcedContent(ByteView bytes)
{
    const ByteView file = withoutCount(bytes);
    const std::string_view text = asText(file);
    if (text.starts_with("SQLite format 3\0"sv))
        return Content::Sqlite;
    // A screenshot may also be only the start of a game's own format.
    const std::string_view ending = text.substr(text.size() - std::min<std::size_t>(text.size(), 32));
    if (text.starts_with("\x89PNG\r\n\x1A\n") && ending.find("IEND") != std::string_view::npos)
        return Content::Png;
    if (text.starts_with("\xFF\xD8\xFF") && ending.find("\xFF\xD9") != std::string_view::npos)
        return Content::Jpeg;
    return isJson(file) ? Content::Json : Content::Unknown;
}

Content contentOf(ByteView bytes)
{
    if (const Content announced = announcedContent(bytes); announced != Content::Unknown)
        return announced;
    const ByteView sample = bytes.first(std::min(bytes.size(), largestSample));
    if (sample.size() < smallestSample)
        return Content::Unknown;
    if (looksLikeRepeatingXor(sample))
        return Content::RepeatingXor;
    if (looksLikeBlockCipher(sample))
        return Content::BlockCipher;
    return looksRandom(sample) ? Content::Random : Content::Unknown;
}

Message describeContent(Content content)
{
    switch (content) {
    case Content::Sqlite:
        return Core::tr("this is an SQLite database");
    case Content::Json:
        return Core::tr("this is JSON text");
    case Content::Png:
        return Core::tr("this is a PNG image");
    case Content::Jpeg:
        return Core::tr("this is a JPEG image");
    case Content::RepeatingXor:
        return Core::tr("this looks scrambled with a repeating XOR key");
    case Content::BlockCipher:
        return Core::tr("this looks encrypted with a block cipher");
    case Content::Random:
        return Core::tr("this looks encrypted, or compressed in a way that Savewright does not know");
    default:
        return {};
    }
}

std::string_view formatNameOf(Content content)
{
    switch (content) {
    case Content::Sqlite:
        return "SQLite";
    case Content::Json:
        return "JSON";
    case Content::Png:
        return "PNG";
    case Content::Jpeg:
        return "JPEG";
    default:
        return {};
    }
}

} // namespace sw
