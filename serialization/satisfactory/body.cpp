#include "serialization/satisfactory/header.h"
#include "serialization/satisfactory/level.h"
#include "serialization/satisfactory/satisfactory.h"
#include "serialization/unreal/file_reading.h"
#include "serialization/unreal/gvas_header.h"

namespace sw::satisfactory {
namespace {

/// Reads the body's parts in turn. The first that fails ends it, with all the rest kept undecoded.
class BodyReader {
public:
    BodyReader(unreal::FileReading& file, const Header& header)
        : m_file(file)
        , m_levels(file.reader)
        , m_fields(file.impl.cache(dialectOf(0)).form({"Body"}))
        , m_form{header.saveVersion, header.saveVersion, header.isBlueprint,
                 std::string(asText(header.versionData))}
    {
    }

    void read()
    {
        const bool whole =
            part([this] { return readLead(); })
            && (m_form.isBlueprint ? part([this] {
                   return m_levels.readObjects(m_file.in, m_form, LevelKind::Named, unreal::Mode::Truncated);
               })
                                   : readWorld())
            && part([this] { return readEnd(); });
        if (!m_form.versionData.empty()) {
            const Byte* engine = asBytes(m_form.versionData).data() + 16;
            m_file.info.engine = unreal::engineVersionText(engine);
        }
        m_file.closeRoot({.broken = !whole, .branch = frameCodec(m_form.lengthWidth())});
    }

private:
    template <typename Read>
    bool part(Read readPart)
    {
        const SegmentBuilder::Mark mark = m_file.builder.mark();
        const std::uint32_t begin = m_file.in.offset();
        const unreal::Outcome outcome = readPart();
        if (outcome == unreal::Outcome::Failed)
            m_file.impl.keepRest(m_file.in, mark, begin, unreal::Mode::Truncated);
        return outcome == unreal::Outcome::Whole;
    }

    unreal::Outcome fields(const std::function<void(unreal::Transfer&)>& transfer)
    {
        return m_file.impl.readFields(m_file.in, m_fields, transfer, unreal::Mode::Strict)
            ? unreal::Outcome::Whole
            : unreal::Outcome::Failed;
    }

    unreal::Outcome readLead()
    {
        return fields([this](unreal::Transfer& ar) {
            m_declaredSize =
                ar.field(bodySizeName, m_form.lengthWidth() == 8 ? "Int64" : "Int", unreal::Derived);
            m_sizeEnd = m_file.in.offset();
            if (m_form.saveVersion >= VersionData && !m_form.isBlueprint) {
                Reader ahead = m_file.in;
                m_form.versionData = asText(takeVersionData(ahead));
                ar.field("VersionData", "VersionData");
            }
            if (m_form.saveVersion >= Partitioned && !m_form.isBlueprint)
                ar.field("Grids", "Array(Grid)");
        });
    }

    /// The last list is optional, so only the size tells a body that was cut before it.
    unreal::Outcome readEnd()
    {
        Reader& in = m_file.in;
        if (const std::int64_t size = in.end() - m_sizeEnd; in.expectEnd() && size != m_declaredSize)
            in.fail(Core::tr("the body should have %1 bytes, but has %2").arg(m_declaredSize).arg(size));
        return in.ok() ? unreal::Outcome::Whole : unreal::Outcome::Failed;
    }

    bool readWorld()
    {
        const auto readUnresolved = [this](unreal::Transfer& ar) {
            if (m_file.in.remaining() > 0)
                ar.field("Unresolved", "Array(Object)");
        };
        const auto readPersistentLevel = [this] {
            return m_levels.readLevel(m_file.in, m_form, LevelKind::Persistent, unreal::Mode::Truncated);
        };
        return (m_form.saveVersion < Sublevels || part([this] { return readNamedLevels(); }))
            && part(readPersistentLevel) && part([&] { return fields(readUnresolved); });
    }

    unreal::Outcome readNamedLevels()
    {
        Reader& in = m_file.in;
        const std::uint32_t begin = in.offset();
        const SegmentBuilder::Mark mark = m_file.builder.mark();
        const auto count = in.read<std::uint32_t>();
        if (!in.ok())
            return unreal::Outcome::Failed;
        bool whole = true;
        for (std::uint32_t index = 0; index < count && whole; ++index)
            whole = part([this] {
                return m_levels.readLevel(m_file.in, m_form, LevelKind::Named, unreal::Mode::Strict);
            });
        const Shape& shape = m_file.builder.addShape({.name = "Levels",
                                                      .type = {"Array", {{"Level"}}},
                                                      .kind = Kind::Array,
                                                      .resizable = true,
                                                      .broken = !whole,
                                                      .branch = levelListCodec(m_form),
                                                      .headFields = {{HeadField::Holds::ChildCount}}});
        m_file.builder.branch(shape, mark, begin, begin + 4, in.offset(), in.offset());
        return whole ? unreal::Outcome::Whole : unreal::Outcome::Partial;
    }

    unreal::FileReading& m_file;
    LevelReader m_levels;
    unreal::Form& m_fields;
    LevelForm m_form;
    std::int64_t m_declaredSize = 0; ///< Of all that follows `m_sizeEnd`.
    std::uint32_t m_sizeEnd = 0;
};

} // namespace

Reading read(const Slice& payload, const OpenOptions& options)
{
    unreal::FileReading file(payload, options, format_id::satisfactory);
    const std::optional<Header> header = readHeader(file.reader, file.in);
    if (!header)
        return file.builder.stopped() ? Reading(file.finish()) : std::nullopt;
    if (header->isBlueprint)
        file.info.format = format_id::satisfactoryBlueprint;
    BodyReader(file, *header).read();
    return file.finish();
}

} // namespace sw::satisfactory
