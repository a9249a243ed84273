#include "model/base/text.h"
#include "model/document/save_file.h"
#include "model/layout/layout_file.h"
#include "serialization/cpp/reflection.h"
#include "serialization/schema/schema.h"
#include "tests/model/layout/laid_out.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

/// Layouts that are headers of a project, or need its types.
class LayoutProjectTest : public QObject {
    Q_OBJECT

    QString put(const char* name, const std::string& text)
    {
        const QString path = m_project->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        return writeFile(path, asBytes(text)) ? path : QString();
    }

    LaidOut byHeader(const std::string& text, const Data& bytes)
    {
        return {loadLayout(put("Source/Game/Public/Save/Save.h", text)), bytes, {}};
    }

    schema::SchemaPtr schemaOf(const std::string& header, bool hasSource)
    {
        put("Source/Game/Item.h", header);
        schema::Facts facts = *cpp::readReflection(header, "Game");
        facts.setOrigin({schema::Source::Cpp, "Source/Game/Item.h"});
        facts.folder = hasSource ? toStdString(m_project->path()) : "";
        return std::make_shared<schema::Schema>(std::move(facts));
    }

    static bool says(const LaidOut& save, const char* text)
    {
        return save.problem().find(text) != std::string::npos;
    }

    std::optional<QTemporaryDir> m_project;

private slots:
    void init()
    {
        m_project.emplace();
        put("Game.uproject", "{}");
    }

    void followsIncludesThroughTheProject()
    {
        put("Plugins/Items/Source/Items/Public/Kinds/Kind.h",
            "#include \"Save/Save.h\"\n#define SLOTS 2\nenum class EKind : uint8 { Key, Map };");
        put("Source/Game/Public/Item.h",
            "#include <kinds/kind.h>\nstruct FItem { int32 Count; EKind Kind; friend FArchive& "
            "operator<<(FArchive&, FItem&); };\nstruct FUnused { FMissing M; int32 int32 int32; };");
        put("Source/Game/Private/Item.cpp",
            "#include \"Item.h\"\nFArchive& operator<<(FArchive& Ar, FItem& I) { return Ar << I.Kind << "
            "I.Count; }");
        LaidOut save = byHeader("#include \"CoreMinimal.h\"\n#include \"..\\Item.h\"\nstruct FSave { FItem "
                                "Item; int16 Slots[SLOTS]; };",
                                u8(1) + i32(5) + hex("0100 0200"));
        QCOMPARE(save.leaves(), "Item/Kind=EKind::Map Item/Count=5 Slots[0]=1 Slots[1]=2");
        QCOMPARE(save.problem(), "");
        SW_VERIFY_OK(save.set("Item/Kind", "Key"));
        QCOMPARE(save.written(), u8(0) + i32(5) + hex("0100 0200"));
        QCOMPARE(
            byHeader("#include \"Item.h\"\nusing FOwn = FItem;\nstruct FSave { FOwn I; };", u8(1) + i32(5))
                .leaves(),
            "I/Kind=EKind::Map I/Count=5");
    }

    void aLayoutOfIncludesStandsForTheLast()
    {
        put("Source/Game/A.h", "struct FA { int32 X; };");
        put("Source/Game/B.h", "#include \"A.h\"\nstruct FB { FA A; };");
        QCOMPARE(byHeader("#include \"B.h\"", i32(4)).leaves(), "A/X=4");
    }

    void anErrorInAnIncludedFileNamesIt()
    {
        put("Source/Game/Item.h", "\n\nstruct FItem { FMissing M; };");
        const LaidOut save = byHeader("\n#include \"Item.h\"\nstruct FSave { FItem Item; };", i32(1));
        QVERIFY2(says(save, "Save.h") && says(save, "Item.h, line 3: the type FMissing"),
                 save.problem().c_str());
        put("Source/Game/Item.h", "struct FItem { int32 A\nint32 B; };");
        QVERIFY(says(byHeader("#include \"Item.h\"\nstruct FSave { FItem Item; };", i32(1)),
                     "expected a member"));
    }

    void textThatFitsByItselfKeepsItsMeaning()
    {
        put("Source/Game/Base.h", "class UBase { int32 Version; };");
        const std::string header = "#include \"Base.h\"\nclass USave : public UBase { int32 Gold; };";
        QCOMPARE(byHeader(header, i32(9)).leaves(), "Gold=9");
        QCOMPARE(byHeader(header, i32(1) + i32(9)).leaves(), "Version=1 Gold=9");
        put("Source/Game/Base.h", "class UBase { /* never closed");
        QCOMPARE(byHeader(header, i32(9)).leaves(), "Gold=9");
    }

    void takesMissingTypesFromTheProject()
    {
        const std::string header =
            "UENUM() enum class EKind : uint8 { Key, Map };\n"
            "USTRUCT() struct FItem { UPROPERTY() int32 Count; UPROPERTY() TArray<EKind> Kinds;\n"
            "friend FArchive& operator<<(FArchive& Ar, FItem& I) { return Ar << I.Kinds << I.Count; } };";
        const auto pasted = parseLayout("struct FSave { FItem Item; };", {});
        QVERIFY(says(LaidOut(pasted, i32(0), {}), "FItem is not declared"));

        const LaidOut withSource(pasted, i32(1) + u8(1) + i32(7), schemaOf(header, true));
        QCOMPARE(withSource.leaves(), "Item/Kinds/0=EKind::Map Item/Count=7");
        QCOMPARE(withSource.problem(), "");

        const LaidOut withSchemaFile(pasted, i32(7) + i32(1) + u8(1), schemaOf(header, false));
        QCOMPARE(withSchemaFile.leaves(), "Item/Count=7 Item/Kinds/0=EKind::Map");
        QVERIFY(says(withSchemaFile, "their order is assumed"));
    }

