#include "app/gui/table/table_view.h"
#include "model/document/snapshot_paths.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

namespace sw::test {

class TableTaskTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> m_window;
    Session* m_session = nullptr;
    TableView* m_view = nullptr;

    int column(const QString& heading) const
    {
        for (int at = 0; at < m_view->model()->columnCount(); ++at) {
            if (m_view->model()->headerData(at, Qt::Horizontal).toString() == heading)
                return at;
        }
        return -1;
    }
    QModelIndex cell(int row, const QString& heading) const
    {
        return m_view->model()->index(row, column(heading));
    }
    QString rowName(int row) const { return m_view->model()->headerData(row, Qt::Vertical).toString(); }
    std::string saved(const QString& enemy, const QString& property) const
    {
        return m_window->node("ObjectRecords/[Name=" + enemy + "]/Data/" + property).text();
    }

    void select(const QModelIndex& from, const QModelIndex& to) const
    {
        m_view->setFocus();
        m_view->setCurrentIndex(from);
        m_view->selectionModel()->select({from, to}, QItemSelectionModel::ClearAndSelect);
    }

    void clickHeading(const QString& heading) const
    {
        QHeaderView* header = m_view->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column(heading)) + 20, 8});
        waitForJobs();
    }

    void multiplySelection(const QString& factor) const
    {
        m_window->find<QComboBox>("tableOperation")->setCurrentText("Multiply by");
        m_window->find<QLineEdit>("tableOperand")->setFocus();
        m_window->type(factor);
        m_window->press(Qt::Key_Return);
    }

    std::vector<int> numbersAt(const QString& path) const
    {
        std::vector<int> numbers;
        const auto leaves = sw::select(*(*m_window)->current()->snapshot(), *Path::parse(path.toStdString()));
        for (const Node& leaf : *leaves)
            numbers.push_back(std::stoi(leaf.text()));
        return numbers;
    }

