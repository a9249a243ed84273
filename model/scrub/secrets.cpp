#include "model/scrub/secrets.h"

#include "model/base/text.h"
#include "model/graph/shape_cache.h"
#include "model/scrub/replacer.h"
#include "model/unread/byte_arrays.h"
#include "model/unread/byte_text.h"
#include "model/unread/field_words.h"
#include "serialization/archive/unicode.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <set>
#include <unordered_set>

namespace sw {
namespace {

using SecretKind = std::optional<Secret::Kind>;
using WordSet = std::set<std::string_view>;

/// By the last words of the name, so that `PasswordMask` and `PlanetId` say nothing.
SecretKind secretNamedBy(std::string_view fieldName)
{
    static const WordSet passwords{"password", "passwords", "passwd", "pwd", "passphrase", "passcode"};
    static const WordSet keys{"api", "auth", "access", "refresh", "session", "client", "login", "secret"};
    static const WordSet accounts{"account", "steam",   "epic",   "eos",     "xbox", "psn",
                                  "gog",     "discord", "online", "offline", "net",  "user",
                                  "playfab", "device",  "player", "platform"};
    static const WordSet people{"player", "user", "nick", "account", "persona", "steam", "login"};
    static const WordSet names{"playername", "username", "nickname", "gamertag"};
    static const WordSet ids{"xuid", "puid", "steamid", "userid", "accountid", "playerid"};
    const std::vector<std::string> words = wordsOfField(fieldName);
    const std::string_view last = words.empty() ? std::string_view() : words.back();
    const std::string_view before = words.size() < 2 ? std::string_view() : words[words.size() - 2];
    const bool isToken = last == "token" || last == "secret" || (last == "key" && before != "access");
    if (passwords.contains(last) || (isToken && keys.contains(before)))
        return Secret::Kind::Password;
    if (ids.contains(last) || ((last == "id" || last == "ids") && accounts.contains(before)))
        return Secret::Kind::Account;
    if (names.contains(last) || ((last == "name" || last == "names") && people.contains(before)))
        return Secret::Kind::Name;
    return std::nullopt;
}

bool isVaried(std::string_view text, std::size_t fewestDistinct)
{
    return std::set<char>(text.begin(), text.end()).size() >= fewestDistinct;
}

bool fitsKind(Secret::Kind kind, std::string_view text)
{
    static const WordSet blanks{"true", "false", "none", "null"};
    if (kind == Secret::Kind::Account)
        return text.size() >= 8 && isVaried(text, 4)
            && text.find_first_of("0123456789") != std::string_view::npos;
    return text.size() >= 2 && !blanks.contains(lowerCased(text));
}

class SecretFinder {
public:
    SecretFinder(const Snapshot& snapshot, const Progress* progress)
        : m_isScript(snapshot.save().info.traits.sourceOf != nullptr)
        , m_progress(progress)
    {
        visit(snapshot.root(), std::nullopt);
    }

    std::vector<Secret> take()
    {
        Replacer inGameWords;
        for (std::size_t number = 0; number < m_secrets.size(); ++number) {
            Secret& secret = m_secrets[number];
            const bool isNumber = secret.text.find_first_not_of("0123456789") == std::string::npos;
            secret.isLocal = secret.text.size() < (isNumber                                ? 9U
                                                       : secret.kind == Secret::Kind::Name ? 3U
                                                                                           : 5U);
            inGameWords.add(number, secret.text, secret.text);
        }
        for (const std::string& word : m_gameWords) {
            for (const Replacer::Match& match : inGameWords.find(word, Replacer::In::Text))
                m_secrets[match.secret].isLocal = true;
        }
        return std::move(m_secrets);
    }

private:
    SecretKind kindOf(const Node& node, SecretKind ofParent)
    {
        const std::string& name = node.name();
        if (name == "value" && node.parent().role() == Role::MapEntry) {
            const std::optional<std::string_view> key = node.parent().child(0).peekText();
            return ofParent || !key ? ofParent : secretNamedBy(*key);
        }
        const SecretKind own = m_kinds.get(node.shape(), [this](const Shape& shape) {
            // A script's objects and fields may be named after the user, and can be renamed.
            if (!m_isScript)
                m_gameWords.insert(shape.name + ' ' + shape.type.text());
            return secretNamedBy(shape.label());
        });
        const bool onlyWraps = name.empty() || name == "Id" || name == "Contents" || node.shape().primary;
        return own || !onlyWraps ? own : ofParent;
    }

