#include "tests/serialization/core/opened.h"

namespace sw::test::wire {

class PropertyTest : public QObject {
    Q_OBJECT

    static Data text(const Data& history) { return tag("T", "Text", i32(0) + history); }
    static Data invariantText(std::string_view string) { return i32(2) + u8(-1) + i32(1) + str(string); }
    static Data core(std::string_view name)
    {
        return typeNode("StructProperty", {typeNode(name, {typeNode("/Script/CoreUObject")})});
    }

    /// Reads the leaf, proves the codecs, and makes the first property again from its value.
    static void check(const Data& file, std::string_view path, const std::string& expected)
    {
        Opened opened(file);
        QCOMPARE(opened.text(path), expected);
        QCOMPARE(opaqueBytes(opened.tree), 0U);
        SW_COMPARE_BYTES(opened.written({.reencode = true}), file);
        const Value value = valueOf(opened.at("1"));
        opened.remove("1");
        SW_VERIFY_OK(opened.append("", value));
        SW_COMPARE_BYTES(opened.written(), file);
    }

private slots:
    void scalars()
    {
        check(gvas(tag("V", "Int8", u8(-3))), "V", "-3");
        check(gvas(tag("V", "UInt16", hex("ffff"))), "V", "65535");
        check(gvas(tag("V", "UInt64", hex("0000000000000080"))), "V", "9223372036854775808");
        check(gvas(tag("V", "Double", f64(0.25))), "V", "0.25");
        check(gvas(tag("V", "Byte", u8(9), none())), "V", "9");
        check(gvas(tag("V", "Byte", str("EA::B"), str("EA"))), "V", "EA::B");
        check(gvas(tag("V", "Enum", str("EA::B"), str("EA"))), "V", "EA::B");
        check(gvas(tag("V", "Utf8Str", counted("é"))), "V", "é");
        check(gvas(tag("V", "AnsiStr", counted("\xE9"))), "V", "é");
        check(gvas(boolTag("V", true)), "V", "true");
    }

    void textHistories()
    {
        const Data pattern = invariantText("{0}");
        check(gvas(text(u8(-1) + i32(0))), "T/CultureInvariantString", "");
        check(gvas(text(u8(0) + str("ns") + str("key") + str("Hello"))), "T/SourceString", "Hello");
        check(gvas(text(u8(1) + pattern + i32(1) + str("n") + u8(0) + i64(-5))), "T/Arguments/0/Value", "-5");
        check(gvas(text(u8(2) + pattern + i32(1) + u8(4) + invariantText("x"))),
              "T/Arguments/0/Value/CultureInvariantString", "x");
        check(gvas(text(u8(3) + pattern + i32(1) + str("n") + u8(0) + i32(7))), "T/Arguments/0/Value", "7");
        check(gvas(text(u8(3) + pattern + i32(1) + str("n") + u8(0) + i64(7)), 1009), "T/Arguments/0/Value",
              "7");
        const Data options = i32(1) + i32(0) + i32(1) + u8(0) + i32(1) + i32(324) + i32(0) + i32(3);
        check(gvas(text(u8(4) + u8(2) + f32(1.5) + options + str("de"))), "T/MaximumFractionalDigits", "3");
        check(gvas(text(u8(6) + str("EUR") + u8(3) + f64(2) + i32(0) + str(""))), "T/CurrencyCode", "EUR");
        check(gvas(text(u8(8) + i64(5) + u8(2) + str("UTC") + str(""))), "T/TimeStyle", "2");
        check(gvas(text(u8(9) + i64(5) + u8(1) + u8(2) + str("UTC") + str(""))), "T/TimeZone", "UTC");
        check(gvas(text(u8(10) + invariantText("x") + u8(1))), "T/TransformType", "1");
        check(gvas(text(u8(11) + str("/Game/Table") + str("Row"))), "T/Key", "Row");
    }

    void anEmptyTextTakesAString()
    {
        Opened file(gvas(text(u8(-1) + i32(0))));
        SW_VERIFY_OK(file.tree.setValue(file.at("T").primaryLeaf().id(), "Hi"));
        SW_COMPARE_BYTES(file.written(), gvas(text(u8(-1) + i32(1) + str("Hi"))));
    }

    void softReferencesAreOneString()
    {
        check(gvas(tag("S", "SoftObject", str("/Game/A.A") + str("Sub"))), "S", "/Game/A.A:Sub");
        check(gvas(tag("S", "SoftObject", none() + none() + str("")), 1009), "S", "None");
        Opened file(gvas(tag("S", "SoftObject", none() + none() + str("")), 1009));
        SW_VERIFY_OK(file.set("S", "/Game/Maps/Cave.Cave:PersistentLevel.Door"));
        SW_COMPARE_BYTES(
            file.written(),
            gvas(tag("S", "SoftObject", str("/Game/Maps/Cave") + str("Cave") + str("PersistentLevel.Door")),
                 1009));
    }

