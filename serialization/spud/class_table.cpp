#include "serialization/spud/class_table.h"

#include "serialization/spud/chunk.h"
#include "serialization/tree/basic_codecs.h"

#include <algorithm>
#include <array>

namespace sw::spud {
namespace {

struct NumberedDefinition {
    std::uint32_t name, prefix;
    std::uint16_t type;
};
using NumberedClass = std::vector<NumberedDefinition>;

std::vector<std::string> readStrings(Reader& in)
{
    std::vector<std::string> strings;
    for (std::uint32_t left = in.readCount(4); left > 0 && in.ok(); --left)
        strings.push_back(in.readString());
    return strings;
}

NumberedClass readDefinition(Reader& in)
{
    const Reader::Region chunk(in, openChunk(in, "CDEF"));
    in.skipString();
    NumberedClass properties;
    for (auto left = in.read<std::uint16_t>(); left > 0 && in.ok(); --left)
        properties.push_back({in.read<std::uint32_t>(), in.read<std::uint32_t>(), in.read<std::uint16_t>()});
    in.expectEnd();
    return properties;
}

std::vector<NumberedClass> readDefinitions(Reader& in)
{
    std::vector<NumberedClass> classes;
    while (in.ok() && in.remaining() > 0) {
        // A game may wrap each in a chunk that begins with a version.
        const bool isWrapped = atChunk(in, "CDVE");
        const Reader::Region wrapper(in, isWrapped ? openChunk(in, "CDVE") : in.remaining());
        in.skip(isWrapped ? 1 : 0);
        classes.push_back(readDefinition(in));
        in.skip(isWrapped ? in.remaining() : 0);
    }
    return classes;
}

} // namespace

TypeName engineTypeOf(std::uint16_t stored)
{
    static constexpr std::array numbers{"Byte",  "UInt16", "UInt32", "UInt64", "Int8",
                                        "Int16", "Int",    "Int64",  "Float",  "Double"};
    if (stored < numbers.size())
        return {numbers[stored]};
    switch (stored) {
    case 20:
        return TypeName::ofStruct("Vector");
    case 21:
        return TypeName::ofStruct("Rotator");
    case 22:
        return {"Transform"}; // Packed, where the engine's property would have tags.
    case 23:
        return TypeName::ofStruct("Guid");
    case 30:
        return {"Str"};
    case 31:
        return {"Name"};
    case 32:
        return {"Text"};
    default:
        return {};
    }
}

bool ClassTable::read(Reader& in)
{
    std::vector<NumberedClass> classes;
    std::vector<std::string> words;
    while (in.ok() && in.remaining() > 0) {
        const std::string_view tag = asText(in.take(4));
        const Reader::Region chunk(in, in.read<std::uint32_t>());
        if (tag == "CNIX")
            m_names = readStrings(in);
        else if (tag == "CLST")
            classes = readDefinitions(in);
        else if (tag == "PNIX")
            words = readStrings(in);
        else if (tag.find('\0') != std::string_view::npos)
            in.fail(Core::tr("expected the chunk %1").arg("CLST"));
        in.skip(in.remaining());
    }
    // Each definition holds copies, so a few long names must not fill the memory.
    constexpr std::size_t longestName = 1024;
    const auto isListed = [&words](std::uint32_t number) {
        return number < words.size() && words[number].size() <= longestName;
    };
    for (const NumberedClass& numbered : classes) {
        std::vector<PropertyDefinition>& properties = m_definitions.emplace_back();
        for (const auto& [name, prefix, type] : numbered) {
            if (!isListed(name) || (prefix != noClass && !isListed(prefix)))
                return in.fail(Core::tr("a class has a property whose name is not listed"));
            properties.push_back({prefix == noClass ? "" : words[prefix] + '/', words[name], type});
        }
    }
    return in.ok();
}

std::string_view ClassTable::nameOf(std::uint32_t number) const
{
    return number < m_names.size() ? std::string_view(m_names[number]) : std::string_view();
}

Result<std::uint32_t> ClassTable::numberOf(std::string_view name) const
{
    if (name.empty() || name == "None")
        return noClass;
    const auto found = std::find(m_names.begin(), m_names.end(), name);
    if (found == m_names.end())
        return Core::tr("this level does not list the class %1, and its list cannot be extended")
            .arg(quotedExcerpt(std::string(name)));
    return static_cast<std::uint32_t>(found - m_names.begin());
}

std::vector<PropertyUse> ClassTable::propertiesOf(std::uint32_t number, std::string_view prefix) const
{
    std::vector<PropertyUse> uses;
    if (number >= m_definitions.size())
        return uses;
    for (const std::string_view wanted : {prefix, std::string_view()}) {
        std::uint32_t index = 0;
        for (const PropertyDefinition& definition : m_definitions[number]) {
            if (definition.prefix.starts_with(wanted))
                uses.push_back(
                    {&definition, std::string_view(definition.prefix).substr(wanted.size()), index});
            ++index;
        }
        if (!uses.empty())
            break;
    }
    return uses;
}

std::optional<std::string_view> ClassTable::peekText(const LeafView& leaf) const
{
    const auto number = load<std::uint32_t>(leaf.body.data());
    return number == noClass ? std::string_view("None") : nameOf(number);
}

Scalar ClassTable::decode(const LeafView& leaf) const
{
    return std::string(*peekText(leaf));
}

Status ClassTable::encode(const Scalar& value, LeafBytes& leaf) const
{
    const Result<std::string> name = asString(value);
    SW_TRY(name);
    if (leaf.body.size() == 4 && peekText({{}, leaf.body, {}}) == *name)
        return {};
    const Result<std::uint32_t> number = numberOf(*name);
    SW_TRY(number);
    leaf.body.clear();
    appendNumber(leaf.body, *number);
    return {};
}

} // namespace sw::spud
