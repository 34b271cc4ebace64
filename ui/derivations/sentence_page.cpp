#include "ui/derivations/sentence_page.h"

#include "core/language/typed_text.h"
#include "core/text/unicode.h"

namespace sukima {

namespace {

QStringList scoringTitles() {
    return {translated(scoringTitle(Scoring::Guided)), translated(scoringTitle(Scoring::Normalised)),
            translated(scoringTitle(Scoring::Published))};
}

} // namespace

SentencePage::SentencePage(Document& document)
    : Panel("sentence", document),
      sentence_(styled(field("typedSentence", tr("Type a sentence and press Enter"),
                             [this] { parseTyped(sentence_->text(), false); }),
                       "large")),
      scoring_(choice("scoring",
                      tr("Guided learns from your decisions. Normalised is the true probability. Published "
                         "is the paper's score."),
                      scoringTitles(), [this] { analyseAgain(); })),
      groups_(checkBox(
          "groups", tr("Group alike"), [this] { analyseAgain(); },
          tr("List derivations whose content-word spans agree as one."))),
      derivations_(new TableView("derivationTable", tr("Ranked derivations"))),
      questions_(new TableView("questions", tr("Questions"))),
      answers_(new TableView("answers", tr("Your answers"))), views_(new DerivationViews(document)) {
    const auto verdictButton = [this](const char* name, const QString& text, Verdict verdict) {
        QPushButton* made = button(name, text, [this, verdict] { giveVerdict(verdict); });
        made->setCheckable(true);
        return made;
    };
    verdicts_ = {verdictButton("thisOne", tr("This one (T)"), Verdict::Chosen),
                 verdictButton("ambiguous", tr("Truly ambiguous (A)"), Verdict::Ambiguous),
                 verdictButton("noneRight", tr("None is right (W)"), Verdict::NoneRight)};
    QPushButton* note = button("note", tr("Note…"), [this] {
        askText(
            this, tr("Note"), qt(written_.text()), qt(request_.decision.note),
            [this, words = request_.decision.words](const QString& text) {
                this->document().perform(tr("Note"), changeDecision, words,
                                         DecisionChange{.note = text.toStdString()}, project().identity());
            },
            Unfinished::Kept);
    });
    QPushButton* boundaries = button("boundaries", tr("Word boundaries…"), [this] {
        askText(this, tr("Word boundaries"), tr("Spaces are the word boundaries."),
                qt(join(written_.words())), [this](const QString& text) { parseTyped(text, true); });
    });
    QSplitter* body =
        split("sentenceSplit", Qt::Horizontal,
              {{split("decidingSplit", Qt::Vertical, {{derivations_, 1}, {makeDecidingPanel(), 1}}), 10},
               {column({{views_, 1},
                        row({verdicts_[0],
                             verdicts_[1],
                             verdicts_[2],
                             note,
                             {},
                             button(
                                 "next", tr("Next (J)"), [this] { Q_EMIT nextWanted(); },
                                 tr("Go on to the next sentence of the queue."))})}),
                11}});
    placeholder_ = new Placeholder(
        "noSentence", column({strip_, row({{summary_, 1}, groups_, boundaries}), news_, {body, 1}}));
    setLayout(
        column({row({{sentence_, 1},
                     styled(button("parse", tr("Parse"), [this] { parseTyped(sentence_->text(), false); }),
                            "primary"),
                     scoring_}),
                {placeholder_, 1}}));
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    analysing_.showsIn({placeholder_});
    // These belong to the result, so that they rest while it is stale.
    const std::array verdictKeys{Qt::Key_T, Qt::Key_A, Qt::Key_W};
    for (std::size_t index = 0; index < verdicts_.size(); ++index) {
        addShortcut(placeholder_, verdictKeys[index], [verdict = verdicts_[index]] { verdict->click(); });
    }
    addShortcut(placeholder_, Qt::Key_Y, [this] { answer(true); });
    addShortcut(placeholder_, Qt::Key_N, [this] { answer(false); });
    addShortcut(this, Qt::Key_J, [this] { Q_EMIT nextWanted(); });
    connect(derivations_, &TableView::currentChanged, this, &SentencePage::showSelection);
    connect(derivations_, &TableView::endReached, this, [this] {
        if (analysed_->analysis.hasMore && !analysing_.isRunning()) {
            request_.depth *= 3;
            analyseAgain();
        }
    });
    const auto claimSpan = [this](Span span, bool holds) { claim({span, {}, holds}); };
    connect(strip_, &WordStrip::spanClaimed, this, claimSpan);
    connect(views_, &DerivationViews::spanClaimed, this, claimSpan);
    connect(&document, &Document::idle, this, &SentencePage::invalidate);
}

QWidget* SentencePage::makeDecidingPanel() {
    const Action takeBack = [this] {
        if (const std::optional<std::uint32_t> row = answers_->currentRow()) {
            decide(tr("Take back an answer"), {.takenBack = analysed_->decision().answers[*row]});
        }
    };
    answers_->addRowAction(tr("Take it back"), {QKeySequence::Delete}, takeBack);
    connect(questions_, &TableView::currentChanged, this,
            [this](std::uint32_t row) { strip_->highlight(analysed_->analysis.questions[row].span); });
    deciding_ = tabs("deciding", {{tr("Questions"), questions_}, {tr("Answers"), answers_}});
    QWidget* buttons = boxed(row(
        {button("yes", tr("Yes (Y)"), [this] { answer(true); }),
         button("no", tr("No (N)"), [this] { answer(false); }),
         button("startOver", tr("Start over"), [this] { decide(tr("Start over"), {.startsOver = true}); })}));
    buttons->layout()->setContentsMargins(0, 0, 0, 3);
    deciding_->setCornerWidget(buttons);
    return deciding_;
}

void SentencePage::open(const Link& link) {
    if (const auto* parse = link.as<to::Parse>()) {
        setSentence(*parse);
    } else if (const auto* typed = link.as<to::TypedText>()) {
        parseTyped(typed->text, false);
        awaitedAction_ = nullptr;
    } else if (request_.decision.words.empty()) {
        sentence_->setFocus();
    }
}

void SentencePage::refresh() {
    if (!offerTree(placeholder_)) {
        analysing_.cancel();
        analysed_ = nullptr;
        partsChanged({});
    } else if (request_.decision.words.empty()) {
        placeholder_->explain(
            tr("Type a sentence above to see its derivations, or take one from the corpus."),
            tr("Take the most uncertain one"), [this] { Q_EMIT nextWanted(); });
    } else if (document().waitingChanges() > 0) {
        // The decision on show is newer than the project until all is saved.
    } else if (const Decision* saved = project().decisionFor(request_.decision.words);
               partsChanged({project().grammar, project().ranking, project().notebook}) ||
               (saved != nullptr ? *saved != request_.decision : !request_.decision.isBlank()) ||
               !analysed_) {
        request_.decision = saved != nullptr ? *saved : Decision{request_.decision.words};
        analyseAgain();
    }
}

void SentencePage::parseTyped(const QString& text, bool keepsBoundaries) {
    if (text.trimmed().isEmpty()) {
        return;
    }
    awaitedAction_ = "parsed";
    checking_.run([corpus = project().corpus, typed = text.toStdString(), keepsBoundaries](
                      Progress&) { return (keepsBoundaries ? wordsAsTyped : segmentTyped)(*corpus, typed); },
                  [this, written = keepsBoundaries ? written_.text() : text.toStdString()](
                      const Sentence& words) { follow(Link::toSentence(words, written)); });
}

void SentencePage::setSentence(const to::Parse& sentence) {
    const Sentence& words = sentence.words;
    checking_.cancel();
    const Decision* saved = project().decisionFor(words);
    request_ = {saved != nullptr ? *saved : Decision{words}};
    written_ = project().corpus->written(words, sentence.text);
    sentence_->setText(qt(written_.text()));
    analyseAgain();
}

void SentencePage::analyseAgain() {
    if (!project().growth || request_.decision.words.empty()) {
        return;
    }
    request_.scoring = static_cast<Scoring>(scoring_->currentIndex());
    request_.groupsByContent = groups_->isChecked();
    const bool isSameQuestion = analysed_ && analysed_->decision() == request_.decision &&
                                analysed_->analysis.request.scoring == request_.scoring &&
                                analysed_->project.grammar == project().grammar;
    analysing_.run(
        isSameQuestion ? LatestTask::Shown::Valid : LatestTask::Shown::Stale,
        [listed = project(), request = request_, written = written_](Progress& progress) {
            return share(Analysed{listed, analyse(listed.parser(), request, progress), written});
        },
        [this](Shared<Analysed> analysed) { showAnalysis(std::move(analysed)); },
        [this](const QString& message) {
            analysed_ = nullptr;
            placeholder_->explain(message);
        });
}

void SentencePage::showAnalysis(Shared<Analysed> analysed) {
    const Shared<Analysed> before = std::exchange(analysed_, std::move(analysed));
    const Analysis& analysis = analysed_->analysis;
    const bool isSameSentence = before && before->words == analysed_->words;
    // The selected derivation stays selected as its rank moves.
    std::uint32_t row = analysis.chosenRow.value_or(0);
    if (const std::optional<std::uint32_t> selected = derivations_->currentRow();
        selected && isSameSentence && before->project.grammar == analysed_->project.grammar &&
        before->decision() == analysed_->decision() &&
        before->project.ranking == analysed_->project.ranking) {
        const auto same = std::ranges::find_if(analysis.rows, [&](const Analysis::Row& listed) {
            return listed.derivation.sameAs(before->analysis.rows[*selected].derivation);
        });
        row = same == analysis.rows.end() ? row : static_cast<std::uint32_t>(same - analysis.rows.begin());
    }
    const bool isDeeper = isSameSentence && analysis.request.depth > before->analysis.request.depth;
    placeholder_->showContent();
    std::vector<bool> isUnknown;
    for (const Symbol symbol : analysed_->project.grammar->tree().table.encode(analysed_->decision().words)) {
        isUnknown.push_back(analysed_->project.parser().isUnknown(symbol));
    }
    strip_->setSentence(analysed_->words.words(), std::move(isUnknown), analysed_->decision().answers);
    strip_->highlight(analysis.questions.empty() ? Span() : analysis.questions.front().span);
    derivations_->setData(derivationTable(analysed_),
                          isDeeper ? TableView::Position::Kept : TableView::Position::Top);
    questions_->setData(questionTable(analysed_));
    answers_->setData(answerTable(analysed_));
    questions_->select(0);
    if (!isDeeper) {
        derivations_->select(row);
    }
    views_->showRows(analysed_, {row});
    explainState();
    if (!isSameSentence && !sentence_->isModified()) {
        questions_->setFocus();
    }
    if (const char* action = std::exchange(awaitedAction_, nullptr)) {
        report(action, exactCountText(analysis.leftCount));
    }
}

void SentencePage::explainState() {
    const Analysis& analysis = analysed_->analysis;
    const Decision& decision = analysed_->decision();
    const QString total = exactCountText(analysis.totalCount);
    summary_->setText(
        tr("%1   Entropy: %2 bits   Sentence probability: %3")
            .arg(decision.answers.empty()
                     ? tr("Derivations: %1").arg(total)
                     : tr("Derivations left: %1 of %2").arg(exactCountText(analysis.leftCount), total),
                 decimalText(analysis.entropy, 1), powerOfTenText(analysis.log10Probability)));
    summary_->setToolTip(plainTip(tr("Exactly %1 derivations.\nEntropy is −Σ p log₂ p over those left.\nThe "
                                     "sentence's probability is the sum over all derivations under the "
                                     "normalised scoring. Words with a dotted line are unknown to it.")
                                      .arg(qt(analysis.totalCount))));
    deciding_->setTabText(1, tr("Answers (%1)").arg(decision.answers.size()));
    for (std::size_t index = 0; index < verdicts_.size(); ++index) {
        verdicts_[index]->setChecked(static_cast<std::size_t>(decision.verdict) == index + 1);
    }
    if (analysis.outcome != ReplayOutcome::Same) {
        news_->say(tr("The schemas have changed since you decided this sentence: %1.")
                       .arg(translated(outcomeTitle(analysis.outcome))));
    } else if (analysis.ignoresAnswers) {
        news_->say(
            tr("This scoring masks every derivation that fits your answers, so all of its own are listed."));
    } else {
        news_->say(decision.note.empty() ? QString() : tr("Your note: %1").arg(qt(decision.note)));
    }
}

void SentencePage::showSelection() {
    std::vector<std::uint32_t> rows = derivations_->selectedRows();
    rows.resize(std::min<std::size_t>(rows.size(), 2));
    views_->showRows(analysed_, std::move(rows));
}

void SentencePage::decide(const QString& title, const DecisionChange& change) {
    change.applyTo(request_.decision);
    document().perform(title, changeDecision, request_.decision.words, change, analysed_->project.identity());
    analyseAgain();
}

void SentencePage::answer(bool holds) {
    if (const std::optional<std::uint32_t> row = analysed_ ? questions_->currentRow() : std::nullopt) {
        giveAnswer(answerTo(analysed_->analysis.questions[*row], holds, *analysed_->project.grammar));
    }
}

void SentencePage::giveAnswer(const Constraint& given) {
    awaitedAction_ = "answered";
    decide(tr("Answer"), {.answer = given});
}

void SentencePage::claim(const Constraint& constraint) {
    checking_.run(
        [listed = project(), request = request_, constraint](Progress&) {
            return findObstacle(listed.parser(), request.decision, constraint, request.scoring);
        },
        [this, constraint](const std::optional<Obstacle>& obstacle) {
            if (obstacle) {
                explainObstacle(*obstacle, constraint);
            } else if (analysed_) {
                giveAnswer(constraint);
            }
        });
}

void SentencePage::explainObstacle(const Obstacle& obstacle, const Constraint& constraint) {
    if (!obstacle.missingSchema) {
        news_->say(translated(obstacle.reason));
        return;
    }
    const Pattern& missing = *obstacle.missingSchema;
    news_->say(translated(obstacle.reason),
               tr("Add the schema “%1”").arg(qt(missing.runningText()).replace('&', "&&")),
               [this, missing, constraint, words = request_.decision.words] {
                   document().apply(
                       tr("Add the schema"),
                       [missing](const Snapshot& before, Progress& progress) {
                           return changeNote(before, {missing}, {.isBanned = false, .isAdded = true},
                                             progress);
                       },
                       [this, constraint, words] {
                           if (words == request_.decision.words) {
                               claim(constraint);
                           }
                       });
               });
}

void SentencePage::giveVerdict(Verdict verdict) {
    if (!analysed_) {
        return;
    }
    const Derivation& selected = analysed_->analysis.rows[derivations_->currentRow().value_or(0)].derivation;
    const std::vector<Constraint> chosen = verdict == Verdict::Chosen
                                               ? constraintsFor(selected, *analysed_->project.grammar)
                                               : std::vector<Constraint>();
    Decision wanted = request_.decision;
    sukima::giveVerdict(wanted, verdict, chosen);
    decide(translated(verdictTitle(verdict)), {.verdict = wanted.verdict, .chosen = wanted.chosen});
    report("chose");
}

} // namespace sukima
