#include "ui/corpus/merged_page.h"

#include "core/publish/tables/verbs.h"

#include <QRegularExpression>

namespace sukima {

MergedPage::MergedPage(Document& document)
    : Panel("merged", document),
      typed_(field("wordsToMerge", tr("Two words or more; the others will count as the first"),
                   [this] { merge(); })),
      table_(new TableView("mergedWords", tr("Merged words"))),
      placeholder_(new Placeholder("noneMerged", column({table_}))) {
    table_->addRowAction(tr("Separate"), {QKeySequence::Delete}, [this] { separateSelected(); });
    listing_.showsIn({table_});
    setLayout(column(
        {paragraph(
             tr("Words that you merge count as one in searches of phrases, fillers, findings, verbs, classes "
                "and suggestions. The dictionary's spellings are merged in the last three.")),
         row({{typed_, 1},
              styled(button("merge", tr("Merge"), [this] { merge(); }), "primary"),
              button(
                  "separate", tr("Separate"), [this] { separateSelected(); },
                  tr("Count each selected word as itself again."))}),
         {placeholder_, 1}}));
}

void MergedPage::refresh() {
    if (!partsChanged({project().corpus, project().notebook})) {
        return;
    }
    listing_.run([listed = project()](Progress& progress) { return share(mergedWords(listed, progress)); },
                 [this](Shared<std::vector<MergedWord>> words) {
                     words_ = std::move(words);
                     table_->setData(mergedWordTable(words_), TableView::Position::Kept);
                     if (words_->empty()) {
                         placeholder_->explain(
                             tr("No words are merged. Type some above, such as “honour, honor”."));
                     } else {
                         placeholder_->showContent();
                     }
                 });
}

void MergedPage::merge() {
    std::vector<std::string> words;
    for (const QString& word :
         typed_->text().split(QRegularExpression(QStringLiteral("[,、，\\s　]+")), Qt::SkipEmptyParts)) {
        words.push_back(word.toStdString());
    }
    document().apply(
        tr("Merge words"),
        [words](const Snapshot& before, Progress& progress) { return mergeWords(before, words, progress); },
        [this] { typed_->clear(); });
}

void MergedPage::separateSelected() {
    std::vector<std::string> words;
    for (const std::uint32_t selected : table_->selectedRows()) {
        words.push_back((*words_)[selected].word);
    }
    if (!words.empty()) {
        document().perform(tr("Separate words"), separateWords, words);
    }
}

} // namespace sukima
