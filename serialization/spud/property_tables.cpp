#include "serialization/spud/chunk.h"
#include "serialization/spud/objects.h"

#include <algorithm>
#include <map>

namespace sw::spud {
namespace {

using Start = plugin::PluginReading::Start;

Message sharedByClass()
{
    return Core::tr("All objects of a class in one level share one list of properties.");
}

/// Puts values that come one by one into the structs that their routes name.
class Groups {
public:
    explicit Groups(plugin::PluginReading& file)
        : m_file(file)
    {
    }

    /// Closes the structs that `route` leaves, and opens those that it enters.
    void moveTo(std::string_view route)
    {
        for (; !m_open.empty() && !route.starts_with(m_open.back().route); m_open.pop_back()) {
            const Open& group = m_open.back();
            const auto make = [&] {
                return Shape{.name = group.name,
                             .type = {"Struct"},
                             .note = Error{sharedByClass()},
                             .attributes = {{groupAttribute, "1"}}};
            };
            m_file.close(m_file.shape("group " + group.name, make), group.start, group.start.begin);
        }
        for (std::size_t at = m_open.empty() ? 0 : m_open.back().route.size(); at < route.size();) {
            const std::size_t slash = route.find('/', at);
            m_open.push_back(
                {std::string(route.substr(at, slash - at)), route.substr(0, slash + 1), m_file.start()});
            at = slash + 1;
        }
        m_file.builder.allowsDepth(static_cast<std::uint32_t>(m_open.size()), m_file.in.offset());
    }

private:
    struct Open {
        std::string name;
        std::string_view route;
        Start start;
    };

