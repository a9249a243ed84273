#include "serialization/plugin/untyped_values.h"

#include <algorithm>

namespace sw::plugin {
namespace {

std::string evidenceKey(const UntypedValues::Property& property)
{
    return std::string(property.owner).append("\n").append(property.path);
}

/// What only tags can spell needs no second look.
bool provesItself(const TypeName& type)
{
    const TypeName& inner = type.name == "Array" || type.name == "Set" ? type.parameter(0) : type;
    return inner == TypeName{"Struct"} || inner.label() == "Transform";
}

} // namespace

UntypedValues::UntypedValues(PluginReading& file, schema::SchemaPtr schema)
    : m_file(file)
    , m_schema(std::move(schema))
{
}

ByteView UntypedValues::bytesAt(ByteRange range) const
{
    return m_file.payload.view.subspan(range.begin, range.end - range.begin);
}

std::vector<unreal::Dialect> UntypedValues::dialects() const
{
    std::vector<unreal::Dialect> all{m_file.dialect};
    all.insert(all.end(), m_otherDialects.begin(), m_otherDialects.end());
    return all;
}

void UntypedValues::observe(const Property& property)
{
    constexpr std::size_t mostSamples = 16;
    const ByteRange range{m_file.in.offset(), m_file.in.end()};
    std::vector<ByteRange>& samples = m_evidence[evidenceKey(property)].samples;
    const auto isSame = [&](ByteRange known) { return sameBytes(bytesAt(known), bytesAt(range)); };
    if (samples.size() == mostSamples || std::any_of(samples.begin(), samples.end(), isSame))
        return;
    samples.push_back(range);
    const auto weight = [this](ByteRange sample) {
        return std::pair(!isAllZeros(bytesAt(sample)), sample.end - sample.begin);
    };
    if (weight(range) > weight(samples.front()))
        std::swap(samples.front(), samples.back());
}

const schema::Member* UntypedValues::memberOfAnyClass(std::string_view name)
{
    if (m_membersByName.empty()) {
        for (const schema::Type& type : m_schema->facts().types) {
            if (type.kind != schema::TypeKind::Class)
                continue;
            for (const schema::Member& member : type.members) {
                const schema::Member*& known =
                    m_membersByName.try_emplace(member.name, &member).first->second;
                if (known != nullptr && known->type != member.type)
                    known = nullptr;
            }
        }
    }
    const auto found = m_membersByName.find(name);
    return found == m_membersByName.end() ? nullptr : found->second;
}

const TypeName* UntypedValues::declaredType(const Property& property)
{
    if (!m_schema)
        return nullptr;
    const schema::Member* member = property.owner.empty() ? memberOfAnyClass(property.path) : nullptr;
    const schema::Type* owner =
        property.owner.empty() ? nullptr : m_schema->findType(property.owner, schema::TypeKind::Class);
    for (std::string_view rest = property.path; owner != nullptr;) {
        const std::size_t slash = rest.find('/');
        const schema::Member* found = m_schema->findMember(*owner, rest.substr(0, slash)).member;
        if (found == nullptr || slash == std::string_view::npos) {
            member = found;
            break;
        }
        owner = m_schema->findType(found->type);
        rest.remove_prefix(slash + 1);
    }
    // What was learned from saves like this one is no better than a guess.
    return member == nullptr || member->origin.isLearned() ? nullptr : &member->type;
}

Look UntypedValues::lookAs(const Guess& guess, ByteRange range)
{
    const Reader before = m_file.in;
    const SegmentBuilder::Mark mark = m_file.builder.mark();
    m_file.in = Reader(m_file.payload.view.first(range.end), range.begin);
    const bool fits =
        m_file.value(guess.type, guess.dialect, {}, unreal::Mode::Probe) && m_file.in.expectEnd();
    m_file.builder.rollBack(mark);
    m_file.in = before;
    if (!fits || provesItself(guess.type))
        return fits ? Look::Right : Look::Wrong;
    const Result<SegmentPtr> read =
        readNewNode(toBytes(bytesAt(range)), guess.dialect,
                    [&](PluginReading& alone) { return alone.value(guess.type, guess.dialect, {}); });
    return read ? lookOf(Tree(*read).root()) : Look::Wrong;
}

std::optional<UntypedValues::Guess> UntypedValues::guess(std::span<const ByteRange> samples,
                                                         const Property& property)
{
    const ByteView first = bytesAt(samples.front());
    const bool isBlind = isAllZeros(first);
    for (const unreal::Dialect& dialect : dialects()) {
        for (TypeName& type :
             property.isContainer ? likelyContainers(first) : likelyTypes(first, property.path, dialect)) {
            // No text or list is shorter than its count.
            const Guess candidate{std::move(type), dialect,
                                  isBlind && first.size() >= 4 && first.size() <= 8};
            const auto fits = [&](ByteRange sample) { return lookAs(candidate, sample) != Look::Wrong; };
            const Look look = lookAs(candidate, samples.front());
            if ((look == Look::Right || (look == Look::Blank && isBlind))
                && std::all_of(samples.begin() + 1, samples.end(), fits))
                return candidate;
        }
    }
    return std::nullopt;
}

bool UntypedValues::addAs(const TypeName& type, const unreal::Dialect& dialect, const Frame& frame)
{
    const PluginReading::Start start = m_file.start();
    if (m_file.value(type, dialect, frame) && m_file.in.expectEnd())
        return true;
    m_file.backTo(start);
    return false;
}

void UntypedValues::addEmptyContainer(const Frame& frame)
{
    const bool isArray = m_file.in.remaining() == 4;
    const Shape& empty = m_file.shape((isArray ? "empty array " : "empty map ") + frame.name, [&] {
        return Shape{.name = frame.name,
                     .type = {isArray ? "Array" : "Map"},
                     .kind = isArray ? Kind::Array : Kind::Map,
                     .guessed = true,
                     .note = Error{Core::tr("The file does not say what this empty container holds. The "
                                            "game's project does.")}};
    });
    const PluginReading::Start start = m_file.start();
    m_file.in.skip(m_file.in.remaining());
    m_file.close(empty, start, m_file.in.offset());
}

bool UntypedValues::add(const Property& property, Frame frame)
{
    if (const TypeName* declared = declaredType(property)) {
        const TypeName type = m_schema->storedType(*declared, false);
        for (const unreal::Dialect& dialect : dialects()) {
            if (addAs(type, dialect, frame))
                return true;
        }
    }
    const ByteRange range{m_file.in.offset(), m_file.in.end()};
    const ByteView bytes = m_file.in.rest();
    if (property.isContainer && (bytes.size() == 4 || bytes.size() == 8) && isAllZeros(bytes)) {
        addEmptyContainer(frame);
        return true;
    }

    Evidence& evidence = m_evidence[evidenceKey(property)];
    const auto isSample = [&](ByteRange sample) { return sameBytes(bytesAt(sample), bytes); };
    if (!evidence.guess && !evidence.samples.empty()) {
        evidence.guess = guess(evidence.samples, property);
        if (!evidence.guess)
            evidence.samples.clear();
    }
    std::optional<Guess> chosen = evidence.guess;
    // A number that one object makes look odd is still of its property's type.
    const bool isNumber =
        chosen && !chosen->isBlind && (chosen->type.name == "Float" || chosen->type.name == "Double");
    const auto suits = [&] {
        return std::any_of(evidence.samples.begin(), evidence.samples.end(), isSample) || isNumber
            || (!chosen->isBlind && lookAs(*chosen, range) != Look::Wrong);
    };
    const auto addChosen = [&] {
        frame.certainty = chosen->isBlind ? Certainty::Blind : Certainty::Guessed;
        return addAs(chosen->type, chosen->dialect, frame);
    };
    if (chosen && suits() && addChosen())
        return true;
    chosen = guess({&range, 1}, property);
    if (evidence.samples.empty())
        evidence.guess = chosen;
    if (chosen && addChosen())
        return true;
    frame.certainty = Certainty::Known;
    m_file.keepOpaque(frame, Core::tr("the file records no type for this value, and no known one fits"));
    return false;
}

std::vector<std::uint32_t> UntypedValues::possibleEnds()
{
    std::vector<std::uint32_t> ends;
    const PluginReading::Start start = m_file.start();
    const ByteView bytes = m_file.in.rest();
    for (const unreal::Dialect& dialect : dialects()) {
        for (const TypeName& type : likelyContainers(bytes)) {
            if (m_file.value(type, dialect, {}, unreal::Mode::Probe)
                && std::find(ends.begin(), ends.end(), m_file.in.offset()) == ends.end())
                ends.push_back(m_file.in.offset());
            m_file.backTo(start);
        }
    }
    if (bytes.size() >= 4 && isAllZeros(bytes.first(4)))
        ends.push_back(start.begin + 4);
    return ends;
}

} // namespace sw::plugin
