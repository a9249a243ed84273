#pragma once

#include "serialization/cpp/declarations.h"

namespace sw::layout {

using namespace cpp;

/// Knows which of a layout's functions use an archive, and which struct each one is for.
class Serializers {
public:
    explicit Serializers(const Declarations& declarations);

    /// Those with a body that has an archive, in the order of the source.
    const std::vector<const FunctionDecl*>& all() const { return m_all; }
    std::vector<const FunctionDecl*> named(const std::string& name) const;
    /// The function that decides the order of a struct's fields. It has no body if the layout only declares
    /// it.
    const FunctionDecl* of(const StructDecl& type) const;
    /// The `operator<<` for exactly this type, pointer or not.
    const FunctionDecl* operatorFor(const TypeRef& type) const;

    const StructDecl* ownerOf(const FunctionDecl& function) const;
    const Variable* archiveParameter(const FunctionDecl& function) const;
    /// Its only parameter that is neither the archive nor passed by value, if that is a struct or of no known
    /// type.
    const Variable* subjectOf(const FunctionDecl& function) const;
    /// Whether another function of its file that is handed a plain FArchive calls it.
    bool isHelper(const FunctionDecl& function) const
    {
        return m_called.contains({function.line() / linesPerFile, function.name});
    }
    /// Higher for the function that says more about reading: two-way, then loading, then saving.
    int rank(const FunctionDecl& function) const;

private:
    void offer(const StructDecl* type, const FunctionDecl& function);
    void noteCalls(const FunctionDecl& function);

    const Declarations& m_declarations;
    std::vector<const FunctionDecl*> m_all;
    std::multimap<std::string, const FunctionDecl*> m_byName;
    std::multimap<std::string, const FunctionDecl*> m_operators;
    std::map<const StructDecl*, const FunctionDecl*> m_byStruct;
    std::map<std::pair<std::uint32_t, std::string>, std::string>
        m_called; ///< By file and name, the scope of a caller.
};

/// Whether it takes an archive for some other purpose than to lay out a save.
bool isEngineHook(const FunctionDecl& function);

} // namespace sw::layout
