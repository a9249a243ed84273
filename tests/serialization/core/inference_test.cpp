#include "tests/serialization/core/opened.h"

namespace sw::test::wire {

class InferenceTest : public QObject {
    Q_OBJECT

    static Data nestedMaps(int depth)
    {
        return depth == 0
            ? intTag("Leaf", 1)
            : mapTag("M", "Struct", "Struct", 1, Data(16, '\1') + nestedMaps(depth - 1) + none());
    }

private slots:
    void omittedElementTypesAreGuessed()
    {
        const Data list = intTag("Id", 3) + none();
        const Opened file(gvas(mapTag("ByStruct", "Struct", "Int", 1, list + i32(1))
                               + mapTag("ByGuid", "Struct", "Struct", 1, Data(16, '\7') + list)
                               + mapTag("ByCell", "Struct", "Bool", 1, i32(-32) + i32(-5) + i32(-1) + u8(1))
                               + mapTag("ByPlace", "Struct", "Bool", 1, f32(1) + f32(0) + f32(-2) + u8(1))
                               + mapTag("ByNumber", "Byte", "Int", 1, u8(2) + i32(1))
                               + mapTag("ByName", "Byte", "Int", 1, str("EA::B") + i32(1))
                               + mapTag("Plain", "Name", "Int", 0, {})));
        QCOMPARE(file.text("ByStruct/0/key/Id"), "3");
        QCOMPARE(file.at("ByGuid/0/key").kind(), Kind::Guid);
        QCOMPARE(file.text("ByCell/0/key/X"), "-32");
        QCOMPARE(file.text("ByPlace/0/key/Z"), "-2");
        QCOMPARE(file.text("ByNumber/0/key"), "2");
        QCOMPARE(file.text("ByName/0/key"), "EA::B");
        QVERIFY(file.at("ByCell").shape().guessed);
        QVERIFY(!file.at("Plain").shape().guessed);
    }

    void anEmptyGuessTakesOnlyATypedElement()
    {
        Opened file(gvas(mapTag("M", "Struct", "Int", 0, {})));
        SW_VERIFY_REFUSED(file.append("M", {}), "does not say what this empty container holds");
        const Data full = gvas(mapTag("M", "Struct", "Int", 1, Data(16, '\7') + i32(1)));
        SW_VERIFY_OK(file.append("M", valueOf(Opened(full).at("M/0"))));
        SW_COMPARE_BYTES(file.written(), full);
    }

    void nestedGuessesDoNotMultiply()
    {
        // Trials that descended would take 2^40 steps here.
        std::string path;
        for (int level = 0; level < 40; ++level)
            path += "M/0/value/";
        QCOMPARE(Opened(gvas(nestedMaps(40))).text(path + "Leaf"), "1");
    }

    void onlyTheUnknownValueIsOpaque()
    {
        for (const Data& unknown :
             {structTag("X", "Packed", Data(12, 'x')), tag("X", "Text", i32(0) + u8(99) + Data(7, 'x')),
              tag("X", "Novel", Data(12, 'x')), tag("X", "Utf8Str", counted(Data(8, '\x92'))),
              mapTag("X", "Struct", "Struct", 1, "xxxx")}) {
            Opened file(gvas(intTag("A", 1) + unknown + intTag("B", 2)));
            QCOMPARE(file.at("X").kind(), Kind::Opaque);
            QVERIFY(!file.at("X").shape().note->message.empty());
            QCOMPARE(opaqueBytes(file.tree), 12U);
            SW_VERIFY_OK(file.set("B", "3"));
            SW_COMPARE_BYTES(file.written(), gvas(intTag("A", 1) + unknown + intTag("B", 3)));
        }
    }

    void aDamagedArrayKeepsItsFirstElements()
    {
        const auto save = [](std::string_view name) {
            return gvas(structArrayTag("A", "Item", 3, stringTag("Name", name) + none() + Data(20, 'x'))
                        + intTag("B", 2));
        };
        Opened file(save("a"));
        QCOMPARE(file.at("A/1").kind(), Kind::Opaque);
        QVERIFY(!file.at("A").shape().resizable);
        SW_VERIFY_OK(file.set("A/0/Name", "longer"));
        SW_COMPARE_BYTES(file.written(), save("longer"));
    }

