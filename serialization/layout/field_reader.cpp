#include "serialization/layout/field_reader.h"

#include "serialization/layout/field_bytes.h"
#include "serialization/layout/shape_cache.h"
#include "serialization/layout/width_evidence.h"
#include "serialization/unreal/property_reader.h"

#include <algorithm>

namespace sw::layout {
namespace {

constexpr std::size_t mostReportedLeftOvers = 8;

class FieldReader {
public:
    FieldReader(const Slice& bytes, const Spelling& spelling, Environment environment, std::uint64_t& steps,
                Progress* progress)
        : m_spelling(std::make_shared<Spelling>(spelling))
        , m_program(*spelling.program)
        , m_environment(std::move(environment))
        , m_builder(bytes, spelling.limits, progress)
        , m_shapes(m_builder, m_spelling, m_environment)
        , m_in(bytes.view)
        , m_steps(steps)
    {
    }

    Result<Fit> run(const Field& field)
    {
        m_fit.reached = m_in.end();
        if (field.type->form == Type::Form::Record
            && (m_shapes.packed(field) == nullptr || m_shapes.packed(field)->packedSize != m_in.end())) {
            readRecord(field, *field.type, 0, true);
        } else if (!read(field) || !m_in.expectEnd()) {
            m_fit.misfit = m_failure.value_or(m_in.error());
            m_builder.rollBack(m_start);
            addRest(*m_fit.misfit, 0);
        }
        if (m_widths.isLacking()) {
            m_fit.doubts.push_back(
                {Core::tr("nothing in the file shows whether its vectors are floats or doubles, so new ones "
                          "get floats; "
                          "add \"// @width double\" to the layout for an Unreal Engine 5 game")});
        }
        m_fit.implausible = m_widths.implausible();
        m_fit.consulted = m_environment.consulted;
        Result<SegmentPtr> segment = m_builder.finish();
        SW_TRY(segment);
        m_fit.segment = std::move(*segment);
        return std::move(m_fit);
    }

private:
    /// Reads the fields of one record, within the sizes that some of them declare.
    class RecordReader final : public Walker {
    public:
        RecordReader(FieldReader& reader, std::uint32_t body)
            : Walker(reader.m_program, reader.m_environment)
            , m_reader(reader)
            , m_body(body)
        {
        }

        using Walker::follow;
        bool hasOwnEnd() const { return m_region.has_value(); }

    private:
        bool visit(const Field& field) override
        {
            Reader& in = m_reader.m_in;
            const std::uint32_t begin = in.offset();
            const auto sized = std::find_if(m_sizes.begin(), m_sizes.end(), [&](const auto& size) {
                return size.first->measures == field.name;
            });
            m_reader.m_path.push_back({&field, 0});
            const bool fits = sized == m_sizes.end() ? m_reader.read(field)
                                                     : readSized(field, *sized->first, sized->second);
            const bool continues = fits && (field.measures.empty() || noteSize(field, in.since(begin)));
            m_reader.m_path.pop_back();
            m_reader.m_taken.push_back(&field);
            return continues;
        }

        bool readSized(const Field& field, const Field& sizeField, std::uint64_t size)
        {
            Reader& in = m_reader.m_in;
            const Reader::Region region(in, size);
            if (!in.ok())
                return m_reader.failAt(in.offset());
            return m_reader.read(field)
                && (in.remaining() == 0
                    || m_reader.failHere(Core::tr("%1 says that this has %2 bytes, but it ends after %3")
                                             .arg(sizeField.name)
                                             .arg(size)
                                             .arg(size - in.remaining())));
        }

        bool noteSize(const Field& field, ByteView bytes)
        {
            Reader& in = m_reader.m_in;
            const auto size =
                static_cast<std::uint64_t>(toInteger(datumOf(field, codecOf(field.type->primitive), bytes)));
            if (!field.measuresToEnd()) {
                m_sizes.emplace_back(&field, size);
                return true;
            }
            const std::uint64_t rest = size - (field.measures == "all" ? in.offset() - m_body : 0);
            if (rest > in.remaining() || (m_region && rest != in.remaining()))
                return m_reader.failHere(Core::tr("a size of %1 does not fit the %2 bytes that remain")
                                             .arg(size)
                                             .arg(in.remaining()));
            if (!m_region)
                m_region.emplace(in, rest);
            return true;
        }

