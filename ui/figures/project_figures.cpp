#include "ui/figures/project_figures.h"

#include "core/publish/tables/readings.h"
#include "ui/drawing/strings.h"
#include "ui/figures/class_figures.h"
#include "ui/figures/figure_export.h"
#include "ui/figures/schema_figures.h"

#include <QLocale>

namespace sukima {

DrawnDerivation drawnIn(const Snapshot& project, Derivation derivation, std::span<const Word> words,
                        WrittenWords written) {
    DrawnDerivation drawn{std::move(derivation), std::move(written), project.grammar};
    const Parser parser = project.parser();
    for (const Symbol symbol : project.grammar->tree().table.encode(words)) {
        drawn.isUnknown.push_back(parser.isUnknown(symbol));
    }
    if (std::vector<std::string> labels = slotLabels(project, drawn.derivation, words);
        !std::ranges::all_of(labels, &std::string::empty)) {
        drawn.slotLabels = std::move(labels);
    }
    return drawn;
}

DrawnDerivation drawnIn(const Analysed& analysed, RowPlace place) {
    DrawnDerivation drawn = drawnIn(analysed.project, rowAt(analysed.analysis, place).derivation,
                                    analysed.decision().words, analysed.words);
    // Unknown words matter only to the sentence's probability.
    if (!analysed.analysis.details) {
        drawn.isUnknown.assign(drawn.isUnknown.size(), false);
    }
    return drawn;
}

Figure readingsFigure(const Analysed& analysed, std::span<const RowPlace> places) {
    constexpr double captionHeight = 26;
    constexpr double gap = 10;
    constexpr std::size_t letters = 26;
    Figure all;
    for (std::size_t index = 0; index < places.size(); ++index) {
        Figure one = derivationTreeFigure(drawnIn(analysed, places[index]));
        const std::string letter =
            index < letters ? std::string(1, static_cast<char>('a' + index)) : std::to_string(index + 1);
        const Phrase caption = Phrase('(' + letter + ')', Phrase::Style::Strong)
                                   .append(readingCaption(analysed, places[index].group));
        one.addText(ChipText(caption), {one.bounds().center().x(), one.bounds().top() - gap},
                    Qt::AlignHCenter);
        all.addFigure(one, {index == 0 ? 0 : all.bounds().right() + gap, 0});
    }
    all.addText(ChipText(qt(analysed.words.text()), ChipText::Style::Strong),
                {all.bounds().center().x(), -captionHeight / 2}, Qt::AlignHCenter);
    return all;
}

std::string illustratedReport(const Snapshot& project, const std::string& title, Progress& progress) {
    const auto svg = [](Figure figure) {
        return toSvg(Drawing::of(std::move(figure)), Colouring::Colour).toStdString();
    };
    const ReportMaker maker{
        inUserLanguage,
        QLocale().language() == QLocale::Japanese ? "ja" : "en",
        [&] {
            const TreeExplorer explorer(project);
            return svg(schemaTreeFigure(
                explorer,
                explorer.around(explorer.mostTelling().empty() ? rootSchema : explorer.mostTelling().front(),
                                6)));
        },
        [&] {
            const Network network = buildNetwork(project);
            return svg(networkFigure(network, networkPositions(network)));
        },
        [&](const Derivation& derivation, const Sentence& words) {
            return svg(
                derivationTreeFigure(drawnIn(project, derivation, words, project.corpus->written(words))));
        },
        [&](FitId id) {
            return svg(classMapFigure({id, project.frameFits.at(id), project.notebook}, std::nullopt));
        }};
    return htmlReport(project, title, maker, progress);
}

} // namespace sukima