private slots:
    void init()
    {
        m_window = std::make_unique<TestWindow>();
        m_session = m_window->openCopy(projectFile("resources/samples/adventure.sav"));
        m_view = m_window->find<TableView>("tableView");
        new QAbstractItemModelTester(m_view->model(), m_view);
        m_window->reveal("ObjectRecords/[Name=Enemy_3]");
        m_window->press(Qt::Key_T, Qt::ControlModifier);
    }

    void cleanup() { m_window.reset(); }

    void listsEnemiesSortsByHealthAndMultiplies()
    {
        QCOMPARE(m_view->model()->rowCount(), 18);
        clickHeading("Health");
        clickHeading("Health");
        QCOMPARE(rowName(0) + ' ' + rowName(1), "Enemy_13 Enemy_17");

        select(cell(0, "Health"), cell(1, "Health"));
        multiplySelection("1.2");
        QCOMPARE(saved("Enemy_13", "Health") + ' ' + saved("Enemy_17", "Health") + ' '
                     + saved("Enemy_1", "Health"),
                 "132 120 65");
        QCOMPARE(cell(0, "Health").data().toString(), "132");
        QCOMPARE(m_view->selectionModel()->selectedIndexes().size(), 2);

        QCOMPARE(m_session->undoStack().count(), 1);
        m_window->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(cell(0, "Health").data().toString(), "110");
    }

    void copiesAndPastesLikeASpreadsheet()
    {
        select(cell(0, "Health"), cell(1, "Level"));
        m_window->press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "65\t3\n50\t4\n");

        QApplication::clipboard()->setText("1\t2\r\n3\t4\r\n");
        select(cell(2, "Health"), cell(2, "Health"));
        m_window->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(saved("Enemy_3", "Health") + saved("Enemy_3", "Level") + saved("Enemy_4", "Health")
                     + saved("Enemy_4", "Level"),
                 "1234");

        select(cell(17, "Health"), cell(17, "Health"));
        m_window->press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(m_window->bannerText().contains("beyond the table"));
        QCOMPARE(m_session->undoStack().count(), 1);
    }

    void typingInAnEmptyCellAddsTheProperty()
    {
        select(cell(0, "Gold"), cell(0, "Gold"));
        m_window->type("55");
        m_window->press(Qt::Key_Return);
        QTRY_COMPARE(saved("Enemy_1", "Gold"), "55");
    }

    void deleteDoesNotReachTheTree()
    {
        select(cell(0, "Health"), cell(0, "Health"));
        m_window->press(Qt::Key_Delete);
        QVERIFY(!m_session->isModified());
    }

    void filtersRowsAndChoosesColumns()
    {
        m_window->find<QLineEdit>("tableFilter")->setText("Kind = Bandit");
        waitForJobs();
        QCOMPARE(m_view->model()->rowCount(), 7);

        onNextDialog([](QWidget& dialog) {
            clickButton(dialog, "None");
            dialog.findChild<QLineEdit*>("columnFilter")->setText("Scale3D");
            clickButton(dialog, "All");
            clickButton(dialog, "OK");
        });
        clickButton(m_window->window(), "Columns");
        waitForJobs();
        QCOMPARE(m_view->model()->columnCount(), 3);
        QCOMPARE(column("Scale3D Y"), 1);
    }

    void doublesEveryStackInTheWorld_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("amount");
        QTest::newRow("Satisfactory") << "satisfactory/sfp-Release-032.sav"
                                      << "InventoryStack"
                                      << "NumItems";
        QTest::newRow("Abiotic") << "gvas/abiotic-WorldSave_V_Signal.sav"
                                 << "Abiotic_InventoryItemSlotStruct"
                                 << "CurrentStack";
    }

    void doublesEveryStackInTheWorld()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, file);
        QFETCH(QString, type);
        QFETCH(QString, amount);
        m_window->openCopy(corpusFile(file));
        const QString path = "@struct[" + type + "]/**/" + amount;
        std::vector<int> expected = numbersAt(path);
        QVERIFY(*std::max_element(expected.begin(), expected.end()) > 1);
        for (int& number : expected)
            number *= 2;

        auto* sources = m_window->find<QComboBox>("tableSource");
        const int offer = sources->findText("Every " + type + " (", Qt::MatchStartsWith);
        QVERIFY(offer >= 0);
        emit sources->activated(offer);
        waitForJobs();
        QVERIFY2(rowName(0).contains("›"), qPrintable(rowName(0)));
        m_view->selectWholeColumn(column(amount));
        multiplySelection("2");
        QCOMPARE(numbersAt(path), expected);
    }

    void opensTheHitsWithTheirColumnSelected()
    {
        m_window->press(Qt::Key_F, Qt::ControlModifier);
        m_window->type("gold");
        m_window->press(Qt::Key_T, Qt::ControlModifier);
        QTRY_COMPARE(column("Gold"), 0);
        QCOMPARE(rowName(1), QString("Boss › Loot"));
        multiplySelection("2");
        QCOMPARE(saved("Hero", "Gold") + ' ' + m_window->node("ObjectRecords/5/Data/Gold").text(),
                 "2500 4000");
    }

    void opensTheSelection()
    {
        m_session->selectObjects({m_window->node("ObjectRecords/[Name=Hero]").id(),
                                  m_window->node("ObjectRecords/[Name=Boss]").id()});
        m_window->trigger("openTable");
        QCOMPARE(m_view->model()->rowCount(), 2);
        QCOMPARE(rowName(0) + ' ' + rowName(1), "Hero Boss");
        QCOMPARE(cell(1, "Health").data().toString().toStdString(), saved("Boss", "Health"));
    }

    void opensAnyArrayOfRecords()
    {
        m_window->reveal("ObjectRecords/0/Data/Inventory");
        m_window->trigger("openTable");
        QCOMPARE(m_view->model()->rowCount(), 4);
        QCOMPARE(cell(3, "Count").data().toString(), "22");
    }
};

SW_TEST(TableTaskTest)

} // namespace sw::test

#include "table_task_test.moc"
