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
    if (analysable > 0 && (isOverCorpus_ || !isDeclined_)) {
        std::vector<Remedy> remedies{
            {tr("Analyse them"), [this] { analyseSentences(document_, EarlierAnalysis::Kept); }}};
        if (!isOverCorpus_) {
            remedies.push_back({tr("Not now"), [this] {
                                    isDeclined_ = true;
                                    showGaps();
                                }});
        }
        offer(tr("Sentences without a tree: %1. Sukima can give them tags, lemmas, trees and triples. Their "
                 "words and your work stay as they are.")
                  .arg(countText(analysable)),
              std::move(remedies));
    } else {
        say(isOverCorpus_ ? problems.join('\n') : QString(), tr("Analysers…"),
            [this] { Q_EMIT analysersWanted(); });
    }
}

} // namespace sukima
