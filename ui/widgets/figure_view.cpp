#include "ui/widgets/figure_view.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

namespace sukima {
namespace {

constexpr double zoomStep = 1.25;
/// Below this, text is no longer comfortable to read.
constexpr double legibleZoom = 0.74;
constexpr double largestFit = 1.3;

/// The origin that centres a length if it fits, and otherwise shows `wanted` without leaving the view partly
/// empty.
double placeAlong(double room, double first, double length, double wanted) {
    return length <= room ? (room - length) / 2 - first
                          : std::clamp(room / 2 - wanted, room - length - first, -first);
}

} // namespace

FigureView::FigureView(const char* name, const QString& title) : FigureFrame(name, title) {
    setMouseTracking(true);
    addTool(iconButton("fit", tr("Show all of it (0)"), [this] { fit(0); }));
    addTool(iconButton("zoom-in", tr("Zoom in (+)"), [this] { zoomBy(zoomStep, rect().center()); }));
    addTool(iconButton("zoom-out", tr("Zoom out (−)"), [this] { zoomBy(1 / zoomStep, rect().center()); }));
    connect(&Theme::instance(), &Theme::changed, this, &FigureView::refit);
}

void FigureView::setFigure(Figure figure) {
    pointed_ = nullptr;
    updateFigure(std::move(figure));
    refit();
}

void FigureView::refit() {
    fit(legibleZoom);
}

void FigureView::updateFigure(Figure figure) {
    const bool staysPointed = pointed_ != nullptr && figure.spots().size() == figure_->spots().size();
    const std::size_t place = staysPointed ? static_cast<std::size_t>(pointed_ - figure_->spots().data()) : 0;
    figure_ = std::make_shared<const Figure>(std::move(figure));
    pointed_ = staysPointed ? &figure_->spots()[place] : nullptr;
    setAccessibleDescription(figure_->description());
    update();
}

void FigureView::fit(double leastZoom) {
    constexpr double toolRoom = 14;
    const QRectF bounds = figure_->bounds();
    const double room = height() - toolRoom;
    zoom_ = std::clamp(std::min(width() / bounds.width(), room / bounds.height()),
                       std::max(0.02, leastZoom * Theme::scale()), largestFit * Theme::scale());
    const QPointF wanted = figure_->focus.value_or(QRectF(bounds.topLeft(), QSizeF())).center() * zoom_;
    origin_ = {placeAlong(width(), bounds.left() * zoom_, bounds.width() * zoom_, wanted.x()),
               toolRoom + placeAlong(room, bounds.top() * zoom_, bounds.height() * zoom_, wanted.y())};
    isPlacedByUser_ = leastZoom == 0;
    update();
}

void FigureView::zoomBy(double factor, QPointF fixedPoint) {
    const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 0.02, 8.0));
    moveTo(fixedPoint - (fixedPoint - origin_) * zoom_ / before);
}

void FigureView::moveTo(QPointF origin) {
    // Some of the picture always stays in sight.
    constexpr double kept = 40;
    const QRectF bounds = figure_->bounds();
    origin_ = {
        std::max(kept - bounds.right() * zoom_, std::min(origin.x(), width() - kept - bounds.left() * zoom_)),
        std::max(kept - bounds.bottom() * zoom_,
                 std::min(origin.y(), height() - kept - bounds.top() * zoom_))};
    isPlacedByUser_ = true;
    update();
}

bool FigureView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return FigureFrame::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Figure::Spot* spot = spotUnder(help->pos());
    QToolTip::showText(help->globalPos(), spot == nullptr ? QString() : plainTip(spot->tip), this);
    return true;
}

