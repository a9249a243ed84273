#pragma once

#include <QTabWidget>

namespace sw {

/// The window's tabs. However many there are, each keeps both ends of its name, and so its star; those
/// that do not fit scroll.
class DocumentTabs : public QTabWidget {
public:
    DocumentTabs();
};

} // namespace sw
