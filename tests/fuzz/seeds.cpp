// fuzz_seeds PROJECT OUT: writes the first inputs of each fuzzer to OUT/<fuzzer>, from the project's
// fixtures.

#include "model/document/save_file.h"
#include "model/document/staged_file.h"
#include "model/json/export.h"
#include "model/json/value_literal.h"
#include "tests/fuzz/harness/promises.h"
#include "tests/fuzz/harness/targets.h"
#include "tests/portable/spelled_saves.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/spelled_plugins.h"
#include "tests/support/spelled_project.h"

#include <QDir>
#include <QDirIterator>

#include <cstdio>

namespace sw::fuzz {
namespace {

namespace wire = test::wire;
namespace spelled = test::spelled;

class SeedWriter {
public:
    explicit SeedWriter(const QString& folder)
        : m_folder(folder)
    {
    }

    void add(const QString& fuzzer, const std::string& input)
    {
        m_folder.mkpath(fuzzer);
        const QString path = m_folder.filePath(fuzzer + "/seed-" + QString::number(++m_count));
        if (const Status written = writeOwnFile(path, asBytes(input)); !written)
            breakPromise("seeds can be written", written.error().text());
    }

    void addSpelledSaves()
    {
        const std::string gvas = wire::gvas(spelled::properties("Ann"));
        const std::string actors = spelled::actors("Ann");
        for (const std::string& packed : {wire::storedZlib(gvas), spelled::plz(gvas), wire::chunks(actors, 1),
                                          wire::chunks(wire::counted(gvas), 2, 256), "wrapper" + gvas, gvas})
            add("containers", packed);
        add("properties", wire::u8(0) + spelled::properties("Ann"));
        add("properties", wire::u8(2) + spelled::properties54("Ann"));
        add("records", actors);
        add("satisfactory", wire::satisfactoryHeader() + std::string(bodyMark) + wire::satisfactoryBody());
        add("satisfactory", wire::satisfactorySave());
        add("torque", spelled::script("Ann"));
    }

    void addPluginsAndStreams()
    {
        using namespace wire;
        add("rama", spelled::ramaPayload("Box"));
        for (const int version : {2, 3, 4})
            add("spud", spelled::spudSave("Box", version));
        add("ems", spelled::emsLevel("Box", 1));
        add("ems", spelled::emsLevel("Box", 2));
        add("ems", std::string(bodyMark) + spelled::emsLevel("Box", 3));
        add("ems", spelled::emsFrame(chunks(counted(spelled::emsLevel("Box", 3))), true));

        // Stored Oodle blocks have no checksum, so a mutation inside them gets through.
        const Data inner = spelled::properties("Ann") + none();
        const Data oodle = spelled::oodleChunk(spelled::storedOodle(inner), inner.size());
        for (const Data& packed : {storedZlib(inner), chunks(inner), oodle}) {
            add("streams",
                gvas(arrayTag("Packed", "Byte", static_cast<int>(packed.size()), packed)
                     + intTag("Size", static_cast<int>(inner.size()))));
            add("streams", "Head" + counted(packed) + str("Second") + counted(packed) + i32(0));
        }
        const Data literals = intTag("Gold", 5) + none();
        const Data lz4 = u8(0xF0) + u8(static_cast<int>(literals.size()) - 15) + literals;
        add("streams", i32(1) + i32(std::ssize(literals)) + counted(lz4));
    }

    void addLayouts()
    {
        using namespace wire;
        add("layouts",
            "enum class EMode : uint8 { Easy, Hard };\n"
            "struct FSave { int32 Gems; FVector At; TArray<FString> Names; TMap<FName, bool> Seen; EMode "
            "Mode; };"
                + u8(0) + i32(3) + f32(1) + f32(2) + f32(3) + i32(1) + str("a") + i32(1) + str("b") + i32(1)
                + u8(1));
        add("layouts",
            "#define MOST 2\nstruct FItem { FName Id; uint8 Slots[MOST]; };\n"
            "struct FSave { int32 Version; int32 Count; TArray<FItem> Items; float Time; };\n"
            "FArchive& operator<<(FArchive& Ar, FSave& S) { Ar << S.Version << S.Count;\n"
            "for (int32 i = 0; i < S.Count; ++i) { Ar << S.Items[i]; }\n"
            "if (S.Version >= 2) Ar << S.Time; return Ar; }"
                + u8(0) + i32(2) + i32(1) + str("Lamp") + u8(1) + u8(2) + f32(0.5F));
    }

