#include "serialization/layout/memory_images.h"

#include "serialization/layout/engine_types.h"

namespace sw::layout {
namespace {

std::int64_t roundedUp(std::int64_t size, std::int64_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

} // namespace

ExprPtr byWidth(const std::array<std::int64_t, 2>& numbers)
{
    if (numbers[0] == numbers[1])
        return Expr::of(numbers[0]);
    return Expr::apply("?", {Expr::ofGuess(Guess::Doubles), Expr::of(numbers[1]), Expr::of(numbers[0])});
}

/// As Visual C++ lays it out, where a derived struct never uses its base's padding.
Image MemoryImages::imageOf(const StructDecl& type) const
{
    const auto nested = site.descend();
    // An FTransform is kept in vector registers, whose size depends on the platform.
    if (type.isTemplate || type.fault || site.declarations.isMadeUp(type.line()) || type.hasVirtuals
        || (type.isBuiltIn && type.name == "FTransform"))
        site.failWithoutImage(type.name);
    Image image;
    Extent& whole = image.extent;
    const std::int64_t packing = type.head.back().packing;
    const auto offsetFor = [&](const Extent& part, std::int64_t leastAlignment) {
        std::array<std::int64_t, 2> offset{};
        for (const std::size_t wide : {0, 1}) {
            const std::int64_t alignment =
                std::max(leastAlignment,
                         packing == 0 ? part.alignment[wide] : std::min(part.alignment[wide], packing));
            offset[wide] = roundedUp(whole.size[wide], alignment);
            whole.size[wide] = std::min<std::int64_t>(offset[wide] + part.size[wide], INT32_MAX);
            whole.alignment[wide] = std::max(whole.alignment[wide], alignment);
        }
        return offset;
    };
    for (const TypeRef& base : type.bases) {
        const StructDecl* declared = site.declarations.structOf(base);
        if (declared == nullptr) {
            if (site.record != nullptr)
                site.record->note = errorAt(
                    type.line(),
                    Core::tr("%1 is not declared, so it is assumed to take no memory").arg(base.name));
            continue;
        }
        const Image inherited = imageOf(*declared);
        const std::array<std::int64_t, 2> start = offsetFor(inherited.extent, 1);
        for (const Image::Part& part : inherited.parts)
            image.parts.push_back(
                {part.member, {start[0] + part.offset[0], start[1] + part.offset[1]}, part.size});
    }
    const Variable* largest = type.isUnion && !type.members.empty() ? &largestMember(type) : nullptr;
    for (const Variable& member : type.members) {
        if (member.isBitField)
            site.failWithoutImage(type.name);
        const Extent extent = extentOf(member.type);
        if (type.isUnion && &member != largest) {
            for (const std::size_t wide : {0, 1})
                whole.alignment[wide] = std::max(whole.alignment[wide],
                                                 packing == 0 ? extent.alignment[wide]
                                                              : std::min(extent.alignment[wide], packing));
            continue;
        }
        image.parts.push_back(
            {&member, offsetFor(extent, statedAlignment(member.whole, type.name)), extent.size});
    }
    offsetFor({}, statedAlignment(type.head, type.name));
    for (const std::size_t wide : {0, 1})
        whole.size[wide] = roundedUp(whole.size[wide], whole.alignment[wide]);
    return image;
}

/// 1 for a declaration that states none.
std::int64_t MemoryImages::statedAlignment(Tokens declaration, const std::string& scope) const
{
    Cursor cursor(declaration);
    cursor.skipTo("alignas MS_ALIGN");
    cursor.next();
    return cursor.atEnd() ? 1 : std::max<std::int64_t>(evaluator.constantNumber(cursor.skip(), scope), 1);
}

Extent MemoryImages::extentOf(const TypeRef& written) const
{
    const auto nested = site.descend();
    TypeRef type = site.declarations.resolved(written);
    if (!type.extents.empty()) {
        Extent row = extentOf(site.declarations.elementTypeOf(type));
        for (std::int64_t& size : row.size)
            size = std::min<std::int64_t>(size * evaluator.constantNumber(type.extents[0], type.scope),
                                          INT32_MAX);
        return row;
    }
    const std::string anyWidth = anyWidthName(type.name);
    const Scoped style(
        site.style, {Style::Mode::Memory, anyWidth.empty() ? site.style.doubles : type.name.ends_with('d')});
    if (const StructDecl* declared = site.declarations.structOf(anyWidth.empty() ? type : TypeRef{anyWidth});
        declared != nullptr && !type.pointer)
        return imageOf(*declared).extent;
    const Type& leaf = typeOf({type});
    if (leaf.form == Type::Form::Real)
        return {{4, 8}, {4, 8}};
    const std::int64_t size = leaf.form == Type::Form::Leaf ? primitiveShape(leaf.primitive).packedSize : 0;
    if (size == 0)
        site.failWithoutImage(type.name);
    const std::int64_t alignment = leaf.primitive == Primitive::Guid ? 4 : size;
    return {{size, size}, {alignment, alignment}};
}

const Variable& MemoryImages::largestMember(const StructDecl& type) const
{
    const Variable* largest = type.members.data();
    std::int64_t mostBytes = 0;
    for (const Variable& member : type.members) {
        const ExprPtr size = member.isBitField ? nullptr : sizeOf(member.type);
        Environment floats;
        if (const std::int64_t bytes = size ? toInteger(size->evaluate(floats)) : 0; bytes > mostBytes) {
            largest = &member;
            mostBytes = bytes;
        }
    }
    return *largest;
}

ExprPtr MemoryImages::sizeOf(const TypeRef& type) const
{
    try {
        return byWidth(extentOf(type).size);
    } catch (const Stop&) {
        return nullptr;
    }
}

} // namespace sw::layout
