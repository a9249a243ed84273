#include "serialization/archive/fstring.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/reader_impl.h"

namespace sw::unreal {

/// The reading direction of a native struct.
class PropertyReader::Impl::FieldReader final : public Transfer {
public:
    FieldReader(Impl& reader, Reader& in, Form& form, Mode mode, bool pinned)
        : m_reader(reader)
        , m_in(in)
        , m_form(form)
        , m_mode(std::min(mode, Mode::Strict))
        , m_pinned(pinned)
        , m_begin(in.offset())
    {
    }

    const Dialect& dialect() const override { return m_form.cache->dialect(); }

    std::int64_t field(const char* name, const char* type, unsigned traits, std::int64_t) override
    {
        const std::uint32_t body = m_in.offset();
        const Shape* shape = readField(name, type, traits);
        if (shape == nullptr || shape->kind > Kind::Integer)
            return 0;
        const Scalar value = shape->codec->decode({{}, m_in.since(body), {}});
        if (const auto* flag = std::get_if<bool>(&value))
            return *flag ? 1 : 0;
        const auto* number = std::get_if<std::int64_t>(&value);
        return number != nullptr ? *number : 0;
    }

    std::string string(const char* name, const char* type, unsigned traits) override
    {
        const std::uint32_t body = m_in.offset();
        return readField(name, type, traits) != nullptr ? decodeFString(m_in.since(body)) : std::string();
    }

    void sizedStruct(const char* name, std::string_view structName) override
    {
        m_reader.readSizedStruct(m_in, *m_form.cache, name, structName, m_mode);
        m_begin = m_in.offset();
    }

    bool skipMarker(std::string_view marker) override
    {
        return asText(m_in.rest()).starts_with(marker) && m_in.skip(marker.size());
    }

    void fail(Message why) override { m_in.fail(std::move(why)); }
    bool goesOnWith(const char*) override { return m_in.remaining() > 0; }

private:
    const Shape* readField(const char* name, const char* type, unsigned traits)
    {
        if (!m_in.ok())
            return nullptr;
        const Form::Slot slot = slotFor(name, type, traits);
        const Outcome outcome = m_reader.read(m_in, *slot.form, {*slot.shape, m_begin, m_mode});
        m_begin = m_in.offset();
        return outcome == Outcome::Whole ? slot.shape : nullptr;
    }

    Form::Slot slotFor(const char* name, const char* type, unsigned traits)
    {
        std::vector<Form::Slot>& slots = m_form.fields;
        for (std::size_t tried = 0; tried < slots.size(); ++tried) {
            m_nextSlot = m_nextSlot < slots.size() ? m_nextSlot : 0;
            const Form::Slot& slot = slots[m_nextSlot++];
            if (slot.name == name && slot.type == type && slot.traits == traits)
                return slot;
        }
        Form& form = m_form.cache->form(*TypeName::parse(type));
        Shape shape = *form.shape;
        shape.name = name;
        shape.readOnly = (traits & Decides) != 0;
        shape.primary = (traits & Primary) != 0;
        shape.identifies = (traits & Identifies) != 0;
        shape.derived = (traits & Derived) != 0;
        shape.pinned = m_pinned;
        return slots.emplace_back(
            Form::Slot{name, type, traits, &form, &m_reader.m_builder.addShape(std::move(shape))});
    }

    Impl& m_reader;
    Reader& m_in;
    Form& m_form;
    Mode m_mode;
    bool m_pinned;
    std::uint32_t m_begin; ///< Of the next field, which owns any marker before it.
    std::size_t m_nextSlot = 0;
};

bool PropertyReader::Impl::readFields(Reader& in, Form& form, const std::function<void(Transfer&)>& transfer,
                                      Mode mode, bool pinned)
{
    FieldReader fields(*this, in, form, mode, pinned);
    transfer(fields);
    return in.ok();
}

void PropertyReader::Impl::readSizedStruct(Reader& in, FormCache& cache, const char* name,
                                           std::string_view structName, Mode mode)
{
    const std::uint32_t begin = in.offset();
    const Reader::Region region(in, in.readCount());
    const std::uint32_t body = in.offset();
    if (!in.ok())
        return;
    if (mode != Mode::Probe) {
        Form& form = cache.form(TypeName::ofStruct(structName));
        const auto frame = [&](Shape& shape) {
            shape.name = name;
            shape.headFields = {{HeadField::Holds::ByteSize, 0, 4}};
        };
        if (body == in.end()
            || !attempt(in, form, {variant(*form.shape, name, "sized", frame), begin, Mode::Partial})) {
            const bool isEmpty = body == in.end();
            const Shape& opaque = variant(*form.shape, name, isEmpty ? "empty" : "opaque", [&](Shape& shape) {
                shape = {
                    .type = shape.type, .kind = Kind::Opaque, .readOnly = isEmpty, .codec = &opaqueCodec()};
                frame(shape);
                shape.attributes[attribute::dialect] = cache.dialect().key();
                shape.note = Error{isEmpty ? Core::tr("holds no value")
                                           : Core::tr("the layout of %1 is not known").arg(structName)};
            });
            m_builder.leaf(opaque, begin, body, in.end());
        }
    }
    in.rewind(in.end());
}

} // namespace sw::unreal