    plugin::PluginReading& m_file;
    std::vector<Open> m_open;
};

bool isNamedLikeFlag(std::string_view name)
{
    return (name.size() > 1 && name[0] == 'b' && name[1] >= 'A' && name[1] <= 'Z') || name.ends_with('?');
}

} // namespace

PropertyTables::PropertyTables(plugin::PluginReading& file, const Scope& scope)
    : m_file(file)
    , m_in(file.in)
    , m_scope(scope)
    , m_values(file, scope.schema)
{
    if (!scope.knowsEngine && scope.dialect.doubles)
        m_values.alsoTry(unreal::Dialect::assumedFor(!scope.dialect.controlByte(), true));
}

const Shape& PropertyTables::tableShape(const char* name, TablePlaces places, bool isInline)
{
    const std::string key = std::string("table ") + name + ' ' + std::to_string(places.offsetsAt) + ' '
        + std::to_string(static_cast<int>(places.chunkSize)) + (isInline ? " inline" : "");
    return m_file.shape(key, [&] {
        const bool isOfObject = std::string_view(name) == plugin::propertiesName;
        return Shape{.name = name,
                     .type = {"Properties"},
                     .role = isOfObject ? Role::Properties : Role::None,
                     .branch = tableCodec(places, isInline),
                     .note = isOfObject ? std::optional(Error{sharedByClass()}) : std::nullopt,
                     .attributes = isInline ? Attributes{{inlineAttribute, "1"}} : Attributes()};
    });
}

const Shape& PropertyTables::nestedShape(const std::string& name)
{
    return m_file.shape("nested " + name,
                        [&] { return Shape{.name = name, .type = TypeName::ofStruct(nestedTypeName)}; });
}

bool PropertyTables::readClass(const std::string& name, plugin::Frame frame)
{
    const std::uint32_t begin = m_in.offset();
    const auto number = m_in.read<std::uint32_t>();
    if (!m_in.ok() || (number != noClass && m_scope.classes->nameOf(number).empty()))
        return m_in.fail(Core::tr("class number %1 is not listed").arg(number));
    frame.name = name;
    const std::string key = "class " + std::to_string(reinterpret_cast<std::uintptr_t>(m_scope.classes.get()))
        + ' ' + std::to_string(frame.traits) + std::to_string(static_cast<int>(frame.certainty)) + name;
    const Shape& shape = m_file.shape(key, [&] {
        Shape leaf{.type = {"Class"},
                   .kind = Kind::String,
                   .codec = m_scope.classes.get(),
                   .keepAlive = m_scope.classes};
        frame.applyTo(leaf);
        return leaf;
    });
    m_file.builder.leaf(shape, begin, begin, m_in.offset());
    return true;
}

std::vector<std::uint32_t> PropertyTables::readOffsets()
{
    std::vector<std::uint32_t> offsets(m_in.readCount(4));
    for (std::uint32_t& offset : offsets)
        offset = m_in.read<std::uint32_t>();
    return offsets;
}

/// The values in the order of their bytes. A property that the object lacks has no offset, or zero.
std::optional<std::vector<PropertyTables::Placed>>
PropertyTables::place(std::span<const std::uint32_t> offsets, const std::vector<PropertyUse>& uses,
                      bool needsAll) const
{
    std::map<std::uint32_t, PropertyUse> byOffset;
    for (const PropertyUse& use : uses) {
        if (use.index < offsets.size() && offsets[use.index] < m_in.remaining())
            byOffset.emplace(offsets[use.index], use);
    }
    const auto used = std::ranges::count_if(offsets, [](std::uint32_t offset) { return offset != 0; });
    if (byOffset.size() != static_cast<std::size_t>(used) + (m_in.remaining() > 0 ? 1 : 0)
        || (!byOffset.empty() && byOffset.begin()->first != 0))
        return std::nullopt;
    if (needsAll && (byOffset.size() != uses.size() || !std::ranges::is_sorted(offsets)))
        return std::nullopt;
    std::vector<Placed> values;
    for (const auto& [offset, use] : byOffset) {
        if (!values.empty())
            values.back().end = m_in.offset() + offset;
        values.push_back({use, m_in.end()});
    }
    return values;
}

bool PropertyTables::addArray(const PropertyUse& use)
{
    const TypeName element = engineTypeOf(use.definition->type & ~ArrayOf);
    const unreal::Form& form = m_file.impl.cache(m_file.dialect).form(element);
    const Shape& shape =
        m_file.impl.variant(*form.shape, groupAttribute, use.definition->name, [&](Shape& array) {
            array = {.name = use.definition->name,
                     .type = {"Array", {element}},
                     .kind = Kind::Array,
                     .resizable = true,
                     .branch = unreal::elementCodec(m_file.dialect),
                     .headFields = {{HeadField::Holds::ChildCount, 0, 0, 2}},
                     .element = form.fixedSize != 0 ? form.shape : nullptr};
        });
    const Start start = m_file.start();
    const auto count = m_in.read<std::uint16_t>();
    if (form.fixedSize == 0) {
        for (std::uint32_t index = 0; index < count && m_file.mayContinue(); ++index)
            m_file.field("", element);
        return m_file.close(shape, start, start.begin + 2);
    }
    if (m_in.skip(count * form.fixedSize))
        m_file.builder.packed(shape, start.begin, start.begin + 2, m_in.offset());
    return m_in.ok();
}

/// A value whose bytes tell where it ends.
bool PropertyTables::addPlain(const PropertyUse& use, std::string_view owner)
{
    const PropertyDefinition& definition = *use.definition;
    if (engineTypeOf(definition.type & ~ArrayOf).name.empty())
        return m_in.fail(Core::tr("type number %1 is not known").arg(definition.type));
    if ((definition.type & ArrayOf) != 0)
        return addArray(use);
    plugin::Frame frame{.name = definition.name};
    TypeName type = engineTypeOf(definition.type);
    if (definition.type == ByteOrBool && m_in.remaining() > 0 && m_in.rest()[0] <= 1) {
        const TypeName* declared = m_values.declaredType({owner, use.path()});
        if (declared != nullptr ? declared->name == "Bool" : isNamedLikeFlag(definition.name))
            type = {"Bool"};
    }
    return m_file.value(type, m_file.dialect, frame);
}

/// Four bytes of type 2.
bool PropertyTables::addNumberOrClass(const PropertyUse& use, std::string_view owner)
{
    const std::string& name = use.definition->name;
    const TypeName* declared = m_values.declaredType({owner, use.path()});
    if (declared != nullptr && declared->name == "Class")
        return readClass(name, {});
    // Any other number in place of a null object would make the game look for its properties.
    if (use.definition->type == Component || (declared != nullptr && declared->name == "Object"))
        return readClass(name);
    const plugin::Certainty certainty =
        declared != nullptr ? plugin::Certainty::Known : plugin::Certainty::Guessed;
    if (declared == nullptr && load<std::uint32_t>(m_in.rest().data()) == noClass)
        return readClass(name, {.traits = unreal::Decides, .certainty = certainty});
    return m_file.value({"UInt32"}, m_file.dialect, {.name = name, .certainty = certainty});
}

bool PropertyTables::addNested(const PropertyUse& use)
{
    constexpr std::uint32_t deepest = 8;
    const Start start = m_file.start();
    if (m_depth >= deepest || !readClass("Class"))
        return m_in.fail(Core::tr("objects are nested too deeply here"));
    const auto number = load<std::uint32_t>(m_in.since(start.begin).data());
    const std::uint8_t form = use.definition->type == Component ? 0 : m_in.read<std::uint8_t>();
    m_file.builder.extendLast(m_in.offset());
    if (form == 1) {
        m_file.field("Package", {"Name"});
        m_file.field("Asset", {"Name"});
        const std::string& name = use.definition->name;
        const auto make = [&] { return Shape{.name = name, .type = TypeName::ofStruct("Asset")}; };
        return m_file.close(m_file.shape("asset " + name, make), start, start.begin);
    }
    const Start table = m_file.start();
    const std::vector<std::uint32_t> offsets = readOffsets();
    const Reader::Region data(m_in, m_in.readCount());
    const std::uint32_t body = m_in.offset();
    const auto values = place(offsets, m_scope.classes->propertiesOf(number, use.innerPrefix()), false);
    if (form != 0 || !m_in.ok() || !values)
        return m_in.fail(Core::tr("the offsets do not fit the properties of the class"));
    ++m_depth;
    addPlaced(*values, m_scope.classes->nameOf(number), false);
    --m_depth;
    return m_file.close(tableShape(plugin::propertiesName, {}, false), table, body)
        && m_file.close(nestedShape(use.definition->name), start, start.begin);
}

/// A value that fills the region.
bool PropertyTables::addValue(const PropertyUse& use, std::string_view owner)
{
    const std::uint16_t type = use.definition->type;
    if (type == EngineBytes) {
        const std::string path = use.path();
        m_values.add({owner, path, true}, {.name = use.definition->name});
        return true;
    }
    if (type == NumberOrObject || type == Component)
        return (m_in.remaining() == 4 ? addNumberOrClass(use, owner) : addNested(use)) && m_in.expectEnd();
    return addPlain(use, owner) && m_in.expectEnd();
}

bool PropertyTables::addPlaced(std::span<const Placed> values, std::string_view owner, bool isStrict)
{
    Groups groups(m_file);
    for (const Placed& value : values) {
        groups.moveTo(value.use.route);
        const Reader::Region region(m_in, value.end - m_in.offset());
        const Start start = m_file.start();
        if (m_file.mayContinue() && addValue(value.use, owner))
            continue;
        if (isStrict || m_file.builder.stopped())
            return false;
        const Message why = m_in.error().message;
        m_file.backTo(start);
        m_file.keepOpaque({.name = value.use.definition->name}, why);
    }
    groups.moveTo({});
    return true;
}

bool PropertyTables::addInline(std::span<const InlineValue> values, std::string_view owner)
{
    Groups groups(m_file);
    for (std::size_t at = 0; at < values.size() && m_file.mayContinue();) {
        const InlineValue& value = values[at++];
        groups.moveTo(value.use.route);
        if (!value.opensObject) {
            const Reader::Region region(m_in, value.end - m_in.offset());
            addValue(value.use, owner);
            continue;
        }
        const Start start = m_file.start();
        const std::string_view inner = m_scope.classes->nameOf(load<std::uint32_t>(m_in.rest().data()));
        if (!readClass("Class"))
            return false;
        m_in.rewind(value.end);
        m_file.builder.extendLast(value.end);
        const Start properties = m_file.start();
        const std::size_t first = at;
        while (at < values.size() && values[at].depth > value.depth)
            ++at;
        addInline(values.subspan(first, at - first), inner);
        const Shape& shape = m_file.shape("inline properties", [] {
            return Shape{.name = plugin::propertiesName,
                         .type = {"Properties"},
                         .role = Role::Properties,
                         .note = Error{sharedByClass()}};
        });
        m_file.close(shape, properties, properties.begin);
        m_file.close(nestedShape(value.use.definition->name), start, start.begin);
    }
    groups.moveTo({});
    return m_in.ok();
}

bool PropertyTables::read(std::uint32_t classNumber)
{
    const Start start = m_file.start();
    const bool offsetsFirst = m_scope.hasOffsetsFirst();
    std::vector<std::uint32_t> offsets = offsetsFirst ? readOffsets() : std::vector<std::uint32_t>();
    const Reader::Region chunk(m_in, openChunk(m_in, "PROP"));
    if (!offsetsFirst)
        offsets = readOffsets();
    if (m_in.readCount() != m_in.remaining() || !m_in.ok())
        return m_in.fail(Core::tr("the offsets do not fit the properties of the class"));
    const TablePlaces places = offsetsFirst ? TablePlaces{0, TablePlaces::ChunkSize::Last}
                                            : TablePlaces{chunkHeadSize, TablePlaces::ChunkSize::First};
    const Start body = m_file.start();
    const std::string_view owner = m_scope.classes->nameOf(classNumber);
    const bool mayBeInline = m_scope.mayNestInline();
    const auto placed = place(offsets, m_scope.classes->propertiesOf(classNumber), mayBeInline);
    if (placed && addPlaced(*placed, owner, mayBeInline))
        return m_file.close(tableShape(plugin::propertiesName, places, false), start, body.begin);

    m_file.backTo(body);
    const auto endsOf = [&](const PropertyUse& use, std::uint32_t begin) {
        m_in.rewind(begin);
        std::vector<std::uint32_t> ends;
        if (use.definition->type == EngineBytes)
            ends = m_values.possibleEnds();
        else if (addPlain(use, {}))
            ends = {m_in.offset()};
        m_file.backTo(body);
        return ends;
    };
    const auto values =
        mayBeInline ? findInlineValues(m_scope, classNumber, Reader(m_in), endsOf) : std::nullopt;
    if (!values)
        return m_in.fail(Core::tr("the offsets do not fit the properties of the class"));
    return addInline(*values, owner)
        && m_file.close(tableShape(plugin::propertiesName, places, true), start, body.begin);
}

bool PropertyTables::readCustomInfo()
{
    const Start start = m_file.start();
    const Reader::Region chunk(m_in, openChunk(m_in, "CINF"));
    std::vector<PropertyDefinition> definitions(m_in.readCount(4));
    std::vector<PropertyUse> uses;
    for (PropertyDefinition& definition : definitions) {
        definition.name = m_in.readString();
        uses.push_back({&definition, {}, static_cast<std::uint32_t>(uses.size())});
    }
    const TablePlaces places{m_in.offset() - start.begin, TablePlaces::ChunkSize::First};
    const std::vector<std::uint32_t> offsets = readOffsets();
    const bool fills = m_in.readCount() == m_in.remaining() && m_in.ok();
    const auto values = fills ? place(offsets, uses, false) : std::nullopt;
    if (!values)
        return false;
    const std::uint32_t body = m_in.offset();
    for (const Placed& value : *values) {
        const Reader::Region region(m_in, value.end - m_in.offset());
        const std::string& name = value.use.definition->name;
        m_values.add({"CINF", name}, {.name = name});
    }
    return m_file.close(tableShape("Custom", places, false), start, body);
}

} // namespace sw::spud
