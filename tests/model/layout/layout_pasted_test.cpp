#include "tests/model/layout/laid_out.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

namespace {

/// The code is on line 2.
std::string savingWith(const std::string& members, const std::string& code)
{
    return "struct FSave { " + members + " void Serialize(FArchive& Ar) {\n" + code + "\n} };";
}

/// A save that is the memory of one `FH`.
LaidOut imageSave(const std::string& declarations, const Data& bytes)
{
    return {declarations + savingWith("FH H;", "Ar.Serialize(&H, sizeof(H));"), bytes};
}

} // namespace

#define VERIFY_PROBLEM(save, text)                                                                           \
    QVERIFY2((save).problem().find(text) != std::string::npos, (save).problem().c_str())

/// Code as games have it, where a near miss would give wrong values rather than an error.
class LayoutPastedTest : public QObject {
    Q_OBJECT

private slots:
    void anArrayOfBoolsHasAByteForEach()
    {
        const char* source = "struct F { TArray<bool> B; int32 G; };";
        LaidOut save(source, i32(3) + hex("010001") + i32(7));
        QCOMPARE(save.leaves(), "B/0=true B/1=false B/2=true G=7");
        SW_VERIFY_OK(save.set("B/1", "true"));
        SW_VERIFY_OK(save.append("B"));
        QCOMPARE(save.written(), i32(4) + hex("01010100") + i32(7));

        LaidOut oneByOne(source, i32(1) + i32(1) + i32(7));
        SW_VERIFY_OK(oneByOne.append("B", {.scalar = true}));
        QCOMPARE(oneByOne.written(), i32(2) + i32(1) + i32(1) + i32(7));
    }

    void imagesFollowPackingAndAlignment()
    {
        QCOMPARE(imageSave("#pragma pack(push, 1)\nstruct FH { uint8 V; uint32 N; };\n#pragma pack(pop)\n",
                           u8(1) + i32(5))
                     .leaves(),
                 "H/V=1 H/N=5");
        QCOMPARE(imageSave("#pragma pack(push, 1)\n#pragma pack(pop)\nstruct FH { uint8 V; uint16 N; };",
                           hex("01aa0500"))
                     .leaves(),
                 "H/V=1 H/@padding=aa H/N=5");
        QCOMPARE(
            imageSave("struct FA { int16 A; uint8 B; }; struct FH : FA { uint8 C; };", hex("0100 02aa 03bb"))
                .leaves(),
            "H/A=1 H/B=2 H/@padding[0]=aa H/C=3 H/@padding[1]=bb");
        QCOMPARE(
            imageSave("struct alignas(4) FH { uint8 A; alignas(2) uint8 B; };", hex("01aa02bb")).leaves(),
            "H/A=1 H/@padding[0]=aa H/B=2 H/@padding[1]=bb");
        QCOMPARE(imageSave("struct FH { uint8 A; /* @skip */ uint8 B; };", hex("aa02")).leaves(),
                 "H/@padding=aa H/B=2");
        QCOMPARE(imageSave("struct FH { int32 C; FQuat4f Q; };", i32(1) + Data(24, '\0') + f32(1))
                     .node("H/Q/W")
                     .text(),
                 "1");
    }

    void imagesThatDependOnThePlatformAreRefused()
    {
        VERIFY_PROBLEM(imageSave("struct FH { virtual ~FH() {} int32 A; };", Data(16, '\0')),
                       "FH has no plain image");
        VERIFY_PROBLEM(imageSave("struct FH { FTransform T; };", Data(48, '\0')),
                       "FTransform has no plain image");
    }

    void anOldVersionTakesTheValueThatTheCodeGivesIt()
    {
        for (const std::string code :
             {"if (V < 2) N = 1; else Ar << N;", "if (V >= 2) Ar << N; else N = 1;"}) {
            const std::string source =
                savingWith("uint8 V, N, G; TArray<int8> L;",
                           "Ar << V;" + code + "for (int32 i = 0; i < N; i++) Ar << L[i]; Ar << G;");
            QCOMPARE(LaidOut(source, hex("01 05 07")).leaves(), "V=1 L/0=5 G=7");
            SW_VERIFY_REFUSED(LaidOut(source, hex("01 05 07")).append("L"), "this file has no N");
            LaidOut recent(source, hex("02 00 07"));
            SW_VERIFY_OK(recent.append("L", {.scalar = "5"}));
            QCOMPARE(recent.written(), hex("02 01 05 07"));
        }
    }

