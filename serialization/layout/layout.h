#pragma once

#include "serialization/archive/result.h"
#include "serialization/cpp/source_file.h"

#include <map>
#include <memory>
#include <mutex>

namespace sw::schema {
class Schema;
}

namespace sw::layout {

struct Enumeration;
struct Field;
struct Program;

/// A game's C++, compiled to say what its bytes mean. It never changes, so threads may share it.
///
/// A struct that cannot be compiled is an error only once a file needs it: a real header holds much that
/// is never saved.
class Layout {
public:
    /// A struct or a function that bytes can be read through.
    struct Entry {
        std::string name;
        Result<const Field*> field;
        const Field* array = nullptr; ///< Such structs one after another, up to the end.
    };
    struct PathRule {
        std::string pattern;
        Entry entry;
    };

    /// `fileName` is for errors. It fails for source that is not C++, or declares nothing.
    static Result<std::shared_ptr<const Layout>> parse(std::string_view source, std::string fileName = {});

    /// Gives access to the files of a project's folder, which may be empty. Any thread may call it.
    using MakeFinder = std::function<cpp::FindSource(const std::string& projectFolder)>;
    /// The same, following `#include`.
    static Result<std::shared_ptr<const Layout>> parse(std::string_view source, std::string fileName,
                                                       MakeFinder makeFinder);
    /// `layout` with the types that it lacks taken from `schema`, which may be null.
    static std::shared_ptr<const Layout> inProject(const std::shared_ptr<const Layout>& layout,
                                                   const std::shared_ptr<const schema::Schema>& schema);
    /// What its text says without any other file or type. Null if it uses none.
    const std::shared_ptr<const Layout>& alone() const { return m_alone; }

    const std::string& source() const { return m_source; }
    const std::string& fileName() const { return m_fileName; }
    const std::shared_ptr<const Program>& program() const { return m_program; }

    /// What a whole file may be, the likeliest first. Empty for a layout that only adds to a tagged save.
    const std::vector<Entry>& roots() const { return m_roots; }
    /// By Unreal's name for it, which has no `F`. These three yield null when there is none.
    const Entry* structNamed(const std::string& name) const;
    const Enumeration* enumNamed(const std::string& name) const;
    /// What `@holds` says is in a byte array of this struct or class.
    const Entry* heldBy(const std::string& owner, const std::string& member) const;
    const std::vector<PathRule>& pathRules() const { return m_pathRules; }

private:
    class Builder;

    /// The last result of inProject().
    struct InProject {
        std::mutex mutex;
        std::weak_ptr<const schema::Schema> schema;
        std::shared_ptr<const Layout> layout;
    };

    Status compile(const schema::Schema* schema);

    std::string m_source;
    std::string m_fileName;
    std::shared_ptr<const Program> m_program;
    std::vector<Entry> m_roots;
    std::map<std::string, Entry> m_structs;
    std::map<std::string, std::shared_ptr<const Enumeration>> m_enums;
    std::map<std::pair<std::string, std::string>, std::string> m_held;
    std::vector<PathRule> m_pathRules;
    MakeFinder m_makeFinder;
    std::shared_ptr<const Layout> m_alone;
    std::shared_ptr<InProject> m_inProject = std::make_shared<InProject>();
};

using LayoutPtr = std::shared_ptr<const Layout>;

} // namespace sw::layout
