#include "tests/support/spelled_project.h"

#include <algorithm>

namespace sw::test::spelled {
namespace {

using namespace wire;

Data zeroBytes(std::size_t count)
{
    return Data(count, '\0');
}

Data lengthOf(const auto& items)
{
    return i32(static_cast<std::int64_t>(items.size()));
}

/// Collects the names, imports and exports of one package.
class PackageSpeller {
public:
    Data name(std::string_view text, int number = 0)
    {
        auto found = std::find(m_names.begin(), m_names.end(), text);
        if (found == m_names.end())
            found = m_names.emplace(m_names.end(), text);
        return i32(found - m_names.begin()) + i32(number);
    }

    /// A reference to an object of another package.
    Data imported(std::string_view package, std::string_view object)
    {
        m_imports.push_back(zeroBytes(16) + i32(0) + name(package) + zeroBytes(12));
        m_imports.push_back(zeroBytes(16) + i32(-std::ssize(m_imports)) + name(object) + zeroBytes(12));
        return i32(-std::ssize(m_imports));
    }

    Data type(std::string_view text, const std::vector<Data>& parameters = {})
    {
        Data all = name(text) + lengthOf(parameters);
        for (const Data& parameter : parameters)
            all += parameter;
        return all;
    }
    Data structType(std::string_view text) { return type("StructProperty", {type(text)}); }
    Data tag(std::string_view text, const Data& typeTree, const Data& value, int flags = 0)
    {
        return name(text) + typeTree + lengthOf(value) + u8(flags) + value;
    }
    Data nameTag(std::string_view text, std::string_view value)
    {
        return tag(text, type("NameProperty"), name(value));
    }
    Data strTag(std::string_view text, std::string_view value)
    {
        return tag(text, type("StrProperty"), str(value));
    }
    Data nativeTag(std::string_view text, std::string_view structName, const Data& value)
    {
        return tag(text, structType(structName), value, 0x08);
    }
    Data listTag(std::string_view text, const std::vector<Data>& structs)
    {
        Data all = lengthOf(structs);
        for (const Data& properties : structs)
            all += properties + name("None");
        return tag(text, type("ArrayProperty", {structType("Element")}), all);
    }

    /// The control byte, the properties, and no GUID.
    Data start(const Data& properties = {}) { return u8(0) + properties + name("None") + i32(0); }
    Data field(std::string_view kind, std::string_view text, const Data& rest = {}, std::int64_t flags = 5)
    {
        return name(kind) + name(text) + i32(1) + i32(0) + i32(1) + i32(4) + i64(flags) + zeroBytes(2)
            + name("None") + u8(0) + rest;
    }

    void add(const Data& type, std::string_view text, Data body, int outer = 0, int flags = 0)
    {
        m_exports.emplace_back(type + i32(0) + i32(0) + i32(outer) + name(text) + i32(flags),
                               std::move(body));
    }

