#include "ui/figures/figure.h"

#include <QPainter>

namespace sukima {

QSizeF measure(const ChipText& text, int size) {
    return text.size(figureFont(size));
}

void Figure::addPath(const QPainterPath& path, Stroke stroke, Ink fill) {
    items_.push_back({path.boundingRect().adjusted(-stroke.width, -stroke.width, stroke.width, stroke.width),
                      Shape{path, stroke, fill}});
    content_ |= items_.back().box;
}

void Figure::addLine(QPointF from, QPointF to, Stroke stroke) {
    QPainterPath path(from);
    path.lineTo(to);
    addPath(path, stroke);
}

void Figure::addCurve(QPointF from, QPointF to, Qt::Orientation orientation, Stroke stroke) {
    const QPointF pull = orientation == Qt::Horizontal ? QPointF((to.x() - from.x()) / 2, 0)
                                                       : QPointF(0, (to.y() - from.y()) / 2);
    QPainterPath path(from);
    path.cubicTo(from + pull, to - pull, to);
    addPath(path, stroke);
}

void Figure::addBox(const QRectF& box, double radius, Stroke stroke, Ink fill) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    addPath(path, stroke, fill);
}

QRectF Figure::addText(const ChipText& text, QPointF anchor, Qt::Alignment alignment, int size, Ink ink) {
    const QSizeF extent = measure(text, size);
    const double shift =
        alignment.testFlag(Qt::AlignHCenter) ? 0.5 : (alignment.testFlag(Qt::AlignRight) ? 1 : 0);
    const QRectF box(anchor - QPointF(extent.width() * shift, extent.height() / 2), extent);
    if (!text.isEmpty()) {
        items_.push_back({box, Text{text, size, ink}});
        content_ |= box;
    }
    return box;
}

void Figure::addFigure(const Figure& other, QPointF corner) {
    const QPointF shift = corner - other.content_.topLeft();
    for (Item item : other.items_) {
        item.box.translate(shift);
        if (auto* shape = std::get_if<Shape>(&item.content)) {
            shape->path.translate(shift);
        }
        items_.push_back(std::move(item));
    }
    for (const Spot& spot : other.spots_) {
        addSpot({spot.area.translated(shift), spot.kind, spot.id, spot.tip});
    }
    content_ |= other.content_.translated(shift);
}

const Figure::Spot* Figure::spotAt(QPointF point) const {
    const auto found = std::find_if(spots_.rbegin(), spots_.rend(),
                                    [&](const Spot& spot) { return spot.area.contains(point); });
    return found == spots_.rend() ? nullptr : &*found;
}

std::vector<QRectF> Figure::textBoxes() const {
    std::vector<QRectF> boxes;
    for (const Item& item : items_) {
        if (std::holds_alternative<Text>(item.content)) {
            boxes.push_back(item.box);
        }
    }
    return boxes;
}

QString Figure::description() const {
    QStringList texts;
    for (const Item& item : items_) {
        if (const auto* text = std::get_if<Text>(&item.content)) {
            texts << text->text.plainText();
        }
    }
    return texts.join('\n');
}

void Figure::paint(QPainter& painter, const Palette& palette, const QRectF& exposed) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const Item& item : items_) {
        if (!item.box.intersects(exposed)) {
            continue;
        }
        if (const auto* text = std::get_if<Text>(&item.content)) {
            text->text.paint(painter, item.box, figureFont(text->size), palette, Qt::AlignLeading, text->ink);
            continue;
        }
        const auto& [path, stroke, fill] = std::get<Shape>(item.content);
        painter.setPen(stroke.ink.role == Ink::None
                           ? QPen(Qt::NoPen)
                           : QPen(palette(stroke.ink), stroke.width,
                                  stroke.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(fill.role == Ink::None ? QBrush() : QBrush(palette(fill)));
        painter.drawPath(path);
    }
}

} // namespace sukima
