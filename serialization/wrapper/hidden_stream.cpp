#include "serialization/wrapper/hidden_stream.h"

#include "serialization/container/chunks.h"
#include "serialization/wrapper/length_words.h"
#include "serialization/wrapper/stream_finder.h"
#include "serialization/wrapper/stream_frame.h"

#include <algorithm>

namespace sw {
namespace {

class HiddenStreamContainer final : public Container {
public:
    /// `main` and `others` count in the frame's streams.
    HiddenStreamContainer(Slice file, StreamFrame frame, std::shared_ptr<const Container> bare,
                          std::size_t main, std::vector<std::size_t> others)
        : m_file(std::move(file))
        , m_frame(std::move(frame))
        , m_bare(std::move(bare))
        , m_main(main)
        , m_others(std::move(others))
        , m_replaced(m_frame.places().size())
    {
    }

    std::string name() const override
    {
        return m_frame.places()[m_main].begin == 0 ? m_bare->name() : "header+" + m_bare->name();
    }

    bool isEngineArchive() const override { return m_bare->isEngineArchive(); }
    std::size_t unreadBytes() const override { return m_frame.unexplainedBytes(); }

    std::shared_ptr<const Container>
    withOthers(std::span<const std::optional<PackedBytes>> others) const override
    {
        if (m_others.empty())
            return nullptr;
        const auto copy = std::make_shared<HiddenStreamContainer>(*this);
        for (std::size_t index = 0; index < others.size(); ++index)
            copy->m_replaced.at(m_others.at(index)) = others[index];
        return copy;
    }

    std::size_t offset() const override
    {
        std::size_t at = m_frame.places()[m_main].begin;
        for (std::size_t index = 0; index < m_main; ++index) {
            const StreamPlace& place = m_frame.places()[index];
            at += m_replaced[index] ? m_replaced[index]->stored.view.size() - (place.end - place.begin) : 0;
        }
        return at;
    }

    Result<Bytes> pack(ByteView payload, Progress* progress) const override
    {
        return packEdited(payload, {}, progress);
    }

