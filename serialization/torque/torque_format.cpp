#include "serialization/torque/torque_format.h"

namespace sw::torque {

Reading read(const Slice&, const OpenOptions&)
{
    return std::nullopt;
}

} // namespace sw::torque
