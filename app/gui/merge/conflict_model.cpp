#include "app/gui/merge/conflict_model.h"

#include "app/gui/theme/theme.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

#include <algorithm>

namespace sw {

ConflictModel::ConflictModel(MergePtr merge, QObject* parent)
    : QAbstractTableModel(parent)
    , m_merge(std::move(merge))
    , m_choices(m_merge->conflicts().size(), Choice::Open)
{
}

int ConflictModel::openCount() const
{
    return static_cast<int>(std::count(m_choices.begin(), m_choices.end(), Choice::Open));
}

int ConflictModel::nextOpen(int row) const
{
    for (int passed = 1; passed <= rowCount(); ++passed) {
        if (const int next = (row + passed) % rowCount(); m_choices[next] == Choice::Open)
            return next;
    }
    return -1;
}

void ConflictModel::choose(int row, Choice choice)
{
    m_choices[row] = choice;
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
}

void ConflictModel::chooseForOpen(Choice choice)
{
    std::replace(m_choices.begin(), m_choices.end(), Choice::Open, choice);
    if (!m_choices.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int ConflictModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_choices.size());
}

int ConflictModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString ConflictModel::cell(int row, int column) const
{
    const Conflict& conflict = m_merge->conflicts()[row];
    switch (column) {
    case Chosen:
        return QStringList{tr("Open"), tr("Ours"), tr("Theirs")}[static_cast<int>(m_choices[row])];
    case Place:
        return toQString(conflict.path);
    default:
        return conflict.textOf(std::array{conflict.base, conflict.ours, conflict.theirs}[column - Base]);
    }
}

QVariant ConflictModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Choice choice = m_choices[index.row()];
    const int column = index.column();
    const bool wins =
        (column == Ours && choice == Choice::Ours) || (column == Theirs && choice == Choice::Theirs);
    const bool loses = column == Base || (column > Base && choice != Choice::Open && !wins);
    if (role == Qt::DisplayRole)
        return cell(index.row(), column);
    if (role == Qt::ToolTipRole)
        return plainToolTip(cell(index.row(), column));
    if (role == Qt::DecorationRole && column == Chosen) {
        return choice == Choice::Open ? themedIcon(QStringLiteral("warning"), Tone::Warning)
                                      : themedIcon(QStringLiteral("check"), Tone::Added);
    }
    if (role == Qt::BackgroundRole && wins)
        return themeFill(Tone::Added);
    if (role == Qt::ForegroundRole && loses)
        return themeColor(Tone::Muted);
    return {};
}

QVariant ConflictModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Choice"), tr("Path"), tr("Base"), tr("Ours"), tr("Theirs")}.value(section);
}

} // namespace sw
