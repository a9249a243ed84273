#include "serialization/torque/script_nodes.h"
#include "tests/serialization/torque/script_fixture.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// The script after one edit, or the refusal.
template <typename Edit>
std::string editedScript(const std::string& script, const QString& path, Edit edit)
{
    Tree tree = readScript(script).tree;
    const Node node = scriptNode(tree, path);
    const Status done = edit(tree, node);
    return done && tree.settle(node.id()) ? writtenScript(tree) : done.error().text();
}

std::string afterSet(const std::string& script, const std::string& value, const QString& path = "0")
{
    return editedScript(script, path,
                        [&](Tree& tree, const Node& node) { return tree.setValue(node.id(), value); });
}

std::string afterAdd(const std::string& script, const QString& parent, const Value& value, int row = -1)
{
    return editedScript(script, parent, [&](Tree& tree, const Node& node) {
        return addToScript(tree, node, row < 0 ? node.childCount() : row, value);
    });
}

std::string afterRemove(const std::string& script, const QString& path)
{
    return editedScript(script, path, [](Tree& tree, const Node& node) {
        tree.remove(std::vector{node.id()});
        return Status();
    });
}

std::string afterMove(const std::string& script, const QString& path, std::uint32_t row)
{
    return editedScript(script, path, [row](Tree& tree, const Node& node) {
        tree.move(node.id(), row);
        return Status();
    });
}

std::string afterCopy(const std::string& script, const QString& path)
{
    return editedScript(script, path, [](Tree& tree, const Node& node) {
        tree.insertCopy(node.parent().id(), node.row() + 1, node);
        return Status();
    });
}

std::string afterRename(const std::string& script, const QString& path, const std::string& name)
{
    return editedScript(script, path, [&](Tree& tree, const Node& node) {
        return node.parent().shape().branch->rename(tree, node.id(), name);
    });
}

Value namedText(const std::string& name, const std::string& text)
{
    return {.name = name, .scalar = text};
}

bool mentions(const std::string& text, const char* part)
{
    return text.find(part) != std::string::npos;
}

} // namespace

class TorqueEditingTest : public QObject {
    Q_OBJECT

private slots:
    void keepsQuotingWhereItCan()
    {
        QCOMPARE(afterSet("$a= 19; // hp", "-2.5"), "$a= -2.5; // hp");
        QCOMPARE(afterSet("$a = \"19\";", "20"), "$a = \"20\";");
        QCOMPARE(afterSet("$a = 19;", "007"), "$a = \"007\";");
        QCOMPARE(afterSet("$a = sword;", "axe"), "$a = axe;");
        QCOMPARE(afterSet("$a = sword;", "new"), "$a = \"new\";");
        QCOMPARE(afterSet("$a = true;", "false"), "$a = false;");
        QCOMPARE(afterSet("$a = 'x';", "it's"), "$a = 'it\\'s';");
        QCOMPARE(afterSet("$a = \"\\xfc one's \\x41\";", "ü two's A"), "$a = \"\\xfc two's \\x41\";");
    }

    void whatIsTypedStaysAValue()
    {
        QCOMPARE(afterSet("$a = 1;", "1; quit()"), "$a = \"1; quit()\";");
        QCOMPARE(afterSet("$a = $b @ 1;", "$c @ 1"), "$a = \"$c @ 1\";");
        QCOMPARE(afterSet("$a = \"\";", "\"\\\n\t\x01\x0F\x10\x1B"),
                 "$a = \"\\\"\\\\\\n\\t\\c0\\cr\\x10\\x1B\";");
        QVERIFY(mentions(afterSet("$a = 1;", std::string(1, '\0')), "U+0000"));
        QVERIFY(mentions(afterSet("new A(B);", "C(); quit", "B/@class"), "not an identifier"));
        for (const char* name : {"", "a b", "1a", "a;b", "a[f()]", "a.b", "$a", "é", "new", "a/**/"}) {
            QVERIFY2(!mentions(afterAdd("new A(B) {};", "B", namedText(name, "1")), "new A"), name);
            QVERIFY2(!mentions(afterRename("new A(B) { x = 1; };", "B/x", name), "new A"), name);
            // A merge takes an object's name away. A user cannot: see cli/force_test.
            QCOMPARE(mentions(afterRename("new A(B);", "B", name), "new A"), *name == '\0');
        }
        QCOMPARE(afterRename("new A(B);", "B", ""), "new A();");
        QVERIFY(mentions(afterAdd("$a = 1;", "", namedText("b", "1")), "$b"));
    }

