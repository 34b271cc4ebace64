#include "ui/corpus/corpus_workspace.h"

#include "ui/corpus/merged_page.h"
#include "ui/corpus/sentences_page.h"
#include "ui/corpus/sources_page.h"
#include "ui/corpus/triples_page.h"
#include "ui/corpus/verbs_page.h"

namespace sukima {

CorpusWorkspace::CorpusWorkspace(Document& document)
    : Panel("corpus", document), lengths_(new Plot("lengths", tr("Sentence lengths"))),
      frequencies_(new Plot("frequencies", tr("Word frequencies"))) {
    const Action addFiles = [&document] { Q_EMIT document.importWanted(); };
    pages_ = tabs("corpusPages",
                  {{tr("Sentences"), new SentencesPage(document)},
                   {tr("Sources"), new SourcesPage(document)},
                   {tr("Triples"), new TriplesPage(document)},
                   {tr("Verbs"), new VerbsPage(document)},
                   {tr("Merged words"), new MergedPage(document)},
                   {tr("Statistics"), called("statistics", boxed(row({{lengths_, 1}, {frequencies_, 1}})))}});
    rememberPages(pages_);
    for (const auto signal : {&Document::storageChanged, &Document::idle}) {
        connect(&document, signal, this, [this] {
            if (project().corpus->sources.empty()) {
                invalidate();
            }
        });
    }
    counting_.showsIn({lengths_, frequencies_});
    placeholder_ = new Placeholder("corpusEmpty", column({stale_, {pages_, 1}}));
    setLayout(column(
        {row({{counts_, 1},
              button("typeSentences", tr("Type or paste sentences…"), [this] { Q_EMIT typingWanted(); }),
              button("addFiles", tr("Add files…"), addFiles)}),
         {placeholder_, 1}}));
}

void CorpusWorkspace::refresh() {
    const Corpus& corpus = *project().corpus;
    counts_->setText(tr("Sentences: %1   Words: %2   Different words: %3")
                         .arg(countText(corpus.sentences.size()), countText(corpus.wordCount()),
                              countText(project().text->table.size() - 1)));
    if (corpus.sources.empty() && document().waitingChanges() > 0) {
        placeholder_->explain(tr("The text is being read and analysed."));
        return;
    }
    if (corpus.sources.empty()) {
        placeholder_->explain(tr("The corpus is empty. Drop a file on this window, or choose one."),
                              tr("Add files…"), [this] { Q_EMIT document().importWanted(); });
        return;
    }
    placeholder_->showContent();
    flagStaleTree(stale_);
    if (!project().growth && !corpus.sentences.empty()) {
        stale_->say(tr("No schema tree has been grown from the corpus yet."), tr("Grow the tree"),
                    [this] { document().grow({}, [this] { follow(Area::Schemas); }); });
    }
    if (!partsChanged({project().text})) {
        return;
    }
    counting_.run(
        [text = project().text](Progress&) {
            std::map<std::size_t, double> ofLength;
            for (std::uint32_t index = 0; index < text->sentences.size(); ++index) {
                ++ofLength[text->sentences[index].size()];
            }
            PlotSeries bars{{}, PlotSeries::Style::Bars};
            for (const auto& [length, count] : ofLength) {
                bars.add(real(length), count);
            }
            return std::pair(bars, rankSeries({text->table.counts.begin(), text->table.counts.end()}));
        },
        [this](const std::pair<PlotSeries, PlotSeries>& series) {
            using Scale = PlotAxis::Scale;
            lengths_->setData({{tr("Words in the sentence"), Scale::Whole},
                               {tr("Sentences"), Scale::FromZero},
                               {series.first}});
            frequencies_->setData({{tr("Rank of the word"), Scale::Logarithmic},
                                   {tr("Frequency"), Scale::Logarithmic},
                                   {series.second}});
        });
}

} // namespace sukima
