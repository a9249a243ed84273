#include "model/items/node_value.h"

#include "model/base/text.h"
#include "model/graph/object_graph.h"
#include "model/titles/short_value.h"
#include "model/verbs/unreal_syntax.h"
#include "model/verbs/unreal_text.h"
#include "model/verbs/verbs.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/path.h"
#include "serialization/tree/ticks.h"
#include "serialization/value/number.h"
#include "serialization/value/row_text.h"

#include <QRegularExpression>
#include <algorithm>

namespace sw {
namespace {

constexpr std::uint32_t mostPartsInRow = 7;
constexpr std::size_t mostBytesInRow = 256;

bool isScriptNumber(const QString& word)
{
    static const QRegularExpression number(
        QRegularExpression::anchoredPattern(QStringLiteral(R"([-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)")));
    return number.match(word).hasMatch();
}

/// `isRenderEnabled`, `canSave`, `hidden`: script writes such flags as 0 and 1.
bool isNamedLikeFlag(const Node& node)
{
    static const QRegularExpression flag(QStringLiteral(
        "^((is|has|can|use|allow|enable|cast|show|play|b)[A-Z_].*|(?i:.*enabled|hidden|locked|visible))$"));
    return flag.match(toQString(node.name().empty() ? node.parent().name() : node.name())).hasMatch();
}

ValueForm scriptForm(const Node& leaf)
{
    if (leaf.body().size() > mostBytesInRow)
        return ValueForm::Text;
    const QString text = toQString(leaf.text());
    if (asBool(leaf.text()) || ((text == u"0" || text == u"1") && isNamedLikeFlag(leaf)))
        return ValueForm::Bool;
    const QStringList words = text.split(u' ');
    if (words.size() > mostPartsInRow || !std::all_of(words.begin(), words.end(), isScriptNumber))
        return ValueForm::Text;
    return words.size() == 1 ? ValueForm::Float : ValueForm::Numbers;
}

ValueForm branchForm(const Node& node)
{
    if (tagList(node))
        return ValueForm::Tags;
    if (isNumberRow(node))
        return node.role() == Role::Color ? ValueForm::Color : ValueForm::Numbers;
    return node.role() == Role::Reference && node.primaryLeaf() ? ValueForm::Reference : ValueForm::None;
}

ValueForm stringForm(const Node& leaf)
{
    switch (leaf.role()) {
    case Role::ScriptValue:
        return scriptForm(leaf);
    case Role::Name:
    case Role::Enum:
        return ValueForm::Choice;
    case Role::Reference:
    case Role::SoftReference:
        return ValueForm::Reference;
    default:
        return leaf.shape().choices.empty() ? ValueForm::Text : ValueForm::Choice;
    }
}

ValueForm integerForm(const Node& leaf)
{
    if (leaf.role() == Role::DateTime)
        return ValueForm::DateTime;
    if (leaf.role() == Role::Timespan)
        return ValueForm::Timespan;
    return leaf.shape().choices.empty() ? ValueForm::Integer : ValueForm::Choice;
}

ValueParts scriptParts(const Node& leaf)
{
    const QStringList words = toQString(leaf.text()).split(u' ');
    const QString name = toQString(leaf.name());
    QStringList labels{"X", "Y", "Z", "W"};
    if (words.size() == 7)
        labels = QStringList{"X", "Y", "Z", "RX", "RY", "RZ", "∠"}; // A position, an axis and an angle.
    else if (name.contains(u"color", Qt::CaseInsensitive))
        labels = QStringList{"R", "G", "B", "A"};
    else if (name.contains(u"rotation", Qt::CaseInsensitive))
        labels[3] = "∠";
    ValueParts parts;
    for (const QString& word : words)
        parts.append({words.size() <= labels.size() ? labels[parts.size()] : QString(), word});
    return parts;
}

Status applyScriptParts(Editor& editor, const Node& leaf, const QStringList& typed)
{
    QStringList words = toQString(leaf.text()).split(u' ');
    if (words.size() != typed.size())
        return errorAt(leaf, Core::tr("does not hold %1 numbers").arg(typed.size()));
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (!typed[i].isEmpty())
            words[i] = typed[i];
    }
    return verbs::set(editor, leaf.id(), toStdString(words.join(u' ')));
}

/// Whether the text is for the struct around `part`.
bool namesAsMember(const Node& part, std::string_view typed)
{
    const Node parent = part.parent();
    if (!parent || parent.kind() != Kind::Struct || !unreal_text::isMeantFor(parent, typed))
        return false;
    if (parent.role() == Role::Text)
        return part.shape().primary;
    const auto items = unreal_text::itemsOf(typed);
    return items && std::any_of(items->begin(), items->end(), [&part](const unreal_text::Item& item) {
               return !item.name.empty()
                   && (equalsIgnoringCase(item.name, part.name())
                       || equalsIgnoringCase(item.name, part.shape().label()));
           });
}

/// The node that `typed` sets when it is entered in the row of `node`.
Node addresseeOf(const Node& node, std::string_view typed)
{
    const Node value = valueNode(node);
    for (Node part = value; part != node; part = part.parent()) {
        if (namesAsMember(part, typed))
            return part.parent();
    }
    const bool isFreeText = formOf(value) == ValueForm::Text && !value.shape().primary;
    return node.isLeaf() && !isFreeText && namesAsMember(node, typed) ? node.parent() : value;
}

} // namespace

