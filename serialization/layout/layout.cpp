#include "serialization/layout/layout.h"

#include "serialization/layout/compiler.h"
#include "serialization/layout/engine_types.h"
#include "serialization/layout/project_types.h"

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
            if (isOwn(type))
                addStruct(type);
        }
        for (const EnumDecl& type : m_declarations.enums.all()) {
            if (const auto enumeration = m_compiler.compile(type))
                m_layout.m_enums[(*enumeration)->name] = *enumeration;
        }
        addDoubts();
        addIncludedStructs();
        locateErrors();
        m_layout.m_program = m_program;
    }

private:
    static constexpr std::size_t mostRoots = 12;

    bool isOwn(const StructDecl& type) const
    {
        return !type.isBuiltIn && type.line() / linesPerFile == m_ownFile;
    }
    bool isOwn(const FunctionDecl& function) const { return function.line() / linesPerFile == m_ownFile; }

    /// Of the included files, only those about a type that is in use.
    void addDoubts()
    {
        std::set<std::string> used;
        for (const Type& type : m_program->types)
            used.insert(type.name.parameter(0).name);
        for (const Doubt& doubt : m_declarations.doubts) {
            const bool matters = !isIncluded(doubt.error.line) || mentions(doubt.code, "typedef using")
                || std::any_of(doubt.code.begin(), doubt.code.end(), [&](const Token& token) {
                       return token.isWord() && used.contains(withoutTypePrefix(token.text));
                   });
            if (matters && !doubt.isInFunction && mentions(doubt.code, "FArchive struct enum typedef using"))
                m_program->doubts.push_back(doubt.error);
        }
    }

    /// For the undecoded structs of a tagged save. One that cannot be compiled was not asked for, so it is no
    /// error.
    void addIncludedStructs()
    {
        for (const StructDecl& type : m_declarations.structs.all()) {
            const std::string name = withoutTypePrefix(type.name);
            if (!isIncluded(type.line()) || !lastName(type.name).starts_with('F')
                || m_layout.m_structs.contains(name))
                continue;
            if (Entry entry = entryOf(type); entry.field)
                m_layout.m_structs.emplace(name, std::move(entry));
        }
    }

    void locateErrors()
    {
        for (Error& doubt : m_program->doubts)
            m_declarations.locate(doubt);
        for (Record& record : m_program->records) {
            if (record.note)
                m_declarations.locate(*record.note);
            locateSteps(record.steps);
        }
        for (Type& type : m_program->types) {
            for (auto& [name, field] : type.classes) {
                if (!field)
                    m_declarations.locate(field.error());
            }
        }
    }

    void locateSteps(std::vector<Step>& steps) const
    {
        for (Step& step : steps) {
            step.line = m_declarations.mainLineOf(step.line);
            locateSteps(step.then);
            locateSteps(step.otherwise);
        }
    }

    template <typename Declaration>
    Entry entryOf(const Declaration& declaration)
    {
        Entry entry{declaration.name, m_compiler.compile(declaration)};
        if (!entry.field) {
            entry.field.error().file = m_layout.m_fileName;
            m_declarations.locate(entry.field.error());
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
            if (isOwn(type) && annotation(type.head, "root"))
                m_layout.m_roots = {entryOf(type)};
        }
        for (const FunctionDecl* function : m_serializers.all()) {
            if (isOwn(*function) && annotation(function->head, "root"))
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
            if (hasData && isOwn(type) && !type.isNested && !m_declarations.isArchive({type.name})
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
            return !isOwn(*function) || servesEnum || m_serializers.isHelper(*function)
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
            return isOwn(type) && m_serializers.of(type) != nullptr && !annotation(type.head, "path");
        });
        if (found != all.rend())
            m_layout.m_roots.push_back(entryOf(*found));
    }

    Layout& m_layout;
    Declarations& m_declarations;
    Serializers m_serializers;
    std::shared_ptr<Program> m_program = std::make_shared<Program>();
    Compiler m_compiler;
    /// A layout that is nothing but includes stands for the last of them.
    std::uint32_t m_ownFile = m_declarations.mainTokens.empty() ? m_declarations.lastFile : 0;
};

Result<LayoutPtr> Layout::parse(std::string_view source, std::string fileName)
{
    return parse(source, std::move(fileName), {});
}

Result<LayoutPtr> Layout::parse(std::string_view source, std::string fileName, MakeFinder makeFinder)
{
    const auto layout = std::make_shared<Layout>();
    layout->m_source = source;
    layout->m_fileName = std::move(fileName);
    layout->m_makeFinder = std::move(makeFinder);
    if (Status compiled = layout->compile(nullptr); !compiled) {
        compiled.error().file = layout->m_fileName;
        return compiled.error();
    }
    return layout;
}

LayoutPtr Layout::inProject(const LayoutPtr& layout, const schema::SchemaPtr& schema)
{
    if (!schema)
        return layout;
    InProject& last = *layout->m_inProject;
    const std::scoped_lock lock(last.mutex);
    if (last.schema.lock() != schema) {
        const auto fuller = std::make_shared<Layout>();
        fuller->m_source = layout->m_source;
        fuller->m_fileName = layout->m_fileName;
        fuller->m_makeFinder = layout->m_makeFinder;
        last.layout = fuller->compile(schema.get()) ? fuller : nullptr;
        last.schema = schema;
    }
    return last.layout ? last.layout : layout;
}

Status Layout::compile(const schema::Schema* schema)
{
    // Each round may bring types that need others.
    constexpr int mostRounds = 12;
    const FindSource find =
        m_makeFinder ? m_makeFinder(schema != nullptr ? schema->facts().folder : "") : nullptr;
    std::vector<ImpliedInclude> implied;
    std::optional<Declarations> declarations;
    for (int round = 0; round < mostRounds; ++round) {
        SW_TRY(declarations.emplace().parse({m_fileName, m_source}, engineSource(), find, implied));
        const std::vector<ImpliedInclude> more = schema != nullptr
            ? sourcesOfMissingTypes(*declarations, *schema, find)
            : std::vector<ImpliedInclude>();
        if (more.empty())
            break;
        implied.insert(implied.end(), more.begin(), more.end());
    }
    Builder(*this, *declarations).run();
    if (m_roots.empty() && m_structs.empty() && m_enums.empty())
        return Core::tr("the layout declares no struct, enum or function that uses an archive");
    if (!declarations->files.empty()) {
        const Result<LayoutPtr> alone = parse(m_source, m_fileName);
        m_alone = alone ? *alone : nullptr;
    }
    return {};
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