    void delegatesAndFieldPaths()
    {
        const Data delegate = str("/Game/M.M:Door") + str("OnOpen");
        check(gvas(tag("D", "Delegate", delegate)), "D/FunctionName", "OnOpen");
        check(gvas(tag("D", "MulticastInlineDelegate", i32(1) + delegate)), "D/InvocationList/0/Object",
              "/Game/M.M:Door");
        check(gvas(tag("F", "FieldPath", i32(1) + str("Health") + str("/Script/A.B"))), "F/Path/0", "Health");
    }

    void nativeStructs()
    {
        check(gvas(structTag("V", "Rotator", f32(1) + f32(2) + f32(3))), "V/Yaw", "2");
        check(gvas(structTag("V", "Vector", f64(1) + f64(2) + f64(3)), 1009), "V/Z", "3");
        check(gvas(structTag("V", "Color", hex("01020304"))), "V/R", "3");
        check(gvas(structTag("V", "Box2D", f32(1) + f32(2) + f32(3) + f32(4) + u8(1))), "V/Max/X", "3");
        check(gvas(structTag("V", "RichCurveKey", hex("000000") + f32(1) + f32(2) + Data(16, '\0'))),
              "V/Value", "2");
        check(gvas(structTag("V", "GameplayTagContainer", i32(1) + str("A.B"))), "V/GameplayTags/0", "A.B");
        check(gvas(structTag("V", "UniqueNetIdRepl", i32(2) + str("Steam") + str("76"))), "V/Contents", "76");
        check(gvas(structTag("V", "PerPlatformInt", i32(0) + i32(4) + i32(1) + str("IOS") + i32(2))),
              "V/PerPlatform/0/Value", "2");
    }

    void nativeStructsOfOneWidth()
    {
        const auto floats = [](int count) {
            Data data;
            for (int number = 1; number <= count; ++number)
                data += f32(static_cast<float>(number));
            return data;
        };
        const auto doubles = [](int count) {
            Data data;
            for (int number = 1; number <= count; ++number)
                data += f64(number);
            return data;
        };
        const auto native = [](const char* type, const Data& bytes, const std::string& member,
                               const char* value) {
            check(gvas(structTag("V", type, bytes), 1009), "V/" + member, value);
        };
        native("Transform3f", floats(10), "Translation/Y", "6");
        native("Transform3d", doubles(10), "Scale3D/Z", "10");
        native("Box3f", floats(6) + u8(1), "Max/X", "4");
        native("Box3d", doubles(6) + u8(1), "IsValid", "1");
        native("Box2f", floats(4) + u8(1), "Max/X", "3");
        native("Matrix44f", floats(16), "WPlane/X", "13");
        native("Matrix44d", doubles(16), "YPlane/W", "8");
        native("Ray", doubles(6), "Direction/X", "4");
        native("Ray3f", floats(6), "Origin/Z", "3");
        native("Ray3d", doubles(6), "Direction/Z", "6");
        native("IntRect", i32(1) + i32(2) + i32(3) + i32(4), "Max/X", "3");
        native("Uint64Rect", i64(1) + i64(2) + i64(3) + i64(4), "Min/Y", "2");
        native("OrientedBox", doubles(15), "ExtentX", "13");
        native("PackedNormal", hex("01020304"), "Z", "3");
        native("PackedRGB10A2N", i32(9), "Packed", "9");
        native("PackedRGBA16N", i32(8) + i32(9), "ZW", "9");
        native("SimpleCurveKey", floats(2), "Value", "2");
        native("NavAgentSelector", i32(5), "PackedBits", "5");
        native("PerPlatformFloat", i32(0) + f32(2.5), "Default", "2.5");
        check(gvas(text(u8(9) + i64(5) + u8(5) + u8(5) + str("%Y") + str("UTC") + str(""))),
              "T/CustomPattern", "%Y");
    }

    void aNewTransform3fIsPacked()
    {
        Opened file(gvas({}, 1009));
        SW_VERIFY_OK(file.append("", {.name = "T", .type = TypeName::ofStruct("Transform3f")}));
        const Data identity = Data(12, '\0') + f32(1) + Data(12, '\0') + f32(1) + f32(1) + f32(1);
        SW_COMPARE_BYTES(file.written(), gvas(structTag("T", "Transform3f", identity), 1009));
    }

