#include "serialization/save.h"

#include "serialization/container/chunks.h"
#include "serialization/container/deflate.h"
#include "serialization/container/palworld.h"
#include "serialization/layout/layout_format.h"
#include "serialization/satisfactory/satisfactory.h"
#include "serialization/torque/torque_format.h"
#include "serialization/unreal/actor_file.h"
#include "serialization/unreal/gvas.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/verify.h"
#include "serialization/wrapper/embedded_properties.h"
#include "serialization/wrapper/hidden_stream.h"
#include "serialization/wrapper/unknown_data.h"

#include <algorithm>

namespace sw {
namespace {

/// Takes the containers off a file one by one until a format knows what is left. This is the list of both.
class Opener {
public:
    Opener(Slice file, const OpenOptions& options)
        : m_options(options)
        , m_payload(std::move(file))
    {
        m_options.limits.payloadBytes = std::min(options.limits.payloadBytes, Limits::largestPayload);
    }

    Result<Save> open()
    {
        const Slice file = m_payload;
        if (file.view.size() > m_options.limits.payloadBytes)
            return tooLargeError(m_options.limits);
        Result<Decoded> decoded = decode();
        SW_TRY(decoded);
        SaveInfo& info = decoded->info;
        info.cautions.insert(info.cautions.begin(), m_cautions.begin(), m_cautions.end());
        locateDamage(*decoded);
        m_options.progress = nullptr;
        m_options.copied = {};
        return Save{file, m_payload, m_containers, decoded->tree, info, m_options};
    }

private:
    static constexpr std::size_t mostContainers = 8;
    static constexpr std::size_t longestUnknownHeader = 1 << 16;

    Result<Decoded> decode()
    {
        for (;;) {
            if (Unpacking known = m_containers.size() < mostContainers ? unpackKnown() : std::nullopt) {
                SW_TRY(enter(std::move(*known)));
                continue;
            }
            if (Reading declared = readDeclared())
                return refined(std::move(*declared));
            Reading byLayout = m_options.layout ? layout::read(m_payload, m_options) : std::nullopt;
            if (byLayout && (!*byLayout || !(*byLayout)->info.undecoded))
                return std::move(*byLayout);
            if (isSpud(m_payload.view))
                return byLayout ? std::move(*byLayout) : readUnknown(m_payload, m_options);
            // A layout that does not fit a file which we know anyway is meant for values inside it.
            if (Reading recognised = readRecognised())
                return refined(std::move(*recognised));
            Reading wrapped = byLayout ? std::nullopt : readWrapped(m_payload, m_options);
            // A stream that begins among well-decoded properties is one of their values, not a container.
            const bool mostlyDecoded =
                wrapped && *wrapped && opaqueBytes((*wrapped)->tree) * 2 < m_payload.view.size();
            const std::size_t searched =
                mostlyDecoded ? asText(m_payload.view).find("Property") : longestUnknownHeader;
            if (Unpacking hidden = m_containers.size() < mostContainers
                    ? unpackHiddenStream(m_payload, std::min(searched, longestUnknownHeader), m_options)
                    : std::nullopt) {
                SW_TRY(enter(std::move(*hidden)));
                continue;
            }
            if (byLayout)
                return std::move(*byLayout);
            return wrapped ? refined(std::move(*wrapped)) : readUnknown(m_payload, m_options);
        }
    }

    Unpacking unpackKnown() const
    {
        if (unreal::startsWithGvas(m_payload.view) || insideSatisfactory())
            return std::nullopt;
        const bool afterChunks = !m_containers.empty() && m_containers.back()->isEngineArchive();
        const bool countsGvas = m_payload.view.size() > 8
            && load<std::uint32_t>(m_payload.view.data()) == m_payload.view.size() - 4
            && unreal::startsWithGvas(m_payload.view.subspan(4));
        if (afterChunks || countsGvas) {
            if (Unpacking prefixed = unpackLengthPrefix(m_payload, m_damage.has_value()))
                return prefixed;
        }
        if (Unpacking chunks = unpackChunks(m_payload, 0, m_options))
            return chunks;
        if (Unpacking palworld = unpackPalworld(m_payload, m_options))
            return palworld;
        if (Unpacking stream = unpackHiddenStream(m_payload, 1, m_options))
            return stream;
        return satisfactory::unpack(m_payload, m_options);
    }

    bool insideSatisfactory() const
    {
        return !m_containers.empty() && m_containers.back()->ownFormat() == format_id::satisfactory;
    }

    /// The formats that announce themselves.
    Reading readDeclared() const
    {
        return insideSatisfactory() ? satisfactory::read(m_payload, m_options)
                                    : unreal::readGvas(m_payload, m_options);
    }

    /// The formats that are known by their whole shape.
    Reading readRecognised() const
    {
        if (Reading actors = unreal::readActorFile(m_payload, m_options))
            return actors;
        return torque::read(m_payload, m_options);
    }

    Result<Decoded> refined(Result<Decoded> decoded) const
    {
        if (decoded && m_options.layout && decoded->info.format != format_id::torque)
            SW_TRY(layout::refine(*decoded, m_options));
        return decoded;
    }

    Status enter(Result<Unpacked> unpacked)
    {
        SW_TRY(unpacked);
        m_containers.push_back(unpacked->container);
        m_payload = unpacked->payload;
        if (!m_damage)
            m_damage = unpacked->damage;
        if (unpacked->caution)
            m_cautions.push_back(*unpacked->caution);
        return {};
    }

    void locateDamage(Decoded& decoded) const
    {
        std::optional<Error>& damage = decoded.info.damage;
        if (damage && damage->path.empty() && decoded.tree.root().shape().broken) {
            Node at = decoded.tree.root();
            while (at.childCount() > 0 && at.child(at.childCount() - 1).shape().broken
                   && !at.child(at.childCount() - 1).isLeaf())
                at = at.child(at.childCount() - 1);
            damage->path = pathOf(at);
        }
        if (damage && m_damage)
            damage->message = Core::tr("%1 (in the file, at byte %2: %3)")
                                  .arg(damage->message)
                                  .arg(m_damage->offset.value_or(0))
                                  .arg(m_damage->message);
        else if (m_damage)
            damage = m_damage;
    }

    OpenOptions m_options;
    Slice m_payload;
    std::vector<std::shared_ptr<const Container>> m_containers;
    std::optional<Error> m_damage;
    std::vector<Error> m_cautions;
};

} // namespace

Result<Save> openSave(const Slice& file, const OpenOptions& options)
{
    try {
        return Opener(file, options).open();
    } catch (const std::bad_alloc&) {
        return Core::tr("there is not enough memory to open it");
    }
}

} // namespace sw
