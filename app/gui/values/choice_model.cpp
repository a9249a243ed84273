#include "app/gui/values/choice_model.h"

#include "app/gui/theme/theme.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

namespace sw {
namespace {

ChoiceModel::Match matchOf(const PickerEntry& entry, const QString& typed, const QStringList& words)
{
    constexpr auto anyCase = Qt::CaseInsensitive;
    if (typed.isEmpty())
        return ChoiceModel::Match::Inside;
    const QStringView bare = QStringView(entry.value).sliced(entry.value.lastIndexOf(u':') + 1);
    if (entry.label.compare(typed, anyCase) == 0 || entry.value.compare(typed, anyCase) == 0
        || bare.compare(typed, anyCase) == 0)
        return ChoiceModel::Match::Exact;
    if (entry.label.startsWith(typed, anyCase))
        return ChoiceModel::Match::Start;
    // An enum's own name is in each of its entries, so it counts only where it is typed as such.
    const QStringView value = entry.value.contains(u"::") && !typed.contains(u':') ? bare : entry.value;
    const bool hasAll = std::all_of(words.begin(), words.end(), [&](const QString& word) {
        return entry.label.contains(word, anyCase) || value.contains(word, anyCase);
    });
    return hasAll ? ChoiceModel::Match::Inside : ChoiceModel::Match::None;
}

} // namespace

void ChoiceModel::setEntries(const std::vector<PickerEntry>& entries, bool asTree)
{
    beginResetModel();
    m_lines.assign(1, {});
    m_isTree = asTree;
    m_checked.reset();
    QHash<QString, std::size_t> tags;
    for (const PickerEntry& entry : entries) {
        if (asTree) {
            const std::size_t line = lineOfTag(entry.value, tags);
            m_lines[line].entry.detail = entry.detail;
            m_lines[line].entry.tip = entry.tip;
        } else {
            m_lines.push_back({entry});
        }
    }
    endResetModel();
    narrowTo({});
}

std::size_t ChoiceModel::lineOfTag(const QString& tag, QHash<QString, std::size_t>& known)
{
    constexpr qsizetype deepest = 32;
    if (const std::size_t line = known.value(tag.toLower()))
        return line;
    const qsizetype dot = tag.count(u'.') > deepest ? -1 : tag.lastIndexOf(u'.');
    const std::size_t parent = dot > 0 ? lineOfTag(tag.left(dot), known) : 0;
    m_lines.push_back({{tag.mid(dot + 1), tag}, parent});
    return known[tag.toLower()] = m_lines.size() - 1;
}

void ChoiceModel::narrowTo(const QString& words)
{
    beginResetModel();
    const QString typed = words.trimmed();
    const QStringList each = typed.split(u' ', Qt::SkipEmptyParts);
    for (Line& line : m_lines) {
        line.match = matchOf(line.entry, typed, each);
        line.row = -1;
        line.shownChildren.clear();
    }
    m_shownCount = 0;
    for (const Match worst : {Match::Exact, Match::Start, Match::Inside}) {
        for (std::size_t line = 1; line < m_lines.size(); ++line) {
            if (m_lines[line].match <= (m_isTree ? Match::Inside : worst))
                showLine(line);
        }
    }
    endResetModel();
}

void ChoiceModel::showLine(std::size_t line)
{
    for (; line != 0 && m_lines[line].row < 0; line = m_lines[line].parent) {
        std::vector<std::size_t>& siblings = m_lines[m_lines[line].parent].shownChildren;
        m_lines[line].row = static_cast<int>(siblings.size());
        siblings.push_back(line);
        ++m_shownCount;
    }
}

void ChoiceModel::setChecked(const QStringList& values)
{
    m_checked.emplace();
    for (const QString& value : values)
        m_checked->insert(value.toLower());
    if (rowCount() > 0)
        emit dataChanged(index(0, 0),
                         index(rowCount() - 1, DetailColumn)); // A range repaints the whole view.
}

QModelIndex ChoiceModel::indexOfLine(std::size_t line) const
{
    return line == 0 || line >= m_lines.size() || m_lines[line].row < 0
        ? QModelIndex()
        : createIndex(m_lines[line].row, LabelColumn, line);
}

QModelIndex ChoiceModel::indexOf(const QString& value) const
{
    const auto found = std::find_if(m_lines.begin() + 1, m_lines.end(),
                                    [&value](const Line& line) { return line.entry.value == value; });
    return indexOfLine(found - m_lines.begin());
}

QModelIndex ChoiceModel::bestMatch(Match atLeast) const
{
    const auto best = std::min_element(m_lines.begin() + 1, m_lines.end(),
                                       [](const Line& a, const Line& b) { return a.match < b.match; });
    return best == m_lines.end() || best->match > atLeast ? QModelIndex()
                                                          : indexOfLine(best - m_lines.begin());
}

QModelIndex ChoiceModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
        ? createIndex(row, column, m_lines[parent.internalId()].shownChildren[row])
        : QModelIndex();
}

QModelIndex ChoiceModel::parent(const QModelIndex& child) const
{
    return indexOfLine(m_lines[child.internalId()].parent);
}

int ChoiceModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(m_lines[parent.internalId()].shownChildren.size());
}

QVariant ChoiceModel::data(const QModelIndex& index, int role) const
{
    const PickerEntry& entry = entryAt(index);
    const bool isLabel = index.column() == LabelColumn;
    switch (role) {
    case Qt::DisplayRole:
        return singleLine(toStdString(isLabel ? entry.label : entry.detail));
    case Qt::ToolTipRole:
        return plainToolTip((entry.value + u'\n' + entry.tip).trimmed());
    case Qt::ForegroundRole:
        return isLabel ? QVariant() : themeColor(Tone::Muted);
    case Qt::CheckStateRole:
        if (!m_checked || !isLabel)
            return {};
        return m_checked->contains(entry.value.toLower()) ? Qt::Checked : Qt::Unchecked;
    default:
        return {};
    }
}

} // namespace sw
