#include "serialization/ems/ems.h"

#include "serialization/container/damage.h"
#include "serialization/ems/records.h"
#include "serialization/unreal/gvas_header.h"

#include <algorithm>

namespace sw::ems {
namespace {

using Start = plugin::PluginReading::Start;

/// How far the payload reads as one kind of file. Nothing in it tells the kind.
struct Fit {
    const char* kind = nullptr;
    bool doubles = false;
    bool controlBytes = false;
    bool isExact = false;
    bool hasRest = false; ///< All was read, and more than zeros follow.
    std::uint32_t proofs = 0;
    std::uint32_t reached = 0;

    auto rank() const { return std::tuple(isExact, proofs, reached); }
};

class FileReader {
public:
    FileReader(plugin::PluginReading& file, int generation)
        : m_file(file)
        , m_in(file.in)
        , m_generation(generation)
    {
    }

    bool read()
    {
        const Start root = m_file.start();
        if (m_generation > 1 && !readHeader())
            return false;
        const Fit fit = bestFit();
        if (m_generation == 1)
            m_file.dialect = unreal::Dialect::assumedFor(fit.controlBytes, fit.doubles);
        if (fit.isExact ? m_generation > 1 || fit.proofs > 0 || m_file.isVerifying : breaksOff(fit)) {
            readAs(fit.kind, root);
            return true;
        }
        if (m_generation < 3)
            return false;
        m_file.info.undecoded =
            Error{Core::tr("this Easy Multi Save file is not a level, a player or a single object")};
        m_file.keepOpaque({.name = "@body"}, m_file.info.undecoded->message);
        m_file.closeRoot({});
        return true;
    }

private:
    /// Tells a file that is damaged from one of another kind.
    bool breaksOff(const Fit& fit) const
    {
        constexpr std::size_t fewestZeros = 16;
        const bool endsInZeros = m_in.remaining() - withoutFinalZeros(m_in.rest()).size() >= fewestZeros;
        if (m_generation == 3 && !endsInZeros)
            return m_isCut;
        return !fit.hasRest && fit.proofs >= (m_generation == 1 ? 3U : 1U);
    }

    bool readHeader()
    {
        const Start start = m_file.start();
        m_in.skip(4);
        if (m_generation == 3)
            m_file.field("HeaderVersion", {"UInt32"}, unreal::Decides);
        m_file.readPackageVersions();
        if (m_generation == 3) {
            m_file.field("OlderPackageVersionUE4", {"Int"});
            m_file.field("OlderPackageVersionUE5", {"Int"});
        }
        m_file.readEngineVersion();
        std::uint32_t tail = m_in.offset();
        if (m_generation == 3) {
            m_file.field("PluginVersion", {"UInt32"});
            m_file.field("GameVersion", {"UInt32"});
            m_file.field("UnixTime", {"Int64"});
            m_file.field("Flags", {"UInt32"}, unreal::Decides);
            m_file.field("MultiLevelMode", {"Byte"}, unreal::Decides);
            tail = m_in.offset();
            m_in.skip(3);
            const auto size = m_in.read<std::uint32_t>(); // The container keeps it right.
            m_isCut = size > m_in.remaining();
        }
        if (m_in.ok())
            m_file.builder.branch(m_file.builder.addShape(headerShape()), start.mark, 0, 4, tail,
                                  m_in.offset());
        return m_in.ok();
    }

    /// The second generation may end in the plugin's version and the game's.
    bool readVersionTexts()
    {
        for (const char* name : {"PluginVersion", "GameVersion"}) {
            if (m_generation == 2 && m_in.remaining() > 0 && Reader(m_in).read<std::uint32_t>() != 0)
                m_file.field(name, {"Str"});
        }
        return m_in.ok();
    }

    Fit fitAs(const char* kind)
    {
        const Start start = m_file.start();
        RecordReader trial(m_file, m_generation, true);
        const bool isRead = trial.read("", kind);
        const bool hasRest = isRead && !withoutFinalZeros(m_in.rest()).empty();
        // Text that is cut short is a version of the plugin; other data is of a kind that we do not know.
        const bool atVersion = m_generation == 2 && asText(m_in.rest()).substr(0, 8).ends_with("EMS_");
        const bool isExact = isRead && readVersionTexts() && m_in.remaining() == 0;
        const Fit fit{kind,         m_file.dialect.doubles, trial.sawControlByte(),
                      isExact,      hasRest && !atVersion,  trial.proofs(),
                      m_in.offset()};
        m_file.backTo(start);
        return fit;
    }

    Fit bestFit()
    {
        Fit best;
        for (const bool doubles : {true, false}) {
            if (m_generation == 1)
                m_file.dialect = unreal::Dialect::assumedFor(false, doubles);
            for (const char* kind :
                 {"LevelFile", "PlayerFile", "StackedLevelFile", "StackedPlayerFile", "ObjectFile"}) {
                // With no header, a single object is just a byte array of properties.
                if (m_generation == 1 && std::string_view(kind) == "ObjectFile")
                    continue;
                if (const Fit fit = fitAs(kind); best.kind == nullptr || fit.rank() > best.rank())
                    best = fit;
                if (best.isExact)
                    return best;
            }
            if (m_generation > 1)
                break;
        }
        return best;
    }

    void readAs(const char* kind, const Start& root)
    {
        RecordReader records(m_file, m_generation);
        std::span<const RecordField> lacking = fieldsOf(kind);
        Start start = m_file.start();
        for (; !lacking.empty() && records.read(lacking.front(), true); start = m_file.start())
            lacking = lacking.subspan(1);
        if (lacking.empty() && readVersionTexts() && m_in.expectEnd()) {
            m_file.closeRoot({});
            return;
        }
        if (m_file.isBroken())
            lacking = lacking.subspan(1);
        else
            m_file.keepRest(start);
        Bytes ending;
        static_cast<void>(encodeFields(ending, lacking, {}, m_file.dialect, m_generation));
        m_file.closeBroken({.type = {"SaveGame"}}, root, 0, ending);
    }

    plugin::PluginReading& m_file;
    Reader& m_in;
    int m_generation;
    bool m_isCut = false;
};

Reading readGeneration(const Slice& payload, const OpenOptions& options, int generation)
{
    return plugin::readMindingZeros(
        payload, options, format_id::ems,
        [generation](plugin::PluginReading& file) { return FileReader(file, generation).read(); });
}

} // namespace

Reading read(const Slice& payload, const OpenOptions& options)
{
    return readGeneration(payload, options, 3);
}

Reading readBehindGvas(const Slice& payload, const OpenOptions& options)
{
    // In a real GVAS header a small number of its own comes before the package versions.
    if (unreal::startsWithGvas(payload.view) && plugin::atVersions(payload.view.subspan(4)))
        return readGeneration(payload, options, 2);
    return std::nullopt;
}

Reading readUnmarked(const Slice& payload, const OpenOptions& options)
{
    return readGeneration(payload, options, 1);
}

} // namespace sw::ems
