#pragma once

#include "app/gui/theme/theme.h"

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace sw {

/// A message above a view that does not interrupt. Any of its buttons closes it.
struct Banner {
    struct Button {
        QString text;
        std::function<void()> pressed;
    };

    QString id; ///< A banner replaces the one with the same id. It is also the widget's object name.
    Tone tone = Tone::Accent;
    QString text{}; ///< Plain text.
    QList<Button> buttons{};
    bool dismissible = true; ///< Whether it has a close button.
};

/// Shows banners, one below the other, and takes no room without any.
class BannerStack : public QWidget {
    Q_OBJECT

public:
    explicit BannerStack(QWidget* parent = nullptr);

    void post(const Banner& banner);
    void withdraw(const QString& id);

private:
    QVBoxLayout* m_layout;
};

} // namespace sw
