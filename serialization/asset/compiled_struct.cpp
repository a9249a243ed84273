#include "serialization/asset/compiled_struct.h"

#include "serialization/archive/unicode.h"
#include "serialization/asset/pin_type.h"

namespace sw::asset {
namespace {

using schema::Member;

constexpr std::string_view kindSuffix = "Property";
constexpr int deepestField = 4;

/// Reads compiled properties. From 4.25 they lie within their struct; before that each is an export.
class FieldParser {
public:
    explicit FieldParser(Package& package)
        : m_package(package)
        , m_custom(package.summary().custom)
    {
    }

    Member readInline(Reader& in, int depth = 0)
    {
        const std::string kind = m_package.readName(in);
        Member member{.name = m_package.readName(in)};
        in.skip(4);
        for (std::uint32_t count = in.readBool() ? in.readCount(12) : 0; count > 0 && in.ok(); --count) {
            const std::string key = m_package.readName(in);
            applyMetadata(member, key, in.readString());
        }
        member.arraySize = in.read<std::uint32_t>();
        in.skip(4);
        applyPropertyFlags(member, in.read<std::uint64_t>());
        in.skip(11); // About replication.
        readType(in, kind, member, depth);
        return member;
    }

    /// Nothing for a function. `next` gets the following child, in versions that chain them.
    std::optional<Member> readExported(Reader& owner, ObjectRef ref, ObjectRef& next, int depth = 0)
    {
        next = 0;
        const PackageObject* exported = ref > 0 ? m_package.object(ref) : nullptr;
        if (exported == nullptr) {
            owner.fail(Core::tr("expected a reference to an import or an export"));
            return std::nullopt;
        }
        const std::string_view kind = m_package.classOf(*exported);
        if (!kind.ends_with(kindSuffix) && m_custom.framework >= 29)
            return std::nullopt;
        ExportReader reader(m_package, *exported);
        Reader& in = reader.in;
        reader.readStart();
        if (m_custom.framework < 29)
            next = m_package.readRef(in);
        std::optional<Member> member;
        if (kind.ends_with(kindSuffix)) {
            member = Member{.name = exported->name, .arraySize = in.read<std::uint32_t>()};
            applyPropertyFlags(*member, in.read<std::uint64_t>());
            in.skip(m_custom.release >= 21 ? 9 : 8); // About replication.
            readType(in, kind, *member, depth);
            in.expectEnd();
        }
        if (const Status read = reader.status(); !read)
            owner.fail(Core::tr("%1: %2").arg(exported->name).arg(read.error().message));
        return member;
    }

private:
    bool isInline() const { return m_custom.core >= 4; }

    Member readInner(Reader& in, int depth)
    {
        if (depth == deepestField)
            in.fail(Core::tr("expected a property type"));
        if (!in.ok())
            return {};
        ObjectRef next = 0;
        return isInline() ? readInline(in, depth + 1)
                          : readExported(in, m_package.readRef(in), next, depth + 1).value_or(Member());
    }

    void readType(Reader& in, std::string_view kindWithSuffix, Member& member, int depth)
    {
        const std::string kind(kindWithSuffix.substr(0, kindWithSuffix.rfind(kindSuffix)));
        member.type = {kind};
        if (kind == "Bool") {
            in.skip(isInline() ? 6 : 2);
        } else if (kind == "Byte" || kind == "Struct" || kind == "Enum") {
            member.type = typeNaming(kind, m_package, m_package.readRef(in));
            if (kind == "Enum")
                readInner(in, depth);
        } else if (kind.ends_with("Object") || kind.ends_with("Class") || kind == "Interface") {
            in.skip(kind.ends_with("Class") ? 4 : 0);
            member.allowedClass = m_package.pathOf(m_package.readRef(in));
        } else if (kind.ends_with("Delegate") || kind == "FieldPath") {
            in.skip(kind == "FieldPath" ? 8 : 4);
        } else if (isContainerType(kind)) {
            for (int count = kind == "Map" ? 2 : 1; count > 0; --count) {
                Member inner = readInner(in, depth);
                member.type.parameters.push_back(std::move(inner.type));
                (count == 2 ? member.allowedKeyClass : member.allowedClass) = std::move(inner.allowedClass);
            }
        } else if (!unreal::isPropertyType(member.type)) {
            in.fail(Core::tr("the layout of %1 is not known").arg(kindWithSuffix));
        }
    }

    Package& m_package;
    const CustomVersions& m_custom;
};

} // namespace

void readCompiledStruct(Package& package, ExportReader& reader, schema::Type& type)
{
    Reader& in = reader.in;
    const CustomVersions& custom = package.summary().custom;
    const bool chainsChildren = custom.framework < 29;
    in.skip(chainsChildren ? 4 : 0);
    type.base = package.pathOf(package.readRef(in));

    FieldParser fields(package);
    for (std::uint32_t count = chainsChildren ? 1 : in.readCount(4); count > 0 && in.ok(); --count) {
        for (ObjectRef child = package.readRef(in); child != 0 && custom.core < 4 && in.ok();) {
            if (std::optional<Member> member = fields.readExported(in, ObjectRef(child), child))
                type.members.push_back(std::move(*member));
        }
    }
    for (std::uint32_t count = custom.core >= 4 ? in.readCount(32) : 0; count > 0 && in.ok(); --count)
        type.members.push_back(fields.readInline(in));
    in.skip(4);
    in.skip(in.readCount()); // Its script.
}

void applyPropertyFlags(Member& member, std::uint64_t flags)
{
    constexpr std::uint64_t transient = 0x2000, saveGame = 0x100'0000, deprecated = 0x2000'0000;
    constexpr std::uint64_t skipSerialization = 0x0080'0000'0000'0000;
    member.transient = (flags & (transient | skipSerialization)) != 0;
    member.deprecated = (flags & deprecated) != 0;
    member.saveGame = (flags & saveGame) != 0;
}

void applyMetadata(Member& member, std::string_view key, std::string value)
{
    static const std::map<std::string_view, std::string Member::*> texts{
        {"displayname", &Member::displayName},
        {"category", &Member::category},
        {"tooltip", &Member::tooltip}};
    static const std::map<std::string_view, std::optional<double> Member::*> limits{
        {"clampmin", &Member::minimum},
        {"clampmax", &Member::maximum},
        {"uimin", &Member::sliderMinimum},
        {"uimax", &Member::sliderMaximum}};
    const std::string folded = lowerCased(key);
    // The editor gives every variable the category `Default`.
    if (const auto text = texts.find(folded); text != texts.end() && !trimmed(value).empty()) {
        if (folded != "category" || value != "Default")
            member.*text->second = trimmed(value);
    } else if (const auto limit = limits.find(folded); limit != limits.end()) {
        if (const Result<double> number = asDouble(std::move(value)))
            member.*limit->second = *number;
    }
}

} // namespace sw::asset
