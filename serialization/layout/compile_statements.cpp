#include "serialization/layout/compiler.h"

#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw::layout {
namespace {

template <typename Test>
bool anyStep(const std::vector<Step>& steps, const Test& test)
{
    return std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
        return test(step) || anyStep(step.then, test) || anyStep(step.otherwise, test);
    });
}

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

void Compiler::run(const FunctionDecl& function, std::optional<Place> self,
                   const std::vector<std::optional<Place>>& arguments)
{
    const Tokens body = *function.body;
    for (const Error& doubt : m_declarations.doubts) {
        if (doubt.line >= function.line() && doubt.line <= function.lastLine)
            throw Stop{doubt};
    }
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
    std::vector<Step> then = branch([&] { compileStatement(statement.children[0]); });
    std::vector<Step> otherwise;
    if (statement.children.size() > 1)
        otherwise = branch([&] { compileStatement(statement.children[1]); });
    addIf(condition, statement.head, std::move(then), std::move(otherwise));
    return true;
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
            if (touchesArchive(statement.whole))
                steps.push_back({.form = Step::Form::Leave, .exit = Step::Exit::Break});
            addIf(matches, statement.head, std::move(steps), {});
        }
        if (touchesArchive(statement.whole)) {
            std::vector<Step> steps = from(fallback);
            std::move(steps.begin(), steps.end(), std::back_inserter(*m_context->steps));
        }
    });
}

} // namespace sw::layout
