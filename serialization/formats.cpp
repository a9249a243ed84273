#include "serialization/save.h"

#include "serialization/container/block_codec.h"
#include "serialization/container/chunks.h"
#include "serialization/container/palworld.h"
#include "serialization/ems/ems.h"
#include "serialization/layout/layout_format.h"
#include "serialization/path/path.h"
#include "serialization/rama/rama.h"
#include "serialization/satisfactory/satisfactory.h"
#include "serialization/spud/spud.h"
#include "serialization/streams.h"
#include "serialization/torque/torque_format.h"
#include "serialization/unreal/actor_file.h"
#include "serialization/unreal/embedded_properties.h"
#include "serialization/unreal/gvas.h"
#include "serialization/wrapper/hidden_stream.h"
#include "serialization/wrapper/length_words.h"
#include "serialization/wrapper/stream_finder.h"
#include "serialization/wrapper/unknown_data.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

/// A file whose containers are being taken off.
struct Opening {
    Slice payload;
    OpenOptions options;
    std::vector<std::shared_ptr<const Container>> containers{};
    std::optional<Error> damage{};
    std::vector<Error> cautions{};
    std::vector<RouteStep> route{};
    Reading reserve{}; ///< Of this payload. It is taken if no later step does better.
    std::size_t reserveStep = 0;
    std::vector<OtherStream> others{}; ///< Of the outermost container that found any.
    Slice aroundOthers{};
};

/// When a reading ends the search. One that does not is held in reserve.
enum class Wins : std::uint8_t { Always, IfItFits, IfNothingElse };

/// A container to take off, or a format to read.
struct Step {
    Unpacking (*unpack)(const Opening&) = nullptr;
    Reading (*read)(const Slice&, const OpenOptions&) = nullptr;
    std::string_view inside{}; ///< Tried only in a container whose ownFormat() this is.
    Wins wins = Wins::Always;
    bool tagged = false; ///< A layout can describe values inside it.
};

template <Unpacking (*unpack)(const Slice&, const OpenOptions&)>
Unpacking byItsBytes(const Opening& file)
{
    return unpack(file.payload, file.options);
}

Unpacking countedBytes(const Opening& file)
{
    const ByteView bytes = file.payload.view;
    const bool countsGvas = bytes.size() > 8 && load<std::uint32_t>(bytes.data()) == bytes.size() - 4
        && asText(bytes).substr(4).starts_with("GVAS");
    const bool afterChunks = !file.containers.empty() && file.containers.back()->isEngineArchive();
    // A file that is cut between two chunks shows it only by this count.
    const bool truncated = file.damage || bytes.size() % usualBlockSize == 0;
    return afterChunks || countsGvas ? unpackLengthPrefix(file.payload, truncated) : std::nullopt;
}

Unpacking streamWithin(const Opening& file, std::size_t searched)
{
    const std::span<const RouteStep> route = file.options.route;
    if (file.containers.size() < route.size())
        return unpackStreamAt(file.payload, route[file.containers.size()].offset, file.options);
    return unpackHiddenStream(file.payload, searched, file.options);
}

Unpacking streamBehindHeader(const Opening& file)
{
    constexpr std::size_t longestHeader = 1 << 16;
    // A stream that begins among well-decoded properties, or ones that break off, is one of their values.
    const Decoded* const found = file.reserve && *file.reserve ? &**file.reserve : nullptr;
    const bool amongValues = found != nullptr && !found->info.undecoded
        && (found->info.damage || opaqueBytes(found->tree) * 2 < file.payload.view.size());
    const std::size_t searched = amongValues ? asText(file.payload.view).find("Property") : longestHeader;
    Unpacking unpacked = streamWithin(file, std::min(searched, longestHeader));
    // A block with no mark of its own, in front of properties, is opened as a part of their header.
    const Node header = found != nullptr ? plainHeaderOf(found->tree.root()) : Node();
    const bool isMarked =
        unpacked && *unpacked && hasStreamMark(file.payload.view.subspan((*unpacked)->offset));
    if (header && unpacked && !isMarked
        && unpackHiddenStream(file.payload.sub(0, header.body().size()), longestHeader, file.options))
        return std::nullopt;
    return unpacked;
}

/// Tried in order on the file, and again on what each container holds.
constexpr std::array steps{
    // These announce themselves.
    Step{.read = satisfactory::read, .inside = format_id::satisfactory, .tagged = true},
    Step{.read = ems::read, .inside = format_id::ems, .tagged = true},
    Step{.read = ems::readBehindGvas, .tagged = true},
    Step{.read = unreal::readGvas, .tagged = true},
    Step{.unpack = countedBytes},
    Step{.unpack = byItsBytes<unpackPalworld>},
    Step{.unpack = byItsBytes<ems::unpack>},
    Step{.unpack = [](const Opening& file) { return streamWithin(file, 1); }},
    Step{.unpack = byItsBytes<satisfactory::unpack>},
    // A layout that does not fit a file which we know anyway is meant for values inside it.
    Step{.read = layout::read, .wins = Wins::IfItFits},
    // These are known by their whole shape.
    Step{.read = spud::read, .tagged = true},
    Step{.read = rama::read, .tagged = true},
    Step{.read = readAnnounced},
    Step{.read = unreal::readActorFile, .tagged = true},
    Step{.read = torque::read},
    Step{.read = ems::readUnmarked, .tagged = true},
    // These are searched for among a game's own bytes.
    Step{.read = readWrapped, .wins = Wins::IfNothingElse, .tagged = true},
    Step{.unpack = streamBehindHeader},
};

