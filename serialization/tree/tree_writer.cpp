#include "serialization/tree/tree_writer.h"

#include "serialization/tree/stream.h"

namespace sw {

Result<Bytes> TreeWriter::bytesOf(const Node& node, const Options& options)
{
    TreeWriter writer(options);
    // Room to grow, since growing later would copy the whole payload.
    const std::size_t original =
        node == node.tree().root() ? node.tree().base().bytes().view.size() : node.bytes().size();
    writer.m_out.reserve(original + original / 8 + 256);
    writer.write(node);
    if (writer.m_failure)
        return *writer.m_failure;
    return std::move(writer.m_out);
}

void TreeWriter::write(const Node& node)
{
    const std::size_t begin = m_out.size();
    const bool copied = node.isIntact() && !m_options.reencode && !node.shape().holdsOffsets;
    if (copied)
        append(m_out, node.bytes());
    else if (node.isLeaf())
        writeLeaf(node);
    else if (node.shape().stream)
        writeStream(node);
    else if (node.shape().branch)
        node.shape().branch->write(node, *this);
    else
        writeInOrder(node);
    for (const HeadField& field : node.shape().headFields) {
        if (field.holds == HeadField::Holds::EndOffset)
            patch(begin + field.at, field.width, m_out.size());
    }
    if (m_options.placements != nullptr)
        m_options.placements->push_back(
            {node.id(), static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(m_out.size()), copied});
}

void TreeWriter::writeInOrder(const Node& node)
{
    const std::size_t begin = m_out.size();
    append(m_out, node.head());
    for (const Node& child : node.children()) {
        if (!child.shape().detached)
            write(child);
    }
    append(m_out, node.tail());
    patchHead(node, begin);
}

void TreeWriter::writeLeaf(const Node& node)
{
    const std::size_t begin = m_out.size();
    if (m_options.reencode && node.shape().codec != nullptr) {
        LeafBytes leaf{toBytes(node.head()), toBytes(node.body()), toBytes(node.tail())};
        if (Status encoded = node.shape().codec->encode(node.value(), leaf); !encoded) {
            encoded.error().offset = begin;
            fail(encoded.error());
        }
        append(m_out, leaf.head);
        append(m_out, leaf.body);
        append(m_out, leaf.tail);
    } else {
        append(m_out, node.bytes());
    }
    patchHead(node, begin);
}

void TreeWriter::writeStream(const Node& node)
{
    const Result<PackedBytes> packed = node.shape().stream->pack(node, {.reencode = m_options.reencode});
    if (!packed)
        return fail(packed.error());
    const std::size_t begin = m_out.size();
    append(m_out, node.head());
    append(m_out, packed->stored.view);
    append(m_out, node.tail());
    patchHead(node, begin);
}

void TreeWriter::patchHead(const Node& node, std::size_t begin)
{
    for (const HeadField& field : node.shape().headFields) {
        if (field.holds == HeadField::Holds::ChildCount)
            patch(begin + field.at, field.width, node.childCount());
        else if (field.holds == HeadField::Holds::ByteSize)
            patch(begin + field.at, field.width, m_out.size() - begin - field.from - field.beforeEnd);
    }
}

void TreeWriter::patch(std::size_t at, std::uint8_t width, std::uint64_t number)
{
    // Unreal's 32-bit sizes and counts are signed.
    const int bits = width < 4 ? width * 8 : width * 8 - 1;
    if ((number >> bits) != 0)
        fail({.message = Core::tr("%1 does not fit a size field of %2 bytes").arg(number).arg(width),
              .offset = at});
    std::memcpy(m_out.data() + at, &number, width);
}

void TreeWriter::fail(Error why)
{
    if (!m_failure)
        m_failure = std::move(why);
}

} // namespace sw
