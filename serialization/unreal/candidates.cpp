#include "serialization/unreal/candidates.h"

#include "serialization/tree/ticks.h"

#include <algorithm>
#include <cmath>

namespace sw::unreal {
namespace {

std::vector<TypeName> elementReadings(const TypeName& element, bool inArray)
{
    if (element.name.empty())
        return {
            {"Struct"}, {"Str"}, {"Int"}, {"Byte"}, TypeName::ofStruct("Guid"), TypeName::ofStruct("Vector")};
    if (element.name == "Byte") {
        const TypeName enumerator{"Byte", {{unnamedEnum}}};
        return inArray ? std::vector{element, enumerator} : std::vector{enumerator, element};
    }
    std::vector<TypeName> readings{element};
    if (element.name == "Struct" && element.parameters.empty()) {
        for (const char* name : {"Guid", "Vector", "DateTime", "IntVector", "Vector2D", "IntPoint", "Quat",
                                 "Color", "SoftObjectPath", "GameplayTagContainer", "InstancedStruct"})
            readings.push_back(TypeName::ofStruct(name));
    }
    return readings;
}

std::vector<TypeName> typeReadings(const TypeName& type, const Dialect& dialect)
{
    const bool isMap = type.name == "Map";
    const bool isArray = type.name == "Array";
    if (dialect.tags == Dialect::Tags::TypeTree || !isContainerType(type.name))
        return {type};
    std::vector<TypeName> readings;
    for (const TypeName& first : elementReadings(type.parameter(0), isArray)) {
        if (!isMap) {
            readings.push_back({type.name, {first}});
            continue;
        }
        for (const TypeName& second : elementReadings(type.parameter(1), false))
            readings.push_back({type.name, {first, second}});
    }
    return readings;
}

/// The parts of a dialect that a type's bytes depend on.
struct Sensitivity {
    bool width = false, softPaths = false, texts = false, instancedStructs = false, nativeName = false;
    bool references = false, netVectors = false;

    void add(const TypeName& type, const Dialect& dialect)
    {
        const Wire wire = wireOf(type, dialect);
        width = width || wire.how == Wire::How::Fixed;
        softPaths = softPaths || wire.how == Wire::How::SoftPath;
        texts = texts || type.name == "Text" || type.name == "FieldPath";
        instancedStructs = instancedStructs || type.parameter(0).name == "InstancedStruct";
        references = references || (type.name == "Object" && dialect.game == nullptr);
        netVectors = netVectors || (wire.how == Wire::How::List && !wire.members.empty());
        nativeName = nativeName || (type.name == "Struct" && wire.how != Wire::How::List);
        if (wire.how >= Wire::How::Array) {
            for (const TypeName& parameter : type.parameters)
                add(parameter, dialect);
        }
    }
};

std::vector<Dialect> neighbouringDialects(const Sensitivity& sensitivity, const Dialect& dialect)
{
    using SoftPaths = Dialect::SoftPaths;
    std::vector<Dialect> neighbours;
    const auto flip = [&](bool Dialect::*feature) {
        neighbours.emplace_back(dialect).*feature = !(dialect.*feature);
    };
    if (sensitivity.width)
        flip(&Dialect::doubles);
    if (sensitivity.texts) {
        flip(&Dialect::invariantStrings);
        flip(&Dialect::wideTextIntegers);
        flip(&Dialect::signOption);
    }
    if (sensitivity.instancedStructs)
        flip(&Dialect::versionedInstancedStructs);
    if (sensitivity.netVectors)
        flip(&Dialect::taggedNetVectors);
    using References = Dialect::References;
    for (const References form : {References::Path, References::KindAndTarget, References::PathAndNumber}) {
        if (sensitivity.references && form != dialect.references)
            neighbours.emplace_back(dialect).references = form;
    }
    for (const SoftPaths form : {SoftPaths::PackageAssetAndSubPath, SoftPaths::AssetAndSubPath,
                                 SoftPaths::Utf8SubPath, SoftPaths::Whole}) {
        if (sensitivity.softPaths && form != dialect.softPaths)
            neighbours.emplace_back(dialect).softPaths = form;
    }
    return neighbours;
}

} // namespace

std::vector<Candidate> candidatesFor(const TypeName& type, const Dialect& dialect, bool listFirst)
{
    const std::vector<TypeName> types = typeReadings(type, dialect);
    const bool inferred = types.size() > 1;
    std::vector<Candidate> candidates;
    candidates.reserve(types.size());
    for (const TypeName& reading : types) {
        const bool plainBytes = wireOf(reading, dialect).how == Wire::How::ByteArray;
        candidates.push_back({reading, dialect, inferred, inferred && !plainBytes});
    }
    for (const TypeName& reading : types) {
        Sensitivity sensitivity;
        sensitivity.add(reading, dialect);
        for (const Dialect& neighbour : neighbouringDialects(sensitivity, dialect))
            candidates.push_back({reading, neighbour, inferred, true});
        if (sensitivity.nativeName && !inferred) {
            Dialect tagged = dialect;
            tagged.taggedNatives = true;
            candidates.insert(listFirst ? candidates.begin() : candidates.end(), {reading, tagged});
        }
    }
    return candidates;
}

bool isPlausible(const Shape& shape, const Byte* bytes)
{
    if (shape.role == Role::DateTime) {
        constexpr std::int64_t threeCenturies = std::int64_t{300} * 365 * 86'400 * ticksPerSecond;
        const auto ticks = load<std::int64_t>(bytes);
        return ticks == 0
            || (ticks > unixEpochTicks - threeCenturies && ticks < unixEpochTicks + threeCenturies);
    }
    if (shape.kind == Kind::Float) {
        // Small integers read as floats are subnormal, and negative ones are NaN.
        const int category = shape.packedSize == 4 ? std::fpclassify(load<float>(bytes))
                                                   : std::fpclassify(load<double>(bytes));
        return category == FP_NORMAL || category == FP_ZERO;
    }
    for (const Shape* member : shape.members) {
        if (!isPlausible(*member, bytes))
            return false;
        bytes += member->packedSize;
    }
    return true;
}

} // namespace sw::unreal
