#include "model/objects/placement.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/path.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw {
namespace {

using Numbers = std::vector<double>;

enum class Part : std::uint8_t { Location, Rotation, Scale };

constexpr double degreesPerRadian = 180 / std::numbers::pi;

/// As FQuat::Rotator() does it, so that the angles are those that the engine's editor shows.
Triple anglesOfQuaternion(const Numbers& quaternion)
{
    double squared = 0;
    for (const double part : quaternion)
        squared += part * part;
    const double length = squared > 0 ? std::sqrt(squared) : 1;
    const double x = quaternion[0] / length;
    const double y = quaternion[1] / length;
    const double z = quaternion[2] / length;
    const double w = quaternion[3] / length;

    const double halfSine = z * x - w * y;
    if (std::abs(halfSine) > 0.4999995) {
        // Straight up or down, yaw and roll turn about one axis: all of the turn counts as yaw.
        const double turn = (halfSine > 0 ? 2 : -2) * std::atan2(x, w) * degreesPerRadian;
        return {std::copysign(90.0, halfSine), std::remainder(turn, 360) + 0.0, 0};
    }
    // Adding zero turns -0 into 0.
    return {std::asin(2 * halfSine) * degreesPerRadian + 0.0,
            std::atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z)) * degreesPerRadian + 0.0,
            std::atan2(-2 * (w * x + y * z), 1 - 2 * (x * x + y * y)) * degreesPerRadian + 0.0};
}

Numbers quaternionOfAngles(const Triple& degrees)
{
    const auto half = [&degrees](std::size_t axis) { return degrees[axis] / degreesPerRadian / 2; };
    const double sp = std::sin(half(0));
    const double cp = std::cos(half(0));
    const double sy = std::sin(half(1));
    const double cy = std::cos(half(1));
    const double sr = std::sin(half(2));
    const double cr = std::cos(half(2));
    return {cr * sp * sy - sr * cp * cy + 0.0, -cr * sp * cy - sr * cp * sy + 0.0,
            cr * cp * sy - sr * sp * cy + 0.0, cr * cp * cy + sr * sp * sy + 0.0};
}

/// Script gives a rotation as an axis and an angle in degrees.
Numbers quaternionOfAxisAngle(const Numbers& turn)
{
    const double length = std::hypot(turn[0], turn[1], turn[2]);
    const double half = turn[3] / degreesPerRadian / 2;
    const double factor = length > 0 ? std::sin(half) / length : 0;
    return {turn[0] * factor, turn[1] * factor, turn[2] * factor, std::cos(half)};
}

Numbers axisAngleOfQuaternion(const Numbers& quaternion)
{
    const double sine = std::hypot(quaternion[0], quaternion[1], quaternion[2]);
    if (sine < 1e-9)
        return {1, 0, 0, 0};
    return {quaternion[0] / sine, quaternion[1] / sine, quaternion[2] / sine,
            2 * std::atan2(sine, quaternion[3]) * degreesPerRadian};
}

std::vector<std::string> wordsOfVector(std::string_view text)
{
    std::vector<std::string> words;
    while (!(text = trimmed(text)).empty()) {
        words.emplace_back(text.substr(0, text.find_first_of(" \t")));
        text.remove_prefix(words.back().size());
    }
    return words;
}

/// The members of a struct or the words of a script value; none unless all are numbers.
Numbers numbersIn(const Node& part)
{
    Numbers numbers;
    if (!part || part.childCount() > 4)
        return numbers;
    if (part.role() == Role::ScriptValue) {
        for (std::string& word : wordsOfVector(part.text())) {
            const Result<double> number = asDouble(std::move(word));
            if (!number)
                return {};
            numbers.push_back(*number);
        }
    }
    for (const Node& member : part.children()) {
        const bool isNumber = member.kind() == Kind::Float || member.kind() == Kind::Integer;
        if (!isNumber)
            return {};
        numbers.push_back(toDouble(member.value()).value_or(0));
    }
    return numbers;
}

Node siblingNamed(const Node& node, std::string_view label)
{
    if (const Node parent = node.parent(); parent && parent.kind() == Kind::Struct) {
        for (const Node& sibling : parent.children()) {
            if (equalsIgnoringCase(sibling.shape().label(), label))
                return sibling;
        }
    }
    return {};
}

const char* transformMemberName(Part part)
{
    return part == Part::Location ? "Translation" : part == Part::Rotation ? "Rotation" : "Scale3D";
}

/// Beside a lone `WorldLocation`, the other parts are `WorldRotation` and `WorldScale3D`.
Node partOfPlacement(const Node& transform, Part part)
{
    if (transform.role() == Role::Transform)
        return transform.child(transformMemberName(part));
    if (part == Part::Location)
        return transform;
    std::string stem = lowerCased(transform.shape().label());
    for (const std::string_view suffix : {"location", "position", "translation"}) {
        if (!stem.ends_with(suffix))
            continue;
        stem.resize(stem.size() - suffix.size());
        if (part == Part::Rotation)
            return siblingNamed(transform, stem + "rotation");
        const Node scale = siblingNamed(transform, stem + "scale");
        return scale ? scale : siblingNamed(transform, stem + "scale3d");
    }
    return {};
}

Triple tripleOr(const Numbers& numbers, const Triple& fallback)
{
    return numbers.size() == 3 ? Triple{numbers[0], numbers[1], numbers[2]} : fallback;
}

