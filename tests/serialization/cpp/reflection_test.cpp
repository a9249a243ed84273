#include "serialization/cpp/reflection.h"
#include "serialization/schema/defaults.h"
#include "tests/support/suite.h"

namespace sw::test {

class ReflectionTest : public QObject {
    Q_OBJECT

    static schema::SchemaPtr schemaOf(const std::vector<std::string>& files)
    {
        schema::Facts all;
        for (const std::string& file : files) {
            Result<schema::Facts> facts = cpp::readReflection(file, "Game");
            if (facts)
                all.add(std::move(*facts));
        }
        all.setOrigin({schema::Source::Cpp, "Save.h"});
        return std::make_shared<schema::Schema>(std::move(all));
    }

    static std::string spelled(const Value& value)
    {
        std::string parts;
        for (const Value& child : value.children)
            parts += (parts.empty() ? "" : ",") + spelled(child);
        return value.children.empty() ? toText(value.scalar) : '(' + parts + ')';
    }

    /// `name=default` for each member of the type `Save`, with `?` for unknown.
    static std::string defaultsOf(const std::vector<std::string>& files)
    {
        const schema::SchemaPtr schema = schemaOf(files);
        const schema::Type* type = schema->findType("Save");
        if (type == nullptr)
            return "no such type";
        std::string text;
        for (const schema::FoundMember& member : schema->membersOf(*type)) {
            for (std::uint32_t index = 0; index < member->arraySize; ++index) {
                const std::optional<Value> value = defaultOf(*schema, *type, *member.member, index);
                text += (text.empty() ? "" : " ") + member->name + '=' + (value ? spelled(*value) : "?");
            }
        }
        return text;
    }

    static std::string saveWith(const std::string& body)
    {
        return "UCLASS() class GAME_API USave : public USaveGame {\nGENERATED_BODY()\n" + body + "\n};\n";
    }