        bool isAtEnd() const override { return m_reader.m_in.remaining() == 0; }
        void reject(Message why) override { m_reader.failHere(std::move(why)); }

        FieldReader& m_reader;
        std::uint32_t m_body;
        std::vector<std::pair<const Field*, std::uint64_t>> m_sizes;
        std::optional<Reader::Region> m_region;
    };

    /// A field on the way to the current one, and which element that is, if it is an element.
    struct PathPart {
        const Field* field;
        std::uint32_t row;
    };

    std::string path() const
    {
        std::string text;
        for (const PathPart& part : m_path) {
            text += (text.empty() ? "" : "/")
                + (part.field->name.empty() ? std::to_string(part.row) : part.field->name);
            if (part.field->arrayIndex != 0)
                text += '[' + std::to_string(part.field->arrayIndex) + ']';
        }
        return text;
    }

    /// Records the reader's failure. The nodes added so far end at `decodedEnd`.
    bool failAt(std::uint32_t decodedEnd)
    {
        if (!m_failure) {
            m_failure = m_in.error();
            m_failure->path = path();
        }
        m_decodedEnd = decodedEnd;
        return false;
    }

    bool failHere(Message why)
    {
        m_in.fail(std::move(why));
        return failAt(m_in.offset());
    }

    bool read(const Field& field)
    {
        const std::uint32_t begin = m_in.offset();
        if (++m_steps > m_spelling->limits.layoutSteps)
            m_builder.stop({.message = Core::tr("the layout takes more than %1 steps, which is the limit")
                                           .arg(m_spelling->limits.layoutSteps)
                                           .as(ErrorCode::OverLimit),
                            .offset = begin});
        if (!m_builder.mayContinue(begin)
            || !m_builder.allowsDepth(static_cast<std::uint32_t>(m_path.size()), begin))
            return failHere(Core::tr("reading was stopped"));
        return readAs(field, *field.type);
    }

    bool readAs(const Field& field, const Type& type)
    {
        const std::uint32_t begin = m_in.offset();
        switch (type.form) {
        case Type::Form::Leaf:
        case Type::Form::Real:
        case Type::Form::PackedInt:
            return readLeaf(field, type);
        case Type::Form::Bytes:
            return readBytes(field);
        case Type::Form::Sequence:
            return readSequence(field);
        case Type::Form::Properties:
            return readProperties(field);
        case Type::Form::Engine: {
            const SegmentBuilder::Mark mark = m_builder.mark();
            return properties().readValue(m_in, field.name, type.name,
                                          m_spelling->dialectOf(type, m_environment))
                || dropSince(mark, begin);
        }
        case Type::Form::Nested: {
            const Reader::Region region(
                m_in, type.lengthFrom == Type::Length::Prefix ? m_in.readCount() : m_in.remaining());
            return m_in.ok() ? readRecord(field, type, begin, true) : failAt(begin);
        }
        case Type::Form::Either:
        case Type::Form::ByClass:
            return readChosen(field, type);
        case Type::Form::Record:
            break;
        }
        const Shape* packed = &type == field.type ? m_shapes.packed(field) : nullptr;
        if (packed == nullptr || packed->packedSize > m_in.remaining())
            return readRecord(field, type, begin, false);
        m_widths.judge(field, m_in.rest().data());
        m_in.skip(packed->packedSize);
        m_builder.packed(*packed, begin, begin, m_in.offset());
        return true;
    }

    bool dropSince(const SegmentBuilder::Mark& mark, std::uint32_t begin)
    {
        m_builder.rollBack(mark);
        return failAt(begin);
    }

    bool readChosen(const Field& field, const Type& type)
    {
        const Result<const Field*> chosen = chosenField(type, m_environment);
        if (!chosen)
            return failHere(chosen.error().message);
        if (*chosen != nullptr)
            return readAs(field, *(*chosen)->type);
        const std::uint32_t at = m_in.offset();
        m_builder.branch(m_shapes.unfinished(field, type), m_builder.mark(), at, at, at, at);
        return true;
    }

