#include "serialization/asset/mappings.h"

#include "serialization/archive/reader.h"
#include "serialization/archive/unicode.h"

#include <array>
#include <unordered_map>

namespace sw::asset {
namespace {

constexpr std::uint16_t mappingsMagic = 0x30C4;
constexpr Byte newestMappings = 4;
/// The largest games' mappings are a tenth of this.
constexpr std::uint32_t largestMappings = 128 << 20;

/// By their numbers in the file.
constexpr std::array<std::string_view, 31> mappedKinds{
    "Byte",       "Bool",       "Int",         "Float",      "Object", "Name",      "Delegate",
    "Double",     "Array",      "Struct",      "Str",        "Text",   "Interface", "MulticastDelegate",
    "WeakObject", "LazyObject", "AssetObject", "SoftObject", "UInt64", "UInt32",    "UInt16",
    "Int64",      "Int16",      "Int8",        "Map",        "Set",    "Enum",      "FieldPath",
    "Optional",   "Utf8Str",    "AnsiStr"};

class MappingsReader {
public:
    MappingsReader(ByteView body, Byte version)
        : m_in(body)
        , m_version(version)
    {
    }

    Result<schema::Facts> read() &&
    {
        for (std::uint32_t count = m_in.readCount(); count > 0 && m_in.ok(); --count)
            m_names.push_back(
                asText(m_in.take(m_version >= 2 ? m_in.read<std::uint16_t>() : m_in.read<Byte>())));
        for (std::uint32_t count = m_in.readCount(5); count > 0 && m_in.ok(); --count)
            readEnum();
        for (std::uint32_t count = m_in.readCount(12); count > 0 && m_in.ok(); --count)
            readStruct();
        if (!m_in.ok())
            return m_in.error();
        markClasses();
        return std::move(m_facts);
    }

private:
    std::string readName()
    {
        constexpr std::size_t longest = 1024;
        const auto index = m_in.read<std::uint32_t>();
        if (index == UINT32_MAX)
            return {};
        if (index >= m_names.size() || m_names[index].size() > longest) {
            m_in.fail(Core::tr("expected a name"));
            return {};
        }
        return isValidUtf8(m_names[index]) ? std::string(m_names[index])
                                           : fromLatin1(asBytes(m_names[index]));
    }

    void readEnum()
    {
        schema::Type type{.kind = schema::TypeKind::Enum, .name = readName(), .complete = true};
        const unsigned count = m_version >= 3 ? m_in.read<std::uint16_t>() : m_in.read<Byte>();
        for (unsigned index = 0; index < count && m_in.ok(); ++index) {
            schema::EnumEntry entry;
            if (m_version >= 4)
                entry.value = m_in.read<std::int64_t>();
            // Dumpers drop the enum's name. The engine loads an entry with it or without.
            const std::string name = readName();
            entry.name = name.find("::") == std::string::npos ? type.name + "::" + name : name;
            entry.hidden = name.ends_with("_MAX");
            type.entries.push_back(std::move(entry));
        }
        // The oldest versions cannot count further.
        type.complete = m_version >= 3 || count < UINT8_MAX;
        m_facts.types.push_back(std::move(type));
    }

    void readStruct()
    {
        schema::Type type{.name = readName(), .base = readName(), .complete = true};
        m_in.skip(2);
        for (unsigned count = m_in.read<std::uint16_t>(); count > 0 && m_in.ok(); --count) {
            schema::Member& member = type.members.emplace_back();
            m_in.skip(2);
            member.arraySize = m_in.read<Byte>();
            member.name = readName();
            member.type = readType(0);
        }
        m_facts.types.push_back(std::move(type));
    }

    TypeName readType(int depth)
    {
        constexpr Byte unknownKind = 0xFF;
        constexpr int deepest = 8;
        const auto number = m_in.read<Byte>();
        if (number == unknownKind)
            return {};
        if (number >= mappedKinds.size() || depth == deepest || !m_in.ok()) {
            m_in.fail(Core::tr("expected a property type"));
            return {};
        }
        TypeName type{std::string(mappedKinds[number])};
        if (type.name == "Enum")
            readType(depth + 1);
        if (type.name == "Struct" || type.name == "Enum")
            type.parameters.push_back({readName()});
        for (int count = type.name == "Map" ? 2 : isContainerType(type.name) ? 1 : 0; count > 0; --count)
            type.parameters.push_back(readType(depth + 1));
        return type;
    }

    /// The file lists classes among the structs. They are those that derive from Object.
    void markClasses()
    {
        constexpr int longestLineage = 64;
        std::unordered_map<std::string_view, std::string_view> bases;
        for (const schema::Type& type : m_facts.types)
            bases.emplace(type.name, type.base);
        for (schema::Type& type : m_facts.types) {
            std::string_view name = type.name;
            for (int step = 0; step < longestLineage && !name.empty() && name != "Object"; ++step) {
                const auto found = bases.find(name);
                name = found == bases.end() ? std::string_view() : found->second;
            }
            if (name == "Object" && type.kind == schema::TypeKind::Struct)
                type.kind = schema::TypeKind::Class;
        }
    }

    Reader m_in;
    Byte m_version;
    std::vector<std::string_view> m_names;
    schema::Facts m_facts;
};

} // namespace

bool startsLikeMappings(ByteView file)
{
    return Reader(file).read<std::uint16_t>() == mappingsMagic;
}

Result<schema::Facts> readMappings(ByteView file, const MappingsExpander& expand)
{
    if (!startsLikeMappings(file))
        return Core::tr("this is not a .usmap file");
    Reader in(file, 2);
    const auto version = in.read<Byte>();
    if (version > newestMappings)
        return Core::tr("mappings of version %1 are not known; those up to %2 are")
            .arg(version)
            .arg(newestMappings);
    if (version >= 1 && in.readBool()) {
        in.skip(8); // The package versions, then the custom ones and a changelist.
        in.skip(std::uint64_t{in.readCount(20)} * 20 + 4);
    }
    const auto codec = static_cast<MappingsCodec>(in.read<Byte>());
    const auto packedSize = in.read<std::uint32_t>();
    const auto size = in.read<std::uint32_t>();
    const ByteView packed = in.take(packedSize);
    if (!in.ok())
        return in.error();
    if (codec == MappingsCodec::None)
        return MappingsReader(packed, version).read();
    if (codec == MappingsCodec::Oodle)
        return Core::tr(
            "these mappings are compressed with Oodle; dump them with Zstandard, Brotli or no compression");
    if (codec > MappingsCodec::Zstandard)
        return Core::tr("compression method %1 is not known").arg(static_cast<int>(codec));
    Bytes body(size <= largestMappings ? size : 0);
    if (size > largestMappings || !expand(codec, packed, body))
        return Core::tr("the compressed mappings are damaged");
    return MappingsReader(body, version).read();
}

} // namespace sw::asset
