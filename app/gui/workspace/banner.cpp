#include "app/gui/workspace/banner.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace sw {
namespace {

constexpr int longestBannerText = 600;

class BannerRow : public QWidget {
public:
    BannerRow(Tone tone, QWidget* parent)
        : QWidget(parent)
        , m_tone(tone)
    {
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), themeFill(m_tone));
        const char* icon = m_tone == Tone::Error ? "error" : m_tone == Tone::Warning ? "warning" : "info";
        themedIcon(icon, m_tone).paint(&painter, QRect(12, (height() - 18) / 2, 18, 18));
    }

private:
    Tone m_tone;
};

} // namespace

BannerStack::BannerStack(QWidget* parent)
    : QWidget(parent)
    , m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void BannerStack::post(const Banner& banner)
{
    withdraw(banner.id);
    auto* row = new BannerRow(banner.tone, this);
    row->setObjectName(banner.id);
    row->setAccessibleName(banner.text);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(40, 5, 6, 5);

    auto* label = new QLabel(row);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(120); // Or a long path would widen the window.
    const bool tooLong = banner.text.size() > longestBannerText;
    label->setText(tooLong ? banner.text.left(longestBannerText) + u'…' : banner.text);
    layout->addWidget(label, 1);

    for (const Banner::Button& choice : banner.buttons) {
        auto* button = new QPushButton(choice.text, row);
        connect(button, &QPushButton::clicked, this, [this, id = banner.id, pressed = choice.pressed] {
            withdraw(id);
            if (pressed)
                QMetaObject::invokeMethod(this, pressed, Qt::QueuedConnection);
        });
        layout->addWidget(button);
    }

    auto* close = new QToolButton(row);
    close->setIcon(themedIcon("close"));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Dismiss"));
    close->setToolTip(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, id = banner.id] { withdraw(id); });
    layout->addWidget(close);
    close->setVisible(banner.dismissible);

    m_layout->addWidget(row);
    row->show();
    QAccessibleEvent alert(row, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void BannerStack::withdraw(const QString& id)
{
    if (auto* row = findChild<QWidget*>(id, Qt::FindDirectChildrenOnly)) {
        row->setObjectName({});
        row->hide();
        row->deleteLater();
    }
}

} // namespace sw
