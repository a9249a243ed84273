#pragma once

#include "serialization/layout/evaluator.h"

#include <array>

namespace sw::layout {

/// A type's size and alignment in memory, with floats and with doubles.
struct Extent {
    std::array<std::int64_t, 2> size{0, 0};
    std::array<std::int64_t, 2> alignment{1, 1};
};

/// Where a struct's members lie in memory, those of its bases first.
struct Image {
    struct Part {
        const Variable* member;
        std::array<std::int64_t, 2> offset, size;
    };

    std::vector<Part> parts;
    Extent extent;
};

ExprPtr byWidth(const std::array<std::int64_t, 2>& numbers);

/// Works out where types lie in memory, for `sizeof` and for code that writes them raw.
struct MemoryImages {
    Site& site;
    Evaluator& evaluator;
    std::function<const Type&(const Place&)> typeOf;

    Image imageOf(const StructDecl& type) const;
    Extent extentOf(const TypeRef& written) const;
    ExprPtr sizeOf(const TypeRef& type) const;
    /// The first of a union's largest members, among those whose size is known.
    const Variable& largestMember(const StructDecl& type) const;

private:
    std::int64_t statedAlignment(Tokens declaration, const std::string& scope) const;
};

} // namespace sw::layout