    void aNetVectorIsTaggedInUe5AndPackedInUe4()
    {
        const Value hit{.children = {{.name = "X", .scalar = 1.0F}, {.name = "Z", .scalar = 3.0F}}};
        const auto hits = [](int count, const Data& elements, int ue5) {
            return gvas(structArrayTag("Hits", "Vector_NetQuantize", count, elements), ue5);
        };
        const Data members =
            tag("X", "Double", f64(1)) + tag("Y", "Double", f64(0)) + tag("Z", "Double", f64(3)) + none();
        Opened ue5(hits(0, {}, 1009));
        SW_VERIFY_OK(ue5.append("Hits", hit));
        SW_COMPARE_BYTES(ue5.written(), hits(1, members, 1009));
        Opened ue4(hits(0, {}, 0));
        SW_VERIFY_OK(ue4.append("Hits", hit));
        SW_COMPARE_BYTES(ue4.written(), hits(1, f32(1) + f32(0) + f32(3), 0));

        check(gvas(structTag("V", "Vector_NetQuantize10", tag("Y", "Double", f64(2)) + none()), 1009), "V/Y",
              "2");
        QCOMPARE(Opened(hits(1, f64(1) + f64(2) + f64(3), 1009)).text("Hits/0/Z"), "3");
    }

    void aNewPropertyGetsTheEnginesTagType()
    {
        const auto added = [](const char* type) {
            Opened file(gvas({}));
            return file.append("", {.name = "P", .type = *TypeName::parse(type)}) ? file.written() : Data();
        };
        SW_COMPARE_BYTES(added("Class"), gvas(stringTag("P", "None", "Object")));
        SW_COMPARE_BYTES(added("WeakObject"), gvas(stringTag("P", "None", "Object")));
        SW_COMPARE_BYTES(added("SoftClass"), gvas(tag("P", "SoftObject", none() + str(""))));
        SW_COMPARE_BYTES(added("Array(Class)"), gvas(arrayTag("P", "Object", 0, {})));
        SW_COMPARE_BYTES(added("Map(Class,SoftClass)"), gvas(mapTag("P", "Object", "SoftObject", 0, {})));
    }

    void aStructMayWriteBytesBeforeItsProperties()
    {
        const auto save = [](const Data& prefix, std::string_view name) {
            return gvas(structTag("V", "Custom", prefix + stringTag("Name", name) + none()));
        };
        Opened file(save(i32(1), "a"));
        QCOMPARE(file.text("V/@prefix"), "01000000");
        SW_VERIFY_OK(file.set("V/Name", "longer"));
        SW_COMPARE_BYTES(file.written(), save(i32(1), "longer"));
        const Value copy = valueOf(file.at("V"));
        file.remove("V");
        SW_VERIFY_OK(file.append("", copy));
        SW_COMPARE_BYTES(file.written(), save(i32(1), "longer"));

        const Data ownSize = i32(std::ssize(stringTag("Name", "a") + none()));
        QCOMPARE(Opened(save(ownSize, "a")).at("V").kind(), Kind::Opaque);
    }

    void referencesMayHaveAKindOrANumber()
    {
        const auto byKind = [](std::string_view path) { return i32(1) + str(path); };
        const Data table = arrayTag("Buffs", "Object", 1, i32(0) + i32(7));
        check(gvas(tag("C", "Object", byKind("Class /Game/A.A_C"))), "C/Path", "Class /Game/A.A_C");
        check(gvas(table), "Buffs/0/Index", "7");
        check(gvas(tag("R", "Object", str("/Game/R.R") + i32(2))), "R/Number", "2");
        check(gvas(tag("S", "Set", i32(0) + i32(2) + str("/A.A") + i32(0) + str("/B.B") + i32(0),
                       str("ObjectProperty"))),
              "S/1/Path", "/B.B");

        Opened file(gvas(arrayTag("Empty", "Object", 0, {}) + table));
        SW_VERIFY_OK(file.append("Empty", {.scalar = "/A.A"}));
        SW_VERIFY_OK(file.append("", {.name = "New", .type = {"Class"}, .scalar = "/B.B"}));
        SW_COMPARE_BYTES(file.written(),
                         gvas(arrayTag("Empty", "Object", 1, byKind("/A.A")) + table
                              + tag("New", "Object", byKind("/B.B"))));
    }

    void aTaggedStructMayHaveANativeName()
    {
        check(gvas(structTag("V", "Vector_NetQuantize", floatTag("X", 4) + none())), "V/X", "4");
        check(gvas(structArrayTag("V", "Box", 1, intTag("Slots", 4) + none())), "V/0/Slots", "4");
    }

