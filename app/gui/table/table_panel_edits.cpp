#include "app/gui/table/table_panel.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/graph/object_graph.h"
#include "model/items/node_value.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

namespace sw {

void TablePanel::setCell(int row, int column, const QVariant& typed)
{
    if (session() == nullptr)
        return;
    const auto set = [table = m_model->contents().table, made = m_model->contents().snapshot,
                      place = m_model->placeOf(row, column), typed](Editor& editor) {
        const Node cell = table->cell(editor.tree(), place.row, place.column);
        if (cell)
            return applyTyped(editor, cell.id(), typed);
        const CellText text{place, toStdString(typed.toString())};
        return setCells(editor, *table, made->tree(), {&text, 1});
    };
    session()->edit(m_model->contents().snapshot,
                    tr("Set %1").arg(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()),
                    set);
}

void TablePanel::applyOperation()
{
    if (session() == nullptr)
        return;
    const QVariant arithmetic = m_operation->currentData();
    const auto change = [cells = selection(), arithmetic,
                         operand = toStdString(m_operand->text())](Editor& editor) {
        const Table& table = *cells.contents.table;
        if (arithmetic.isValid())
            return calculateCells(editor, table, cells.places(), static_cast<Arithmetic>(arithmetic.toInt()),
                                  operand);
        std::vector<CellText> texts;
        for (const CellPlace& place : cells.places())
            texts.push_back({place, operand});
        return setCells(editor, table, cells.contents.snapshot->tree(), texts);
    };
    // The value's box would take Ctrl+Z for itself.
    m_view->setFocus();
    const auto offerAgain = [this](bool succeeded) {
        if (!succeeded)
            m_operand->setFocus();
    };
    //: The name of an undo step: an operation such as "Multiply by", and its value
    session()->edit(m_model->contents().snapshot,
                    tr("%1 %2").arg(m_operation->currentText(), m_operand->text().left(30)), change,
                    offerAgain);
}

void TablePanel::copy(bool withHeadings)
{
    if (m_view->selectedRanges().empty())
        return;
    m_copyJob.start(
        [cells = selection(), withHeadings](Progress&) { return toQString(cells.sheetText(withHeadings)); },
        [](const QString& text) { QApplication::clipboard()->setText(text); });
    m_copyJob.finishIfQuick();
    m_workspace.showProgress(m_copyJob, tr("Copying"));
}

void TablePanel::paste()
{
    if (session() == nullptr)
        return;
    session()->edit(
        m_model->contents().snapshot, tr("Paste Cells"),
        [cells = selection(), text = QApplication::clipboard()->text()](Editor& editor) -> Status {
            const Result<std::vector<CellText>> texts = cells.pasted(toStdString(text));
            SW_TRY(texts);
            return setCells(editor, *cells.contents.table, cells.contents.snapshot->tree(), *texts);
        });
}

void TablePanel::selectInTree()
{
    const QModelIndex current = m_view->currentIndex();
    if (session() == nullptr || !current.isValid())
        return;
    Session::NodeIds records;
    for (const CellRange& range : m_view->selectedRanges()) {
        for (int row = range.top; row <= range.bottom; ++row)
            records.push_back(m_model->recordAt(row));
    }
    std::sort(records.begin(), records.end());
    records.erase(std::unique(records.begin(), records.end()), records.end());
    if (records.size() > 1 && session()->snapshot()->objects().objectOfRecord(records.front()) != noObject) {
        session()->selectObjects(std::move(records));
        return;
    }
    const Node cell = m_model->cellAt(current.row(), current.column());
    session()->reveal(cell ? cell.id() : m_model->recordAt(current.row()));
}

} // namespace sw
