#include "model/layout/layout_file.h"

#include "model/base/text.h"
#include "model/base/text_file.h"

#include <QDir>

namespace sw {

Result<std::shared_ptr<const layout::Layout>> loadLayout(const QString& path)
{
    const Result<std::string> source = readTextFile(path);
    SW_TRY(source);
    return layout::Layout::parse(*source, toStdString(QDir::toNativeSeparators(path)));
}

} // namespace sw
