#include "core/support/ordering.h"
#include "ui/figures/class_figures.h"

namespace sukima {
namespace {

constexpr std::size_t mostDrawnClasses = 5;
constexpr double layerGap = 110;

Stroke link(std::uint32_t latentClass, double strength) {
    return {{Ink::Series, latentClass, 0.2 + 0.7 * strength}, 0.6 + 5 * strength};
}

QRectF addNode(Figure& figure, const ChipText& text, QPointF leftMiddle, double width, Ink outline,
               Ink fill) {
    const QRectF box(leftMiddle - QPointF(0, 16), QSizeF(width, 32));
    figure.addBox(box, 16, {outline, 1.3}, fill);
    figure.addText(text, box.center(), Qt::AlignHCenter);
    return box;
}

double rowAt(std::size_t index, std::size_t count, double pitch) {
    return (real(index) - real(count - 1) / 2) * pitch;
}

} // namespace

Figure predictionFigure(const NamedFit& named, Tuple given, TripleColumn blank, SuggestionModel model,
                        std::span<const Prediction::Candidate> candidates) {
    const ClassFit& fit = named.fit();
    const Prediction prediction(fit.classes, given, blank, model);
    double greatestScore = 0;
    for (const Prediction::Candidate& candidate : candidates) {
        greatestScore = std::max(greatestScore, prediction.score(candidate.word));
    }
    std::vector<std::uint32_t> classes = orderByDescending(
        fit.classes.classCount(), [&](std::uint32_t index) { return prediction.activations()[index]; });
    keepFirst(classes, mostDrawnClasses);
    std::ranges::sort(classes);
    const double totalActivation =
        std::reduce(prediction.activations().begin(), prediction.activations().end());
    std::vector<ChipText> labels;
    double classWidth = 0;
    for (const std::uint32_t index : classes) {
        labels.emplace_back(named.longLabel(index));
        classWidth = std::max(classWidth, measure(labels.back()).width() + 28);
    }
    const auto classRow = [&](std::size_t place) { return rowAt(place, classes.size(), 62); };

    // The first word given feeds the classes; the other, usually the verb, weights those links from below.
    const TripleColumn input = blank == SubjectColumn ? ObjectColumn : SubjectColumn;
    const TripleColumn weighting = blank == VerbColumn ? ObjectColumn : VerbColumn;
    Figure figure;
    const ChipText weightingText(qt(fit.words[weighting][given[weighting]]), ChipText::Style::Strong);
    const double weightingWidth = measure(weightingText).width() + 28;
    const QPointF weightingTop(-layerGap / 2, classRow(classes.size() - 1) + 50);
    const std::vector<double> inputShares = fit.classes.classGivenWord(input, given[input]);
    const std::vector<double> weightingShares = fit.classes.classGivenWord(weighting, given[weighting]);
    for (std::size_t place = 0; place < classes.size(); ++place) {
        const std::uint32_t index = classes[place];
        figure.addCurve({-layerGap, 0}, {0, classRow(place)}, Qt::Horizontal,
                        link(index, inputShares[index]));
        if (fit.words[weighting].size() > 1) {
            const QPointF middle(-layerGap / 2, classRow(place) / 2);
            QPainterPath path(weightingTop);
            path.quadTo(QPointF(middle.x() + 10 * (real(classes.size() - place)),
                                (middle.y() + weightingTop.y()) / 2),
                        middle);
            figure.addPath(
                path,
                {{Ink::Muted, 0, 0.3 + 0.7 * weightingShares[index]}, 1 + weightingShares[index], true});
            figure.addBox({middle - QPointF(3.5, 3.5), QSizeF(7, 7)}, 3.5, {}, {Ink::Muted});
        }
        for (std::size_t rank = 0; rank < candidates.size(); ++rank) {
            if (const double strength =
                    ratio(prediction.contributions(candidates[rank].word)[index], greatestScore);
                strength > 0.02) {
                figure.addCurve({classWidth, classRow(place)},
                                {classWidth + layerGap, rowAt(rank, candidates.size(), 40)}, Qt::Horizontal,
                                link(index, strength));
            }
        }
    }
    const ChipText inputText(qt(fit.words[input][given[input]]), ChipText::Style::Strong);
    const double inputWidth = measure(inputText).width() + 28;
    addNode(figure, inputText, {-layerGap - inputWidth, 0}, inputWidth, {Ink::Accent}, {Ink::AccentSoft});
    if (fit.words[weighting].size() > 1) {
        addNode(figure, weightingText, weightingTop + QPointF(-weightingWidth / 2, 16), weightingWidth,
                {Ink::Muted}, {Ink::Panel});
    }
    for (std::size_t place = 0; place < classes.size(); ++place) {
        const std::uint32_t index = classes[place];
        const QRectF box = addNode(figure, labels[place], {0, classRow(place)}, classWidth,
                                   {Ink::Series, index}, {Ink::SeriesSoft, index});
        figure.addCaption(percentText(ratio(prediction.activations()[index], totalActivation)),
                          {box.center().x(), box.bottom() + 10}, Qt::AlignHCenter);
        figure.addSpot({box, classSpot, index});
    }
    for (std::size_t rank = 0; rank < candidates.size(); ++rank) {
        const ChipText text(qt(fit.words[blank][candidates[rank].word]));
        const QRectF box = addNode(figure, text, {classWidth + layerGap, rowAt(rank, candidates.size(), 40)},
                                   measure(text).width() + 28, {Ink::Line}, {Ink::Surface});
        figure.addCaption(probabilityText(candidates[rank].score), {box.right() + 6, box.center().y()});
        figure.addSpot({box, blank, candidates[rank].word});
    }
    return figure;
}

} // namespace sukima