    void writesInTheFilesOwnEncoding()
    {
        QCOMPARE(afterSet("$a = \"\xE9\";", "ü"), "$a = \"\xFC\";");
        QVERIFY(mentions(afterSet("$a = \"\xE9\";", "5 €"), "\"€\" (U+20AC)"));
        QCOMPARE(afterSet(wire::hex("feff 0024 0061 003d 0031 003b"), "Ж"),
                 wire::hex("feff 0024 0061 003d 0022 0416 0022 003b"));
    }

    void newTextFollowsItsNeighbours()
    {
        QCOMPARE(afterAdd("new A(B) {\r\n\tx=\"1\";\r\n};", "B", namedText("y", "2")),
                 "new A(B) {\r\n\tx=\"1\";\r\n\ty=\"2\";\r\n};");
        QCOMPARE(afterAdd("new A(B) { x = 1; };", "B", namedText("y", "2")), "new A(B) { x = 1; y = 2; };");
        QCOMPARE(afterAdd("new A(B);\n", "B", namedText("y", "2")), "new A(B) {\n   y = \"2\";\n};\n");
        QCOMPARE(afterAdd("$a= 1;\n$b= 2; // end", "", namedText("$c", "x")),
                 "$a= 1;\n$b= 2; // end\n$c= \"x\";\n");
        QCOMPARE(afterAdd("new A(B) {\n  x = 1;\n};\n", "B", {.name = "C", .type = {"Object", {{"Item"}}}}),
                 "new A(B) {\n  x = 1;\n  new Item(C) {\n  };\n};\n");
        QCOMPARE(
            afterAdd(
                "$P.f(a,1);\n", "",
                {.name = "$P.g", .type = {"Call"}, .children = {namedText("", "b"), namedText("", "2")}}),
            "$P.f(a,1);\n$P.g(\"b\",2);\n");
    }

    void completesAnArray()
    {
        QCOMPARE(afterAdd("new A(B) { x[1] = 1; };", "B", namedText("x", "2")),
                 "new A(B) { x[1] = 1; x[0] = 2; };");
    }

    void anIndexThatCountsRepeatsIsNotWritten()
    {
        const Value third{.name = "x", .arrayIndex = 2, .scalar = "3"};
        QCOMPARE(afterAdd("new A(B) { x = 1; x = 2; };", "B", third), "new A(B) { x = 1; x = 2; x = 3; };");
        QCOMPARE(afterAdd("new A(B) { x[0] = 1; x[1] = 2; };", "B", third),
                 "new A(B) { x[0] = 1; x[1] = 2; x[2] = 3; };");
        QCOMPARE(afterAdd("new A(B) { x = 1; };", "B", third), "new A(B) { x = 1; x[2] = 3; };");
        QCOMPARE(afterAdd("$P.f(a);\n", "", {.name = "$P.f", .arrayIndex = 1, .type = {"Call"}}),
                 "$P.f(a);\n$P.f();\n");
    }

    void keepsFieldsInFrontOfObjects()
    {
        const std::string group = "new G(B) {\n  x = 1;\n\n  new A(C);\n};";
        QCOMPARE(afterAdd(group, "B", namedText("y", "2")),
                 "new G(B) {\n  x = 1;\n  y = 2;\n\n  new A(C);\n};");
        QCOMPARE(afterMove(group, "B/x", 2), group);
    }

    void commentsAndMarkersStayInPlace()
    {
        const std::string script = "$a = 1; // mine\n// BEGIN\n$b = 2;\n// END\n$c = 3;\n";
        QCOMPARE(afterRemove(script, "$a"), "// BEGIN\n$b = 2;\n// END\n$c = 3;\n");
        QCOMPARE(afterRemove(script, "$b"), "$a = 1; // mine\n// BEGIN\n// END\n$c = 3;\n");
        QCOMPARE(afterCopy(script, "$b"), "$a = 1; // mine\n// BEGIN\n$b = 2;\n$b = 2;\n// END\n$c = 3;\n");
        QCOMPARE(afterMove(script, "$a", 2), "// BEGIN\n$b = 2;\n// END\n$c = 3;\n$a = 1; // mine\n");
        QCOMPARE(afterMove("$a = 1;\n$b = 2; // x", "$b", 0), "$b = 2; // x\n$a = 1;\n");
        QCOMPARE(afterAdd("new A(B);\n//--- OBJECT WRITE END ---\n", "", namedText("$a", "1")),
                 "new A(B);\n//--- OBJECT WRITE END ---\n$a = 1;\n");
    }

