#include "serialization/cpp/declarations.h"

#include "serialization/cpp/declaration_parser.h"

#include <algorithm>
#include <iterator>

namespace sw::cpp {
namespace {

constexpr std::size_t longestLineage = 32;

} // namespace

Status Declarations::parse(const SourceFile& main, std::string_view builtIns, const FindSource& find,
                           const std::vector<ImpliedInclude>& implied)
{
    const Tokens prelude = keepCode(builtIns);
    for (Token& token : m_tokens.back())
        token.line = 0;
    SW_TRY(parseDeclarations(prelude, true, *this));
    Macros macros;
    Result<std::vector<Unit>> units = preprocessWithIncludes(main, find, implied, macros);
    SW_TRY(units);
    // Annotations may name the macros that stand for a value.
    for (auto& [name, macro] : macros) {
        if (!macro.parameters && !macro.body.empty() && pairBrackets(macro.body))
            constants.add(name, {name, keep(std::move(macro.body))});
    }
    for (Unit& unit : *units) {
        Preprocessed code = std::exchange(unit.code, {});
        std::move(code.doubts.begin(), code.doubts.end(), std::back_inserter(doubts));
        mainTokens = keep(std::move(code.tokens));
        const Status parsed = parseDeclarations(mainTokens, false, *this);
        if (unit.number == 0) {
            SW_TRY(parsed);
        } else {
            files.emplace(unit.number, unit);
            lastFile = unit.number;
        }
    }
    std::stable_sort(doubts.begin(), doubts.end(),
                     [](const Doubt& a, const Doubt& b) { return a.code[0].line < b.code[0].line; });
    for (const FunctionDecl& function : functions) {
        auto doubt = std::partition_point(doubts.begin(), doubts.end(), [&](const Doubt& earlier) {
            return earlier.code[0].line < function.line();
        });
        for (; doubt != doubts.end() && doubt->code[0].line <= function.lastLine; ++doubt)
            doubt->isInFunction = doubt->isInFunction || doubt->liesIn(function.line(), function.lastLine);
    }
    return {};
}

std::uint32_t Declarations::mainLineOf(std::uint32_t line) const
{
    const auto file = files.find(line / linesPerFile);
    return file == files.end() ? line : file->second.includedAt;
}

void Declarations::locate(Error& error) const
{
    const auto file = files.find(error.line / linesPerFile);
    if (file == files.end())
        return;
    if (!file->second.path.empty())
        error.message = Core::tr("in %1, line %2: %3")
                            .arg(file->second.path)
                            .arg(error.line % linesPerFile)
                            .arg(error.message);
    error.line = file->second.includedAt;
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
    std::vector<const StructDecl*> holders = lineage(owner);
    for (std::size_t at = 0; at < holders.size(); ++at) {
        for (const Variable& member : holders[at]->members) {
            if (member.name == name)
                return &member;
            if (const StructDecl* anonymous = member.name.empty() ? structs.find(member.type.name) : nullptr)
                holders.push_back(anonymous);
        }
    }
    return nullptr;
}

} // namespace sw::cpp