    bool readLeaf(const Field& field, const Type& type)
    {
        const Shape& shape = m_shapes.leaf(field, type);
        const std::uint32_t begin = m_in.offset();
        skipLeaf(m_in, type, shape.packedSize);
        if (!m_in.ok())
            return failAt(begin);
        if (type.form == Type::Form::Real)
            m_widths.judge(field, m_in.since(begin).data());
        if (field.magic || m_program.isUsed(field)) {
            const Datum value = m_environment.values[field.slot] =
                datumOf(field, *shape.codec, m_in.since(begin));
            if (field.magic && !sameDatum(value, *field.magic)) {
                m_in.rewind(begin);
                return failHere(wrongMagic(*field.magic, value));
            }
        }
        m_builder.leaf(shape, begin, begin, m_in.offset());
        return true;
    }

    bool readBytes(const Field& field)
    {
        const std::uint32_t begin = m_in.offset();
        const std::uint32_t size = readLength(m_in, *field.type, 1, m_environment);
        if (!m_in.ok())
            return failAt(begin);
        if (m_program.isUsed(field))
            m_environment.values[field.slot] = std::int64_t{size};
        const Reader::Region region(m_in, size);
        const SegmentBuilder::Mark mark = m_builder.mark();
        if (size < unreal::listEndSize || !m_program.canResize(field)) {
            m_builder.leaf(m_shapes.bytes(field), begin, m_in.offset(), m_in.end());
            return m_in.skip(size);
        }
        return properties().readByteArray(m_in, m_shapes.bytes(field), begin,
                                          m_spelling->dialect(m_environment))
            || dropSince(mark, begin);
    }

    bool readSequence(const Field& field)
    {
        const Field& element = *field.type->element;
        const Shape* packed = m_shapes.packed(element);
        const std::uint32_t begin = m_in.offset();
        const std::uint32_t length =
            readLength(m_in, *field.type, packed != nullptr ? packed->packedSize : 1, m_environment);
        if (!m_in.ok())
            return failAt(begin);
        const std::uint32_t body = m_in.offset();
        const SegmentBuilder::Mark mark = m_builder.mark();
        std::uint32_t count = 0;
        if (length == 0 || packed != nullptr)
            m_widths.judge(element, length == 0 ? nullptr : m_in.rest().data());
        if (packed != nullptr) {
            count = length;
            m_in.skip(std::uint64_t{count} * packed->packedSize);
            m_builder.packed(m_shapes.sequence(field, packed), begin, body, m_in.offset());
        } else {
            bool fits = true;
            m_path.push_back({&element, 0});
            for (; fits && count < length
                 && (field.type->lengthFrom != Type::Length::ToEnd || m_in.remaining() > 0);
                 ++count) {
                m_path.back().row = count;
                fits = read(element);
            }
            m_path.pop_back();
            if (!fits)
                return closeUnfinished(field, *field.type, mark, begin, body);
            m_builder.branch(m_shapes.sequence(field, nullptr), mark, begin, body, m_in.offset(),
                             m_in.offset());
        }
        if (m_program.isUsed(field))
            m_environment.values[field.slot] = std::int64_t{count};
        return true;
    }

    bool closeUnfinished(const Field& field, const Type& type, const SegmentBuilder::Mark& mark,
                         std::uint32_t begin, std::uint32_t body)
    {
        if (m_builder.mark().open == mark.open)
            m_decodedEnd = begin;
        else
            m_builder.branch(m_shapes.unfinished(field, type), mark, begin, body, m_decodedEnd, m_decodedEnd);
        return false;
    }

