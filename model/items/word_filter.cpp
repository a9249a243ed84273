#include "model/items/word_filter.h"

#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/items/property_model.h"
#include "model/titles/object_title.h"
#include "model/titles/title.h"

#include <QScopedValueRollback>

namespace sw {

WordFilter::WordFilter(const Snapshot& snapshot, const PropertyFilter& filter, const Progress* progress)
    : m_snapshot(snapshot)
    , m_progress(progress)
    , m_knowledge(snapshot)
    , m_onlyModified(filter.onlyModified)
{
    constexpr qsizetype mostWords = 16;
    for (const QString& word : filter.words.simplified().split(u' ', Qt::SkipEmptyParts).mid(0, mostWords)) {
        m_words.push_back(*TextMatcher::make({toStdString(word)}));
        m_all = m_all << 1 | 1;
        m_seeksNumbers = m_seeksNumbers || m_words.back().mayMatchWithin("0123456789.-");
    }
}

WordFilter::Found WordFilter::foundIn(std::string_view text) const
{
    Found found = 0;
    for (std::size_t word = 0; word < m_words.size(); ++word)
        found |= static_cast<Found>(m_words[word].matches(text)) << word;
    return found;
}

WordFilter::Found WordFilter::foundIn(const QString& text) const
{
    return foundIn(std::string_view(toStdString(text)));
}

WordFilter::Found WordFilter::foundInName(const Node& node)
{
    if (node.name().empty() || node.parent().role() == Role::MapEntry)
        return 0;
    return m_names.get(node.shape(), [&](const Shape& shape) {
        const Found own = foundIn(displayName(node));
        if (shape.role == Role::Transform)
            return own | foundIn(PropertyModel::placementNames().join(u' '));
        // The words of a row's category and of its display name count too.
        const KnownProperty known =
            node.tree().stamp() == m_snapshot.tree().stamp() ? m_knowledge.about(node) : KnownProperty();
        return own | foundIn(std::string_view(known.displayName + ' ' + known.category));
    });
}

WordFilter::Found WordFilter::foundInValue(const Node& leaf) const
{
    const bool isNumber = leaf.kind() == Kind::Integer || leaf.kind() == Kind::Float;
    if (m_skipsValues || (isNumber && !m_seeksNumbers) || leaf.kind() == Kind::ByteArray
        || leaf.kind() == Kind::Opaque)
        return 0;
    if (leaf.kind() == Kind::Guid || leaf.kind() == Kind::Bool) {
        // A few letters are in many a GUID by chance.
        const std::string text = leaf.text();
        return foundIn(std::string_view(text).substr(0, 8))
            | (m_seeksNumbers ? foundIn(std::string_view(text)) : 0);
    }
    const std::optional<std::string_view> text = leaf.kind() == Kind::String ? leaf.peekText() : std::nullopt;
    const Found stored = text ? foundIn(*text) : foundIn(std::string_view(leaf.text()));
    // Only what the row shows counts: not an asset's folders, nor an enum's type.
    const bool showsOtherText = leaf.role() == Role::Enum || (stored != 0 && !isNumber && holdsPath(leaf));
    return showsOtherText ? foundIn(shortValue(leaf, m_snapshot.schema().get())) : stored;
}

WordFilter::Found WordFilter::foundInHeading(const Node& node) const
{
    const ObjectGraph& objects = m_snapshot.objects();
    if (const ObjectIndex object = objects.objectOfRecord(node.id()); object != noObject)
        return foundIn(objectTitle(m_snapshot, object))
            | foundIn(shortClassName(objects.object(object).className));
    return node.name().empty() && node.parent() ? foundIn(shortIdentity(node, m_snapshot.schema().get())) : 0;
}

void WordFilter::visit(const Node& node, Found found, bool judges, std::vector<NodeId>& hits)
{
    const bool isList = node.kind() == Kind::Struct && node.shape().resizable;
    if ((judges && m_knowledge.about(node).isAtDefault == true)
        || (!m_entersObjects && node.kind() == Kind::Struct
            && m_snapshot.objects().objectOfRecord(node.id()) != noObject))
        return;
    const Node leaf = isAll(found) ? Node() : soleLeaf(node);
    if (!isAll(found))
        found |= foundInName(node) | (leaf ? foundInValue(leaf) : 0);
    // With one word, the member that holds it is found anyway.
    if (!isAll(found) && m_words.size() > 1 && node.kind() == Kind::Struct && !node.shape().isPacked())
        found |= foundInHeading(node);
    if (isAll(found) && !(judges && isList))
        return hits.push_back(node.id());
    if (leaf || (node.shape().isPacked() && !m_seeksNumbers))
        return;

    const std::size_t earlier = hits.size();
    visitChildren(node, found, judges && node.kind() == Kind::Struct, hits);
    // An element whose own row has the words shows whole, and closed.
    if (!judges && hits.size() > earlier && node.kind() == Kind::Struct && node.name().empty()
        && isAll(found | foundInHeading(node) | foundIn(titleOf(node, m_snapshot.schema().get()).text))) {
        hits.resize(earlier);
        hits.push_back(node.id());
    }
}

void WordFilter::visitChildren(const Node& node, Found found, bool judges, std::vector<NodeId>& hits)
{
    if (const std::vector<NodeId>* kept = m_base != nullptr ? m_base->childrenOf(node.id()) : nullptr) {
        for (const NodeId child : *kept) {
            if (node.tree().contains(child))
                visit(node.tree().node(child), found, judges, hits);
        }
        return;
    }
    for (std::uint32_t row = 0; row < node.childCount() && !isCancelled(m_progress); ++row)
        visit(node.child(row), found, judges, hits);
    if (m_absent == nullptr || m_onlyModified || !m_absent->contains(node.id())
        || !m_snapshot.node(node.id()))
        return;
    for (const AbsentProperty& property : m_absent->at(node.id())) {
        const QScopedValueRollback skips(m_skipsValues, !property.hasDefault);
        const Node standIn = property.scratch->node(property.standIn);
        const KnownProperty known = Knowledge(*property.scratch).about(standIn);
        visit(standIn, found | foundIn(std::string_view(known.displayName + ' ' + known.category)), false,
              hits);
    }
}

void WordFilter::search(const Node& node, Found found, bool entersObjects, std::vector<NodeId>& hits)
{
    m_entersObjects = entersObjects;
    visitChildren(node, found, m_onlyModified && node.kind() == Kind::Struct, hits);
}

std::shared_ptr<const Narrowing> WordFilter::narrow(NodeId root, const Narrowing* base,
                                                    const AbsentLists& absent)
{
    m_base = base;
    m_absent = &absent;
    const Node top = m_snapshot.node(root);
    // The subject's own name may give some of the words, as in `player health`, but never all.
    const Found heading = m_words.size() > 1 ? foundInHeading(top) : 0;
    std::vector<NodeId> hits;
    search(top, isAll(heading) ? 0 : heading, top.role() != Role::ScriptObject, hits);

    std::vector<Node> nodes;
    nodes.reserve(hits.size());
    for (const NodeId id : hits) {
        const Node saved = m_snapshot.node(id);
        nodes.push_back(saved ? saved : absent.begin()->second.front().scratch->node(id));
    }
    return Narrowing::toNodesBelow(root, nodes, base);
}

} // namespace sw
