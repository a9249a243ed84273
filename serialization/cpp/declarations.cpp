#include "serialization/cpp/declarations.h"

#include "serialization/cpp/declaration_parser.h"

#include <algorithm>

namespace sw::cpp {
namespace {

constexpr std::size_t longestLineage = 32;

} // namespace

Status Declarations::parse(std::string_view source, std::string_view builtIns)
{
    for (const bool builtIn : {true, false}) {
        Result<Preprocessed> code = preprocess(builtIn ? builtIns : source);
        SW_TRY(code);
        doubts = std::move(code->doubts);
        for (auto& [name, value] : code->values)
            constants.add(name, {name, keep(std::move(value))});
        for (Token& token : code->tokens)
            token.line = builtIn ? 0 : token.line;
        SW_TRY(parseDeclarations(keep(std::move(code->tokens)), builtIn, *this));
    }
    for (const FunctionDecl& function : functions) {
        auto doubt = std::partition_point(doubts.begin(), doubts.end(), [&](const Doubt& earlier) {
            return earlier.code[0].line < function.line();
        });
        for (; doubt != doubts.end() && doubt->code[0].line <= function.lastLine; ++doubt)
            doubt->isInFunction = doubt->isInFunction || doubt->liesIn(function.line(), function.lastLine);
    }
    return {};
}

Tokens Declarations::keepCode(std::string_view text)
{
    Result<std::vector<Token>> tokens = tokenize(text);
    return tokens && pairBrackets(*tokens) ? keep(std::move(*tokens)) : Tokens();
}

TypeRef Declarations::resolved(TypeRef type) const
{
    for (std::size_t hops = 0; hops < longestLineage; ++hops) {
        const Variable* alias = aliases.find(type.name, type.scope);
        if (alias == nullptr)
            break;
        TypeRef target = alias->type;
        target.pointer = target.pointer || type.pointer;
        target.extents.insert(target.extents.begin(), type.extents.begin(), type.extents.end());
        type = std::move(target);
    }
    if (isListed(type.name, "TStaticArray std::array") && type.arguments.size() >= 2) {
        TypeRef element = type.arguments[0];
        element.extents = type.extents;
        element.extents.push_back(type.arguments[1].spelling);
        return element;
    }
    return type;
}

TypeRef Declarations::elementTypeOf(const TypeRef& container) const
{
    TypeRef type = resolved(container);
    if (!type.extents.empty())
        type.extents.erase(type.extents.begin());
    else if (type.name.ends_with("Map"))
        type.name = "TPair";
    else if (!type.arguments.empty())
        return type.arguments[0];
    else if (!std::exchange(type.pointer, false))
        return {};
    return type;
}

Tokens Declarations::lastAnnotated(std::string_view word) const
{
    const auto found =
        std::find_if(heads.rbegin(), heads.rend(), [&](Tokens head) { return annotation(head, word); });
    return found == heads.rend() ? Tokens() : *found;
}

const StructDecl* Declarations::structOf(const TypeRef& type) const
{
    const TypeRef plain = resolved(type);
    if (isListed(plain.name, "TObjectPtr TSharedPtr TSharedRef TUniquePtr TWeakObjectPtr")
        && !plain.arguments.empty())
        return structs.find(plain.arguments[0].name, plain.scope);
    return structs.find(plain.name, plain.scope);
}

bool Declarations::isArchive(const TypeRef& type, int depth) const
{
    if (const StructDecl* declared = depth == 0 ? structOf(type) : nullptr) {
        for (const StructDecl* ancestor : lineage(*declared)) {
            for (const TypeRef& base : ancestor->bases) {
                if (structOf(base) == nullptr && isArchive(base, 1))
                    return true;
            }
        }
        return declared->name == "FArchive";
    }
    if (type.name == "TUniquePtr" && !type.arguments.empty())
        return isArchive(type.arguments[0], depth);
    return type.name.find("Archive") != std::string::npos
        || isListed(
               type.name,
               "FMemoryReader FMemoryWriter FMemoryReaderView FMemoryWriter64 FObjectReader FObjectWriter "
               "FLargeMemoryReader FLargeMemoryWriter FArrayReader FArrayWriter FBufferReader FBufferWriter");
}

std::vector<const StructDecl*> Declarations::lineage(const StructDecl& derived) const
{
    std::vector<const StructDecl*> found{&derived};
    for (std::size_t at = 0; at < found.size() && found.size() < longestLineage; ++at) {
        for (const TypeRef& base : found[at]->bases) {
            const StructDecl* declared = structOf(base);
            if (declared != nullptr && std::count(found.begin(), found.end(), declared) == 0)
                found.push_back(declared);
        }
    }
    return found;
}

const Variable* Declarations::memberOf(const StructDecl& owner, const std::string& name) const
{
    for (const StructDecl* ancestor : lineage(owner)) {
        for (const Variable& member : ancestor->members) {
            if (member.name == name)
                return &member;
        }
    }
    return nullptr;
}

} // namespace sw::cpp
