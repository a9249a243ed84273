#include "tests/model/layout/laid_out.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

namespace {

const char* const progressStruct = "struct FProgress { int32 Gems; FVector Place; TArray<FRotator> Stars; };";

Data reals(bool doubles, std::initializer_list<double> numbers)
{
    Data bytes;
    for (const double number : numbers)
        bytes += doubles ? f64(number) : f32(static_cast<float>(number));
    return bytes;
}

/// As FArchiveSaveCompressedProxy writes a byte array.
Data proxyChunks(const Data& payload, bool ue5)
{
    constexpr std::size_t chunkSize = 131072;
    const Data stream = counted(payload);
    Data file;
    for (std::size_t at = 0; at < stream.size(); at += chunkSize) {
        const Data part = stream.substr(at, chunkSize);
        const Data packed = qCompress(QByteArray::fromStdString(part), 6).mid(4).toStdString();
        const Data sizes = i64(std::ssize(packed)) + i64(std::ssize(part));
        file += hex(ue5 ? "c1832a9e 22222222" : "c1832a9e 00000000") + i64(chunkSize) + (ue5 ? u8(3) : "");
        file.append(sizes).append(sizes).append(packed);
    }
    return file;
}

/// The inverse, which also works on streams from another compressor.
Data proxyPayload(const Data& file, bool ue5)
{
    const std::size_t headerSize = ue5 ? 49 : 48;
    Data stream;
    for (std::size_t at = 0; at + headerSize < file.size();) {
        const auto size = load<std::uint64_t>(asBytes(file).data() + at + headerSize - 16);
        stream += qUncompress(QByteArray::fromStdString(hex("00020000") + file.substr(at + headerSize, size)))
                      .toStdString();
        at += headerSize + size;
    }
    return stream.size() >= 4 && stream == counted(stream.substr(4)) ? stream.substr(4) : Data();
}

const char* const objectSource = R"(
UCLASS() class GAME_API ULamp : public UObject {
    GENERATED_BODY()
    UPROPERTY(SaveGame) bool bLit;
    UPROPERTY() float Flicker;
    UPROPERTY(SaveGame) FString Label;
    int32 Cache;
};
void SaveLoadObject(FArchive& Ar, UClass*& ObjectClass, UObject*& Object)
{
    Ar << ObjectClass;
    if (Ar.ArIsLoading)
        Object = NewObject<UObject>(ObjectClass, ...);
    if (Ar.WantBinaryPropertySerialization())
        ObjectClass->SerializeBin(Ar, Object);
    else
        ObjectClass->SerializeTaggedProperties(Ar, (uint8*)Object, ...);
})";

} // namespace

