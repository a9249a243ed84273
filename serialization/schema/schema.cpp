#include "serialization/schema/schema.h"

#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw::schema {
namespace {

/// Redirects and bases can form a cycle in a broken project.
constexpr std::size_t longestChain = 64;

/// Whether two names can be of one type. Either may be a path or a short name.
bool mayBeSame(std::string_view a, std::string_view b)
{
    return packageOf(a).empty() || packageOf(b).empty() ? equalsIgnoringCase(shortNameOf(a), shortNameOf(b))
                                                        : equalsIgnoringCase(a, b);
}

bool namesStructOrEnum(const TypeName& type)
{
    return (type.name == "Struct" || type.name == "Enum" || type.name == "Byte") && !type.parameters.empty();
}

/// Playing in the editor puts `UEDPIE_0_` before the name of a level's package.
std::string withoutPlayPrefix(std::string_view path)
{
    constexpr std::string_view prefix = "UEDPIE_";
    std::string plain(path);
    const std::size_t at = plain.find(prefix);
    const std::size_t end = at == std::string::npos ? at : plain.find('_', at + prefix.size());
    return end == std::string::npos ? plain : plain.erase(at, end + 1 - at);
}

/// The engine makes these while it cooks or runs, so no file stands for them.
bool isMadeByTheEngine(std::string_view path)
{
    return shortNameOf(path).starts_with("Default__") || path.find("/_Generated_/") != std::string_view::npos
        || path.find("_LevelInstance_") != std::string_view::npos;
}

/// As a type tree spells it.
std::string dashed(std::string_view guid)
{
    std::string text = lowerCased(guid);
    for (const std::size_t at : {20, 16, 12, 8})
        text.insert(at, 1, '-');
    return text;
}

} // namespace

Schema::Schema(Facts facts)
    : m_facts(joined(std::move(facts)))
    , m_types(m_facts.types.size())
    , m_assets(m_facts.assets.size())
{
    for (const Type& type : m_facts.types)
        m_types.emplace(type.name, &type);
    for (const Asset& asset : m_facts.assets)
        m_assets.emplace(packageOf(asset.path), &asset);
    for (const Redirect& redirect : m_facts.redirects) {
        if (redirect.substring)
            m_substringRedirects.push_back(&redirect);
        else
            m_redirects.emplace(redirect.kind == Redirect::Kind::Object ? shortNameOf(redirect.from)
                                                                        : std::string_view(redirect.from),
                                &redirect);
    }
    for (const GameplayTag& tag : m_facts.tags) {
        // The tags are sorted, so a parent that is listed comes before those below it.
        std::string_view name = tag.name;
        while (!name.empty() && !m_tags.contains(name)) {
            m_tags.emplace(name, &tag);
            name = name.substr(0, name.find('.') == std::string_view::npos ? 0 : name.rfind('.'));
        }
    }
    correctGuessedStructs();
    qualifyAmbiguousTypes();
}

/// One header takes the `FMode` of another for a struct, though it may be an enum.
void Schema::correctGuessedStructs()
{
    const auto correct = [&](TypeName& type, const auto& again) -> void {
        if (type.name == "Struct" && findType(type) == nullptr
            && findType('F' + type.parameter(0).name, TypeKind::Enum) != nullptr)
            type = {"Enum", {{'F' + type.parameter(0).name}}};
        for (std::size_t at = 0; isContainerType(type.name) && at < type.parameters.size(); ++at)
            again(type.parameters[at], again);
    };
    for (Type& type : m_facts.types) {
        for (std::size_t at = 0; type.origin.source == Source::Cpp && at < type.members.size(); ++at)
            correct(type.members[at].type, correct);
    }
}

