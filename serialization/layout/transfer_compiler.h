#pragma once

#include "serialization/layout/member_compiler.h"

namespace sw::layout {

/// Compiles the expressions that use an archive: `<<`, its methods, and the calls that are handed it.
struct TransferCompiler {
    Site& site;
    Variables& variables;
    Evaluator& evaluator;
    RecordBuilder& records;
    const MemoryImages& images;
    const TypeCompiler& types;
    const MemberCompiler& members;
    RunFunction run;
    std::function<bool(const Statement&)> compileStatement;

    bool declareArchive(const Variable& variable) const;
    void compileTransfer(Tokens expression, Tokens whole) const;
    void compileTransfer(const Syntax& syntax) const;

private:
    Place requirePlace(const Syntax& syntax) const;
    void transferOperand(const Syntax& archive, const Syntax& operand) const;
    void addBuffer(const Place& buffer, const std::string& name) const;
    bool compileArchiveMethod(const Syntax& call) const;
    bool compileRawBytes(const Syntax& address, const Syntax& size) const;
    bool compileEngineCall(const Syntax& call) const;
    void addTagged(Place object, bool isObjectBody) const;
    void addBinary(const Syntax& classOf, const Place& object) const;
    const FunctionDecl* findCallee(const Syntax& call, const std::optional<Place>& object) const;
    bool compileCall(const Syntax& call) const;
};

} // namespace sw::layout
