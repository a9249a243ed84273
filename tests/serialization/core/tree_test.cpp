#include "tests/serialization/core/opened.h"

#include <numeric>
#include <random>

namespace sw::test::wire {

class TreeTest : public QObject {
    Q_OBJECT

    static Data numbers(const std::vector<int>& values)
    {
        Data elements;
        for (const int value : values)
            elements += i32(value);
        return gvas(arrayTag("Numbers", "Int", static_cast<int>(values.size()), elements));
    }

private slots:
    void aCopyIsASnapshot()
    {
        Opened file(gvas(intTag("Gold", 5)));
        const Tree before = file.tree;
        const Node handle = file.at("Gold");
        SW_VERIFY_OK(file.set("Gold", "6"));
        QCOMPARE(handle.text(), "6");
        QCOMPARE(before.root().child("Gold").text(), "5");
    }

    void theSameValueIsNoEdit()
    {
        Opened file(gvas(floatTag("Speed", 0)));
        SW_VERIFY_OK(file.set("Speed", "0.0"));
        QCOMPARE(file.tree.stamp(), file.save.tree.stamp());
        SW_VERIFY_OK(file.set("Speed", "-0"));
        QVERIFY(file.tree.stamp() != file.save.tree.stamp());
    }

    void packedChildrenAreFoundByTheirIds()
    {
        const Data box = f32(1) + f32(2) + f32(3) + f32(4) + f32(5) + f32(6) + u8(1);
        const Opened file(
            gvas(structArrayTag("Boxes", "Box", 3, box + box + box) + structTag("One", "Box", box)));
        int leaves = 0;
        walk(file.at("Boxes"), [&](const Node& node) {
            const Node byId = file.tree.node(node.id());
            leaves += node.isLeaf() && byId.bytes().data() == node.bytes().data()
                && byId.parent().child(byId.row()) == node;
            return true;
        });
        QCOMPARE(leaves, 21);
        QCOMPARE(file.tree.node(file.at("One/Max/Y").id()).text(), "5");
    }

    void randomEditsMatchAVector()
    {
        std::vector<int> model(50);
        std::iota(model.begin(), model.end(), 0);
        Opened file(numbers(model));
        const Node array = file.at("Numbers");
        std::mt19937 random(7);
        for (int step = 0; step < 600; ++step) {
            const auto row = static_cast<std::uint32_t>(random() % model.size());
            const auto to = static_cast<std::uint32_t>(random() % model.size());
            const NodeId id = array.child(row).id();
            const int value = model[row];
            if (step % 4 == 0) {
                file.tree.insertCopy(array.id(), to, array.child(row));
                model.insert(model.begin() + to, value);
            } else if (step % 4 == 1) {
                file.tree.remove({&id, 1});
                model.erase(model.begin() + row);
                QVERIFY(!file.tree.contains(id));
            } else if (step % 4 == 2) {
                file.tree.move(id, to);
                model.erase(model.begin() + row);
                model.insert(model.begin() + to, value);
                QCOMPARE(file.tree.node(id).row(), to);
            } else {
                SW_VERIFY_OK(file.tree.setValue(id, std::int64_t{step}));
                model[row] = step;
            }
        }
        SW_COMPARE_BYTES(file.written(), numbers(model));
        file.tree.restore(array.id(), file.save.tree);
        SW_COMPARE_BYTES(file.written(), dataOf(file.save.file.view));
    }

    void aCopyOutlivesTheTreeItCameFrom()
    {
        Opened file(gvas(intTag("A", 1)));
        {
            Opened other(gvas(stringTag("B", "old")));
            SW_VERIFY_OK(other.set("B", "edited"));
            file.tree.insertCopy(file.tree.root().id(), 2, other.at("B"));
        }
        SW_COMPARE_BYTES(file.written(), gvas(intTag("A", 1) + stringTag("B", "edited")));
    }

    void aSaveThatWouldReadBackWrongIsRefused()
    {
        Opened file(gvas(intTag("Gold", 5) + intTag("Gems", 6)));
        const Node gold = file.at("Gold");
        file.tree.reframe(gold.id(), file.at("Gems").head(), {});
        QCOMPARE(file.written(), "Gold: this would not read back as it was edited, so nothing was written");
    }
};

SW_TEST(TreeTest)

} // namespace sw::test::wire

#include "tree_test.moc"
