#pragma once

#include <QLabel>

namespace sw {

/// A label of quiet, plain text that wraps.
QLabel* makeHint(const QString& text = {});

} // namespace sw
