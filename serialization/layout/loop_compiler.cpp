#include "serialization/layout/loop_compiler.h"

namespace sw::layout {
namespace {

/// A sequence has no way to end early, so an element that leaves its loop does not fit.
void rejectEarlyExits(std::vector<Step>& steps, std::set<Step::Exit> caught)
{
    for (Step& step : steps) {
        if (step.form == Step::Form::Leave && !caught.contains(step.exit))
            step.form = Step::Form::Reject;
        rejectEarlyExits(step.otherwise, caught);
        const bool isNew = step.form == Step::Form::Scope && caught.insert(step.exit).second;
        rejectEarlyExits(step.then, caught);
        if (isNew)
            caught.erase(step.exit);
    }
}

} // namespace

void LoopCompiler::compileLoop(const Statement& statement) const
{
    const Statement& body = statement.children[0];
    const std::vector<Tokens> parts = splitAt(statement.head, ";");
    const std::vector<Tokens> range = splitAt(statement.head, ":");
    const auto failLoop = [&] {
        site.fail(Core::tr("the loop \"%1\" uses the archive, but how often it runs is not understood")
                      .arg(excerpt(statement.head)));
    };
    if (site.touchesArchive(statement.head) || parts.empty())
        failLoop();
    evaluator.forgetAssignedIn(body.whole);
    forgetReadIn(body.whole);
    if (statement.form == Statement::Form::While) {
        const ExprPtr condition = evaluator.valueOf(statement.head);
        const bool untilEnd =
            condition && condition->symbol == "!" && condition->operands[0]->form == Expr::Form::AtEnd;
        const std::optional<Syntax> test = parseExpression(statement.head);
        const bool untilSize = test && test->is(Syntax::Form::Binary, "<")
            && test->operands[0].objectOf("Tell") != nullptr
            && test->operands[1].objectOf("TotalSize") != nullptr;
        if (!untilEnd && !untilSize)
            failLoop();
        addLoop(body, containerFilledBy(body, {}).value_or(variables.fresh({}, "Items")), nullptr, [] {});
    } else if (parts.size() == 1 && range.size() == 2) {
        const std::optional<Place> container = evaluator.placeOf(range[1]);
        const std::vector<Variable> element = Cursor(range[0]).takeVariables(true);
        if (!container || element.empty() || !evaluator.lengthOf(*container))
            failLoop();
        const TypeRef type = element[0].type.name == "auto" ? site.declarations.elementTypeOf(container->type)
                                                            : element[0].type;
        addLoop(body, *container, evaluator.lengthOf(*container), [&] {
            site.frame->locals.emplace_back(element[0].name, Place{type, {}, container->key + "[]"});
        });
    } else {
        const std::optional<Syntax> test = parts.size() == 3 ? parseExpression(parts[1]) : std::nullopt;
        if (!test || !test->is(Syntax::Form::Binary, "< !=") || test->operands[0].form != Syntax::Form::Name)
            failLoop();
        const std::string& index = test->operands[0].text;
        std::string advance = excerpt(parts[2]);
        std::erase(advance, ' ');
        const bool fromZero =
            parts[0].size() >= 3 && parts[0].back().text == "0" && parts[0].last(3)[0].is(index);
        const bool byOne = advance == "++" + index || advance == index + "++" || advance == index + "+=1";
        const ExprPtr length = evaluator.valueOf(test->operands[1]);
        const Place counter =
            site.frame->locals.emplace_back(index, variables.fresh({"int32"}, index)).second;
        evaluator.forgetAssignedIn(body.whole);
        if (!fromZero || !byOne || !length || variables.values.contains(counter.key))
            failLoop();
        const Syntax* counted = test->operands[1].objectOf("Num");
        const std::optional<Place> container = containerFilledBy(body, index);
        const std::optional<Place> bound = counted != nullptr ? evaluator.placeOf(*counted) : std::nullopt;
        addLoop(body, container.value_or(variables.fresh({}, bound ? bound->name : "Items")), length,
                [&] { site.frame->loopIndex = index; });
    }
}

/// A constant that a loop's body reads over holds for its first turn only.
void LoopCompiler::forgetReadIn(Tokens code) const
{
    for (std::size_t at = 0; at + 1 < code.size(); ++at) {
        if (!site.frame->archives.contains(code[at].text))
            continue;
        for (Cursor cursor(code.subspan(at + 1)); cursor.accept("<<");) {
            const std::optional<Place> place = evaluator.placeOf(cursor.skipTo("<< ;"));
            if (const ExprPtr value = place ? variables.valueOfPlace(*place) : nullptr;
                value && value->isConstant())
                evaluator.assign(*place, nullptr);
        }
    }
}

/// The one container that a loop indexes or adds to, which gives the sequence its name.
std::optional<Place> LoopCompiler::containerFilledBy(const Statement& body, const std::string& index) const
{
    std::optional<Place> found;
    const Tokens code = body.whole;
    for (std::size_t at = 1; at + 2 < code.size(); ++at) {
        const bool indexes = code[at].is("[") && code[at + 1].is(index) && code[at + 2].is("]");
        const bool adds = code[at].isOneOf(". ->")
            && code[at + 1].isOneOf("Add AddUnique Emplace Push AddDefaulted AddDefaulted_GetRef "
                                    "Emplace_GetRef AddZeroed_GetRef");
        const std::optional<Place> place = (indexes || adds) && code[at - 1].isWord()
            ? evaluator.placeOf(chainBefore(code, at))
            : std::nullopt;
        if (place && found && place->key != found->key && indexes)
            return std::nullopt;
        if (place && !found)
            found = place;
    }
    return found;
}

/// Without a `length` the loop runs to the end of the archive.
void LoopCompiler::addLoop(const Statement& body, Place container, const ExprPtr& length,
                           const Body& prologue) const
{
    const std::size_t firstAssignment = variables.assigned.size();
    const std::size_t firstRead = variables.read.size();
    const TypeRef elementType = site.declarations.elementTypeOf(container.type);
    Type& type = records.sequenceType([&]() -> const Field& {
        const Scoped index(site.frame->loopIndex, {});
        const Scoped filled(site.frame->loopContainer, container.key);
        const Scoped depth(site.frame->depthAtEntry, 0);
        prologue();
        const Type& whole = records.recordType(
            variables.fresh(elementType.name.empty() ? TypeRef{"Element"} : elementType, {}), nullptr, {},
            [&] {
                records.inScope(Step::Exit::Continue, [&] { compileStatement(body); });
                rejectEarlyExits(site.record->steps, {});
            });
        const std::vector<Step>& steps = whole.record->steps;
        const Field* only = steps.size() == 1 ? steps[0].field : nullptr;
        return records.newField(
            {}, only != nullptr && only->measures.empty() && !only->magic ? *only->type : whole);
    });
    variables.assigned.insert(variables.assigned.end(), variables.read.begin() + firstRead,
                              variables.read.end());
    variables.forgetSince(firstAssignment);
    type.lengthFrom = length ? Type::Length::Given : Type::Length::ToEnd;
    type.length = length;
    const Type::Form form = type.element->type->form;
    const bool isRow = !site.declarations.resolved(container.type).extents.empty() && length
        && length->isConstant() && toInteger(length->constant) <= longestRow && !container.name.empty()
        && form != Type::Form::Sequence;
    container.declaration = nullptr;
    if (!isRow) {
        records.addField(container, type);
        return;
    }
    for (std::uint32_t index = 0; index < toInteger(length->constant); ++index) {
        Field& field = records.newField(container.name, *type.element->type);
        field.arrayIndex = index;
        records.addRead(field);
    }
}

} // namespace sw::layout
