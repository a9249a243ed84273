#include "serialization/layout/layout_format.h"

namespace sw::layout {

Reading read(const Slice&, const OpenOptions&)
{
    return Core::tr("layouts are not supported yet");
}

Status refine(Decoded&, const OpenOptions&)
{
    return Core::tr("layouts are not supported yet");
}

} // namespace sw::layout
