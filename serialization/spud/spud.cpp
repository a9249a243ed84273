#include "serialization/spud/spud.h"

#include "serialization/container/damage.h"
#include "serialization/spud/chunk.h"
#include "serialization/spud/objects.h"
#include "serialization/tree/basic_codecs.h"

#include <algorithm>
#include <array>

namespace sw::spud {
namespace {

/// A chunk that holds chunks of one kind.
struct ListChunk {
    std::string_view tag, elementTag;
    const char* name;
};

constexpr ListChunk levelList{"LVLS", "LEVL", "Levels"};
constexpr std::array globalLists{ListChunk{"GOBS", "NOBJ", "Objects"}};
constexpr std::array levelLists{ListChunk{"LATS", "NOBJ", "Actors"}, ListChunk{"SATS", "SPWN", "Spawned"},
                                ListChunk{"DATS", "KILL", "Destroyed"}};

/// The stock plugin records no engine version, but the size of an actor's state tells the width of a vector.
unreal::Dialect assumedDialect(ByteView payload)
{
    using namespace std::string_view_literals;
    return unreal::Dialect::assumedFor(
        false, asText(payload).find("CORA\x53\0\0\0\x4F"sv) == std::string_view::npos);
}

/// Reads the chunks that hold others. After a break each closes as broken, with the lists that it lacks.
class SaveReader {
public:
    SaveReader(plugin::PluginReading& file, const OpenOptions& options)
        : m_file(file)
        , m_in(file.in)
    {
        m_scope.version = 3; // For a level's own file, which does not say: both layouts are then tried.
        m_scope.schema = options.schema;
    }

    void read()
    {
        const Start start = m_file.start();
        const bool isLevel = atChunk(m_in, "LEVL");
        const auto size = load<std::uint32_t>(m_file.payload.view.data() + 4);
        Shape root{.type = {"SaveGame"}, .headFields = {chunkSizeField}};
        // What follows the chunk is the root's tail.
        if (size < m_file.payload.view.size() - chunkHeadSize)
            root.headFields[0].beforeEnd =
                static_cast<std::uint32_t>(m_file.payload.view.size()) - chunkHeadSize - size;
        const std::uint32_t following = root.headFields[0].beforeEnd;
        const bool isRead = isLevel ? readLevel(std::move(root))
                                    : readHolder("SAVE", std::move(root), [this] { return readSave(); });
        if (isRead) {
            m_file.builder.extendLast(static_cast<std::uint32_t>(m_file.payload.view.size()));
            m_file.cautionAbout(following);
        } else if (!m_file.isBroken()) {
            m_file.keepRest(start);
            m_file.closeBroken({.type = {"SaveGame"}}, start, 0);
        }
    }

private:
    using Start = plugin::PluginReading::Start;

    /// Returns false with nothing added, or with the chunk closed as broken.
    bool readHolder(std::string_view tag, Shape shape, const std::function<bool()>& readContent)
    {
        const Start start = m_file.start();
        const std::uint32_t size = openChunk(m_in, tag);
        const bool isCut = size > m_in.remaining();
        const Reader::Region chunk(m_in, isCut ? m_in.remaining() : size);
        shape.headFields.resize(1, chunkSizeField);
        if (!m_in.ok())
            return false;
        const bool isRead = readContent();
        if (isRead && !isCut)
            return m_file.close(m_file.builder.addShape(std::move(shape)), start,
                                start.begin + chunkHeadSize);
        if (isRead) {
            m_in.fail(breaksOffError(m_file.payload.view).message);
            m_file.keepRest(m_file.start());
        }
        if (m_file.isBroken()) {
            shape.headFields = {chunkSizeField};
            m_file.closeBroken(std::move(shape), start, start.begin + chunkHeadSize,
                               std::exchange(m_ending, {}));
        }
        return false;
    }

    /// Gives up at `start`, unless a chunk inside has done so.
    bool breakAt(const Start& start, std::span<const ListChunk> lacking = {})
    {
        if (!m_file.isBroken())
            m_file.keepRest(start);
        for (const ListChunk& list : lacking)
            appendChunkHead(m_ending, list.tag);
        return false;
    }

