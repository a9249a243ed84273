#include "model/unread/unread.h"

#include "model/unread/byte_arrays.h"
#include "serialization/wrapper/known_content.h"

#include <QCoreApplication>

#include <algorithm>

namespace sw {

QString Unread::share() const
{
    const QString percent = QCoreApplication::translate("Unread", "%1%");
    const double exact = total == 0 ? 0 : 100.0 * static_cast<double>(bytes) / static_cast<double>(total);
    if (bytes != 0 && exact < 1)
        return u'<' + percent.arg(1);
    return percent.arg(bytes >= total ? qRound(exact) : std::min(qRound(exact), 99));
}

Unread unreadOf(const Snapshot& snapshot, const Progress* progress)
{
    Unread unread;
    for (const std::shared_ptr<const Container>& container : snapshot.save().containers)
        unread.bytes += container->unreadBytes();
    unread.total = unread.bytes;
    walk(snapshot.root(), [&](const Node& node) {
        const Shape& shape = node.shape();
        if (shape.stream) {
            unread.bytes += shape.stream->unreadBytes;
            unread.total += shape.stream->unreadBytes;
            return true;
        }
        const bool isWhole = shape.isLeaf() || shape.isPacked();
        const std::size_t size = isWhole ? node.body().size() : 0;
        unread.total += node.head().size() + size + node.tail().size();
        if (holdsRawBytes(node) && size >= (shape.kind == Kind::Opaque ? 1 : shortestUnreadArray)) {
            unread.bytes += size;
            unread.parts.push_back(node.id());
        }
        return !isWhole && !isCancelled(progress);
    });
    return unread;
}

Message whatBytesAre(const Node& leaf)
{
    const std::optional<Error>& note = leaf.shape().note;
    // A note that says why a stream was not opened tells more than that its bytes look random.
    const Content content = note ? announcedContent(leaf.body()) : contentOf(leaf.body());
    return content == Content::Unknown && note ? note->message : describeContent(content);
}

std::vector<std::pair<NodeId, Message>> largeByteArrays(const Snapshot& snapshot, const Progress* progress)
{
    constexpr std::uint32_t mostOfAName = 10;
    struct Rest {
        std::uint32_t listed = 0, count = 0;
        std::uint64_t bytes = 0;
        NodeId first = noNode;
    };
    const Unread unread = unreadOf(snapshot, progress);
    const std::uint64_t large = std::min<std::uint64_t>(unread.total / 20, 64 << 10);
    std::vector<std::pair<NodeId, Message>> warnings;
    std::map<std::string_view, Rest> rests;
    for (const NodeId id : unread.parts) {
        const Node leaf = snapshot.node(id);
        if (leaf.kind() != Kind::ByteArray)
            continue;
        const std::size_t size = leaf.body().size();
        Rest& rest = rests[leaf.name()];
        const bool standsOut = size >= large || announcedContent(leaf.body()) != Content::Unknown;
        if (standsOut && rest.listed++ < mostOfAName) {
            const Message what = whatBytesAre(leaf);
            warnings.emplace_back(id,
                                  what.empty()
                                      ? Core::tr("%1 bytes are not decoded").arg(size)
                                      : Core::tr("%1 bytes are not decoded: %2").arg(size).arg(what));
            continue;
        }
        rest.first = rest.count++ == 0 ? id : rest.first;
        rest.bytes += size;
    }
    for (const auto& [name, rest] : rests) {
        if (rest.count != 0 && rest.bytes >= large)
            warnings.emplace_back(rest.first,
                                  Core::tr("%1 bytes are not decoded in byte arrays like this one, %2 in all")
                                      .arg(rest.bytes)
                                      .arg(rest.count));
    }
    return warnings;
}

} // namespace sw
