#pragma once

#include "serialization/layout/branch_compiler.h"
#include "serialization/layout/loop_compiler.h"

namespace sw::layout {

/// Follows a function statement by statement. A bool result says whether the next one can be reached.
struct FunctionCompiler {
    Site& site;
    Variables& variables;
    Evaluator& evaluator;
    RecordBuilder& records;
    const TransferCompiler& transfers;
    const BranchCompiler& branches;
    const LoopCompiler& loops;

    void run(const FunctionDecl& function, std::optional<Place> self,
             const std::vector<std::optional<Place>>& arguments) const;
    bool compileStatement(const Statement& statement) const;

private:
    bool compileSimple(const Statement& statement) const;
    bool compileExit(const Statement& statement) const;
    void declare(const Variable& written) const;
    void compileEffect(const Syntax& syntax) const;
};

} // namespace sw::layout
