#include "model/scrub/scrub.h"

#include "model/base/text.h"
#include "model/scrub/replacer.h"
#include "model/scrub/stand_in.h"
#include "model/unread/byte_arrays.h"
#include "model/unread/cautions.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/path.h"
#include "serialization/wrapper/checksums.h"
#include "serialization/wrapper/known_content.h"

#include <QCoreApplication>

#include <algorithm>
#include <unordered_set>

namespace sw {
namespace {

using Matches = std::vector<Replacer::Match>;
constexpr std::size_t mostScrubPlaces = 20;

/// Whether the children of a node have to be visited to find all text and ids below it.
bool mayHideSecrets(const Node& node)
{
    const Shape* element = node.shape().element;
    return !node.shape().isPacked()
        || (element != nullptr && (element->kind == Kind::Integer || element->kind == Kind::Guid));
}

class Scrubber {
public:
    Scrubber(const Snapshot& snapshot, std::span<const Secret> secrets, Progress* progress)
        : m_snapshot(snapshot)
        , m_secrets(secrets)
        , m_progress(progress)
        , m_tree(snapshot.tree())
        , m_places(secrets.size())
    {
    }

    Result<Scrubbed> run()
    {
        SW_TRY(chooseStandIns());
        Status outcome;
        walk(m_snapshot.root(), [&](const Node& node) {
            if (outcome)
                outcome = isCancelled(m_progress) ? cancelledError() : scrubNode(node);
            return outcome && mayHideSecrets(node);
        });
        SW_TRY(outcome);
        const Result<Slice> written = writeSave(m_snapshot.save(), m_tree, {.progress = m_progress});
        SW_TRY(written);
        m_result.file = *written;
        OpenOptions options = m_snapshot.save().options;
        options.progress = m_progress;
        Result<Save> reopened = openSave(m_result.file, options);
        SW_TRY(reopened);
        scrubAroundPayload(*reopened, options);
        findRemains(*reopened);
        describeResult();
        return std::move(m_result);
    }

private:
    Status chooseStandIns()
    {
        const Result<QByteArray> key = standInKey();
        SW_TRY(key);
        std::unordered_map<std::string, std::string> owners; // Of each text and stand-in, in lower case.
        for (const Secret& secret : m_secrets)
            owners.emplace(lowerCased(secret.text), "");
        for (std::size_t number = 0; number < m_secrets.size(); ++number) {
            const Secret& secret = m_secrets[number];
            const std::string folded = lowerCased(secret.text);
            std::string standIn;
            constexpr int mostAttempts = 100;
            for (int attempt = 0; standIn.empty() && attempt < mostAttempts && secret.text.size() > 1;
                 ++attempt) {
                const std::string candidate = standInFor(secret.text, *key, attempt);
                if (owners.try_emplace(lowerCased(candidate), folded).first->second == folded)
                    standIn = candidate;
            }
            if (standIn.size() != secret.text.size() || standIn.empty())
                return Core::tr("%1 is too short to be told from other data").arg(quotedExcerpt(secret.text));
            m_replacer.add(number, secret.text, standIn);
            m_result.scrubbings.push_back({standIn});
            if (const std::optional<std::uint64_t> value = wholeNumberIn(secret.text);
                value && secret.text.size() >= 8)
                m_numbers.emplace(*value, number);
            for (const NodeId place : secret.isLocal ? secret.places : std::vector<NodeId>())
                m_localPlaces.emplace(number, place);
        }
        return {};
    }

    bool reaches(std::size_t secret, NodeId node) const
    {
        return !m_secrets[secret].isLocal || m_localPlaces.contains({secret, node});
    }

    void count(std::size_t secret, NodeId node)
    {
        ++m_result.scrubbings[secret].count;
        std::vector<NodeId>& places = m_places[secret];
        if (node != noNode && places.size() < mostScrubPlaces && (places.empty() || places.back() != node))
            places.push_back(node);
    }

    /// Nothing if `data` holds no secret.
    std::optional<std::string> scrubbed(std::string_view data, Replacer::In in, NodeId node)
    {
        Matches matches = m_replacer.find(data, in);
        std::erase_if(matches, [&](const Replacer::Match& match) {
            if (!reaches(match.secret, node))
                m_spared.insert(match.secret);
            return !reaches(match.secret, node);
        });
        for (const Replacer::Match& match : matches)
            count(match.secret, node);
        return matches.empty() ? std::nullopt : std::optional(Replacer::overwritten(data, matches));
    }

