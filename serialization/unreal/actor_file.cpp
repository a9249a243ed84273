#include "serialization/unreal/actor_file.h"

#include "serialization/tree/ticks.h"
#include "serialization/unreal/file_reading.h"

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

    auto rank() const { return std::tuple(exact, allRead, withProperties, records); }
};

ActorSurvey surveyActors(ByteView payload, bool doubles)
{
    ActorSurvey survey{doubles};
    Reader in(payload);
    survey.named = !in.readString().empty();
    survey.dated = isoFromTicks(in.read<std::int64_t>()).has_value();
    const auto count = in.read<std::uint32_t>();
    for (; survey.records < count; ++survey.records) {
        in.skipString();
        in.skipString();
        in.skip(doubles ? 80 : 40);
        const ByteView data = in.take(in.readCount());
        if (!in.ok())
            return survey;
        const bool hasControlByte = !data.empty() && data[0] == 0;
        const ByteView list = data.subspan(hasControlByte ? 1 : 0);
        // A few are proof enough, and there may be a great many.
        if (survey.withProperties < 8 && (atListEnd(list) || atTag(list))) {
            ++survey.withProperties;
            survey.controlBytes = hasControlByte;
        }
    }
    survey.allRead = in.ok();
    survey.exact = in.expectEnd();
    return survey;
}

} // namespace

Reading readActorFile(const Slice& payload, const OpenOptions& options)
{
    const ActorSurvey narrow = surveyActors(payload.view, false);
    const ActorSurvey wide = surveyActors(payload.view, true);
    const ActorSurvey& survey = wide.rank() > narrow.rank() ? wide : narrow;
    // The timestamp can be edited into one that is no date.
    if (!survey.dated && !(survey.exact && survey.withProperties > 0))
        return std::nullopt;
    // Short of an exact fit it must look cut off: several good records, and then one that is not.
    if (survey.withProperties < (survey.exact && survey.named ? 0U : survey.allRead ? 1U : 2U))
        return std::nullopt;

    const auto read = [&survey](FileReading& file, Dialect dialect) {
        dialect.doubles = survey.doubles;
        FormCache& cache = file.impl.cache(dialect);
        file.reader.readValue(file.in, "GameID", {"Name"}, dialect);
        file.reader.readValue(file.in, "Timestamp", {"DateTime"}, dialect);
        Form& actors = cache.form({"Array", {{"ActorSaveData"}}});
        const Shape& shape =
            file.impl.variant(*actors.shape, nullptr, {}, [](Shape& named) { named.name = "SavedActors"; });
        const Outcome outcome = file.impl.read(file.in, actors, {shape, file.in.offset(), Mode::Truncated});
        if (const std::uint32_t end = file.in.offset(); end < file.in.end())
            file.builder.opaque({.name = trailerName, .type = {"Bytes"}},
                                {Core::tr("data that follows the actors")}, end, end, file.in.end());
        file.closeRoot({.broken = outcome == Outcome::Partial});
        return outcome != Outcome::Failed;
    };
    return readLearningDialect(payload, options, format_id::actors,
                               Dialect::assumedFor(survey.controlBytes, survey.doubles), read);
}

} // namespace sw::unreal
