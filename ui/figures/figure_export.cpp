#include "ui/figures/figure_export.h"

#include "core/support/files.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace sukima {
namespace {

constexpr int pixelsPerInch = 96;

void paintOn(QPaintDevice& device, const Drawing& drawing, Colouring colouring, double scale = 1) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(QRectF({}, drawing.size), Qt::white);
    drawing.paint(painter, Palette(colouring == Colouring::Greyscale ? Palette::Kind::Greyscale
                                                                     : Palette::Kind::Light));
}

template <typename Write>
QByteArray bytesOf(const Write& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

QByteArray toPdf(const Drawing& drawing, Colouring colouring) {
    return bytesOf([&](QBuffer& buffer) {
        QPdfWriter writer(&buffer);
        writer.setCreator(QStringLiteral("Sukima"));
        writer.setResolution(pixelsPerInch);
        writer.setPageSize(
            QPageSize(drawing.size * 72 / pixelsPerInch, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        paintOn(writer, drawing, colouring);
    });
}

} // namespace

Drawing Drawing::of(std::shared_ptr<const Figure> figure) {
    const QRectF bounds = figure->bounds();
    return {bounds.size(), [figure = std::move(figure), bounds](QPainter& painter, const Palette& palette) {
                painter.translate(-bounds.topLeft());
                figure->paint(painter, palette, bounds);
            }};
}

QImage toImage(const Drawing& drawing, Colouring colouring) {
    constexpr double mostPixels = 40e6;
    constexpr double longestSide = 30'000;
    constexpr double inchesPerMetre = 39.37;
    const double scale =
        std::min({3.0, std::sqrt(mostPixels / (drawing.size.width() * drawing.size.height())),
                  longestSide / std::max(drawing.size.width(), drawing.size.height())});
    QImage image((drawing.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, drawing, colouring, scale);
    image.setDotsPerMeterX(qRound(scale * pixelsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray toSvg(const Drawing& drawing, Colouring colouring) {
    return bytesOf([&](QBuffer& buffer) {
               QSvgGenerator generator;
               generator.setOutputDevice(&buffer);
               generator.setResolution(pixelsPerInch);
               generator.setSize(drawing.size.toSize());
               generator.setViewBox(QRectF({}, drawing.size));
               generator.setTitle(QStringLiteral("Sukima"));
               generator.setDescription({});
               paintOn(generator, drawing, colouring);
           })
        .replace("font-family=\"" + textFamily().toUtf8() + '"',
                 "font-family=\"" + textFamily().toUtf8() + ", Hiragino Sans, Yu Gothic, sans-serif\"");
}

bool isFigureFile(const std::filesystem::path& path) {
    const std::string ending = fileEnding(path);
    return ending == ".svg" || ending == ".pdf" || ending == ".png";
}

void saveDrawing(const Drawing& drawing, const std::filesystem::path& path, Colouring colouring) {
    if (!isFigureFile(path)) {
        throw Error(Message::tr("%1: a figure's file name ends in .svg, .pdf or .png.").arg(toUtf8(path)));
    }
    const std::string ending = fileEnding(path);
    const QByteArray bytes =
        ending == ".png" ? bytesOf([&](QBuffer& buffer) { toImage(drawing, colouring).save(&buffer, "PNG"); })
                         : (ending == ".svg" ? toSvg : toPdf)(drawing, colouring);
    writeBytes(path, {bytes.data(), static_cast<std::size_t>(bytes.size())});
}

} // namespace sukima
