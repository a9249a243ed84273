#include "serialization/layout/layout.h"

#include "serialization/layout/compiler.h"
#include "serialization/layout/engine_types.h"

#include <algorithm>

namespace sw::layout {

class Layout::Builder {
public:
    Builder(Layout& layout, Declarations& declarations)
        : m_layout(layout)
        , m_declarations(declarations)
        , m_serializers(declarations)
        , m_compiler(declarations, m_serializers, *m_program)
    {
    }

    void run()
    {
        if (!addMarkedRoot())
            addLikelyRoots();
        for (const StructDecl& type : m_declarations.structs.all()) {
            if (!type.isBuiltIn)
                addStruct(type);
        }
        for (const EnumDecl& type : m_declarations.enums.all()) {
            if (const auto enumeration = m_compiler.compile(type))
                m_layout.m_enums[(*enumeration)->name] = *enumeration;
        }
        for (const Doubt& doubt : m_declarations.doubts) {
            if (!doubt.isInFunction && mentions(doubt.code, "FArchive struct enum typedef using"))
                m_program->doubts.push_back(doubt.error);
        }
        m_layout.m_program = m_program;
    }

private:
    static constexpr std::size_t mostRoots = 12;

    template <typename Declaration>
    Entry entryOf(const Declaration& declaration)
    {
        Entry entry{declaration.name, m_compiler.compile(declaration)};
        if (!entry.field) {
            entry.field.error().file = m_layout.m_fileName;
            return entry;
        }
        Type& row = m_program->types.emplace_back(
            Type{Type::Form::Sequence, {"Array", {(*entry.field)->type->name}}});
        row.element = *entry.field;
        row.lengthFrom = Type::Length::ToEnd;
        entry.array = &m_program->fields.emplace_back(Field{{}, &row});
        return entry;
    }

    void addStruct(const StructDecl& type)
    {
        const std::string name = withoutTypePrefix(type.name);
        const Entry& entry = m_layout.m_structs.insert_or_assign(name, entryOf(type)).first->second;
        if (const std::optional<std::string> pattern = annotation(type.head, "path"))
            m_layout.m_pathRules.push_back({*pattern, entry});
        for (const Variable& member : type.members) {
            if (const std::optional<std::string> held = annotation(member.whole, "holds"))
                m_layout.m_held[{name, member.name}] = withoutTypePrefix(*held);
        }
    }

    bool addMarkedRoot()
    {
        for (const StructDecl& type : m_declarations.structs.all()) {
            if (annotation(type.head, "root"))
                m_layout.m_roots = {entryOf(type)};
        }
        for (const FunctionDecl* function : m_serializers.all()) {
            if (annotation(function->head, "root"))
                m_layout.m_roots = {entryOf(*function)};
        }
        return !m_layout.m_roots.empty();
    }

    /// The last that holds data, and is not said to be a part of a tagged save.
    const StructDecl* lastStruct() const
    {
        const StructDecl* last = nullptr;
        for (const StructDecl& type : m_declarations.structs.all()) {
            const std::vector<const StructDecl*> lineage = m_declarations.lineage(type);
            const bool hasData = m_serializers.of(type) != nullptr
                || std::any_of(lineage.begin(), lineage.end(),
                               [](const StructDecl* part) { return !part->members.empty(); });
            if (hasData && !type.isBuiltIn && !type.isNested && !m_declarations.isArchive({type.name})
                && !annotation(type.head, "path"))
                last = &type;
        }
        return last;
    }

    /// The functions that are no part of something else, those that say most about loading first.
    std::vector<const FunctionDecl*> standaloneFunctions() const
    {
        std::vector<const FunctionDecl*> functions(m_serializers.all().rbegin(), m_serializers.all().rend());
        std::erase_if(functions, [this](const FunctionDecl* function) {
            const Variable* subject = m_serializers.subjectOf(*function);
            const StructDecl* type = subject != nullptr ? m_declarations.structOf(subject->type)
                                                        : m_serializers.ownerOf(*function);
            const bool servesEnum = function->name == "operator<<" && subject == nullptr;
            return servesEnum || m_serializers.isHelper(*function)
                || (type != nullptr && m_serializers.of(*type) == function) || isEngineHook(*function);
        });
        std::stable_sort(functions.begin(), functions.end(),
                         [this](const FunctionDecl* a, const FunctionDecl* b) {
                             return m_serializers.rank(*a) > m_serializers.rank(*b);
                         });
        functions.resize(std::min(functions.size(), mostRoots));
        return functions;
    }

