#include "ui/widgets/plot.h"

#include "ui/widgets/qcustomplot.h"

namespace sukima {
namespace {

void styleAxis(QCPAxis& axis, const PlotAxis& wanted, const Palette& palette, const QFont& font) {
    axis.setLabel(wanted.title);
    axis.setLabelFont(font);
    axis.setTickLabelFont(font);
    axis.setLabelColor(palette(Ink::Muted));
    axis.setTickLabelColor(palette(Ink::Muted));
    axis.setBasePen(QPen(palette(Ink::Line)));
    axis.setTickPen(QPen(palette(Ink::Line)));
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setNumberFormat(QStringLiteral("gb"));
    axis.setNumberPrecision(7);
    axis.grid()->setPen(QPen(palette({Ink::Rule, 0, 0.6})));
    axis.grid()->setZeroLinePen(Qt::NoPen);
    const bool isLogarithmic = wanted.scale == PlotAxis::Scale::Logarithmic;
    axis.setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.rescale();
    const QCPRange range = axis.range();
    const double padding =
        wanted.scale == PlotAxis::Scale::Whole ? std::max(0.5, range.size() / 40) : range.size() / 20;
    if (isLogarithmic) {
        const auto ticker = QSharedPointer<QCPAxisTickerLog>::create();
        ticker->setLogBase(range.upper < 30 * range.lower ? 2 : 10);
        axis.setTicker(ticker);
        axis.setRange(range.lower / 1.15, range.upper * 1.15);
    } else if (wanted.scale == PlotAxis::Scale::Whole) {
        const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
        ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        axis.setTicker(ticker);
        axis.setRange(range.lower - padding, range.upper + padding);
    } else {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis.setRange(wanted.scale == PlotAxis::Scale::FromZero ? 0 : range.lower - padding,
                      range.upper + padding);
    }
    axis.ticker()->setTickCount(4);
}

void addSeries(QCustomPlot& plot, const PlotSeries& series, std::uint32_t index, const Palette& palette) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    constexpr std::array marks{QCPScatterStyle::ssDisc, QCPScatterStyle::ssSquare,
                               QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond};
    QCPAxis* valueAxis = series.usesRightAxis ? plot.yAxis2 : plot.yAxis;
    const QColor colour = palette(Ink::Series, index);
    QCPAbstractPlottable* drawn = nullptr;
    if (series.style == PlotSeries::Style::Bars) {
        auto* bars = new QCPBars(plot.xAxis, valueAxis);
        bars->setData(series.x, series.y);
        bars->setPen(Qt::NoPen);
        bars->setBrush(palette({Ink::Series, index, 0.65}));
        drawn = bars;
    } else {
        QCPGraph* graph = plot.addGraph(plot.xAxis, valueAxis);
        graph->setData(series.x, series.y);
        graph->setPen(QPen(colour, 2, dashes[index % dashes.size()]));
        graph->setLineStyle(series.style == PlotSeries::Style::Line ? QCPGraph::lsLine : QCPGraph::lsNone);
        if (series.style == PlotSeries::Style::Points || series.x.size() <= 30) {
            graph->setScatterStyle(QCPScatterStyle(marks[index % marks.size()], colour, colour, 5));
        }
        drawn = graph;
    }
    drawn->setName(series.name);
    if (!series.name.isEmpty()) {
        drawn->addToLegend();
    }
}

void draw(QCustomPlot& plot, const PlotData& data, const Palette& palette, double scale) {
    const QFont font = figureFont(qRound(Figure::smallSize * scale));
    plot.clearPlottables();
    plot.clearItems();
    plot.legend->clearItems();
    plot.setBackground(palette(Ink::Surface));
    for (std::uint32_t index = 0; index < data.series.size(); ++index) {
        addSeries(plot, data.series[index], index, palette);
    }
    styleAxis(*plot.xAxis, data.x, palette, font);
    styleAxis(*plot.yAxis, data.y, palette, font);
    styleAxis(*plot.yAxis2, data.right, palette, font);
    plot.yAxis2->setVisible(!data.right.title.isEmpty());
    plot.xAxis->grid()->setVisible(false);
    plot.legend->setFont(font);
    plot.legend->setTextColor(palette(Ink::Text));
    if (data.marker) {
        auto* line = new QCPItemStraightLine(&plot);
        line->point1->setCoords(*data.marker, 1);
        line->point2->setCoords(*data.marker, 2);
        line->setPen(QPen(palette(Ink::Muted), 1, Qt::DashLine));
    }
}

/// The legend is a row above the axes, where it cannot hide a curve.
QCustomPlot* makePlot() {
    auto* plot = new QCustomPlot;
    plot->setAutoAddPlottableToLegend(false);
    plot->setPlottingHint(QCP::phCacheLabels, false);
    plot->setLocale(QLocale());
    plot->plotLayout()->insertRow(0);
    // Beside a filler, since an empty legend would cap the width of its column.
    auto* top = new QCPLayoutGrid;
    plot->plotLayout()->addElement(0, 0, top);
    top->addElement(0, 0, plot->legend);
    top->addElement(0, 1, new QCPLayoutElement(plot));
    top->setColumnStretchFactor(1, 0.001);
    plot->plotLayout()->setRowStretchFactor(0, 0.001);
    plot->plotLayout()->setRowSpacing(0);
    plot->legend->setVisible(true);
    plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    plot->legend->setWrap(3);
    plot->legend->setIconSize(22, 12);
    plot->legend->setMargins({12, 2, 24, 0});
    plot->legend->setBorderPen(Qt::NoPen);
    plot->legend->setBrush(Qt::NoBrush);
    plot->axisRect()->setMinimumMargins({10, 8, 24, 10});
    return plot;
}

} // namespace