/// C++ names its types without a package, and never means a Blueprint that has the same name.
void Schema::qualifyAmbiguousTypes()
{
    Index<Type> shadowed;
    for (const Type& type : m_facts.types) {
        if (type.package.starts_with("/Script/") && m_types.count(type.name) > 1)
            shadowed.emplace(type.name, &type);
    }
    if (shadowed.empty())
        return;
    const auto qualify = [&](TypeName& type, const auto& again) -> void {
        if (!namesStructOrEnum(type)) {
            for (TypeName& parameter : type.parameters)
                again(parameter, again);
        } else if (TypeName& name = type.parameters[0];
                   name.parameters.empty() && shadowed.count(name.name) == 1) {
            name.parameters.push_back({shadowed.find(name.name)->second->package});
        }
    };
    for (Type& type : m_facts.types) {
        for (Member& member : type.members) {
            if (member.origin.source == Source::Cpp || member.origin.source == Source::Engine)
                qualify(member.type, qualify);
        }
    }
}

const Type* Schema::typeNamed(std::string_view name, std::optional<TypeKind> kind) const
{
    const std::string_view package = packageOf(name);
    const Type* match = nullptr;
    int count = 0;
    for (auto [at, end] = m_types.equal_range(shortNameOf(name)); at != end; ++at) {
        const Type& type = *at->second;
        if (kind && type.kind != *kind)
            continue;
        if (!package.empty() && equalsIgnoringCase(type.package, package))
            return &type;
        if (package.empty() || type.package.empty()) {
            match = &type;
            ++count;
        }
    }
    return count == 1 ? match : nullptr;
}

const Asset* Schema::assetNamed(std::string_view path) const
{
    const std::string_view package = packageOf(path);
    for (auto [at, end] = m_assets.equal_range(package); at != end; ++at) {
        if (package == path || equalsIgnoringCase(at->second->path, path))
            return at->second;
    }
    return nullptr;
}

std::optional<std::string> Schema::redirectedOnce(std::string_view name) const
{
    const std::string_view package = packageOf(name);
    for (auto [at, end] = m_redirects.equal_range(shortNameOf(name)); at != end; ++at) {
        const Redirect& redirect = *at->second;
        if (redirect.kind != Redirect::Kind::Object || !mayBeSame(redirect.from, name))
            continue;
        const bool keepsPackage = !redirect.to.empty() && packageOf(redirect.to).empty() && !package.empty();
        return keepsPackage ? std::string(package) + '.' + redirect.to : redirect.to;
    }
    for (auto [at, end] = m_redirects.equal_range(package); at != end; ++at) {
        if (const Redirect& redirect = *at->second; redirect.kind == Redirect::Kind::Package)
            return redirect.to.empty() ? redirect.to : redirect.to + std::string(name.substr(package.size()));
    }
    for (const Redirect* redirect : m_substringRedirects) {
        if (const std::size_t at = package.find(redirect->from); at != std::string_view::npos)
            return redirect->to.empty() ? redirect->to
                                        : std::string(name).replace(at, redirect->from.size(), redirect->to);
    }
    return std::nullopt;
}

std::string Schema::redirected(std::string_view name) const
{
    std::string current(name);
    for (std::size_t step = 0; step < longestChain && !current.empty(); ++step) {
        // A save teaches the old name too, which must not hide the redirect.
        const Type* type = typeNamed(current, {});
        if ((type != nullptr && !type->origin.isLearned()) || assetNamed(current) != nullptr)
            break;
        std::optional<std::string> next = redirectedOnce(current);
        if (!next)
            break;
        current = std::move(*next);
    }
    return current;
}

std::string Schema::redirectedTag(std::string_view tag) const
{
    std::string_view current = tag;
    for (std::size_t step = 0; step < longestChain; ++step) {
        const auto [begin, end] = m_redirects.equal_range(current);
        const auto found = std::find_if(
            begin, end, [](const auto& entry) { return entry.second->kind == Redirect::Kind::Tag; });
        if (found == end)
            break;
        current = found->second->to;
    }
    return std::string(current);
}

const Redirect* Schema::redirectWithin(Redirect::Kind kind, const Type& owner, std::string_view name) const
{
    for (auto [at, end] = m_redirects.equal_range(name); at != end; ++at) {
        const Redirect& redirect = *at->second;
        if (redirect.kind == kind
            && (redirect.owner.empty() || findType(redirect.owner, owner.kind) == &owner))
            return &redirect;
    }
    return nullptr;
}

