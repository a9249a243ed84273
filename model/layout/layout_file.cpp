#include "model/layout/layout_file.h"

#include "model/base/text.h"
#include "model/base/text_file.h"
#include "model/layout/source_finder.h"

#include <QDir>

namespace sw {

Result<std::shared_ptr<const layout::Layout>> loadLayout(const QString& path)
{
    const Result<std::string> source = readTextFile(path);
    SW_TRY(source);
    return parseLayout(*source, toStdString(QDir::toNativeSeparators(path)));
}

Result<std::shared_ptr<const layout::Layout>> parseLayout(std::string_view source, std::string fileName)
{
    return layout::Layout::parse(source, std::move(fileName), sourceFinder);
}

} // namespace sw
