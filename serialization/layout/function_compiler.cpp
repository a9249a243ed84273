#include "serialization/layout/function_compiler.h"

#include "serialization/layout/buffers.h"

namespace sw::layout {

void FunctionCompiler::run(const FunctionDecl& function, std::optional<Place> self,
                           const std::vector<std::optional<Place>>& arguments) const
{
    const Tokens body = *function.body;
    const Statement block = orStop(parseBlock(body));
    if (site.frame->doubtfulExit)
        throw Stop{*site.frame->doubtfulExit};

    Frame frame{&function, function.scope, std::move(self)};
    frame.readsAtEntry = variables.read.size();
    frame.depthAtEntry = records.depth();
    const Scoped current(site.frame, &frame);
    const auto order = records.inMemberOrder(false);
    for (std::size_t index = 0; index < function.parameters.size(); ++index) {
        const Variable& parameter = function.parameters[index];
        if (site.declarations.isArchive(parameter.type)) {
            frame.archives.insert(parameter.name);
            frame.isGivenArchive = true;
            continue;
        }
        Place place = index < arguments.size() && arguments[index]
            ? *arguments[index]
            : variables.fresh(parameter.type, parameter.name);
        if (place.type.name.empty())
            place.type = parameter.type;
        place.type.pointer = parameter.type.pointer;
        place.declaration =
            place.declaration != nullptr || place.name.empty() ? place.declaration : &parameter;
        if (index >= arguments.size() || !arguments[index])
            variables.values[place.key] = evaluator.valueOf(parameter.initialiser);
        frame.locals.emplace_back(parameter.name, std::move(place));
    }
    if (!frame.isGivenArchive)
        frame.buffers = nestedBuffersIn(body);
    for (std::size_t at = 0; function.name.empty() && at + 1 < body.size(); ++at) {
        if (body[at].isWord() && body[at + 1].is("<<") && (at == 0 || !body[at - 1].isOneOf("<< . -> =")))
            frame.archives.insert(body[at].text);
    }
    for (const Doubt& doubt : site.declarations.doubts) {
        if (!doubt.liesIn(function.line(), function.lastLine))
            continue;
        if (mentions(doubt.code, "<<"))
            throw Stop{doubt.error};
        if (site.touchesArchive(doubt.code))
            site.record->note = doubt.error;
    }

    const std::size_t sizesBefore = records.sizeFields();
    records.inScope(Step::Exit::Return, [&] { compileStatement(block); });
    if (frame.savedOnly && !frame.hasLoadingBranch)
        throw Stop{*frame.savedOnly};
    if (frame.patchedSize && records.sizeFields() == sizesBefore)
        throw Stop{*frame.patchedSize};
}

bool FunctionCompiler::compileStatement(const Statement& statement) const
{
    using Form = Statement::Form;
    const Scoped current(site.statement,
                         statement.form == Form::Simple
                             ? statement.whole
                             : statement.whole.first(statement.whole.empty() ? 0 : 1));
    const auto nested = site.descend();
    if (statement.form == Form::Simple)
        return compileSimple(statement);
    const std::size_t outerLocals = site.frame->locals.size();
    bool continues = true;
    if (statement.form == Form::Block) {
        continues = std::all_of(statement.children.begin(), statement.children.end(),
                                [this](const Statement& child) { return compileStatement(child); });
    } else if (statement.form == Form::If) {
        continues = branches.compileIf(statement);
    } else if (statement.form == Form::Switch) {
        branches.compileSwitch(statement);
    } else if (!site.touchesArchive(statement.whole)) {
        evaluator.forgetAssignedIn(statement.whole);
    } else if (statement.form == Form::For || statement.form == Form::While) {
        loops.compileLoop(statement);
    } else {
        site.failNotUnderstood(statement.whole);
    }
    site.frame->locals.erase(site.frame->locals.begin() + static_cast<std::ptrdiff_t>(outerLocals),
                             site.frame->locals.end());
    return continues;
}

bool FunctionCompiler::compileSimple(const Statement& statement) const
{
    if (statement.head.empty())
        return true;
    if (statement.head[0].isOneOf("return break continue throw goto"))
        return compileExit(statement);
    Cursor cursor(statement.whole);
    if (const std::vector<Variable> declared = cursor.takeVariables(true); !declared.empty()) {
        for (const Variable& variable : declared)
            declare(variable);
        return true;
    }
    if (site.touchesArchive(statement.head))
        transfers.compileTransfer(statement.head, statement.head);
    else if (const std::optional<Syntax> syntax = parseExpression(statement.head))
        compileEffect(*syntax);
    else
        evaluator.forgetAssignedIn(statement.head);
    return true;
}

bool FunctionCompiler::compileExit(const Statement& statement) const
{
    const Token& word = statement.head[0];
    const Tokens result = statement.head.subspan(1);
    if (word.is("goto"))
        site.fail(Core::tr("goto is not understood"));
    if (site.touchesArchive(result) && result.size() > 1)
        transfers.compileTransfer(result, statement.head);
    const bool gaveUp = word.is("throw")
        || (result.size() == 1 && result[0].is("false") && records.depth() > site.frame->depthAtEntry);
    const Step::Exit exit = word.is("break") ? Step::Exit::Break
        : word.is("continue")                ? Step::Exit::Continue
                                             : Step::Exit::Return;
    records.add({.form = gaveUp ? Step::Form::Reject : Step::Form::Leave,
                 .exit = exit,
                 .line = word.line,
                 .source = excerpt(statement.head)});
    return false;
}

void FunctionCompiler::declare(const Variable& written) const
{
    Variable& variable = variables.locals.emplace_back(written);
    setScope(variable.type, site.frame->scope);
    if (transfers.declareArchive(variable))
        return;
    // On a second way through, for a buffer, it keeps what was read into it on the first.
    for (const auto& [name, local] : site.frame->locals) {
        if (!site.frame->buffer.empty() && name == written.name && local.declaration != nullptr
            && local.declaration->whole.data() == written.whole.data())
            return;
    }
    const std::optional<Syntax> value = parseExpression(variable.initialiser);
    Place place = variables.fresh(variable.type, variable.name);
    place.declaration = &variable;
    const std::optional<Place> source = value ? evaluator.placeOf(*value) : std::nullopt;
    const bool pointsToStruct = variable.type.pointer && site.declarations.structOf(variable.type) != nullptr
        && value && value->is(Syntax::Form::Unary, "&");
    if (site.touchesArchive(variable.initialiser)) {
        transfers.compileTransfer(variable.initialiser, variable.whole);
        variables.values[place.key] = nullptr;
    } else if (source && (variable.type.reference || pointsToStruct)) {
        place = *source;
        place.type = place.type.name.empty() ? variable.type : place.type;
    } else {
        if (variable.type.name == "auto")
            place.type = value && value->form == Syntax::Form::Cast ? value->type
                : value && value->objectOf("Num") != nullptr        ? TypeRef{"int32"}
                                                                    : source.value_or(Place()).type;
        evaluator.assign(place, value ? &*value : nullptr);
    }
    site.frame->locals.emplace_back(variable.name, std::move(place));
}

/// A statement that leaves the archive alone may still decide what a later one does.
void FunctionCompiler::compileEffect(const Syntax& syntax) const
{
    const bool setsError = syntax.objectOf("SetError SetCriticalError") != nullptr
        || (syntax.is(Syntax::Form::Binary, "=") && syntax.operands[0].is(Syntax::Form::Member, "ArIsError"));
    const bool asserts = syntax.form == Syntax::Form::Call && !syntax.arguments().empty()
        && syntax.operands[0].is(Syntax::Form::Name, "check checkf verify verifyf");
    const Step reject{
        .form = Step::Form::Reject, .line = syntax.tokens[0].line, .source = excerpt(syntax.tokens)};
    const Syntax* resized = syntax.objectOf(
        "SetNum SetNumZeroed SetNumUninitialized AddDefaulted AddZeroed AddUninitialized Init");
    if (setsError && records.depth() > 0) {
        records.add(reject);
    } else if (asserts) {
        if (const ExprPtr condition = evaluator.valueOf(syntax.arguments()[0]);
            condition && !condition->isConstant())
            records.addIf(condition, syntax.arguments()[0].tokens, {}, {reject});
    } else if (resized != nullptr && !syntax.arguments().empty()) {
        if (const std::optional<Place> container = evaluator.placeOf(*resized))
            variables.lengths[container->key] = evaluator.valueOf(
                syntax.objectOf("Init") != nullptr ? syntax.arguments().back() : syntax.arguments()[0]);
    } else if (const std::optional<Place> target = syntax.is(Syntax::Form::Binary, "=")
                   ? evaluator.placeOf(syntax.operands[0])
                   : std::nullopt) {
        evaluator.assign(*target, &syntax.operands[1]);
    } else {
        evaluator.forgetAssignedIn(syntax.tokens);
    }
}

} // namespace sw::layout
