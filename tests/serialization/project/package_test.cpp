#include "serialization/asset/package_facts.h"
#include "serialization/asset/value_text.h"
#include "serialization/schema/defaults.h"
#include "tests/support/brief_value.h"
#include "tests/support/files.h"
#include "tests/support/spelled_project.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace sw::test {

class PackageTest : public QObject {
    Q_OBJECT

    static Result<schema::Facts> read(const wire::Data& bytes, const std::string& name = "/Game/A")
    {
        Result<schema::Facts> facts = asset::readPackage(asset::PackageFile::of(wire::slice(bytes)), name);
        if (facts)
            facts->setOrigin({schema::Source::Blueprint});
        return facts;
    }

    static Result<schema::Facts> readReal(const QString& path)
    {
        return read(wire::dataOf(contentsOf(path).view),
                    "/Game/" + QFileInfo(path).completeBaseName().toStdString());
    }

private slots:
    void anEnumHasItsLabelsByNameAndNoMax()
    {
        const auto facts = read(spelled::keyEnum(), "/Game/E_Key");
        SW_VERIFY_OK(facts);
        const auto& entries = facts->types.at(0).entries;
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries[0].name, "E_Key::NewEnumerator4");
        QCOMPARE(entries[0].displayName, "Red");
        QCOMPARE(entries[0].tooltip, "Opens the vault");
        QCOMPARE(entries[1].displayName, "Blue");
        QVERIFY(entries[1].value == 1);
    }

    void aClassJoinsItsFieldsItsVariablesAndItsDefaults()
    {
        schema::Facts facts;
        for (const auto& [bytes, name] : {std::pair{spelled::saveClass(), "/Game/BP_Save"},
                                          {spelled::itemStruct(), "/Game/S_Item"},
                                          {spelled::keyEnum(), "/Game/E_Key"}}) {
            auto more = read(bytes, name);
            SW_VERIFY_OK(more);
            facts.add(*std::move(more));
        }
        const schema::Schema known(std::move(facts));
        const schema::Type* save = known.findType("/Game/BP_Save.BP_Save_C");
        QVERIFY(save != nullptr);
        QCOMPARE(save->base, "/Script/Engine.SaveGame");
        QCOMPARE(save->members.size(), 4U);

        const schema::Member& lives = save->members[0];
        QCOMPARE(lives.guid, "0000000A0000000B0000000C0000000D");
        QCOMPARE(lives.category + '|' + lives.tooltip, "Stats|Tries left");
        QVERIFY(lives.minimum == 0.0 && !lives.maximum);
        QVERIFY(lives.saveGame == true && save->members[1].saveGame == false);
        QCOMPARE(briefly(defaultOf(known, *save, lives)), "3");
        QCOMPARE(briefly(defaultOf(known, *save, save->members[1])), "{Count=9,Key=E_Key::NewEnumerator1}");

        const TypeName& items = save->members[2].type;
        QCOMPARE(briefly(defaultOf(known, items.parameter(0))), "{Count=7,Key=E_Key::NewEnumerator1}");
        QCOMPARE(known.storedType(items, true).text(),
                 "Array(Struct(S_Item(/Game/S_Item),0000000a-0000-000b-0000-000c0000000d))");
        QCOMPARE(known.findType("S_Item")->members[0].displayName, "How Many");
        QCOMPARE(save->members[3].type.text() + ' ' + save->members[3].allowedClass,
                 "SoftObject /Script/Engine.Texture");
    }

    void aTableListsItsRowsAndARedirectorItsTarget()
    {
        const auto table = read(spelled::tagTable(), "/Game/DT_Tags");
        SW_VERIFY_OK(table);
        QCOMPARE(table->assets.size(), 1U);
        QCOMPARE(table->assets[0].rows, (std::vector<std::string>{"First", "Second_3"}));
        QCOMPARE(table->assets[0].rowStruct, "/Script/GameplayTags.GameplayTagTableRow");

        const auto moved = read(spelled::redirector(), "/Game/BP_Old");
        SW_VERIFY_OK(moved);
        QVERIFY(moved->assets.empty());
        QCOMPARE(moved->redirects.at(0).from + " > " + moved->redirects[0].to,
                 "/Game/BP_Old.BP_Old_C > /Game/BP_Save.BP_Save_C");
    }

    void theBulkOfAnAssetIsNotRead()
    {
        const asset::PackageFile whole = asset::PackageFile::of(wire::slice(spelled::texture(1'000'000)));
        std::uint64_t taken = 0;
        const auto counting = [&](std::uint64_t offset, std::uint32_t size) {
            taken += size;
            return whole.read(offset, size);
        };
        const auto facts = asset::readPackage({whole.size, counting}, "/Game/T_Icon");
        SW_VERIFY_OK(facts);
        QCOMPARE(facts->assets.at(0).path + ' ' + facts->assets[0].className,
                 "/Game/T_Icon.T_Icon /Script/Engine.Texture2D");
        QVERIFY(taken < 10'000);
    }

    void whatCannotBeReadIsNamed()
    {
        const wire::Data sound = spelled::keyEnum();
        SW_VERIFY_REFUSED(read("version https://git-lfs.github.com/spec/v1\noid sha256:00\n"), "Git LFS");
        SW_VERIFY_REFUSED(read(""), "not an Unreal package");
        SW_VERIFY_REFUSED(read(wire::Data(sound).replace(12, 4, wire::i32(0))), "cooked");
        SW_VERIFY_REFUSED(read(wire::Data(sound).replace(16, 4, wire::i32(1099))), "1099");
        SW_VERIFY_REFUSED(read(sound.substr(0, sound.size() - 1)), "E_Key lies beyond the end");
    }

    void everyCutPackageIsRefused()
    {
        const wire::Data sound = spelled::saveClass();
        for (std::size_t size = 0; size < sound.size(); size += 7)
            QVERIFY2(!read(sound.substr(0, size)), std::to_string(size).c_str());
    }

    void defaultTextTakesTheEditorsForms()
    {
        const auto parsed = [](std::string_view text, std::string_view type) {
            const Value value = asset::parseDefaultText(text, *TypeName::parse(type));
            return schema::isUnknown(value) ? "?" : briefly(value);
        };
        QCOMPARE(parsed("(a, b)", "Str"), "(a, b)");
        QCOMPARE(parsed("(\"a,\",\"b\\\"c\")", "Array(Str)"), "{a,,b\"c}");
        QCOMPARE(parsed("(,,,)", "Array(Int)"), "{{},{},{},{}}");
        QCOMPARE(parsed("((Flag=True),())", "Array(Struct(S))"), "{{Flag=True},{}}");
        QCOMPARE(parsed("NSLOCTEXT(\"ns\", \"key\", \"Hi\")", "Text"), "Hi");
        QCOMPARE(parsed("LOCTABLE(\"t\", \"key\")", "Text"), "?");
        QCOMPARE(parsed("0.5,360.0,0.0", "Struct(Vector)"), "{0.5,360.0,0.0}");
        QCOMPARE(parsed("1,2,3|0,0,0|4,5,6", "Struct(Transform)"),
                 "{Rotation={0,0,0,1},Translation={1,2,3},Scale3D={4,5,6}}");
        QCOMPARE(parsed("2024.01.31-12.00.05", "Struct(DateTime)"), "2024-01-31T12:00:05");
        QCOMPARE(parsed("((a)", "Array(Int)"), "?");

        // A yaw of 180 degrees turns about Z.
        const Value turned = asset::parseDefaultText("0,0,0|0,180,0|1,1,1", TypeName::ofStruct("Transform"));
        QCOMPARE(toDouble(turned.children.at(0).children.at(2).scalar).value_or(0), 1.0);
    }

    void everyRealAssetGivesWhatItsFolderSays()
    {
        SW_REQUIRE_CORPUS();
        int count = 0;
        for (QDirIterator files(corpusFile("assets"), {"*.uasset"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QString path = files.next();
            const auto facts = readReal(path);
            QVERIFY2(facts.ok(), qPrintable(path + ": " + (facts ? "" : facts.error().text().c_str())));
            QVERIFY2(facts->assets.size() == 1, qPrintable(path));
            const QString holds = QFileInfo(path).dir().dirName().section('-', 1);
            if (holds == u"table") {
                QVERIFY2(!facts->assets[0].rows.empty(), qPrintable(path));
                continue;
            }
            const schema::Type& type = facts->types.at(0);
            QCOMPARE(QStringList({"class", "struct", "enum"})[static_cast<int>(type.kind)], holds);
            QVERIFY2(type.complete && type.members.size() + type.entries.size() > 0, qPrintable(path));
            for (const schema::Member& member : type.members)
                QVERIFY2(!schema::isUnknown(member.defaultValue) && member.guid.size() == 32,
                         qPrintable(path + ' ' + member.name.c_str()));
            for (const schema::EnumEntry& entry : type.entries)
                QVERIFY2(!entry.displayName.empty(), qPrintable(path + ' ' + entry.name.c_str()));
        }
        QVERIFY(count >= 42);
    }
};

SW_TEST(PackageTest)

} // namespace sw::test

#include "package_test.moc"
