#pragma once

#include "serialization/layout/spelling.h"
#include "serialization/tree/segment_builder.h"

#include <unordered_map>

namespace sw::layout {

/// Makes the shapes of one reading, each once. A `field` gives the name, and `type` what was found there.
class ShapeCache {
public:
    ShapeCache(SegmentBuilder& builder, std::shared_ptr<const Spelling> spelling, Environment& environment)
        : m_builder(builder)
        , m_spelling(std::move(spelling))
        , m_environment(environment)
    {
    }

    const Shape& leaf(const Field& field, const Type& type);
    const Shape& bytes(const Field& field);
    /// Null unless all values of the field have one size, and nothing in them needs checking.
    const Shape* packed(const Field& field);
    const Shape& sequence(const Field& field, const Shape* packedElement);
    /// `taken` are the fields of its children.
    const Shape& record(const Field& field, const Type& type, std::span<const Field* const> taken);
    const Shape& properties(const Field& field, const unreal::Dialect& dialect);
    /// For a branch that stops short. Its count is not kept right, as its children are not all there.
    const Shape& unfinished(const Field& field, const Type& type);
    /// For a record that ends in bytes which the layout did not fit. Edits may not change its length.
    const Shape& sealed(const Field& field, const Type& type, std::uint32_t size);

private:
    template <typename Make>
    const Shape& cached(const Field& field, const std::string& variant, const Make& make);
    Shape outline(const Field& field, const Type& type) const;
    void addLength(Shape& shape, const Field& field, HeadField::Holds holds) const;
    std::string describeInputs(const std::vector<std::uint32_t>& inputs) const;

    SegmentBuilder& m_builder;
    std::shared_ptr<const Spelling> m_spelling;
    Environment& m_environment;
    std::unordered_map<const Field*, const Shape*> m_plain;
    std::unordered_map<const Field*, const Shape*> m_packed;
    std::map<std::pair<const Field*, std::string>, const Shape*> m_variants;
};

} // namespace sw::layout
