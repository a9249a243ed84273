#include "serialization/spud/chunk.h"
#include "serialization/spud/objects.h"
#include "serialization/tree/basic_codecs.h"

#include <algorithm>

namespace sw::spud {
namespace {

/// Reads one object's chunk.
class ObjectChunk {
public:
    ObjectChunk(plugin::PluginReading& file, const Scope& scope, PropertyTables& tables)
        : m_file(file)
        , m_in(file.in)
        , m_scope(scope)
        , m_tables(tables)
    {
    }

    bool read()
    {
        const plugin::PluginReading::Start start = m_file.start();
        const bool isSpawned = atChunk(m_in, "SPWN");
        const Reader::Region chunk(m_in, openChunk(m_in, isSpawned ? "SPWN" : "NOBJ"));
        const bool statesClass = isSpawned || namedObjectStatesClass();
        std::uint32_t number = Reader(m_in).read<std::uint32_t>();
        if (statesClass)
            m_tables.readClass("Class");
        const std::string name = isSpawned ? "" : Reader(m_in).readString();
        m_file.field(isSpawned ? "Guid" : "Name", isSpawned ? TypeName::ofStruct("Guid") : TypeName{"Str"},
                     unreal::Identifies);
        readAdditions(isSpawned);
        if (atChunk(m_in, "CORA"))
            readCore();
        if (!statesClass && m_in.ok())
            number = inferClass(name);
        if (!m_in.ok())
            return false;
        // Its name and place are worth showing even if its values cannot be read.
        if (const plugin::PluginReading::Start rest = m_file.start();
            !m_tables.read(number) || (atChunk(m_in, "CUST") && !readCustomData()) || !m_in.expectEnd()) {
            const Message why = number == noClass
                ? Core::tr("the file does not say which class this object has, and no single one fits")
                : m_in.error().message;
            m_file.backTo(rest);
            m_file.keepOpaque({.name = unreal::undecodedName}, why);
        }

        const std::string inferred(statesClass ? "" : m_scope.classes->nameOf(number));
        const Shape& shape = m_file.shape("object " + inferred, [&] {
            return Shape{.type = TypeName::ofStruct(inferred.empty() ? "SavedObject" : inferred),
                         .headFields = {chunkSizeField}};
        });
        return m_file.close(shape, start, start.begin + chunkHeadSize);
    }

private:
    static bool atContent(const Reader& in) { return atChunk(in, "CORA") || atChunk(in, "PROP"); }

    /// The plugin began to write the class some months before it raised its version.
    bool namedObjectStatesClass() const
    {
        Reader ahead = m_in;
        return m_scope.version > 3 || (m_scope.version == 3 && !(ahead.skipString() && atContent(ahead)));
    }

    void readComponentClasses()
    {
        const plugin::PluginReading::Start start = m_file.start();
        for (std::uint32_t left = m_in.readCount(4); left > 0 && m_file.mayContinue(); --left)
            m_tables.readClass("");
        const Shape& shape = m_file.shape("ComponentClasses", [] {
            return Shape{.name = "ComponentClasses", .type = {"Array", {{"Class"}}}, .kind = Kind::Array};
        });
        m_file.close(shape, start, start.begin + 4);
    }

    /// What a game that has changed the plugin puts before the content.
    void readAdditions(bool isSpawned)
    {
        if (m_scope.hasOffsetsFirst() || atContent(m_in))
            return;
        if (isSpawned && m_file.field("Bounds", TypeName::ofStruct("Box")) && atContent(m_in))
            return;
        if (!isSpawned)
            readComponentClasses();
        m_file.field("PackageVersionUE4", {"Int"}, unreal::Decides);
        m_file.field("PackageVersionUE5", {"Int"}, unreal::Decides);
        if (isSpawned)
            readComponentClasses();
    }

    void readCore()
    {
        const plugin::PluginReading::Start start = m_file.start();
        const Reader::Region chunk(m_in, openChunk(m_in, "CORA"));
        const bool isKnown = m_in.readCount() == m_in.remaining() && m_in.read<std::uint16_t>() == 1;
        const std::uint32_t body = m_in.offset();
        if (!isKnown)
            m_in.fail(Core::tr("the layout of %1 is not known").arg("CORA"));
        m_file.field("Hidden", {"Bool"});
        m_file.field("Transform", {"Transform"});
        m_file.field("Velocity", TypeName::ofStruct("Vector"));
        m_file.field("AngularVelocity", TypeName::ofStruct("Vector"));
        m_file.field("ControlRotation", TypeName::ofStruct("Rotator"));
        if (m_in.expectEnd())
            m_file.close(m_file.shape("Core", [] { return Shape{.name = "Core", .type = {"ActorState"}}; }),
                         start, body);
    }

    bool readCustomData()
    {
        const std::uint32_t begin = m_in.offset();
        const Reader::Region chunk(m_in, openChunk(m_in, "CUST"));
        const Reader::Region bytes(m_in, m_in.readCount());
        const Shape& shape = m_file.shape("CustomData", [] {
            Shape made = primitiveShape(Primitive::ByteArray, "CustomData");
            made.headFields = {chunkSizeField,
                               {HeadField::Holds::ByteSize, chunkHeadSize, chunkHeadSize + 4}};
            return made;
        });
        return m_in.ok() && m_file.reader.readByteArray(m_in, shape, begin, m_file.dialect);
    }

    /// The class that the name begins with, or else the only one whose properties fit.
    std::uint32_t inferClass(std::string_view name)
    {
        const plugin::PluginReading::Start start = m_file.start();
        const auto fits = [&](std::uint32_t number) {
            const bool isRead = m_tables.read(number);
            m_file.backTo(start);
            return isRead;
        };
        std::uint32_t best = noClass;
        std::size_t longest = 0;
        for (std::uint32_t number = 0; number < m_scope.classes->size(); ++number) {
            const std::string_view word = schema::shortNameOf(m_scope.classes->nameOf(number));
            const bool begins = name.starts_with(word) && (name == word || name[word.size()] == '_');
            if (begins && word.size() > longest) {
                best = number;
                longest = word.size();
            }
        }
        if (best != noClass && fits(best))
            return best;
        std::vector<std::uint32_t> fitting;
        for (std::uint32_t number = 0; number < m_scope.classes->size() && fitting.size() < 2; ++number) {
            if (m_file.mayContinue() && fits(number))
                fitting.push_back(number);
        }
        return fitting.size() == 1 ? fitting.front() : noClass;
    }

    plugin::PluginReading& m_file;
    Reader& m_in;
    const Scope& m_scope;
    PropertyTables& m_tables;
};

} // namespace

bool readObject(plugin::PluginReading& file, const Scope& scope, PropertyTables& tables)
{
    return ObjectChunk(file, scope, tables).read();
}

bool readDestroyed(plugin::PluginReading& file)
{
    const std::uint32_t begin = file.in.offset();
    const Reader::Region chunk(file.in, openChunk(file.in, "KILL"));
    const Shape& shape = file.shape("KILL", [] {
        Shape name = primitiveShape(Primitive::String);
        name.headFields = {chunkSizeField};
        return name;
    });
    if (file.in.skipString() && file.in.expectEnd())
        file.builder.leaf(shape, begin, begin + chunkHeadSize, file.in.offset());
    return file.in.ok();
}

} // namespace sw::spud
