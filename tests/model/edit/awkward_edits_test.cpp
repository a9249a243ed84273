#include "model/objects/check.h"
#include "model/scenario/step.h"
#include "model/search/replace.h"
#include "model/verbs/clip.h"
#include "tests/model/edit/edited_save.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/ruled_save.h"
#include "tests/support/suite.h"

#include <random>

using namespace sw;
using namespace sw::test;

/// Random edits with awkward values: each is refused, or its file passes `check`.
class AwkwardEditsTest : public QObject {
    Q_OBJECT

    enum class Tool : std::uint8_t {
        Enter = static_cast<int>(Verb::Delete) + 1,
        Paste,
        PasteOver,
        FindAndReplace,
        Count
    };

    std::mt19937 m_random;

    template <typename T>
    const T& anyOf(const std::vector<T>& items)
    {
        return items[m_random() % items.size()];
    }

    std::string awkwardText(const std::vector<Node>& nodes)
    {
        static const std::vector<std::string> texts{"",
                                                    " ",
                                                    "None",
                                                    "none",
                                                    "0",
                                                    "2",
                                                    "-5",
                                                    "900",
                                                    "1e39",
                                                    "nan",
                                                    "-inf",
                                                    "nan 0 0",
                                                    "1,2,3",
                                                    "0,0,90,1",
                                                    "inf,0,0",
                                                    "1,000",
                                                    "99999999999999999999",
                                                    "9223372036854775807",
                                                    "true",
                                                    "Stand",
                                                    "Stand=9",
                                                    "EMood::Glad",
                                                    "Item tag, with spaces..",
                                                    "a.b",
                                                    "a\nb",
                                                    std::string("a\0b", 3),
                                                    "\"; quit(); //",
                                                    "new",
                                                    "Item",
                                                    "Ж",
                                                    "/Game/A B.C",
                                                    "Texture2D'/Game/B.B'",
                                                    "1:00:00",
                                                    "@class",
                                                    "Fresh",
                                                    std::string(1100, 'a')};
        return m_random() % 4 == 0 ? anyOf(nodes).text() : anyOf(texts);
    }

    Step randomStep(Verb verb, const Node& target, const std::vector<Node>& nodes)
    {
        static const std::vector<std::string> types{
            "Name",   "Enum(EStance)", "DateTime", "Quat", "Transform",        "SoftObject",
            "Object", "Set(Name)",     "Str",      "Call", "Object(SimGroup)", "Datablock(ItemData)"};
        Step step{verb, *Path::parse(pathOf(target))};
        if (m_random() % 4 != 0)
            step.text = awkwardText(nodes);
        if (verb == Verb::Set && m_random() % 4 == 0)
            step.op = anyOf<Operator>({Operator::Plus, Operator::Minus, Operator::Times, Operator::Divide});
        if (verb == Verb::Add) {
            step.path.segments.push_back({PathSegment::Kind::Name, awkwardText(nodes)});
            step.type = *TypeName::parse(anyOf(types));
        }
        if (verb == Verb::Insert || verb == Verb::Replace)
            step.literal = spoiled(
                valueOf(verb == Verb::Insert && target.childCount() > 0 ? target.child(0U) : target), nodes);
        if (verb == Verb::Insert || verb == Verb::Move) {
            step.row = m_random() % 3;
            step.asObject = m_random() % 2 == 0;
        }
        return step;
    }

    /// With awkward text in one of its leaves.
    Value spoiled(Value value, const std::vector<Node>& nodes)
    {
        Value* part = &value;
        while (!part->children.empty())
            part = &part->children[m_random() % part->children.size()];
        part->scalar = awkwardText(nodes);
        return value;
    }

    Status edit(Editor& editor, int kind, const std::vector<Node>& nodes, std::string& described)
    {
        const Node target = anyOf(nodes);
        if (kind <= static_cast<int>(Verb::Delete)) {
            const Step step = randomStep(static_cast<Verb>(kind), target, nodes);
            described = step.spelled();
            const std::optional<StepFailure> failure = runSteps(editor, {&step, 1});
            return failure ? failure->error : Status();
        }
        const std::string text = awkwardText(nodes);
        const NodeId source = anyOf(nodes).id();
        described = "tool " + std::to_string(kind) + " on " + pathOf(target) + " with " + text + " or "
            + pathOf(editor.node(source));
        if (static_cast<Tool>(kind) == Tool::Enter)
            return verbs::enter(editor, target.id(), text);
        if (static_cast<Tool>(kind) == Tool::FindAndReplace)
            return applyReplacements(editor, std::vector<Replacement>{{target.id(), text}});
        const Clip clip = Clip::of(editor.base(), {&source, 1});
        if (static_cast<Tool>(kind) == Tool::PasteOver)
            return pasteClipOver(editor, target.id(), clip);
        SW_TRY(pasteClip(editor, target.id(), clip));
        return {};
    }

    /// An edit of one field or record alone may break ties between objects, if it says so.
    static bool wasWarnedOf(const Editor& editor, const Problem& problem)
    {
        const std::vector<Error>& warnings = editor.warnings();
        return editor.objectsAreUnchecked()
            && std::any_of(warnings.begin(), warnings.end(), [&](const Error& warning) {
                   return warning.code() == ErrorCode::Other
                       && warning.message.text() == problem.what.message.text();
               });
    }

private slots:
    void eachIsRefusedOrPassesCheck_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::newRow("values") << ruledSave();
        QTest::newRow("objects") << worlds::galaxy();
        QTest::newRow("script") << std::string(
            "datablock ItemData(Lamp) {\n   mass = 1;\n};\n"
            "new SimGroup(State) {\n   new ScriptObject(Stats) {\n      gold = 5;\n      key = \"Chest\";\n  "
            " };\n"
            "   new Item(Chest : Stats) {\n      position = \"1 2 3\";\n   };\n};\nChest.open(1);\n");
    }

    void eachIsRefusedOrPassesCheck()
    {
        QFETCH(std::string, bytes);
        constexpr int rounds = 150;
        constexpr int kinds = static_cast<int>(Tool::Count);
        m_random.seed(14); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        int written = 0;
        QStringList faults;
        SnapshotPtr save;
        for (int turn = 0; turn < rounds * kinds; ++turn) {
            if (turn % (4 * kinds) == 0)
                save = worlds::open(bytes);
            std::vector<Node> nodes;
            walk(save->root(), [&nodes](const Node& node) {
                if (node.role() != Role::Header)
                    nodes.push_back(node);
                return node.role() != Role::Header;
            });
            Editor editor(save);
            std::string described;
            if (!edit(editor, turn % kinds, nodes, described) || !editor.hasChanges())
                continue;
            warnOfBrokenObjects(editor);
            const Result<Slice> file = writeSave(save->save(), editor.tree());
            if (!file)
                continue; // Verification refused it.
            ++written;
            const SnapshotPtr reread = worlds::open(wire::dataOf(file->view));
            bool isSound = true;
            for (const Problem& problem : check(*reread)) {
                isSound = isSound && problem.severity != Severity::Error;
                if (problem.severity == Severity::Error && !wasWarnedOf(editor, problem))
                    faults << QString::fromStdString(described.substr(0, 200) + " gave "
                                                     + problem.what.text());
            }
            if (isSound)
                save = reread;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY2(written > rounds, qPrintable(QString::number(written)));
    }
};

SW_TEST(AwkwardEditsTest)
#include "awkward_edits_test.moc"
