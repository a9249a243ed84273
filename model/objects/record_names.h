#pragma once

#include "model/graph/record_reader.h"

#include <set>

namespace sw {

/// Which names are free for the objects of an Unreal save.
class RecordNames : OverRecords {
public:
    using OverRecords::OverRecords;

    /// Another object that `object` would clash with if it had this name and outer, or noObject.
    ObjectIndex namesakeUnder(ObjectIndex outer, ObjectIndex object, std::string_view name) const;
    Status checkName(const Tree& tree, ObjectIndex object, std::string_view name, bool forCopy) const;
    /// A name like its own that no object has, and that is not among `given`, to which it is added.
    std::string unusedNameFor(const Tree& tree, ObjectIndex object, std::set<std::string>& given) const;
};

} // namespace sw
