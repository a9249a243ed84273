#pragma once

#include "serialization/layout/record_builder.h"

namespace sw::layout {

/// Turns a loop that uses the archive into a sequence.
struct LoopCompiler {
    Site& site;
    Variables& variables;
    Evaluator& evaluator;
    RecordBuilder& records;
    std::function<bool(const Statement&)> compileStatement;

    void compileLoop(const Statement& statement) const;

private:
    void forgetReadIn(Tokens code) const;
    std::optional<Place> containerFilledBy(const Statement& body, const std::string& index) const;
    void addLoop(const Statement& body, Place container, const ExprPtr& length, const Body& prologue) const;
};

} // namespace sw::layout
