#include "model/verbs/unreal_text.h"

#include "model/objects/placement.h"
#include "model/titles/short_value.h"
#include "model/verbs/unreal_syntax.h"
#include "model/verbs/verbs.h"
#include "serialization/archive/unicode.h"
#include "serialization/value/number.h"
#include "serialization/value/row_text.h"

#include <algorithm>
#include <set>

namespace sw::unreal_text {
namespace {

using Items = std::vector<Item>;

bool isTextMacro(std::string_view typed)
{
    return typed.ends_with(')')
        && (typed.starts_with("NSLOCTEXT(") || typed.starts_with("INVTEXT(")
            || typed.starts_with("LOCTABLE("));
}

/// `2024-05-31 18:30:00.250` for `2024.05.31-18.30.00.250`; nothing for other text.
std::optional<std::string> isoOfEngineDate(std::string_view typed)
{
    if (typed.size() < 19 || typed[4] != '.' || typed[7] != '.' || typed[10] != '-')
        return std::nullopt;
    std::string iso(typed);
    iso[4] = iso[7] = '-';
    iso[10] = ' ';
    iso[13] = iso[16] = ':';
    return iso;
}

/// The engine writes nanoseconds, of which ticks keep seven digits.
std::string plainSpan(std::string_view typed)
{
    const std::size_t point = typed.find('.', typed.rfind(':'));
    return std::string(point == std::string_view::npos ? typed : typed.substr(0, point + 8));
}

std::optional<std::size_t> axisOfAngle(std::string_view name)
{
    constexpr std::array<std::string_view, 3> angles{"Pitch", "Yaw", "Roll"};
    for (std::size_t axis = 0; axis < angles.size(); ++axis) {
        if (equalsIgnoringCase(name, angles[axis]))
            return axis;
    }
    return std::nullopt;
}

bool turnsByAngles(const Node& node, const Items& items)
{
    return (node.role() == Role::Quaternion || node.role() == Role::Transform) && !items.empty()
        && std::all_of(items.begin(), items.end(), [](const Item& item) { return axisOfAngle(item.name); });
}

std::string asList(std::string_view typed)
{
    return typed.starts_with('(') ? std::string(typed) : '(' + std::string(typed) + ')';
}

class Importer {
public:
    explicit Importer(Editor& editor)
        : m_editor(editor)
    {
    }

    /// With `isWhole`, a member that `typed` lacks goes or is zeroed, since the engine starts an element
    /// afresh.
    Status fill(const Node& node, std::string_view typed, bool isWhole)
    {
        if (node.isLeaf() || node.role() == Role::Text || node.role() == Role::Reference)
            return typed == exportedPart(node) ? Status() : fillSingle(node, typed);
        if (const Node tags = tagList(node))
            return fillTags(tags, typed);
        if (node.shape().type.parameter(0).name == "InstancedStruct" && !typed.starts_with('('))
            return fillInstanced(node, typed, isWhole);
        if (node.kind() == Kind::Struct && !typed.empty() && !typed.starts_with('('))
            return verbs::set(m_editor, node.id(), withoutQuotes(typed));
        const Result<Items> items = itemsAt(node, typed.empty() ? "()" : typed);
        SW_TRY(items);
        if (node.shape().isSequence())
            return fillElements(node, *items);
        if (turnsByAngles(node, *items))
            return turn(node, *items);
        if (items->empty() || !items->front().name.empty())
            return fillMembers(node, *items, isWhole);
        if (isNumberRow(node))
            return verbs::set(m_editor, node.id(), typed);
        if (node.role() != Role::MapEntry || items->size() != 2)
            return misfit(node, typed);
        SW_TRY(fill(node.child(0U), items->front().value, isWhole));
        return fill(node.child(1U), items->back().value, isWhole);
    }

private:
    static Error misfit(const Node& node, std::string_view typed)
    {
        const char* form = node.role() == Role::MapEntry ? "(Key,Value)"
            : node.shape().isSequence()                  ? "(A,B,C)"
            : node.role() == Role::Text                  ? R"(NSLOCTEXT("Namespace","Key","Text"))"
                                                         : "(Name=Value,…)";
        return errorAt(
            node,
            Core::tr("expected the form %1, found %2").arg(form).arg(quotedExcerpt(std::string(typed))));
    }

