#pragma once

#include "serialization/cpp/initial_values.h"
#include "serialization/cpp/preprocessor.h"

namespace sw::cpp {

/// A constructor as it is written.
struct ConstructorCode {
    std::string type; ///< Its name in C++.
    std::vector<Variable> parameters{};
    Tokens initialisers{};
    std::optional<Tokens> body{}; ///< Empty for `= default`, and nothing if it is only declared.
    Tokens whole{};

    /// From its name to its end.
    static ConstructorCode take(Cursor& cursor);
    /// Whether it is the one that the engine calls for a new object.
    bool isDefault() const;
};

/// What a constructor leaves in the members. It needs no declaration of the type, so some of the names in the
/// result may be no members. What code that is not followed may have changed is unknown.
schema::Constructor readConstructor(const ConstructorCode& code, const InitialValues& constants,
                                    std::span<const Doubt> doubts);

} // namespace sw::cpp
