#include "tests/model/layout/laid_out.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

class LayoutEditTest : public QObject {
    Q_OBJECT

private slots:
    void keepsCountsAndSizesRight()
    {
        const char* source = R"(struct FSave {
            int32 Total;   // @size all
            int16 Rest;    // @size rest
            uint8 Num;     // @count Names
            int32 Length;  // @size Names
            TArray<FString> Names;
            uint8 BlobSize; // @count Blob
            TArray<uint8> Blob;
        };)";
        LaidOut save(source, i32(19) + hex("0d00 01") + i32(6) + str("a") + hex("01 ff"));
        QCOMPARE(save.problem(), "");
        SW_VERIFY_OK(save.append("Names", {.scalar = "bc"}));
        SW_VERIFY_OK(save.set("Blob", "010203"));
        QCOMPARE(save.leaves(),
                 "Total=28 Rest=22 Num=2 Length=13 Names/0=a Names/1=bc BlobSize=3 Blob=010203");
        QCOMPARE(save.written(),
                 i32(28) + hex("1600 02") + i32(13) + str("a") + str("bc") + hex("03 010203"));
        SW_VERIFY_REFUSED(save.set("Num", "5"), "worked out when the file is saved");
        SW_VERIFY_REFUSED(save.set("Blob", std::string(600, '0')), "BlobSize cannot hold");
    }

    void writesTheSizeOfALongArray()
    {
        LaidOut save("struct F { int32 Size; /* @size rest */ TArray<FString> L; };",
                     i32(20004) + i32(5000) + Data(20000, '\0'));
        SW_VERIFY_OK(save.set("L/0", "a"));
        QCOMPARE(save.written(), i32(20006) + i32(5000) + str("a") + Data(19996, '\0'));
    }

    void keepsALoopsCountRight()
    {
        const char* source = R"(struct FHead { int32 Num; };
            struct F { FHead Head; TArray<FString> L; void Serialize(FArchive& Ar) {
                Ar << Head;
                if (Head.Num > 0) { for (int32 i = 0; i < Head.Num; i++) Ar << L[i]; }
            } };)";
        LaidOut save(source, i32(0));
        SW_VERIFY_OK(save.append("L", {.scalar = "a"}));
        SW_VERIFY_OK(save.editor().duplicate(save.node("L/0").id()));
        QCOMPARE(save.written(), i32(2) + str("a") + str("a"));
    }

    void refusesLengthsThatOthersDependOn()
    {
        const char* source =
            R"(struct F { uint8 W, H; TArray<int8> Cells, A, B; void Serialize(FArchive& Ar) {
            Ar << W << H;
            for (int i = 0; i < W * H; ++i) Ar << Cells[i];
            uint8 N; Ar << N;
            for (int i = 0; i < N; ++i) Ar << A[i];
            for (int i = 0; i < N; ++i) Ar << B[i];
        } };)";
        const Data bytes = hex("0102 0506 01 07 08");
        SW_VERIFY_REFUSED(LaidOut(source, bytes).set("W", "2"), "cannot be changed");
        SW_VERIFY_REFUSED(LaidOut(source, bytes).append("Cells"), "nothing can be added");
        SW_VERIFY_REFUSED(LaidOut(source, bytes).append("A"), "equally long");
    }

    void refusesOnlyTheVersionsThatChangeTheFields()
    {
        LaidOut save(
            "struct F { int32 V, A; void Serialize(FArchive& Ar) { Ar << V; if (V >= 2) Ar << A; } };",
            i32(2) + i32(9));
        SW_VERIFY_OK(save.set("V", "3"));
        QCOMPARE(save.written(), i32(3) + i32(9));
        SW_VERIFY_REFUSED(save.set("V", "1"), "would change which fields");
    }

    void makesElementsOfTheFilesVersion()
    {
        const char* source = R"(int32 GVersion;
            struct FItem { bool bNamed; FString Name; int8 Wear; TArray<int8> Gems;
                friend FArchive& operator<<(FArchive& Ar, FItem& I) {
                    Ar << I.bNamed;
                    if (I.bNamed) Ar << I.Name;
                    if (GVersion >= 2) Ar << I.Wear;
                    uint8 Num = I.Gems.Num(); Ar << Num;
                    for (int8& Gem : I.Gems) Ar << Gem;
                    return Ar; } };
            struct F { TArray<FItem> Items; void Serialize(FArchive& Ar) { Ar << GVersion << Items; } };)";
        LaidOut old(source, i32(1) + i32(0));
        SW_VERIFY_OK(old.append("Items"));
        QCOMPARE(old.written(), i32(1) + i32(1) + i32(0) + u8(0));
        SW_VERIFY_REFUSED(old.append("Items", {.children = {{.name = "Wear", .scalar = "1"}}}),
                          "no part named");

        LaidOut recent(source, i32(2) + i32(1) + i32(0) + hex("03 00"));
        const Value named{.children = {{.name = "bNamed", .scalar = true},
                                       {.name = "Name", .scalar = "Axe"},
                                       {.name = "Gems", .children = {{.scalar = "7"}}}}};
        SW_VERIFY_OK(recent.editor().assign(recent.node("Items/0").id(), named));
        QCOMPARE(recent.written(), i32(2) + i32(1) + i32(1) + str("Axe") + hex("00 01 07"));
        SW_VERIFY_REFUSED(recent.set("GVersion", "1"), "cannot be changed");
    }

    void editsEnumsMapsAndTexts()
    {
        const char* source = "enum class EMode : uint8 { Easy, Hard }; struct F { EMode Mode; TMap<FName, "
                             "int32> M; FText T; };";
        const auto text = [](const char* words) {
            return i32(0) + u8(0) + str("ns") + str("key") + str(words);
        };
        LaidOut save(source, u8(0) + i32(0) + text("Hi"));
        QCOMPARE(save.node("Mode").shape().choices, (std::vector<std::string>{"EMode::Easy", "EMode::Hard"}));
        SW_VERIFY_OK(save.set("Mode", "Hard"));
        SW_VERIFY_OK(save.append(
            "M", {.children = {{.name = "key", .scalar = "Gold"}, {.name = "value", .scalar = "5"}}}));
        SW_VERIFY_OK(save.set("T", "Hello"));
        QCOMPARE(save.written(), u8(1) + i32(1) + str("Gold") + i32(5) + text("Hello"));
        SW_VERIFY_REFUSED(save.set("Mode", "Cruel"), "Easy, Hard");
    }

    void editsInsideAByteArray()
    {
        const char* source = "struct FInner { FString S; }; struct F { TArray<uint8> A; /* @holds FInner */ "
                             "TArray<uint8> B; };";
        LaidOut save(source, counted(str("a")) + counted(stringTag("S", "b") + none() + i32(0)));
        SW_VERIFY_OK(save.set("A/S", "abc"));
        SW_VERIFY_OK(save.set("B/S", "bcd"));
        QCOMPARE(save.written(), counted(str("abc")) + counted(stringTag("S", "bcd") + none() + i32(0)));
    }

    void keepsWhatIsLeftOver()
    {
        LaidOut save("struct F { FString S; };", str("a") + "xyz");
        SW_VERIFY_OK(save.set("S", "abc"));
        QCOMPARE(save.written(), str("abc") + "xyz");
    }

    void keepsAFileThatStopsFitting()
    {
        const Data bytes = i32(1) + i32(3) + str("a") + i32(99) + "xyz";
        LaidOut save("struct F { int32 A; TArray<FString> L; };", bytes);
        QCOMPARE(save.leaves(), "A=1 L/0=a @rest=6300000078797a");
        QCOMPARE(save.written(true), bytes);
        SW_VERIFY_OK(save.set("L/0", "b"));
        QCOMPARE(save.written(), i32(1) + i32(3) + str("b") + i32(99) + "xyz");
        SW_VERIFY_REFUSED(save.set("L/0", "longer"), "may not change its length");
    }

    void decodesNativeStructsOfATaggedSave()
    {
        const char* source = "struct FSlot { uint8 Count; FString Item; };";
        const auto file = [](const Data& held, int count, const Data& bag) {
            return gvas(structTag("Held", "Slot", held) + structArrayTag("Bag", "Slot", count, bag)
                        + intTag("Gold", 1));
        };
        LaidOut save(source, file(u8(1) + str("Axe"), 1, u8(2) + str("Rope")));
        QCOMPARE(save.leaves(), "Held/Count=1 Held/Item=Axe Bag/0/Count=2 Bag/0/Item=Rope Gold=1");
        SW_VERIFY_OK(save.set("Held/Item", "Great axe"));
        SW_VERIFY_OK(save.append("Bag", valueOf(save.node("Held"))));
        QCOMPARE(save.written(),
                 file(u8(1) + str("Great axe"), 2, u8(2) + str("Rope") + u8(1) + str("Great axe")));

        const LaidOut misfit(source, file(u8(1) + i32(77), 0, {}));
        QCOMPARE(misfit.node("Held").kind(), Kind::Opaque);
        QVERIFY2(misfit.problem().starts_with("Held/Item: at offset"), misfit.problem().c_str());
    }

    void decodesByteArraysByPathOrMember()
    {
        const auto file = [](const Data& raw) {
            return gvas(structTag("Crate", "Crate",
                                  arrayTag("Raw", "Byte", static_cast<int>(raw.size()), raw) + none()));
        };
        for (const char* source :
             {"// @path **/Raw\nstruct FRaw { FString S; };", "// @path Crate/*\nstruct FRaw { FString S; };",
              "struct FRaw { FString S; }; struct FCrate { TArray<uint8> Raw; /* @holds FRaw */ };"}) {
            LaidOut save(source, file(str("a")));
            SW_VERIFY_OK(save.set("Crate/Raw/S", "abc"));
            QCOMPARE(save.written(), file(str("abc")));
        }
        QCOMPARE(LaidOut("// @path Raw\nstruct FRaw { FString S; };", file(str("a"))).leaves(),
                 "Crate/Raw=020000006100");
    }

    void describesTheUntaggedBodyOfAGvasFile()
    {
        const auto file = [](std::string_view title) {
            return gvas({}).substr(0, gvas({}).size() - 13) + i32(12) + str(title);
        };
        for (const char* source :
             {"struct FBody { int32 Gold; FString Title; };",
              "// @path @body\nstruct FBody { int32 Gold; FString Title; }; struct FOther { int8 A; };"}) {
            LaidOut save(source, file("Squire"));
            SW_VERIFY_OK(save.set("@body/Title", "Knight errant"));
            QCOMPARE(save.written(), file("Knight errant"));
        }
    }

    void offersEnumsToATaggedSave()
    {
        const LaidOut save(
            "enum class EMode : uint8 { Easy, Hard }; class USave : public USaveGame { FNotDeclared X; };",
            gvas(tag("Mode", "Enum", str("EMode::Easy"), str("EMode"))));
        QCOMPARE(save.problem(), "");
        QCOMPARE(save.node("Mode").shape().choices, (std::vector<std::string>{"EMode::Easy", "EMode::Hard"}));
    }
};

SW_TEST(LayoutEditTest)
#include "layout_edit_test.moc"