Node valueNode(const Node& node)
{
    if (node.isLeaf() || node.role() == Role::Reference || node.role() == Role::ScriptObject)
        return node;
    if (node.role() == Role::MapEntry && node.child("value"))
        return valueNode(node.child("value"));
    if (node.role() == Role::ScriptCall && node.childCount() == 1)
        return valueNode(node.child(0U));
    if (const Node wrapped = wrappedValue(node))
        return valueNode(wrapped);
    const Node primary = node.kind() == Kind::Struct && node.childCount() <= 16 ? node.primaryLeaf() : Node();
    return primary ? primary : node;
}

ValueForm formOf(const Node& node)
{
    const Node value = valueNode(node);
    switch (value.kind()) {
    case Kind::Bool:
        return ValueForm::Bool;
    case Kind::Integer:
        return integerForm(value);
    case Kind::Float:
        return ValueForm::Float;
    case Kind::String:
        return stringForm(value);
    case Kind::Guid:
        return ValueForm::Guid;
    case Kind::ByteArray:
        return value.body().size() <= mostBytesInRow ? ValueForm::Bytes : ValueForm::None;
    case Kind::Opaque:
        return ValueForm::None;
    default:
        return branchForm(value);
    }
}

bool isEditable(const Node& node)
{
    const Shape& shape = valueNode(node).shape();
    return !shape.readOnly && !shape.derived && formOf(node) != ValueForm::None;
}

bool isEdited(const Node& node, const Snapshot& saved)
{
    if (!saved.tree().contains(node.id()))
        return true;
    const Node before = saved.node(node.id());
    if (before.editStamp() == node.editStamp())
        return false;
    return !node.isLeaf() || !before.isLeaf() || node.name() != before.name() || !haveSameBytes(node, before);
}

NodeId linkTarget(const Node& node, const ObjectGraph& objects)
{
    const Node value = valueNode(node);
    if (value.kind() == Kind::Guid)
        return objects.guidTargetOf(value);
    ObjectIndex target = value.isLeaf() ? objects.indexLink(value).value_or(noObject) : noObject;
    if (target == noObject && objects.mayRefer(value.shape()))
        target = objects.targetOf(value);
    return target == noObject ? noNode : objects.object(target).record;
}

bool isRetargetable(const Node& node, const ObjectGraph& objects)
{
    const Node value = valueNode(node);
    return objects.savedCount() > 0 && objects.mayRefer(value.shape()) && isEditable(value)
        && !(value.isLeaf() && objects.dependsOn(value));
}

bool isChecked(const Node& node)
{
    const QString text = toQString(valueNode(node).text());
    return text == u"1" || text.compare(u"true", Qt::CaseInsensitive) == 0;
}

QString toggledText(const Node& node)
{
    const QString text = toQString(valueNode(node).text());
    if (text == u"0" || text == u"1")
        return text == u"0" ? "1" : "0";
    return isChecked(node) ? "false" : "true";
}

