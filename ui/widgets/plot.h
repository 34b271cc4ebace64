#pragma once

#include "ui/widgets/figure_frame.h"

class QCustomPlot;

namespace sukima {

struct PlotAxis {
    enum class Scale : std::uint8_t { Linear, FromZero, Whole, Logarithmic };

    QString title;
    Scale scale = Scale::Linear;
};

struct PlotSeries {
    enum class Style : std::uint8_t { Line, Points, Bars };

    QString name; ///< For the legend; may be empty.
    Style style = Style::Line;
    QList<double> x;
    QList<double> y;
    bool usesRightAxis = false;

    void add(double across, double up) {
        x << across;
        y << up;
    }
};

struct PlotData {
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    PlotAxis right;
    std::optional<double> marker; ///< A place on the x axis to point out.
};

/// Values from the greatest down against their rank, both on logarithmic scales, thinned to what can be seen.
PlotSeries rankSeries(std::vector<double> values);

/// A chart in the theme's colours. Series differ in their dashes and marks too, so they read in greyscale.
class Plot : public FigureFrame {
    Q_OBJECT

public:
    Plot(const char* name, const QString& title);

    void setData(PlotData data);
    [[nodiscard]] const PlotData& data() const { return data_; }

protected:
    [[nodiscard]] Drawing drawing() override;
    [[nodiscard]] bool paintsAnywhere() const override { return false; }
    void showEvent(QShowEvent* event) override;

private:
    void redraw();

    QCustomPlot* plot_ = nullptr; ///< Made when first shown.
    PlotData data_;
};

} // namespace sukima
