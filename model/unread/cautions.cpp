#include "model/unread/cautions.h"

#include "model/unread/field_words.h"
#include "serialization/container/deflate.h"
#include "serialization/path/path.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

using FieldWords = std::vector<std::string>;

bool mayHoldChecksum(const Node& field)
{
    if (!field.isLeaf() || field.shape().derived || field.editStamp() != 0)
        return false;
    constexpr std::size_t longest = 1024;
    const ByteView body = field.body();
    if (field.kind() == Kind::Bool || field.kind() == Kind::Float || body.size() < 2 || body.size() > longest)
        return false;
    // An empty one is not in use.
    return std::any_of(body.begin(), body.end(), [](Byte byte) { return byte != 0; });
}

/// For a field that is named like a checksum, the words that say what of. None means all around it.
std::optional<FieldWords> subjectOfChecksum(std::string_view name)
{
    static const std::set<std::string_view> sums{"crc",   "checksum", "chksum", "hash", "md",       "sha",
                                                 "adler", "digest",   "hmac",   "sum",  "signature"};
    static const std::set<std::string_view> general{
        "m",     "n",      "i",        "save",      "saved",      "game",         "data",   "file",
        "slot",  "check",  "content",  "contents",  "payload",    "body",         "value",  "xx",
        "state", "packed", "unpacked", "integrity", "compressed", "uncompressed", "stored", "validation"};
    FieldWords words = wordsOfField(name);
    const auto has = [&](std::string_view word) { return std::count(words.begin(), words.end(), word) != 0; };
    if ((has("sum") && !has("check"))
        || std::erase_if(words, [](const auto& word) { return sums.contains(word); }) == 0)
        return std::nullopt;
    std::erase_if(words, [](const std::string& word) { return general.contains(word); });
    return words;
}

class ChecksumFinder {
public:
    explicit ChecksumFinder(const Tree& opened)
        : m_opened(opened)
    {
    }

    void examine(const Node& branch)
    {
        std::vector<Node> edited;
        for (const Node& child : branch.children()) {
            if (child.editStamp() != 0)
                edited.push_back(child);
        }
        if (branch.kind() == Kind::Struct)
            examineFields(branch, edited);
        for (const Node& child : edited) {
            if (!child.isLeaf() && !child.shape().isPacked())
                examine(child);
        }
    }

    std::vector<Error> take() { return std::move(m_cautions); }

private:
    void examineFields(const Node& holder, const std::vector<Node>& edited)
    {
        std::set<std::uint32_t> oldSums;
        FieldWords editedWords;
        for (const Node& child : edited) {
            for (std::string& word : wordsOfField(child.shape().label()))
                editedWords.push_back(std::move(word));
            if (const Node was = m_opened.node(child.id()); was && was.kind() == Kind::ByteArray)
                oldSums.insert(crc32Of(was.body()));
        }
        const auto wasEdited = [&](const std::string& word) {
            return std::count(editedWords.begin(), editedWords.end(), word) != 0;
        };
        walk(holder, [&](const Node& field) {
            if (!mayHoldChecksum(field))
                return field == holder || (field.role() == Role::Header && field.editStamp() == 0);
            const std::optional<FieldWords> subject = subjectOfChecksum(field.shape().label());
            const bool isOldSum = field.kind() == Kind::Integer && field.body().size() == 4
                && oldSums.contains(load<std::uint32_t>(field.body().data()));
            if (isOldSum || (subject && std::all_of(subject->begin(), subject->end(), wasEdited)))
                caution(field);
            return false;
        });
    }

    void caution(const Node& field)
    {
        constexpr int mostOfAName = 3;
        if (m_counts[field.name()]++ < mostOfAName)
            m_cautions.push_back(errorAt(field,
                                         Core::tr("this looks like a checksum of what was edited, and is "
                                                  "left as it was; the game may reject the save")));
    }

    const Tree& m_opened;
    std::map<std::string, int> m_counts;
    std::vector<Error> m_cautions;
};

} // namespace

std::vector<Error> staleChecksums(const Snapshot& snapshot)
{
    ChecksumFinder finder(snapshot.save().tree);
    if (snapshot.tree().stamp() != snapshot.save().tree.stamp())
        finder.examine(snapshot.root());
    return finder.take();
}

std::vector<Error> cautionsAboutEdits(const Snapshot& snapshot)
{
    std::vector<Error> cautions = staleChecksums(snapshot);
    const std::vector<Error>& ofFile = snapshot.save().info.cautions;
    cautions.insert(cautions.begin(), ofFile.begin(), ofFile.end());
    return cautions;
}

} // namespace sw
