#pragma once

#include "serialization/cpp/cursor.h"
#include "serialization/layout/expression.h"

#include <deque>
#include <map>

namespace sw::layout {

/// Something that the code can name: a member, a local, an element.
struct Place {
    TypeRef type{};
    std::string name{}; ///< From the record that is being built; empty for that itself, or its element.
    std::string key{};  ///< Equal for two spellings of one variable.
    std::uint32_t arrayIndex = 0;
    const Variable* declaration = nullptr;
    std::optional<TypeRef> castTo{};
};

/// What is known of the code's variables at the statement being compiled. A null value is unknown.
struct Variables {
    std::map<std::string, ExprPtr> values;       ///< By Place::key, like the next two.
    std::map<std::string, ExprPtr> lengths;      ///< Of containers.
    std::map<std::string, std::string> countsOf; ///< The container whose Num() a variable was given.
    std::map<std::string, ExprPtr> counts;       ///< In the open record, by the name of the field counted.
    std::vector<std::string> assigned, read;     ///< Keys, in the order in which it happened.
    std::deque<Variable> locals;
    std::size_t keys = 0;

    Place fresh(TypeRef type, std::string name)
    {
        return {std::move(type), std::move(name), '#' + std::to_string(++keys)};
    }

    ExprPtr valueOfPlace(const Place& place) const
    {
        if (const auto known = values.find(place.key); known != values.end())
            return known->second;
        // What a function is asked to serialize exists.
        return place.name.empty() && place.type.pointer ? Expr::ofFlag(true) : nullptr;
    }

    /// After code that may not have run.
    void forgetSince(std::size_t firstAssignment)
    {
        for (std::size_t at = firstAssignment; at < assigned.size(); ++at)
            values[assigned[at]] = nullptr;
    }
};

} // namespace sw::layout