    void knowsMoreOfTheEngine()
    {
        QCOMPARE(LaidOut("struct F { FDataTableRowHandle Row; };", str("/Game/T.T") + str("Axe")).leaves(),
                 "Row/DataTable=/Game/T.T Row/RowName=Axe");
    }

    void passesOverDelegatesAndHelpers()
    {
        const std::string declared =
            "DECLARE_DYNAMIC_DELEGATE(FOnUsed);\nDECLARE_DELEGATE_RetVal(bool, FMay)\n";
        QCOMPARE(LaidOut(declared
                             + "struct F { int32 A; FOnUsed Used; FMay May; TFunction<void(int32)> Then; "
                               "class Q q{this}; int32 B; };",
                         i32(1) + i32(2))
                     .leaves(),
                 "A=1 B=2");
        const LaidOut written(
            declared + "struct F { FOnUsed Used; void Serialize(FArchive& Ar) { Ar << Used; } };",
            str("/Game/L.L:Door") + str("Open"));
        QCOMPARE(written.node("Used").child(1U).text(), "Open");
        QCOMPARE(written.problem(), "");
    }

    void readsUnions()
    {
        const std::string members = "struct F { uint8 Kind; union { uint8 Small; int32 Whole; float Real; };";
        const LaidOut inOrder(members + "};", u8(0) + i32(3));
        QCOMPARE(inOrder.leaves(), "Kind=0 Whole=3");
        QVERIFY(says(inOrder, "its largest member"));
        QCOMPARE(LaidOut(members
                             + "void Serialize(FArchive& Ar) { Ar << Kind; if (Kind) Ar << Real; else Ar << "
                               "Whole; } };",
                         u8(1) + f32(1.5F))
                     .leaves(),
                 "Kind=1 Real=1.5");
        QCOMPARE(LaidOut("union FU { uint8 Three[3]; int16 Two; }; struct F { FU U; uint8 Z; void "
                         "Serialize(FArchive& Ar) { Ar.Serialize(&U, sizeof(U)); Ar << Z; } };",
                         hex("01020300 09"))
                     .node("Z")
                     .text(),
                 "9");
    }

    void bitsTakeWholeBytes()
    {
        QCOMPARE(LaidOut("struct F { bool bOn; uint16 N; void Serialize(FArchive& Ar) { "
                         "Ar.SerializeBits(&bOn, 1); Ar.SerializeBits(&N, 9); } };",
                         hex("01 0201"))
                     .leaves(),
                 "bOn=true N=258");
    }

    void acceptsTestsOfTheArchive()
    {
        QCOMPARE(
            LaidOut("void Load() { int32 Gold; FArchive* Ar = IFileManager::Get().CreateFileReader(*Path);\n"
                    "if (nullptr != Ar) { *Ar << Gold; Ar->Close(); delete Ar; Ar = nullptr; } }",
                    i32(3))
                .leaves(),
            "Gold=3");
    }

    void aBufferMayHoldTheRootItself()
    {
        QCOMPARE(LaidOut("struct FPet { int32 Age; };\nvoid Save(FPet& Pet) { TArray<uint8> B; FMemoryWriter "
                         "W(B); W << Pet;\n"
                         "FArchive* File = Files.CreateFileWriter(*Path); *File << B; }",
                         i32(4) + i32(3))
                     .leaves(),
                 "B/Age=3");
    }

    void aBufferHoldsWhatItsArchiveWrites_data()
    {
        QTest::addColumn<QString>("code");
        const QString open =
            "if (TUniquePtr<FArchive> File = TUniquePtr<FArchive>(Files.CreateFileWriter(*Path))) { *File << "
            "Version << Bytes; }\n";
        const QString use = "Pet->Serialize(Memory); if (Version > 1) Memory << Extra;\n";
        QTest::newRow("saving") << "TArray<uint8> Bytes; FMemoryWriter Memory(Bytes);\n" + use + open;
        QTest::newRow("through a proxy")
            << "FBufferArchive Bytes; FObjectAndNameAsStringProxyArchive Memory(Bytes, true);\n" + use + open;
        QTest::newRow("loading") << "TArray<uint8> Bytes;\n" + open + "FMemoryReader Memory(Bytes, true);\n"
                + use;
    }

    void aBufferHoldsWhatItsArchiveWrites()
    {
        QFETCH(QString, code);
        LaidOut save("class UPet { FString Name; void Serialize(FArchive& Ar) { Ar << Name; } };\n"
                     "// @root\nvoid Transfer(UPet* Pet, int32& Gold) { int32 Version = 0; uint8 Extra;\n"
                         + code.toStdString() + '}',
                     i32(2) + i32(8) + str("Bo") + u8(4));
        QCOMPARE(save.leaves(), "Version=2 Bytes/Pet/Name=Bo Bytes/Extra=4");
        SW_VERIFY_OK(save.set("Bytes/Pet/Name", "Bobby"));
        QCOMPARE(save.written(), i32(2) + i32(11) + str("Bobby") + u8(4));
    }
};

SW_TEST(LayoutProjectTest)

#include "layout_project_test.moc"
