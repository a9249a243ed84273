#pragma once

#include "tests/support/wire.h"

/// Small saves spelled out byte by byte, for the tests of paths, edits and scenarios.
namespace sw::test {

/// A GVAS file of 4.27, or with `doubles` of 5.3:
///
///     Credits 100, Speed 0.1, Alive true, Title "Sir", Big 2^53+1, Count_5_<hex> 3, Slots[0] 10, Slots[2]
///     12, Twice 1, Twice 2, "a/b c" 7, Home (1, 2, 3), Tint (R 3, G 2, B 1, A 4), Scores [5, 6, 7], Raw
///     0a0b0c, Tags {Red, Blue}, Bank {Gold 50, Iron 9}, Party [{Name Ann, Health 10, Level 2}, {Name Bob,
///     Health 20}, {Name Bob, Health 30}]
wire::Data heroSave(bool doubles = false);

/// A save whose only property is `Party`, with the members `N0`, `N1`, ... whose Health is their number.
wire::Data crowdSave(int members);

} // namespace sw::test
