#pragma once

#include "ui/drawing/palette.h"

#include <QIcon>
#include <QObject>

namespace sukima {

/// The one source of colours, type sizes and spacing for the window.
class Theme : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { System, Light, Dark };

    static constexpr int spacing = 8;
    static constexpr int margin = 14;

    static Theme& instance();

    /// Restyles the whole application. Presentation mode has large type, for a projector.
    void apply(Mode mode, bool isPresenting);

    static const Palette& palette() { return instance().palette_; }
    /// Of all type and figures: 1, or more in presentation mode.
    static double scale() { return instance().scale_; }
    static int scaled(int pixels) { return qRound(pixels * scale()); }

    /// One of the built-in line icons. It follows the theme's text colour.
    static QIcon icon(const QString& name);

Q_SIGNALS:
    void changed();

private:
    Theme();

    bool systemIsDark_;
    Palette palette_;
    double scale_ = 1;
};

} // namespace sukima