    /// Empty if it stays.
    Scalar scrubbedValue(const Node& leaf)
    {
        if (holdsRawBytes(leaf)) {
            const auto bytes = scrubbed(asText(leaf.body()), Replacer::In::Bytes, leaf.id());
            return bytes ? Scalar(toBytes(asBytes(*bytes))) : Scalar();
        }
        if (leaf.kind() == Kind::Integer) {
            const auto secret = secretNumberIn(leaf);
            if (!secret || !reaches(*secret, leaf.id()))
                return {};
            count(*secret, leaf.id());
            return m_result.scrubbings[*secret].standIn;
        }
        if (leaf.kind() != Kind::String && leaf.kind() != Kind::Guid)
            return {};
        const std::string before = leaf.text();
        // Only a whole id stands in a GUID.
        if (leaf.kind() == Kind::Guid && !isWholeMatch(before))
            return {};
        const std::optional<std::string> text = scrubbed(before, Replacer::In::Text, leaf.id());
        if (text && namesGameContent(leaf, before) && m_renamedContent++ == 0)
            m_result.warnings.push_back(
                errorAt(leaf,
                        Core::tr("a text was also replaced in the name of a class, an asset or an "
                                 "enum's entry; the game may not find that")));
        return text ? Scalar(*text) : Scalar();
    }

    bool isWholeMatch(std::string_view text) const
    {
        const Matches matches = m_replacer.find(text, Replacer::In::Text);
        return !matches.empty() && matches.front().standIn.size() == text.size();
    }

    std::optional<std::size_t> secretNumberIn(const Node& leaf) const
    {
        std::uint64_t value = 0;
        std::memcpy(&value, leaf.body().data(), std::min(leaf.body().size(), sizeof value));
        const auto found = m_numbers.find(value);
        return found != m_numbers.end() ? std::optional(found->second) : std::nullopt;
    }

    /// The tree itself takes the edits: those of the Editor refuse a value that a length depends on.
    Status scrubNode(const Node& node)
    {
        const Stamp before = m_tree.stamp();
        if (m_snapshot.save().info.traits.hasFreeMembers)
            scrubScriptFrame(node);
        if (const Scalar value = node.isLeaf() && !node.shape().derived ? scrubbedValue(node) : Scalar();
            !isUnset(value)) {
            if (const Status stored = m_tree.setValue(node.id(), value); !stored)
                return errorAt(node, stored.error().message);
        }
        if (const Status settled = m_tree.stamp() != before ? m_tree.settle(node.id()) : Status(); !settled)
            return errorAt(node, settled.error().message);
        return {};
    }

    /// A script's comments and names.
    void scrubScriptFrame(const Node& node)
    {
        const auto head = scrubbed(asText(node.head()), Replacer::In::Text, node.id());
        const auto tail = scrubbed(asText(node.tail()), Replacer::In::Text, node.id());
        if (!head && !tail)
            return;
        Shape shape = node.shape();
        const auto rename = [&](std::string& name) {
            Matches matches = m_replacer.find(name, Replacer::In::Text);
            std::erase_if(matches, [&](const auto& match) { return !reaches(match.secret, node.id()); });
            name = Replacer::overwritten(name, matches);
        };
        rename(shape.name);
        if (shape.attributes.contains(spellingAttribute))
            rename(shape.attributes[spellingAttribute]);
        m_tree.reframe(node.id(), head ? asBytes(*head) : node.head(), tail ? asBytes(*tail) : node.tail(),
                       std::move(shape));
    }

    /// A game's own bytes before and after a compressed payload are in no node, and often name the player.
    void scrubAroundPayload(Save& reopened, const OpenOptions& options)
    {
        if (reopened.containers.empty())
            return;
        const std::vector<Scrubbing> counted = m_result.scrubbings;
        const std::optional<std::string> text =
            scrubbed(asText(m_result.file.view), Replacer::In::Bytes, noNode);
        if (!text)
            return;
        Bytes file = toBytes(asBytes(*text));
        Checksums(m_result.file.view, 0, reopened.route.front().offset).refresh(file, 0);
        const Slice patched(std::move(file));
        if (Result<Save> again = openSave(patched, options);
            again && !again->info.damage && sameBytes(again->payload.view, reopened.payload.view)) {
            m_result.file = patched;
            reopened = *std::move(again);
        } else {
            m_result.scrubbings = counted;
        }
    }

