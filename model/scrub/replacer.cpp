#include "model/scrub/replacer.h"

#include "model/scrub/secrets.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

bool isSmallLetter(char sign)
{
    return sign >= 'a' && sign <= 'z';
}

bool isCapitalLetter(char sign)
{
    return sign >= 'A' && sign <= 'Z';
}

std::uint16_t startAt(std::string_view data, std::size_t at)
{
    const auto folded = [](char sign) {
        return static_cast<Byte>(isCapitalLetter(sign) ? sign | 0x20 : sign);
    };
    return static_cast<std::uint16_t>(folded(data[at]) << 8 | folded(data[at + 1]));
}

std::string wideBytesOf(std::string_view text)
{
    const std::u16string units = toUtf16(text);
    return {reinterpret_cast<const char*>(units.data()), units.size() * 2};
}

/// Empty where Latin-1 lacks a character.
std::string latin1BytesOf(std::string_view text)
{
    std::string bytes;
    for (const char16_t unit : toUtf16(text)) {
        if (unit > 0xFF)
            return {};
        bytes += static_cast<char>(unit);
    }
    return bytes;
}

/// A long number as a 64-bit integer; hex digits as bytes, and as the four integers of a GUID.
std::vector<std::string> binaryFormsOf(std::string text)
{
    constexpr std::size_t fewestDigits = 15;
    if (const std::optional<std::uint64_t> number = wholeNumberIn(text);
        number && text.size() >= fewestDigits)
        return {std::string(reinterpret_cast<const char*>(&*number), sizeof *number)};
    std::erase(text, '-');
    const std::optional<Bytes> bytes = text.size() >= fewestDigits ? fromHex(text) : std::nullopt;
    if (!bytes)
        return {};
    std::vector<std::string> forms(bytes->size() == 16 ? 2 : 1, std::string(asText(*bytes)));
    for (auto word = forms.back().begin(); forms.size() == 2 && word != forms.back().end(); word += 4)
        std::reverse(word, word + 4);
    return forms;
}

} // namespace

void Replacer::add(std::size_t secret, std::string_view text, std::string_view standIn)
{
    const auto addWithHex = [&](Spelling spelling, const std::string& from, const std::string& to) {
        constexpr std::size_t fewestBytesForHex = 6;
        addForm({secret, spelling, from, to});
        if (from.size() >= fewestBytesForHex) {
            const Form hex{secret, Spelling::Hex, toHex(asBytes(from)), toHex(asBytes(to))};
            addForm(hex);
            addForm({secret, Spelling::Hex, wideBytesOf(hex.bytes), wideBytesOf(hex.standIn)});
        }
    };
    addWithHex(Spelling::Narrow, std::string(text), std::string(standIn));
    addForm({secret, Spelling::Wide, wideBytesOf(text), wideBytesOf(standIn)});
    if (!isAscii(text))
        addForm({secret, Spelling::Narrow, latin1BytesOf(text), latin1BytesOf(standIn)});
    const std::vector<std::string> from = binaryFormsOf(std::string(text));
    const std::vector<std::string> to = binaryFormsOf(std::string(standIn));
    for (std::size_t at = 0; at < std::min(from.size(), to.size()); ++at)
        addWithHex(Spelling::Binary, from[at], to[at]);
}

void Replacer::addForm(Form form)
{
    if (form.bytes.size() < 2 || form.bytes.size() != form.standIn.size())
        return;
    const std::uint16_t start = startAt(form.bytes, 0);
    m_starts[start] = true;
    m_sizes[start].insert(form.bytes.size());
    std::string key = lowerCased(form.bytes);
    m_forms.emplace(std::move(key), std::move(form));
}

bool Replacer::counts(const Form& form, std::string_view data, std::size_t at, In in)
{
    const std::size_t size = form.bytes.size();
    const bool isExact = data.substr(at, size) == form.bytes;
    if (form.spelling == Spelling::Binary || form.spelling == Spelling::Hex)
        return isExact || form.spelling == Spelling::Hex;
    const std::size_t unit = form.spelling == Spelling::Wide ? 2 : 1;
    // In UTF-16 beyond ASCII, bytes that look like letters in two cases are different characters.
    const bool isAsciiText = isAscii(form.bytes)
        && (unit == 1
            || std::count(form.bytes.begin(), form.bytes.end(), '\0') * 2 == std::ssize(form.bytes));
    if (!isExact && unit == 2 && !isAsciiText)
        return false;
    const char before = at >= unit ? data[at - unit] : '\0';
    const char after = at + size < data.size() ? data[at + size] : '\0';
    const auto joins = [](char outer, char inner) {
        const auto isDigit = [](char sign) { return sign >= '0' && sign <= '9'; };
        return isDigit(inner) ? isDigit(outer) : isSmallLetter(outer) || isCapitalLetter(outer);
    };
    const bool isWord = !joins(before, form.bytes.front()) && !joins(after, form.bytes[size - unit]);
    if (isAsciiText && !isWord && size / unit < (isExact ? 4U : 8U))
        return false;

    // A letter in either case is one bit less to match.
    const double chances = std::pow(isExact ? 256 : 128, static_cast<double>(size));
    if (in == In::Text || static_cast<double>(data.size()) * 1000 < chances)
        return true;
    const auto isPrintable = [](char sign) { return sign >= ' ' && sign <= '~'; };
    constexpr std::size_t reach = 8;
    const std::string_view earlier = data.substr(at - std::min(at, reach), std::min(at, reach));
    const std::string_view later = data.substr(at + size, reach);
    return (before == '\0' && after == '\0') || std::all_of(earlier.begin(), earlier.end(), isPrintable)
        || std::all_of(later.begin(), later.end(), isPrintable);
}

std::vector<Replacer::Match> Replacer::find(std::string_view data, In in) const
{
    std::vector<Match> matches;
    const auto longestAt = [&](std::size_t at) -> const Form* {
        for (const std::size_t size : m_sizes.at(startAt(data, at))) {
            const Form* best = nullptr;
            const auto [first, end] = m_forms.equal_range(lowerCased(data.substr(at, size)));
            for (auto form = first; form != end; ++form) {
                const bool isBetter = best == nullptr || data.substr(at, size) == form->second.bytes;
                if (isBetter && counts(form->second, data, at, in))
                    best = &form->second;
            }
            if (best != nullptr)
                return best;
        }
        return nullptr;
    };
    for (std::size_t at = 0; at + 1 < data.size(); ++at) {
        if (const Form* form = m_starts[startAt(data, at)] ? longestAt(at) : nullptr) {
            matches.push_back(
                {at, form->secret, form->standIn,
                 form->spelling == Spelling::Hex || data.substr(at, form->bytes.size()) != form->bytes});
            at += form->bytes.size() - 1;
        }
    }
    return matches;
}

std::string Replacer::overwritten(std::string_view data, std::span<const Match> matches)
{
    std::string result(data);
    for (const Match& match : matches) {
        const std::string_view was = data.substr(match.at, match.standIn.size());
        // Where a digit becomes a letter, as in hex, it takes the case of the rest.
        const bool isCapitals = std::any_of(was.begin(), was.end(), isCapitalLetter)
            && std::none_of(was.begin(), was.end(), isSmallLetter);
        for (std::size_t at = 0; at < was.size(); ++at) {
            char sign = match.standIn[at];
            if (match.takesCase && (isSmallLetter(sign) || isCapitalLetter(sign)))
                sign = static_cast<char>(isCapitals || isCapitalLetter(was[at]) ? sign & ~0x20 : sign | 0x20);
            result[match.at + at] = sign;
        }
    }
    return result;
}

} // namespace sw
