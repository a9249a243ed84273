#pragma once

#include "serialization/tree/tree.h"

#include <set>

/// What the engine's parser and its `new` accept, beyond what our own parser needs to read a file.
namespace sw::torque {

/// Why the engine would not load this statement where it stands. It looks at no other statement's contents.
Status checkPlace(const Node& statement);

/// Why the engine would load another number than the one that is written bare.
Status checkBareNumber(const Node& value);

/// The classes that one file is known to have. Torque 3D will not create an object that is named like one.
class ClassNames {
public:
    ClassNames();

    void add(std::string_view className);
    Status checkNameOf(const Node& object) const;

private:
    std::set<std::string> m_names; ///< In lower case.
};

/// Whether a value that spells the name of `object` means that object, and is not just the same word.
bool mayLinkTo(const Node& value, const Node& object);

} // namespace sw::torque
