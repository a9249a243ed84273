#include "serialization/spud/objects.h"

#include <deque>

namespace sw::spud {
namespace {

/// The properties of one object, and where its parent goes on after them.
struct InlineObject {
    std::vector<PropertyUse> uses;
    const InlineObject* parent = nullptr;
    std::size_t resumeAt = 0;
    std::uint32_t depth = 0;
};

struct Way {
    std::uint32_t end;
    std::uint32_t nestedClass = noClass;
};

/// A value, and the ways to read it that are still to be tried. The last is the present one.
struct Choice {
    const InlineObject* object;
    std::size_t index;
    std::vector<Way> ways;
};

/// A number is a plain one, or the class of an object that follows. From version 3 a byte may come between,
/// which tells properties from an asset's two names.
std::vector<Way> waysOfNumber(Reader in, const Scope& scope, bool mayNest)
{
    const auto number = in.read<std::uint32_t>();
    if (!in.ok())
        return {};
    std::vector<Way> ways{{in.offset()}};
    if (!mayNest || number >= scope.classes->size())
        return ways;
    ways.push_back({in.offset(), number});
    const auto form = scope.version >= 3 ? in.read<std::uint8_t>() : 0xFF;
    if (form == 0 && in.ok())
        ways.push_back({in.offset(), number});
    else if (form == 1 && !in.readString().empty() && in.skipString())
        ways.push_back({in.offset()});
    return ways;
}

} // namespace

std::optional<std::vector<InlineValue>>
findInlineValues(const Scope& scope, std::uint32_t classNumber, const Reader& data,
                 const std::function<std::vector<std::uint32_t>(const PropertyUse&, std::uint32_t)>& endsOf)
{
    constexpr std::uint32_t deepest = 6;
    std::deque<InlineObject> objects{{scope.classes->propertiesOf(classNumber)}};
    std::vector<Choice> choices;
    const InlineObject* object = &objects.front();
    std::size_t index = 0;
    Reader in = data;
    for (std::int64_t budget = 1024 + std::int64_t{16} * data.remaining(); budget > 0; --budget) {
        for (; index == object->uses.size() && object->parent != nullptr; object = object->parent)
            index = object->resumeAt;
        if (index == object->uses.size() && in.remaining() == 0) {
            std::vector<InlineValue> values;
            values.reserve(choices.size());
            for (const auto& [holder, at, ways] : choices)
                values.push_back(
                    {holder->uses[at], ways.back().end, holder->depth, ways.back().nestedClass != noClass});
            return values;
        }

        choices.push_back({object, index, {}});
        if (index < object->uses.size() && object->uses[index].definition->type == NumberOrObject) {
            choices.back().ways = waysOfNumber(in, scope, object->depth < deepest);
        } else if (index < object->uses.size()) {
            for (const std::uint32_t end : endsOf(object->uses[index], in.offset()))
                choices.back().ways.insert(choices.back().ways.begin(), {end});
        }
        while (choices.back().ways.empty()) {
            choices.pop_back();
            if (choices.empty())
                return std::nullopt;
            choices.back().ways.pop_back();
        }

        const Choice& choice = choices.back();
        in.rewind(choice.ways.back().end);
        object = choice.object;
        index = choice.index + 1;
        if (const std::uint32_t nested = choice.ways.back().nestedClass; nested != noClass) {
            objects.push_back({scope.classes->propertiesOf(nested, object->uses[choice.index].innerPrefix()),
                               object, index, object->depth + 1});
            object = &objects.back();
            index = 0;
            budget -= static_cast<std::int64_t>(object->uses.size() / 8);
        }
    }
    return std::nullopt;
}

} // namespace sw::spud
