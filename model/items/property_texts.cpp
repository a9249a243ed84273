#include "model/items/property_texts.h"

#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/titles/short_value.h"
#include "model/verbs/defaults.h"

#include <QCoreApplication>

namespace sw {
namespace {

struct PropertyRemarks {
    Q_DECLARE_TR_FUNCTIONS(PropertyRemarks)
};

} // namespace

PropertyTexts::PropertyTexts(SnapshotPtr snapshot)
    : m_snapshot(std::move(snapshot))
    , m_knowledge(*m_snapshot)
{
}

const KnownProperty& PropertyTexts::about(const Node& node) const
{
    static const KnownProperty nothing;
    if (m_knowledge.binder() == nullptr || !node.parent())
        return nothing;
    const auto found = m_known.find(node.id());
    return found != m_known.end() ? found->second : m_known[node.id()] = m_knowledge.about(node);
}

QString PropertyTexts::name(const Node& node) const
{
    const Shape& shape = node.shape();
    if (shape.name.empty() || about(node).displayName.empty())
        return displayName(node, m_snapshot->schema().get());
    const QString label = singleLine(about(node).displayName);
    return shape.hasIndex() ? label + QStringLiteral("[%1]").arg(shape.arrayIndex) : label;
}

QString PropertyTexts::value(const Node& node) const
{
    const Node shown = valueNode(node);
    if (const std::string label = shown.isLeaf() ? m_knowledge.labelOf(shown) : std::string(); !label.empty())
        return singleLine(label);
    if (shown.role() == Role::ScriptValue)
        return formOf(shown) == ValueForm::Float ? fewDigits(displayValue(node)) : displayValue(node);
    return shortContent(node, m_snapshot->schema().get());
}

QString PropertyTexts::category(const Node& node) const
{
    return singleLine(about(node).category).replace(u'|', QStringLiteral(" › "));
}

QStringList PropertyTexts::remarks(const Node& node) const
{
    const KnownProperty& known = about(node);
    QStringList lines{singleLine(known.tooltip, 2000).replace(u'↵', u'\n')};
    if (known.minimum)
        lines << PropertyRemarks::tr("At least %1").arg(*known.minimum);
    if (known.maximum)
        lines << PropertyRemarks::tr("At most %1").arg(*known.maximum);
    if (known.defaultValue && known.isAtDefault == false && !isUnset(known.defaultValue->scalar)) {
        const schema::Schema& schema = *m_snapshot->schema();
        const std::string stored = toText(known.defaultValue->scalar);
        const schema::Type* type = node.role() == Role::Enum ? schema.findType(known.type) : nullptr;
        const schema::EnumEntry* entry = type != nullptr ? schema.findEntry(*type, stored) : nullptr;
        const QString text = singleLine(entry != nullptr ? entry->label() : stored);
        lines << PropertyRemarks::tr("Default: %1").arg(text.isEmpty() ? QStringLiteral("\"\"") : text);
    }
    return lines;
}

bool PropertyTexts::differsFromDefault(const Node& node) const
{
    const KnownProperty& known = about(node);
    return known.isAtDefault == false && !node.name().empty() && verbs::canReset(node, known);
}

} // namespace sw
