#include "serialization/layout/compiler.h"

#include "serialization/layout/engine_types.h"

#include <algorithm>

namespace sw::layout {
namespace {

std::int64_t roundedUp(std::int64_t size, std::int64_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

} // namespace

void Compiler::failWithoutImage(const std::string& typeName) const
{
    fail(Core::tr("%1 has no plain image in memory").arg(typeName));
}

void Compiler::emitImage(const StructDecl& type, const Place& self)
{
    std::array<std::int64_t, 2> end{0, 0};
    const auto padTo = [&](const std::array<std::int64_t, 2>& offset) {
        if (offset == end)
            return;
        Type& padding = bytesType({});
        padding.lengthFrom = Type::Length::Given;
        padding.length = byWidth({offset[0] - end[0], offset[1] - end[1]});
        m_context->steps->push_back({Step::Form::Read, &newField("@padding", padding)});
    };
    const Image image = imageOf(type);
    for (const Image::Part& part : image.parts) {
        if (annotation(part.member->whole, "skip"))
            continue;
        padTo(part.offset);
        emitMember(*part.member, self);
        end = {part.offset[0] + part.size[0], part.offset[1] + part.size[1]};
    }
    padTo(image.extent.size);
}

/// As Visual C++ lays it out, where a derived struct never uses its base's padding.
Compiler::Image Compiler::imageOf(const StructDecl& type)
{
    const Scoped nesting(m_nesting, m_nesting + 1);
    spend();
    // An FTransform is kept in vector registers, whose size depends on the platform.
    if (type.isUnsupported || type.hasVirtuals || (type.isBuiltIn && type.name == "FTransform"))
        failWithoutImage(type.name);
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
        const StructDecl* declared = m_declarations.structOf(base);
        if (declared == nullptr) {
            m_context->record->note =
                errorAt(type.line(),
                        Core::tr("%1 is not declared, so it is assumed to take no memory").arg(base.name));
            continue;
        }
        const Image inherited = imageOf(*declared);
        const std::array<std::int64_t, 2> start = offsetFor(inherited.extent, 1);
        for (const Image::Part& part : inherited.parts)
            image.parts.push_back(
                {part.member, {start[0] + part.offset[0], start[1] + part.offset[1]}, part.size});
    }
    for (const Variable& member : type.members) {
        if (member.isBitField)
            failWithoutImage(type.name);
        const Extent extent = extentOf(member.type);
        image.parts.push_back(
            {&member, offsetFor(extent, statedAlignment(member.whole, type.name)), extent.size});
    }
    offsetFor({}, statedAlignment(type.head, type.name));
    for (const std::size_t wide : {0, 1})
        whole.size[wide] = roundedUp(whole.size[wide], whole.alignment[wide]);
    return image;
}

/// 1 for a declaration that states none.
std::int64_t Compiler::statedAlignment(Tokens declaration, const std::string& scope)
{
    Cursor cursor(declaration);
    cursor.skipTo("alignas MS_ALIGN");
    cursor.next();
    return cursor.atEnd() ? 1 : std::max<std::int64_t>(constantNumber(cursor.skip(), scope), 1);
}

Compiler::Extent Compiler::extentOf(const TypeRef& written)
{
    const Scoped nesting(m_nesting, m_nesting + 1);
    spend();
    TypeRef type = m_declarations.resolved(written);
    if (!type.extents.empty()) {
        Extent row = extentOf(elementTypeOf(type));
        for (std::int64_t& size : row.size)
            size = std::min<std::int64_t>(size * constantNumber(type.extents[0], type.scope), INT32_MAX);
        return row;
    }
    const std::string anyWidth = anyWidthName(type.name);
    const Scoped style(m_style,
                       {Style::Mode::Memory, anyWidth.empty() ? m_style.doubles : type.name.ends_with('d')});
    if (const StructDecl* declared = m_declarations.structOf(anyWidth.empty() ? type : TypeRef{anyWidth});
        declared != nullptr && !type.pointer)
        return imageOf(*declared).extent;
    const Type& leaf = typeOf({type});
    if (leaf.form == Type::Form::Real)
        return {{4, 8}, {4, 8}};
    const std::int64_t size = leaf.form == Type::Form::Leaf ? primitiveShape(leaf.primitive).packedSize : 0;
    if (size == 0)
        failWithoutImage(type.name);
    const std::int64_t alignment = leaf.primitive == Primitive::Guid ? 4 : size;
    return {{size, size}, {alignment, alignment}};
}

} // namespace sw::layout
