#include "serialization/cpp/initial_values.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <numbers>

namespace sw::cpp {
namespace {

using schema::isUnknown;
using schema::unknownValue;

constexpr int deepestInitialiser = 8;

/// An engine struct whose constructor takes its members in this order.
struct EngineConstructor {
    std::string_view types;
    std::vector<const char*> members;
    std::optional<double> last{}; ///< What the last is when it is left out.
    bool spreads = false;         ///< One number is given to every member.
};

const EngineConstructor* engineConstructorOf(std::string_view type)
{
    static const std::array<EngineConstructor, 7> all{{
        {"FVector FVector3f FVector3d FIntVector", {"X", "Y", "Z"}, {}, true},
        {"FVector2D FVector2f FVector2d FIntPoint", {"X", "Y"}, {}, true},
        {"FRotator FRotator3f FRotator3d", {"Pitch", "Yaw", "Roll"}, {}, true},
        {"FQuat FQuat4f FQuat4d", {"X", "Y", "Z", "W"}},
        {"FVector4 FVector4f FVector4d", {"X", "Y", "Z", "W"}, 1},
        {"FLinearColor", {"R", "G", "B", "A"}, 1},
        {"FColor", {"R", "G", "B", "A"}, 255},
    }};
    const auto* const found = std::find_if(all.data(), all.data() + all.size(),
                                           [&](const auto& one) { return isListed(type, one.types); });
    return found == all.data() + all.size() ? nullptr : found;
}

Value engineStruct(const EngineConstructor& constructor, std::vector<Value> arguments)
{
    const std::size_t count = constructor.members.size();
    if (arguments.size() == 1 && arguments[0].children.size() == count
        && arguments[0].children[0].name == "X")
        return constructor.members[0] == std::string_view("X") ? arguments[0] : unknownValue();
    if (arguments.size() == 1 && constructor.spreads)
        arguments.resize(count, Value(arguments[0]));
    if (arguments.size() + 1 == count && constructor.last)
        arguments.push_back({.scalar = *constructor.last});
    if (arguments.size() != count || !std::all_of(arguments.begin(), arguments.end(), [](const Value& part) {
            return toDouble(part.scalar);
        }))
        return unknownValue();
    for (std::size_t at = 0; at < count; ++at)
        arguments[at].name = constructor.members[at];
    return {.children = std::move(arguments)};
}

std::map<std::string, Value> makeEngineConstants()
{
    std::map<std::string, Value> all;
    const auto add = [&all](const std::string& type, const char* name, const std::vector<double>& parts) {
        std::vector<Value> arguments(parts.size());
        std::transform(parts.begin(), parts.end(), arguments.begin(),
                       [](double part) { return Value{.scalar = part}; });
        all[type + "::" + name] = engineStruct(*engineConstructorOf(type), std::move(arguments));
    };
    for (const char* vector : {"FVector", "FVector3f", "FVector3d"}) {
        add(vector, "ZeroVector", {0});
        add(vector, "OneVector", {1});
        add(vector, "ForwardVector", {1, 0, 0});
        add(vector, "RightVector", {0, 1, 0});
        add(vector, "UpVector", {0, 0, 1});
        add(vector, "DownVector", {0, 0, -1});
    }
    add("FVector2D", "ZeroVector", {0});
    add("FVector2D", "UnitVector", {1});
    add("FIntVector", "ZeroValue", {0});
    add("FIntPoint", "ZeroValue", {0});
    add("FRotator", "ZeroRotator", {0});
    add("FQuat", "Identity", {0, 0, 0, 1});
    for (const auto& [type, full] : {std::pair("FColor", 255.0), {"FLinearColor", 1.0}}) {
        add(type, "White", {full, full, full});
        add(type, "Black", {0, 0, 0});
        add(type, "Transparent", {0, 0, 0, 0});
        add(type, "Red", {full, 0, 0});
        add(type, "Green", {0, full, 0});
        add(type, "Blue", {0, 0, full});
        add(type, "Yellow", {full, full, 0});
    }
    for (const char* empty :
         {"nullptr", "NULL", "NAME_None", "FTransform::Identity", "FGameplayTag::EmptyTag"})
        all[empty] = {};
    all["true"].scalar = true;
    all["false"].scalar = false;
    all["INDEX_NONE"].scalar = std::int64_t{-1};
    all["MAX_uint8"].scalar = std::int64_t{UINT8_MAX};
    all["MAX_int32"].scalar = all["INT32_MAX"].scalar = all["INT_MAX"].scalar = std::int64_t{INT32_MAX};
    all["MAX_flt"].scalar = all["FLT_MAX"].scalar = double{FLT_MAX};
    all["PI"].scalar = all["UE_PI"].scalar = double{std::numbers::pi_v<float>};
    return all;
}

std::optional<Datum> asNumber(const Value& value)
{
    if (value.children.size() == 1 && value.children[0].name.empty())
        return asNumber(value.children[0]);
    if (const auto* real = std::get_if<double>(&value.scalar))
        return *real;
    if (const auto* flag = std::get_if<bool>(&value.scalar))
        return std::int64_t{*flag};
    const auto* integer = std::get_if<std::int64_t>(&value.scalar);
    return integer != nullptr ? std::optional<Datum>(*integer) : std::nullopt;
}

Value fromDatum(const std::optional<Datum>& datum)
{
    return datum ? std::visit([](const auto& held) { return Value{.scalar = held}; }, *datum)
                 : unknownValue();
}

bool isNumberType(std::string_view type)
{
    return isListed(type, "bool float double int int8 int16 int32 int64 uint8 uint16 uint32 uint64");
}

/// As C++ converts a number. To a type that is no number, such as an enum, it stays as it is.
std::optional<Datum> convertedTo(std::string_view type, const std::optional<Datum>& number)
{
    if (!number || !isNumberType(type))
        return number;
    const std::int64_t whole = toInteger(*number);
    const double real =
        std::holds_alternative<double>(*number) ? std::get<double>(*number) : static_cast<double>(whole);
    if (type == "float" || type == "double")
        return real;
    return type == "bool"  ? std::int64_t{real != 0}
        : type == "uint8"  ? whole & UINT8_MAX
        : type == "uint16" ? whole & UINT16_MAX
        : type == "uint32" ? whole & UINT32_MAX
                           : whole;
}

} // namespace

const Value* InitialValues::find(const std::string& name) const
{
    static const std::map<std::string, Value> engine = makeEngineConstants();
    if (const auto own = m_named.find(name); own != m_named.end())
        return &own->second;
    if (m_outer != nullptr)
        return m_outer->find(name);
    const auto found = engine.find(name);
    return found == engine.end() ? nullptr : &found->second;
}

/// A name that is not declared here may be an enum's entry, which only the schema can tell.
Value InitialValues::named(const std::string& name) const
{
    const Value* known = find(name);
    return known != nullptr ? *known : Value{.type = {"Enum"}, .scalar = name};
}

std::optional<Datum> InitialValues::numberOf(const Syntax& syntax) const
{
    return constantOf(syntax, [this](const Syntax& part) -> std::optional<Datum> {
        if (part.form == Syntax::Form::Name)
            return asNumber(named(part.text));
        if (part.form == Syntax::Form::Cast)
            return convertedTo(part.type.name, numberOf(part.operands[0]));
        if (part.form == Syntax::Form::Call && part.arguments().size() == 1
            && isNumberType(part.operands[0].text))
            return convertedTo(part.operands[0].text, numberOf(part.operands[1]));
        return std::nullopt;
    });
}

std::optional<std::int64_t> InitialValues::integerOf(Tokens expression) const
{
    const std::optional<Datum> number = asNumber(of(expression));
    return number ? std::optional(toInteger(*number)) : std::nullopt;
}

Value InitialValues::of(Tokens expression, int depth) const
{
    if (expression.empty() || depth > deepestInitialiser)
        return unknownValue();
    const auto isText = [](const Token& token) { return token.type == Token::Class::Text; };
    if (std::all_of(expression.begin(), expression.end(), isText)) {
        std::string text;
        for (const Token& token : expression) {
            if (token.hasCodedLetters)
                return unknownValue();
            text += token.text;
        }
        return {.scalar = text};
    }
    Cursor cursor(expression);
    const std::string name = expression[0].isWord() ? cursor.takeType().value_or(TypeRef()).name : "";
    if (cursor.atEnd() && !name.empty())
        return named(name);
    const bool braced = cursor.peek().is("{");
    if (braced || cursor.peek().is("(")) {
        const Tokens inside = cursor.skip();
        if (cursor.atEnd() && !name.ends_with("_cast"))
            return name.empty() && !braced ? of(inside, depth + 1)
                                           : constructed(name, inside, braced, depth + 1);
    }
    const std::optional<Syntax> syntax = std::any_of(expression.begin(), expression.end(), isText)
        ? std::nullopt
        : parseExpression(expression);
    return fromDatum(syntax ? numberOf(*syntax) : std::nullopt);
}

Value InitialValues::of(const Variable& variable) const
{
    const Tokens initialiser = variable.initialiser;
    if (initialiser.empty())
        return {};
    const std::string type = variable.type.extents.empty() ? variable.savedType().name : "TArray";
    const bool follows = (initialiser.data() - 1)->is("=");
    if (!follows || (initialiser[0].is("{") && initialiser[0].toClose + 1 == initialiser.size()))
        return constructed(type, follows ? Cursor(initialiser).skip() : initialiser, true);
    Value value = of(initialiser);
    return isNumberType(type) ? fromDatum(convertedTo(type, asNumber(value))) : value;
}

Value InitialValues::constructed(const std::string& type, Tokens arguments, bool braced, int depth) const
{
    std::vector<Value> values;
    for (const Tokens argument : splitAt(arguments, ",")) {
        if (!argument.empty())
            values.push_back(of(argument, depth));
    }
    if (std::any_of(values.begin(), values.end(), [](const Value& value) { return isUnknown(value); }))
        return unknownValue();
    const bool isContainer = isListed(type, "TArray TSet TMap");
    const bool isStruct = type.starts_with('F') && outerName(type).empty() && type.size() > 1 && type[1] < 'a'
        && !looksLikeMacro(type);
    if (values.empty()
        || (isListed(type, "FTimespan FDateTime") && arguments.size() == 1 && arguments[0].text == "0"))
        return type.empty() || braced || isStruct || isContainer || isNumberType(type)
                || isListed(type, "FText::GetEmpty FTimespan::Zero FDateTime::MinValue")
            ? Value()
            : unknownValue();
    if (const EngineConstructor* constructor = engineConstructorOf(type))
        return mentions(arguments, "ForceInitToZero")
            ? engineStruct(*constructor, std::vector(constructor->members.size(), Value{.scalar = 0.0}))
            : engineStruct(*constructor, std::move(values));
    if (type.empty() || (isContainer && braced))
        return values.size() == 1 && !braced ? values[0] : Value{.children = std::move(values)};
    const bool isText =
        values.back().type.name.empty() && std::holds_alternative<std::string>(values.back().scalar);
    if (isText && isListed(type, "LOCTEXT NSLOCTEXT"))
        return values.back();
    if (isText && values.size() == 1
        && isListed(type, "TEXT FString FName INVTEXT FText::FromString FText::FromName"))
        return type == "FName" && toText(values[0].scalar).empty() ? Value() : values[0];
    if (type == "FGameplayTag::RequestGameplayTag" && values[0].type.name.empty())
        return {.children = {{.name = "TagName", .scalar = values[0].scalar}}};
    if (values.size() == 1 && isNumberType(type))
        return fromDatum(convertedTo(type, asNumber(values[0])));
    // `EMode Mode{EMode::Easy}` and `UItem* Item{nullptr}`.
    const bool isCopy =
        values.size() == 1 && ((braced && !isStruct) || mentions(arguments, "NAME_None nullptr"));
    return isCopy ? values[0] : unknownValue();
}

} // namespace sw::cpp
