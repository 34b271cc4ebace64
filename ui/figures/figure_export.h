#pragma once

#include "ui/figures/figure.h"

#include <QImage>

namespace sukima {

/// Anything that can paint itself at the origin: a Figure or a plot.
struct Drawing {
    QSizeF size;
    std::function<void(QPainter&, const Palette&)> paint;

    static Drawing of(std::shared_ptr<const Figure> figure);
    static Drawing of(Figure figure) { return of(std::make_shared<const Figure>(std::move(figure))); }
};

/// On white, whatever the theme.
enum class Colouring : std::uint8_t { Colour, Greyscale };

/// At three times the screen's resolution, or less if that would be huge.
QImage toImage(const Drawing& drawing, Colouring colouring);
QByteArray toSvg(const Drawing& drawing, Colouring colouring);

bool isFigureFile(const std::filesystem::path& path);
/// The ending picks the format: .svg, .pdf or .png. Throws an Error if the file cannot be written.
void saveDrawing(const Drawing& drawing, const std::filesystem::path& path, Colouring colouring);

} // namespace sukima
