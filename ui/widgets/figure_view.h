#pragma once

#include "ui/widgets/figure_frame.h"

namespace sukima {

/// Shows a Figure, with zoom, pan and fit. Its spots can be clicked, or reached with Space and chosen with
/// Enter.
class FigureView : public FigureFrame {
    Q_OBJECT

public:
    FigureView(const char* name, const QString& title);

    /// Shown whole if it stays legible so, and otherwise around its focus.
    void setFigure(Figure figure);
    /// Keeps the zoom, the position, and the place that Space has reached.
    void updateFigure(Figure figure);
    /// Places it as setFigure() does.
    void refit();
    /// Spots can then be dragged, in place of the whole picture.
    void setSpotsDraggable() { spotDragging_ = SpotDragging::Moves; }
    /// A drag from a spot then draws a line, which may end on another.
    void setSpotsLinkable() { spotDragging_ = SpotDragging::Links; }

    [[nodiscard]] const Figure& figure() const { return *figure_; }
    [[nodiscard]] QPoint toView(QPointF point) const { return (point * zoom_ + origin_).toPoint(); }

Q_SIGNALS:
    void spotClicked(int kind, std::uint32_t id);
    /// `shift` is from where the drag began, in the figure's units.
    void spotDragged(std::uint32_t id, QPointF shift, bool isDropped);
    void spotLinked(std::uint32_t id, std::uint32_t target);

protected:
    [[nodiscard]] Drawing drawing() override { return Drawing::of(figure_); }
    [[nodiscard]] bool paintsAnywhere() const override { return true; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class SpotDragging : std::uint8_t { Pans, Moves, Links };

    struct Drag {
        QPointF start;
        QPointF startOrigin;
        std::optional<Figure::Spot> spot;
        bool hasMoved = false;
        QPointF position;
    };

    /// Whether a spot is being dragged to that effect.
    [[nodiscard]] bool isDragging(SpotDragging effect) const {
        return drag_ && drag_->spot && drag_->hasMoved && spotDragging_ == effect;
    }
    void fit(double leastZoom);
    void zoomBy(double factor, QPointF fixedPoint);
    void moveTo(QPointF origin);
    void pointAtNextSpot(int step);
    [[nodiscard]] const Figure::Spot* spotUnder(QPointF position) const {
        return figure_->spotAt((position - origin_) / zoom_);
    }

    std::shared_ptr<const Figure> figure_ = std::make_shared<Figure>();
    double zoom_ = 1;
    QPointF origin_;
    bool isPlacedByUser_ = false;
    SpotDragging spotDragging_ = SpotDragging::Pans;
    std::optional<Drag> drag_;
    const Figure::Spot* pointed_ = nullptr;
};

} // namespace sukima