Result<Decoded> decode(Opening& file);

Result<Decoded> enter(Opening& file, std::size_t step, Result<Unpacked> unpacked)
{
    SW_TRY(unpacked);
    file.route.push_back({step, unpacked->offset});
    file.containers.push_back(unpacked->container);
    if (unpacked->payload.owner != file.payload.owner)
        file.options.limits.used.bytes += unpacked->payload.view.size();
    if (file.others.empty()) {
        file.others = std::move(unpacked->others);
        file.aroundOthers = file.payload;
    }
    file.payload = unpacked->payload;
    file.reserve.reset();
    if (!file.damage)
        file.damage = unpacked->damage;
    if (unpacked->caution)
        file.cautions.push_back(*unpacked->caution);
    return decode(file);
}

Result<Decoded> accept(Opening& file, std::size_t step, Result<Decoded> decoded)
{
    file.route.push_back({.row = step, .keptBody = decoded && decoded->info.undecoded});
    if (decoded)
        SW_TRY(openStreams(*decoded, file.aroundOthers, file.others, file.options));
    if (decoded && file.options.layout && step < steps.size() && steps[step].tagged)
        SW_TRY(layout::refine(*decoded, file.options));
    return decoded;
}

Result<Decoded> decode(Opening& file)
{
    constexpr std::size_t mostContainers = 8;
    const std::size_t depth = file.containers.size();
    const std::span<const RouteStep> route = file.options.route;
    const std::string_view ownFormat = depth == 0 ? "" : file.containers.back()->ownFormat();
    for (std::size_t number = 0; number < steps.size(); ++number) {
        const Step& step = steps[number];
        if (step.inside != ownFormat || (depth < route.size() && route[depth].row != number))
            continue;
        if (Unpacking unpacked = step.unpack && depth < mostContainers ? step.unpack(file) : std::nullopt)
            return enter(file, number, std::move(*unpacked));
        const bool worthReading = step.read && !(step.wins == Wins::IfNothingElse && file.reserve);
        Reading reading = worthReading ? step.read(file.payload, file.options) : std::nullopt;
        if (!reading)
            continue;
        if (file.reserve && *reading && (*reading)->info.format == format_id::unknown)
            break; // It is only named, and the reserve shows more.
        if (step.wins == Wins::Always
            || (step.wins == Wins::IfItFits && !(*reading && (*reading)->info.undecoded)))
            return accept(file, number, std::move(*reading));
        file.reserve = std::move(reading);
        file.reserveStep = number;
    }
    if (file.reserve)
        return accept(file, file.reserveStep, std::move(*file.reserve));
    return accept(file, steps.size(), readUnknown(file.payload, file.options));
}

void locateDamage(Decoded& decoded, const std::optional<Error>& inContainer)
{
    std::optional<Error>& damage = decoded.info.damage;
    if (damage && damage->path.empty() && decoded.tree.root().shape().broken) {
        Node at = decoded.tree.root();
        while (at.childCount() > 0 && at.child(at.childCount() - 1).shape().broken
               && !at.child(at.childCount() - 1).isLeaf())
            at = at.child(at.childCount() - 1);
        damage->path = pathOf(at);
    }
    if (damage && inContainer)
        damage->message = Core::tr("%1 (in the file, at byte %2: %3)")
                              .arg(damage->message)
                              .arg(inContainer->offset.value_or(0))
                              .arg(inContainer->message);
    else if (inContainer)
        damage = inContainer;
}

Result<Save> finish(const Slice& file, Opening& opening, Result<Decoded> decoded)
{
    SW_TRY(decoded);
    SaveInfo& info = decoded->info;
    info.cautions.insert(info.cautions.begin(), opening.cautions.begin(), opening.cautions.end());
    locateDamage(*decoded, opening.damage);
    OpenOptions kept = opening.options;
    kept.progress = nullptr;
    kept.copied = {};
    kept.route = {};
    return Save{file, opening.payload, opening.containers, decoded->tree, info, kept, opening.route};
}

} // namespace

Result<Save> openUnpacked(const Slice& stored, Unpacked first, const OpenOptions& options)
{
    Opening opening{stored, options};
    return finish(stored, opening,
                  first.container ? enter(opening, steps.size(), std::move(first)) : decode(opening));
}

Result<Save> openSave(const Slice& file, const OpenOptions& options)
try {
    Opening opening{file, options};
    Limits& limits = opening.options.limits;
    limits.payloadBytes = std::min(limits.payloadBytes, Limits::largestPayload);
    limits.used = {};
    if (file.view.size() > limits.payloadBytes)
        return tooLargeError(limits);
    return finish(file, opening, decode(opening));
} catch (const std::bad_alloc&) {
    return Core::tr("there is not enough memory to open it");
}

} // namespace sw