const Type* Schema::findType(std::string_view name, std::optional<TypeKind> kind) const
{
    const Type* direct = typeNamed(name, kind);
    if ((direct != nullptr && !direct->origin.isLearned()) || m_facts.redirects.empty())
        return direct;
    const Type* renamed = typeNamed(redirected(name), kind);
    return renamed != nullptr ? renamed : direct;
}

const Type* Schema::findType(const TypeName& type) const
{
    if (!namesStructOrEnum(type))
        return nullptr;
    const TypeName& name = type.parameter(0);
    const TypeKind kind = type.name == "Struct" ? TypeKind::Struct : TypeKind::Enum;
    return name.parameters.empty() ? findType(name.name, kind)
                                   : findType(name.parameter(0).name + '.' + name.name, kind);
}

const Type* Schema::baseOf(const Type& type) const
{
    if (type.base.empty())
        return nullptr;
    const Type* base = findType(type.base, type.kind);
    return base == &type ? nullptr : base;
}

std::vector<const Type*> Schema::lineageOf(const Type& type) const
{
    std::vector<const Type*> lineage;
    for (const Type* at = &type; at != nullptr && lineage.size() < longestChain; at = baseOf(*at)) {
        if (std::find(lineage.begin(), lineage.end(), at) != lineage.end())
            break;
        lineage.push_back(at);
    }
    return lineage;
}

std::optional<bool> Schema::derivesFrom(std::string_view type, std::string_view base) const
{
    const std::string wanted = redirected(base);
    if (mayBeSame(type, wanted) || mayBeSame(wanted, "/Script/CoreUObject.Object"))
        return true;
    const Type* known = findType(type);
    if (known == nullptr)
        return std::nullopt;
    const std::vector<const Type*> lineage = lineageOf(*known);
    for (const Type* ancestor : lineage) {
        if (mayBeSame(ancestor->path(), wanted) || mayBeSame(ancestor->base, wanted))
            return true;
    }
    const Type& last = *lineage.back();
    // Any class may implement an interface, and the schema does not say which do.
    const Type* wantedType = findType(wanted);
    const bool isInterface = wantedType != nullptr && lineageOf(*wantedType).size() > 1
        && lineageOf(*wantedType).end()[-2]->name == "Interface";
    return last.base.empty() && !last.origin.isLearned() && !isInterface ? std::optional(false)
                                                                         : std::nullopt;
}

bool Schema::isComplete(const Type& type) const
{
    const std::vector<const Type*> lineage = lineageOf(type);
    return lineage.back()->base.empty()
        && std::all_of(lineage.begin(), lineage.end(), [](const Type* each) { return each->complete; });
}

std::vector<FoundMember> Schema::membersOf(const Type& type) const
{
    const std::vector<const Type*> lineage = lineageOf(type);
    std::vector<FoundMember> members;
    for (auto at = lineage.rbegin(); at != lineage.rend(); ++at) {
        for (const Member& member : (*at)->members) {
            // A save shows inherited members as its class's own.
            if (!member.origin.isLearned() || findMember(type, member.name).member == &member)
                members.push_back({&member, *at});
        }
    }
    return members;
}

FoundMember Schema::findMember(const Type& type, std::string_view name, std::string_view guid) const
{
    const std::vector<const Type*> lineage = lineageOf(type);
    const auto first = [&](FoundMember::Match match, const auto& fits) -> FoundMember {
        for (const Type* owner : lineage) {
            for (const Member& member : owner->members) {
                if (fits(member))
                    return {&member, owner, match};
            }
        }
        return {};
    };
    const auto declared = [&](FoundMember::Match match, std::string_view wanted) {
        return first(match, [&](const Member& member) {
            return equalsIgnoringCase(member.name, wanted) && !member.origin.isLearned();
        });
    };
    if (const FoundMember found = declared(FoundMember::Match::Name, name))
        return found;

    std::string_view current = name;
    for (std::size_t step = 0; step < longestChain; ++step) {
        const Redirect* redirect = nullptr;
        for (auto owner = lineage.begin(); owner != lineage.end() && redirect == nullptr; ++owner)
            redirect = redirectWithin(Redirect::Kind::Member, **owner, current);
        if (redirect == nullptr)
            break;
        current = redirect->to;
        if (const FoundMember found = declared(FoundMember::Match::Redirect, current))
            return found;
    }
    if (guid.empty() && blueprintLabel(name) != name)
        guid = name.substr(name.size() - 32);
    if (const FoundMember found = first(FoundMember::Match::Guid, [&](const Member& member) {
            return !guid.empty() && equalsIgnoringCase(member.guid, guid);
        }))
        return found;
    return first(FoundMember::Match::Name,
                 [&](const Member& member) { return equalsIgnoringCase(member.name, name); });
}

