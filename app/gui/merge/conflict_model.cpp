#include "app/gui/merge/conflict_model.h"

#include "app/gui/search/place_text.h"
#include "app/gui/theme/theme.h"
#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/titles/short_value.h"

#include <algorithm>

namespace sw {

ConflictModel::ConflictModel(MergePtr merge, QObject* parent)
    : QAbstractItemModel(parent)
    , m_merge(std::move(merge))
    , m_choices(m_merge->conflicts().size(), Choice::Open)
{
}

void ConflictModel::setMerge(MergePtr merge)
{
    std::map<std::string, Choice> chosen;
    for (std::size_t row = 0; row < m_choices.size(); ++row)
        chosen.emplace(m_merge->conflicts()[row].path, m_choices[row]);
    beginResetModel();
    m_merge = std::move(merge);
    m_parts.clear();
    m_choices.clear();
    for (const Conflict& conflict : m_merge->conflicts())
        m_choices.push_back(chosen.try_emplace(conflict.path, Choice::Open).first->second);
    endResetModel();
}

int ConflictModel::conflictOf(const QModelIndex& index)
{
    return index.internalId() == 0 ? index.row() : static_cast<int>(index.internalId()) - 1;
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

QModelIndex ConflictModel::index(int row, int column, const QModelIndex& parent) const
{
    // A part's id is its conflict's row plus one.
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex ConflictModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(conflictOf(child), 0, quintptr{0});
}

bool ConflictModel::hasChildren(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return !m_choices.empty();
    return parent.internalId() == 0 && parent.column() == 0 && hasParts(m_merge->conflicts()[parent.row()]);
}

int ConflictModel::rowCount(const QModelIndex& parent) const
{
    if (!hasChildren(parent))
        return 0;
    return static_cast<int>(parent.isValid() ? parts(parent.row()).size() : m_choices.size());
}

int ConflictModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

const std::vector<ConflictPart>& ConflictModel::parts(int conflict) const
{
    constexpr std::size_t most = 500;
    const auto [found, isNew] = m_parts.try_emplace(conflict);
    if (isNew)
        found->second = partsOf(m_merge->conflicts()[conflict], most);
    return found->second;
}

QString ConflictModel::cell(const QModelIndex& index) const
{
    const int row = conflictOf(index);
    Conflict shown = m_merge->conflicts()[row];
    const bool isPart = index.internalId() != 0;
    if (isPart) {
        const ConflictPart& part = parts(row)[index.row()];
        const bool isLacking = index.column() >= Base
            && !std::array{shown.base, shown.ours, shown.theirs}[index.column() - Base];
        if (index.column() == Chosen || isLacking)
            return {};
        shown = {shown.kind, part.path, part.base, part.ours, part.theirs};
    }
    switch (index.column()) {
    case Chosen:
        return QStringList{tr("Open"), tr("Ours"), tr("Theirs"),
                           tr("Both")}[static_cast<int>(m_choices[row])];
    case Place:
        return toQString(shown.path);
    default:
        return shown.textOf(std::array{shown.base, shown.ours, shown.theirs}[index.column() - Base]);
    }
}

QString ConflictModel::shortCell(const QModelIndex& index) const
{
    if (index.internalId() != 0 || index.column() == Chosen)
        return cell(index);
    const Conflict& conflict = m_merge->conflicts()[index.row()];
    const Snapshot& ourSave = *m_merge->ours().snapshot(Side::After);
    const Snapshot& theirSave = *m_merge->theirs().snapshot(Side::After);
    if (index.column() == Place) {
        const Node& node = conflict.ours ? conflict.ours : conflict.theirs;
        return node ? placeText(conflict.ours ? ourSave : theirSave, node) : cell(index);
    }
    const auto shortened = [&](const Node& node) {
        return node ? shortValue(node, ourSave.schema().get()) : QString();
    };
    const QString text =
        shortened(std::array{conflict.base, conflict.ours, conflict.theirs}[index.column() - Base]);
    // A short form must not hide what the choice is about.
    const bool hidesIt = conflict.kind == Conflict::Kind::BothMoved
        || conflict.kind == Conflict::Kind::BothRenamed
        || shortened(conflict.ours) == shortened(conflict.theirs);
    return hidesIt || text.isEmpty() ? cell(index) : text;
}

QVariant ConflictModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Choice choice = m_choices[conflictOf(index)];
    const int column = index.column();
    const bool wins = column > Base
        && (choice == Choice::Both || choice == (column == Ours ? Choice::Ours : Choice::Theirs));
    const bool loses = column == Base || (column > Base && choice != Choice::Open && !wins);
    if (role == Qt::DisplayRole)
        return shortCell(index);
    if (role == Qt::ToolTipRole)
        return plainToolTip(cell(index));
    if (role == Qt::DecorationRole && column == Chosen && index.internalId() == 0) {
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
