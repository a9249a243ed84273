#include "serialization/layout/spelling.h"

namespace sw::layout {

unreal::Dialect Spelling::dialect(Environment& environment) const
{
    return unreal::Dialect::assumedFor(typeTreeTags, typeTreeTags || environment.guess(Guess::Doubles));
}

unreal::Dialect Spelling::dialectOf(const Type& engineValue, Environment& environment) const
{
    using SoftPaths = unreal::Dialect::SoftPaths;
    unreal::Dialect result = dialect(environment);
    if (engineValue.name.name == "SoftObject" && environment.guess(Guess::OtherSoftPaths))
        result.softPaths = result.doubles ? SoftPaths::AssetAndSubPath : SoftPaths::Whole;
    return result;
}

const ValueCodec& leafCodec(const Type& type, Environment& environment)
{
    if (type.form == Type::Form::Real)
        return codecOf(environment.guess(Guess::Doubles) ? Primitive::Double : Primitive::Float);
    return type.codec ? *type.codec : codecOf(type.primitive);
}

Result<const Field*> chosenField(const Type& type, Environment& environment)
{
    if (type.form == Type::Form::Either)
        return type.alternatives[isTrue(type.length->evaluate(environment)) ? 1 : 0];
    const Datum className = type.length->evaluate(environment);
    if (!isTrue(className))
        return nullptr;
    const std::string key = classKeyOfPath(datumText(className));
    auto found = type.classes.find(key);
    if (found == type.classes.end())
        found = type.classes.find(withoutTypePrefix(key));
    if (found == type.classes.end())
        return Core::tr("the class %1 is not declared in the layout")
            .arg(quotedExcerpt(datumText(className)));
    if (!found->second)
        return onLayoutLine(found->second.error().line, found->second.error().message);
    return found->second;
}

Message onLayoutLine(std::uint32_t line, Message message)
{
    return Core::tr("line %1 of the layout: %2").arg(line).arg(std::move(message));
}

} // namespace sw::layout