    static constexpr const char* otherTypes =
        "UENUM() enum class EMode : uint8 { Easy, Hard };\n"
        "USTRUCT() struct FStats { UPROPERTY() int32 Hp = 7; UPROPERTY() int32 Mp = 8; };\n";

private slots:
    void readsOnlyWhatIsReflected()
    {
        const schema::SchemaPtr schema = schemaOf({R"(struct FPlain { int32 A; };
            UCLASS(Blueprintable, meta = (DisplayName = "A Hero"))
            class GAME_API AHero final : public ACharacter, public ISaved {
                GENERATED_BODY()
                template <typename T> auto Odd() -> decltype(T::x) { return [] { int A; }; }
                int32 NotReflected;
                /** How much
                 * it has. */
                UPROPERTY(savegame, Category = Stats|Money, meta = (ClampMin = "-1.5", ClampMax = 9, UIMax = 5.f))
                int Gold;
                // Passed over.
                UPROPERTY(Transient, DisplayName = "Is it?", meta = (ToolTip = "Says so")) uint8 bIs : 1;
                UPROPERTY() float Old_DEPRECATED;
            };)"});
        QVERIFY(schema->findType("Plain") == nullptr);
        const schema::Type* hero = schema->findType("/Script/Game.Hero");
        QVERIFY(hero != nullptr && hero->complete);
        QCOMPARE(hero->base + '|' + hero->displayName, "Character|A Hero");
        QCOMPARE(hero->members.size(), 3U);
        const schema::Member& gold = hero->members[0];
        QCOMPARE(gold.category + '|' + gold.tooltip, "Stats|Money|How much\nit has.");
        QVERIFY(gold.saveGame == true && gold.minimum == -1.5 && gold.maximum == 9
                && gold.sliderMaximum == 5);
        QVERIFY((gold.origin == schema::Origin{schema::Source::Cpp, "Save.h", 10}));
        const schema::Member& flag = hero->members[1];
        QCOMPARE(flag.type.name + '|' + flag.displayName + '|' + flag.tooltip, "Bool|Is it?|Says so");
        QVERIFY(flag.transient && flag.saveGame == false);
        QVERIFY(hero->members[2].deprecated && hero->members[2].name == "Old");
    }

    void namesTypesAsSavesDo_data()
    {
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QString>("type");
        const auto row = [](const char* declared, const char* type) {
            QTest::newRow(declared) << declared << type;
        };
        row("TArray<struct FStats>", "Array(Struct(Stats))");
        row("TMap<FName, TObjectPtr<class UItem>>", "Map(Name,Object) Item");
        row("TSubclassOf<ADoor>", "Class Door");
        row("UClass*", "Class");
        row("TSoftClassPtr<ADoor>", "SoftClass Door");
        row("EMode", "Enum(EMode)");
        row("TEnumAsByte<EOld::Type>", "Byte(EOld)");
        row("TSet<FMisnamed>", "Set(Enum(FMisnamed))");
        row("FOnSaved", "MulticastInlineDelegate");
    }

    void namesTypesAsSavesDo()
    {
        QFETCH(QString, declared);
        QFETCH(QString, type);
        const schema::SchemaPtr schema =
            schemaOf({"UENUM() enum class FMisnamed { A };",
                      "DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnSaved);"
                          + saveWith("UPROPERTY() " + declared.toStdString() + " A;")});
        const schema::Member& member = schema->findType("Save")->members.at(0);
        QCOMPARE(QString::fromStdString(member.type.text() + ' ' + member.allowedClass).trimmed(), type);
    }

    void readsEnumsInEachStyle()
    {
        const schema::SchemaPtr schema = schemaOf({R"(
            UENUM() enum class ENew : uint8 { A = 1 << 2 UMETA(DisplayName = "First"), B UMETA(Hidden), C = Far, D, };
            UENUM() namespace EOld { enum Type { A, B = A + 5 }; }
            UENUM() enum EBare { Bare_A UMETA(DisplayName = Plain) = 3 };)"});
        std::string text;
        for (const char* name : {"ENew", "EOld", "EBare"}) {
            for (const schema::EnumEntry& entry : schema->findType(name)->entries)
                text += entry.name + '=' + (entry.value ? std::to_string(*entry.value) : "?")
                    + entry.displayName + (entry.hidden ? "- " : " ");
        }
        QCOMPARE(text, "ENew::A=4First ENew::B=5- ENew::C=? ENew::D=? EOld::A=0 EOld::B=5 Bare_A=3Plain ");
    }

    void worksOutInitialisers_data()
    {
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("defaults");
        const auto row = [](const char* member, const char* defaults) {
            QTest::newRow(member) << member << defaults;
        };
        row("int32 A", "A=0");
        row("int32 A{-Most * 2}", "A=-4");
        row("float A = Half / 2", "A=0.5");
        row("float A = 1 / 2", "A=0");
        row("bool A = 1", "A=true");
        row("FString A = TEXT(\"a\" \"b\")", "A=ab");
        row("FName A = NAME_None", "A=None");
        row("FText A = NSLOCTEXT(\"N\", \"K\", \"Hi\")", "A=Hi");
        row("EMode A = EMode::Hard", "A=EMode::Hard");
        row("TArray<int32> A = {1, 2,}", "A=(1,2)");
        row("TMap<FName, int32> A{{\"x\", 1}}", "A=((x,1))");
        row("int32 A[Most] = {5}", "A=5 A=0");
        row("FStats A", "A=(7,8)");
        row("FStats A = FStats(1, 2)", "A=?");
        row("int32 A = Elsewhere", "A=?");
        row("FString A = Names::Hero", "A=?");
        row("FString A = \"\\x41\"", "A=?");
        row("int32 A = Roll()", "A=?");
        row("int32 A = ROLL(1)", "A=?");
        row("FString A = FORMAT()", "A=?");
    }

    void worksOutInitialisers()
    {
        QFETCH(QString, member);
        QFETCH(QString, defaults);
        const std::string header = "const float Half = 1;\n"
            + saveWith("static constexpr int32 Most = 2;\nUPROPERTY() " + member.toStdString() + ';');
        QCOMPARE(defaultsOf({otherTypes, header}), defaults.toStdString());
    }

    void followsTheConstructor_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("defaults");
        const auto row = [](const char* name, const char* code, const char* defaults) {
            QTest::newRow(name) << code << defaults;
        };
        row("missing", "(int32 Other) { A = 5; }", "A=? B=? M=? S=? R=? R=?");
        row("defaulted", "() = default;", "A=1 B=0 M=EMode::Easy S=(7,8) R=0 R=0");
        row("the body comes last",
            "(const FObjectInitializer& O) : Super(O), A(2), B{3} { this->A = B + 1; M = EMode::Hard; S.Mp = "
            "1; R[1] = 9; }",
            "A=4 B=3 M=EMode::Hard S=(7,1) R=0 R=9");
        row("locals", "() { const int32 A = 5; B = A; UE_LOG(LogTemp, Log, TEXT(\"x\")); }",
            "A=1 B=5 M=EMode::Easy S=(7,8) R=0 R=0");
        row("conditions", "() { B = 2; if (GIsEditor) A = 2; for (int i = 0; i < 2; ++i) R[i] = 1; }",
            "A=? B=2 M=EMode::Easy S=(7,8) R=? R=?");
        row("calls", "() { A = FMath::Rand(); S.Reset(); B += 1; }", "A=? B=? M=EMode::Easy S=? R=0 R=0");
        row("a method may set anything", "() { A = 2; Reset(); B = 3; }", "A=? B=3 M=? S=? R=? R=?");
        row("early return", "() { A = 2; if (IsTemplate()) return; B = 3; }",
            "A=2 B=? M=EMode::Easy S=(7,8) R=0 R=0");
        row("other builds",
            "() : A(2)\n#if WITH_EDITOR\n, B(1)\n#endif\n{\n#if DEMO\nM = EMode::Hard;\n#endif\n}",
            "A=2 B=? M=? S=(7,8) R=0 R=0");
    }

    void followsTheConstructor()
    {
        QFETCH(QString, code);
        QFETCH(QString, defaults);
        const std::string members = "UPROPERTY() int32 A = 1; UPROPERTY() int32 B; UPROPERTY() EMode M; "
                                    "UPROPERTY() FStats S; UPROPERTY() int32 R[2];\n";
        const std::string source =
            "void Early() {}\nUSave::USave" + code.toStdString() + "\nvoid USave::Later() { A = 99; }";
        QCOMPARE(defaultsOf({otherTypes, saveWith(members + "USave();"), source}), defaults.toStdString());
        QCOMPARE(defaultsOf({otherTypes, saveWith(members + "USave(); USave" + code.toStdString())}),
                 defaults.toStdString());
    }

    void aConfigMemberHasNoKnownDefault()
    {
        QCOMPARE(defaultsOf(
                     {saveWith("UPROPERTY(Config) int32 A; UPROPERTY() int32 B; USave() { A = 1; B = 2; }")}),
                 "A=? B=2");
    }

    void doubtMakesATypeIncomplete_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("complete");
        const auto row = [](const char* name, const std::string& source, bool complete) {
            QTest::newRow(name) << QString::fromStdString(source) << complete;
        };
        row("editor data", saveWith("#if WITH_EDITORONLY_DATA\nUPROPERTY() int32 A;\n#endif"), true);
        row("switched off", saveWith("#if 0\nUPROPERTY() int32 A;\n#endif"), true);
        row("unknown switch", saveWith("#if DEMO\nUPROPERTY() int32 A;\n#endif"), false);
        row("all under a switch", "#if DEMO\n" + saveWith("") + "#endif", false);
        row("unknown template", saveWith("UPROPERTY() TOdd<int32> A;"), false);
        row("half-typed member", saveWith("UPROPERTY() int32;"), false);
        row("half-typed function", "void F() { if (a) {\n" + saveWith(""), false);
        row("listed by a macro", "UENUM() enum class Save { A, MORE(X) };", false);
    }

