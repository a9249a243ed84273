#include "serialization/torque/script_nodes.h"
#include "tests/serialization/torque/script_fixture.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <array>
#include <random>

using namespace sw;
using namespace sw::test;

namespace {

class RandomScriptEditor {
public:
    RandomScriptEditor(const std::string& script, unsigned seed)
        : m_tree(readScript(script).tree)
        , m_random(seed)
    {
    }

    Tree& tree() { return m_tree; }

    std::string awkwardText()
    {
        static const std::array<const char*, 22> pieces{"\"", "'",  "\\", "\n",   "\r", "\t",  ";",   "};",
                                                        "//", "/*", "*/", "\x01", "é",  "\\x", "\\c", "1",
                                                        "-",  ".",  "a",  " ",    "$x", "\x1F"};
        std::string text;
        for (std::uint32_t count = below(5); count > 0; --count)
            text += pieces[below(pieces.size())];
        return text;
    }

    template <typename Test>
    Node pick(Test test)
    {
        std::vector<Node> found;
        walk(m_tree.root(), [&](const Node& node) {
            if (test(node))
                found.push_back(node);
            return true;
        });
        return found.empty() ? Node() : found[below(found.size())];
    }

    Status changeStructure()
    {
        const Node node =
            pick([](const Node& candidate) { return candidate.parent() && !candidate.shape().pinned; });
        if (!node)
            return {};
        const Node parent = node.parent();
        const std::uint32_t first = torque::firstMemberRow(parent);
        const std::uint32_t row = first + below(parent.childCount() - first);
        const std::string name = "n" + std::to_string(below(100));
        const bool isTop = !parent.parent();
        switch (below(6)) {
        case 0:
            if (!isTop || parent.childCount() > 1)
                m_tree.remove(std::vector{node.id()});
            break;
        case 1:
            m_tree.move(node.id(), row);
            break;
        case 2:
            m_tree.insertCopy(parent.id(), node.row() + 1, node);
            break;
        case 3:
            return addToScript(m_tree, parent, row, valueOf(node));
        case 4:
            return addToScript(m_tree, parent, row,
                               {.name = isTop ? '$' + name : name, .scalar = awkwardText()});
        default:
            if (node.kind() != Kind::Opaque && parent.kind() == Kind::Struct)
                return parent.shape().branch->rename(m_tree, node.id(),
                                                     isTop && !torque::isObject(node) ? "a." + name : name);
        }
        return m_tree.settle(parent.id());
    }

private:
    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(m_random() % limit); }

    Tree m_tree;
    std::mt19937 m_random;
};

std::vector<std::string> scriptsToEdit()
{
    std::vector<std::string> scripts;
    for (const char* name : {"quest.sav", "player.cs", "forms.cs"}) {
        const QString text = QString::fromStdString(scriptFixture(name));
        scripts.push_back(text.toStdString());
        scripts.push_back(
            QString(text).replace("\n", "\r\n").trimmed().append(" // \xC3\xA9").toLatin1().toStdString());
        scripts.push_back(QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text)).toStdString());
    }
    for (const QString& path : corpusFiles({"torque"})) {
        if (const Slice file = contentsOf(path); file.view.size() < 8000)
            scripts.push_back(wire::dataOf(file.view));
    }
    return scripts;
}

} // namespace

class TorqueRandomTest : public QObject {
    Q_OBJECT

private slots:
    void aNewValueReadsBackAndChangesNothingElse()
    {
        unsigned seed = 0;
        for (std::string script : scriptsToEdit()) {
            for (int round = 0; round < 12; ++round) {
                RandomScriptEditor editor(script, ++seed);
                const Node leaf = editor.pick([](const Node& node) {
                    return node.role() == Role::ScriptValue && !node.shape().pinned;
                });
                if (!leaf)
                    break;
                const std::size_t begin = *leaf.originalOffset() + leaf.head().size();
                const std::string after = script.substr(begin + leaf.body().size());
                const std::string text = editor.awkwardText();
                SW_VERIFY_OK(editor.tree().setValue(leaf.id(), text));

                const std::string written = writtenScript(editor.tree());
                QVERIFY(written.starts_with(script.substr(0, begin)) && written.ends_with(after));
                const Tree reread = readScript(written).tree;
                QCOMPARE(reread.node(leaf.id()).text(), text);
                QCOMPARE(outlineOf(reread.root()), outlineOf(editor.tree().root()));
                script = written;
            }
        }
    }

    void structureEditsReadBackAndKeepLinesOfComment()
    {
        unsigned seed = 0;
        for (const std::string& script : scriptsToEdit()) {
            RandomScriptEditor editor(script, ++seed);
            for (int round = 0; round < 25; ++round) {
                SW_VERIFY_OK(editor.changeStructure());
                const std::string written = writtenScript(editor.tree());
                const Decoded reread = readScript(written);
                QVERIFY2(!reread.info.damage, written.c_str());
                QCOMPARE(outlineOf(reread.tree.root()), outlineOf(editor.tree().root()));
                QCOMPARE(QByteArray::fromStdString(written).count("//--- OBJECT WRITE"),
                         QByteArray::fromStdString(script).count("//--- OBJECT WRITE"));
            }
        }
    }
};

SW_TEST(TorqueRandomTest)
#include "torque_random_test.moc"
