#include "ui/model/nonce_page.h"

#include "core/language/typed_text.h"
#include "core/publish/tables/models.h"
#include "core/text/unicode.h"
#include "ui/figures/project_figures.h"

#include <QFormLayout>

namespace sukima {

struct NoncePage::Comparison {
    Snapshot project;
    Shared<Baselines> baselines;
    Wording before;
    Wording after;
};

NoncePage::NoncePage(Document& document)
    : Panel("nonce", document),
      original_(styled(field("original", tr("A sentence"), [this] { compare(true); }), "large")),
      edited_(
          styled(field("edited", tr("The same with made-up words; press Enter"), [this] { compare(true); }),
                 "large")),
      table_(new TableView("nonceValues", tr("Each model's value"))),
      trees_(new FigureView("nonceTrees", tr("The best derivations before and after"))) {
    auto* form = new QFormLayout;
    form->addRow(tr("Before"), original_);
    form->addRow(tr("After"), edited_);
    QLabel* note = paragraph(
        tr("The first two rows are the paper's comparison, and are scores. The others are probabilities, in "
           "which an unknown word also pays for its share of the unknown class."));
    result_ = new Placeholder(
        "noComparison",
        column({skeleton_,
                {split("nonceSplit", Qt::Horizontal, {{column({{table_, 1}, note}), 4}, {trees_, 5}}), 1}}));
    placeholder_ = new Placeholder("noNonceModel", column({form, {result_, 1}}));
    setLayout(column({placeholder_}));
    comparing_.showsIn({result_});
}

void NoncePage::open(const Link& link) {
    if (const auto* texts = link.as<to::TwoTexts>()) {
        original_->setText(texts->first);
        edited_->setText(texts->second);
        compare(false);
    }
}

void NoncePage::refresh() {
    if (offerTree(placeholder_) && partsChanged({project().grammar, project().text})) {
        if (original_->text().isEmpty()) {
            proposeSentences();
        }
        compare(false);
    }
}

void NoncePage::proposeSentences() {
    const Corpus& corpus = *project().corpus;
    for (std::uint32_t index = 0; index < std::min(corpus.sentences.size(), 500U); ++index) {
        const Symbols symbols = project().text->sentences[index];
        std::vector<std::string> words = corpus.forms(index);
        if (words.size() < 8 || words.size() > 13) {
            continue;
        }
        original_->setText(qt(corpus.texts[index]));
        // The two rarest words give way.
        const bool isInJapanese = isJapanese(join(words));
        std::vector<std::uint32_t> order(words.size());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t at) { return symbols[at]; });
        words[order[0]] = isInJapanese ? "モゲラ" : "wug";
        words[order[1]] = isInJapanese ? "ポチャン" : "blicket";
        edited_->setText(qt(runningText(words)));
        return;
    }
}

void NoncePage::compare(bool wasAsked) {
    if (original_->text().trimmed().isEmpty() || edited_->text().trimmed().isEmpty()) {
        result_->explain(tr("Type a sentence, then the same with some words swapped for made-up ones."));
        return;
    }
    const Shared<Baselines> known =
        comparison_ && comparison_->project.text == project().text && !project().isTreeStale()
            ? comparison_->baselines
            : nullptr;
    comparing_.run(
        [listed = project(), known, before = original_->text().toStdString(),
         after = edited_->text().toStdString()](Progress& progress) {
            const Shared<Baselines> baselines = known ? known : share(listed.baselines(progress));
            const auto assess = [&](const std::string& text) {
                Wording wording =
                    assessWording(listed.parser(), *baselines, segmentTyped(*listed.corpus, text));
                wording.values.text = text;
                return wording;
            };
            return share(Comparison{listed, baselines, assess(before), assess(after)});
        },
        [this, wasAsked](Shared<Comparison> comparison) {
            comparison_ = std::move(comparison);
            showComparison();
            if (wasAsked) {
                report("compared", skeleton_->text());
            }
        },
        [this](const QString& message) { result_->explain(message); });
}

void NoncePage::showComparison() {
    const Shared<Comparison> shown = comparison_;
    table_->setData(nonceTable(shown->before.values, shown->after.values));

    const auto skeletonOf = [&](const Wording& wording) {
        return qt(shown->project.grammar->tree().pattern(wording.best.nodes.front().rule).runningText());
    };
    const bool hasHeld = shown->before.best.nodes.front().rule == shown->after.best.nodes.front().rule;
    if (shown->before.best.nodes.front().rule == flatRule) {
        skeleton_->setText(tr("No schema matches the first sentence, so it has no skeleton to keep."));
    } else {
        skeleton_->setText(hasHeld ? tr("The skeleton held: %1").arg(skeletonOf(shown->before))
                                   : tr("The skeleton changed from %1 to %2")
                                         .arg(skeletonOf(shown->before), skeletonOf(shown->after)));
    }
    const auto treeOf = [&](const Wording& wording) {
        const SentenceValues& sentence = wording.values;
        return derivationTreeFigure(drawnIn(shown->project, wording.best, sentence.words,
                                            shown->project.corpus->written(sentence.words, sentence.text)));
    };
    Figure both = treeOf(shown->before);
    const Figure second = treeOf(shown->after);
    both.addFigure(second, {-second.bounds().width() / 2 + 14, both.bounds().bottom()});
    trees_->setFigure(std::move(both));
    result_->showContent();
}

} // namespace sukima