    void byteArraysOpenInTheirOwnDialect()
    {
        const auto save = [](std::string_view name) {
            const Data inner =
                u8(0) + tag54("Name", typeNode("StrProperty"), str(name)) + none() + i32(0) + "trailing";
            return gvas(tag("Data", "Array", counted(inner), str("ByteProperty")));
        };
        Opened file(save("a"));
        QCOMPARE(dataOf(file.at("Data/@trailer").body()), i32(0) + "trailing");
        SW_VERIFY_OK(file.set("Data/Name", "longer"));
        SW_COMPARE_BYTES(file.written(), save("longer"));
    }

    void aByteArrayMayHoldAWholeSave()
    {
        const auto save = [](std::string_view name) {
            return gvas(
                tag("Data", "Array", counted(gvas(stringTag("Name", name), 1009)), str("ByteProperty")));
        };
        Opened file(save("a"));
        SW_VERIFY_OK(file.set("Data/Name", "longer"));
        Opened other(gvas({}));
        SW_VERIFY_OK(other.append("", valueOf(file.at("Data"))));
        SW_COMPARE_BYTES(other.written(), save("longer"));
    }

    void otherByteArraysStayBytes()
    {
        const Opened file(gvas(arrayTag("Raw", "Byte", 3, "abc") + arrayTag("Names", "Byte", 1, str("EA::B"))
                               + tag("Packed", "Array", counted(none() + i32(5)), str("ByteProperty"))));
        QCOMPARE(file.text("Raw"), "616263");
        QCOMPARE(file.text("Names/0"), "EA::B");
        QCOMPARE(file.at("Packed").kind(), Kind::ByteArray);
    }

    void anActorFileMayHaveATimestampThatIsNoDate()
    {
        const auto save = [](std::int64_t ticks) {
            return str("game") + i64(ticks) + i32(1) + str("/Game/A.A_C") + str("A_0") + Data(40, '\0')
                + counted(intTag("Gold", 5) + none() + i32(0));
        };
        Opened file(save(638'000'000'000'000'000));
        SW_VERIFY_OK(file.set("Timestamp", std::int64_t{-1}));
        SW_COMPARE_BYTES(file.written(), save(-1));
        QCOMPARE(Opened(save(-1)).text("SavedActors/0/ActorData/Gold"), "5");
    }

    void actorFilesAreRecognised()
    {
        const auto save = [](bool doubles, const Data& body) {
            Data transform;
            for (const float part : {0.F, 0.F, 0.F, 1.F, 7.F, 8.F, 9.F, 1.F, 1.F, 1.F})
                transform += doubles ? f64(part) : f32(part);
            return str("game") + i64(638'000'000'000'000'000) + i32(1) + str("/Game/A.A_C") + str("A_0")
                + transform + counted(body + none() + i32(0));
        };
        const auto oldTags = [](std::string_view path) {
            return tag("Mesh", "SoftObject", str(path) + str(""));
        };
        for (const bool doubles : {false, true}) {
            for (const Data& body :
                 {oldTags("/Game/M.M"),
                  u8(0)
                      + tag54("Mesh", typeNode("SoftObjectProperty"), str("/Game/M") + str("M") + str(""))}) {
                const Opened file(chunks(counted(save(doubles, body))));
                QCOMPARE(file.save.info.format, "actors");
                QCOMPARE(file.text("SavedActors/0/ActorTransform/Translation/Y"), "8");
                QCOMPARE(file.text("SavedActors/0/ActorData/Mesh"), "/Game/M.M");
            }
        }
        Opened file(save(true, oldTags("/Game/M.M")));
        SW_VERIFY_OK(file.set("SavedActors/0/ActorData/Mesh", "/Game/Other.Other"));
        SW_COMPARE_BYTES(file.written(), save(true, oldTags("/Game/Other.Other")));
        SW_VERIFY_OK(file.append("SavedActors", {}));
        QVERIFY(file.written().ends_with(f64(1) + counted(none() + i32(0))));
    }
};

SW_TEST(InferenceTest)

} // namespace sw::test::wire

#include "inference_test.moc"
