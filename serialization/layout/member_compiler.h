#pragma once

#include "serialization/layout/memory_images.h"
#include "serialization/layout/type_compiler.h"

namespace sw::layout {

/// Adds the fields of a variable or a struct to the open record, in the order in which they are stored.
struct MemberCompiler {
    Site& site;
    Evaluator& evaluator;
    RecordBuilder& records;
    const MemoryImages& images;
    const TypeCompiler& types;
    RunFunction run;

    void emitPlace(Place place) const;
    void emitStruct(const StructDecl& type, const Place& self) const;
    void emitProperties(const StructDecl& type, const Place& self) const;

private:
    void emitArray(const Place& place) const;
    void emitMembers(const StructDecl& type, const Place& self) const;
    void emitMember(const Variable& member, const Place& self) const;
    void emitImage(const StructDecl& type, const Place& self) const;
};

} // namespace sw::layout