    /// Whether a function reads this struct or its members, and so knows better than their order.
    bool concerns(const FunctionDecl& function, const StructDecl& type) const
    {
        const auto isMember = [&](const Variable& parameter) {
            return m_declarations.memberOf(type, parameter.name) != nullptr;
        };
        return function.name.empty() || m_serializers.ownerOf(function) == &type
            || mentions(function.head, lastName(type.name)) || mentions(*function.body, lastName(type.name))
            || std::any_of(function.parameters.begin(), function.parameters.end(), isMember);
    }

    void addLikelyRoots()
    {
        std::vector<Entry>& roots = m_layout.m_roots;
        const StructDecl* last = lastStruct();
        const bool hasOwnOrder =
            last != nullptr && m_serializers.of(*last) != nullptr && m_serializers.of(*last)->body;
        std::size_t ahead = 0;
        if (last != nullptr)
            roots.push_back(entryOf(*last));
        if (hasOwnOrder && !roots[0].field)
            return;
        std::optional<Entry> failed;
        for (const FunctionDecl* function : standaloneFunctions()) {
            Entry entry = entryOf(*function);
            const bool leads =
                last == nullptr || function->name.empty() || (!hasOwnOrder && concerns(*function, *last));
            const bool isMeant =
                function->name.empty() || m_serializers.archiveParameter(*function) != nullptr;
            if (entry.field) {
                roots.insert(leads ? roots.begin() + static_cast<std::ptrdiff_t>(ahead++) : roots.end(),
                             std::move(entry));
            } else if (leads && isMeant && ahead == 0) {
                roots = {std::move(entry)};
                return;
            } else if (leads && !failed) {
                failed = std::move(entry);
            }
        }
        if (failed && ahead == 0)
            roots.insert(roots.begin(), std::move(*failed));
        if (last != nullptr && !hasOwnOrder)
            addSerializedStructs();
    }

    /// A header often ends with the class that does the saving, after the struct that it saves.
    void addSerializedStructs()
    {
        const std::deque<StructDecl>& all = m_declarations.structs.all();
        const auto found = std::find_if(all.rbegin(), all.rend(), [this](const StructDecl& type) {
            return !type.isBuiltIn && m_serializers.of(type) != nullptr && !annotation(type.head, "path");
        });
        if (found != all.rend())
            m_layout.m_roots.push_back(entryOf(*found));
    }

    Layout& m_layout;
    Declarations& m_declarations;
    Serializers m_serializers;
    std::shared_ptr<Program> m_program = std::make_shared<Program>();
    Compiler m_compiler;
};

Result<LayoutPtr> Layout::parse(std::string_view source, std::string fileName)
{
    const auto layout = std::make_shared<Layout>();
    layout->m_source = source;
    layout->m_fileName = std::move(fileName);
    Declarations declarations;
    if (Status parsed = declarations.parse(source, engineSource()); !parsed) {
        parsed.error().file = layout->m_fileName;
        return parsed.error();
    }
    Builder(*layout, declarations).run();
    if (layout->m_roots.empty() && layout->m_structs.empty() && layout->m_enums.empty())
        return Error{Core::tr("the layout declares no struct, enum or function that uses an archive"),
                     layout->m_fileName};
    return layout;
}

const Layout::Entry* Layout::structNamed(const std::string& name) const
{
    const auto found = m_structs.find(name);
    return found == m_structs.end() ? nullptr : &found->second;
}

const Enumeration* Layout::enumNamed(const std::string& name) const
{
    const auto found = m_enums.find(name);
    return found == m_enums.end() ? nullptr : found->second.get();
}

const Layout::Entry* Layout::heldBy(const std::string& owner, const std::string& member) const
{
    const auto found = m_held.empty() ? m_held.end() : m_held.find({owner, member});
    return found == m_held.end() ? nullptr : structNamed(found->second);
}

} // namespace sw::layout