PlotSeries rankSeries(std::vector<double> values) {
    std::ranges::sort(values, std::greater());
    PlotSeries series{{}, PlotSeries::Style::Points};
    for (std::size_t rank = 1; rank <= values.size() && values[rank - 1] > 0; rank += 1 + rank / 40) {
        series.add(real(rank), values[rank - 1]);
    }
    return series;
}

Plot::Plot(const char* name, const QString& title) : FigureFrame(name, title) {
    setLayout(column({}));
    layout()->setContentsMargins(4, 4, 4, 4);
    setMinimumSize(200, 150);
    connect(&Theme::instance(), &Theme::changed, this, &Plot::redraw);
}

void Plot::setData(PlotData data) {
    data_ = std::move(data);
    redraw();
}

void Plot::showEvent(QShowEvent* /*event*/) {
    if (plot_ == nullptr) {
        plot_ = makePlot();
        layout()->addWidget(plot_);
        plot_->lower();
        redraw();
    }
}

void Plot::redraw() {
    if (plot_ != nullptr) {
        draw(*plot_, data_, Theme::palette(), Theme::scale());
        plot_->replot(QCustomPlot::rpQueuedReplot);
    }
}

Drawing Plot::drawing() {
    constexpr QSize size(600, 380);
    return {size, [data = data_, size](QPainter& painter, const Palette& palette) {
                const std::unique_ptr<QCustomPlot> plot(makePlot());
                draw(*plot, data, palette, 1.1);
                // QCustomPlot paints only with a painter of its own, so its strokes are recorded and played
                // back.
                QPicture picture;
                QCPPainter recorder(&picture);
                recorder.setMode(QCPPainter::pmVectorized);
                recorder.setMode(QCPPainter::pmNoCaching);
                recorder.setMode(QCPPainter::pmNonCosmetic);
                plot->toPainter(&recorder, size.width(), size.height());
                recorder.end();
                painter.scale(ratio(picture.logicalDpiX(), painter.device()->logicalDpiX()),
                              ratio(picture.logicalDpiY(), painter.device()->logicalDpiY()));
                painter.drawPicture(0, 0, picture);
            }};
}

} // namespace sukima
