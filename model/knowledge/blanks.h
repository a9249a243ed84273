#pragma once

#include "model/knowledge/like_values.h"

namespace sw {

/// Makes new values with their members: from the project's defaults, or else zeroed and modelled on like
/// values.
class BlankMaker {
public:
    BlankMaker(const schema::Schema* schema, const LikeValues& likeValues);

    /// `place` is what the save shows where it will stand, or null.
    Value make(const TypeName& type, const Like* place, int depth = 0) const;

private:
    void addSeenMembers(Value& blank, const Like& sort, const Node& model, int depth) const;
    void addListedMembers(Value& blank, const schema::Type& type, int depth) const;

    const schema::Schema* m_schema;
    const LikeValues& m_likeValues;
};

/// Those that say how it is written, without those that are a part of its value.
Attributes attributesToModelOn(const Shape& shape);

} // namespace sw
