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

void Compiler::emitImage(const StructDecl& type, const Place& self)
{
    std::array<std::int64_t, 2> offset{0, 0};
    const auto padTo = [&](const Extent& next) {
        std::array<std::int64_t, 2> gap{};
        for (const std::size_t wide : {0, 1}) {
            gap[wide] = roundedUp(offset[wide], next.alignment[wide]) - offset[wide];
            offset[wide] += gap[wide] + next.size[wide];
        }
        if (gap[0] == 0 && gap[1] == 0)
            return;
        Type& padding = bytesType({});
        padding.lengthFrom = Type::Length::Given;
        padding.length = byWidth(gap);
        m_context->steps->push_back({Step::Form::Read, &newField("@padding", padding)});
    };
    const std::vector<const StructDecl*> owners = m_declarations.lineage(type);
    for (auto owner = owners.rbegin(); owner != owners.rend(); ++owner) {
        for (const Variable& member : (*owner)->members) {
            padTo(extentOf(member.type));
            emitMember(member, self);
        }
    }
    padTo({.alignment = extentOf({type.name}).alignment});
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
        declared != nullptr && !type.pointer) {
        Extent whole;
        const std::vector<const StructDecl*> owners = m_declarations.lineage(*declared);
        for (auto owner = owners.rbegin(); owner != owners.rend(); ++owner) {
            for (const Variable& member : (*owner)->members) {
                if (member.isBitField || declared->isUnsupported)
                    fail(Core::tr("%1 has no plain image in memory").arg(type.name));
                const Extent part = extentOf(member.type);
                for (const std::size_t wide : {0, 1}) {
                    whole.size[wide] = roundedUp(whole.size[wide], part.alignment[wide]) + part.size[wide];
                    whole.alignment[wide] = std::max(whole.alignment[wide], part.alignment[wide]);
                }
            }
        }
        for (const std::size_t wide : {0, 1})
            whole.size[wide] = roundedUp(whole.size[wide], whole.alignment[wide]);
        return whole;
    }
    const Type& leaf = typeOf({type});
    if (leaf.form == Type::Form::Real)
        return {{4, 8}, {4, 8}};
    const std::int64_t size = leaf.form == Type::Form::Leaf ? primitiveShape(leaf.primitive).packedSize : 0;
    if (size == 0)
        fail(Core::tr("%1 has no plain image in memory").arg(type.name));
    const std::int64_t alignment = leaf.primitive == Primitive::Guid ? 4 : size;
    return {{size, size}, {alignment, alignment}};
}

} // namespace sw::layout