void FigureView::paintEvent(QPaintEvent* event) {
    FigureFrame::paintEvent(event);
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    painter.save();
    painter.translate(origin_);
    painter.scale(zoom_, zoom_);
    figure_->paint(painter, Theme::palette(), {-origin_ / zoom_, QSizeF(size()) / zoom_});
    if (pointed_ != nullptr) {
        painter.setPen(QPen(Theme::palette()(Ink::Accent), 1.3 / zoom_));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(pointed_->area.adjusted(-2, -2, 2, 2), 8, 8);
    }
    painter.restore();
    if (isDragging(SpotDragging::Links)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::palette()(Ink::Accent), 2));
        painter.drawLine(drag_->start, drag_->position);
    }

    // Thin bars show that there is more, and where.
    const QRectF shown(toView(figure_->bounds().topLeft()), figure_->bounds().size() * zoom_);
    const QRectF whole = shown | rect();
    const QColor colour = Theme::palette()(Ink::Line);
    if (whole.width() > width() + 16) {
        painter.fillRect(QRectF(-whole.left() / whole.width() * width(), height() - 6,
                                width() * width() / whole.width(), 3),
                         colour);
    }
    if (whole.height() > height() + 16) {
        painter.fillRect(QRectF(width() - 6, -whole.top() / whole.height() * height(), 3,
                                height() * height() / whole.height()),
                         colour);
    }
}

void FigureView::resizeEvent(QResizeEvent* event) {
    FigureFrame::resizeEvent(event);
    if (!isPlacedByUser_) {
        fit(legibleZoom);
    }
}

void FigureView::wheelEvent(QWheelEvent* event) {
    const QPointF shift =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
    } else {
        moveTo(origin_ + (event->modifiers().testFlag(Qt::ShiftModifier) ? shift.transposed() : shift));
    }
}

void FigureView::pointAtNextSpot(int step) {
    const std::span<const Figure::Spot> spots = figure_->spots();
    if (spots.empty()) {
        return;
    }
    pointed_ = &spots[static_cast<std::size_t>(
        pointed_ == nullptr ? 0 : (pointed_ - spots.data() + step + std::ssize(spots)) % std::ssize(spots))];
    const QPoint centre = toView(pointed_->area.center());
    moveTo(rect().contains(centre) ? origin_ : origin_ + rect().center() - centre);
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 48;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(zoomStep, rect().center()); break;
    case Qt::Key_Minus: zoomBy(1 / zoomStep, rect().center()); break;
    case Qt::Key_0: fit(0); break;
    case Qt::Key_Left: moveTo(origin_ + QPointF(stride, 0)); break;
    case Qt::Key_Right: moveTo(origin_ - QPointF(stride, 0)); break;
    case Qt::Key_Up: moveTo(origin_ + QPointF(0, stride)); break;
    case Qt::Key_Down: moveTo(origin_ - QPointF(0, stride)); break;
    case Qt::Key_Space: pointAtNextSpot(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); break;
    case Qt::Key_Return:
        if (pointed_ != nullptr) {
            Q_EMIT spotClicked(pointed_->kind, pointed_->id);
        }
        break;
    default: event->ignore();
    }
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const Figure::Spot* spot = spotUnder(event->position());
        drag_ = Drag{event->position(), origin_, spot == nullptr ? std::nullopt : std::optional(*spot)};
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        if (std::exchange(pointed_, spotUnder(event->position())) != pointed_) {
            update();
        }
        setCursor(pointed_ != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF shift = event->position() - drag_->start;
    drag_->hasMoved = drag_->hasMoved || shift.manhattanLength() >= QApplication::startDragDistance();
    drag_->position = event->position();
    if (isDragging(SpotDragging::Moves)) {
        Q_EMIT spotDragged(drag_->spot->id, shift / zoom_, false);
    } else if (isDragging(SpotDragging::Links)) {
        pointed_ = spotUnder(event->position());
        update();
    } else if (drag_->hasMoved) {
        moveTo(drag_->startOrigin + shift);
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    const bool moves = isDragging(SpotDragging::Moves);
    const Figure::Spot* target = isDragging(SpotDragging::Links) ? spotUnder(event->position()) : nullptr;
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->spot && !drag->hasMoved) {
        Q_EMIT spotClicked(drag->spot->kind, drag->spot->id);
    }
    update();
    if (target != nullptr && target->id != drag->spot->id) {
        Q_EMIT spotLinked(drag->spot->id, target->id);
    }
    if (moves) {
        Q_EMIT spotDragged(drag->spot->id, (event->position() - drag->start) / zoom_, true);
    }
}

} // namespace sukima
