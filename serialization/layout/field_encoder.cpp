#include "serialization/layout/field_encoder.h"

#include "serialization/unreal/property_reader.h"

#include <algorithm>

namespace sw::layout {
namespace {

constexpr std::int64_t mostImpliedElements = 1 << 24;

class FieldEncoder {
public:
    FieldEncoder(const Spelling& spelling, Environment& environment)
        : m_spelling(spelling)
        , m_program(*spelling.program)
        , m_environment(environment)
    {
    }

    Result<Bytes> run(const Field& field, const Value& value)
    {
        SW_TRY(encode(field, *field.type, value, 0));
        return std::move(m_out);
    }

private:
    /// Where a number was written that a later field may have to correct.
    struct Written {
        const Field* field;
        std::size_t begin, end;
    };

    class RecordEncoder final : public Walker {
    public:
        RecordEncoder(FieldEncoder& encoder, const Type& type, const Value& value, std::uint32_t depth)
            : Walker(encoder.m_program, encoder.m_environment)
            , m_encoder(encoder)
            , m_type(type)
            , m_value(value)
            , m_depth(depth)
            , m_used(value.children.size())
        {
        }

        Status run()
        {
            Bytes& out = m_encoder.m_out;
            const std::size_t body = out.size();
            if (!follow(*m_type.record))
                return m_status;
            if (const Value* rest = take(restName, 0))
                SW_TRY(m_encoder.encodeLeaf(opaqueCodec(), *rest));
            if (const auto unused = std::find(m_used.begin(), m_used.end(), false); unused != m_used.end())
                return Core::tr("%1 has no part named %2 in this save")
                    .arg(m_type.name.label())
                    .arg(quotedExcerpt(m_value.children[unused - m_used.begin()].name));
            for (const Written& size : m_sizes) {
                if (size.field->measuresToEnd())
                    SW_TRY(m_encoder.correct(size,
                                             out.size() - (size.field->measures == "all" ? body : size.end)));
            }
            return {};
        }

    private:
        const Value* take(const std::string& name, std::uint32_t arrayIndex)
        {
            for (std::size_t row = 0; row < m_used.size(); ++row) {
                const Value& child = m_value.children[row];
                if (!m_used[row] && child.name == name
                    && (child.arrayIndex == arrayIndex || child.arrayIndex == 0)) {
                    m_used[row] = true;
                    return &child;
                }
            }
            return nullptr;
        }

        /// Zero, except where that would be no valid value.
        Value neutral(const Field& field) const
        {
            const Role role = m_type.record->role;
            if (role == Role::Quaternion && field.name == "W")
                return {.scalar = 1.0};
            if (role == Role::Transform && field.name == "Scale3D")
                return {.children = {{.name = "X", .scalar = 1.0},
                                     {.name = "Y", .scalar = 1.0},
                                     {.name = "Z", .scalar = 1.0}}};
            const Slot* slot = m_encoder.m_program.slotOf(field);
            const bool decides =
                slot != nullptr && slot->isUsed && slot->counter == nullptr && isTrue(slot->initial);
            if (!field.magic && !decides)
                return {};
            Datum wanted = field.magic.value_or(slot->initial);
            if (field.type->primitive == Primitive::Int32 && std::holds_alternative<std::int64_t>(wanted))
                wanted = std::int64_t{static_cast<std::int32_t>(toInteger(wanted))};
            return {.scalar = datumText(wanted)};
        }

        bool visit(const Field& field) override
        {
            const std::size_t begin = m_encoder.m_out.size();
            const Value* given = take(field.name, field.arrayIndex);
            m_status = given != nullptr ? m_encoder.encode(field, *field.type, *given, m_depth + 1)
                                        : m_encoder.encode(field, *field.type, neutral(field), m_depth + 1);
            for (const Written& size : m_sizes) {
                if (m_status && size.field->measures == field.name)
                    m_status = m_encoder.correct(size, m_encoder.m_out.size() - begin);
            }
            if (!field.measures.empty())
                m_sizes.push_back({&field, begin, m_encoder.m_out.size()});
            return m_status.ok();
        }

        bool isAtEnd() const override
        {
            return !m_used.empty() && std::count(m_used.begin(), m_used.end(), false) == 0;
        }
        void reject(Message why) override { m_status = std::move(why); }

        FieldEncoder& m_encoder;
        const Type& m_type;
        const Value& m_value;
        std::uint32_t m_depth;
        std::vector<bool> m_used;
        std::vector<Written> m_sizes;
        Status m_status;
    };