    void keepsCommasBetweenArguments()
    {
        QCOMPARE(afterAdd("f(a,1);", "f", namedText("", "2")), "f(a,1,2);");
        QCOMPARE(afterAdd("f();", "f", namedText("", "x")), "f(\"x\");");
        QCOMPARE(afterRemove("f( a, b );", "f/1"), "f( a );");
        QCOMPARE(afterMove("f(a, b);", "f/1", 0), "f(b, a);");
    }

    void renamesOnlyTheName()
    {
        QCOMPARE(afterRename("new A( B : S ) {};", "B", "Cc"), "new A( Cc : S ) {};");
        QCOMPARE(afterRename("new A(:S);", "0", "C"), "new A(C:S);");
        QCOMPARE(afterRename("new A(\"B\");", "B", "C"), "new A(\"C\");");
        QCOMPARE(afterRename("new A(B) { TypeF32 x[0]  = 1; };", "B/x", "y"),
                 "new A(B) { TypeF32 y[0]  = 1; };");
        QCOMPARE(afterRename("B.x[1,%i] = 1;", "0", "C.x[1,%i]"), "C.x[1,%i] = 1;");
        QCOMPARE(afterRename("$P.use( a);", "0", "$P.drop"), "$P.drop( a);");
    }

    void notesFollowTheEdits()
    {
        Tree tree = readScript("new A(B) { x = 1; };\nB.x = 2;\n").tree;
        tree.remove(std::vector{scriptNode(tree, "B.x").id()});
        SW_VERIFY_OK(tree.settle(tree.root().id()));
        QVERIFY(!scriptNode(tree, "B/x").shape().note);
        SW_VERIFY_OK(addToScript(tree, tree.root(), 1, namedText("b.X", "3")));
        QCOMPARE(scriptNode(tree, "B/x").shape().note.value().path, "b.X");
    }

    void closesWhatIsSalvaged()
    {
        QCOMPARE(afterRemove("new A(B) {\n  new C(D) {\n    x = 1;\n    y = \"", "B/D/@damaged"),
                 "new A(B) {\n  new C(D) {\n    x = 1;\n  };\n};\n");
    }

    void everyValueCanBeAddedAgain()
    {
        std::vector<std::string> scripts{scriptFixture("forms.cs"), scriptFixture("player.cs")};
        for (const QString& path : corpusFiles({"torque"}))
            scripts.push_back(wire::dataOf(contentsOf(path).view));
        for (const std::string& script : scripts) {
            const Tree source = readScript(script).tree;
            Tree copy = readScript(wire::hex("fffe 2f00 2f00")).tree;
            for (const Node& statement : source.root().children())
                SW_VERIFY_OK(addToScript(copy, copy.root(), statement.row(), valueOf(statement)));
            QCOMPARE(outlineOf(readScript(writtenScript(copy)).tree.root()), outlineOf(source.root()));
        }
    }

    void copiesKeepWhatTheEngineWouldNotice()
    {
        const std::string object =
            "datablock D(1 : S) {\n   TypeBool a[0] = true;\n   b[1,2] = $x @ 'y';\n};\n";
        QCOMPARE(afterAdd("//\n", "", valueOf(readScript(object).tree.root().child(0U))), "//\n" + object);
    }

    void aVerbatimCopyKeepsItsComments()
    {
        const Tree source = readScript("new A(C) {\r\n  // why\r\n  x  = 1;\r\n};\r\n// after\r\n").tree;
        QCOMPARE(afterAdd("new G(B) {\n\tn = 1;\n};", "B", *torque::verbatimValue(scriptNode(source, "C"))),
                 "new G(B) {\n\tn = 1;\n\tnew A(C) {\n\t  // why\n\t  x  = 1;\n\t};\n};");
    }
};

SW_TEST(TorqueEditingTest)
#include "torque_editing_test.moc"
