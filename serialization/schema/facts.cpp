#include "serialization/schema/facts.h"

#include <iterator>

namespace sw::schema {
namespace {

template <typename Fact>
void moveOnto(std::vector<Fact>& all, std::vector<Fact>& more)
{
    if (all.capacity() == 0)
        all.swap(more);
    else if (!more.empty())
        all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

template <typename Fact>
void stampAll(std::vector<Fact>& facts, const Origin& origin)
{
    for (Fact& fact : facts)
        fact.origin = {origin.source, origin.file, fact.origin.line};
}

constexpr std::string_view unknownMark = "?";

} // namespace

Value unknownValue(std::string name)
{
    return {.name = std::move(name), .type = {std::string(unknownMark)}};
}

bool isUnknown(const Value& value)
{
    return value.type.name == unknownMark;
}

std::string_view EnumEntry::shortName() const
{
    return withoutEnumName(name);
}

void Facts::add(Facts more)
{
    moveOnto(types, more.types);
    moveOnto(constructors, more.constructors);
    moveOnto(tags, more.tags);
    moveOnto(redirects, more.redirects);
    moveOnto(assets, more.assets);
    moveOnto(tagTables, more.tagTables);
    moveOnto(roots, more.roots);
    if (folder.empty())
        folder = std::move(more.folder);
}

void Facts::setOrigin(const Origin& origin)
{
    for (Type& type : types) {
        stampAll(type.members, origin);
        stampAll(type.entries, origin);
    }
    stampAll(types, origin);
    stampAll(tags, origin);
    stampAll(redirects, origin);
    stampAll(assets, origin);
}

std::string_view shortNameOf(std::string_view path)
{
    return path.substr(path.rfind('.') + 1);
}

std::string_view packageOf(std::string_view path)
{
    const std::size_t dot = path.find('.');
    return dot == std::string_view::npos && !path.starts_with('/') ? std::string_view() : path.substr(0, dot);
}

std::string_view withoutClassPrefix(std::string_view reference)
{
    const std::size_t quote = reference.find('\'');
    if (!reference.ends_with('\'') || quote + 1 == reference.size())
        return reference;
    const std::string_view path = reference.substr(quote + 1, reference.size() - quote - 2);
    return path.size() >= 2 && path.starts_with('"') && path.ends_with('"') ? path.substr(1, path.size() - 2)
                                                                            : path;
}

std::string_view withoutEnumName(std::string_view entry)
{
    const std::size_t colons = entry.rfind("::");
    return colons == std::string_view::npos ? entry : entry.substr(colons + 2);
}

} // namespace sw::schema
