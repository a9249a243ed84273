#include "serialization/layout/expression.h"

#include <algorithm>

namespace sw::layout {
namespace {

constexpr std::size_t heaviestExpr = 1000;

} // namespace

ExprPtr Expr::of(Datum constant)
{
    return std::make_shared<const Expr>(Expr{Form::Constant, std::move(constant)});
}

ExprPtr Expr::ofSlot(std::uint32_t slot)
{
    return std::make_shared<const Expr>(Expr{Form::Slot, {}, slot});
}

ExprPtr Expr::ofGuess(Guess guess)
{
    return std::make_shared<const Expr>(Expr{Form::Guessed, {}, static_cast<std::uint32_t>(guess)});
}

ExprPtr Expr::ofAtEnd()
{
    return std::make_shared<const Expr>(Expr{Form::AtEnd});
}

ExprPtr Expr::apply(std::string symbol, std::vector<ExprPtr> operands)
{
    const auto isKnown = [](const ExprPtr& operand) { return operand && operand->isConstant(); };
    if (symbol == "&&" || symbol == "||") {
        for (const ExprPtr& operand : operands) {
            if (isKnown(operand) && isTrue(operand->constant) == (symbol == "||"))
                return ofFlag(symbol == "||");
        }
    }
    if (symbol == "?" && isKnown(operands[0]))
        return operands[isTrue(operands[0]->constant) ? 1 : 2];
    Expr result{Form::Operation, {}, 0, std::move(symbol), std::move(operands)};
    for (const ExprPtr& operand : result.operands)
        result.weight += operand ? operand->weight : heaviestExpr;
    if (result.weight > heaviestExpr)
        return nullptr;
    Environment none;
    if (std::all_of(result.operands.begin(), result.operands.end(), isKnown))
        return of(result.evaluate(none));
    return std::make_shared<const Expr>(std::move(result));
}

Datum Expr::evaluate(Environment& environment) const
{
    switch (form) {
    case Form::Constant:
        return constant;
    case Form::Slot:
        return environment.values[index];
    case Form::Guessed:
        return std::int64_t{environment.guess(static_cast<Guess>(index))};
    case Form::AtEnd:
        return std::int64_t{environment.atEnd};
    case Form::Operation:
        break;
    }
    const Datum first = operands[0]->evaluate(environment);
    if (symbol == "?")
        return operands[isTrue(first) ? 1 : 2]->evaluate(environment);
    // What is not evaluated consults no guess.
    if (symbol == (isTrue(first) ? "||" : "&&"))
        return std::int64_t{isTrue(first)};
    return operands.size() == 1 ? resultOf(symbol, first)
                                : resultOf(symbol, first, operands[1]->evaluate(environment));
}

ExprPtr lower(const Syntax& syntax, const std::function<ExprPtr(const Syntax&)>& resolve)
{
    if (syntax.form == Syntax::Form::Literal) {
        const std::optional<Datum> value = constantOf(syntax);
        return value ? Expr::of(*value) : nullptr;
    }
    if (!isOperation(syntax))
        return resolve(syntax);
    std::vector<ExprPtr> operands;
    operands.reserve(syntax.operands.size());
    for (const Syntax& operand : syntax.operands)
        operands.push_back(lower(operand, resolve));
    return Expr::apply(syntax.text, std::move(operands));
}

} // namespace sw::layout