    void instancedStructsKeepTheirSize()
    {
        const auto save = [](std::string_view name) {
            return gvas(structTag("I", "InstancedStruct",
                                  str("/Script/A.Perk") + counted(stringTag("Name", name) + none())),
                        1009);
        };
        check(save("a"), "I/Value/Name", "a");
        Opened file(save("a"));
        SW_VERIFY_OK(file.set("I/Value/Name", "longer"));
        SW_COMPARE_BYTES(file.written(), save("longer"));
    }

    void optionals()
    {
        const Data type = typeNode("OptionalProperty", {typeNode("IntProperty")});
        check(gvas(tag54("O", type, i32(1) + i32(8)), 1012), "O/0", "8");
        Opened file(gvas(tag54("O", type, i32(0)), 1012));
        SW_VERIFY_OK(file.append("O", {.scalar = "8"}));
        SW_COMPARE_BYTES(file.written(), gvas(tag54("O", type, i32(1) + i32(8)), 1012));
    }

    void tagBaggageIsKept()
    {
        const Data guid = hex("0102030405060708090a0b0c0d0e0f10");
        check(gvas(tag("S", "Struct", intTag("A", 1) + none(), str("S_Foo") + guid)), "S/A", "1");
        check(gvas(tag54("N", typeNode("IntProperty"), i32(4), 0x03, i32(2) + guid), 1012), "N", "4");
        QCOMPARE(Opened(gvas(tag("Slots", "Int", i32(4), {}, 3))).at("Slots").shape().arrayIndex, 3U);
    }

    void aBoolLivesInItsTag()
    {
        Opened file(gvas(tag54("B", typeNode("BoolProperty"), {}), 1012));
        SW_VERIFY_OK(file.set("B", true));
        SW_COMPARE_BYTES(file.written(), gvas(tag54("B", typeNode("BoolProperty"), {}, 0x10), 1012));
    }

    void everyEnclosingSizeFollowsAnEdit()
    {
        const auto save = [](std::string_view name) {
            const Data record =
                blobTag("Data", mapTag("Names", "Int", "Str", 1, i32(1) + str(name))) + none();
            return gvas(structTag("World", "World",
                                  structArrayTag("Records", "Record", 2, none() + record) + none()));
        };
        Opened file(save("a"));
        SW_VERIFY_OK(file.set("World/Records/1/Data/Names/0/value", "much longer"));
        SW_COMPARE_BYTES(file.written(), save("much longer"));
    }

    void anEmptiedStructArrayKeepsItsInnerTag()
    {
        Opened file(gvas(structArrayTag("A", "Item", 1, intTag("N", 1) + none())));
        file.remove("A/0");
        SW_COMPARE_BYTES(file.written(), gvas(structArrayTag("A", "Item", 0, {})));
    }

    void removalListsAreKeptAndShown()
    {
        const auto save = [](int count, const Data& elements) {
            return gvas(tag("S", "Set", i32(1) + str("Old") + i32(count) + elements, str("NameProperty")));
        };
        check(save(1, str("A")), "S/0", "A");
        Opened file(save(1, str("A")));
        QCOMPARE(file.at("S").shape().attributes.at("removed"), "Old");
        SW_VERIFY_OK(file.append("S", {.scalar = "B"}));
        SW_COMPARE_BYTES(file.written(), save(2, str("A") + str("B")));
    }

    void valuesConvertBetweenEngineVersions()
    {
        const Opened old(gvas(structTag("At", "Vector", f32(1) + f32(2) + f32(0.5))));
        Opened current(gvas({}, 1012));
        SW_VERIFY_OK(current.append("", valueOf(old.at("At"))));
        SW_COMPARE_BYTES(current.written(),
                         gvas(tag54("At", core("Vector"), f64(1) + f64(2) + f64(0.5), 0x08), 1012));
    }

    void whatCannotBeWrittenIsRefused()
    {
        const Opened old(gvas(structTag("Odd", "Packed", Data(12, 'x'))));
        Opened current(gvas({}, 1012));
        SW_VERIFY_REFUSED(current.append("", valueOf(old.at("Odd"))), "another engine version");
        SW_VERIFY_REFUSED(current.append("", {.name = "None", .type = {"Int"}}), "cannot be the name");
        SW_VERIFY_REFUSED(current.append("", {.name = "A", .type = {"Integer"}}), "is not a property type");
        SW_VERIFY_REFUSED(current.append("", {.name = "A", .type = {"Vector"}, .scalar = "x"}),
                          "is made of parts");
    }

    void unknownVersionsOpen()
    {
        check(gvas(tag54("N", typeNode("IntProperty"), i32(4)), 1099), "N", "4");
        Data invented = gvas(intTag("N", 4));
        invented[4] = 34;
        check(invented, "N", "4");
    }
};

SW_TEST(PropertyTest)

} // namespace sw::test::wire

#include "property_test.moc"
