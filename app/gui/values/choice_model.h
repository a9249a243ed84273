#pragma once

#include <QAbstractItemModel>
#include <QSet>

#include <vector>

namespace sw {

/// One line of a picker.
struct PickerEntry {
    QString label;
    QString value;    ///< As the save would hold it.
    QString detail{}; ///< Beside the label: an asset's folder, a row's table.
    QString tip{};
    QString typed{}; ///< What picking it enters, where that is more than `value`.
};

/// What a picker offers: a list, or for gameplay tags a tree, narrowed to what the user has typed.
class ChoiceModel : public QAbstractItemModel {
public:
    enum Column : int { LabelColumn, DetailColumn, ColumnCount };
    enum class Match : std::uint8_t { Exact, Start, Inside, None };

    using QAbstractItemModel::QAbstractItemModel;

    /// As a tree, each entry lies below what comes before the last dot of its value.
    void setEntries(const std::vector<PickerEntry>& entries, bool asTree);
    /// Keeps what holds each of the words. A list has the best matches first.
    void narrowTo(const QString& words);
    /// Gives every line a check box.
    void setChecked(const QStringList& values);

    const PickerEntry& entryAt(const QModelIndex& index) const { return m_lines[index.internalId()].entry; }
    QModelIndex indexOf(const QString& value) const;
    /// The first line that matches at least this well.
    QModelIndex bestMatch(Match atLeast) const;
    int shownCount() const { return m_shownCount; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Line {
        PickerEntry entry{};
        std::size_t parent = 0;
        Match match = Match::None;
        int row = -1; ///< Among the shown children of its parent.
        std::vector<std::size_t> shownChildren{};
    };

    std::size_t lineOfTag(const QString& tag, QHash<QString, std::size_t>& known);
    void showLine(std::size_t line);
    QModelIndex indexOfLine(std::size_t line) const;

    std::vector<Line> m_lines{1}; ///< The first is the root.
    bool m_isTree = false;
    int m_shownCount = 0;
    std::optional<QSet<QString>> m_checked;
};

} // namespace sw
