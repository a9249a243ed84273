#include "tests/model/layout/laid_out.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

namespace {

void languageRow(const char* name, const std::string& source, const Data& bytes, const char* expected)
{
    QTest::newRow(name) << QByteArray::fromStdString(source) << QByteArray::fromStdString(bytes)
                        << QByteArray(expected);
}

void addLanguageColumns()
{
    QTest::addColumn<QByteArray>("source");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QByteArray>("expected");
}

/// The code is on line 2.
std::string serializing(const std::string& members, const std::string& code)
{
    return "struct FSave { " + members + " void Serialize(FArchive& Ar) {\n" + code + "\n} };";
}

} // namespace

class LayoutLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        addLanguageColumns();
        languageRow("a header as it stands", R"(// Copyright
            #pragma once
            #include "CoreMinimal.h"
            class UTexture2D;
            DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnSaved, int32, Slot);
            DECLARE_LOG_CATEGORY_EXTERN(LogSave, Log, All)
            UENUM(BlueprintType)
            enum class EMode : uint8 { Easy UMETA(DisplayName = "It's easy"), Hard = 4 UMETA(Hidden), Cruel };
            USTRUCT(BlueprintType, meta = (HasNativeMake = "A.B"))
            struct GAME_API FBase { GENERATED_BODY() UPROPERTY() int16 Id = -1; };
            USTRUCT()
            struct GAME_API FSave final : public FBase
            {
                GENERATED_USTRUCT_BODY()
            public:
                FSave() : Mode(EMode::Easy), Scale{1.f} { }
                explicit FSave(int32 In);
                virtual ~FSave() = default;
                static constexpr int32 Slots = 1 << 1;
                static FSave Empty;
                UPROPERTY(EditAnywhere, meta = (ClampMin = "0", ToolTip = "a ; b"))
                EMode Mode;
                bool operator==(const FSave& Other) const { return Id == Other.Id; }
                FSave& operator=(const FSave&) = delete;
                FORCEINLINE bool IsHard() const { return Mode >= EMode::Hard; }
            #if WITH_EDITORONLY_DATA
                FString Note;
            #endif
            private:
                float Scale{1.f}, Ammo[Slots] = {0, 0};
                UPROPERTY() uint8 bSeen : 1;
                UPROPERTY() class UTexture2D* Icon = nullptr;
                TMap<FName, TArray<int32>> Scores = TMap<FName, TArray<int32>>();
                FOnSaved OnSaved; // @skip
            };
            template<> struct TStructOpsTypeTraits<FSave> : public TStructOpsTypeTraitsBase2<FSave> { enum { WithCopy = true }; };
            struct FSaveArchive : public FObjectAndNameAsStringProxyArchive {
                FSaveArchive(FArchive& Inner) : FObjectAndNameAsStringProxyArchive(Inner, true) { ArIsSaveGame = true; }
            };)",
                    hex("0300 05") + f32(2) + f32(3) + f32(4) + i32(1) + str("/Game/A.A") + i32(1) + str("k")
                        + i32(1) + i32(9),
                    "Id=3 Mode=EMode::Cruel Scale=2 Ammo[0]=3 Ammo[1]=4 bSeen=true Icon=/Game/A.A "
                    "Scores/0/key=k Scores/0/value/0=9");
        languageRow("integers", "struct F { int8 A; uint16 B; unsigned long long C; short D; double E; };",
                    hex("ff ffff ffffffffffffffff feff") + f64(0.1),
                    "A=-1 B=65535 C=18446744073709551615 D=-2 E=0.1");
        languageRow(
            "engine values",
            "struct F { FGuid G; FDateTime D; FColor C; FIntPoint P; TSet<FName> S; TOptional<int32> O; };",
            i32(1) + i32(2) + i32(3) + i32(4) + i64(5) + hex("01020304") + i32(6) + i32(7) + i32(1) + str("a")
                + i32(1) + i32(8),
            "G=00000001000000020000000300000004 D=5 C/B=1 C/G=2 C/R=3 C/A=4 P/X=6 P/Y=7 S/0=a O/0=8");
        languageRow("soft path of UE4", "struct F { TSoftObjectPtr<UMesh> M; };", str("/Game/A.A") + i32(0),
                    "M=/Game/A.A");
        languageRow("soft path of UE5", "struct F { FSoftObjectPath M; };",
                    str("/Game/A") + str("A") + i32(0), "M=/Game/A.A");
        languageRow(
            "fixed widths", "struct F { FVector2f A; FVector2d B; FVector2D C; /* @width double */ };",
            f32(1) + f32(2) + f64(3) + f64(4) + f64(5) + f64(6), "A/X=1 A/Y=2 B/X=3 B/Y=4 C/X=5 C/Y=6");
        languageRow("namespaces and aliases",
                    "namespace Game { namespace ETeam { enum Type { Red, Blue }; } typedef TArray<int16> "
                    "FRow; using FId = uint8;"
                    "struct F { TEnumAsByte<ETeam::Type> A; ETeam::Type B; FRow C; FId D; }; }",
                    u8(1) + i32(9) + i32(1) + hex("0200 03"), "A=ETeam::Blue B=9 C/0=2 D=3");
        languageRow("the operator's order wins",
                    "struct F { int32 A, B, Unsaved; friend FArchive& operator<<(FArchive& Ar, F& V) { "
                    "return Ar << V.B << V.A; } };",
                    i32(1) + i32(2), "B=1 A=2");
        languageRow("a marked root", "// @root\nstruct FA { uint8 A; }; struct FB { uint8 B; };", u8(1),
                    "A=1");
        languageRow("bases and Super",
                    "struct FA { uint8 A; virtual void Serialize(FArchive& Ar) { Ar << A; } };"
                    "struct FB : FA { uint8 B; void Serialize(FArchive& Ar) override; };"
                    "void FB::Serialize(FArchive& Ar) { Ar << B; Super::Serialize(Ar); }",
                    hex("0102"), "B=1 A=2");
        languageRow("an object's own fields",
                    "class UHero : public UObject { int32 Xp; void Serialize(FArchive& Ar) override { "
                    "Super::Serialize(Ar); Ar << Xp; } };",
                    intTag("Hp", 3) + none() + i32(0) + i32(9), "Properties/Hp=3 Xp=9");
        languageRow("casts",
                    "enum E { X, Y }; "
                        + serializing("E A, B;", "Ar << (uint8&)A << reinterpret_cast<int16&>(B);"),
                    hex("01 0000"), "A=Y B=X");
        languageRow("an enum's own operator",
                    "enum class E : uint8 { X, Y }; FArchive& operator<<(FArchive& Ar, E& V) { int32 N = "
                    "(int32)V; Ar << N; V = (E)N; return Ar; }"
                    "struct F { E A; };",
                    i32(1), "A=E::Y");
        const std::string versioned =
            "enum { First = 1, AddedB, AddedC }; "
            + serializing(
                "int32 V; uint8 A, B, C;",
                "Ar << V; if (V < AddedB) Ar << A; else { Ar << B; } if (V < AddedC) return; Ar << C;");
        languageRow("version 1", versioned, i32(1) + u8(5), "V=1 A=5");
        languageRow("version 3", versioned, i32(3) + hex("0506"), "V=3 B=5 C=6");
        languageRow("a version that is handed down",
                    "struct FItem { uint8 A, B; void Load(FArchive& Ar, int32 Version) { Ar << A; if "
                    "(Version > 1) Ar << B; } };"
                    "struct FHead { int32 V; };"
                        + serializing("FHead Head; TArray<FItem> Items;",
                                      "Ar << Head; int32 N = Items.Num(); Ar << N; if (Ar.IsLoading()) "
                                      "Items.SetNum(N); for (FItem& I : Items) I.Load(Ar, Head.V);"),
                    i32(2) + i32(1) + hex("0506"), "Head/V=2 N=1 Items/0/A=5 Items/0/B=6");
        const std::string cases = serializing(
            "uint8 K, A, B, C;",
            "Ar << K; switch (K) { case 0: Ar << A; case 1: { Ar << B; break; } default: Ar << C; }");
        languageRow("switch falls through", cases, hex("000102"), "K=0 A=1 B=2");
        languageRow("switch default", cases, hex("0901"), "K=9 C=1");
        languageRow(
            "loading and saving branches",
            serializing(
                "TArray<FString> Names;",
                "if (Ar.IsSaving()) { int32 N = Names.Num(); Ar << N; for (auto& S : Names) Ar << S; }"
                "else { uint32 N; Ar << N; for (int32 i = 0; i < N; ++i) { FString S; Ar << S; Names.Add(S); "
                "} }"),
            i32(1) + str("a"), "N=1 Names/0=a");
        languageRow(
            "to the end",
            serializing("TArray<FString> L;", "while (!Ar.AtEnd()) { FString S; Ar << S; L.Add(S); }"),
            str("a") + str("b"), "L/0=a L/1=b");
        languageRow("raw bytes",
                    serializing("uint8 Id[2]; bool bOn; TArray<int16> T; uint32 P;",
                                "Ar.Serialize(Id, sizeof(Id)); Ar.Serialize(&bOn, sizeof(bool)); "
                                "Ar.SerializeIntPacked(P); Ar.Serialize(T.GetData(), P * sizeof(int16));"),
                    hex("abcd 01 02 0700"), "Id=abcd bOn=true P=1 T/0=7");
        languageRow("bulk with padding",
                    "struct FCell { uint8 A; int32 B; }; "
                        + serializing("TArray<FCell> C;", "C.BulkSerialize(Ar);"),
                    i32(8) + i32(1) + hex("01aabbcc") + i32(2), "C/0/A=1 C/0/@padding=aabbcc C/0/B=2");
        languageRow("bulk doubles", serializing("TArray<FVector2D> C;", "C.BulkSerialize(Ar);"),
                    i32(16) + i32(1) + f64(1) + f64(2), "C/0/X=1 C/0/Y=2");
        languageRow("a struct within itself", "struct FNode { uint8 V; TArray<FNode> Kids; };",
                    u8(1) + i32(1) + u8(2) + i32(0), "V=1 Kids/0/V=2");
        languageRow("another name for the archive", serializing("uint8 A;", "auto& Out = Ar; Out << A;"),
                    u8(1), "A=1");
        languageRow("macros",
                    "#define BOTH(a, b) Ar << a; Ar << b\n" + serializing("uint8 A, B;", "BOTH(B, A);"),
                    hex("0102"), "B=1 A=2");
        languageRow("Windows line ends and pasted spaces",
                    "\xEF\xBB\xBFstruct F {\r\n\xC2\xA0uint8\xC2\xA0"
                    "A; // @magic 1\r\n}\r\n",
                    u8(1), "A=1");
    }

    void reads()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, expected);
        const LaidOut save(source.toStdString(), bytes.toStdString());
        QCOMPARE(save.problem(), "");
        QCOMPARE(save.leaves(), expected.toStdString());
        QCOMPARE(save.written(true), bytes.toStdString());
    }

    void explains_data()
    {
        addLanguageColumns();
        const auto statement = [](const char* name, const char* code, const char* expected) {
            languageRow(name, serializing("int32 A, B; TArray<int32> L;", code), i32(1) + i32(2), expected);
        };
        statement("unknown function", "Ar << A; Mystery(Ar, B);",
                  "game.h:2: \"Mystery(Ar, B)\" uses the archive");
        statement("unknown method", "Ar << A; Ar.SerializeBits(&B, 3);",
                  "game.h:2: \"Ar.SerializeBits(&B, 3)\"");
        statement("seek", "Ar << A; Ar.Seek(0); Ar << B;", "game.h:2: \"Ar.Seek(0)\"");
        statement("lambda", "Ar << A; auto F = [&] { Ar << B; };", "game.h:2: ");
        statement("do", "do { Ar << A; } while (A);", "game.h:2: ");
        statement("expression", "Ar << A + 1;", "game.h:2: ");
        statement("unread condition", "if (B > 1) Ar << A;", "game.h:2: \"B > 1\" decides what is read");
        statement("changed condition", "Ar << A; A += Bonus(); if (A) Ar << B;", "game.h:2: \"A\" decides");
        statement("custom version", "if (Ar.CustomVer(Key) > 1) Ar << A;", "game.h:2: ");
        statement("unknown return", "Ar << A; if (IsDemo()) return; Ar << B;",
                  "game.h:2: \"IsDemo()\" decides");
        statement("uncounted loop", "for (int32& X : L) Ar << X;", "game.h:2: the loop");
        statement("odd loop", "Ar << A; for (int32 i = 0; i < A; i += 2) Ar << L[i];", "game.h:2: the loop");
        statement("saved only", "Ar << A; if (Ar.IsSaving()) Ar << B;",
                  "game.h:2: this is written when saving");
        statement("patched size", "Ar << A << B; if (Ar.IsSaving()) { Ar.Seek(0); Ar << A; }",
                  "mark that field with @size");
        statement("unknown switch", "#if NEW_FORMAT\nAr << A;\n#endif",
                  "game.h:2: what is serialized here depends on NEW_FORMAT");
        statement("the game's own check", "Ar << A; if (A < 5) { Ar.SetError(); return; } Ar << B;",
                  "rejects this in its test \"A < 5\" on line 2");
        languageRow("unknown type", "struct F {\nint32 A;\nFThing B; };", i32(1),
                    "game.h:3: the type FThing is not declared");
        languageRow("lost semicolon", "struct F {\nint32 A\nint32 B; };", i32(1),
                    "game.h:2: expected a member");
        languageRow("open brace", "\nstruct F { int32 A;", i32(1), "game.h:2: this \"{\" is never closed");
        languageRow("nothing", "// empty", i32(1), "declares no struct");
        languageRow("count of nothing", "struct F {\nint32 N; // @count Itmes\nTArray<int32> Items; };",
                    i32(0), "game.h:2: @count names Itmes");
        languageRow("too short", "struct FI { int32 A; FString S; }; struct F { TArray<FI> L; };",
                    i32(2) + i32(1) + str("a") + i32(2) + i32(9) + "ab",
                    "L/1/S: at offset 0x16: needs 9 bytes, 2 remain");
        languageRow("no bool", "struct F { int32 A; bool B; };", i32(1) + i32(2),
                    "B: at offset 0x4: expected a bool");
        languageRow("huge count", "struct F { TArray<FString> L; };", i32(0x7FFFFFFF),
                    "L: at offset 0x0: a count of 2147483647");
        languageRow("left over", "struct F { int32 A; };", i32(1) + "abc",
                    "at offset 0x4: the layout ends here, and 3 bytes are left over");
        languageRow("no width", "struct F { TArray<FVector> L; };", i32(0), "@width double");
        languageRow("endless struct", "struct F { F Inner; };", i32(0), "nested more than");
        languageRow("endless call", serializing("", "Serialize(Ar);"), i32(0), "nested too deeply");
        languageRow("deep brackets", std::string(100000, '('), i32(0), "nested too deeply");
    }

    void explains()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, expected);
        const std::string problem = LaidOut(source.toStdString(), bytes.toStdString()).problem();
        QVERIFY2(problem.find(expected.toStdString()) != std::string::npos, problem.c_str());
    }

    void stopsAtTheStepLimit()
    {
        const LaidOut save("struct F { TArray<FString> L; };", i32(50) + Data(200, '\0'),
                           {.layoutSteps = 20});
        QVERIFY2(save.problem().find("more than 20 steps") != std::string::npos, save.problem().c_str());
    }

    /// The editor compiles a layout after every key.
    void survivesHalfTypedSource()
    {
        const std::string source =
            "#define N 2\nenum class E : uint8 { A = N, B }; struct FI { E K[N]; TMap<FName, FText> M; };"
            + serializing("int32 V; /* @size rest */ TArray<FI> L;",
                          "Ar << V; if (V > (int32)E::A) for (int i = 0; i < V; ++i) { Ar << L[i].K[0]; } "
                          "switch (V) { case 1: L.BulkSerialize(Ar); }");
        for (std::size_t at = 0; at < source.size(); ++at) {
            for (const std::size_t cut : {1, 2, 5, 9}) {
                const LaidOut save(std::string(source).erase(at, cut), i32(3) + hex("020302"));
                QVERIFY(!save.leaves().empty());
            }
        }
    }
};

SW_TEST(LayoutLanguageTest)
#include "layout_language_test.moc"
