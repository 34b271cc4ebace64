#include "ui/shell/syntax_notice.h"

namespace sukima {

void analyseSentences(Document& document, EarlierAnalysis earlier) {
    document.compute(SyntaxNotice::tr("Analyse the sentences"),
                     [earlier](const Snapshot& project, Progress& progress) {
                         return analyseProject(project, earlier, progress);
                     });
}

SyntaxNotice::SyntaxNotice(Document& document) : Banner("syntaxNotice"), document_(document) {
    connect(&document, &Document::changed, this, [this] {
        if (seen_.lock() != document_.project().corpus) {
            lookAgain();
        }
    });
    // The offer comes back if the analysis was cancelled.
    connect(&document, &Document::idle, this, &SyntaxNotice::showGaps);
    lookAgain();
}

void SyntaxNotice::setOverCorpus(bool isOverCorpus) {
    isOverCorpus_ = isOverCorpus;
    showGaps();
}

void SyntaxNotice::lookAgain() {
    seen_ = document_.project().corpus;
    gaps_.clear();
    looking_.run([corpus = document_.project().corpus](Progress&) { return syntaxGaps(*corpus); },
                 [this](std::vector<SyntaxGap> gaps) {
                     gaps_ = std::move(gaps);
                     showGaps();
                 });
}

void SyntaxNotice::showGaps() {
    if (looking_.isRunning()) {
        return;
    }
    std::uint32_t analysable = 0;
    QStringList problems;
    for (const SyntaxGap& gap : gaps_) {
        if (gap.problem.empty()) {
            analysable += gap.sentences;
        } else {
            problems << translated(gap.problem);
        }
    }
    if (isHidden() && !shown_.isEmpty()) {
        dismissed_ << shown_;
    }
    const QString text = analysable > 0
                             ? tr("Sentences without a tree: %1. Sukima can give them tags, lemmas, trees "
                                  "and triples. Their words and your work stay as they are.")
                                   .arg(countText(analysable))
                             : problems.join('\n');
    // An offer that was dismissed elsewhere still stands over the corpus.
    shown_ = (analysable > 0 ? QStringLiteral("offer") : text) + QString::number(isOverCorpus_ ? 1 : 0);
    if (text.isEmpty() || dismissed_.contains(shown_) || (analysable == 0 && !isOverCorpus_)) {
        shown_.clear();
        say({});
    } else if (analysable > 0) {
        say(text, tr("Analyse them"), [this] {
            shown_.clear();
            analyseSentences(document_, EarlierAnalysis::Kept);
        });
    } else {
        say(text, tr("Analysers…"), [this] {
            shown_.clear();
            Q_EMIT analysersWanted();
        });
    }
}

} // namespace sukima
