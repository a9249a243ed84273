#include "serialization/layout/branch_compiler.h"

#include "serialization/archive/unicode.h"

namespace sw::layout {

bool BranchCompiler::compileIf(const Statement& statement) const
{
    // `if (TUniquePtr<FArchive> File = ...)` goes on when the file opens.
    const std::vector<Variable> declared = Cursor(statement.head).takeVariables(true);
    if (declared.size() == 1 && !declared[0].initialiser.empty() && transfers.declareArchive(declared[0]))
        return compileKnownIf(statement, true);
    const std::optional<Syntax> syntax = parseExpression(statement.head);
    if (site.touchesArchive(statement.head)) {
        // `if (!Item.Serialize(Ar)) return false;` goes on when the call succeeds.
        const bool negated = syntax && syntax->is(Syntax::Form::Unary, "!");
        if (!syntax || (negated ? syntax->operands[0] : *syntax).form != Syntax::Form::Call)
            site.failNotUnderstood(statement.head);
        transfers.compileTransfer(negated ? syntax->operands[0] : *syntax);
        return compileKnownIf(statement, !negated);
    }
    const ExprPtr condition = syntax ? evaluator.valueOf(*syntax) : nullptr;
    if (condition && condition->isConstant())
        return compileKnownIf(statement, isTrue(condition->constant));
    if (condition && becomesMagic(statement, *condition))
        return compileKnownIf(statement, condition->symbol == "==");
    evaluator.forgetAssignedIn(statement.head);
    const auto firstSlot = static_cast<std::uint32_t>(site.program.slotTable.size());
    Arm then = compileArm(statement.children[0]);
    Arm otherwise = statement.children.size() > 1 ? compileArm(statement.children[1]) : Arm();
    joinArms(then, otherwise, firstSlot);
    joinArms(otherwise, then, firstSlot);
    records.addIf(condition, statement.head, std::move(then.steps), std::move(otherwise.steps));
    return true;
}

BranchCompiler::Arm BranchCompiler::compileArm(const Statement& statement) const
{
    const std::size_t firstAssignment = variables.assigned.size();
    const std::size_t firstRead = variables.read.size();
    Arm arm;
    arm.steps = records.branch([&] {
        compileStatement(statement);
        for (const std::string& key : std::span(variables.assigned).subspan(firstAssignment))
            arm.assigned[key] = variables.values[key];
        for (const std::string& key : std::span(variables.read).subspan(firstRead)) {
            if (const auto value = variables.values.find(key); value != variables.values.end())
                arm.read[key] = value->second;
        }
    });
    return arm;
}

/// After `if (Version > 1) Ar << Num; else Num = 4;` the slot of Num stands for both.
void BranchCompiler::joinArms(const Arm& reading, Arm& assigning, std::uint32_t firstSlot) const
{
    for (const auto& [key, assigned] : assigning.assigned) {
        const auto read = reading.read.find(key);
        const ExprPtr value = read != reading.read.end() ? read->second : nullptr;
        if (!value || !value->isSlot() || value->index < firstSlot
            || (assigned && assigned->isSlot() && assigned->index == value->index))
            continue;
        const bool isAlwaysRead =
            std::any_of(reading.steps.begin(), reading.steps.end(), [&](const Step& step) {
                return step.field != nullptr && step.field->slot == value->index;
            });
        if (isAlwaysRead && assigned && assigned->isConstant() && !assigning.read.contains(key)
            && !reading.assigned.contains(key))
            site.program.slotTable[value->index].initial = assigned->constant;
        else if (variables.values[key] == value)
            assigning.steps.push_back({.form = Step::Form::Reject, .unknownSlot = value->index});
        else
            continue;
        variables.values[key] = value;
    }
}

bool BranchCompiler::compileKnownIf(const Statement& statement, bool holds) const
{
    const Statement* second = statement.children.size() > 1 ? &statement.children[1] : nullptr;
    const Statement* taken = holds ? statement.children.data() : second;
    const Statement* dropped = holds ? second : statement.children.data();
    if (mentions(statement.head, "IsLoading IsSaving ArIsLoading ArIsSaving")) {
        if (taken != nullptr && site.touchesArchive(taken->whole))
            site.frame->hasLoadingBranch = true;
        if (dropped != nullptr && mentions(dropped->whole, "Seek"))
            site.frame->patchedSize = errorAt(
                dropped->line(),
                Core::tr("this goes back to fill in a size while saving; mark that field with @size"));
        else if (dropped != nullptr && site.touchesArchive(dropped->whole)
                 && !mentions(dropped->whole, "return"))
            site.frame->savedOnly = errorAt(
                dropped->line(), Core::tr("this is written when saving, but nothing reads it when loading"));
    }
    return taken == nullptr || compileStatement(*taken);
}

/// A file whose magic number differs is another kind of file, whatever the code does about it.
bool BranchCompiler::becomesMagic(const Statement& statement, const Expr& condition) const
{
    if (!isListed(condition.symbol, "== !=") || records.depth() > 0)
        return false;
    const bool constantFirst = condition.operands[0]->isConstant();
    const Expr& tested = *condition.operands[constantFirst ? 1 : 0];
    const Expr& wanted = *condition.operands[constantFirst ? 0 : 1];
    Field* field = wanted.isConstant() ? records.fieldOf(tested) : nullptr;
    if (field == nullptr)
        return false;
    const std::string name = lowerCased(field->name);
    const bool isDistinctive =
        (toInteger(wanted.constant) >> 8) > 0 || std::holds_alternative<std::string>(wanted.constant);
    const std::size_t mismatch = condition.symbol == "==" ? 1 : 0;
    const Tokens onMismatch =
        mismatch < statement.children.size() ? statement.children[mismatch].whole : Tokens();
    const bool stops = mismatch == 1 || mentions(onMismatch, "return throw SetError SetCriticalError");
    const bool readsOn = mentions(onMismatch, "<< Seek Serialize");
    if (!isDistinctive || !stops || readsOn
        || (name.find("magic") == std::string::npos && name.find("signature") == std::string::npos))
        return false;
    field->magic = wanted.constant;
    return true;
}

void BranchCompiler::compileSwitch(const Statement& statement) const
{
    if (site.touchesArchive(statement.head))
        site.failNotUnderstood(statement.head);
    const ExprPtr value = evaluator.valueOf(statement.head);
    const std::vector<Statement>& body = statement.children[0].children;
    const auto from = [&](auto label) {
        return records.branch([&] {
            const Scoped locals(site.frame->locals, site.frame->locals);
            records.inScope(Step::Exit::Break, [&] {
                (void)std::all_of(label, body.end(),
                                  [this](const Statement& next) { return compileStatement(next); });
            });
        });
    };
    const auto isLabel = [](const Statement& next) { return next.form == Statement::Form::Label; };
    const bool decides =
        site.touchesArchive(statement.whole) || (value && mentions(statement.whole, "return throw"));
    // Each case runs and leaves the switch, so that many of them do not nest.
    records.inScope(Step::Exit::Break, [&] {
        auto fallback = body.end();
        for (auto label = body.begin(); label != body.end(); ++label) {
            if (isLabel(*label) && label->head.empty())
                fallback = label;
            if (!isLabel(*label) || label->head.empty())
                continue;
            const ExprPtr matches = Expr::apply("==", {value, evaluator.valueOf(label->head)});
            std::vector<Step> steps = from(label);
            if (decides)
                steps.push_back({.form = Step::Form::Leave, .exit = Step::Exit::Break});
            records.addIf(matches, statement.head, std::move(steps), {});
        }
        if (decides) {
            for (Step& step : from(fallback))
                records.add(std::move(step));
        } else {
            evaluator.forgetAssignedIn(statement.whole);
        }
    });
}

} // namespace sw::layout
