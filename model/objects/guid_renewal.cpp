#include "model/objects/guid_renewal.h"

#include "model/base/sequence.h"
#include "model/graph/record_reader.h"

#include <QString>

#include <array>

namespace sw {
namespace {

/// Worked out and not drawn, so that the same edit always writes the same bytes.
std::string freshGuid(const GuidLinks& links, const std::string& old, NodeId copy)
{
    std::array<Token, 2> halves{tokenOfText(old), copy};
    for (;;) {
        halves[0] = mixTokens(halves[0], halves[1]);
        halves[1] = mixTokens(halves[1], halves[0]);
        const QString digits =
            QString::asprintf("%016llX%016llX", qulonglong{halves[0]}, qulonglong{halves[1]});
        if (!links.isTaken(digits.toStdString()))
            return digits.toStdString();
    }
}

void warnOfHiddenGuids(Editor& editor, const Node& copy, const std::unordered_set<std::string_view>& oldBytes)
{
    constexpr std::size_t guidSize = 16;
    Node first;
    walk(copy, [&](const Node& node) {
        const bool isUndecoded = node.kind() == Kind::Opaque || node.kind() == Kind::ByteArray;
        const std::string_view bytes = isUndecoded ? asText(node.body()) : std::string_view();
        for (std::size_t at = 0; !first && at + guidSize <= bytes.size(); ++at)
            first = oldBytes.contains(bytes.substr(at, guidSize)) ? node : Node();
        return !first && !node.shape().isPacked();
    });
    if (first)
        editor.warn(errorAt(
            first, Core::tr("these undecoded bytes hold a GUID of the original, and cannot be updated")));
}

} // namespace

Status renewGuids(Editor& editor, const ObjectGraph& graph, std::span<const CopiedNode> copies)
{
    std::vector<Node> originals;
    std::vector<Node> copied;
    for (const CopiedNode& each : copies) {
        forEachGuid(editor.node(each.original), [&](const Node& leaf) { originals.push_back(leaf); });
        forEachGuid(editor.node(each.copy), [&](const Node& leaf) { copied.push_back(leaf); });
    }
    const GuidLinks* links = originals.empty() ? nullptr : guidLinksOf(graph);
    if (links == nullptr || originals.size() != copied.size())
        return {};

    std::unordered_map<std::string, std::string> renewed;
    std::unordered_set<std::string_view> oldBytes;
    for (std::size_t at = 0; at < originals.size(); ++at) {
        // A name or a key has its new GUID already.
        const std::string old = originals[at].text();
        if (links->identifies(originals[at].id()) && copied[at].text() != old)
            renewed[old] = copied[at].text();
        else if (links->mustBeUnique(originals[at]))
            renewed.try_emplace(old, freshGuid(*links, old, copied[at].id()));
        else
            continue;
        oldBytes.insert(asText(originals[at].body()));
    }
    renewed.erase(std::string(32, '0'));
    if (renewed.empty())
        return {};
    for (const CopiedNode& each : copies)
        warnOfHiddenGuids(editor, editor.node(each.copy), oldBytes);
    return editor.together([&]() -> Status {
        for (const Node& leaf : copied) {
            if (const auto found = renewed.find(leaf.text()); found != renewed.end())
                SW_TRY(editor.set(leaf.id(), found->second));
        }
        return {};
    });
}

} // namespace sw
