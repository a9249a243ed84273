#pragma once

#include "serialization/cpp/constant.h"

#include <memory>

namespace sw::layout {

using namespace cpp;

/// What neither the code nor the file says, and so is settled by which reading fits. The usual answer is no.
enum class Guess : std::uint8_t {
    Doubles,
    BinaryProperties,
    AllProperties, ///< Not only those marked SaveGame.
    NumberedEnums,
    BasesFirst,
    OtherSoftPaths,
    WideBools, ///< In a TArray, as when they are written one by one.
};

/// The values of the fields read so far, and the guesses that are being tried.
struct Environment {
    std::vector<Datum> values{}; ///< By slot.
    unsigned guesses = 0;
    unsigned consulted = 0; ///< The guesses that made a difference.
    bool atEnd = false;

    bool guess(Guess which)
    {
        consulted |= 1U << static_cast<unsigned>(which);
        return (guesses >> static_cast<unsigned>(which) & 1) != 0;
    }
};

struct Expr;
/// Null stands for a value that cannot be worked out from the file.
using ExprPtr = std::shared_ptr<const Expr>;

/// A condition or a count, over constants and fields read earlier.
struct Expr {
    enum class Form : std::uint8_t { Constant, Slot, Guessed, AtEnd, Operation };

    Form form = Form::Constant;
    Datum constant{};
    std::uint32_t index = 0; ///< Of the slot or the guess.
    std::string symbol{};    ///< A C++ operator; `?` has three operands.
    std::vector<ExprPtr> operands{};
    std::size_t weight = 1; ///< The nodes that evaluating it visits.

    static ExprPtr of(Datum constant);
    static ExprPtr ofFlag(bool flag) { return of(std::int64_t{flag}); }
    static ExprPtr ofSlot(std::uint32_t slot);
    static ExprPtr ofGuess(Guess guess);
    static ExprPtr ofAtEnd();
    /// Folds constants, so `false && unknown` is false.
    static ExprPtr apply(std::string symbol, std::vector<ExprPtr> operands);

    bool isConstant() const { return form == Form::Constant; }
    bool isSlot() const { return form == Form::Slot; }
    Datum evaluate(Environment& environment) const;
};

/// Translates literals and operators. `resolve` is asked about all else: names, members, calls, casts.
ExprPtr lower(const Syntax& syntax, const std::function<ExprPtr(const Syntax&)>& resolve);

} // namespace sw::layout
