#pragma once

#include "serialization/layout/transfer_compiler.h"

namespace sw::layout {

/// Turns `if` and `switch` into conditions. compileIf() says whether the next statement can be reached.
struct BranchCompiler {
    Site& site;
    Variables& variables;
    Evaluator& evaluator;
    RecordBuilder& records;
    const TransferCompiler& transfers;
    std::function<bool(const Statement&)> compileStatement;

    bool compileIf(const Statement& statement) const;
    void compileSwitch(const Statement& statement) const;

private:
    /// One side of an `if`, with the values that it leaves in variables, by key.
    struct Arm {
        std::vector<Step> steps;
        std::map<std::string, ExprPtr> assigned, read;
    };

    Arm compileArm(const Statement& statement) const;
    void joinArms(const Arm& reading, Arm& assigning, std::uint32_t firstSlot) const;
    bool compileKnownIf(const Statement& statement, bool holds) const;
    bool becomesMagic(const Statement& statement, const Expr& condition) const;
};

} // namespace sw::layout