    Data finish(std::string_view asset, std::string_view assetClass, const Data& metadata = i32(0) + i32(0))
    {
        Data names;
        for (const std::string& text : m_names)
            names += str(text) + i32(0);
        Data imports;
        for (const Data& entry : m_imports)
            imports += entry;
        const Data registry =
            i64(0) + i32(1) + str(asset) + str(assetClass) + i32(1) + str("Size") + str("64");

        constexpr std::int64_t summarySize = 400, exportSize = 112;
        const std::int64_t metadataAt = summarySize + std::ssize(names);
        const std::int64_t importsAt = metadataAt + std::ssize(metadata);
        const std::int64_t exportsAt = importsAt + std::ssize(imports);
        const std::int64_t registryAt = exportsAt + exportSize * std::ssize(m_exports);
        const std::int64_t headerSize = registryAt + std::ssize(registry);
        Data exports, bodies;
        for (const auto& [entry, body] : m_exports) {
            exports += entry + i64(std::ssize(body)) + i64(headerSize + std::ssize(bodies)) + zeroBytes(68);
            bodies += body;
        }
        // Framework 37, Core 4, Editor 40, Release 44, UE5Release 56 and FortniteMain 207.
        const Data customVersions =
            i32(6)
            + hex(
                "3F74FCCF 8044B043 DF149193 73201D17 25000000 3CC15E37 FB48E406 F08400B5 7E712A26 04000000"
                "ED68B0E4 E94294F4 0BDA31A2 41BB462E 28000000 22D5549C BE4F26A8 46072194 D082B461 2C000000"
                "425E9BD8 464DBD24 A8AC1284 791764DF 38000000 86181D60 844F64AC DED316AA D6C7EA0D CF000000");
        const Data engine = hex("0500 0600 0000 00000000") + i32(0);
        Data summary = hex("C1832A9E") + i32(-9) + i32(864) + i32(522) + i32(1017) + i32(0) + zeroBytes(20)
            + i32(headerSize) + customVersions + str("None") + i32(0) + lengthOf(m_names) + i32(summarySize)
            + zeroBytes(8) + i32(0) + zeroBytes(8) + lengthOf(m_exports) + i32(exportsAt)
            + lengthOf(m_imports) + i32(importsAt) + zeroBytes(16) + i32(metadataAt) + i32(registryAt)
            + zeroBytes(32) + i32(0) + engine + engine + zeroBytes(16) + i32(registryAt);
        summary.resize(summarySize);
        return summary + names + metadata + imports + exports + registry + bodies;
    }

private:
    std::vector<std::string> m_names;
    std::vector<Data> m_imports;
    std::vector<std::pair<Data, Data>> m_exports;
};

Data plainText(std::string_view text)
{
    return i32(2) + u8(0xFF) + i32(1) + str(text);
}

} // namespace

Data keyEnum()
{
    PackageSpeller p;
    const Data labels = i32(0) + i32(2) + p.name("NewEnumerator4") + plainText("Red")
        + p.name("NewEnumerator1") + plainText("Blue");
    p.add(p.imported("/Script/Engine", "UserDefinedEnum"), "E_Key",
          p.start(p.tag("DisplayNameMap",
                        p.type("MapProperty", {p.type("NameProperty"), p.type("TextProperty")}), labels))
              + i32(3) + p.name("E_Key::NewEnumerator4") + i64(0) + p.name("E_Key::NewEnumerator1") + i64(1)
              + p.name("E_Key::E_MAX") + i64(2) + u8(1));
    const Data metadata = i32(1) + i32(0) + p.name("/Game/E_Key") + p.name("E_Key") + i32(0) + i32(1)
        + p.name("NewEnumerator4.ToolTip") + str("Opens the vault");
    return p.finish("E_Key", "/Script/Engine.UserDefinedEnum", metadata);
}

Data itemStruct()
{
    PackageSpeller p;
    p.add(p.imported("/Script/CoreUObject", "UserDefinedStruct"), "S_Item",
          p.start(p.nativeTag("Guid", "Guid", i32(10) + i32(11) + i32(12) + i32(13))) + i32(0) + i32(0)
              + i32(2) + p.field("IntProperty", itemCount)
              + p.field("ByteProperty", itemKey, p.imported("/Game/E_Key", "E_Key")) + i32(0) + i32(0)
              + i32(0) + p.tag(itemCount, p.type("IntProperty"), i32(7)) + p.name("None"));
    p.add(p.imported("/Script/UnrealEd", "UserDefinedStructEditorData"), "EditorData",
          p.start(p.listTag("VariablesDescriptions",
                            {p.nameTag("VarName", itemCount)
                                 + p.nativeTag("VarGuid", "Guid", i32(1) + i32(2) + i32(3) + i32(4))
                                 + p.strTag("FriendlyName", "How Many ") + p.strTag("DefaultValue", "1"),
                             p.nameTag("VarName", itemKey) + p.strTag("DefaultValue", "NewEnumerator1")})),
          1);
    return p.finish("S_Item", "/Script/CoreUObject.UserDefinedStruct");
}

Data saveClass()
{
    PackageSpeller p;
    const Data item = p.imported("/Game/S_Item", "S_Item");
    p.add(p.imported("/Script/Engine", "BlueprintGeneratedClass"), "BP_Save_C",
          p.start() + p.imported("/Script/Engine", "SaveGame") + i32(0) + i32(3)
              + p.field("IntProperty", "Lives", {}, 0x100'0005) + p.field("StructProperty", "Best", item)
              + p.field("ArrayProperty", "Items", p.field("StructProperty", "Items", item)) + i32(0)
              + i32(0));
    p.add(i32(1), "Default__BP_Save_C",
          p.start(p.tag("Lives", p.type("IntProperty"), i32(3))
                  + p.tag("Best", p.structType("S_Item"),
                          p.tag(itemCount, p.type("IntProperty"), i32(9)) + p.name("None"))),
          0, 0x10);
    const auto pin = [&](std::string_view category, const Data& object) {
        return p.nativeTag("VarType", "EdGraphPinType",
                           p.name(category) + p.name("None") + object + u8(0) + zeroBytes(48));
    };
    const Data lives = p.nameTag("VarName", "Lives")
        + p.nativeTag("VarGuid", "Guid", i32(0xA) + i32(0xB) + i32(0xC) + i32(0xD)) + pin("int", i32(0))
        + p.tag("Category", p.type("TextProperty"), plainText("Stats"))
        + p.listTag("MetaDataArray",
                    {p.nameTag("DataKey", "ClampMin") + p.strTag("DataValue", "0"),
                     p.nameTag("DataKey", "ClampMax") + p.strTag("DataValue", ""),
                     p.nameTag("DataKey", "tooltip") + p.strTag("DataValue", "Tries left")});
    const Data icon =
        p.nameTag("VarName", "Icon") + pin("softobject", p.imported("/Script/Engine", "Texture"));
    p.add(p.imported("/Script/Engine", "Blueprint"), "BP_Save",
          p.start(p.listTag("NewVariables", {lives, icon})));
    return p.finish("BP_Save", "/Script/Engine.Blueprint");
}

Data tagTable()
{
    PackageSpeller p;
    p.add(p.imported("/Script/Engine", "DataTable"), "DT_Tags",
          p.start(p.tag("RowStruct", p.type("ObjectProperty"),
                        p.imported("/Script/GameplayTags", "GameplayTagTableRow")))
              + i32(2) + p.name("First") + p.nameTag("Tag", "Item.Sword") + p.name("None")
              + p.name("Second", 4) + p.nameTag("Tag", "Item.Shield") + p.name("None"));
    return p.finish("DT_Tags", "/Script/Engine.DataTable");
}

Data redirector()
{
    PackageSpeller p;
    p.add(p.imported("/Script/CoreUObject", "ObjectRedirector"), "BP_Old_C",
          p.start() + p.imported("/Game/BP_Save", "BP_Save_C"));
    return p.finish("BP_Old_C", "/Script/CoreUObject.ObjectRedirector");
}

Data texture(std::size_t bulk)
{
    PackageSpeller p;
    p.add(p.imported("/Script/Engine", "Texture2D"), "T_Icon", p.start() + zeroBytes(bulk));
    return p.finish("T_Icon", "/Script/Engine.Texture2D");
}

Data mappingsBody()
{
    Data body = i32(8);
    for (const std::string_view name : {"EMode", "Easy", "Hard", "Object", "Hero", "Modes", "At", "Vector"})
        body += u8(static_cast<int>(name.size())) + u8(0) + Data(name);
    body += i32(1) + i32(0) + hex("0200") + i64(0) + i32(1) + i64(5) + i32(2);
    body += i32(2) + i32(3) + i32(-1) + hex("0000 0000");
    // A map from a name to an enum over a byte, and a C array of two vectors.
    return body + i32(4) + i32(3) + hex("0300 0200") + hex("0000 01") + i32(5) + hex("18 05 1A 00") + i32(0)
        + hex("0100 02") + i32(6) + hex("09") + i32(7);
}

Data mappings(int codec, const Data& packed)
{
    return hex("C430 04") + i32(0) + u8(codec) + lengthOf(packed) + lengthOf(mappingsBody()) + packed;
}

} // namespace sw::test::spelled
