#include "serialization/layout/compiler.h"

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

void Compiler::compileLoop(const Statement& statement)
{
    const Statement& body = statement.children[0];
    const std::vector<Tokens> parts = splitAt(statement.head, ";");
    const std::vector<Tokens> range = splitAt(statement.head, ":");
    const auto failLoop = [&] {
        fail(Core::tr("the loop \"%1\" uses the archive, but how often it runs is not understood")
                 .arg(excerpt(statement.head)));
    };
    if (touchesArchive(statement.head) || parts.empty())
        failLoop();
    forgetAssignedIn(body.whole);
    forgetReadIn(body.whole);
    if (statement.form == Statement::Form::While) {
        const ExprPtr condition = valueOf(statement.head);
        const bool untilEnd =
            condition && condition->symbol == "!" && condition->operands[0]->form == Expr::Form::AtEnd;
        const std::optional<Syntax> test = parseExpression(statement.head);
        const bool untilSize = test && test->is(Syntax::Form::Binary, "<")
            && test->operands[0].objectOf("Tell") != nullptr
            && test->operands[1].objectOf("TotalSize") != nullptr;
        if (!untilEnd && !untilSize)
            failLoop();
        addLoop(body, containerFilledBy(body, {}).value_or(fresh({}, "Items")), nullptr, [] {});
    } else if (parts.size() == 1 && range.size() == 2) {
        const std::optional<Syntax> source = parseExpression(range[1]);
        const std::optional<Place> container = source ? placeOf(*source) : std::nullopt;
        const std::vector<Variable> element = Cursor(range[0]).takeVariables(true);
        if (!container || element.empty() || !lengthOf(*container))
            failLoop();
        const TypeRef type =
            element[0].type.name == "auto" ? elementTypeOf(container->type) : element[0].type;
        addLoop(body, *container, lengthOf(*container), [&] {
            m_frame->locals.emplace_back(element[0].name, Place{type, {}, container->key + "[]"});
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
        const ExprPtr length = valueOf(test->operands[1]);
        const Place counter = m_frame->locals.emplace_back(index, fresh({"int32"}, index)).second;
        forgetAssignedIn(body.whole);
        if (!fromZero || !byOne || !length || m_values.contains(counter.key))
            failLoop();
        const Syntax* counted = test->operands[1].objectOf("Num");
        const std::optional<Place> container = containerFilledBy(body, index);
        const std::optional<Place> bound = counted != nullptr ? placeOf(*counted) : std::nullopt;
        addLoop(body, container.value_or(fresh({}, bound ? bound->name : "Items")), length,
                [&] { m_frame->loopIndex = index; });
    }
}

/// A constant that a loop's body reads over holds for its first turn only.
void Compiler::forgetReadIn(Tokens code)
{
    for (std::size_t at = 0; at + 1 < code.size(); ++at) {
        if (!m_frame->archives.contains(code[at].text))
            continue;
        for (Cursor cursor(code.subspan(at + 1)); cursor.accept("<<");) {
            const std::optional<Syntax> operand = parseExpression(cursor.skipTo("<< ;"));
            const std::optional<Place> place = operand ? placeOf(*operand) : std::nullopt;
            if (const ExprPtr value = place ? valueOfPlace(*place) : nullptr; value && value->isConstant())
                assign(*place, nullptr);
        }
    }
}

/// The one container that a loop indexes or adds to, which gives the sequence its name.
std::optional<Compiler::Place> Compiler::containerFilledBy(const Statement& body, const std::string& index)
{
    std::optional<Place> found;
    const Tokens code = body.whole;
    for (std::size_t at = 1; at + 2 < code.size(); ++at) {
        const bool indexes = code[at].is("[") && code[at + 1].is(index) && code[at + 2].is("]");
        const bool adds = code[at].isOneOf(". ->")
            && code[at + 1].isOneOf("Add AddUnique Emplace Push AddDefaulted AddDefaulted_GetRef "
                                    "Emplace_GetRef AddZeroed_GetRef");
        const std::optional<Syntax> syntax = (indexes || adds) && code[at - 1].isWord()
            ? parseExpression(chainBefore(code, at))
            : std::nullopt;
        const std::optional<Place> place = syntax ? placeOf(*syntax) : std::nullopt;
        if (place && found && place->key != found->key && indexes)
            return std::nullopt;
        if (place && !found)
            found = place;
    }
    return found;
}

/// Without a `length` the loop runs to the end of the archive.
void Compiler::addLoop(const Statement& body, Place container, const ExprPtr& length, const Body& prologue)
{
    const std::size_t firstAssignment = m_assigned.size();
    const std::size_t firstRead = m_read.size();
    const TypeRef elementType = elementTypeOf(container.type);
    Type& type = sequenceType([&]() -> const Field& {
        const Scoped index(m_frame->loopIndex, {});
        const Scoped filled(m_frame->loopContainer, container.key);
        const Scoped depth(m_frame->depthAtEntry, 0);
        prologue();
        const Type& whole = recordType(fresh(elementType.name.empty() ? TypeRef{"Element"} : elementType, {}),
                                       nullptr, {}, [&] {
                                           inScope(Step::Exit::Continue, [&] { compileStatement(body); });
                                           rejectEarlyExits(*m_context->steps, {});
                                       });
        const std::vector<Step>& steps = whole.record->steps;
        const Field* only = steps.size() == 1 ? steps[0].field : nullptr;
        return newField({}, only != nullptr && only->measures.empty() && !only->magic ? *only->type : whole);
    });
    m_assigned.insert(m_assigned.end(), m_read.begin() + firstRead, m_read.end());
    forgetSince(firstAssignment);
    type.lengthFrom = length ? Type::Length::Given : Type::Length::ToEnd;
    type.length = length;
    const Type::Form form = type.element->type->form;
    const bool isRow = !m_declarations.resolved(container.type).extents.empty() && length
        && length->isConstant() && toInteger(length->constant) <= longestRow && !container.name.empty()
        && form != Type::Form::Sequence;
    container.declaration = nullptr;
    if (!isRow) {
        addField(container, type);
        return;
    }
    for (std::uint32_t index = 0; index < toInteger(length->constant); ++index) {
        Field& field = newField(container.name, *type.element->type);
        field.arrayIndex = index;
        m_context->steps->push_back({Step::Form::Read, &field});
    }
}

} // namespace sw::layout
