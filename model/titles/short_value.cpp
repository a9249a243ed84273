#include "model/titles/short_value.h"

#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/titles/title.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/identity.h"
#include "serialization/schema/schema.h"
#include "serialization/tree/ticks.h"
#include "serialization/value/row_text.h"
#include "serialization/wrapper/known_content.h"

#include <QCoreApplication>

namespace sw {
namespace {

struct ShortValue {
    Q_DECLARE_TR_FUNCTIONS(ShortValue)
};

constexpr qsizetype roomForMembers = 90;

std::string_view structNameOf(const Node& node)
{
    const TypeName& type = node.shape().type;
    return type.name == "Struct" ? type.parameter(0).name : type.name;
}

QString shortBytes(const Node& leaf)
{
    constexpr qsizetype shown = 16;
    const ByteView body = leaf.body();
    const QString size = sizeText(std::ssize(body));
    if (const Content content = announcedContent(body); content != Content::Unknown)
        return toQString(formatNameOf(content)) + ", " + size;
    if (leaf.kind() == Kind::Opaque)
        return ShortValue::tr("%1, not decoded").arg(size);
    if (std::ssize(body) > shown || body.empty())
        return size;
    return QString::fromLatin1(
        QByteArray(reinterpret_cast<const char*>(body.data()), std::ssize(body)).toHex(' '));
}

QString shortEntry(const Node& leaf, std::string_view text, const schema::Schema* schema)
{
    const std::size_t colons = text.rfind("::");
    const schema::Type* type = schema != nullptr ? schema->findType(leaf.shape().type) : nullptr;
    if (schema != nullptr && type == nullptr && colons != std::string_view::npos)
        type = schema->findType(text.substr(0, colons), schema::TypeKind::Enum);
    const schema::EnumEntry* entry = type != nullptr ? schema->findEntry(*type, text) : nullptr;
    return singleLine(entry != nullptr ? entry->label() : schema::withoutEnumName(text));
}

QString shortString(const Node& leaf, const schema::Schema* schema)
{
    const std::optional<std::string_view> inPlace = leaf.peekText();
    const std::string converted = inPlace ? std::string() : leaf.text();
    const std::string_view text = inPlace.value_or(converted);
    if (leaf.role() == Role::Enum)
        return shortEntry(leaf, text, schema);
    if (!holdsPath(leaf))
        return singleLine(text);
    return text.empty() ? QStringLiteral("None") : shortName(text);
}

QString shortLeaf(const Node& leaf, const schema::Schema* schema)
{
    if (leaf.kind() == Kind::String)
        return shortString(leaf, schema);
    if (leaf.kind() == Kind::Opaque || leaf.kind() == Kind::ByteArray)
        return shortBytes(leaf);
    const Scalar value = leaf.value();
    const auto* ticks = std::get_if<std::int64_t>(&value);
    if (ticks != nullptr && leaf.role() == Role::Timespan)
        return toQString(spanFromTicks(*ticks));
    if (const auto date =
            ticks != nullptr && leaf.role() == Role::DateTime ? isoFromTicks(*ticks) : std::nullopt)
        return toQString(*date).replace(u'T', u' ');
    return leaf.kind() == Kind::Float ? fewDigits(toQString(toText(value))) : singleLine(toText(value));
}

/// For as long as there is room; then `…` tells that there is more.
QString joinedChildren(const Node& node, const std::function<QString(const Node&)>& textOf)
{
    constexpr std::uint32_t mostLookedAt = 16;
    QString text;
    for (const Node& child : node.children()) {
        if (text.size() >= roomForMembers || child.row() >= mostLookedAt)
            return text.isEmpty() ? text : text + ", …";
        if (const QString part = textOf(child); !part.isEmpty())
            text += text.isEmpty() ? part : ", " + part;
    }
    return text;
}

std::vector<Node> shownIdentity(const Node& element)
{
    constexpr std::uint32_t mostMembers = 64;
    if (element.isLeaf() || element.childCount() > mostMembers)
        return {};
    std::vector<Node> leaves = identityLeaves(element);
    std::erase_if(leaves, [&](const Node& leaf) {
        const std::string text = leaf.kind() == Kind::Opaque ? std::string() : leaf.text();
        return text.empty() || (leaf.kind() == Kind::Guid && text.find_first_not_of('0') == std::string::npos)
            || (text == "None" && element.role() != Role::MapEntry);
    });
    return leaves;
}

QString countText(const Node& list)
{
    const std::uint32_t count = list.childCount();
    if (count == 0)
        return ShortValue::tr("empty");
    if (list.kind() == Kind::Map)
        return Plural::tr("%Ln entries", nullptr, count);
    return Plural::tr("%Ln elements", nullptr, count);
}

QString memberText(const Node& member, const schema::Schema* schema)
{
    constexpr qsizetype guidDigits = 8;
    const QString label = singleLine(member.shape().label());
    if (member.kind() == Kind::Struct && !soleLeaf(member) && !isNumberRow(member) && !tagList(member))
        return label + " {…}";
    if (member.shape().isSequence() && member.role() != Role::Optional)
        return label + QStringLiteral(" [%1]").arg(member.childCount());
    const QString value = shortValue(member, schema);
    if (member.kind() == Kind::Guid)
        return label + u' ' + value.left(guidDigits) + u'…';
    return label + u' ' + (value.isEmpty() ? QStringLiteral("\"\"") : value);
}

/// `named` are the leaves that the reader sees beside it, and that it need not repeat.
QString shortStruct(const Node& node, const schema::Schema* schema, const std::vector<Node>& named = {})
{
    // A member has its own name already, so only an item's title says more than its members do.
    const bool isElement = node.parent() && (node.name().empty() || node.parent().role() == Role::MapEntry);
    if (const Node place = node.child("Translation"); place && isElement && node.role() == Role::Transform)
        return shortValue(place);
    if (node.role() != Role::None && !(isElement && node.role() == Role::Properties))
        return {};
    if (node.childCount() == 0)
        return ShortValue::tr("default");
    const Title title = titleOf(node, schema);
    if (title.isEmptySlot)
        return ShortValue::tr("empty");
    const bool showsTitle = isElement && !title.text.isEmpty()
        && std::none_of(named.begin(), named.end(),
                        [&](const Node& leaf) { return shortValue(leaf, schema) == title.text; });
    if (title.isWhole || (showsTitle && title.isName && (node.childCount() > 4 || title.member == noNode)))
        return title.text;
    const bool leadsWithTitle = showsTitle && node.childCount() <= 4;
    const QString rest = joinedChildren(node, [&](const Node& member) {
        const bool isSaid = ((leadsWithTitle || !showsTitle) && isElement && member.id() == title.member)
            || std::find(named.begin(), named.end(), soleLeaf(member)) != named.end();
        return isSaid || member.shape().derived ? QString() : memberText(member, schema);
    });
    if (!leadsWithTitle)
        return rest;
    return rest.isEmpty() ? title.text : title.text + ", " + rest;
}

} // namespace

Node wrappedValue(const Node& node)
{
    if (node.kind() != Kind::Struct || node.role() != Role::None || node.childCount() != 1 || !node.parent())
        return {};
    const Node member = node.child(0U);
    const std::string_view label = member.shape().label();
    const bool isNamedAsWrapped = equalsIgnoringCase(label, "Value") || label == "TagName"
        || (label == "Name" && structNameOf(node) == "PrimaryAssetType");
    // Where its neighbours have more members, this one has only left its out.
    const Node list = node.parent();
    const bool isLikeNeighbours = !list.shape().isSequence()
        || (list.child(0U).childCount() <= 1 && list.child(list.childCount() - 1).childCount() <= 1);
    return isNamedAsWrapped && isLikeNeighbours && (member.primaryLeaf() || isNumberRow(member)) ? member
                                                                                                 : Node();
}

Node tagList(const Node& node)
{
    const bool isContainer = node.kind() == Kind::Struct && node.childCount() == 1
        && structNameOf(node) == "GameplayTagContainer" && node.child(0U).shape().isSequence();
    return isContainer ? node.child(0U) : Node();
}

Node soleLeaf(const Node& node)
{
    constexpr std::uint32_t mostPartsOfOneValue = 16;
    if (node.isLeaf())
        return node;
    if (node.kind() != Kind::Struct || node.role() == Role::ScriptObject
        || node.childCount() > mostPartsOfOneValue)
        return {};
    const Node wrapped = wrappedValue(node);
    return (wrapped ? wrapped : node).primaryLeaf();
}

bool holdsPath(const Node& leaf)
{
    const Role role = leaf.shape().primary ? leaf.parent().role() : leaf.role();
    if (role == Role::Reference || role == Role::SoftReference)
        return true;
    const std::string_view text = leaf.peekText().value_or("");
    return (text.starts_with("/Game/") || text.starts_with("/Script/") || text.starts_with("/Engine/")
            || text.find(":PersistentLevel.") != std::string_view::npos)
        && text.find_first_of(" \n") == std::string_view::npos;
}

QString shortValue(const Node& node, const schema::Schema* schema)
{
    const auto textOf = [schema](const Node& child) { return shortValue(child, schema); };
    if (const Node value = node.role() == Role::MapEntry ? node.child("value") : wrappedValue(node))
        return textOf(value);
    if (const Node leaf = soleLeaf(node))
        return shortLeaf(leaf, schema);
    if (isNumberRow(node)) {
        QStringList parts;
        for (const Node& part : rowMembers(node))
            parts << singleLine(part.shape().label()) + u' ' + textOf(part);
        return parts.join(u"  ");
    }
    if (const Node tags = tagList(node))
        return tags.childCount() == 0 ? countText(tags) : joinedChildren(tags, textOf);
    if (node.role() == Role::ScriptCall)
        return node.childCount() == 1 ? textOf(node.child(0U)) : u'(' + joinedChildren(node, textOf) + u')';
    if (node.role() == Role::ScriptObject)
        return singleLine(node.child(classMemberName).text());
    if (node.role() == Role::Optional)
        return node.childCount() == 0 ? ShortValue::tr("not set") : textOf(node.child(0U));
    return node.shape().isSequence() ? countText(node) : shortStruct(node, schema);
}

QString shortIdentity(const Node& element, const schema::Schema* schema)
{
    QStringList texts;
    for (const Node& leaf : shownIdentity(element))
        texts << shortValue(leaf, schema);
    return texts.join(u", ");
}

QString shortContent(const Node& node, const schema::Schema* schema)
{
    const Node value = node.role() == Role::MapEntry && node.child("value") ? node.child("value") : node;
    const bool isPlainStruct = value.kind() == Kind::Struct && value.role() == Role::None && !soleLeaf(value)
        && !wrappedValue(value) && !tagList(value) && !isNumberRow(value);
    const bool isNamed = node.name().empty() && node.parent() && node.parent().kind() != Kind::Set;
    return isPlainStruct && isNamed ? shortStruct(value, schema, shownIdentity(node))
                                    : shortValue(node, schema);
}

} // namespace sw
