#include "ui/figures/class_figures.h"

#include "core/frames/similarity.h"
#include "core/publish/tables/classes.h"
#include "core/publish/tables/corpus.h"
#include "core/support/ordering.h"
#include "ui/figures/layout.h"

#include <QCoreApplication>

namespace sukima {
namespace {

constexpr double rowPitch = 25;

struct ClassFigures {
    Q_DECLARE_TR_FUNCTIONS(sukima::ClassFigures)
};

ChipText wordText(const NamedFit& named, TripleColumn column, std::uint32_t word) {
    return ChipText(qt(named.fit().words[column][word]));
}

QString wordTip(const NamedFit& named, TripleColumn column, std::uint32_t word, std::uint32_t latentClass) {
    const LatentClasses& classes = named.fit().classes;
    return ClassFigures::tr("%1 in class %2\nP(word | class) = %3\nP(class | word) = %4\nCount: %5")
        .arg(qt(named.fit().words[column][word]), named.label(latentClass),
             probabilityText(classes.wordGivenClass(column, word)[latentClass]),
             probabilityText(classes.classGivenWord(column, word)[latentClass]),
             countText(classes.counts[column][word]));
}

std::vector<std::uint32_t> shownWords(const NamedFit& named, TripleColumn column, std::uint32_t latentClass,
                                      WordRanking ranking, std::size_t most) {
    const LatentClasses& classes = named.fit().classes;
    std::vector<std::uint32_t> words =
        classes.topWords(column, latentClass, ranking.lambda, ranking.leastCount, most);
    // A small class would fill its list with words that it does not have.
    std::erase_if(words, [&](std::uint32_t word) {
        return classes.classGivenWord(column, word)[latentClass] < classes.priors[latentClass] / 3;
    });
    return words;
}

double widest(const NamedFit& named, TripleColumn column, std::span<const std::uint32_t> words) {
    double width = 30;
    for (const std::uint32_t word : words) {
        width = std::max(width, measure(wordText(named, column, word)).width());
    }
    return width;
}

/// One class's block of Table 1.
Figure tableBlock(const NamedFit& named, std::uint32_t latentClass, WordRanking ranking) {
    constexpr std::size_t rows = 5;
    Figure figure;
    const QRectF title =
        figure.addText(ChipText(named.label(latentClass), ChipText::Style::Strong), {0, -rowPitch - 2});
    figure.addSpot({title, classSpot, latentClass});
    double x = 0;
    for (const TripleColumn column : named.columns()) {
        const std::vector<std::uint32_t> words = shownWords(named, column, latentClass, ranking, rows);
        const double width = widest(named, column, words);
        figure.addCaption(columnTitle(column), {x, 0});
        for (std::size_t row = 0; row < words.size(); ++row) {
            const double y = real(row + 1) * rowPitch;
            const QRectF box = figure.addText(wordText(named, column, words[row]), {x, y});
            figure.addCaption(
                '(' + decimalText(named.fit().classes.classGivenWord(column, words[row])[latentClass], 4) +
                    ')',
                {x + width + 6, y});
            figure.addSpot({box, column, words[row], wordTip(named, column, words[row], latentClass)});
        }
        x += width + 68;
    }
    for (const double y : {-rowPitch / 2, rowPitch / 2, (rows + 0.6) * rowPitch}) {
        figure.addLine({0, y}, {std::max(x - 14, title.right()), y},
                       {{y == rowPitch / 2 ? Ink::Rule : Ink::Muted}});
    }
    return figure;
}

} // namespace

QString NamedFit::label(std::uint32_t latentClass) const {
    return (QString::number(latentClass + 1) + ' ' + qt(notebook->className({id, latentClass}))).trimmed();
}

QString NamedFit::longLabel(std::uint32_t latentClass) const {
    return QString::number(latentClass + 1) + ' ' + qt(classCaption(fit(), *notebook, {id, latentClass}));
}

std::vector<TripleColumn> NamedFit::columns() const {
    return fit().words[VerbColumn].size() > 1 ? std::vector{SubjectColumn, ObjectColumn, VerbColumn}
                                              : std::vector{SubjectColumn, ObjectColumn};
}

QString columnTitle(TripleColumn column) {
    return translated(roleTitle(column));
}

Figure classMapFigure(const NamedFit& named, std::optional<std::uint32_t> selected,
                      std::span<const std::uint32_t> found) {
    const LatentClasses& classes = named.fit().classes;
    const std::uint32_t count = classes.classCount();
    const double reach = 70 + 30 * std::sqrt(count);
    std::vector<double> radii;
    std::vector<ChipText> captions;
    std::vector<QRectF> boxes;
    for (const auto& [x, y] : mapBySimilarity(classSimilarities(classes, classes), count)) {
        const std::uint32_t index = size32(boxes);
        radii.push_back(std::max(12.0, 70 * std::sqrt(classes.priors[index])));
        captions.emplace_back(named.longLabel(index).section(' ', 1));
        boxes.emplace_back(0, 0,
                           std::max(2 * radii.back(), measure(captions.back(), Figure::smallSize).width()),
                           2 * radii.back() + 20);
        boxes.back().moveCenter({x * reach * 1.3, y * reach * 0.7});
    }
    separate(boxes, 2);
    Figure figure;
    for (std::uint32_t index = 0; index < count; ++index) {
        const QRectF bubble(boxes[index].center().x() - radii[index], boxes[index].top(), 2 * radii[index],
                            2 * radii[index]);
        const bool standsOut = found.empty() ? index == selected : contains(found, index);
        const bool fades = !found.empty() && !standsOut;
        const Ink colour = fades ? Ink{Ink::Rule} : Ink{Ink::Series, index};
        const Ink text{fades ? Ink::Muted : Ink::Text};
        const ChipText::Style style = standsOut ? ChipText::Style::Strong : ChipText::Style::Plain;
        figure.addBox(bubble, radii[index], {colour, standsOut ? 3.5 : 1.1},
                      fades ? Ink() : Ink{Ink::Series, index, standsOut ? 0.5 : 0.2});
        figure.addText(ChipText(QString::number(index + 1), style), bubble.center(), Qt::AlignHCenter, 13,
                       text);
        figure.addText(captions[index], {bubble.center().x(), bubble.bottom() + 11}, Qt::AlignHCenter,
                       Figure::smallSize, text);
        figure.addSpot(
            {bubble, classSpot, index, named.longLabel(index) + "  " + percentText(classes.priors[index])});
        if (found.empty() ? standsOut : index == found.front()) {
            figure.focus = bubble;
        }
    }
    return figure;
}

Figure classBarsFigure(const NamedFit& named, std::uint32_t latentClass, WordRanking ranking) {
    const double barLength = named.columns().size() > 2 ? 80 : 150;
    const LatentClasses& classes = named.fit().classes;
    Figure figure;
    double x = 0;
    for (const TripleColumn column : named.columns()) {
        const std::vector<std::uint32_t> words = shownWords(named, column, latentClass, ranking, 10);
        x += widest(named, column, words) + 8;
        double largest = 1;
        for (const std::uint32_t word : words) {
            largest = std::max(largest, classes.counts[column][word]);
        }
        figure.addText(ChipText(columnTitle(column), ChipText::Style::Strong), {x, -4});
        for (std::size_t row = 0; row < words.size(); ++row) {
            const double y = real(row + 1) * rowPitch;
            const double count = classes.counts[column][words[row]];
            const QRectF label =
                figure.addText(wordText(named, column, words[row]), {x - 8, y}, Qt::AlignRight);
            const QRectF bar(x, y - 8, std::max(2.0, barLength * count / largest), 16);
            figure.addBox(bar, 2, {}, {Ink::Rule});
            figure.addBox(
                {bar.topLeft(),
                 QSizeF(bar.width() * classes.classGivenWord(column, words[row])[latentClass], bar.height())},
                2, {}, {Ink::Series, latentClass});
            figure.addSpot({label | figure.addCaption(countText(count), {bar.right() + 5, y}), column,
                            words[row], wordTip(named, column, words[row], latentClass)});
        }
        x += barLength + 48;
    }
    return figure;
}

Figure classTableFigure(const NamedFit& named, WordRanking ranking, std::uint32_t mostClasses,
                        double pageWidth) {
    Figure figure;
    QPointF corner;
    for (std::uint32_t index = 0; index < std::min(mostClasses, named.fit().classes.classCount()); ++index) {
        const Figure block = tableBlock(named, index, ranking);
        if (corner.x() > 0 && corner.x() + block.bounds().width() > pageWidth) {
            corner = {0, corner.y() + block.bounds().height()};
        }
        figure.addFigure(block, corner);
        corner.rx() += block.bounds().width();
    }
    figure.focus = QRectF(0, 0, 1, 1);
    return figure;
}

Figure heatMapFigure(const NamedFit& named, TripleColumn column, WordRanking ranking) {
    constexpr std::uint32_t mostClasses = 40;
    const LatentClasses& classes = named.fit().classes;
    const std::uint32_t count = std::min(classes.classCount(), mostClasses);
    const double cellWidth = count <= 12 ? 56 : 26;
    Figure figure;
    std::vector<std::uint32_t> words;
    for (std::uint32_t index = 0; index < count; ++index) {
        figure.addSpot({figure.addText(ChipText(QString::number(index + 1), ChipText::Style::Strong),
                                       {(index + 0.5) * cellWidth, -rowPitch}, Qt::AlignHCenter, 13),
                        classSpot, index, named.label(index)});
        for (const std::uint32_t word :
             shownWords(named, column, index, ranking, std::clamp(18U / count, 1U, 6U))) {
            if (!contains(words, word)) {
                words.push_back(word);
            }
        }
    }
    for (std::size_t row = 0; row < words.size(); ++row) {
        const double y = real(row) * rowPitch;
        figure.addText(wordText(named, column, words[row]), {-8, y}, Qt::AlignRight);
        const std::vector<double> shares = classes.classGivenWord(column, words[row]);
        for (std::uint32_t index = 0; index < count; ++index) {
            const QRectF cell(index * cellWidth + 1, y - rowPitch / 2 + 1, cellWidth - 2, rowPitch - 2);
            figure.addBox(cell, 2, {}, {Ink::Accent, 0, 0.05 + 0.95 * shares[index]});
            if (count <= 12) {
                figure.addText(ChipText(decimalText(shares[index], 2)), cell.center(), Qt::AlignHCenter,
                               Figure::smallSize, {shares[index] > 0.6 ? Ink::OnAccent : Ink::Text});
            }
            figure.addSpot({cell, column, words[row], wordTip(named, column, words[row], index)});
        }
    }
    figure.focus = QRectF(0, -rowPitch, 1, 1);
    return figure;
}

Figure labelMapFigure(std::span<const MapLabel> labels) {
    std::vector<QRectF> boxes;
    for (const MapLabel& label : labels) {
        boxes.emplace_back(QPointF(), measure(label.text) + QSizeF(14, 8));
        boxes.back().moveCenter({label.place.first * 210, label.place.second * 140});
    }
    separate(boxes, 4);
    Figure figure;
    for (std::uint32_t index = 0; index < labels.size(); ++index) {
        const bool isFocus = labels[index].isFocus;
        figure.addBox(boxes[index], 7, {{isFocus ? Ink::Accent : Ink::Rule}, isFocus ? 2 : 1.1},
                      {isFocus ? Ink::Surface : Ink::Panel});
        figure.addText(labels[index].text, boxes[index].center(), Qt::AlignHCenter);
        figure.addSpot({boxes[index], 0, index});
    }
    return figure;
}

} // namespace sukima