    Status encode(const Field& field, const Type& type, const Value& value, std::uint32_t depth)
    {
        using Form = Type::Form;
        if (depth > m_spelling.limits.depth || m_out.size() > m_spelling.limits.payloadBytes)
            return Core::tr("the value is too large or nested too deeply");
        const bool hasParts = type.form == Form::Record || type.form == Form::Nested
            || type.form == Form::Sequence || type.form == Form::Properties;
        if (hasParts && value.hasScalar())
            return Core::tr("%1 is made of parts, and cannot be %2")
                .arg(type.name.label())
                .arg(quotedExcerpt(value.scalar));
        const std::size_t begin = m_out.size();
        switch (type.form) {
        case Form::Leaf:
        case Form::Real:
        case Form::PackedInt: {
            const ValueCodec& codec = leafCodec(type, m_environment);
            const bool wantsFirstName =
                type.enumeration && !type.codec && !value.hasScalar() && !type.enumeration->names.empty();
            SW_TRY(wantsFirstName ? encodeLeaf(codec, {.scalar = type.enumeration->names[0]})
                                  : encodeLeaf(codec, value));
            if (field.slot != noSlot) {
                m_environment.values[field.slot] = datumOf(field, codec, ByteView(m_out).subspan(begin));
                m_written.insert_or_assign(field.slot, Written{&field, begin, m_out.size()});
            }
            return {};
        }
        case Form::Engine:
            return unreal::encodeValue(m_out, type.name, value, m_spelling.dialectOf(type, m_environment));
        case Form::Bytes:
            return encodeBytes(field, value);
        case Form::Sequence:
            return encodeSequence(field, value, depth);
        case Form::Properties:
            return encodeProperties(type, value);
        case Form::Either:
        case Form::ByClass: {
            const Result<const Field*> chosen = chosenField(type, m_environment);
            SW_TRY(chosen);
            if (*chosen == nullptr && !value.children.empty())
                return Core::tr("an object without a class has no properties");
            return *chosen == nullptr ? Status() : encode(field, *(*chosen)->type, value, depth);
        }
        case Form::Record:
        case Form::Nested:
            break;
        }
        const bool isPrefixed = type.form == Form::Nested && type.lengthFrom == Type::Length::Prefix;
        if (isPrefixed)
            appendNumber<std::int32_t>(m_out, 0);
        const SlotKeeper outerValues(*type.record, m_environment);
        const auto outerCounts = type.record->isRecursive ? std::optional(m_written) : std::nullopt;
        SW_TRY(RecordEncoder(*this, type, value, depth).run());
        if (outerCounts)
            m_written = *outerCounts;
        if (isPrefixed)
            store(m_out.data() + begin, static_cast<std::int32_t>(m_out.size() - begin - 4));
        return {};
    }

    Status encodeLeaf(const ValueCodec& codec, const Value& value)
    {
        if (!value.children.empty())
            return Core::tr("expected a single value, found one with parts");
        LeafBytes leaf;
        SW_TRY(codec.encode(value.scalar, leaf));
        append(m_out, leaf.body);
        return {};
    }

    Status correct(const Written& written, std::uint64_t number)
    {
        LeafBytes leaf;
        SW_TRY(leafCodec(*written.field->type, m_environment).encode(number, leaf));
        if (leaf.body.size() != written.end - written.begin)
            return Core::tr("%1 must be %2 for this value").arg(written.field->name).arg(number);
        std::copy(leaf.body.begin(), leaf.body.end(),
                  m_out.begin() + static_cast<std::ptrdiff_t>(written.begin));
        return {};
    }

    /// Returns the length to write, which for an empty value may be more than it has.
    Result<std::size_t> encodeLength(const Field& field, std::size_t length)
    {
        const Type& type = *field.type;
        if (m_program.hasDerivedCount(field)) {
            m_environment.values[field.countSlot] = static_cast<std::int64_t>(length);
            if (const auto count = m_written.find(field.countSlot); count != m_written.end())
                SW_TRY(correct(count->second, length));
        } else if (type.length) {
            const std::int64_t wanted = toInteger(type.length->evaluate(m_environment));
            if (wanted < 0
                || (length == 0 ? wanted > mostImpliedElements : length != static_cast<std::size_t>(wanted)))
                return Core::tr("expected exactly %1 elements, found %2").arg(wanted).arg(length);
            length = static_cast<std::size_t>(wanted);
        }
        if (type.isOptional && length > 1)
            return Core::tr("an optional holds at most one value");
        if (type.bulkElementSize || type.hasRemovals)
            appendNumber(
                m_out,
                static_cast<std::int32_t>(
                    type.hasRemovals ? 0 : toInteger(type.bulkElementSize->evaluate(m_environment))));
        if (type.lengthFrom == Type::Length::Prefix)
            appendNumber(m_out, static_cast<std::int32_t>(length));
        if (field.slot != noSlot)
            m_environment.values[field.slot] = static_cast<std::int64_t>(length);
        return length;
    }

    Status encodeBytes(const Field& field, const Value& value)
    {
        Bytes bytes;
        SW_TRY(unreal::encodeByteArray(bytes, value, m_spelling.dialect(m_environment)));
        const Result<std::size_t> size = encodeLength(field, bytes.size());
        SW_TRY(size);
        bytes.resize(*size, 0);
        append(m_out, bytes);
        return {};
    }

    Status encodeSequence(const Field& field, const Value& value, std::uint32_t depth)
    {
        const Result<std::size_t> length = encodeLength(field, value.children.size());
        SW_TRY(length);
        const Field& element = *field.type->element;
        const Value zero;
        for (std::size_t row = 0; row < *length; ++row)
            SW_TRY(encode(element, *element.type, value.children.empty() ? zero : value.children[row],
                          depth + 1));
        return {};
    }

    Status encodeProperties(const Type& type, const Value& value)
    {
        if (m_spelling.controlByte)
            m_out.push_back(0);
        SW_TRY(unreal::encodeProperties(m_out, value.children, m_spelling.dialect(m_environment)));
        if (type.isObjectBody)
            appendNumber<std::int32_t>(m_out, 0);
        return {};
    }

    const Spelling& m_spelling;
    const Program& m_program;
    Environment& m_environment;
    Bytes m_out;
    std::map<std::uint32_t, Written> m_written; ///< By slot.
};

} // namespace

Result<Bytes> encodeField(const Field& field, const Value& value, const Spelling& spelling,
                          Environment& environment)
{
    return FieldEncoder(spelling, environment).run(field, value);
}

} // namespace sw::layout
