#include "app/gui/theme/theme.h"

#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>

namespace sw {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, Tone tone)
        : m_name(std::move(name))
        , m_tone(tone)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2,
                           QSize(side, side));
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        QColor color = themeColor(m_tone);
        color.setAlphaF(mode == QIcon::Disabled ? 0.3F : m_tone == Tone::Text ? 0.82F : 1.0F);
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("sw:%1:%2:%3").arg(m_name).arg(side).arg(color.rgba());
        QPixmap tinted;
        if (side <= 0 || QPixmapCache::find(key, &tinted))
            return tinted;

        QImage image = iconImage(m_name, side);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), color);
        painter.end();
        tinted = QPixmap::fromImage(image);
        QPixmapCache::insert(key, tinted);
        return tinted;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QImage iconImage(const QString& name, int side)
{
    QImageReader reader(QStringLiteral(":/icons/") + name); // It finds the suffix.
    reader.setScaledSize({side, side});
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QIcon themedIcon(const QString& name, Tone tone)
{
    return QIcon(new TintedIconEngine(name, tone));
}

} // namespace sw