    static Result<Items> itemsAt(const Node& node, std::string_view list)
    {
        Result<Items> items = itemsOf(list);
        return items ? std::move(items) : errorAt(node, items.error().message);
    }

    Status fillSingle(const Node& node, std::string_view typed)
    {
        if (node.role() == Role::Text && isTextMacro(typed))
            return fillText(node, typed);
        if (node.kind() == Kind::ByteArray && typed.starts_with('('))
            return fillBytes(node, typed);
        if (node.kind() == Kind::String && typed.starts_with('('))
            return errorAt(
                node,
                Core::tr("expected a single %1, found a value with parts").arg(node.shape().type.label()));
        std::string text = withoutQuotes(typed);
        if (node.role() == Role::DateTime)
            text = isoOfEngineDate(text).value_or(text);
        else if (node.role() == Role::Timespan)
            text = plainSpan(text);
        // Formatted text is shown by its pattern, which must not replace it.
        return node.primaryLeaf().text() == text ? Status() : verbs::set(m_editor, node.id(), text);
    }

    Status fillBytes(const Node& leaf, std::string_view typed)
    {
        const Result<Items> items = itemsAt(leaf, typed);
        SW_TRY(items);
        Bytes bytes;
        for (const Item& item : *items) {
            const Result<std::uint64_t> number = asUnsigned(std::string(item.value), 0xFF);
            if (!number)
                return errorAt(leaf, number.error().message);
            bytes.push_back(static_cast<Byte>(*number));
        }
        return m_editor.set(leaf.id(), std::move(bytes));
    }

    Status fillText(const Node& node, std::string_view typed)
    {
        const Result<Items> arguments = itemsAt(node, typed.substr(typed.find('(')));
        SW_TRY(arguments);
        struct History {
            std::int64_t flags, type;
            std::vector<const char*> fields;
        };
        const History history = typed.starts_with("NS") ? History{0, 0, {"Namespace", "Key", "SourceString"}}
            : typed.starts_with("LOC")                  ? History{0, 11, {"TableId", "Key"}}
                                                        : History{2, -1, {"CultureInvariantString"}};
        if (arguments->size() != history.fields.size())
            return misfit(node, typed);
        Value text{.children = {{.name = "Flags", .scalar = history.flags},
                                {.name = "HistoryType", .scalar = history.type}}};
        if (node.child(history.fields.front()))
            text.children.front().scalar = node.child("Flags").value();
        for (std::size_t at = 0; at < arguments->size(); ++at)
            text.children.push_back(
                {.name = history.fields[at], .scalar = withoutQuotes((*arguments)[at].value)});
        const Status assigned = m_editor.assign(node.id(), text);
        // Before UE 4.23, an invariant text is a source string without a key.
        return assigned || arguments->size() > 1
            ? assigned
            : fillText(node, R"(NSLOCTEXT("","",)" + std::string(arguments->front().value) + ')');
    }

    /// Takes `(GameplayTags=((TagName="A"),(TagName="B")))`, the inner list, one tag, or `A, B`.
    Status fillTags(const Node& list, std::string_view typed)
    {
        const std::string wrapped = asList(typed);
        Result<Items> items = itemsAt(list, wrapped);
        SW_TRY(items);
        if (!items->empty() && equalsIgnoringCase(items->front().name, list.name()))
            return fillTags(list, items->front().value);
        std::set<std::string> seen;
        Items tags;
        for (Item tag : *items) {
            if (const Result<Items> inner = itemsOf(tag.value); inner && inner->size() == 1)
                tag = inner->front();
            if (!tag.name.empty() && !equalsIgnoringCase(tag.name, "TagName"))
                return misfit(list, typed);
            if (!tag.value.empty() && seen.insert(lowerCased(withoutQuotes(tag.value))).second)
                tags.push_back({.value = tag.value});
        }
        return fillElements(list, tags);
    }

    /// `/Script/Game.Item(Count=1)`.
    Status fillInstanced(const Node& node, std::string_view typed, bool isWhole)
    {
        const std::size_t opening = std::min(typed.find('('), typed.size());
        SW_TRY(fill(node.child("StructType"), typed.substr(0, opening), isWhole));
        const Node value = node.child("Value");
        return value && !value.isLeaf() ? fill(value, typed.substr(opening), isWhole) : Status();
    }