    /// A record that `fills` its region always succeeds: what it cannot read becomes its last child.
    bool readRecord(const Field& field, const Type& type, std::uint32_t begin, bool fills)
    {
        const Record& record = *type.record;
        const std::uint32_t body = m_in.offset();
        const SegmentBuilder::Mark mark = m_builder.mark();
        const std::uint32_t end = m_in.end();
        const std::size_t firstTaken = m_taken.size();
        const SlotKeeper outerValues(record, m_environment);
        bool fits = false;
        {
            RecordReader fields(*this, body);
            fits = fields.follow(record);
            if (fits && fields.hasOwnEnd())
                keepLeftOver();
            // The size, when it is next written, would come to cover the bytes after it too.
            if (fits && fields.hasOwnEnd() && fills && m_in.end() != end)
                fits = failHere(Core::tr("the size says that the data ends here, but %1 bytes follow")
                                    .arg(end - m_in.end()));
        }
        if (fits && fills)
            keepLeftOver();
        if (fits)
            m_builder.branch(m_shapes.record(field, type, std::span(m_taken).subspan(firstTaken)), mark,
                             begin, body, m_in.offset(), m_in.offset());
        m_taken.resize(firstTaken);
        if (fits || !fills)
            return fits || closeUnfinished(field, type, mark, begin, body);
        addRest(*m_failure, m_decodedEnd);
        m_fit.misfit = m_fit.misfit.value_or(*m_failure);
        m_failure.reset();
        m_builder.branch(m_shapes.sealed(field, type, m_in.end() - body), mark, begin, body, m_in.end(),
                         m_in.end());
        return true;
    }

    void keepLeftOver()
    {
        if (m_in.remaining() == 0)
            return;
        const Error leftOver{
            Core::tr("the layout ends here, and %1 bytes are left over; they are kept as they are")
                .arg(m_in.remaining()),
            {},
            path(),
            m_in.offset()};
        if (m_fit.leftOvers.size() < mostReportedLeftOvers)
            m_fit.leftOvers.push_back(leftOver);
        addRest(leftOver, m_in.offset());
    }

    void addRest(const Error& why, std::uint32_t begin)
    {
        m_fit.reached -= std::min(m_fit.reached, m_in.end() - begin);
        if (begin < m_in.end() || m_path.empty())
            m_builder.opaque({.name = restName, .type = {"Bytes"}, .pinned = true}, why, begin, begin,
                             m_in.end());
        m_in.rewind(m_in.end());
    }

    bool readProperties(const Field& field)
    {
        const std::uint32_t begin = m_in.offset();
        const SegmentBuilder::Mark mark = m_builder.mark();
        const std::pair known(m_spelling->typeTreeTags, m_spelling->controlByte);
        std::optional<Reader> furthest;
        for (const auto& [typeTreeTags, controlByte] : {known, {false, false}, {true, true}, {true, false}}) {
            Reader trial = m_in;
            if (controlByte && trial.read<Byte>() != 0)
                continue;
            const std::uint32_t body = trial.offset();
            const unreal::Dialect dialect =
                Spelling{.program = {}, .typeTreeTags = typeTreeTags}.dialect(m_environment);
            if (properties().readProperties(trial, dialect)) {
                const std::uint32_t tail = trial.offset();
                trial.skip(unreal::listEndSize);
                if (field.type->isObjectBody && trial.readBool())
                    trial.skip(16);
                if (trial.ok()) {
                    m_spelling->typeTreeTags = typeTreeTags;
                    m_spelling->controlByte = controlByte;
                    m_builder.branch(m_shapes.properties(field, dialect), mark, begin, body, tail,
                                     trial.offset());
                    return m_in.skip(trial.offset() - begin);
                }
            }
            m_builder.rollBack(mark);
            if (!furthest || trial.error().offset > furthest->error().offset)
                furthest = trial;
        }
        m_in = *furthest;
        return failAt(begin);
    }

    unreal::PropertyReader& properties()
    {
        return m_properties ? *m_properties : m_properties.emplace(m_builder);
    }

    std::shared_ptr<Spelling> m_spelling;
    const Program& m_program;
    Environment m_environment;
    SegmentBuilder m_builder;
    const SegmentBuilder::Mark m_start = m_builder.mark();
    ShapeCache m_shapes;
    WidthEvidence m_widths{m_shapes, m_environment};
    std::optional<unreal::PropertyReader> m_properties;
    Reader m_in;
    std::uint64_t& m_steps;

    std::vector<PathPart> m_path;
    std::vector<const Field*> m_taken; ///< The fields read so far by each open record.
    std::optional<Error> m_failure;
    std::uint32_t m_decodedEnd = 0;
    Fit m_fit;
};

} // namespace

Result<Fit> readField(const Field& field, const Slice& bytes, const Spelling& spelling,
                      Environment environment, std::uint64_t& steps, Progress* progress)
{
    return FieldReader(bytes, spelling, std::move(environment), steps, progress).run(field);
}

} // namespace sw::layout
