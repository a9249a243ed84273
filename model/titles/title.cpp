#include "model/titles/title.h"

#include "model/base/text.h"
#include "model/graph/record_fields.h"
#include "model/titles/title_choices.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/identity.h"
#include "serialization/value/row_text.h"

#include <algorithm>

namespace sw {
namespace {

constexpr int mostFieldsForTitle = 64;
constexpr int mostFieldsToOffer = 200;
constexpr std::size_t longestTellingText = 64;

/// How well a value tells what its struct is. The lowest wins, and each level of nesting adds one.
enum Telling : int {
    Nickname = 0,
    OwnName = 3,
    SomeName = 5,
    AssetOrName = 7,
    Entry = 10,
    AnyText = 12,
    Nothing = 100,
};

struct TitleField {
    Node member;
    Node leaf;    ///< Null for a vector or a list.
    int distance; ///< How far it lies from speaking of the struct itself.
};

Node titledStruct(const Node& node)
{
    return node.role() == Role::MapEntry && node.child("value") ? node.child("value") : node;
}

/// Level by level, so that a large first member does not hide the others.
std::vector<TitleField> fieldsBelow(const Node& top, int budget)
{
    std::vector<TitleField> fields;
    std::vector<TitleField> structs{{top, {}, 0}};
    for (std::size_t next = 0; next < structs.size(); ++next) {
        const TitleField holder = structs[next];
        for (const Node& member : holder.member.children()) {
            if (--budget < 0)
                return fields;
            if (member.shape().derived || member.name().starts_with('@')
                || member.role() == Role::ScriptObject)
                continue;
            const Node leaf = soleLeaf(member);
            if (leaf || member.kind() != Kind::Struct || isNumberRow(member))
                fields.push_back({member, leaf, holder.distance});
            else if (member.role() == Role::None || member.role() == Role::Properties)
                structs.push_back(
                    {member, {}, holder.distance + (namesAnother(member.shape().label()) ? 5 : 1)});
        }
    }
    return fields;
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::any_of(words.begin(), words.end(),
                       [word](std::string_view other) { return equalsIgnoringCase(word, other); });
}

/// `NumItems`, `CurrentStack` and `mAmount` are; `MaxStack` and `KillCount` are not.
bool isAmount(const TitleField& field)
{
    if (!field.leaf || (field.leaf.kind() != Kind::Integer && field.leaf.kind() != Kind::Float))
        return false;
    const std::string word = plainWordOf(field.member.shape());
    std::string_view rest = word;
    const auto takes = [&rest](std::initializer_list<std::string_view> starts) {
        const auto* found = std::find_if(starts.begin(), starts.end(),
                                         [&](std::string_view start) { return rest.starts_with(start); });
        rest.remove_prefix(found == starts.end() ? 0 : found->size());
        return found != starts.end();
    };
    bool counts = false;
    while (!rest.empty()) {
        if (takes({"count", "amount", "quantity", "qty", "numberof", "num", "stacks", "stack"}))
            counts = true;
        else if (!takes({"current", "items", "item", "total", "size", "of", "in", "m", "i", "n"}))
            return false;
    }
    return counts;
}

bool namesNothing(std::string_view text)
{
    return isAmong(text, {"", "None", "Empty"});
}

bool isUntouched(const TitleField& field)
{
    if (!field.leaf)
        return field.member.shape().isSequence() && field.member.childCount() == 0;
    if (field.leaf.kind() == Kind::ByteArray || field.leaf.kind() == Kind::Opaque)
        return field.leaf.body().empty();
    const std::string text = field.leaf.text();
    return namesNothing(text) || text == "false" || text.find_first_not_of('0') == std::string::npos;
}

Telling tellingOf(const TitleField& field)
{
    const Node& leaf = field.leaf;
    if (!leaf || leaf.kind() != Kind::String || leaf.body().size() > 1024)
        return Nothing;
    const std::string text = leaf.text();
    const std::string_view label = field.member.shape().label();
    const bool isPath = holdsPath(leaf);
    // Numbers and ids kept as text say nothing, nor do a blank that is no name and a paragraph.
    if (!isPath && leaf.role() != Role::Name
        && (text.size() > longestTellingText
            || text.find_first_not_of("0123456789.- e") == std::string::npos))
        return Nothing;
    if (text.size() >= 32 && text.find_first_not_of("0123456789ABCDEFabcdef-") == std::string::npos)
        return Nothing;
    if (leaf.role() == Role::Enum)
        return Entry;
    if (holdsNickname(leaf.shape()) || isAmong(label, {"DisplayName", "Title"}))
        return Nickname;
    const Naming naming = aptnessOf(label, Kind::String);
    if (naming <= Naming::Name || field.member.shape().identifies
        || equalsIgnoringCase(label, "InternalName"))
        return OwnName;
    if (naming != Naming::None || isAmong(label, {"Text", "Label", "Caption", "DataBlock"}))
        return SomeName;
    if (isPath)
        return text.find(':') == std::string::npos ? AssetOrName : AnyText;
    return leaf.role() == Role::Name || label.ends_with("File") || equalsIgnoringCase(label, "Bitmap")
        ? AssetOrName
        : AnyText;
}

QString nameText(const TitleField& field, const schema::Schema* schema)
{
    const QString text = shortValue(field.leaf, schema);
    if (field.leaf.role() == Role::ScriptValue && !text.contains(u' '))
        return text.mid(text.lastIndexOf(u'/', -2) + 1); // A file.
    const Node family = equalsIgnoringCase(field.member.shape().label(), "FirstName")
        ? field.member.parent().child("LastName")
        : Node();
    return family ? (text + u' ' + shortValue(family)).trimmed() : text;
}

QString amountText(const Node& leaf)
{
    return u'×' + shortValue(leaf);
}

Title guessedTitle(const Node& node, const schema::Schema* schema)
{
    const std::vector<TitleField> fields = fieldsBelow(node, mostFieldsForTitle);
    struct Best {
        const TitleField* field = nullptr;
        int score = Nothing;
    } named, blank;
    for (const TitleField& field : fields) {
        const int score = tellingOf(field) + field.distance;
        Best& best = score < Nothing && namesNothing(field.leaf.text()) ? blank : named;
        if (score < best.score)
            best = {&field, score};
    }
    const auto amount = std::find_if(fields.begin(), fields.end(), [](const TitleField& field) {
        return field.distance < 3 && isAmount(field);
    });
    const bool hasAmount = amount != fields.end();
    const bool holdsNone = hasAmount ? toDouble(amount->leaf.value()) <= 0.0
                                     : std::all_of(fields.begin(), fields.end(), isUntouched)
            && std::ssize(fields) < mostFieldsForTitle / 2 && node.name().empty();
    if (blank.score < std::min<int>(named.score, Entry) && holdsNone)
        return {.isEmptySlot = true,
                .nameLeaf = blank.field->leaf,
                .amountLeaf = hasAmount ? amount->leaf : Node()};
    if (named.field == nullptr)
        return {};

    Title title{
        .text = nameText(*named.field, schema), .isName = named.score < Entry, .nameLeaf = named.field->leaf};
    // The amount of a part is not that of the whole, so the two must lie near the top.
    title.isWhole = hasAmount && named.field->distance < 3;
    if (title.isWhole) {
        title.amountLeaf = amount->leaf;
        title.text += u' ' + amountText(amount->leaf);
    } else if (named.field->member.parent() == node) {
        title.member = named.field->member.id();
    }
    if (!title.isWhole && !title.isName && (title.member == noNode || node.childCount() > 4))
        return {}; // One of many states is not what it is.
    return title;
}

QString chosenText(const Node& node, const QStringList& routes, const schema::Schema* schema)
{
    QString text;
    for (const QString& route : routes) {
        Node member = node;
        for (const QString& label : route.split(u'/'))
            member = member.child(toStdString(label));
        if (!member)
            continue;
        const Node leaf = soleLeaf(member);
        if (!text.isEmpty() && isAmount({member, leaf, 0})) {
            text += u' ' + amountText(leaf);
            continue;
        }
        QString part = shortValue(member, schema);
        if (!leaf || leaf.kind() != Kind::String) // A text speaks for itself, and a number does not.
            part.prepend(singleLine(member.shape().label()) + u' ');
        text += text.isEmpty() || part.isEmpty() ? part : ", " + part;
    }
    return text;
}

} // namespace

Title titleOf(const Node& node, const schema::Schema* schema)
{
    return titleOf(node, titleTypeOf(node), schema);
}

Title titleOf(const Node& node, const QString& type, const schema::Schema* schema)
{
    const Node titled = titledStruct(node);
    if (titled.kind() != Kind::Struct || soleLeaf(titled) || isNumberRow(titled))
        return {};
    Title title = guessedTitle(titled, schema);
    const QString chosen =
        title.isEmptySlot ? QString() : chosenText(titled, chosenTitleMembers(type), schema);
    if (!chosen.isEmpty()) {
        title.text = chosen;
        title.isWhole = title.isName = title.isChosen = true;
    }
    return title;
}

QString titleTypeOf(const Node& node)
{
    const Node titled = titledStruct(node);
    const std::string type = titled.shape().type.label();
    if (!type.empty() && type != "Struct" && titled.role() == Role::None)
        return toQString(type);
    Node named = titled;
    while (named.parent() && (named.name().empty() || named.parent().role() == Role::MapEntry))
        named = named.parent();
    return toQString(named.shape().label());
}

std::vector<TitleMember> titleMembersOf(const Node& node)
{
    const Node titled = titledStruct(node);
    std::vector<TitleMember> members;
    if (titled.kind() != Kind::Struct || soleLeaf(titled) || isNumberRow(titled))
        return members;
    for (const TitleField& field : fieldsBelow(titled, mostFieldsToOffer)) {
        QStringList labels;
        for (Node at = field.member; at != titled; at = at.parent())
            labels.prepend(toQString(at.shape().label()));
        members.push_back({labels.join(u'/'), field.member});
    }
    return members;
}

} // namespace sw
