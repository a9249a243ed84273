#pragma once

#include "serialization/layout/shape_cache.h"

namespace sw::layout {

/// What the reals of one reading say about the width that was guessed for them.
class WidthEvidence {
public:
    WidthEvidence(ShapeCache& shapes, Environment& environment)
        : m_shapes(shapes)
        , m_environment(environment)
    {
    }

    /// Looks at the reals of a packed value. `at` is null for the element of an empty sequence.
    void judge(const Field& field, const Byte* at);
    /// How many looked like parts of numbers of the other width.
    std::uint32_t implausible() const { return m_implausible; }
    /// Whether the file could hold such reals, but holds none.
    bool isLacking() const { return m_judgedReals == 0 && m_hasUnjudgedReals; }

private:
    ShapeCache& m_shapes;
    Environment& m_environment;
    std::uint32_t m_judgedReals = 0;
    std::uint32_t m_implausible = 0;
    bool m_hasUnjudgedReals = false;
};

} // namespace sw::layout
