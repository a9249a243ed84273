#include "serialization/layout/compiler.h"

#include <algorithm>
#include <iterator>

namespace sw::layout {

void Compiler::run(const FunctionDecl& function, std::optional<Place> self,
                   const std::vector<std::optional<Place>>& arguments)
{
    const Tokens body = *function.body;
    const Result<Statement> block = parseBlock(body);
    if (!block)
        throw Stop{block.error()};
    if (m_frame->doubtfulExit)
        throw Stop{*m_frame->doubtfulExit};

    Frame frame{&function, function.scope, std::move(self)};
    frame.readsAtEntry = m_read.size();
    frame.depthAtEntry = m_context->depth;
    const Scoped current(m_frame, &frame);
    const Scoped order(m_context->inMemberOrder, false);
    for (std::size_t index = 0; index < function.parameters.size(); ++index) {
        const Variable& parameter = function.parameters[index];
        if (m_declarations.isArchive(parameter.type)) {
            frame.archives.insert(parameter.name);
            frame.isGivenArchive = true;
            continue;
        }
        Place place = index < arguments.size() && arguments[index] ? *arguments[index]
                                                                   : fresh(parameter.type, parameter.name);
        if (place.type.name.empty())
            place.type = parameter.type;
        place.type.pointer = parameter.type.pointer;
        place.declaration =
            place.declaration != nullptr || place.name.empty() ? place.declaration : &parameter;
        if (index >= arguments.size() || !arguments[index])
            m_values[place.key] = valueOf(parameter.initialiser);
        frame.locals.emplace_back(parameter.name, std::move(place));
    }
    for (std::size_t at = 0; function.name.empty() && at + 1 < body.size(); ++at) {
        if (body[at].isWord() && body[at + 1].is("<<") && (at == 0 || !body[at - 1].isOneOf("<< . -> =")))
            frame.archives.insert(body[at].text);
    }
    for (const Doubt& doubt : m_declarations.doubts) {
        if (!doubt.liesIn(function.line(), function.lastLine))
            continue;
        if (mentions(doubt.code, "<<"))
            throw Stop{doubt.error};
        if (touchesArchive(doubt.code))
            m_context->record->note = doubt.error;
    }

    const std::size_t sizeFields = m_sizeFields;
    inScope(Step::Exit::Return, [&] { compileStatement(*block); });
    if (frame.savedOnly && !frame.hasLoadingBranch)
        throw Stop{*frame.savedOnly};
    if (frame.patchedSize && m_sizeFields == sizeFields)
        throw Stop{*frame.patchedSize};
}

void Compiler::inScope(Step::Exit exit, const Body& body)
{
    std::vector<Step> steps;
    {
        const Scoped target(m_context->steps, &steps);
        body();
    }
    const auto leaves = [exit](const Step& step) {
        return step.form == Step::Form::Leave && step.exit == exit;
    };
    if (!steps.empty() && leaves(steps.back()))
        steps.pop_back();
    if (anyStep(steps, leaves))
        m_context->steps->push_back({.form = Step::Form::Scope, .then = std::move(steps), .exit = exit});
    else
        std::move(steps.begin(), steps.end(), std::back_inserter(*m_context->steps));
}

bool Compiler::compileStatement(const Statement& statement)
{
    using Form = Statement::Form;
    const Scoped nesting(m_nesting, m_nesting + 1);
    const Scoped current(m_statement,
                         statement.form == Form::Simple
                             ? statement.whole
                             : statement.whole.first(statement.whole.empty() ? 0 : 1));
    spend();
    if (statement.form == Form::Simple)
        return compileSimple(statement);
    const std::size_t outerLocals = m_frame->locals.size();
    bool continues = true;
    if (statement.form == Form::Block) {
        continues = std::all_of(statement.children.begin(), statement.children.end(),
                                [this](const Statement& child) { return compileStatement(child); });
    } else if (statement.form == Form::If) {
        continues = compileIf(statement);
    } else if (statement.form == Form::Switch) {
        compileSwitch(statement);
    } else if (!touchesArchive(statement.whole)) {
        forgetAssignedIn(statement.whole);
    } else if (statement.form == Form::For || statement.form == Form::While) {
        compileLoop(statement);
    } else {
        failNotUnderstood(statement.whole);
    }
    m_frame->locals.erase(m_frame->locals.begin() + static_cast<std::ptrdiff_t>(outerLocals),
                          m_frame->locals.end());
    return continues;
}

bool Compiler::compileSimple(const Statement& statement)
{
    if (statement.head.empty())
        return true;
    if (statement.head[0].isOneOf("return break continue throw goto"))
        return compileExit(statement);
    Cursor cursor(statement.whole);
    if (const std::vector<Variable> variables = cursor.takeVariables(true); !variables.empty()) {
        for (const Variable& variable : variables)
            declare(variable);
        return true;
    }
    const std::optional<Syntax> syntax = parseExpression(statement.head);
    if (touchesArchive(statement.head)) {
        if (!syntax)
            failNotUnderstood(statement.head);
        compileTransfer(*syntax);
    } else if (syntax) {
        compileEffect(*syntax);
    } else {
        forgetAssignedIn(statement.head);
    }
    return true;
}

bool Compiler::compileExit(const Statement& statement)
{
    const Token& word = statement.head[0];
    const Tokens result = statement.head.subspan(1);
    if (word.is("goto"))
        fail(Core::tr("goto is not understood"));
    if (touchesArchive(result) && result.size() > 1) {
        const std::optional<Syntax> syntax = parseExpression(result);
        if (!syntax)
            failNotUnderstood(statement.head);
        compileTransfer(*syntax);
    }
    const bool gaveUp = word.is("throw")
        || (result.size() == 1 && result[0].is("false") && m_context->depth > m_frame->depthAtEntry);
    const Step::Exit exit = word.is("break") ? Step::Exit::Break
        : word.is("continue")                ? Step::Exit::Continue
                                             : Step::Exit::Return;
    m_context->steps->push_back({.form = gaveUp ? Step::Form::Reject : Step::Form::Leave,
                                 .exit = exit,
                                 .line = word.line,
                                 .source = excerpt(statement.head)});
    return false;
}

void Compiler::declare(const Variable& written)
{
    Variable& variable = m_localDeclarations.emplace_back(written);
    setScope(variable.type, m_frame->scope);
    if (declareArchive(variable))
        return;
    const std::optional<Syntax> value = parseExpression(variable.initialiser);
    Place place = fresh(variable.type, variable.name);
    place.declaration = &variable;
    const std::optional<Place> source = value ? placeOf(*value) : std::nullopt;
    const bool pointsToStruct = variable.type.pointer && m_declarations.structOf(variable.type) != nullptr
        && value && value->is(Syntax::Form::Unary, "&");
    if (touchesArchive(variable.initialiser)) {
        if (!value)
            failNotUnderstood(variable.whole);
        compileTransfer(*value);
        m_values[place.key] = nullptr;
    } else if (source && (variable.type.reference || pointsToStruct)) {
        place = *source;
        place.type = place.type.name.empty() ? variable.type : place.type;
    } else {
        if (variable.type.name == "auto")
            place.type = value && value->form == Syntax::Form::Cast ? value->type
                : value && value->objectOf("Num") != nullptr        ? TypeRef{"int32"}
                                                                    : source.value_or(Place()).type;
        assign(place, value ? &*value : nullptr);
    }
    m_frame->locals.emplace_back(variable.name, std::move(place));
}

/// A statement that leaves the archive alone may still decide what a later one does.
void Compiler::compileEffect(const Syntax& syntax)
{
    const bool setsError = syntax.objectOf("SetError SetCriticalError") != nullptr
        || (syntax.is(Syntax::Form::Binary, "=") && syntax.operands[0].is(Syntax::Form::Member, "ArIsError"));
    const bool asserts = syntax.form == Syntax::Form::Call && !syntax.arguments().empty()
        && syntax.operands[0].is(Syntax::Form::Name, "check checkf verify verifyf");
    const Step reject{
        .form = Step::Form::Reject, .line = syntax.tokens[0].line, .source = excerpt(syntax.tokens)};
    const Syntax* resized = syntax.objectOf(
        "SetNum SetNumZeroed SetNumUninitialized AddDefaulted AddZeroed AddUninitialized Init");
    if (setsError && m_context->depth > 0) {
        m_context->steps->push_back(reject);
    } else if (asserts) {
        if (const ExprPtr condition = valueOf(syntax.arguments()[0]); condition && !condition->isConstant())
            addIf(condition, syntax.arguments()[0].tokens, {}, {reject});
    } else if (resized != nullptr && !syntax.arguments().empty()) {
        if (const std::optional<Place> container = placeOf(*resized))
            m_lengths[container->key] = valueOf(syntax.objectOf("Init") != nullptr ? syntax.arguments().back()
                                                                                   : syntax.arguments()[0]);
    } else if (const std::optional<Place> target =
                   syntax.is(Syntax::Form::Binary, "=") ? placeOf(syntax.operands[0]) : std::nullopt) {
        assign(*target, &syntax.operands[1]);
    } else {
        forgetAssignedIn(syntax.tokens);
    }
}

} // namespace sw::layout
