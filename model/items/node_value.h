#pragma once

#include "model/edit/editor.h"

#include <QVariant>

/// What editing a node's value means, apart from any widget.
namespace sw {

enum class ValueForm : std::uint8_t {
    None, ///< Not editable in place.
    Bool,
    Integer,
    Float,
    Text,
    Choice, ///< A name or an enum: text, with a list to pick from.
    Reference,
    Guid,
    DateTime,
    Timespan,
    Bytes,
    Numbers, ///< A vector, rotator or quaternion, or script text that looks like one.
    Color,
    Tags, ///< A gameplay tag container, typed as `A.B, C`.
};

/// The node whose value a row shows: a map entry's value, a text's string, a call's only argument, what a
/// wrapper wraps, or else `node` itself.
Node valueNode(const Node& node);
/// Of valueNode(node), whether or not it may be edited.
ValueForm formOf(const Node& node);
bool isEditable(const Node& node);
/// Whether it was added or changed since `saved`, a snapshot of the same opening.
bool isEdited(const Node& node, const Snapshot& saved);
/// The record of the object that its value leads to, or noNode.
NodeId linkTarget(const Node& node, const ObjectGraph& objects);
/// Whether its value may be pointed at another of the save's objects.
bool isRetargetable(const Node& node, const ObjectGraph& objects);

/// For ValueForm::Bool.
bool isChecked(const Node& node);
/// What to apply to flip it. Script text keeps its own words for true and false.
QString toggledText(const Node& node);

/// The whole value as it is typed, which reads back to the same bits.
QString editText(const Node& node);

/// One of the numbers of a ValueForm::Numbers or ValueForm::Color.
struct ValuePart {
    QString label;
    QString text;

    bool operator==(const ValuePart&) const = default;
};
using ValueParts = QList<ValuePart>;

/// In stored order; colours always as R, G, B, A.
ValueParts partsOf(const Node& node);
QString partsText(const ValueParts& parts);

/// What a number field's text means to applyTyped(). There a bare minus subtracts, and formulas also count
/// for script text and for numbers that are no node.
QString typedNumberText(const Node& node, const QString& typed);

/// Whether the value, or one of its partsOf(), could be set to `typed`. A refusal says what is allowed.
Status checkTyped(const Node& node, const QString& typed, std::optional<int> part = std::nullopt);

/// Makes the edit that ValueDelegate hands to setData(): a QString as typed, or a QStringList with one text
/// for each of partsOf(), empty where that part stays as it is. Typing over an object's name is a
/// rename, so that what refers to the object follows. Text in Unreal's form that names the value as a member,
/// such as `(DataTable=…,RowName=…)`, goes to the struct around it.
Status applyTyped(Editor& editor, NodeId id, const QVariant& typed);

} // namespace sw

Q_DECLARE_METATYPE(sw::ValuePart)