    void addReflectedCode()
    {
        add("reflection", R"(UENUM() enum class EMode : uint8 { Easy = 1 UMETA(DisplayName = "E"), Hard };
USTRUCT() struct FItem : FBase { static constexpr int32 Most = 2;
/** Tip */ UPROPERTY(SaveGame, meta = (ClampMin = "0")) int32 Slots[Most] = {1};
#if DEMO
UPROPERTY() TMap<FName, EMode> Modes{{TEXT("a"), EMode::Hard}};
#endif
};)");
        add("reflection",
            R"(UCLASS() class USave : public USaveGame { USave(); UPROPERTY() FVector At; UPROPERTY() float Hp; };
UE_DEFINE_GAMEPLAY_TAG(Hot, "State.Hot");
USave::USave() : At(0, 1, 2) { const int32 A = 2; Hp = A * 1.5f; At.X = 3; if (A) Reset(); })");
    }

    void addProjectFiles(const QDir& project)
    {
        for (const std::string& package : {spelled::keyEnum(), spelled::itemStruct(), spelled::saveClass(),
                                           spelled::tagTable(), spelled::redirector(), spelled::texture()})
            add("packages", package);
        add("configs", std::string(spelled::config));
        add("configs", R"j(((Count=1,Name=NSLOCTEXT("a", "b", "c")),()))j");
        add("configs", "1,2,3|0,90,0|1,1,1");
        add("mappings", spelled::mappings());
        add("schemas",
            wire::dataOf(readFile(project.filePath("tests/fixtures/schema/version-1.json"))->view));
    }

    void addFixtures(const QString& folder)
    {
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const Result<Slice> file = readFile(files.next());
            const Result<Save> save = file ? openSave(*file) : file.error();
            if (!save || save->info.format == format_id::unknown)
                continue;
            add(save->info.format == format_id::torque ? "torque" : "records",
                wire::dataOf(save->unpacked()));
            if (!save->containers.empty())
                add("containers", wire::dataOf(file->view));
        }
    }

    /// For each node a path, and the steps that suit it; for the whole save its export.
    void addTexts(const Snapshot& save, const std::string& choice)
    {
        std::string exported = choice;
        exportJson(save, [&exported](std::string_view piece) { exported += piece; });
        add("json", exported);
        add("paths", choice + "**/[ActorName=Door_1]/*");
        add("paths", choice + "\"Stock\"/[key=Oil][0]/value");
        for (const char* path : {"@object[Door_*.\"a b\"*][0]/Data", "@class[/Game/Door.Door_C][Name~=D*]",
                                 "*/@struct[Vector]/X", "**/\"Max \"*th"})
            add("paths", choice + path);
        add("scenarios",
            choice + "try put @object[Door_1]/ActorData/Open = 1 --type Int\nexpect */Gone != 1");
        add("scenarios", choice + "try remove @class[*]\nput Stock/[key=Tin]/value = 2");
        walk(save.root(), [&](const Node& node) {
            if (node.parent())
                addSteps(node, choice);
            return !node.shape().pinned;
        });
    }

private:
    void addSteps(const Node& node, const std::string& choice)
    {
        const std::string path = pathOf(node, PathStyle::ByIdentity);
        add("paths", choice + path);
        const std::vector<std::string> leafSteps{"param n = 1,2\nset " + path + " = ${n}\nset " + path
                                                     + " *= (2 + 1)\nexpect " + path + " == 3",
                                                 "set " + path + " = \"a\\n\" # text\nremove " + path};
        const std::vector<std::string> branchSteps{
            "duplicate " + path + " --name Copy\nrename " + path + " Other",
            "append " + path + "\nmove " + path + "/0 to 1",
            "add " + path + "/Extra = 1 --type Int\nexpect count " + path + "/* > 1",
            "replace " + path + " = " + valueLiteral(valueOf(node))};
        for (const std::string& steps : node.isLeaf() ? leafSteps : branchSteps)
            add("scenarios", choice + steps);
    }

    QDir m_folder;
    int m_count = 0;
};

} // namespace
} // namespace sw::fuzz

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::fputs("usage: fuzz_seeds PROJECT OUT\n", stderr);
        return 2;
    }
    const QDir project(QString::fromLocal8Bit(argv[1]));
    sw::fuzz::SeedWriter seeds(QString::fromLocal8Bit(argv[2]));
    seeds.addSpelledSaves();
    seeds.addPluginsAndStreams();
    seeds.addLayouts();
    seeds.addReflectedCode();
    seeds.addProjectFiles(project);
    seeds.addFixtures(project.filePath("resources/samples"));
    seeds.addFixtures(project.filePath("tests/fixtures"));
    for (std::size_t index = 0; index < sw::fuzz::sampleSaves().size(); ++index)
        seeds.addTexts(*sw::fuzz::sampleSaves()[index], std::string(1, static_cast<char>(index)));
    return 0;
}
