#pragma once

#include "model/diff/selection.h"

#include <QAbstractItemModel>

namespace sw {

/// Both trees of a diff as one tree of rows. Rows are worked out on demand, so its size costs nothing.
class DiffModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Sign, NameBefore, ValueBefore, NameAfter, ValueAfter, Note, ColumnCount };

    struct Filter {
        bool onlyDifferences = true;
        std::shared_ptr<const CountsByPairing> chosen{}; ///< Null for all the changes.

        ChangeCounts countsAt(const Pairing& pairing) const;
        bool shows(const Pairing& pairing) const { return countsAt(pairing).total() != 0; }
    };

    struct Row {
        BySide<Node> node{};
        const Pairing* pairing = nullptr; ///< Its own; null in a run, and below what is equal or one-sided.
        const Pairing* holder = nullptr;  ///< Its own, or else the innermost one above it.
        std::uint32_t joined = 0;         ///< How many of its ancestors share the row with it.
        ChangeCounts counts{};            ///< The changes at and below it that pass the filter.

        const Node& anyNode() const { return node.after ? node.after : node.before; }
        bool hasAlignedChildren() const { return pairing != nullptr && !pairing->children.empty(); }
        /// Whether its parts are shown as its value, as a vector's are, so that it need not be opened.
        bool isCompact() const;
        /// What happened to it, or to the subtree that it is part of.
        std::optional<ChangeKind> kind() const;
    };

    /// A row that differs, by its place among the rows that are open to view.
    struct Mark {
        int line;
        ChangeKind kind;
    };
    struct Overview {
        std::vector<Mark> marks;
        int lineCount = 0;
    };

    explicit DiffModel(QObject* parent = nullptr);
    ~DiffModel() override;

    void show(DiffPtr diff, const Filter& filter);
    const DiffPtr& diff() const { return m_diff; }
    const Filter& filter() const { return m_filter; }

    Row rowAt(const QModelIndex& index) const;
    /// The row of a node, or of its nearest ancestor that has one.
    QModelIndex indexOf(Side side, const Node& node) const;
    QModelIndex indexOf(const Pairing& pairing) const;
    /// The row to stop at for a change: its own, or the compact one that shows it.
    QModelIndex stopFor(const Change& change) const;
    /// The number of changes above this row.
    std::size_t changesAbove(const QModelIndex& index) const;

    /// The views say which rows are open; the overview and the counts depend on it.
    void setExpanded(const QModelIndex& index, bool expanded);
    bool isExpanded(const QModelIndex& index) const;
    QModelIndexList expandedRows() const;
    Overview overview() const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Branch;

    std::unique_ptr<Branch> makeBranch(const Row& row, Branch* parent, int place) const;
    Branch& branchAt(const QModelIndex& index) const;
    Row childRow(const Branch& branch, int place) const;
    Row rowOf(const Pairing& pairing) const;
    Row joinedRow(const Pairing& top) const;
    int placeOf(const Branch& branch, Side side, const Node& child) const;
    void addMarks(const Branch& branch, Overview& overview) const;

    DiffPtr m_diff;
    Filter m_filter;
    std::unique_ptr<Branch> m_root;
};

} // namespace sw
