#include "serialization/layout/width_evidence.h"

#include <cmath>

namespace sw::layout {
namespace {

constexpr std::uint32_t mostJudgedReals = 4096;

} // namespace

void WidthEvidence::judge(const Field& field, const Byte* at)
{
    if (m_judgedReals >= mostJudgedReals)
        return;
    if (field.type->form == Type::Form::Real && at == nullptr) {
        m_hasUnjudgedReals = true;
    } else if (field.type->form == Type::Form::Real) {
        const double size =
            std::abs(m_environment.guess(Guess::Doubles) ? load<double>(at) : load<float>(at));
        m_implausible += size == 0 || (size > 1e-20 && size < 1e12) ? 0 : 1;
        ++m_judgedReals;
    } else if (field.type->form == Type::Form::Record) {
        for (const Step& step : field.type->record->steps) {
            const Shape* member = step.field != nullptr ? m_shapes.packed(*step.field) : nullptr;
            if (member == nullptr)
                continue;
            judge(*step.field, at);
            at = at != nullptr ? at + member->packedSize : nullptr;
        }
    }
}

} // namespace sw::layout