const EnumEntry* Schema::findEntry(const Type& enumeration, std::string_view name) const
{
    std::string_view current = withoutEnumName(name);
    for (std::size_t step = 0; step < longestChain; ++step) {
        for (const EnumEntry& entry : enumeration.entries) {
            if (equalsIgnoringCase(entry.shortName(), current))
                return &entry;
        }
        const Redirect* redirect = redirectWithin(Redirect::Kind::EnumEntry, enumeration, current);
        if (redirect == nullptr)
            break;
        current = redirect->to;
    }
    return nullptr;
}

TypeName Schema::storedType(const TypeName& declared, bool withPackages) const
{
    if (declared.name == "Class" || declared.name == "WeakObject")
        return {"Object"};
    if (declared.name == "SoftClass" || declared.name == "AssetClass")
        return {declared.name == "SoftClass" ? "SoftObject" : "AssetObject"};
    TypeName stored = declared;
    if (!namesStructOrEnum(declared)) {
        for (TypeName& parameter : stored.parameters)
            parameter = storedType(parameter, withPackages);
        return stored;
    }
    const Type* type = findType(declared);
    TypeName& name = stored.parameters[0];
    if (type != nullptr && !type->package.empty())
        name = {type->name, {{type->package}}};
    if (!withPackages)
        name.parameters.clear();
    if (declared.name == "Struct" && type != nullptr && type->guid.size() == 32)
        stored.parameters = {TypeName(name), {dashed(type->guid)}};
    else if (declared.name == "Enum")
        stored.parameters.resize(withPackages ? 2 : 1, {"Byte"});
    return stored;
}

Presence Schema::presenceOf(std::string_view path) const
{
    const std::string current = redirected(withoutPlayPrefix(path.substr(0, path.find(':'))));
    if (current.empty())
        return path.empty() || path.starts_with(':') ? Presence::Unknown : Presence::Missing;
    const Type* type = typeNamed(current, {});
    if ((type != nullptr && !type->origin.isLearned()) || assetNamed(current) != nullptr)
        return Presence::Present;
    // A package holds more objects than its assets: the class of a level's script, for one.
    const std::string_view package = packageOf(current);
    if (m_assets.contains(package) || isMadeByTheEngine(current))
        return Presence::Unknown;
    const bool wasRead =
        std::any_of(m_facts.roots.begin(), m_facts.roots.end(), [&](const std::string& root) {
            return equalsIgnoringCase(package.substr(0, root.size()), root)
                && (package.size() == root.size() || package[root.size()] == '/');
        });
    return wasRead ? Presence::Missing : Presence::Unknown;
}

const Asset* Schema::findAsset(std::string_view path) const
{
    return assetNamed(redirected(withoutPlayPrefix(path)));
}

std::vector<const Asset*> Schema::assetsOf(std::string_view className) const
{
    std::map<std::string_view, bool> fits;
    std::vector<const Asset*> assets;
    for (const Asset& asset : m_facts.assets) {
        const auto [entry, isNew] = fits.try_emplace(asset.className);
        if (isNew)
            entry->second = derivesFrom(asset.className, className).value_or(false);
        if (entry->second)
            assets.push_back(&asset);
    }
    return assets;
}

std::vector<const Type*> Schema::subclassesOf(std::string_view className) const
{
    std::vector<const Type*> classes;
    for (const Type& type : m_facts.types) {
        if (type.kind == TypeKind::Class && derivesFrom(type.path(), className).value_or(false))
            classes.push_back(&type);
    }
    return classes;
}

const GameplayTag* Schema::findTag(std::string_view name) const
{
    const auto found = m_tags.find(name);
    return found == m_tags.end() ? nullptr : found->second;
}

} // namespace sw::schema