    void visit(const Node& node, SecretKind ofParent)
    {
        const Shape& shape = node.shape();
        const SecretKind kind = kindOf(node, ofParent);
        if (m_isScript) { // For its comments.
            scanBytes(node.head(), node);
            scanBytes(node.tail(), node);
        }
        if (shape.isLeaf()) {
            examine(node, kind);
            return;
        }
        const bool holdsLongNumbers = shape.element != nullptr && shape.element->kind == Kind::Integer
            && shape.element->packedSize == 8;
        if ((shape.isPacked() && !kind && !holdsLongNumbers) || isCancelled(m_progress))
            return;
        for (const Node& child : node.children())
            visit(child, kind);
    }

    void examine(const Node& leaf, SecretKind kind)
    {
        const ByteView body = leaf.body();
        const bool isAccount = kind == Secret::Kind::Account;
        if (leaf.kind() == Kind::String) {
            examineText(leaf, leaf.text(), kind);
        } else if (holdsRawBytes(leaf)) {
            scanBytes(body, leaf);
            if (isAccount)
                noteBinaryId(body, leaf);
        } else if (leaf.kind() == Kind::Integer && !leaf.shape().derived) {
            const bool isLong = body.size() == 8;
            if ((isLong && isSteamId(load<std::uint64_t>(body.data())))
                || (isAccount && wholeNumberIn(leaf.text()) && fitsKind(*kind, leaf.text())))
                note(Secret::Kind::Account, leaf.text(), leaf);
        } else if (leaf.kind() == Kind::Guid && isAccount && isVaried(asText(body), 10)) {
            note(*kind, leaf.text(), leaf);
        }
    }

    void examineText(const Node& leaf, std::string text, SecretKind kind)
    {
        if (namesGameContent(leaf, text)) {
            m_gameWords.insert(std::move(text));
            return;
        }
        const std::size_t before = m_notes;
        scanText(text, leaf);
        // An id such as `Steam_7656...` is known by its number, which other places hold alone.
        const bool isKnown = m_notes != before && kind != Secret::Kind::Password;
        if (kind && !isKnown && fitsKind(*kind, text))
            note(*kind, text, leaf);
    }

    /// Such an id ends its value, after a platform and a length. Epic's has two halves that also stand alone.
    void noteBinaryId(ByteView bytes, const Node& leaf)
    {
        constexpr std::size_t longest = 64;
        const auto isWord = [](std::string_view text) { return text.size() >= 12 && isAscii(text); };
        if (bytes.size() < 8 || bytes.size() > longest)
            return;
        if (anyTextIn(bytes, [&](std::string_view text) {
                if (isWord(text))
                    note(Secret::Kind::Account, text, leaf);
                return isWord(text);
            }))
            return;
        if (const auto number = load<std::uint64_t>(bytes.last(8).data()); isSteamId(number))
            return note(Secret::Kind::Account, std::to_string(number), leaf);
        const std::size_t size = bytes.size() < 16 ? 8 : 16;
        for (std::size_t at = bytes.size() % size; at < bytes.size(); at += size) {
            if (const ByteView part = bytes.subspan(at, size); isVaried(asText(part), size * 5 / 8))
                note(Secret::Kind::Account, toHex(part), leaf);
        }
    }

    void scanBytes(ByteView bytes, const Node& node)
    {
        anyTextIn(bytes, [&](std::string_view text) {
            scanText(text, node, true);
            return false;
        });
    }

