#include "serialization/unreal/attributes.h"
#include "serialization/unreal/reader_impl.h"

#include <algorithm>

namespace sw::unreal {
namespace {

std::uint32_t innerTagSizeOf(const KnownTag& known)
{
    return known.inner != nullptr ? static_cast<std::uint32_t>(known.inner->bytes.size()) : 0;
}

bool hasInnerTag(const KnownTag& known, const Dialect& dialect)
{
    return dialect.structArrayTags && known.tag.type.name == "Array"
        && known.tag.type.parameter(0).name == "Struct";
}

} // namespace

PropertyReader::PropertyReader(SegmentBuilder& builder)
    : m_impl(std::make_unique<Impl>(builder))
{
}

PropertyReader::~PropertyReader() = default;

bool PropertyReader::readProperties(Reader& in, const Dialect& dialect)
{
    FormCache& cache = m_impl->cache(dialect);
    return m_impl->readTags(in, cache, cache.firstInObject, Mode::Strict) == Outcome::Whole;
}

bool PropertyReader::readValue(Reader& in, const std::string& name, const TypeName& type,
                               const Dialect& dialect)
{
    Form& form = m_impl->cache(dialect).form(type);
    const Shape& shape =
        m_impl->variant(*form.shape, nullptr, name, [&](Shape& named) { named.name = name; });
    return m_impl->read(in, form, {shape, in.offset(), Mode::Strict}) == Outcome::Whole;
}

bool PropertyReader::readByteArray(Reader& in, const Shape& asBytes, std::uint32_t begin,
                                   const Dialect& likely)
{
    return m_impl->readBytes(in, m_impl->cache(likely), {asBytes, begin, Mode::Strict}) == Outcome::Whole;
}

Outcome PropertyReader::Impl::readTags(Reader& in, FormCache& cache, TagPrediction& first, Mode mode)
{
    const std::uint32_t start = in.offset();
    TagPrediction* prediction = &first;
    while (in.ok() && !atListEnd(in.rest())) {
        const std::uint32_t begin = in.offset();
        const SegmentBuilder::Mark mark = m_builder.mark();
        const Outcome outcome = readProperty(in, cache, prediction, mode);
        if (outcome == Outcome::Partial)
            return outcome;
        if (outcome == Outcome::Failed)
            return begin == start && mode != Mode::Truncated ? outcome : keepRest(in, mark, begin, mode);
    }
    return in.ok() ? Outcome::Whole : Outcome::Failed;
}

Outcome PropertyReader::Impl::readProperty(Reader& in, FormCache& cache, TagPrediction*& prediction,
                                           Mode mode)
{
    const std::uint32_t begin = in.offset();
    if (!m_builder.mayContinue(begin))
        in.fail(Core::tr("reading was stopped"));
    KnownTag* const known = in.ok() ? cache.tag(in, *prediction) : nullptr;
    if (known == nullptr)
        return Outcome::Failed;
    prediction = &known->next;
    const std::uint32_t body = in.offset();
    const auto size = load<std::uint32_t>(in.since(begin).data() + known->offsets.size);

    if (size > in.remaining() && mode == Mode::Truncated)
        return readTruncated(in, cache, *known, begin);
    if (mode == Mode::Probe || size > in.remaining())
        return in.skip(size) ? Outcome::Whole : Outcome::Failed;
    if (known->quickShape != nullptr && size == known->quickSize) {
        in.skip(size);
        if (known->quickShape->isLeaf())
            m_builder.leaf(*known->quickShape, begin, body, body + size);
        else
            m_builder.packed(*known->quickShape, begin, body, body + size);
    } else if (m_copied.empty() || !passCopied(in, begin, size)) {
        const Reader::Region region(in, size);
        readSized(in, cache, *known, begin);
    }
    return Outcome::Whole;
}

bool PropertyReader::Impl::passCopied(Reader& in, std::uint32_t begin, std::uint32_t size)
{
    const std::uint32_t body = in.offset();
    const auto range = std::partition_point(m_copied.begin(), m_copied.end(),
                                            [&](const ByteRange& copied) { return copied.end <= begin; });
    if (range == m_copied.end() || range->begin > begin || range->end < body + size || !in.skip(size))
        return false;
    if (m_copiedShape == nullptr)
        m_copiedShape = &m_builder.addShape({.kind = Kind::Opaque, .codec = &opaqueCodec()});
    m_builder.leaf(*m_copiedShape, begin, body, body + size);
    return true;
}

KnownTag* PropertyReader::Impl::pairInnerTag(Reader& in, FormCache& cache, KnownTag& outer, Mode mode)
{
    const std::uint32_t body = in.offset();
    in.skip(4);
    const KnownTag* inner = in.ok() ? cache.tag(in, outer.innerPrediction) : nullptr;
    if (inner == nullptr || inner->tag.type.name != "Struct") {
        in.fail(Core::tr("expected the tag of a struct array's elements"));
        return nullptr;
    }
    const auto size = load<std::uint32_t>(in.since(body).data() + 4 + inner->offsets.size);
    const bool sizeIsRight = size == in.remaining() || mode == Mode::Truncated;
    in.rewind(body);
    return &cache.pairing(outer, *inner, sizeIsRight);
}

std::vector<Candidate>& PropertyReader::Impl::candidatesOf(FormCache& cache, KnownTag& known)
{
    if (known.candidates == nullptr) {
        const bool listFirst = cache.dialect().tags == Dialect::Tags::TypeTree && !known.tag.native;
        known.candidates = &cache.candidates(known.tag.type, listFirst);
    }
    return *known.candidates;
}

bool PropertyReader::Impl::attempt(Reader& in, Form& form, const Site& site)
{
    const SegmentBuilder::Mark mark = m_builder.mark();
    const bool fits = read(in, form, site) != Outcome::Failed && in.expectEnd();
    if (!fits || site.mode == Mode::Probe)
        m_builder.rollBack(mark);
    return fits;
}

void PropertyReader::Impl::readSized(Reader& in, FormCache& cache, KnownTag& outer, std::uint32_t begin)
{
    const std::uint32_t body = in.offset();
    KnownTag* known = &outer;
    if (outer.tag.skipped || outer.tag.type.name == "Bool") {
        in.fail(Core::tr("the tag says that there is no value"));
        known = nullptr;
    } else if (hasInnerTag(outer, cache.dialect())) {
        known = pairInnerTag(in, cache, outer, Mode::Strict);
    }
    std::optional<Error> why = known == nullptr ? std::optional(in.error()) : std::nullopt;
    if (known != nullptr && readBestCandidate(in, cache, *known, begin, why))
        return;
    in.rewind(in.end());
    addOpaque(cache, outer, std::move(*why), begin, body, in.end());
}

bool PropertyReader::Impl::readBestCandidate(Reader& in, FormCache& cache, KnownTag& known,
                                             std::uint32_t begin, std::optional<Error>& why)
{
    const std::uint32_t body = in.offset();
    const std::uint32_t innerTagSize = innerTagSizeOf(known);
    std::vector<Candidate>& candidates = candidatesOf(cache, known);
    const bool isOnlyOne = candidates.size() == 1;
    for (Candidate& candidate : candidates) {
        Form& form = cache.form(candidate);
        const bool isFirst = &candidate == &candidates.front();
        // A reading that descends is probed first, so that no level is ever decoded twice.
        const bool direct = isOnlyOne || (isFirst && !form.holdsTags);
        in.rewind(body);
        if (direct || attempt(in, form, {*form.shape, begin, Mode::Probe, innerTagSize})) {
            const Shape& shape = cache.shapeFor(known, candidate);
            in.rewind(body);
            if (attempt(in, form, {shape, begin, isOnlyOne ? Mode::Partial : Mode::Strict, innerTagSize})) {
                if (isFirst && form.fixedSize != 0) {
                    known.quickShape = &shape;
                    known.quickSize = form.fixedSize;
                }
                if (!isFirst && candidate.guessed && candidate.dialect != cache.dialect())
                    m_betterDialect = candidate.dialect;
                if (candidate.dialect.references != Dialect::References::Path)
                    *m_caches.references() = candidate.dialect.references;
                return true;
            }
        }
        if (isFirst && candidate.inferred && !isOnlyOne)
            why = Error{.message = Core::tr("the file omits the element type, and no known one fits"),
                        .offset = body};
        else if (isFirst)
            why = in.error();
    }
    return false;
}

Outcome PropertyReader::Impl::readTruncated(Reader& in, FormCache& cache, KnownTag& outer,
                                            std::uint32_t begin)
{
    const std::uint32_t body = in.offset();
    const auto size = load<std::uint32_t>(in.since(begin).data() + outer.offsets.size);
    KnownTag* const known =
        hasInnerTag(outer, cache.dialect()) ? pairInnerTag(in, cache, outer, Mode::Truncated) : &outer;
    if (known != nullptr) {
        // Nothing can end on the boundary, so the reading that gets furthest wins.
        Candidate* best = nullptr;
        std::uint32_t furthest = 0;
        for (Candidate& candidate : candidatesOf(cache, *known)) {
            Form& form = cache.form(candidate);
            in.rewind(body);
            attempt(in, form, {*form.shape, begin, Mode::Probe, innerTagSizeOf(*known)});
            if (form.holdsTags && in.offset() > furthest) {
                best = &candidate;
                furthest = in.offset();
            }
        }
        in.rewind(body);
        const SegmentBuilder::Mark mark = m_builder.mark();
        if (best != nullptr
            && read(in, cache.form(*best),
                    {cache.shapeFor(*known, *best), begin, Mode::Truncated, innerTagSizeOf(*known)})
                == Outcome::Partial)
            return Outcome::Partial;
        m_builder.rollBack(mark);
    }
    in.rewind(body);
    in.fail(Core::tr("%1 needs %2 bytes, %3 remain").arg(outer.tag.name).arg(size).arg(in.remaining()));
    return Outcome::Failed;
}

void PropertyReader::Impl::addOpaque(FormCache& cache, KnownTag& known, Error why, std::uint32_t begin,
                                     std::uint32_t body, std::uint32_t end)
{
    // The first few say where they failed; after that one shape serves all, to bound the memory.
    constexpr int failuresWithOffsets = 16;
    if (known.opaqueShape == nullptr || known.failures <= failuresWithOffsets) {
        if (known.failures++ == failuresWithOffsets)
            why.offset.reset();
        Shape shape = cache.taggedShape(known, nullptr);
        shape.kind = Kind::Opaque;
        shape.codec = &opaqueCodec();
        shape.attributes[attribute::dialect] = cache.dialect().key();
        shape.note = std::move(why);
        known.opaqueShape = &m_builder.addShape(std::move(shape));
    }
    m_builder.leaf(*known.opaqueShape, begin, body, end);
}

} // namespace sw::unreal
