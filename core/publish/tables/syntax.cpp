#include "core/publish/tables/syntax.h"

#include "core/text/language.h"

#include <fmt/format.h>

namespace sukima {
namespace {

std::string percentText(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

Cell shareOrBlank(std::optional<double> share) {
    return share ? Cell(*share) : Cell();
}

/// The likeliest first, as "2 saw 61.5%".
std::vector<std::string> rivalTexts(const SentenceSyntax& sentence, std::uint32_t word) {
    constexpr double leastShown = 0.01;
    std::vector<Rival> rivals = sentence.rivals[word];
    std::erase_if(rivals, [](Rival rival) { return rival.probability < leastShown; });
    std::ranges::stable_sort(rivals, std::greater(), &Rival::probability);
    std::vector<std::string> texts;
    for (const Rival rival : rivals) {
        texts.push_back(fmt::format("{} {} {}", numberedHead(rival.head),
                                    rival.head == noIndex ? "root" : sentence.words[rival.head].form,
                                    percentText(rival.probability)));
    }
    return texts;
}

} // namespace

Table syntaxTable(const Shared<SentenceSyntax>& sentence) {
    const Shared<Sentence> words(sentence, &sentence->words);
    Table table{size32(*words)};
    table.add("word", {}, holds::count, [](std::uint32_t row) { return row + 1; });
    table.add(words, "form", {}, holds::text, &Word::form);
    table.add(words, "lemma", {}, holds::text, &Word::lemma);
    table.add(words, "tag", {}, holds::text, [](const Word& word) { return nameOf(word.tag); });
    if (!sentence->dependencies.empty()) {
        const Shared<std::vector<Dependency>> arcs(sentence, &sentence->dependencies);
        table.add(arcs, "head", {}, holds::count,
                  [](const Dependency& arc) { return numberedHead(arc.head); });
        table.add(arcs, "relation", {}, holds::text, &Dependency::relation);
        table.add("rivals", {}, holds::list,
                  [sentence](std::uint32_t row) { return rivalTexts(*sentence, row); });
    }
    return table;
}

Table analyserTable(const Shared<std::vector<FoundAnalyser>>& analysers) {
    Table table{size32(*analysers)};
    const auto addFigure = [&](const char* key, Message title, ColumnType type,
                               Cell (*get)(const SyntaxAccuracy&)) -> Column& {
        return table.add(analysers, key, std::move(title), type, [get](const FoundAnalyser& found) {
            return found.analyser ? get(found.analyser->heldOut) : Cell();
        });
    };
    table.add(analysers, "language", Message::tr("Language"), holds::text, [](const FoundAnalyser& found) {
        return Cell(found.language, Phrase(languageMessage(found.language)));
    });
    table.add(analysers, "own", Message::tr("Trained by"), holds::flag, [](const FoundAnalyser& found) {
        return Cell(found.isUsersOwn,
                    Phrase(found.isUsersOwn ? Message::tr("You") : Message::verbatim("Sukima")));
    });
    addFigure("tags", Message::tr("Tags"), holds::share,
              [](const SyntaxAccuracy& right) { return shareOrBlank(right.tags); })
        .explained(Message::tr("The share of held-out words with the right part of speech. In Japanese, "
                               "MeCab gives tags and lemmas."));
    addFigure("lemmas", Message::tr("Lemmas"), holds::share,
              [](const SyntaxAccuracy& right) { return shareOrBlank(right.lemmas); });
    addFigure("heads", Message::tr("Heads"), holds::share,
              [](const SyntaxAccuracy& right) { return Cell(right.heads); })
        .explained(Message::tr(
            "The share of held-out words, or in Japanese of bunsetsu, that depend on the right one."));
    addFigure("labelled", Message::tr("With relations"), holds::share,
              [](const SyntaxAccuracy& right) { return Cell(right.labelled); });
    addFigure("held_out", Message::tr("Sentences held out"), holds::count,
              [](const SyntaxAccuracy& right) { return Cell(right.sentences); });
    table
        .add(analysers, "credit", Message::tr("Trained on"), holds::text,
             [](const FoundAnalyser& found) {
                 const Message text =
                     found.analyser ? Message::verbatim(found.analyser->credit) : found.problem;
                 Cell cell(text.text(), Phrase(text));
                 cell.tip = text;
                 return cell;
             })
        .stretched(1);
    table
        .add(analysers, "file", {}, holds::text,
             [](const FoundAnalyser& found) { return toUtf8(found.file); })
        .only({Medium::Json});
    return table;
}

Message originTitle(TreeOrigin origin) {
    if (isAnalysers(origin)) {
        return Message::tr("Analysed by Sukima, which doubts the dashed arrows.");
    }
    return origin == TreeOrigin::File ? Message::tr("The tree came with the file.")
                                      : Message::tr("Corrected by you.");
}

Message accuracyMessage(const Analyser& analyser) {
    const SyntaxAccuracy& right = analyser.heldOut;
    return Message::tr("The analyser for %1 is trained. In %2 sentences that it had not seen, it found %3 of "
                       "the heads, and %4 with their relations.")
        .arg(languageMessage(analyser.language))
        .arg(right.sentences)
        .arg(percentText(right.heads))
        .arg(percentText(right.labelled));
}

} // namespace sukima
