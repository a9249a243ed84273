#pragma once

#include "app/gui/search/place_text.h"
#include "app/gui/search/search_results.h"
#include "model/items/item_roles.h"

#include <QAbstractTableModel>
#include <QSet>

namespace sw {

/// The hits of a search or, with a tick box each, the preview of a replacement.
class HitModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The last is a replacement's result, or else the neighbour that says most about the hit.
    enum Column : std::uint8_t { Place, Value, Becomes, Beside = Becomes };
    enum HitRole : int {
        NameRole = FirstFreeRole, ///< The end of a Place, or the name of what is Beside it.
        TrailRole,                ///< The rest of a Place.
        HasOwnerRole,
    };
    /// A view of more rows than this stalls the window when it is filled.
    static constexpr std::size_t mostListed = 100'000;

    using QAbstractTableModel::QAbstractTableModel;

    const std::shared_ptr<const SearchResults>& results() const { return m_results; }
    void setResults(std::shared_ptr<const SearchResults> results);
    /// -1 when the node is not listed.
    int rowOf(NodeId node) const;
    /// The node whose value a cell shows, if any.
    Node nodeOf(const QModelIndex& index) const;
    /// The leaves that the user does not want replaced, whether or not they are among the present hits.
    const QSet<NodeId>& unticked() const { return m_unticked; }
    std::size_t tickedCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// `typed` is as ValueDelegate gives it.
    void valueTyped(sw::NodeId node, const QVariant& typed);

private:
    Whereabouts whereaboutsAt(int row) const;
    QString textAt(const QModelIndex& index) const;
    QString toolTipAt(const QModelIndex& index) const;

    std::shared_ptr<const SearchResults> m_results = std::make_shared<const SearchResults>();
    QSet<NodeId> m_unticked;
};

} // namespace sw