    void aValueThatIsNotKnownDecidesNothing()
    {
        const std::string code = "Ar << V; if (V < 2) N = Guess(); else Ar << N;";
        QCOMPARE(LaidOut(savingWith("uint8 V, N, A;", code + "Ar << A;"), hex("01 05")).leaves(), "V=1 A=5");
        const std::string tested = savingWith("uint8 V, N, A, B;", code + "if (N) Ar << A; else Ar << B;");
        QCOMPARE(LaidOut(tested, hex("02 01 05")).leaves(), "V=2 N=1 A=5");
        VERIFY_PROBLEM(LaidOut(tested, hex("01 05")), "\"V < 2\" on line 2");
        VERIFY_PROBLEM(LaidOut(savingWith("uint8 A, B;",
                                          "uint8 Last = 0; for (int i = 0; i < 2; ++i) { if (Last) Ar << A; "
                                          "else Ar << B; Ar << Last; }"),
                               hex("0501 0600")),
                       "\"Last\" decides what is read");
    }

    void aNameThatIsNotUtf8HasAPath()
    {
        QCOMPARE(LaidOut("struct F { uint8 Z\xE4hler; };", u8(3)).node("Z\xC3\xA4hler").text(), "3");
    }

    void aSwitchMayOnlyReturn()
    {
        const std::string source =
            savingWith("uint8 V, A;", "Ar << V; switch (V) { case 1: break; default: return; } Ar << A;");
        QCOMPARE(LaidOut(source, hex("01 05")).leaves(), "V=1 A=5");
        QCOMPARE(LaidOut(source, hex("02 05")).leaves(), "V=2 @rest=05");
    }

    void aLostSemicolonDropsNoMember()
    {
        for (const std::string members :
             {"UPROPERTY() int32 A\nUPROPERTY() int32 B;", "int32 A = 0\nint32 B;",
              "int32 A = 0\nUPROPERTY() int32 B;", "int32 A\nvoid Reset();"})
            VERIFY_PROBLEM(LaidOut("struct F {\n" + members + "\nint32 C; };", i32(1)),
                           "game.h:2: expected a member");
        QCOMPARE(LaidOut("struct F { static const FName&\nKey();\nuint8 A = 1 +\nB * C;\nFString S = "
                         "TEXT(\"a\")\nTEXT(\"b\"); };",
                         u8(1) + str("x"))
                     .leaves(),
                 "A=1 S=x");
    }

    void whatIsAssumedIsSaid()
    {
        const std::string members =
            "struct F {\n#if ENGINE_MAJOR_VERSION >= 5\nfloat A;\n#else\nint32 A;\n#endif\n};";
        VERIFY_PROBLEM(LaidOut(members, f32(1)),
                       "line 2 of the layout: what is serialized here depends on ENGINE_MAJOR_VERSION");
        const LaidOut defined("#ifndef SAVE_H\n#define SAVE_H\n#define ENGINE_MAJOR_VERSION 5\n" + members
                                  + "\n#endif",
                              f32(1));
        QCOMPARE(defined.problem(), "");
        QCOMPARE(defined.leaves(), "A=1");
        VERIFY_PROBLEM(LaidOut("struct F { uint8 A, B; };\n#if USE_SAVES\nFArchive& operator<<(FArchive& Ar, "
                               "F& V) { return Ar << V.B << V.A; }\n#endif",
                               hex("0102")),
                       "depends on USE_SAVES");
        VERIFY_PROBLEM(
            LaidOut(savingWith("int32 A, B;",
                               "#if NEW\nAr.Serialize(&A, 4);\n#else\nAr.Serialize(&B, 4);\n#endif"),
                    i32(1)),
            "line 2 of the layout: what is serialized here depends on NEW");
        const LaidOut derived = imageSave("struct FH : FMarker { int32 A; };", i32(3));
        VERIFY_PROBLEM(derived, "FMarker is not declared");
        QCOMPARE(derived.leaves(), "H/A=3");
        VERIFY_PROBLEM(
            LaidOut("struct F { uint8 A; friend FArchive& operator<<(FArchive& Ar, F& V); };", u8(1)),
            "the order of the members is assumed");
        QCOMPARE(LaidOut("struct F { uint8 A; void Log() {\n#if PLATFORM_MAC\nBeep();\n#endif\n} };", u8(1))
                     .problem(),
                 "");
    }
};

SW_TEST(LayoutPastedTest)
#include "layout_pasted_test.moc"
