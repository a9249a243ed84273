#include "serialization/layout/program.h"

namespace sw::layout {

bool Program::canResize(const Field& field) const
{
    if (isUsed(field))
        return false;
    if (field.countSlot != noSlot)
        return hasDerivedCount(field);
    return field.type->lengthFrom != Type::Length::Given;
}

bool Walker::follow(const Record& record)
{
    for (const std::uint32_t slot : record.ownSlots)
        m_environment.values[slot] = m_program.slotTable[slot].initial;
    return followSteps(record.steps, nullptr) != Step::Exit::Failure;
}

Step::Exit Walker::followSteps(const std::vector<Step>& steps, const Step* guard)
{
    using Exit = Step::Exit;
    for (const Step& step : steps) {
        Exit exit = Exit::None;
        switch (step.form) {
        case Step::Form::Read:
            exit = visit(*step.field) ? Exit::None : Exit::Failure;
            break;
        case Step::Form::If:
            m_environment.atEnd = isAtEnd();
            exit = followSteps(isTrue(step.condition->evaluate(m_environment)) ? step.then : step.otherwise,
                               &step);
            break;
        case Step::Form::Scope:
            exit = followSteps(step.then, guard);
            exit = exit == step.exit ? Exit::None : exit;
            break;
        case Step::Form::Leave:
            exit = step.exit;
            break;
        case Step::Form::Reject:
            if (step.unknownSlot != noSlot && !m_program.slotTable[step.unknownSlot].isUsed)
                break;
            reject(Core::tr("the layout rejects this in its test \"%1\" on line %2")
                       .arg((guard != nullptr ? *guard : step).source)
                       .arg((guard != nullptr ? *guard : step).line));
            exit = Exit::Failure;
            break;
        }
        if (exit != Exit::None)
            return exit;
    }
    return Exit::None;
}

Datum datumOf(const Field& field, const ValueCodec& codec, ByteView body)
{
    const bool isNumberedEnum = field.type->enumeration && field.type->codec;
    Scalar value = (isNumberedEnum ? codecOf(field.type->primitive) : codec).decode({{}, body, {}});
    if (auto* text = std::get_if<std::string>(&value))
        return std::move(*text);
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return *number;
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return static_cast<std::int64_t>(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return std::int64_t{*flag};
    return toDouble(value).value_or(0);
}

std::string classKeyOfPath(std::string_view path)
{
    std::string_view name = path.substr(path.find_last_of("./") + 1);
    if (name.ends_with("_C"))
        name.remove_suffix(2);
    return std::string(name);
}

} // namespace sw::layout
