#include "model/base/standard_input.h"

#include <atomic>
#include <cstdio>

namespace sw {

Result<bool> openForReading(QFile& file, QIODevice::OpenMode mode)
{
    if (!isStandardInput(file.fileName()))
        return file.open(mode);
    static std::atomic<bool> isTaken = false;
    if (isTaken.exchange(true))
        return Core::tr("standard input can be read only once; give - for one file only");
    return file.open(fileno(stdin), mode);
}

} // namespace sw