    /// The game passes over chunks that it does not know, and so they are kept.
    bool keepChunk(const Message& why)
    {
        const std::string tag(asText(m_in.take(4)));
        const auto isLetter = [](char letter) { return letter >= '0' && letter <= 'z'; };
        if (!std::ranges::all_of(tag, isLetter))
            m_in.fail(Core::tr("expected the four letters of a chunk"));
        const Reader::Region chunk(m_in, m_in.read<std::uint32_t>());
        if (m_in.ok() && m_in.remaining() == 0) {
            const auto make = [&] { return Shape{.name = '@' + tag, .type = {"Chunk"}}; };
            m_file.builder.branch(m_file.shape("chunk " + tag, make), m_file.builder.mark(),
                                  m_in.offset() - chunkHeadSize, m_in.offset(), m_in.offset(), m_in.offset());
        } else if (m_in.ok()) {
            m_file.keepOpaque({.name = '@' + tag, .headSize = chunkHeadSize}, why);
        }
        return m_in.ok();
    }

    /// Reads the chunk at the reader with `readKnown` if that fits, and else keeps it undecoded.
    bool readOrKeep(const std::function<bool()>& readKnown)
    {
        const Start start = m_file.start();
        if (readKnown())
            return true;
        if (m_file.isBroken() || m_file.builder.stopped())
            return false;
        const Message why =
            m_in.ok() ? Core::tr("a chunk that the game writes itself") : m_in.error().message;
        m_file.backTo(start);
        return keepChunk(why);
    }

    bool readList(const ListChunk& list)
    {
        const bool ofLevels = list.tag == levelList.tag;
        Shape shape{.name = list.name,
                    .type = {"Array",
                             {list.tag == "DATS" ? TypeName{"Str"}
                                                 : TypeName::ofStruct(ofLevels ? "Level" : "SavedObject")}},
                    .kind = Kind::Array,
                    .resizable = true,
                    .branch = listCodec(m_scope, list.elementTag)};
        const auto readElement = [&] {
            if (!atChunk(m_in, list.elementTag))
                return false;
            if (ofLevels)
                return readLevel({.type = TypeName::ofStruct("Level")});
            return list.tag == "DATS" ? readDestroyed(m_file) : readObject(m_file, m_scope, *m_tables);
        };
        return readHolder(list.tag, std::move(shape), [&] {
            while (m_in.remaining() > 0) {
                if (const Start start = m_file.start(); !m_file.mayContinue() || !readOrKeep(readElement))
                    return breakAt(start);
            }
            return true;
        });
    }

    /// Reads the rest of a chunk, which must hold these lists.
    bool readLists(std::span<const ListChunk> lacking)
    {
        while (m_in.remaining() > 0) {
            const Start start = m_file.start();
            const bool isNext = !lacking.empty() && atChunk(m_in, lacking.front().tag);
            const bool isRead = isNext ? readList(lacking.front()) : readOrKeep([] { return false; });
            if (isNext && (isRead || m_file.isBroken()))
                lacking = lacking.subspan(1);
            if (!isRead)
                return breakAt(start, lacking);
        }
        return lacking.empty() || m_in.fail(Core::tr("expected the chunk %1").arg(lacking.front().tag))
            || breakAt(m_file.start(), lacking);
    }

    /// The tables stay out of sight, as the tail of the one value that lies among them.
    bool readMetadata()
    {
        const Start start = m_file.start();
        const Reader::Region chunk(m_in, openChunk(m_in, "META"));
        if (atChunk(m_in, "VERS") && openChunk(m_in, "VERS") == 4)
            m_file.value({"Int"}, m_file.dialect, {.name = "ModelVersion", .headSize = chunkHeadSize});
        const std::uint32_t tail = m_in.offset();
        auto classes = std::make_shared<ClassTable>();
        if (!classes->read(m_in))
            return false;
        m_scope.classes = std::move(classes);
        m_scope.dialect = m_file.dialect;
        m_file.builder.branch(
            m_file.shape("META", [] { return Shape{.name = "Metadata", .type = {"Metadata"}}; }), start.mark,
            start.begin, start.begin + chunkHeadSize, tail, m_in.offset());
        return true;
    }

