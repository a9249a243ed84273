#include "serialization/asset/pin_type.h"

#include "serialization/schema/facts.h"

namespace sw::asset {
namespace {

enum PinContainer : Byte { NoContainer, ArrayPin, SetPin, MapPin };

struct PinElement {
    TypeName type;
    std::string allowedClass;
};

PinElement readPinElement(Package& package, Reader& in)
{
    static const std::map<std::string_view, std::string_view> kinds{
        {"bool", "Bool"},
        {"byte", "Byte"},
        {"int", "Int"},
        {"int64", "Int64"},
        {"float", "Float"},
        {"double", "Double"},
        {"name", "Name"},
        {"string", "Str"},
        {"text", "Text"},
        {"struct", "Struct"},
        {"object", "Object"},
        {"class", "Class"},
        {"interface", "Interface"},
        {"softobject", "SoftObject"},
        {"softclass", "SoftClass"},
        {"asset", "AssetObject"},
        {"assetclass", "AssetClass"},
        {"delegate", "Delegate"},
        {"mcdelegate", "MulticastDelegate"},
        {"enum", "Enum"},
    };
    const auto word = [&] {
        return package.summary().custom.framework >= 31 ? package.readName(in) : in.readString();
    };
    const std::string category = word();
    const std::string subcategory = word();
    const ObjectRef object = package.readRef(in);
    const auto known = kinds.find(category == "real" ? subcategory : category);
    if (known == kinds.end()) {
        in.fail(Core::tr("the layout of %1 is not known").arg(category));
        return {};
    }
    std::string kind(known->second);
    if (kind == "Struct" || kind == "Byte" || kind == "Enum")
        return {typeNaming(std::move(kind), package, object), {}};
    return {{kind}, kind.ends_with("Delegate") ? std::string() : package.pathOf(object)};
}

} // namespace

TypeName typeNaming(std::string kind, const Package& package, ObjectRef named)
{
    const std::string path = package.pathOf(named);
    if (path.empty())
        return {std::move(kind)};
    return {std::move(kind), {{package.object(named)->name, {{std::string(schema::packageOf(path))}}}}};
}

Value readPinType(Package& package, Reader& in)
{
    const PackageSummary& summary = package.summary();
    const CustomVersions& custom = summary.custom;
    const PinElement first = readPinElement(package, in);
    PinElement second;
    const auto readMapValue = [&] {
        second = readPinElement(package, in);
        in.skip(custom.release >= 32 ? 12 : 8);
    };
    Byte container = NoContainer;
    if (custom.framework >= 26) {
        container = in.read<Byte>();
        if (container == MapPin)
            readMapValue();
    } else {
        if (custom.blueprints >= 6 && in.readBool()) {
            container = MapPin;
            readMapValue();
        }
        if (custom.blueprints >= 6 && in.readBool())
            container = SetPin;
        if (in.readBool())
            container = ArrayPin;
    }
    // Flags, and the signature of a delegate.
    in.skip(8 + (summary.ue4 >= 355 ? 28 : 0) + (summary.ue4 >= 456 ? 4 : 0) + (custom.release >= 32 ? 4 : 0)
            + (custom.ue5Release >= 36 ? 4 : 0));

    if (container == MapPin)
        return {.type = {"Map", {first.type, second.type}},
                .children = {{.name = "class", .scalar = second.allowedClass},
                             {.name = "keyClass", .scalar = first.allowedClass}}};
    return {.type = container == NoContainer ? first.type
                                             : TypeName{container == SetPin ? "Set" : "Array", {first.type}},
            .children = {{.name = "class", .scalar = first.allowedClass}}};
}

} // namespace sw::asset
