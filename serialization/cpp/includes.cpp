#include "serialization/cpp/includes.h"

#include "serialization/cpp/cursor.h"

#include <set>

namespace sw::cpp {
namespace {

constexpr std::uint32_t mostIncludedFiles = 1000;
constexpr int deepestInclude = 64;

std::string fileNameIn(const std::string& path)
{
    return path.substr(path.find_last_of("/\\") + 1);
}

class IncludeFollower {
public:
    IncludeFollower(const FindSource& find, Macros& macros)
        : m_find(find)
        , m_macros(macros)
    {
    }

    Result<std::vector<Unit>> run(const SourceFile& main, const std::vector<ImpliedInclude>& implied)
    {
        if (const std::optional<SourceFile> stored = find(fileNameIn(main.path), main.path))
            m_seen.insert(stored->path);
        for (const ImpliedInclude& include : implied)
            add(include.file, include.line);
        SW_TRY(read(main, 0, 1));
        return std::move(m_units);
    }

private:
    std::optional<SourceFile> find(const std::string& name, const std::string& includer) const
    {
        return m_find && !name.empty() ? m_find(name, includer) : std::nullopt;
    }

    void add(const std::optional<SourceFile>& file, std::uint32_t includedAt)
    {
        if (!file || m_count == mostIncludedFiles || m_depth == deepestInclude
            || file->text.size() >= linesPerFile
            || (!file->path.empty() && !m_seen.insert(file->path).second))
            return;
        ++m_depth;
        (void)read(*file, ++m_count, includedAt);
        --m_depth;
    }

    Status read(const SourceFile& file, std::uint32_t number, std::uint32_t includedAt)
    {
        Result<std::vector<Token>> tokens = tokenize(file.text);
        SW_TRY(tokens);
        for (Token& token : *tokens) {
            token.line += number * linesPerFile;
            token.above = {};
        }
        Result<Preprocessed> code =
            preprocess(std::move(*tokens), m_macros, [&](const std::string& name, std::uint32_t line) {
                add(find(name, file.path), number == 0 ? line : includedAt);
            });
        SW_TRY(code);
        if (file.path.ends_with(".h") && mentions(code->tokens, "FArchive")) {
            const std::string name = fileNameIn(file.path);
            add(find(name.substr(0, name.size() - 1) + "cpp", file.path), includedAt);
        }
        m_units.push_back({file.path, includedAt, number, std::move(*code)});
        return {};
    }

    const FindSource& m_find;
    Macros& m_macros;
    std::set<std::string> m_seen;
    std::vector<Unit> m_units;
    std::uint32_t m_count = 0;
    int m_depth = 0;
};

} // namespace

Result<std::vector<Unit>> preprocessWithIncludes(const SourceFile& main, const FindSource& find,
                                                 const std::vector<ImpliedInclude>& implied, Macros& macros)
{
    return IncludeFollower(find, macros).run(main, implied);
}

} // namespace sw::cpp
