#pragma once

#include "serialization/layout/function_compiler.h"

namespace sw::layout {

/// Runs a layout's code as if it were loading a file whose values are not known yet, and keeps what it asks
/// of the archive. Calls are followed into their functions, and loops become sequences.
class Compiler {
public:
    Compiler(Declarations& declarations, const Serializers& serializers, Program& program)
        : m_site(declarations, serializers, program)
    {
    }

    /// These yield a field whose type is a record.
    Result<const Field*> compile(const StructDecl& type);
    Result<const Field*> compile(const FunctionDecl& function);
    auto compile(const EnumDecl& type) { return m_evaluator.enumerationOf(type); }

private:
    // Each part knows only those above it. C++ is recursive, so some are handed a function of a later one.
    RunFunction m_run = std::bind_front(&FunctionCompiler::run, &m_functions);
    std::function<bool(const Statement&)> m_compileStatement =
        std::bind_front(&FunctionCompiler::compileStatement, &m_functions);
    Site m_site;
    Variables m_variables;
    Evaluator m_evaluator{m_site, m_variables, std::bind_front(&MemoryImages::sizeOf, &m_images)};
    RecordBuilder m_records{m_site, m_variables, m_evaluator};
    MemoryImages m_images{m_site, m_evaluator, std::bind_front(&TypeCompiler::typeOf, &m_types)};
    TypeCompiler m_types{
        m_site, m_variables, m_evaluator, m_records, std::bind_front(&MemberCompiler::emitStruct, &m_members),
        m_run};
    MemberCompiler m_members{m_site, m_evaluator, m_records, m_images, m_types, m_run};
    TransferCompiler m_transfers{m_site,  m_variables, m_evaluator, m_records,         m_images,
                                 m_types, m_members,   m_run,       m_compileStatement};
    BranchCompiler m_branches{m_site, m_variables, m_evaluator, m_records, m_transfers, m_compileStatement};
    LoopCompiler m_loops{m_site, m_variables, m_evaluator, m_records, m_compileStatement};
    FunctionCompiler m_functions{m_site,      m_variables, m_evaluator, m_records,
                                 m_transfers, m_branches,  m_loops};
};

} // namespace sw::layout
