#pragma once

#include "serialization/archive/read_limits.h"
#include "serialization/layout/program.h"
#include "serialization/unreal/dialect.h"

namespace sw::layout {

/// The name of the bytes that a record's layout leaves undecoded.
inline constexpr const char* restName = "@rest";

/// How one file spells what the layout leaves open. New values are written the same way.
struct Spelling {
    ProgramPtr program;
    Limits limits{};
    unsigned guesses = 0;
    bool typeTreeTags = false;
    bool controlByte = false; ///< Precedes a list of tagged properties.

    Environment environment() const { return {std::vector<Datum>(program->slotTable.size()), guesses}; }
    unreal::Dialect dialect(Environment& environment) const;
    unreal::Dialect dialectOf(const Type& engineValue, Environment& environment) const;
};

/// A leaf's codec, with a Real's width decided.
const ValueCodec& leafCodec(const Type& type, Environment& environment);
/// The field that an Either or a ByClass stands for here. Null for the null class, which has no properties.
Result<const Field*> chosenField(const Type& type, Environment& environment);
/// For a message about a save, in which a bare line number would seem to be the save's.
Message onLayoutLine(std::uint32_t line, Message message);

} // namespace sw::layout
