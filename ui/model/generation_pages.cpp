#include "ui/model/generation_pages.h"

#include "core/language/typed_text.h"
#include "core/publish/tables/models.h"
#include "core/publish/tree_exports.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "ui/figures/derivation_figures.h"

namespace sukima {
namespace {

Sentence sentenceOf(const Draft& draft, const Corpus& corpus) {
    Sentence words;
    std::ranges::transform(draft.words, std::back_inserter(words), Word::plain);
    tagFromLexicon(corpus.lexicon, words);
    return words;
}

} // namespace

struct GenerationPage::Batch {
    Shared<Grammar> grammar;
    Shared<std::vector<Draft>> drafts;
    Table table;
};

GenerationPage::GenerationPage(Document& document)
    : Panel("generate", document),
      schema_(
          field("startSchema", tr("From S, or from a pattern that you type here"), [this] { generate(); })),
      count_(numberBox("generateCount", tr("How many sentences"), {1, 10'000, 20})),
      seed_(numberBox("generateSeed", tr("The same seed gives the same sentences"), {1, 9999, 1},
                      [this] { generate(); })),
      table_(new TableView("generated", tr("Generated sentences"))),
      tree_(new FigureView("generatedTree", tr("Its derivation"))) {
    result_ = new Placeholder("nothingGenerated",
                              column({split("generateSplit", Qt::Horizontal, {{table_, 1}, {tree_, 1}})}));
    result_->explain(tr("Draw sentences from the model, to see what it has learnt and what it has not."));
    placeholder_ = new Placeholder(
        "noGenerator",
        column({row({{schema_, 1},
                     label(tr("Sentences")),
                     count_,
                     label(tr("Seed")),
                     seed_,
                     styled(button("draw", tr("Generate"), [this] { generate(); }), "primary")}),
                {result_, 1}}));
    setLayout(column({placeholder_}));
    generating_.showsIn({result_});
    connect(table_, &TableView::currentChanged, this, &GenerationPage::draw);
    connect(table_, &TableView::activated, this, [this](std::uint32_t row) {
        follow(Link::toSentence(sentenceOf((*batch_->drafts)[row], *project().corpus)));
    });
}

void GenerationPage::open(const Link& link) {
    if (const auto* pattern = link.as<to::TypedText>()) {
        schema_->setText(pattern->text);
    }
}

void GenerationPage::generate() {
    generating_.run(
        [listed = project(), typed = schema_->text().trimmed().toStdString(), count = valueOf(count_),
         seed = valueOf(seed_)](Progress& progress) {
            const auto [trained, start] =
                generationStart(listed, typed.empty() ? std::nullopt : std::optional(listed.pattern(typed)));
            const auto drafts = share(generateMany(trained, start, count, seed, progress));
            return share(
                Batch{trained.grammar, drafts, generatedTable(trained.grammar, drafts, *listed.text)});
        },
        [this](const Shared<Batch>& batch) {
            batch_ = batch;
            result_->showContent();
            table_->setData(batch->table);
            table_->select(0);
            draw(0);
            report("generated", ChipText::ofWords(batch->drafts->front().words).plainText());
        },
        [this](const QString& message) { result_->explain(message); });
}

void GenerationPage::draw(std::uint32_t row) {
    const Draft& draft = (*batch_->drafts)[row];
    tree_->setFigure(
        derivationTreeFigure({draft.derivation, WrittenWords::joined(draft.words), batch_->grammar}));
    tree_->setTreeWriter(
        [derivation = draft.derivation, words = sentenceOf(draft, *project().corpus)](TreeNotation notation) {
            return derivationFile(derivation, words, WrittenWords::joined(formsOf(words)), notation);
        });
}

HandGenerationPage::HandGenerationPage(Document& document)
    : Panel("byHand", document),
      typed_(field("ownRule", tr("Or type words or a pattern for it, and press Enter"),
                   [this] { takeTyped(); })),
      table_(new TableView("options", tr("Rules for the slot"))),
      choosing_(new Placeholder("complete",
                                column({paragraph(tr("Double-click a rule for the outlined slot. Click "
                                                     "another open slot in the tree to work on that one.")),
                                        {table_, 1},
                                        typed_}))),
      steps_(new FigureView("handSteps", tr("The sentence step by step"))),
      tree_(new FigureView("handTree", tr("Its derivation"))) {
    const auto keeping = [this](std::size_t count) {
        keepFirst(stages_, std::max<std::size_t>(count, 1));
        showStage();
    };
    QPushButton* finish = button("finish", tr("Finish it by chance"), [this] {
        advance([seed = ++draws_](Stage stage, const Snapshot&) {
            stage.draft = Generator(stage.trained, seed).complete(stage.draft);
            return stage;
        });
    });
    placeholder_ = new Placeholder(
        "noHandModel",
        column(
            {row({button("stepBack", tr("Back one rule"), [this, keeping] { keeping(stages_.size() - 1); }),
                  button("restart", tr("Start again from S"), [keeping] { keeping(1); }),
                  finish,
                  {}}),
             {split("handSplit", Qt::Horizontal,
                    {{choosing_, 2}, {split("handFigures", Qt::Vertical, {{steps_, 2}, {tree_, 3}}), 3}}),
              1}}));
    setLayout(column({placeholder_}));
    listing_.showsIn({table_});
    advancing_.showsIn({placeholder_});
    connect(table_, &TableView::activated, this, &HandGenerationPage::takeOption);
    connect(tree_, &FigureView::spotClicked, this, [this](int, std::uint32_t node) {
        wantedSlot_ = node;
        showStage();
    });
}

void HandGenerationPage::refresh() {
    if (offerTree(placeholder_) && partsChanged({project().grammar})) {
        advancing_.cancel();
        stages_ = {{{project().grammar, project().model}, {}}};
        showStage();
    }
}

std::uint32_t HandGenerationPage::slot() const {
    const std::vector<std::uint32_t> open = stages_.back().draft.openSlots();
    return open.empty() ? noIndex : (contains(open, wantedSlot_) ? wantedSlot_ : open.front());
}

void HandGenerationPage::advance(const std::function<Stage(Stage, const Snapshot&)>& next) {
    if (slot() == noIndex) {
        return;
    }
    advancing_.run(
        [next, stage = stages_.back(), listed = project()](Progress&) {
            Stage result = next(stage, listed);
            if (result.draft.words.size() > limits::parsedWords) {
                throw Error(Message::tr("A sentence here has at most %1 words.").arg(limits::parsedWords));
            }
            return result;
        },
        [this](Stage stage) {
            stages_.push_back(std::move(stage));
            wantedSlot_ = noIndex;
            typed_->clear();
            showStage();
            if (slot() == noIndex) {
                report("completed", ChipText::ofWords(stages_.back().draft.words).plainText());
            }
        },
        [](const QString& message) { Q_EMIT Background::instance().failed(message); });
}

void HandGenerationPage::takeOption(std::uint32_t row) {
    advance([option = (*options_)[row], node = slot()](Stage stage, const Snapshot&) {
        option.rule == flatRule ? stage.draft.fill(node, option.filler)
                                : stage.draft.applySchema(node, option.rule, *stage.trained.grammar);
        return stage;
    });
}

void HandGenerationPage::takeTyped() {
    advance([typed = typed_->text().toStdString(), node = slot()](Stage stage, const Snapshot& listed) {
        const Pattern pattern = listed.pattern(typed);
        if (pattern.slotCount() == 0) {
            std::vector<std::string> words;
            std::ranges::transform(pattern.elements, std::back_inserter(words), &PatternElement::word);
            stage.draft.fill(node, words);
            return stage;
        }
        requireSchema(listed, pattern);
        // Adding to this grammar, not to the project's, keeps the numbers of the schemas used so far.
        stage.trained.grammar =
            share(Grammar(*stage.trained.grammar, {{pattern}, listed.constructions->steering().banned}));
        stage.draft.applySchema(node, stage.trained.grammar->tree().find(pattern).value(),
                                *stage.trained.grammar);
        return stage;
    });
}

void HandGenerationPage::showStage() {
    const Stage& stage = stages_.back();
    Figure lines;
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        const double y = real(index) * 34;
        lines.addText(ChipText(index == 0 ? QString() : QStringLiteral("→"), ChipText::Style::Muted), {-8, y},
                      Qt::AlignRight);
        lines.focus = lines.addText(index == 0 ? ChipText(QStringLiteral("S"), ChipText::Style::Strong)
                                               : ChipText::ofWords(stages_[index].draft.words),
                                    {0, y}, Qt::AlignLeft, Figure::textSize + 2);
    }
    steps_->setFigure(std::move(lines));
    DrawnDerivation drawn{stage.draft.derivation, WrittenWords::joined(stage.draft.words),
                          stage.trained.grammar};
    for (std::uint32_t node = 0; node < drawn.derivation.nodes.size(); ++node) {
        drawn.isMarked.push_back(node == slot());
    }
    tree_->setFigure(derivationTreeFigure(drawn));
    if (slot() == noIndex) {
        listing_.cancel();
        choosing_->explain(tr("The sentence is complete."), tr("Parse it"), [this] {
            follow(Link::toSentence(sentenceOf(stages_.back().draft, *project().corpus)));
        });
        return;
    }
    listing_.run(
        [stage, node = slot(), seed = ++draws_](Progress&) {
            return share(Generator(stage.trained, seed).options(stage.draft, node, 12));
        },
        [this, grammar = stage.trained.grammar](const Shared<std::vector<Generator::Option>>& options) {
            options_ = options;
            choosing_->showContent();
            table_->setData(optionTable(grammar, options));
        });
}

} // namespace sukima
