#include "serialization/unreal/dialect.h"

#include <array>

namespace sw::unreal {
namespace {

// Stored exports and scenarios hold keys, so new features go at the end.
constexpr std::array keyedFeatures{
    &Dialect::doubles,         &Dialect::structGuids,      &Dialect::propertyGuidFlag,
    &Dialect::structArrayTags, &Dialect::setAndMapTypes,   &Dialect::invariantStrings,
    &Dialect::signOption,      &Dialect::wideTextIntegers, &Dialect::versionedInstancedStructs,
};

} // namespace

Dialect Dialect::ofPackage(std::int32_t ue4, std::int32_t ue5)
{
    Dialect dialect;
    dialect.tags = ue5 >= 1012 ? Tags::TypeTree : ue5 == 1011 ? Tags::Extended : Tags::Classic;
    dialect.softPaths = ue5 >= 1007 ? SoftPaths::PackageAssetAndSubPath
        : ue4 >= 514                ? SoftPaths::AssetAndSubPath
                                    : SoftPaths::Whole;
    dialect.doubles = ue5 >= 1004;
    dialect.taggedNetVectors = ue5 >= 1004;
    dialect.structGuids = ue4 >= 441;
    dialect.structArrayTags = ue4 >= 500 && ue5 < 1012;
    dialect.propertyGuidFlag = ue4 >= 503;
    dialect.setAndMapTypes = ue4 >= 509;
    // Custom versions decide these; a header that lists them overrides the engines' usual pairing.
    dialect.invariantStrings = ue4 >= 517;
    dialect.signOption = ue4 >= 514;
    dialect.wideTextIntegers = ue5 >= 1004;
    dialect.versionedInstancedStructs = ue5 >= 1009;
    return dialect;
}

Dialect Dialect::assumedFor(bool typeTreeTags, bool doubles)
{
    Dialect dialect = ofPackage(522, typeTreeTags ? 1012 : doubles ? 1009 : 0);
    dialect.doubles = doubles;
    return dialect;
}

std::string Dialect::key() const
{
    std::string key{static_cast<char>('0' + static_cast<int>(tags)),
                    static_cast<char>('0' + static_cast<int>(softPaths))};
    for (const auto feature : keyedFeatures)
        key += this->*feature ? '1' : '0';
    return key;
}

std::optional<Dialect> Dialect::withKey(std::string_view key) const
{
    if (key.size() != 2 + keyedFeatures.size() || key[0] < '0' || key[0] > '2' || key[1] < '0'
        || key[1] > '3')
        return std::nullopt;
    Dialect dialect = *this;
    dialect.tags = static_cast<Tags>(key[0] - '0');
    dialect.softPaths = static_cast<SoftPaths>(key[1] - '0');
    for (std::size_t index = 0; index < keyedFeatures.size(); ++index)
        dialect.*keyedFeatures[index] = key[2 + index] == '1';
    return dialect;
}

} // namespace sw::unreal
