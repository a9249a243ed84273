#include "app/gui/values/cell_value.h"

#include "app/gui/workspace/question.h"
#include "model/base/text.h"
#include "model/knowledge/knowledge.h"

#include <cmath>

namespace sw {
namespace {

constexpr int alphaPart = 3;

/// Floats are linear light, as in FLinearColor; bytes are sRGB.
bool isLinear(const NodeRef& color)
{
    return valueNode(color.node()).child("R").kind() == Kind::Float;
}

float toScreen(float linear)
{
    return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

float toLinear(float screen)
{
    return screen <= 0.04045F ? screen / 12.92F : std::pow((screen + 0.055F) / 1.055F, 2.4F);
}

} // namespace

std::optional<CellValue> CellValue::at(const QModelIndex& index)
{
    CellValue value{.ref = index.data(NodeRole).value<NodeRef>(),
                    .parts = index.data(PartsRole).value<ValueParts>(),
                    .mixed = index.data(MixedRole).toBool(),
                    .editable = index.flags().testFlag(Qt::ItemIsEditable),
                    .absent = index.data(AbsentRole).toBool()};
    const Node node = value.ref.node();
    if (!node && value.parts.isEmpty())
        return std::nullopt;
    value.form = node ? formOf(node) : ValueForm::Numbers;
    if (value.parts.isEmpty())
        value.parts = partsOf(node);
    if (const QVariant link = index.data(LinkRole); link.isValid())
        value.link = link.toUInt();
    return value;
}

bool CellValue::isNumeric() const
{
    return form == ValueForm::Integer || form == ValueForm::Float || !parts.isEmpty();
}

bool CellValue::isEnum() const
{
    const Node leaf = form == ValueForm::Choice ? valueNode(ref.node()) : Node();
    return leaf && (leaf.role() == Role::Enum || !leaf.shape().choices.empty());
}

NumberLimits CellValue::limits() const
{
    if ((form != ValueForm::Integer && form != ValueForm::Float) || !ref.snapshot->schema())
        return {};
    const KnownProperty known = Knowledge(*ref.snapshot).about(valueNode(ref.node()));
    const double low = known.minimum.value_or(-NumberLimits::open);
    const double high = known.maximum.value_or(NumberLimits::open);
    return {low, high, std::max(low, known.sliderMinimum.value_or(low)),
            std::min(high, known.sliderMaximum.value_or(high))};
}

QString CellValue::complaintAbout(const QString& typed, int part) const
{
    if (!ref.node()) {
        const Result<double> number = asDouble(toStdString(typed));
        return number ? QString() : describeAsSentence(number.error());
    }
    const Status checked =
        checkTyped(ref.node(), typed, parts.isEmpty() ? std::nullopt : std::optional(part));
    return checked ? QString() : describeAsSentence(checked.error());
}

QColor CellValue::color() const
{
    const bool linear = isLinear(ref);
    const auto channel = [&](int part) {
        const float stored = parts[part].text.toFloat() / (linear ? 1.0F : 255.0F);
        const float bounded = stored > 0 ? std::min(stored, 1.0F) : 0.0F;
        return linear && part != alphaPart ? std::min(toScreen(bounded), 1.0F) : bounded;
    };
    return QColor::fromRgbF(channel(0), channel(1), channel(2), channel(alphaPart));
}

QStringList CellValue::typedColor(const QColor& picked) const
{
    const auto channels = [](const QColor& of) {
        return QList<int>{of.red(), of.green(), of.blue(), of.alpha()};
    };
    const QList<int> before = channels(color());
    QStringList typed;
    for (const int byte : channels(picked)) {
        const float share = static_cast<float>(byte) / 255;
        if (!mixed && byte == before[typed.size()])
            typed << QString(); // It keeps its exact bits, and any value above 1.
        else if (isLinear(ref))
            typed << QString::number(typed.size() == alphaPart ? share : toLinear(share));
        else
            typed << QString::number(byte);
    }
    return typed;
}

} // namespace sw
