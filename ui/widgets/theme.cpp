#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace sukima {
namespace {

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const Ink::Role role =
            mode == QIcon::Disabled ? Ink::Line : (state == QIcon::On ? Ink::Accent : Ink::Muted);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", Theme::palette()(role).name().toLatin1()))
            .render(painter, area);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, {{}, size}, mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineIconEngine(svg_); }

private:
    QByteArray svg_;
};

QPalette widgetPalette(const Palette& colours) {
    QPalette palette(colours(Ink::Panel), colours(Ink::Panel));
    const std::initializer_list<std::pair<QPalette::ColorRole, Ink::Role>> roles{
        {QPalette::WindowText, Ink::Text},          {QPalette::Text, Ink::Text},
        {QPalette::ButtonText, Ink::Text},          {QPalette::Base, Ink::Surface},
        {QPalette::Button, Ink::Surface},           {QPalette::Highlight, Ink::Accent},
        {QPalette::HighlightedText, Ink::OnAccent}, {QPalette::Link, Ink::Accent},
        {QPalette::PlaceholderText, Ink::Muted},    {QPalette::ToolTipBase, Ink::Surface},
        {QPalette::ToolTipText, Ink::Text}};
    for (const auto& [role, ink] : roles) {
        palette.setColor(role, colours(ink));
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colours(Ink::Line));
    }
    return palette;
}

QString styleSheet(const Palette& colours, int textSize) {
    QString sheet = resource(QStringLiteral(":/theme.qss"));
    const std::initializer_list<std::pair<const char*, Ink::Role>> names{{"@accentSoft", Ink::AccentSoft},
                                                                         {"@accent", Ink::Accent},
                                                                         {"@onAccent", Ink::OnAccent},
                                                                         {"@text", Ink::Text},
                                                                         {"@muted", Ink::Muted},
                                                                         {"@line", Ink::Line},
                                                                         {"@rule", Ink::Rule},
                                                                         {"@surface", Ink::Surface},
                                                                         {"@panel", Ink::Panel},
                                                                         {"@notice", Ink::Notice},
                                                                         {"@bad", Ink::Bad}};
    for (const auto& [name, ink] : names) {
        sheet.replace(name, colours(ink).name());
    }
    const auto pixels = [&](double factor) { return QString::number(qRound(textSize * factor)) + "px"; };
    return sheet.replace("@small", pixels(0.88))
        .replace("@large", pixels(1.2))
        .replace("@title", pixels(2.6));
}

} // namespace

Theme::Theme() : systemIsDark_(QApplication::palette().window().color().lightness() < 128) {}

Theme& Theme::instance() {
    static Theme theme;
    return theme;
}

void Theme::apply(Mode mode, bool isPresenting) {
    constexpr int textSize = 13;
    palette_ = Palette(mode == Mode::Dark || (mode == Mode::System && systemIsDark_) ? Palette::Kind::Dark
                                                                                     : Palette::Kind::Light);
    scale_ = isPresenting ? 1.25 : 1;
    QFont font(textFamily());
    font.setPixelSize(scaled(textSize));
    qApp->setStyleSheet({});
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setFont(font);
    QApplication::setPalette(widgetPalette(palette_));
    qApp->setStyleSheet(styleSheet(palette_, font.pixelSize()));
    Q_EMIT changed();
}

QIcon Theme::icon(const QString& name) {
    return QIcon(new LineIconEngine(resource(":/icons/" + name + ".svg")));
}

} // namespace sukima
