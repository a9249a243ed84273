#include "serialization/unreal/actor_file.h"

#include "serialization/container/damage.h"
#include "serialization/tree/ticks.h"
#include "serialization/unreal/broken_data.h"
#include "serialization/unreal/file_reading.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/wrapper/length_words.h"

namespace sw::unreal {
namespace {

/// How well one float width fits the records.
struct ActorSurvey {
    bool doubles = false;
    std::uint32_t records = 0;
    std::uint32_t withProperties = 0;
    bool named = false; ///< It has a GameID, so it is not just zeros.
    bool dated = false;
    bool controlBytes = false;
    bool allRead = false;
    bool exact = false;
    bool breaksOff = false; ///< The last record is a usual one, as far as it goes.
    bool zeroed = false;    ///< All records can be read, but only because zeros stand for the last ones.

    auto rank() const { return std::tuple(exact, allRead, withProperties, breaksOff, records); }
};

/// Whether the bytes are a record's beginning: a class path, a name, a transform, and counted properties.
bool breaksOffInRecord(ByteView bytes, bool doubles, bool isOnlyOne)
{
    const bool hasClassPath = bytes.size() > 4 && bytes[4] == '/';
    if (!hasClassPath || !passBrokenName(bytes) || !passBrokenName(bytes))
        return false;
    const std::size_t toData = (doubles ? 80 : 40) + 4;
    if (bytes.size() <= toData)
        return !isOnlyOne; // Or else it may be a whole record of some other kind.
    return atProperties(bytes.subspan(toData + (bytes[toData] == 0 ? 1 : 0)));
}

bool closesList(ByteView list, const ActorSurvey& survey)
{
    return asText(list).find(listEnd) != std::string_view::npos
        && !dialectOfBrokenList(list, Dialect::assumedFor(survey.controlBytes, survey.doubles));
}

ActorSurvey surveyActors(ByteView payload, bool doubles)
{
    ActorSurvey survey{doubles};
    Reader in(payload);
    survey.named = !in.readString().empty();
    survey.dated = isoFromTicks(in.read<std::int64_t>()).has_value();
    const auto count = in.read<std::uint32_t>();
    ByteView lastList;
    for (; survey.records < count; ++survey.records) {
        const ByteView record = in.rest();
        in.skipString();
        in.skipString();
        in.skip(doubles ? 80 : 40);
        const ByteView data = in.take(in.readCount());
        if (!in.ok()) {
            survey.breaksOff = (survey.withProperties > 0 && record.size() <= 4)
                || breaksOffInRecord(record, doubles, count == 1);
            return survey;
        }
        const bool hasControlByte = !data.empty() && data[0] == 0;
        const ByteView list = data.subspan(hasControlByte ? 1 : 0);
        lastList = list;
        // A few are proof enough, and there may be a great many.
        if (survey.withProperties < 8 && (atListEnd(list) || atTag(list))) {
            ++survey.withProperties;
            survey.controlBytes = hasControlByte;
        }
    }
    survey.allRead = in.ok();
    const bool zerosFollow = survey.records > 0 && withoutFinalZeros(in.rest()).empty();
    survey.exact = in.expectEnd();
    if (zerosFollow && lastList.empty())
        survey.zeroed = !survey.exact;
    else if (zerosFollow && survey.withProperties > 0 && lastList.size() >= listEndSize
             && !atListEnd(lastList))
        survey.zeroed = breaksOffInTag(lastList) || (atTag(lastList) && !closesList(lastList, survey));
    return survey;
}

ActorSurvey bestSurvey(ByteView payload)
{
    const ActorSurvey narrow = surveyActors(payload, false);
    const ActorSurvey wide = surveyActors(payload, true);
    return wide.rank() > narrow.rank() ? wide : narrow;
}

} // namespace

Reading readActorFile(const Slice& payload, const OpenOptions& options)
{
    ActorSurvey survey = bestSurvey(payload.view);
    // Zeros read as empty records, so a file that ends in them is read as if it were cut there.
    const ByteView written =
        survey.zeroed || !survey.allRead ? withoutFinalZeros(payload.view) : payload.view;
    if (written.size() < payload.view.size())
        survey = bestSurvey(written);
    const bool isVerifying = !options.route.empty();
    // The timestamp can be edited into one that is no date.
    if (!survey.dated && !(survey.exact && (survey.withProperties > 0 || isVerifying)))
        return std::nullopt;
    // Short of an exact fit it must look cut off: in a usual record, or after several good ones.
    const bool speaksForItself = (survey.exact && survey.named) || survey.breaksOff || isVerifying;
    if (survey.withProperties < (speaksForItself ? 0U : survey.allRead ? 1U : 2U))
        return std::nullopt;

    const auto read = [&](FileReading& file, Dialect dialect) {
        dialect.doubles = survey.doubles;
        const auto codec = survey.exact ? nullptr : file.addPrefix(Prefix(payload.view, 0, 0), 0, nullptr);
        const Reader whole = file.in;
        if (!survey.allRead)
            file.in = Reader(written);
        FormCache& cache = file.impl.cache(dialect);
        file.reader.readValue(file.in, "GameID", {"Name"}, dialect);
        file.reader.readValue(file.in, "Timestamp", {"DateTime"}, dialect);
        Form& actors = cache.form({"Array", {{"ActorSaveData"}}});
        const Shape& shape =
            file.impl.variant(*actors.shape, nullptr, {}, [](Shape& named) { named.name = "SavedActors"; });
        const Outcome outcome = file.impl.read(file.in, actors, {shape, file.in.offset(), Mode::Truncated});
        const bool broken = outcome == Outcome::Partial;
        const std::uint32_t end = file.in.offset();
        file.in = whole;
        if (end < file.in.end())
            file.builder.opaque(
                {.name = broken ? undecodedName : trailerName, .type = {"Bytes"}, .broken = broken},
                {Core::tr("data that follows the actors")}, end, end, file.in.end());
        file.closeRoot({.broken = broken, .branch = codec});
        return outcome != Outcome::Failed;
    };
    return readLearningDialect(payload, options, format_id::actors,
                               Dialect::assumedFor(survey.controlBytes, survey.doubles), read);
}

} // namespace sw::unreal
