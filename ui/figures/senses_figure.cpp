#include "core/publish/tables/classes.h"
#include "core/publish/tables/verbs.h"
#include "core/text/unicode.h"
#include "ui/figures/class_figures.h"

namespace sukima {
namespace {

/// As many of the words as fit.
ChipText wordsWithin(std::vector<std::string> words, ChipText::Style style, double width) {
    while (words.size() > 1 && measure(ChipText(qt(join(words, ", ")), style)).width() > width) {
        words.pop_back();
    }
    return ChipText(qt(join(words, ", ")), style);
}

/// As much of it as fits.
ChipText exampleWithin(const Corpus& corpus, const ClauseInstance& example, double width) {
    ChipText text(instancePhrase(corpus, example));
    for (std::uint32_t end = example.sentence == noIndex ? 0 : size32(corpus.sentences[example.sentence]);
         end > 1 && measure(text).width() > width; --end) {
        text = ChipText(instancePhrase(corpus, example, end - 1));
    }
    return text;
}

} // namespace

Figure sensesFigure(const Corpus& corpus, std::span<const Sense> senses, double pageWidth) {
    constexpr double pitch = 22;
    constexpr double radius = 13;
    constexpr double left = 2 * radius + 10;
    constexpr double forSupport = 130;
    const bool hasVerbs =
        std::ranges::any_of(senses, [](const Sense& sense) { return sense.typical[VerbColumn].size() > 1; });
    double indent = 0;
    for (const TripleColumn column : tripleColumns) {
        indent = std::max(
            indent, left + measure(ChipText(translated(rolesTitle(column))), Figure::smallSize).width() + 10);
    }
    Figure figure;
    double y = 0;
    for (std::uint32_t index = 0; index < senses.size(); ++index) {
        const Sense& sense = senses[index];
        const double top = y - radius;
        const QRectF bubble(0, top, 2 * radius, 2 * radius);
        figure.addBox(bubble, radius, {{Ink::Series, index}, 1.1}, {Ink::Series, index, 0.25});
        figure.addText(ChipText(QString::number(index + 1)), bubble.center(), Qt::AlignHCenter, 13);
        figure.addText(wordsWithin(sense.name.empty() ? sense.typical[ObjectColumn] : std::vector{sense.name},
                                   ChipText::Style::Strong, pageWidth - left - forSupport),
                       {left, y});
        figure.addCaption(percentText(sense.share) + QStringLiteral(" · ") +
                              translated(supportTitle(sense.support)),
                          {pageWidth, y}, Qt::AlignRight);
        for (const TripleColumn column : {ObjectColumn, VerbColumn, SubjectColumn}) {
            if ((column == ObjectColumn && sense.name.empty()) || (column == VerbColumn && !hasVerbs)) {
                continue;
            }
            y += pitch;
            figure.addCaption(translated(rolesTitle(column)), {left, y});
            figure.addText(wordsWithin(sense.typical[column], ChipText::Style::Plain, pageWidth - indent),
                           {indent, y});
        }
        if (sense.example) {
            y += pitch;
            figure.addText(exampleWithin(corpus, *sense.example, pageWidth - indent), {indent, y});
        }
        figure.addSpot({QRectF(0, top, pageWidth, y + pitch / 2 - top), classSpot, index});
        y += pitch - 4;
        if (index + 1 < senses.size()) {
            figure.addLine({0, y}, {pageWidth, y}, {{Ink::Rule}});
        }
        y += pitch - 2;
    }
    figure.focus = QRectF(0, 0, 1, 1);
    return figure;
}

} // namespace sukima
