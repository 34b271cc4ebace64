#pragma once

#include "ui/document/document.h"
#include "ui/widgets/notices.h"

namespace sukima {

/// Gives the sentences that lack one a tree, as a change that can be undone.
void analyseSentences(Document& document, EarlierAnalysis earlier);

/// Offers to analyse the sentences that have no tree. Over the corpus, it also says why some cannot be.
class SyntaxNotice : public Banner {
    Q_OBJECT

public:
    explicit SyntaxNotice(Document& document);

    void setOverCorpus(bool isOverCorpus);
    /// For when the analysers have changed; it follows the corpus by itself.
    void lookAgain();

Q_SIGNALS:
    void analysersWanted();

private:
    void showGaps();

    Document& document_;
    std::weak_ptr<const Corpus> seen_;
    std::vector<SyntaxGap> gaps_;
    bool isOverCorpus_ = false;
    QString shown_;         ///< What the notice is about, unless the user has acted on it.
    QStringList dismissed_; ///< It does not come back for these.
    LatestTask looking_;
};

} // namespace sukima
