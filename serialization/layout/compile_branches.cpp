#include "serialization/layout/compiler.h"

#include "serialization/archive/unicode.h"

#include <algorithm>
#include <iterator>

namespace sw::layout {
namespace {

bool hasStep(const std::vector<Step>& steps, Step::Form form)
{
    return anyStep(steps, [form](const Step& step) { return step.form == form; });
}

/// Whether this is `if (Num > 0)` around nothing but the sequence that Num counts.
bool guardsEmptySequence(const Expr& condition, const std::vector<Step>& then)
{
    const bool comparesWithZero = isListed(condition.symbol, "> !=") && condition.operands[1]->isConstant()
        && !isTrue(condition.operands[1]->constant);
    const Expr& tested = comparesWithZero ? *condition.operands[0] : condition;
    return tested.isSlot() && then.size() == 1 && then[0].field != nullptr
        && then[0].field->countSlot == tested.index && then[0].field->type->lengthFrom == Type::Length::Given;
}

} // namespace

bool Compiler::compileIf(const Statement& statement)
{
    const std::optional<Syntax> syntax = parseExpression(statement.head);
    if (touchesArchive(statement.head)) {
        // `if (!Item.Serialize(Ar)) return false;` goes on when the call succeeds.
        const bool negated = syntax && syntax->is(Syntax::Form::Unary, "!");
        if (!syntax || (negated ? syntax->operands[0] : *syntax).form != Syntax::Form::Call)
            failNotUnderstood(statement.head);
        compileTransfer(negated ? syntax->operands[0] : *syntax);
        return compileKnownIf(statement, !negated);
    }
    const ExprPtr condition = syntax ? valueOf(*syntax) : nullptr;
    if (condition && condition->isConstant())
        return compileKnownIf(statement, isTrue(condition->constant));
    if (condition && becomesMagic(statement, *condition))
        return compileKnownIf(statement, condition->symbol == "==");
    forgetAssignedIn(statement.head);
    const auto firstSlot = static_cast<std::uint32_t>(m_program.slotTable.size());
    Arm then = compileArm(statement.children[0]);
    Arm otherwise = statement.children.size() > 1 ? compileArm(statement.children[1]) : Arm();
    joinArms(then, otherwise, firstSlot);
    joinArms(otherwise, then, firstSlot);
    addIf(condition, statement.head, std::move(then.steps), std::move(otherwise.steps));
    return true;
}

Compiler::Arm Compiler::compileArm(const Statement& statement)
{
    const std::size_t firstAssignment = m_assigned.size();
    const std::size_t firstRead = m_read.size();
    Arm arm;
    arm.steps = branch([&] {
        compileStatement(statement);
        for (const std::string& key : std::span(m_assigned).subspan(firstAssignment))
            arm.assigned[key] = m_values[key];
        for (const std::string& key : std::span(m_read).subspan(firstRead)) {
            if (const auto value = m_values.find(key); value != m_values.end())
                arm.read[key] = value->second;
        }
    });
    return arm;
}

/// After `if (Version > 1) Ar << Num; else Num = 4;` the slot of Num stands for both.
void Compiler::joinArms(const Arm& reading, Arm& assigning, std::uint32_t firstSlot)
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
            m_program.slotTable[value->index].initial = assigned->constant;
        else if (m_values[key] == value)
            assigning.steps.push_back({.form = Step::Form::Reject, .unknownSlot = value->index});
        else
            continue;
        m_values[key] = value;
    }
}

bool Compiler::compileKnownIf(const Statement& statement, bool holds)
{
    const Statement* second = statement.children.size() > 1 ? &statement.children[1] : nullptr;
    const Statement* taken = holds ? statement.children.data() : second;
    const Statement* dropped = holds ? second : statement.children.data();
    if (mentions(statement.head, "IsLoading IsSaving ArIsLoading ArIsSaving")) {
        if (taken != nullptr && touchesArchive(taken->whole))
            m_frame->hasLoadingBranch = true;
        if (dropped != nullptr && mentions(dropped->whole, "Seek"))
            m_frame->patchedSize = errorAt(
                dropped->line(),
                Core::tr("this goes back to fill in a size while saving; mark that field with @size"));
        else if (dropped != nullptr && touchesArchive(dropped->whole) && !mentions(dropped->whole, "return"))
            m_frame->savedOnly = errorAt(
                dropped->line(), Core::tr("this is written when saving, but nothing reads it when loading"));
    }
    return taken == nullptr || compileStatement(*taken);
}

