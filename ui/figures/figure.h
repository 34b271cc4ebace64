#pragma once

#include "ui/drawing/chip_text.h"

#include <QPainterPath>

#include <variant>

namespace sukima {

struct Stroke {
    Ink ink;
    double width = 1;
    bool isDashed = false;
};

/// A picture as a list of shapes and texts in theme colours. It is laid out once, on any thread, and painted
/// the same way on screen and into SVG, PDF and PNG.
class Figure {
public:
    static constexpr int textSize = 15;
    static constexpr int smallSize = 12;

    /// A place that can be pointed at. What `kind` and `id` mean is up to whoever made the figure.
    struct Spot {
        QRectF area;
        int kind = 0;
        std::uint32_t id = 0;
        QString tip;
    };

    void addPath(const QPainterPath& path, Stroke stroke, Ink fill = {});
    void addLine(QPointF from, QPointF to, Stroke stroke);
    /// An S-shaped line that leaves and arrives along `orientation`.
    void addCurve(QPointF from, QPointF to, Qt::Orientation orientation, Stroke stroke);
    void addBox(const QRectF& box, double radius, Stroke stroke, Ink fill);
    /// `alignment` says where `anchor` lies on the text: at its left, centre or right, halfway up. Returns
    /// its box.
    QRectF addText(const ChipText& text, QPointF anchor, Qt::Alignment alignment = Qt::AlignLeft,
                   int size = textSize, Ink ink = {Ink::Text});
    QRectF addCaption(const QString& text, QPointF anchor, Qt::Alignment alignment = Qt::AlignLeft) {
        return addText(ChipText(text), anchor, alignment, smallSize, {Ink::Muted});
    }
    void addSpot(Spot spot) { spots_.push_back(std::move(spot)); }
    /// With the other's top left corner at `corner`.
    void addFigure(const Figure& other, QPointF corner);

    [[nodiscard]] bool isEmpty() const { return items_.empty(); }
    /// With a margin.
    [[nodiscard]] QRectF bounds() const { return content_.adjusted(-margin, -margin, margin, margin); }
    [[nodiscard]] std::span<const Spot> spots() const { return spots_; }
    /// The topmost spot there, or null.
    [[nodiscard]] const Spot* spotAt(QPointF point) const;
    [[nodiscard]] std::vector<QRectF> textBoxes() const;
    /// All its texts, for screen readers.
    [[nodiscard]] QString description() const;

    /// Only what touches `exposed` is drawn.
    void paint(QPainter& painter, const Palette& palette, const QRectF& exposed) const;

    /// What a view should show if it cannot show everything.
    std::optional<QRectF> focus;

private:
    static constexpr double margin = 14;

    struct Shape {
        QPainterPath path;
        Stroke stroke;
        Ink fill;
    };
    struct Text {
        ChipText text;
        int size;
        Ink ink;
    };
    struct Item {
        QRectF box;
        std::variant<Shape, Text> content;
    };

    std::vector<Item> items_;
    std::vector<Spot> spots_;
    QRectF content_;
};

QSizeF measure(const ChipText& text, int size = Figure::textSize);

} // namespace sukima