    Status turn(const Node& node, const Items& items)
    {
        const bool isTransform = node.role() == Role::Transform;
        Triple degrees = anglesIn(isTransform ? node.child("Rotation") : node);
        for (const Item& item : items) {
            const Result<Number> angle = Number::evaluate(item.value);
            if (!angle)
                return errorAt(node, angle.error().message);
            degrees[axisOfAngle(item.name).value_or(0)] = angle->approximately();
        }
        return (isTransform ? setRotation : setAngles)(m_editor, node.id(), degrees);
    }

    Status fillMembers(const Node& node, const Items& items, bool isWhole)
    {
        std::set<NodeId> given;
        for (const Item& item : items) {
            if (item.name.empty())
                return misfit(node, item.value);
            const Result<Node> member = memberFor(node, item);
            SW_TRY(member);
            given.insert(member->id());
            SW_TRY(fill(*member, item.value, isWhole));
        }
        std::vector<NodeId> surplus;
        for (const Node& member : node.children()) {
            const Shape& shape = member.shape();
            if (!isWhole || given.contains(member.id()) || shape.pinned || shape.derived || shape.readOnly
                || shape.kind == Kind::Opaque)
                continue;
            if (node.shape().resizable)
                surplus.push_back(member.id());
            else
                SW_TRY(m_editor.assign(member.id(), {}));
        }
        return m_editor.remove(surplus);
    }

    Result<Node> memberFor(const Node& node, const Item& item)
    {
        if (const Node present = m_editor.property(node, item.name, item.index))
            return present;
        const Error unknown = errorAt(node,
                                      Core::tr("no member %1 is known for %2")
                                          .arg(quotedExcerpt(item.name))
                                          .arg(node.shape().type.label()));
        if (!node.shape().resizable)
            return unknown;
        const Result<NodeId> added = verbs::add(m_editor, node.id(), item.name, {}, {}, item.index);
        if (verbs::isUntyped(added))
            return unknown;
        SW_TRY(added);
        return m_editor.node(*added);
    }

    Status fillElements(const Node& list, const Items& items)
    {
        std::vector<NodeId> surplus;
        for (std::size_t row = items.size(); row < list.childCount(); ++row)
            surplus.push_back(list.child(static_cast<std::uint32_t>(row)).id());
        SW_TRY(m_editor.remove(surplus));
        m_editor.noteObjectsUnchecked(list);
        for (std::uint32_t row = 0; row < items.size(); ++row) {
            if (!items[row].name.empty())
                return misfit(list, items[row].name + '=' + std::string(items[row].value));
            const auto fillElement = [&](NodeId id) {
                return fill(m_editor.node(id), items[row].value, true);
            };
            if (row < list.childCount())
                SW_TRY(fillElement(list.child(row).id()));
            else if (row > 0) // A copy has the members' types, which would each take a search.
                SW_TRY(m_editor.duplicate(list.child(row - 1).id(), fillElement));
            else if (const Result<NodeId> modelled = verbs::append(m_editor, list.id()))
                SW_TRY(fillElement(*modelled));
            else // No value could be made up, as for an enum of which no entry is known.
                SW_TRY(m_editor.appendBlank(list.id(), fillElement));
        }
        return {};
    }

    Editor& m_editor;
};

} // namespace

bool isMeantFor(const Node& node, std::string_view typed)
{
    typed = trimmed(typed);
    switch (node.role()) {
    case Role::Text:
        return isTextMacro(typed);
    case Role::DateTime:
        return isoOfEngineDate(typed).has_value();
    case Role::Timespan:
        return plainSpan(typed) != typed;
    case Role::Reference:
    case Role::ScriptCall:
    case Role::ScriptObject:
        return false;
    default:
        break;
    }
    if (node.isLeaf())
        return node.kind() == Kind::ByteArray && typed.starts_with('(');
    if (tagList(node) || (node.shape().type.parameter(0).name == "InstancedStruct" && typed.starts_with('/')))
        return true;
    if (!isNumberRow(node) && !node.primaryLeaf())
        return typed.starts_with('(');
    const Result<Items> items = itemsOf(typed);
    return items && !items->empty()
        && (isNumberRow(node) ? turnsByAngles(node, *items)
                              : static_cast<bool>(node.child(items->front().name)));
}

Status importInto(Editor& editor, NodeId id, std::string_view typed)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    return editor.together([&] { return Importer(editor).fill(*target, trimmed(typed), false); });
}

} // namespace sw::unreal_text