/// Numbers that stay keep their spelling.
std::string scriptVectorText(const Node& part, const Numbers& numbers)
{
    const Numbers before = numbersIn(part);
    const std::vector<std::string> words = wordsOfVector(part.text());
    std::string text;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        const bool stays = at < before.size() && before[at] == numbers[at];
        text += (at == 0 ? "" : " ") + (stays ? words[at] : toText(static_cast<float>(numbers[at])));
    }
    return text;
}

Status writeNumbers(Editor& editor, const Node& part, const Numbers& numbers)
{
    const Numbers before = numbersIn(part);
    if (before == numbers)
        return {};
    if (part.role() == Role::ScriptValue)
        return editor.set(part.id(), scriptVectorText(part, numbers));
    if (before.size() != numbers.size())
        return errorAt(part, Core::tr("expected %1 numbers here").arg(numbers.size()));
    for (std::uint32_t row = 0; row < numbers.size(); ++row) {
        if (before[row] == numbers[row])
            continue;
        const Node member = part.child(row);
        Scalar number = numbers[row];
        if (member.kind() == Kind::Integer)
            number = std::round(numbers[row]);
        else if (std::holds_alternative<float>(member.value()) && std::abs(numbers[row]) < 3e38)
            number = static_cast<float>(numbers[row]);
        SW_TRY(editor.set(member.id(), number));
    }
    return {};
}

Result<NodeId> addPlacementPart(Editor& editor, const Node& transform, Part part)
{
    const bool isRotation = part == Part::Rotation;
    if (transform.role() == Role::Transform && transform.shape().resizable) {
        const std::uint32_t row = part == Part::Scale    ? Editor::atEnd
            : !isRotation && transform.child("Rotation") ? 1
                                                         : 0;
        return editor.insert(
            transform.id(), row,
            {.name = transformMemberName(part), .type = TypeName::ofStruct(isRotation ? "Quat" : "Vector")});
    }
    if (transform.role() == Role::ScriptValue) {
        return editor.insert(transform.parent().id(), transform.row() + 1,
                             {.name = isRotation ? "rotation" : "scale",
                              .type = transform.shape().type,
                              .scalar = std::string(isRotation ? "1 0 0 0" : "1 1 1")});
    }
    return errorAt(transform,
                   isRotation ? Core::tr("no rotation is saved with this location")
                              : Core::tr("no scale is saved with this location"));
}

Status setPlacementPart(Editor& editor, NodeId id, Part part, const Triple& wanted)
{
    const Node transform = editor.node(id);
    const std::optional<Placement3D> now = placementOf(transform);
    if (!now) {
        const Message refusal = Core::tr("this is neither a transform nor a location");
        return transform ? errorAt(transform, refusal) : Error{refusal};
    }
    if (!std::all_of(wanted.begin(), wanted.end(), [](double number) { return std::isfinite(number); }))
        return errorAt(transform, Core::tr("a location, rotation or scale takes finite numbers"));
    if (wanted
        == (part == Part::Location       ? now->location
                : part == Part::Rotation ? now->rotation
                                         : now->scale))
        return {};

    Node target = partOfPlacement(transform, part);
    if (!target) {
        const Result<NodeId> added = addPlacementPart(editor, transform, part);
        SW_TRY(added);
        target = editor.node(*added);
    }
    return part == Part::Rotation ? setAngles(editor, target.id(), wanted)
                                  : writeNumbers(editor, target, {wanted.begin(), wanted.end()});
}

} // namespace

Triple anglesIn(const Node& rotation)
{
    const Numbers numbers = numbersIn(rotation);
    if (numbers.size() != 4)
        return tripleOr(numbers, {0, 0, 0});
    return anglesOfQuaternion(rotation.isLeaf() ? quaternionOfAxisAngle(numbers) : numbers);
}

Status setAngles(Editor& editor, NodeId rotation, const Triple& degrees)
{
    const Node target = editor.node(rotation);
    if (numbersIn(target).size() != 4)
        return writeNumbers(editor, target, {degrees.begin(), degrees.end()});
    const Numbers quaternion = quaternionOfAngles(degrees);
    return writeNumbers(editor, target, target.isLeaf() ? axisAngleOfQuaternion(quaternion) : quaternion);
}

std::optional<Placement3D> placementOf(const Node& transform)
{
    if (!transform)
        return std::nullopt;
    const Numbers location = numbersIn(partOfPlacement(transform, Part::Location));
    const bool isVector = transform.role() == Role::Vector || transform.role() == Role::ScriptValue;
    if (transform.role() != Role::Transform && (!isVector || location.size() != 3))
        return std::nullopt;
    const Node rotation = partOfPlacement(transform, Part::Rotation);
    return Placement3D{tripleOr(location, {0, 0, 0}), anglesIn(rotation),
                       tripleOr(numbersIn(partOfPlacement(transform, Part::Scale)), {1, 1, 1}),
                       rotation || transform.role() == Role::Transform};
}

Status setLocation(Editor& editor, NodeId transform, const Triple& location)
{
    return setPlacementPart(editor, transform, Part::Location, location);
}

Status setRotation(Editor& editor, NodeId transform, const Triple& degrees)
{
    return setPlacementPart(editor, transform, Part::Rotation, degrees);
}

Status setScale(Editor& editor, NodeId transform, const Triple& scale)
{
    return setPlacementPart(editor, transform, Part::Scale, scale);
}

} // namespace sw