QString editText(const Node& node)
{
    const Node value = valueNode(node);
    if (value.isLeaf()) {
        const Scalar scalar = value.value();
        const auto* ticks = std::get_if<std::int64_t>(&scalar);
        if (ticks != nullptr && value.role() == Role::Timespan)
            return toQString(spanFromTicks(*ticks));
        const std::optional<std::string> date =
            ticks != nullptr && value.role() == Role::DateTime ? isoFromTicks(*ticks) : std::nullopt;
        return toQString(date ? *date : toText(scalar));
    }
    if (value.role() == Role::Reference)
        return toQString(value.primaryLeaf().text());
    if (const Node list = tagList(value)) {
        QStringList tags;
        for (const Node& tag : list.children())
            tags << toQString(tag.text());
        return tags.join(u", ");
    }
    QStringList numbers;
    for (const ValuePart& part : partsOf(value))
        numbers << part.text;
    return numbers.join(u' ');
}

ValueParts partsOf(const Node& node)
{
    const Node value = valueNode(node);
    const ValueForm form = formOf(value);
    if (form != ValueForm::Numbers && form != ValueForm::Color)
        return {};
    if (value.isLeaf())
        return scriptParts(value);
    ValueParts parts;
    for (const Node& leaf : rowMembers(value))
        parts.append({toQString(leaf.shape().label()), toQString(leaf.text())});
    return parts;
}

QString partsText(const ValueParts& parts)
{
    QStringList texts;
    for (const ValuePart& part : parts)
        texts << (part.label + u' ' + part.text).trimmed();
    return texts.join(u"  ");
}

QString typedNumberText(const Node& node, const QString& typed)
{
    static const QRegularExpression date(QStringLiteral(R"(^\s*\d{4}-\d\d-\d\d)"));
    const std::string text = toStdString(typed);
    const Result<Number> result = Number::evaluate(text);
    if (!result || Number::of(text) || date.match(typed).hasMatch())
        return typed;
    // The value's own type says how the result is rounded.
    return node && valueNode(node).kind() != Kind::String ? u'(' + typed + u')'
                                                          : toQString(result->tidyText());
}

Status checkTyped(const Node& node, const QString& typed, std::optional<int> part)
{
    const Node value = valueNode(node);
    if (const Node whole = addresseeOf(node, toStdString(typed));
        whole != value || unreal_text::isMeantFor(value, toStdString(typed)))
        return {};
    if (part && value.isLeaf())
        return isScriptNumber(typed) ? Status()
                                     : Core::tr("%1 is not a number").arg(quotedExcerpt(toStdString(typed)));
    const Node leaf = part ? rowMembers(value).at(*part) : value.primaryLeaf();
    if (!leaf || leaf.shape().codec == nullptr)
        return {};
    const auto copy = [](ByteView bytes) { return Bytes(bytes.begin(), bytes.end()); };
    LeafBytes trial{copy(leaf.head()), copy(leaf.body()), copy(leaf.tail())};
    const Result<std::string> text = workedOut(leaf.value(), leaf.role(), toStdString(typed));
    return text ? leaf.shape().codec->encode(*text, trial) : text.error();
}

Status applyTyped(Editor& editor, NodeId id, const QVariant& typed)
{
    SW_TRY(editor.existing(id));
    const Node value = valueNode(editor.node(id));
    if (typed.typeId() != QMetaType::QStringList) {
        const std::string text = toStdString(typed.toString());
        return verbs::enter(editor, addresseeOf(editor.node(id), text).id(), text);
    }

    const QStringList texts = typed.toStringList();
    if (value.isLeaf())
        return applyScriptParts(editor, value, texts);
    const std::vector<Node> leaves = rowMembers(value);
    if (std::ssize(leaves) != texts.size())
        return errorAt(value, Core::tr("does not hold %1 numbers").arg(texts.size()));
    for (qsizetype i = 0; i < texts.size(); ++i) {
        if (!texts[i].isEmpty())
            SW_TRY(verbs::set(editor, leaves[i].id(), toStdString(texts[i])));
    }
    return {};
}

} // namespace sw