    Result<Bytes> packEdited(ByteView payload, const Movement& movement, Progress* progress) const override
    {
        Result<Bytes> packed = m_bare->packEdited(payload, movement, progress);
        SW_TRY(packed);
        std::vector<std::optional<PackedBytes>> streams = m_replaced;
        streams[m_main] = PackedBytes{Slice(std::move(*packed)), Slice(nullptr, payload)};
        return m_frame.around(streams);
    }

private:
    Slice m_file;
    StreamFrame m_frame;
    std::shared_ptr<const Container> m_bare;
    std::size_t m_main;
    std::vector<std::size_t> m_others;
    std::vector<std::optional<PackedBytes>> m_replaced;
};

bool isSound(const FoundStream& stream)
{
    return stream.inside && !stream.inside->damage;
}

/// The value of a tagged property lies under a size that the frame cannot see.
bool isTaggedValue(ByteView before)
{
    constexpr std::size_t reach = 32;
    return asText(before.last(std::min(before.size(), reach))).find("ByteProperty") != std::string_view::npos;
}

std::string textsIn(ByteView gap)
{
    constexpr std::size_t reach = 160;
    std::string texts;
    for (ByteView rest = gap.last(std::min(gap.size(), reach)); !rest.empty();) {
        const std::size_t size = countedTextSize(rest);
        if (size != 0)
            texts += (texts.empty() ? "" : ", ")
                + std::string(asText(rest.subspan(4, size - (rest[size - 1] == 0 ? 5 : 4))));
        rest = rest.subspan(std::max<std::size_t>(size, 1));
    }
    return texts;
}

Result<Unpacked> wrapStreams(const Slice& file, const std::vector<FoundStream>& streams, std::size_t main)
{
    SW_TRY(streams[main].inside);
    Unpacked whole = *streams[main].inside;
    std::vector<StreamPlace> places;
    std::vector<std::size_t> others;
    for (const FoundStream& stream : streams) {
        const std::size_t earlierEnd = places.empty() ? 0 : places.back().end;
        const ByteView gap = file.view.subspan(earlierEnd, stream.begin - earlierEnd);
        const bool isOther = places.size() != main && isSound(stream) && !isTaggedValue(gap);
        if (isOther) {
            others.push_back(places.size());
            whole.others.push_back({file.sub(stream.begin, stream.end - stream.begin),
                                    std::make_shared<Unpacked>(*stream.inside), textsIn(gap)});
        }
        places.push_back(
            {stream.begin, stream.end, stream.plainSize,
             isOther || places.size() == main ? std::optional(stream.inside->payload.view) : std::nullopt});
    }
    StreamFrame frame(file.view, places);
    const Slice rest = file.sub(places.back().end);
    const ByteView lastGap = file.view.first(places.back().begin);
    if (asText(rest.view).find(std::string_view("Property\0", 9)) != std::string_view::npos
        && !frame.hasFooterWords() && !isTaggedValue(lastGap)) {
        others.push_back(places.size());
        whole.others.push_back({rest, std::make_shared<Unpacked>(Unpacked{nullptr, rest}), {}});
        places.push_back({places.back().end, file.view.size(), rest.view.size(), rest.view});
        frame = StreamFrame(file.view, places);
    }
    if (frame.unexplainedBytes() != 0)
        whole.caution =
            Error{Core::tr("%1 bytes around the compressed data are not understood. If they hold a checksum, "
                           "the game may reject the edited save.")
                      .arg(frame.unexplainedBytes())};
    if (!whole.damage)
        whole.damage = findBrokenChunks(file.view, streams[main].end);
    whole.container = std::make_shared<HiddenStreamContainer>(file, std::move(frame), whole.container, main,
                                                              std::move(others));
    whole.offset = streams[main].begin;
    return whole;
}

/// A stream that is a small part of the file is a thumbnail or the like, not a container.
bool leadsFile(const FoundStream& stream, ByteView file)
{
    const std::size_t size = stream.end - stream.begin;
    return atChunk(file.subspan(stream.begin)) || size * 2 >= file.size() - stream.begin;
}

} // namespace

Unpacking unpackHiddenStream(const Slice& file, std::size_t searched, const OpenOptions& options,
                             std::span<const std::size_t> plainSizes)
{
    StreamFinder finder(file, options, plainSizes);
    std::vector<FoundStream> streams;
    std::optional<std::size_t> main;
    std::size_t streamBytes = 0;
    // Past the header the search goes on only for further streams.
    for (std::size_t at = 0; at < file.view.size() && finder.mayGoOn()
         && (at < searched || main || (!streams.empty() && searched > 1));) {
        std::optional<FoundStream> found = finder.at(at++);
        if (!found)
            continue;
        if (!found->inside && endsOpening(found->inside.error()))
            return found->inside.error();
        if (!main && found->begin < searched && leadsFile(*found, file.view))
            main = streams.size();
        if (main == streams.size() && !found->inside)
            return found->inside.error();
        if (main != streams.size() && !isSound(*found) && found->end == file.view.size())
            break; // Nothing tells where it ends, so it is the game's own data.
        at = found->end;
        streamBytes += found->end - found->begin;
        streams.push_back(std::move(*found));
    }
    if (!main && streams.size() > 1 && isSound(streams.front()) && streamBytes * 2 >= file.view.size())
        main = 0;
    return main ? Unpacking(wrapStreams(file, streams, *main)) : std::nullopt;
}

Result<Unpacked> unpackStreamAt(const Slice& file, std::size_t at, const OpenOptions& options,
                                std::span<const std::size_t> plainSizes)
{
    const std::optional<FoundStream> found = StreamFinder(file, options, plainSizes).at(at);
    return found ? wrapStreams(file, {*found}, 0) : brokenStreamError(at);
}

} // namespace sw