    void doubtMakesATypeIncomplete()
    {
        QFETCH(QString, source);
        QFETCH(bool, complete);
        const schema::SchemaPtr schema = schemaOf({source.toStdString()});
        QVERIFY(schema->findType("Save") != nullptr);
        QCOMPARE(schema->findType("Save")->complete, complete);
    }

    void knowsAStructThatWritesItself()
    {
        const schema::SchemaPtr schema =
            schemaOf({"USTRUCT() struct FA {}; USTRUCT() struct FB {};\n"
                      "template<> struct TStructOpsTypeTraits<FA> : TStructOpsTypeTraitsBase2<FA> { enum { "
                      "WithSerializer = true }; };\n"
                      "template<> struct TStructOpsTypeTraits<FB> : TStructOpsTypeTraitsBase2<FB> { enum { "
                      "WithNetSerializer = true }; };"});
        QVERIFY(schema->findType("A")->native && !schema->findType("B")->native);
    }

    void findsNativeTags()
    {
        const Result<schema::Facts> facts = cpp::readReflection(
            R"(namespace Tags { UE_DEFINE_GAMEPLAY_TAG_COMMENT(Hot, "State.Hot", "Burns"); }
            // UE_DEFINE_GAMEPLAY_TAG(Old, "State.Old");
            void Add() { Cold = Manager.AddNativeGameplayTag(FName("State.Cold"), FString("Brr")); Manager.AddNativeGameplayTag(Name); })",
            "Game");
        SW_VERIFY_OK(facts);
        std::string text;
        for (const schema::GameplayTag& tag : facts->tags)
            text += tag.name + ':' + tag.comment + ':' + std::to_string(tag.origin.line) + ' ';
        QCOMPARE(text, "State.Hot:Burns:1 State.Cold:Brr:3 ");
    }

    void parsesOnlyFilesThatMayReflect()
    {
        QVERIFY(cpp::readReflection("int a; /* open", "Game"));
        const Result<schema::Facts> facts = cpp::readReflection("USTRUCT()\n/* open", "Game");
        QVERIFY(!facts);
        QCOMPARE(facts.error().line, 2U);
    }
};

SW_TEST(ReflectionTest)

} // namespace sw::test

#include "reflection_test.moc"
