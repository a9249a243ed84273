#pragma once

#include "serialization/format/open_options.h"
#include "serialization/unreal/forms.h"
#include "serialization/unreal/property_reader.h"

#include <functional>
#include <map>
#include <tuple>

namespace sw::unreal {

/// How deep a reading goes, and what a failure leaves behind.
enum class Mode : std::uint8_t {
    Probe,     ///< A trial: it hops over nested tags by their sizes, which keeps inference near linear.
    Strict,    ///< A failure is the caller's to handle.
    Partial,   ///< A container keeps the children that were read, and the rest of its region is opaque.
    Truncated, ///< The same, where that region runs to the end of a file that breaks off.
};

enum class Outcome : std::uint8_t {
    Whole,
    Failed,
    Partial, ///< A node was added that takes up the rest of the region.
};

/// A value about to be read. Its head runs from `begin` to the reader's offset.
struct Site {
    const Shape& shape;
    std::uint32_t begin;
    Mode mode;
    std::uint32_t innerTagSize = 0; ///< After an old struct array's count.
};

/// What is shared by the readers of the formats built on properties.
class PropertyReader::Impl {
public:
    explicit Impl(SegmentBuilder& builder)
        : m_builder(builder)
        , m_caches(builder)
    {
    }

    SegmentBuilder& builder() { return m_builder; }
    FormCache& cache(const Dialect& dialect) { return m_caches.of(dialect); }

    /// A copy of `original` as `adjust` changes it, made once for each `context` and `detail`.
    template <typename Adjust>
    const Shape& variant(const Shape& original, const void* context, std::string detail, Adjust adjust)
    {
        const Shape*& made = m_variants[{&original, context, std::move(detail)}];
        if (made == nullptr) {
            Shape shape = original;
            adjust(shape);
            made = &m_builder.addShape(std::move(shape));
        }
        return *made;
    }

    void skipCopied(std::span<const ByteRange> copied) { m_copied = copied; }
    /// If the range was only copied, adds it as one undecoded node and moves past it.
    bool passCopied(Reader& in, std::uint32_t begin, std::uint32_t size);
    /// Why the file breaks off, once a reading in Mode::Truncated was partial.
    const std::optional<Error>& damage() const { return m_damage; }
    /// The last dialect that fitted where the given one did not.
    const std::optional<Dialect>& betterDialect() const { return m_betterDialect; }

    // property_reader.cpp
    /// Adds the properties and stops on `None`. A partial outcome leaves a last child that holds the rest.
    Outcome readTags(Reader& in, FormCache& cache, TagPrediction& first, Mode mode);
    Outcome readProperty(Reader& in, FormCache& cache, TagPrediction*& prediction, Mode mode);

    // value_reader.cpp
    Outcome read(Reader& in, Form& form, const Site& site);
    Outcome readEntry(Reader& in, Form& form, Mode mode);
    /// Adds the fields of a native struct as nodes, without a parent. `form` remembers their shapes.
    bool readFields(Reader& in, Form& form, const std::function<void(Transfer&)>& transfer, Mode mode,
                    bool pinned = false);
    /// Ends a container whose child at `childBegin` failed, as far as `mode` allows.
    Outcome keepRest(Reader& in, const SegmentBuilder::Mark& childMark, std::uint32_t childBegin, Mode mode);
    Outcome closePartial(Reader& in, const Site& site, const SegmentBuilder::Mark& mark, std::uint32_t body);

    // object_reader.cpp
    /// Whether an object's properties start at `in` and end within its region; nothing is added.
    bool probeTags(Reader& in, FormCache& cache);
    /// Reads an object's properties, `None` and whatever follows in the region, and closes the node that
    /// began at `site.begin` over all the children since `mark`. `site.shape` is its outline.
    Outcome readObject(Reader& in, FormCache& cache, const Site& site, const SegmentBuilder::Mark& mark,
                       std::uint32_t body);
    Outcome readBytes(Reader& in, FormCache& likely, const Site& site);

private:
    class FieldReader;
    class Descent;

    KnownTag* pairInnerTag(Reader& in, FormCache& cache, KnownTag& outer, Mode mode);
    void readSized(Reader& in, FormCache& cache, KnownTag& outer, std::uint32_t begin);
    bool readBestCandidate(Reader& in, FormCache& cache, KnownTag& known, std::uint32_t begin,
                           std::optional<Error>& why);
    Outcome readTruncated(Reader& in, FormCache& cache, KnownTag& outer, std::uint32_t begin);
    std::vector<Candidate>& candidatesOf(FormCache& cache, KnownTag& known);
    bool attempt(Reader& in, Form& form, const Site& site);
    void addOpaque(FormCache& cache, KnownTag& known, Error why, std::uint32_t begin, std::uint32_t body,
                   std::uint32_t end);

    Outcome readLeaf(Reader& in, Form& form, const Site& site);
    Outcome readList(Reader& in, Form& form, const Site& site);
    Outcome readSequence(Reader& in, Form& form, const Site& site);
    Outcome readElements(Reader& in, Form& form, const Site& site, std::uint32_t count);
    const Shape& readRemovals(Reader& in, Form& form, const Site& site);
    void readSizedStruct(Reader& in, FormCache& cache, const char* name, std::string_view structName,
                         Mode mode);

    /// `shape`, marked if the bytes may be compressed.
    const Shape& describedBytes(const Shape& shape, ByteView bytes);
    bool readEmbedded(Reader& in, FormCache& likely, const Site& site);
    /// Adds the few bytes that a struct writes before its properties. False if it has no such properties.
    bool addPrefix(Reader& in, FormCache& cache);
    void addTrailer(Reader& in, FormCache& cache);

    SegmentBuilder& m_builder;
    FormCaches m_caches;
    std::uint32_t m_depth = 0;
    std::span<const ByteRange> m_copied;
    const Shape* m_copiedShape = nullptr;
    std::optional<Error> m_damage;
    std::optional<Dialect> m_betterDialect;
    std::map<std::tuple<const void*, const void*, std::string>, const Shape*> m_variants;
};

} // namespace sw::unreal
