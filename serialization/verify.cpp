#include "serialization/verify.h"

#include "serialization/unreal/attributes.h"
#include "serialization/wrapper/length_words.h"

namespace sw {
namespace {

/// The file does not record how these bytes are to be read, so an edit may rightly change the reading.
bool mayReadDifferently(const Node& expected, const Node& found)
{
    if (expected.kind() == Kind::Opaque || expected.kind() == Kind::ByteArray)
        return !found.isLeaf() || found.kind() != expected.kind();
    // Which of a game's own words look like lengths is partly chance.
    if (expected.role() == Role::Header && expected.name() == prefixName)
        return found.role() == Role::Header;
    if (expected.role() == Role::Properties && found.kind() == Kind::ByteArray)
        return expected.childCount() == 0 || (expected.childCount() == 1 && expected.child(0).shape().pinned);
    return expected.shape().guessed && found.kind() != Kind::Opaque
        && expected.shape().type != found.shape().type;
}

Error differsAt(const Node& expected)
{
    return {.message = Core::tr("this would not read back as it was edited, so nothing was written"),
            .path = pathOf(expected)};
}

Status compareRead(const Node& expected, const Node& found, bool hasLayout)
{
    if (expected.shape().derived || haveSameBytes(expected, found))
        return {};
    if (expected.name() != found.name() || expected.shape().arrayIndex != found.shape().arrayIndex)
        return differsAt(expected);
    if (mayReadDifferently(expected, found)
        || (!hasLayout && expected.shape().attributes.contains(unreal::attribute::layout)))
        return {};
    // The ending that closes a salvaged branch may hold empty fields of its own.
    const bool sameCount = expected.shape().broken ? expected.childCount() <= found.childCount()
                                                   : expected.childCount() == found.childCount();
    if (expected.isLeaf() != found.isLeaf() || !sameCount
        || (expected.isLeaf() && !sameScalar(expected.value(), found.value())))
        return differsAt(expected);
    for (std::uint32_t row = 0; row < expected.childCount(); ++row)
        SW_TRY(compareRead(expected.child(row), found.child(row), hasLayout));
    return {};
}

} // namespace

Status verifySame(const Node& expected, const Node& found)
{
    return compareRead(expected, found, true);
}

Status verifySameWithoutLayout(const Node& expected, const Node& found)
{
    return compareRead(expected, found, false);
}

} // namespace sw