    void scanText(std::string_view text, const Node& node, bool mayBeNoise = false)
    {
        static const QRegularExpression steam(R"((?<!\d)7656119\d{10}(?!\d))");
        static const QRegularExpression email(
            R"((?<![\w.%+-])[\w.%+-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.){1,8}(?!png\b|jpg\b)(?:[a-z]{2,24}|[A-Z]{2,24})\b)");
        static const QRegularExpression home(
            R"((?i)(?:[a-z]:[\\/]+(?:Users|Documents and Settings|home)[\\/]+|(?<![\w/])(?:/var|//)?/(?:home|Users)/))"
            R"((?!Public\b|Default\b|Shared\b)([^\\/"<>|:*?\r\n]{2,64}(?=[\\/])|[^\\/"<>|:*?\s]{2,64}))");
        static const QRegularExpression assigned(
            R"re((?<!\w)(\w{3,64})"?\s{0,4}[=:]\s{0,4}(?|"([^"\r\n]{1,256})"|([^\s"&?;,(){}\[\]]{1,256})))re");
        constexpr std::size_t shortest = 7;
        // Random bytes spell a short address by chance.
        const std::size_t shortestAddress = mayBeNoise ? 12 : shortest;
        if (text.size() < shortest)
            return;
        const auto each = [&](const QRegularExpression& pattern, bool isPossible, const auto& take) {
            if (!isPossible)
                return;
            for (auto matches = pattern.globalMatch(QString::fromUtf8(text.data(), std::ssize(text)));
                 matches.hasNext();)
                take(matches.next());
        };
        const auto holds = [text](std::string_view part) {
            return text.find(part) != std::string_view::npos;
        };
        using Match = QRegularExpressionMatch;
        each(steam, holds("7656119"),
             [&](const Match& match) { note(Secret::Kind::Account, toStdString(match.captured()), node); });
        each(email, holds("@"), [&](const Match& match) {
            if (const std::string address = toStdString(match.captured()); address.size() >= shortestAddress)
                note(Secret::Kind::Email, address, node);
        });
        each(home, holds(":\\") || holds(":/") || holds("/home/") || holds("/Users/"),
             [&](const Match& match) { note(Secret::Kind::Home, toStdString(match.captured(1)), node); });
        each(assigned, holds("=") || holds("\":") || holds(": "), [&](const Match& match) {
            const SecretKind kind = secretNamedBy(toStdString(match.captured(1)));
            if (const std::string value = toStdString(match.captured(2)); kind && fitsKind(*kind, value))
                note(*kind, value, node);
        });
    }

    void note(Secret::Kind kind, std::string_view text, const Node& node)
    {
        ++m_notes;
        const auto [known, isNew] = m_numbers.try_emplace(std::string(text), m_secrets.size());
        if (isNew)
            m_secrets.push_back({kind, std::string(text)});
        Secret& secret = m_secrets[known->second];
        // A name is replaced only when asked, so any other reason for the same text wins.
        secret.kind = secret.kind == Secret::Kind::Name ? kind : secret.kind;
        if (secret.places.empty() || secret.places.back() != node.id())
            secret.places.push_back(node.id());
    }

    bool m_isScript;
    const Progress* m_progress;
    ShapeCache<SecretKind> m_kinds;
    std::unordered_set<std::string> m_gameWords;
    std::unordered_map<std::string, std::size_t> m_numbers;
    std::vector<Secret> m_secrets;
    std::size_t m_notes = 0;
};

} // namespace

std::string_view nameOf(Secret::Kind kind)
{
    constexpr std::array<std::string_view, 6> names{"text", "name", "account", "email", "password", "home"};
    return names[static_cast<std::size_t>(kind)];
}

QString describe(Secret::Kind kind)
{
    return std::array{QCoreApplication::translate("Secret", "Your text"),
                      QCoreApplication::translate("Secret", "Player's name"),
                      QCoreApplication::translate("Secret", "Account id"),
                      QCoreApplication::translate("Secret", "E-mail address"),
                      QCoreApplication::translate("Secret", "Password"),
                      QCoreApplication::translate("Secret", "Home folder")}[static_cast<std::size_t>(kind)];
}

std::vector<Secret> findSecrets(const Snapshot& snapshot, const Progress* progress)
{
    return SecretFinder(snapshot, progress).take();
}

bool namesGameContent(const Node& leaf, std::string_view text)
{
    // The path of an object in a level goes on with names that the player may have chosen.
    const bool isAsset = text.starts_with("/Game/") || text.starts_with("/Script/");
    return leaf.role() == Role::Enum || (isAsset && text.find(':') == std::string_view::npos);
}

bool isSteamId(std::uint64_t number)
{
    return number >> 32 == 0x0110'0001 && (number & 0xFFFF'FFFF) != 0;
}

std::optional<std::uint64_t> wholeNumberIn(std::string_view text)
{
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

} // namespace sw
