#include "serialization/schema/joining.h"

#include "serialization/archive/unicode.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace sw::schema {
namespace {

/// Positions in a list of types, by short name.
using TypePlaces = std::unordered_multimap<std::string_view, std::size_t, FoldedHash, FoldedEqual>;

/// The one type of this name that the package does not rule out.
Type* onlyMatch(std::vector<Type>& types, const TypePlaces& places, std::string_view name,
                std::string_view package, std::optional<TypeKind> kind)
{
    Type* match = nullptr;
    int count = 0;
    for (auto [at, end] = places.equal_range(name); at != end; ++at) {
        Type& type = types[at->second];
        if (kind && type.kind != *kind)
            continue;
        if (equalsIgnoringCase(type.package, package))
            return &type;
        if (type.package.empty() || package.empty()) {
            match = &type;
            ++count;
        }
    }
    return count == 1 ? match : nullptr;
}

void fillMembers(Type& type, Type& lesser)
{
    for (Member& offered : lesser.members) {
        const auto known = std::find_if(type.members.begin(), type.members.end(), [&](const Member& member) {
            return equalsIgnoringCase(member.name, offered.name);
        });
        if (known == type.members.end()) {
            if (!type.complete)
                type.members.push_back(std::move(offered));
        } else if (known->origin.isLearned()) {
            // An empty container in an old save does not name its elements; a full one does.
            if (offered.type.text().size() > known->type.text().size()
                && offered.type.name == known->type.name)
                *known = std::move(offered);
        } else if (isUnknown(known->defaultValue) && offered.origin.source == Source::Engine) {
            known->defaultValue = std::move(offered.defaultValue);
        }
    }
}

void fillEntries(Type& type, Type& lesser)
{
    // Mappings do not tell a plain enum, whose entries are stored without its name.
    if (type.origin.source == Source::Mappings && !lesser.entries.empty()
        && lesser.entries.front().shortName() == lesser.entries.front().name) {
        for (EnumEntry& entry : type.entries)
            entry.name = std::string(entry.shortName());
    }
    if (type.complete || lesser.entries.empty())
        return;
    std::unordered_set<std::string> known;
    for (const EnumEntry& entry : type.entries)
        known.insert(lowerCased(entry.shortName()));
    for (EnumEntry& offered : lesser.entries) {
        if (known.insert(lowerCased(offered.shortName())).second)
            type.entries.push_back(std::move(offered));
    }
}

/// Adds what a lesser source knows to a type, where that leaves room for it. Its name stays in place.
void fillFrom(Type& type, Type& lesser)
{
    if (type.package.empty())
        type.package = lesser.package;
    if (lesser.native && !type.native) {
        type.native = true;
        type.members = std::move(lesser.members);
        return;
    }
    fillMembers(type, lesser);
    fillEntries(type, lesser);
}

void foldConstructor(Type& type, Constructor& constructor)
{
    type.unreadConstructor = !constructor.understood;
    // What the type itself leaves unknown is decided after its constructor.
    const auto undecided = std::stable_partition(type.overrides.begin(), type.overrides.end(),
                                                 [](const Value& value) { return !isUnknown(value); });
    type.overrides.insert(undecided, std::make_move_iterator(constructor.overrides.begin()),
                          std::make_move_iterator(constructor.overrides.end()));
}

void joinTypes(Facts& facts)
{
    std::vector<Type*> offered;
    offered.reserve(facts.types.size());
    for (Type& type : facts.types)
        offered.push_back(&type);
    std::stable_sort(offered.begin(), offered.end(),
                     [](const Type* a, const Type* b) { return a->origin.source < b->origin.source; });

    std::vector<Type> types;
    types.reserve(offered.size()); // The places hold views of the names.
    TypePlaces places(offered.size());
    for (Type* type : offered) {
        if (Type* known = onlyMatch(types, places, type->name, type->package, type->kind)) {
            fillFrom(*known, *type);
        } else {
            types.push_back(std::move(*type));
            places.emplace(types.back().name, types.size() - 1);
        }
    }
    for (Constructor& constructor : facts.constructors) {
        Type* type = onlyMatch(types, places, shortNameOf(constructor.type), packageOf(constructor.type), {});
        if (type != nullptr)
            foldConstructor(*type, constructor);
    }
    facts.types = std::move(types);
    facts.constructors.clear();
}

void joinTags(Facts& facts)
{
    for (const std::string& table : facts.tagTables) {
        for (const Asset& asset : facts.assets) {
            if (!asset.tags.empty() && equalsIgnoringCase(packageOf(asset.path), packageOf(table))) {
                for (const std::string& tag : asset.tags)
                    facts.tags.push_back({.name = tag, .origin = asset.origin});
            }
        }
    }
    facts.tagTables.clear();
    std::stable_sort(facts.tags.begin(), facts.tags.end(), [](const GameplayTag& a, const GameplayTag& b) {
        return a.origin.source < b.origin.source;
    });
    std::unordered_set<std::string> seen;
    std::erase_if(facts.tags,
                  [&](const GameplayTag& tag) { return !seen.insert(lowerCased(tag.name)).second; });
    std::sort(facts.tags.begin(), facts.tags.end(),
              [](const GameplayTag& a, const GameplayTag& b) { return a.name < b.name; });
}

} // namespace

std::size_t FoldedHash::operator()(std::string_view text) const
{
    constexpr std::uint64_t caseBits = 0x2020'2020'2020'2020;
    std::uint64_t hash = text.size();
    for (std::size_t at = 0; at < text.size(); at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, text.data() + at, std::min<std::size_t>(8, text.size() - at));
        hash = (hash ^ (word | caseBits)) * 0x9E37'79B9'7F4A'7C15;
        hash ^= hash >> 32;
    }
    return static_cast<std::size_t>(hash);
}

bool FoldedEqual::operator()(std::string_view a, std::string_view b) const
{
    return equalsIgnoringCase(a, b);
}

Facts joined(Facts facts)
{
    joinTypes(facts);
    joinTags(facts);
    return facts;
}

} // namespace sw::schema
