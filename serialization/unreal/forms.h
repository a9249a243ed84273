#pragma once

#include "serialization/tree/segment_builder.h"
#include "serialization/unreal/child_codecs.h"
#include "serialization/unreal/tag.h"
#include "serialization/unreal/wire.h"

#include <array>
#include <unordered_map>

/// What the reader works out once for each type and tag, so that a million properties cost little more
/// than a memcmp each.
namespace sw::unreal {

class FormCache;
struct KnownTag;

/// The two tags last seen at one place in a list.
using TagPrediction = std::array<KnownTag*, 2>;

/// One way to read one type.
struct Form {
    /// A field of a native struct, found again by the addresses of its literals.
    struct Slot {
        const char* name;
        const char* type;
        unsigned traits;
        Form* form;
        const Shape* shape;
    };

    Wire wire;
    FormCache* cache = nullptr; ///< Of the dialect that what lies inside is written in.
    /// With no name; its head fields count from the value's first byte.
    const Shape* shape = nullptr;
    std::uint32_t fixedSize = 0;
    bool holdsTags = false;
    bool unverified = false; ///< Binary and only guessed, so its bytes must look plausible.

    Form* element = nullptr; ///< Or a map's key.
    Form* value = nullptr;
    const Shape* entryShape = nullptr;
    const Shape* keyShape = nullptr;
    const Shape* valueShape = nullptr;

    TagPrediction firstTag{};
    std::vector<Slot> fields;
};

/// One of the readings of a tag's type, in the order in which they are tried.
struct Candidate {
    TypeName type;
    Dialect dialect;
    bool inferred = false; ///< The tag omits part of `type`.
    bool guessed = false;
    Form* form = nullptr; ///< Made when it is first tried.
};

struct KnownTag {
    Tag tag;
    TagOffsets offsets;
    std::string bytes; ///< With a size of zero.
    TagPrediction next{};

    /// For the usual case of one fixed-size reading.
    const Shape* quickShape = nullptr;
    std::uint32_t quickSize = 0;

    std::vector<Candidate>* candidates = nullptr;
    std::vector<std::pair<const Candidate*, const Shape*>> shapes;
    const Shape* opaqueShape = nullptr;
    int failures = 0;

    /// An old struct array has a second tag after its count; each pairing is a KnownTag of its own.
    std::unordered_map<const KnownTag*, std::array<KnownTag*, 2>> pairings;
    TagPrediction innerPrediction{};
    const KnownTag* inner = nullptr;
    bool innerSizeIsRight = false;

    bool matches(ByteView data) const
    {
        const std::size_t after = offsets.size + 4;
        return data.size() >= bytes.size() && std::memcmp(data.data(), bytes.data(), offsets.size) == 0
            && std::memcmp(data.data() + after, bytes.data() + after, bytes.size() - after) == 0;
    }
};

class FormCaches;

/// The forms and tags of one dialect in one segment.
class FormCache {
public:
    FormCache(FormCaches& all, SegmentBuilder& builder, const Dialect& dialect);

    const Dialect& dialect() const { return m_dialect; }
    const std::shared_ptr<const BranchCodec>& listCodec() const { return m_listCodec; }

    Form& form(const TypeName& type, bool inferred = false);
    Form& form(Candidate& candidate);
    std::vector<Candidate>& candidates(const TypeName& type, bool listFirst);

    /// Moves past the tag at `in`. Null after failing `in`.
    KnownTag* tag(Reader& in, TagPrediction& prediction)
    {
        for (KnownTag* expected : prediction) {
            if (expected != nullptr && expected->matches(in.rest())) {
                in.skip(expected->bytes.size());
                return expected;
            }
        }
        KnownTag* found = lookUp(in);
        prediction = {found, prediction[0]};
        return found;
    }
    KnownTag& pairing(KnownTag& outer, const KnownTag& inner, bool innerSizeIsRight);

    /// `form`'s shape under a tag, or with no form an outline for a bool or an opaque value.
    Shape taggedShape(const KnownTag& known, const Form* form) const;
    const Shape& shapeFor(KnownTag& known, Candidate& candidate);

    TagPrediction firstInObject{};

private:
    KnownTag* lookUp(Reader& in);
    void compile(Form& form, Shape& shape, const TypeName& type, bool inferred);
    void compileSequence(Form& form, Shape& shape, const TypeName& type, bool inferred);
    const Shape& named(const Form& form, std::string name);

    FormCaches& m_all;
    SegmentBuilder& m_builder;
    Dialect m_dialect;
    std::shared_ptr<const BranchCodec> m_listCodec;
    std::unordered_map<std::string, Form> m_forms;
    std::unordered_map<std::string, std::vector<Candidate>> m_candidates;
    std::unordered_map<std::string_view, KnownTag*> m_tagsByBytes;
    std::deque<KnownTag> m_tags;
    std::string m_scratch;
};

class FormCaches {
public:
    explicit FormCaches(SegmentBuilder& builder)
        : m_builder(builder)
    {
    }
    FormCache& of(const Dialect& dialect);
    const SeenReferences& references() const { return m_references; }

private:
    SegmentBuilder& m_builder;
    SeenReferences m_references = std::make_shared<Dialect::References>();
    std::deque<FormCache> m_caches;
};

} // namespace sw::unreal