/// The ways of saving that Unreal's tutorials teach.
class LayoutExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void editsProgressInEitherWidth_data()
    {
        QTest::addColumn<bool>("doubles");
        QTest::addColumn<bool>("compressed");
        QTest::newRow("UE4") << false << false;
        QTest::newRow("UE5") << true << false;
        QTest::newRow("UE4 in chunks") << false << true;
        QTest::newRow("UE5 in chunks") << true << true;
    }

    void editsProgressInEitherWidth()
    {
        QFETCH(bool, doubles);
        QFETCH(bool, compressed);
        constexpr int count = 25000;
        Data stars;
        for (int star = 0; star < count; ++star)
            stars += reals(doubles, {star * 0.5, 90, -1});
        const Data payload = i32(7) + reals(doubles, {1.5, 2, 3}) + i32(count) + stars;
        const Data original = compressed ? proxyChunks(payload, doubles) : payload;

        LaidOut save(progressStruct, original);
        QCOMPARE(save.problem(), "");
        QCOMPARE(save.node("Stars/24999/Pitch").text(), "12499.5");
        QVERIFY(save.written(true) == original);
        SW_VERIFY_OK(save.set("Gems", "8"));
        SW_VERIFY_OK(save.set("Place/Z", "-4.25"));
        SW_VERIFY_OK(save.append("Stars", valueOf(save.node("Stars/2"))));
        QVERIFY((compressed ? proxyPayload(save.written(), doubles) : save.written())
                == i32(8) + reals(doubles, {1.5, 2, -4.25}) + i32(count + 1) + stars
                    + reals(doubles, {1, 90, -1}));
    }

    void followsATwoWayFunction()
    {
        const char* source = R"(
            void SaveLoadData(FArchive& Ar, int32& Gems, FVector& Place, TArray<FRotator>& Stars);
            void AHeroController::SaveLoadData(FArchive& Ar,
                int32& Gems, FVector& Place, TArray<FRotator>& Stars)
            {
                Ar << Place;
                Ar << Gems << Stars;
            }
            bool AHeroController::Store(const FString& Path, FBufferArchive& ToBinary)
            {
                SaveLoadData(ToBinary, A, B, C);
                if (ToBinary.Num() <= 0) return false;
                return FFileHelper::SaveArrayToFile(ToBinary, *Path);
            })";
        QCOMPARE(LaidOut(source, reals(false, {1, 2, 3}) + i32(7) + i32(0)).leaves(),
                 "Place/X=1 Place/Y=2 Place/Z=3 Gems=7");
    }

    void takesTypesFromCommentsWhereTheClassIsMissing()
    {
        const char* source = R"(
            FORCEINLINE FArchive& operator<<(FArchive &Ar, UMySave* Save)
            {
                if(!Save) return Ar;
                Ar << Save->Gems;  //int32
                Ar << Save->Names; //TArray<FName>
                return Ar;
            })";
        QCOMPARE(LaidOut(source, i32(7) + i32(1) + str("Ada")).leaves(), "Gems=7 Names/0=Ada");
    }

    void checksMagicAndVersion_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("saving") << R"(void Store(FString Path, TArray<FQuery>& Queries) {
            FArchive* Writer = IFileManager::Get().CreateFileWriter(*Path);
            if (Writer != nullptr) {
                FLogProxyArchive Ar(*Writer);
                int32 Magic = LOG_MAGIC;
                int32 Version = LOG_VERSION;
                Ar << Magic; Ar << Version; Ar << Queries;
                Writer->Close();
                delete Writer;
                Writer = NULL;
            } })";
        QTest::newRow("loose statements") << R"(TArray<FQuery> Queries;
            FArchive* Writer = IFileManager::Get().CreateFileWriter(*Path);
            if (Writer != nullptr) {
                FLogProxyArchive Ar(*Writer);
                int32 Magic = LOG_MAGIC, Version = LOG_VERSION;
                Ar << Magic << Version << Queries;
            })";
        QTest::newRow("loading")
            << R"(class FLog { TArray<FQuery> Queries; TSharedPtr<SWidget> View; void Load(FString Path); };
            void FLog::Load(FString Path) {
                TArray<uint8> Bytes;
                if (!FFileHelper::LoadFileToArray(Bytes, *Path)) return;
                FMemoryReader Ar = FMemoryReader(Bytes, true);
                Ar.Seek(0);
                int32 Magic; Ar << Magic;
                if (Magic == LOG_MAGIC) { int32 Version; Ar << Version; if (Version == LOG_VERSION) Ar << Queries; }
            })";
        QTest::newRow("annotated")
            << "struct FLog { int32 Magic; /* @magic LOG_MAGIC */ int32 Version; TArray<FQuery> Queries; };";
    }

    void checksMagicAndVersion()
    {
        QFETCH(QString, code);
        const std::string source =
            "#define LOG_MAGIC 0x4C4F4721\n#define LOG_VERSION 2\nstruct FQuery { FName Tag; bool bHit; };\n"
            + code.toStdString();
        LaidOut save(source, i32(0x4C4F4721) + i32(2) + i32(1) + str("Ray") + i32(1));
        QCOMPARE(save.leaves(), "Magic=1280263969 Version=2 Queries/0/Tag=Ray Queries/0/bHit=true");
        SW_VERIFY_OK(save.set("Queries/0/Tag", "Sweep"));
        QCOMPARE(save.written(), i32(0x4C4F4721) + i32(2) + i32(1) + str("Sweep") + i32(1));
        SW_VERIFY_REFUSED(save.set("Magic", "1"), "cannot be changed");
        QCOMPARE(LaidOut(source, i32(5) + i32(2) + i32(0)).problem(),
                 "Magic: at offset 0x0: expected the magic value 0x4c4f4721, found 0x00000005");
    }

    void editsATaggedObject()
    {
        const Data name = str("/Script/Game.Lamp");
        LaidOut save(objectSource, name + boolTag("bLit", true) + stringTag("Label", "Hall") + none());
        QCOMPARE(save.leaves(), "ObjectClass=/Script/Game.Lamp Object/bLit=true Object/Label=Hall");
        SW_VERIFY_OK(save.set("Object/Label", "Great hall"));
        SW_VERIFY_OK(save.append("Object", {.name = "Watts", .type = {"Int"}, .scalar = "40"}));
        QCOMPARE(save.written(),
                 name + boolTag("bLit", true) + stringTag("Label", "Great hall") + intTag("Watts", 40)
                     + none());

        LaidOut recent(objectSource,
                       name + u8(0) + tag54("Label", typeNode("StrProperty"), str("Hall")) + none());
        SW_VERIFY_OK(recent.set("Object/Label", "Porch"));
        QCOMPARE(recent.written(),
                 name + u8(0) + tag54("Label", typeNode("StrProperty"), str("Porch")) + none());
    }

    void editsABinaryObject()
    {
        const Data name = str("/Script/Game.Lamp");
        LaidOut save(objectSource, name + u8(1) + str("Hall"));
        QCOMPARE(save.leaves(), "ObjectClass=/Script/Game.Lamp Object/bLit=true Object/Label=Hall");
        SW_VERIFY_OK(save.set("Object/Label", "Great hall"));
        QCOMPARE(save.written(), name + u8(1) + str("Great hall"));
        SW_VERIFY_REFUSED(save.set("ObjectClass", "/Script/Game.Door"), "cannot be changed");

        QCOMPARE(LaidOut(objectSource, name + u8(0) + f32(0.5F) + str("Hall")).leaves(),
                 "ObjectClass=/Script/Game.Lamp Object/bLit=false Object/Flicker=0.5 Object/Label=Hall");
    }

    void readsActorRecordsThroughTheirHeader()
    {
        SW_REQUIRE_CORPUS();
        const char* source = R"(
            struct FActor { FString Class; FName Name; FTransform Where; TArray<uint8> Data; };
            struct FWorld { FName Id; FDateTime When; TArray<FActor> Actors; };)";
        for (const char* name : {"made/000-actors-ue4.sav", "made/000-actors-ue5.4.sav"}) {
            const Data original = dataOf(contentsOf(corpusFile(name)).view);
            LaidOut save(source, original);
            QCOMPARE(save.node("Actors/0/Data/Riders").text(), "4");
            QCOMPARE(save.node("Actors/0/Where/Translation/X").text(), "100");
            SW_VERIFY_OK(save.append("Actors", valueOf(save.node("Actors/0"))));
            SW_VERIFY_OK(save.remove("Actors/3"));
            QCOMPARE(save.written(true), original);
            SW_VERIFY_OK(save.append("Actors", valueOf(save.node("Actors/0"))));
            QVERIFY(save.written().ends_with(dataOf(save.node("Actors/0").bytes())));
        }
    }

    void readsTheCorpus()
    {
        SW_REQUIRE_CORPUS();
        for (const char* name : {"made/002-gems.sav", "made/002-gems-compressed.sav"}) {
            LaidOut save(progressStruct, dataOf(contentsOf(corpusFile(name)).view));
            QCOMPARE(save.leaves(),
                     "Gems=7 Place/X=1.5 Place/Y=2 Place/Z=3 Stars/0/Pitch=0 Stars/0/Yaw=90 Stars/0/Roll=0 "
                     "Stars/1/Pitch=10 Stars/1/Yaw=20 Stars/1/Roll=30");
            SW_VERIFY_OK(save.remove("Stars/0"));
            QCOMPARE(LaidOut(progressStruct, save.written()).node("Stars/0/Roll").text(), "30");
        }
        LaidOut raw("struct FRaw {\nFString Name; int32 ID; };",
                    dataOf(contentsOf(corpusFile("other/studyproject-RawData.bin")).view));
        QCOMPARE(raw.leaves(), "Name=Pigeon17 ID=17");
        SW_VERIFY_OK(raw.set("Name", "Wood pigeon"));
        QCOMPARE(raw.written(), str("Wood pigeon") + i32(17));
    }
};

SW_TEST(LayoutExamplesTest)
#include "layout_examples_test.moc"