    /// It trusts nothing that was done before: every byte of the result is searched as it is stored.
    void findRemains(const Save& result)
    {
        std::unordered_set<std::size_t> reported;
        const auto search = [&](std::string_view data, Replacer::In in, const auto& place) {
            for (const Replacer::Match& match : m_replacer.find(data, in)) {
                const Secret& secret = m_secrets[match.secret];
                if (secret.isLocal || !reported.insert(match.secret).second)
                    continue;
                Error remain = place(match.at);
                remain.message =
                    Core::tr("a copy of %1 remains where it cannot be replaced, such as in a property's name")
                        .arg(quotedExcerpt(secret.text));
                m_result.remains.push_back(std::move(remain));
            }
        };
        std::vector<ByteView> layers{result.payload.view, result.file.view};
        walk(result.tree.root(), [&](const Node& node) {
            const auto place = [&node](std::size_t) { return errorAt(node, {}); };
            search(node.name(), Replacer::In::Text, place);
            if (node.kind() == Kind::String)
                search(node.text(), Replacer::In::Text, place);
            else if (holdsRawBytes(node))
                search(asText(node.body()), Replacer::In::Bytes, place);
            if (node.shape().stream)
                layers.push_back(node.shape().stream->payload.view);
            return !node.shape().isPacked() && !isCancelled(m_progress);
        });
        for (const ByteView layer : layers)
            search(asText(layer), Replacer::In::Bytes,
                   [](std::size_t at) { return Error{.message = {}, .offset = at}; });
    }

    void describeResult()
    {
        const SnapshotPtr result = m_snapshot.with(m_tree);
        PathSpeller speller;
        for (std::size_t secret = 0; secret < m_secrets.size(); ++secret) {
            Scrubbing& scrubbing = m_result.scrubbings[secret];
            for (const NodeId place : m_places[secret])
                scrubbing.paths.push_back(speller.pathOf(result->node(place)));
            if (m_spared.contains(secret))
                m_result.warnings.push_back(errorAt(
                    result->node(m_secrets[secret].places.front()),
                    Core::tr(
                        "the text here is short or one of the game's own words, so it stays where else it "
                        "stands; give it as a text to replace it everywhere")));
        }
        if (!sameBytes(m_result.file.view, m_snapshot.save().file.view)) {
            for (Error& caution : cautionsAboutEdits(*result))
                m_result.warnings.push_back(std::move(caution));
        }
        m_result.unread = unreadOf(*result, m_progress);
        for (const NodeId part : m_result.unread.parts) {
            const ByteView bytes = result->node(part).body();
            if (const Content content = contentOf(bytes); isPicture(content) || isScrambled(content))
                m_result.blindBytes += bytes.size();
        }
    }

    const Snapshot& m_snapshot;
    std::span<const Secret> m_secrets;
    Progress* m_progress;
    Tree m_tree;
    Replacer m_replacer;
    std::unordered_map<std::uint64_t, std::size_t> m_numbers; ///< The secrets that an integer may hold.
    std::set<std::pair<std::size_t, NodeId>> m_localPlaces;
    std::set<std::size_t> m_spared; ///< Local secrets that also stand elsewhere.
    std::vector<std::vector<NodeId>> m_places;
    std::size_t m_renamedContent = 0;
    Scrubbed m_result;
};

} // namespace

QString Scrubbed::limits() const
{
    if (unread.bytes == 0)
        return QCoreApplication::translate("Scrub", "All of the save could be looked into.");
    const QString searched =
        QCoreApplication::translate(
            "Scrub", "%L1 bytes (%2) are not decoded, and could be searched only for plain copies.")
            .arg(unread.bytes)
            .arg(unread.share());
    if (blindBytes == 0)
        return searched;
    return searched + u' '
        + QCoreApplication::translate(
              "Scrub", "Of those, %L1 are pictures, compressed or scrambled, and could not be looked into.")
              .arg(blindBytes);
}

Result<Scrubbed> scrub(const Snapshot& snapshot, std::span<const Secret> secrets, Progress* progress)
{
    Result<Scrubbed> result = Scrubber(snapshot, secrets, progress).run();
    return isCancelled(progress) ? cancelledError() : std::move(result);
}

std::vector<Secret> withTexts(const QStringList& texts, const std::vector<Secret>& found)
{
    std::vector<Secret> secrets;
    std::unordered_set<std::string> given;
    for (const QString& text : texts) {
        if (given.insert(lowerCased(toStdString(text))).second)
            secrets.push_back({Secret::Kind::Text, toStdString(text)});
    }
    std::copy_if(found.begin(), found.end(), std::back_inserter(secrets),
                 [&](const Secret& secret) { return !given.contains(lowerCased(secret.text)); });
    return secrets;
}

} // namespace sw
