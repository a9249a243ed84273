#include "serialization/unreal/native_structs.h"

#include <array>

namespace sw::unreal {
namespace {

enum TextHistory : std::int8_t {
    NoHistory = -1,
    BaseHistory,
    NamedFormat,
    OrderedFormat,
    ArgumentFormat,
    AsNumber,
    AsPercent,
    AsCurrency,
    AsDate,
    AsTime,
    AsDateTime,
    Transformed,
    StringTableEntry,
};

void transferArgumentValue(Transfer& ar, bool wideIntegers)
{
    const std::array<const char*, 6> types{
        wideIntegers ? "Int64" : "Int", "UInt64", "Float", "Double", "Text", "Byte"};
    const auto kind = static_cast<std::size_t>(ar.field("Type", "Byte", Decides));
    if (kind < types.size())
        ar.field("Value", types[kind], Primary);
    else
        ar.fail(Core::tr("text argument type %1 is not known").arg(kind));
}

void transferNumberFormat(Transfer& ar)
{
    ar.field("SourceValue", "FormatArgument");
    if (ar.field("bHasFormatOptions", "Bool32", Decides) != 0) {
        if (ar.dialect().signOption)
            ar.field("AlwaysSign", "Bool32");
        ar.field("UseGrouping", "Bool32");
        ar.field("RoundingMode", "Int8");
        for (const char* digits : {"MinimumIntegralDigits", "MaximumIntegralDigits",
                                   "MinimumFractionalDigits", "MaximumFractionalDigits"})
            ar.field(digits, "Int");
    }
    ar.field("TargetCulture", "Str");
}

void transferDateFormat(Transfer& ar, std::int64_t history)
{
    constexpr std::int64_t customStyle = 5;
    ar.field("SourceDateTime", "DateTime");
    const std::int64_t dateStyle = history != AsTime ? ar.field("DateStyle", "Int8") : 0;
    if (history != AsDate)
        ar.field("TimeStyle", "Int8");
    if (history == AsDateTime && dateStyle == customStyle)
        ar.field("CustomPattern", "Str");
    ar.field("TimeZone", "Str");
    ar.field("TargetCulture", "Str");
}

} // namespace

void transferText(Transfer& ar)
{
    constexpr int cultureInvariant = 2;
    const bool invariantStrings = ar.dialect().invariantStrings;
    ar.field("Flags", "UInt32", Plain, cultureInvariant);
    const std::int64_t history =
        ar.field("HistoryType", "Int8", Decides, invariantStrings ? NoHistory : BaseHistory);
    switch (history) {
    case NoHistory:
        if (invariantStrings)
            ar.field("CultureInvariantString", "OptionalStr", Primary);
        break;
    case BaseHistory:
        ar.field("Namespace", "Str");
        ar.field("Key", "Str");
        ar.field("SourceString", "Str", Primary);
        break;
    case NamedFormat:
    case OrderedFormat:
    case ArgumentFormat:
        ar.field("SourceFmt", "Text", Primary);
        ar.field("Arguments",
                 history == NamedFormat         ? "Array(NamedArgument)"
                     : history == OrderedFormat ? "Array(FormatArgument)"
                                                : "Array(ArgumentData)");
        break;
    case AsCurrency:
        ar.field("CurrencyCode", "Str");
        [[fallthrough]];
    case AsNumber:
    case AsPercent:
        transferNumberFormat(ar);
        break;
    case AsDate:
    case AsTime:
    case AsDateTime:
        transferDateFormat(ar, history);
        break;
    case Transformed:
        ar.field("SourceText", "Text", Primary);
        ar.field("TransformType", "Byte");
        break;
    case StringTableEntry:
        ar.field("TableId", "Name");
        ar.field("Key", "Str", Primary);
        break;
    default:
        ar.fail(Core::tr("text history %1 is not known").arg(history));
    }
}

void transferFormatArgument(Transfer& ar)
{
    transferArgumentValue(ar, true);
}

void transferNamedArgument(Transfer& ar)
{
    ar.field("Name", "Str", Identifies);
    transferArgumentValue(ar, true);
}

void transferArgumentData(Transfer& ar)
{
    ar.field("Name", "Str", Identifies);
    transferArgumentValue(ar, ar.dialect().wideTextIntegers);
}

} // namespace sw::unreal
