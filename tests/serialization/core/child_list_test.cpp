#include "serialization/tree/child_list.h"
#include "tests/support/suite.h"

#include <numeric>
#include <random>

namespace sw::test::wire {

class ChildListTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAVectorAndLeavesItsCopiesAlone()
    {
        std::mt19937 random(1);
        std::vector<NodeId> expected(3000);
        std::iota(expected.begin(), expected.end(), 10U);
        ChildList list(10, 3000);
        std::vector<std::pair<ChildList, std::vector<NodeId>>> states;
        for (NodeId fresh = 5000; fresh < 25'000; ++fresh) {
            const auto row = static_cast<std::uint32_t>(random() % expected.size());
            if (random() % 2 == 0) {
                list.insert(row, fresh);
                expected.insert(expected.begin() + row, fresh);
            } else {
                list.remove({&row, 1});
                QVERIFY(!list.rowOf(expected[row]));
                expected.erase(expected.begin() + row);
            }
            if (fresh % 2000 == 0)
                states.emplace_back(list, expected);
        }
        for (const auto& [copy, ids] : states) {
            QCOMPARE(copy.size(), ids.size());
            for (std::uint32_t row = 0; row < ids.size(); ++row) {
                QCOMPARE(copy.at(row), ids[row]);
                QVERIFY(copy.rowOf(ids[row]) == row);
            }
        }
    }
};

SW_TEST(ChildListTest)

} // namespace sw::test::wire

#include "child_list_test.moc"
