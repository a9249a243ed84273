#include "serialization/archive/parallel.h"
#include "serialization/archive/real_text.h"
#include "tests/support/suite.h"

#include <array>
#include <atomic>
#include <cmath>
#include <mutex>
#include <set>
#include <thread>

namespace sw::test {

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsShareTheWorkers()
    {
        std::mutex mutex;
        std::set<std::thread::id> threads;
        std::array<std::array<int, 50>, 50> visits{};
        parallelFor(visits.size(), [&](std::size_t row) {
            parallelFor(visits[row].size(), [&](std::size_t column) {
                ++visits[row][column];
                const std::lock_guard lock(mutex);
                threads.insert(std::this_thread::get_id());
            });
        });
        for (const auto& row : visits)
            QCOMPARE(std::count(row.begin(), row.end(), 1), 50);
        QVERIFY(threads.size() <= std::thread::hardware_concurrency() + 1);
    }

    void anExceptionReachesTheCaller()
    {
        bool caught = false;
        try {
            parallelFor(100, [](std::size_t item) {
                if (item == 70)
                    throw std::bad_alloc();
            });
        } catch (const std::bad_alloc&) {
            caught = true;
        }
        QVERIFY(caught);
    }

    void aWorkerHasTheStatedStack()
    {
        std::atomic<std::thread::id> worker;
        const auto await = startInBackground([&worker] {
            std::array<volatile char, workerStackBytes / 4 * 3> room; // More than any system's default.
            for (std::size_t at = room.size(); at > 0; at -= 1024)
                room[at - 1] = 1;
            worker = std::this_thread::get_id();
        });
        while (worker == std::thread::id())
            std::this_thread::yield();
        await();
        QVERIFY(worker != std::this_thread::get_id());
    }

    void aRealMustBeWholeAndInRange()
    {
        QCOMPARE(realFromText<double>("-.5e1").value(), -5.0);
        QCOMPARE(realFromText<double>("0.0e999").value(), 0.0);
        QVERIFY(realFromText<float>("1e-45").value() > 0);
        QVERIFY(std::isinf(realFromText<float>("-Infinity").value()));
        for (const char* text : {"", "+1", " 1", "1 ", "1e", "0x10", "1,5", "1e39", "-1e39", "1e-50"})
            QVERIFY2(!realFromText<float>(text), text);
    }
};

SW_TEST(ArchiveTest)

} // namespace sw::test

#include "archive_test.moc"
