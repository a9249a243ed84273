#include "model/graph/object_path.h"

#include "serialization/archive/unicode.h"

namespace sw::object_path {

bool isNull(std::string_view path)
{
    return path.empty() || equalsIgnoringCase(path, "None");
}

std::string_view levelOf(std::string_view path)
{
    const std::size_t at = path.find(levelMarker);
    return at == std::string_view::npos ? std::string_view() : path.substr(0, at + levelMarker.size());
}

std::string_view withoutLevel(std::string_view path)
{
    for (std::size_t at = path.find(':'); at != std::string_view::npos; at = path.find(':', at + 1)) {
        if (equalsIgnoringCase(path.substr(at, levelMarker.size()), levelMarker))
            return path.substr(at + levelMarker.size());
    }
    return path;
}

std::string_view nameOf(std::string_view path)
{
    std::size_t at = path.size();
    while (at > 0 && path[at - 1] != '.' && path[at - 1] != ':' && path[at - 1] != '/')
        --at;
    return path.substr(at);
}

bool isComplete(std::string_view path)
{
    return path.starts_with('/') || path.find(':') != std::string_view::npos;
}

std::string withName(std::string_view path, std::string_view name)
{
    return std::string(path.substr(0, path.size() - nameOf(path).size())).append(name);
}

std::string_view runTimeStem(std::string_view name)
{
    const std::size_t digitsAt = name.find_last_not_of("0123456789") + 1;
    const std::string_view stem = name.substr(0, digitsAt);
    const std::string_view digits = name.substr(digitsAt);
    // The editor ends an actor's name in `_UAID_` and a large number, which never changes.
    const bool isRunTime = stem.ends_with('_') && digits.size() == 10 && digits >= "2100000000"
        && digits <= "2147483647" && stem.find("_UAID_") == std::string_view::npos;
    return isRunTime ? stem : std::string_view();
}

std::size_t spelledLength(std::string_view text, std::string_view path)
{
    const std::size_t from = isComplete(path) ? 0 : levelOf(text).size();
    const std::size_t end = from + path.size();
    if (path.empty() || end > text.size() || (end < text.size() && text[end] != '.'))
        return 0;
    return equalsIgnoringCase(text.substr(from, path.size()), path) ? end : 0;
}

std::string respelled(std::string_view text, std::size_t length, std::string_view path)
{
    return std::string(isComplete(path) ? std::string_view() : levelOf(text))
        .append(path)
        .append(text.substr(length));
}

} // namespace sw::object_path
