#include "serialization/layout/value_codecs.h"

#include "serialization/archive/unicode.h"
#include "serialization/cpp/cursor.h"

namespace sw::layout {
namespace {

class NumberedEnumCodec final : public ValueCodec {
public:
    NumberedEnumCodec(std::shared_ptr<const Enumeration> enumeration, Primitive stored)
        : m_enumeration(std::move(enumeration))
        , m_stored(codecOf(stored))
    {
    }

    Scalar decode(const LeafView& leaf) const override
    {
        const Scalar number = m_stored.decode(leaf);
        for (std::size_t index = 0; index < m_enumeration->values.size(); ++index) {
            if (sameScalar(number, m_enumeration->values[index]))
                return m_enumeration->names[index];
        }
        return toText(number);
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const std::string text = toText(value);
        const std::vector<std::string>& names = m_enumeration->names;
        const bool isOurs =
            outerName(text).empty() || equalsIgnoringCase(outerName(text), m_enumeration->name);
        for (const bool exactly : {true, false}) {
            for (std::size_t index = 0; index < names.size() && isOurs; ++index) {
                const std::string_view name = lastName(names[index]);
                if (exactly ? name == lastName(text) : equalsIgnoringCase(name, lastName(text)))
                    return m_stored.encode(m_enumeration->values[index], leaf);
            }
        }
        if (m_stored.encode(value, leaf))
            return {};
        std::string choices;
        for (std::size_t index = 0; index < names.size() && index <= mostListed; ++index)
            choices.append(index == 0 ? "" : ", ")
                .append(index == mostListed ? "..." : lastName(names[index]));
        return Core::tr("expected a value of %1 (%2) or its number, found %3")
            .arg(m_enumeration->name)
            .arg(choices)
            .arg(quotedExcerpt(value));
    }

private:
    static constexpr std::size_t mostListed = 12;

    std::shared_ptr<const Enumeration> m_enumeration;
    const ValueCodec& m_stored;
};

class PackedIntCodec final : public ValueCodec {
public:
    Scalar decode(const LeafView& leaf) const override
    {
        std::int64_t number = 0;
        for (std::size_t at = 0; at < leaf.body.size(); ++at)
            number |= std::int64_t{leaf.body[at] >> 1} << (7 * at);
        return number;
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        Result<std::uint64_t> number = isUnset(value) ? 0U : asUnsigned(value, UINT32_MAX);
        SW_TRY(number);
        if (!leaf.body.empty() && sameScalar(decode({{}, leaf.body, {}}), *number))
            return {};
        leaf.body.clear();
        do {
            leaf.body.push_back(static_cast<Byte>(*number << 1 | (*number > 0x7F ? 1 : 0)));
            *number >>= 7;
        } while (*number != 0);
        return {};
    }

    std::optional<IntegerRange> range() const override { return IntegerRange{0, UINT32_MAX}; }
};

class FixedBytesCodec final : public ValueCodec {
public:
    Scalar decode(const LeafView& leaf) const override { return toBytes(leaf.body); }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const std::size_t size = leaf.body.size();
        SW_TRY(codecOf(Primitive::ByteArray).encode(value, leaf));
        if (isUnset(value))
            leaf.body.assign(size, 0);
        if (leaf.body.size() != size)
            return Core::tr("expected exactly %1 bytes, found %2").arg(size).arg(leaf.body.size());
        return {};
    }
};

} // namespace

const ValueCodec& fixedBytesCodec()
{
    // Never destroyed, because a job may still decode values while the program exits.
    static const ValueCodec* const codec = new FixedBytesCodec;
    return *codec;
}

std::shared_ptr<const ValueCodec> numberedEnumCodec(std::shared_ptr<const Enumeration> enumeration,
                                                    Primitive stored)
{
    return std::make_shared<const NumberedEnumCodec>(std::move(enumeration), stored);
}

std::shared_ptr<const ValueCodec> packedIntCodec()
{
    return std::make_shared<const PackedIntCodec>();
}

} // namespace sw::layout
