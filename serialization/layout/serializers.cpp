#include "serialization/layout/serializers.h"

#include "serialization/archive/unicode.h"
#include "serialization/layout/engine_types.h"

#include <algorithm>

namespace sw::layout {

bool isEngineHook(const FunctionDecl& function)
{
    return isListed(function.name, "NetSerialize PostSerialize NetDeltaSerialize");
}

Serializers::Serializers(const Declarations& declarations)
    : m_declarations(declarations)
{
    // Of two that are equally good the first wins, and that must be the layout's own.
    std::vector<std::reference_wrapper<const FunctionDecl>> functions(declarations.functions.begin(),
                                                                      declarations.functions.end());
    std::stable_partition(functions.begin(), functions.end(),
                          [](const FunctionDecl& function) { return !isIncluded(function.line()); });
    for (const FunctionDecl& function : functions) {
        const auto declaresArchive = [&](const Token& token) {
            return token.isWord() && declarations.isArchive({token.text});
        };
        if (!function.body)
            continue;
        if (archiveParameter(function) != nullptr || function.name.empty()
            || std::any_of(function.body->begin(), function.body->end(), declaresArchive)) {
            const StructDecl* owner = ownerOf(function);
            if (owner != nullptr && declarations.isArchive({owner->name}))
                continue;
            m_all.push_back(&function);
            m_byName.emplace(function.name, &function);
            noteCalls(function);
        }
    }
    for (const FunctionDecl& function : functions) {
        if (archiveParameter(function) == nullptr || isEngineHook(function))
            continue;
        const bool isOperator = function.name == "operator<<" && function.parameters.size() == 2;
        const StructDecl* owner = ownerOf(function);
        const Variable* subject = subjectOf(function);
        if (isOperator && function.body)
            m_operators.emplace(lastName(function.parameters[1].type.name), &function);
        if (isOperator)
            offer(declarations.structOf(function.parameters[1].type), function);
        else if (subject != nullptr)
            offer(declarations.structOf(subject->type), function);
        else if (owner != nullptr && function.name != lastName(owner->name))
            offer(owner, function);
    }
}

void Serializers::noteCalls(const FunctionDecl& function)
{
    const Variable* archive = archiveParameter(function);
    if (archive == nullptr || archive->type.name != "FArchive")
        return;
    const Tokens body = *function.body;
    for (std::size_t at = 0; at + 1 < body.size(); ++at) {
        if (body[at].isWord() && body[at + 1].is("(") && body[at].text != function.name)
            m_called[{function.line() / linesPerFile, body[at].text}] = function.scope;
    }
}

void Serializers::offer(const StructDecl* type, const FunctionDecl& function)
{
    const bool isNamedForIt = isListed(function.name, "operator<< Serialize");
    if (type == nullptr || (type->isBuiltIn && function.name != "operator<<"))
        return;
    if (!isNamedForIt && !(function.body && mentions(*function.body, archiveParameter(function)->name)))
        return;
    const auto merit = [&](const FunctionDecl& candidate) {
        const auto caller = m_called.find({candidate.line() / linesPerFile, candidate.name});
        const bool isPart = caller != m_called.end() && caller->second == candidate.scope;
        return std::tuple(candidate.body.has_value(), candidate.name == "operator<<",
                          candidate.name == "Serialize", !isPart, rank(candidate));
    };
    const FunctionDecl*& best = m_byStruct[type];
    if (best == nullptr || merit(function) > merit(*best))
        best = &function;
}

int Serializers::rank(const FunctionDecl& function) const
{
    const std::string name = lowerCased(function.name);
    const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    const bool loads = has("load") || has("read") || has("deserial");
    const bool saves = has("save") || has("write");
    const Variable* archive = archiveParameter(function);
    const int direction = loads == saves ? 2 : loads ? 1 : 0;
    return direction + (archive != nullptr && archive->type.name == "FArchive" ? 3 : 0);
}

std::vector<const FunctionDecl*> Serializers::named(const std::string& name) const
{
    std::vector<const FunctionDecl*> found;
    for (auto [at, end] = m_byName.equal_range(name); at != end; ++at)
        found.push_back(at->second);
    return found;
}

const FunctionDecl* Serializers::of(const StructDecl& type) const
{
    const auto found = m_byStruct.find(&type);
    return found == m_byStruct.end() ? nullptr : found->second;
}

const FunctionDecl* Serializers::operatorFor(const TypeRef& type) const
{
    for (auto [at, end] = m_operators.equal_range(std::string(lastName(type.name))); at != end; ++at) {
        const TypeRef& taken = at->second->parameters[1].type;
        const bool sameArguments = std::equal(
            taken.arguments.begin(), taken.arguments.end(), type.arguments.begin(), type.arguments.end(),
            [](const TypeRef& a, const TypeRef& b) { return a.name == b.name; });
        if (taken.pointer == type.pointer && sameArguments
            && m_declarations.structOf(taken) == m_declarations.structOf(type)
            && m_declarations.enums.find(taken.name, taken.scope)
                == m_declarations.enums.find(type.name, type.scope))
            return at->second;
    }
    return nullptr;
}

const StructDecl* Serializers::ownerOf(const FunctionDecl& function) const
{
    return function.scope.empty() ? nullptr : m_declarations.structs.find(function.scope);
}

const Variable* Serializers::archiveParameter(const FunctionDecl& function) const
{
    for (const Variable& parameter : function.parameters) {
        if (m_declarations.isArchive(parameter.type))
            return &parameter;
    }
    return nullptr;
}

const Variable* Serializers::subjectOf(const FunctionDecl& function) const
{
    const Variable* subject = nullptr;
    for (const Variable& parameter : function.parameters) {
        const bool isValue = isEngineValueType(m_declarations.resolved(parameter.type).name)
            || m_declarations.enums.find(parameter.type.name, parameter.type.scope) != nullptr;
        const bool isWritable =
            (parameter.type.reference || parameter.type.pointer) && !parameter.type.isConst;
        if (m_declarations.isArchive(parameter.type) || (isValue && !isWritable)
            || isListed(parameter.type.name, "UWorld UPackageMap"))
            continue;
        if (subject != nullptr || isValue)
            return nullptr;
        subject = &parameter;
    }
    return subject;
}

} // namespace sw::layout