/// A file whose magic number differs is another kind of file, whatever the code does about it.
bool Compiler::becomesMagic(const Statement& statement, const Expr& condition)
{
    if (!isListed(condition.symbol, "== !=") || m_context->depth > 0)
        return false;
    const bool constantFirst = condition.operands[0]->isConstant();
    const Expr& tested = *condition.operands[constantFirst ? 1 : 0];
    const Expr& wanted = *condition.operands[constantFirst ? 0 : 1];
    const auto field =
        tested.isSlot() && wanted.isConstant() ? m_fieldOfSlot.find(tested.index) : m_fieldOfSlot.end();
    if (field == m_fieldOfSlot.end())
        return false;
    const std::string name = lowerCased(field->second->name);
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
    field->second->magic = wanted.constant;
    return true;
}

std::vector<Step> Compiler::branch(const Body& body)
{
    std::vector<Step> steps;
    const std::size_t firstAssignment = m_assigned.size();
    const Scoped target(m_context->steps, &steps);
    const Scoped depth(m_context->depth, m_context->depth + 1);
    body();
    forgetSince(firstAssignment);
    return std::exchange(steps, {});
}

void Compiler::addIf(const ExprPtr& condition, Tokens source, std::vector<Step> then,
                     std::vector<Step> otherwise)
{
    if (then.empty() && otherwise.empty())
        return;
    const std::uint32_t line = source.empty() ? 0 : source[0].line;
    if (!condition) {
        const Error unknown = errorAt(line,
                                      Core::tr("\"%1\" decides what is read, but depends on more than "
                                               "constants and the fields read before it")
                                          .arg(excerpt(source)));
        const auto decides = [](const Step& step) {
            return step.form == Step::Form::Read
                || (step.form == Step::Form::Leave && step.exit != Step::Exit::Return);
        };
        if (anyStep(then, decides) || anyStep(otherwise, decides))
            throw Stop{unknown};
        // A return before the first field is a precondition, and one that gives up is a check of the game's.
        const bool givesUp = hasStep(then, Step::Form::Reject) || hasStep(otherwise, Step::Form::Reject);
        if (!givesUp && m_read.size() > m_frame->readsAtEntry)
            m_frame->doubtfulExit = unknown;
    } else if (otherwise.empty() && guardsEmptySequence(*condition, then)) {
        m_context->steps->push_back(std::move(then[0]));
    } else {
        use(*condition, true);
        m_context->record->isConditional = true;
        m_context->steps->push_back({Step::Form::If, nullptr, condition, std::move(then),
                                     std::move(otherwise), Step::Exit::None, line, excerpt(source)});
    }
}

void Compiler::compileSwitch(const Statement& statement)
{
    if (touchesArchive(statement.head))
        failNotUnderstood(statement.head);
    const ExprPtr value = valueOf(statement.head);
    const std::vector<Statement>& body = statement.children[0].children;
    const auto from = [&](auto label) {
        return branch([&] {
            const Scoped locals(m_frame->locals, m_frame->locals);
            inScope(Step::Exit::Break, [&] {
                (void)std::all_of(label, body.end(),
                                  [this](const Statement& next) { return compileStatement(next); });
            });
        });
    };
    const auto isLabel = [](const Statement& next) { return next.form == Statement::Form::Label; };
    const bool decides =
        touchesArchive(statement.whole) || (value && mentions(statement.whole, "return throw"));
    // Each case runs and leaves the switch, so that many of them do not nest.
    inScope(Step::Exit::Break, [&] {
        auto fallback = body.end();
        for (auto label = body.begin(); label != body.end(); ++label) {
            if (isLabel(*label) && label->head.empty())
                fallback = label;
            if (!isLabel(*label) || label->head.empty())
                continue;
            const ExprPtr matches = Expr::apply("==", {value, valueOf(label->head)});
            std::vector<Step> steps = from(label);
            if (decides)
                steps.push_back({.form = Step::Form::Leave, .exit = Step::Exit::Break});
            addIf(matches, statement.head, std::move(steps), {});
        }
        if (decides) {
            std::vector<Step> steps = from(fallback);
            std::move(steps.begin(), steps.end(), std::back_inserter(*m_context->steps));
        } else {
            forgetAssignedIn(statement.whole);
        }
    });
}

} // namespace sw::layout
