#include "serialization/unreal/attributes.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/object_start.h"
#include "serialization/unreal/reader_impl.h"
#include "serialization/wrapper/stream_finder.h"

#include <algorithm>

namespace sw::unreal {

bool PropertyReader::Impl::probeTags(Reader& in, FormCache& cache)
{
    return readTags(in, cache, cache.firstInObject, Mode::Probe) == Outcome::Whole;
}

bool PropertyReader::Impl::addPrefix(Reader& in, FormCache& cache)
{
    constexpr std::uint32_t longestPrefix = 32;
    const std::uint32_t begin = in.offset();
    const ByteView bytes = in.rest();
    std::uint32_t size = 1;
    while (size <= longestPrefix && size < bytes.size() && !atTag(bytes.subspan(size)))
        ++size;
    Reader trial = in;
    if (size > longestPrefix || !trial.skip(size) || !probeTags(trial, cache))
        return false;
    // A word that measures the properties would go stale with an edit, so such a struct stays undecoded.
    const std::uint32_t listSize = trial.offset() + listEndSize - begin - size;
    for (std::uint32_t at = 0; at + 4 <= size; ++at) {
        if (const auto word = load<std::uint32_t>(bytes.data() + at);
            word >= listSize && word <= bytes.size())
            return false;
    }
    const Shape& prefix = variant(*cache.form({"Bytes"}).shape, nullptr, "prefix", [&](Shape& shape) {
        shape.name = prefixName;
        shape.pinned = true;
        shape.codec = &opaqueCodec();
        shape.attributes[attribute::dialect] = cache.dialect().key();
        shape.note = Error{Core::tr("data that the game writes itself, before the properties")};
    });
    m_builder.leaf(prefix, begin, begin, begin + size);
    return in.skip(size);
}

void PropertyReader::Impl::addTrailer(Reader& in, FormCache& cache)
{
    const Shape& trailer = variant(*cache.form({"Bytes"}).shape, nullptr, "trailer", [&](Shape& shape) {
        shape.name = trailerName;
        shape.pinned = true;
        shape.codec = &opaqueCodec();
        shape.attributes[attribute::dialect] = cache.dialect().key();
        shape.note = Error{Core::tr("data that the game writes itself, after the properties")};
    });
    // It takes `None` as its head, so that new properties go before both.
    m_builder.leaf(trailer, in.offset(), in.offset() + listEndSize, in.end());
    in.rewind(in.end());
}

Outcome PropertyReader::Impl::readObject(Reader& in, FormCache& cache, const Site& site,
                                         const SegmentBuilder::Mark& mark, std::uint32_t body)
{
    const Outcome outcome = readTags(in, cache, cache.firstInObject, site.mode);
    if (outcome == Outcome::Failed)
        return outcome;

    // The engine ends an object with a false "has GUID", and most components with an empty list as well.
    constexpr std::size_t mostZeros = 8;
    std::uint32_t tail = in.offset();
    std::size_t zeros = usualZeros;
    if (outcome == Outcome::Whole) {
        const ByteView rest = in.rest().subspan(listEndSize);
        if (rest.size() <= mostZeros
            && std::all_of(rest.begin(), rest.end(), [](Byte byte) { return byte == 0; })) {
            zeros = rest.size();
            in.rewind(in.end());
        } else {
            addTrailer(in, cache);
            tail = in.offset();
        }
    }
    const Shape& object =
        variant(site.shape, &cache, std::string(1, static_cast<char>('0' + zeros)), [&](Shape& shape) {
            shape.kind = Kind::Struct;
            shape.role = Role::Properties;
            shape.codec = nullptr;
            shape.resizable = true;
            if (!shape.branch)
                shape.branch = cache.listCodec();
            shape.attributes[attribute::object] = "1";
            if (zeros != usualZeros)
                shape.attributes[attribute::zeros] = std::to_string(zeros);
        });
    if (outcome == Outcome::Partial)
        return closePartial(in, {object, site.begin, site.mode}, mark, body);
    m_builder.branch(object, mark, site.begin, body, tail, in.offset());
    return Outcome::Whole;
}

const Shape& PropertyReader::Impl::describedBytes(const Shape& shape, ByteView bytes)
{
    if (!mayHoldStream(bytes))
        return shape;
    return variant(shape, nullptr, "packed", [](Shape& marked) { marked.mayBePacked = true; });
}

Outcome PropertyReader::Impl::readBytes(Reader& in, FormCache& likely, const Site& site)
{
    const std::uint32_t body = in.offset();
    const SegmentBuilder::Mark mark = m_builder.mark();
    if (site.mode == Mode::Probe || !readEmbedded(in, likely, site)) {
        m_builder.rollBack(mark);
        m_builder.leaf(site.mode == Mode::Probe
                           ? site.shape
                           : describedBytes(site.shape, m_builder.bytes().subspan(body, in.end() - body)),
                       site.begin, body, in.end());
        in.rewind(in.end());
    }
    return Outcome::Whole;
}

bool PropertyReader::Impl::readEmbedded(Reader& in, FormCache& likely, const Site& site)
{
    const SegmentBuilder::Mark mark = m_builder.mark();
    const std::uint32_t first = in.offset();
    if (startsWithGvas(in.rest())) {
        const std::optional<GvasHeader> header = readGvasHeader(*this, in);
        if (!header)
            return false;
        FormCache& inner = cache(header->dialect);
        const std::uint32_t list = in.offset();
        if (!probeTags(in, inner))
            return false;
        in.rewind(list);
        return readObject(in, inner, {site.shape, site.begin, Mode::Strict}, mark, first) == Outcome::Whole;
    }

    const bool prefixed = in.remaining() > 4 && load<std::uint32_t>(in.rest().data()) == in.remaining() - 4
        && !atTag(in.rest()) && !atListEnd(in.rest());
    in.skip(prefixed ? 4 : 0);
    const std::optional<ObjectStart> start = findObjectStart(*this, in, likely.dialect());
    if (!start)
        return false;
    FormCache& inner = cache(start->dialect);
    const std::string control = toHex(in.take(start->controlSize));
    const bool usualControl = control == (start->dialect.controlByte() ? "00" : "");
    const Shape* outline = &site.shape;
    if (&inner != &likely || prefixed || !usualControl) {
        outline =
            &variant(site.shape, &inner, (prefixed ? "prefixed " : "embedded ") + control, [&](Shape& shape) {
                if (&inner != &likely)
                    shape.attributes[attribute::dialect] = start->dialect.key();
                if (!usualControl)
                    shape.attributes[attribute::control] = control;
                if (prefixed) {
                    shape.attributes[attribute::lengthPrefix] = "1";
                    shape.headFields.push_back(
                        {HeadField::Holds::ByteSize, first - site.begin, first - site.begin + 4});
                }
            });
    }
    return readObject(in, inner, {*outline, site.begin, Mode::Strict}, mark, in.offset()) == Outcome::Whole;
}

} // namespace sw::unreal