    void startReadingValues(bool knowsEngine)
    {
        m_scope.knowsEngine = knowsEngine;
        if (!knowsEngine)
            m_file.dialect = assumedDialect(m_file.payload.view);
        m_scope.dialect = m_file.dialect;
        m_tables.emplace(m_file, m_scope);
    }

    bool readLevel(Shape shape)
    {
        return readHolder("LEVL", std::move(shape), [this] {
            m_file.field("Name", {"Str"}, unreal::Identifies);
            const bool hasVersions = !atChunk(m_in, "META") && m_file.readPackageVersions();
            if (!m_tables)
                startReadingValues(hasVersions);
            return readMetadata() && readLists(levelLists);
        });
    }

    bool readScreenshot()
    {
        const std::uint32_t begin = m_in.offset();
        if (!m_in.skip(openChunk(m_in, "SHOT")))
            return false;
        Shape shape = primitiveShape(Primitive::ByteArray, "Screenshot");
        shape.headFields = {chunkSizeField};
        m_file.builder.leaf(m_file.builder.addShape(std::move(shape)), begin, begin + chunkHeadSize,
                            m_in.offset());
        return true;
    }

    bool readInfo()
    {
        m_scope.version = Reader(m_in).read<std::uint16_t>();
        m_file.field("Version", {"UInt16"}, unreal::Decides);
        // A text would begin with a few flags.
        constexpr std::uint32_t firstOfUe4 = 342;
        startReadingValues(Reader(m_in).read<std::uint32_t>() >= firstOfUe4 && m_file.readPackageVersions());
        m_file.field("Title", {"Text"});
        m_file.field("Timestamp", {"Str"});
        const auto readKnown = [this] {
            return atChunk(m_in, "SHOT") ? readScreenshot()
                                         : atChunk(m_in, "CINF") && m_tables->readCustomInfo();
        };
        while (m_file.mayContinue() && m_in.remaining() > 0)
            readOrKeep(readKnown);
        return m_in.ok();
    }

    bool readSave()
    {
        // Without all of its description the file is of no use, so that is never salvaged in part.
        if (Reader ahead = m_in; !ahead.skip(openChunk(ahead, "INFO")))
            return m_in.failLike(ahead);
        const auto readGlobals = [this] {
            return m_file.field("CurrentLevel", {"Str"}) && readMetadata() && readLists(globalLists);
        };
        if (!readHolder("INFO", {.name = "Info", .type = {"Info"}}, [this] { return readInfo(); }))
            return false;
        if (const Start start = m_file.start();
            !readHolder("GLOB", {.name = "Global", .type = {"Global"}}, readGlobals))
            return m_file.isBroken() ? breakAt(start, {&levelList, 1}) : breakAt(start);
        return readLists({&levelList, 1});
    }

    plugin::PluginReading& m_file;
    Reader& m_in;
    Scope m_scope; ///< Of the level that is being read.
    std::optional<PropertyTables> m_tables;
    Bytes m_ending; ///< Of the chunk that is closed next.
};

bool beginsLevel(ByteView bytes)
{
    Reader in(bytes);
    openChunk(in, "LEVL");
    return in.skipString() && (atChunk(in, "META") || (in.skip(8) && atChunk(in, "META")));
}

} // namespace

Reading read(const Slice& payload, const OpenOptions& options)
{
    const std::string_view text = asText(payload.view);
    const bool isSave = text.starts_with("SAVE") && text.size() >= 12 && text.substr(8, 4) == "INFO";
    if (!isSave && !(text.starts_with("LEVL") && beginsLevel(payload.view)))
        return std::nullopt;
    return plugin::readMindingZeros(payload, options, format_id::spud, [&](plugin::PluginReading& file) {
        SaveReader(file, options).read();
        return true;
    });
}

} // namespace sw::spud
