#pragma once

#include <QString>

namespace sw {

class Session;

/// For the status bar: the format, the engine, the number of objects and the size.
QString fileFacts(Session& session);

} // namespace sw
