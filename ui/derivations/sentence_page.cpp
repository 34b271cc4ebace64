#include "ui/derivations/sentence_page.h"

#include "core/language/typed_text.h"
#include "core/text/unicode.h"
#include "ui/figures/project_figures.h"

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
      scoring_(
          choice("scoring",
                 tr("Guided lists readings, and learns from your decisions. The other two list derivations: "
                    "Normalised by their true probability, and Published by the paper's score."),
                 scoringTitles(), [this] { analyseAgain(); })),
      details_(checkBox(
          "details", tr("Details"), [this] { analyseAgain(); },
          tr("Show ranks under the other scorings, category numbers and raw scores."))),
      views_(new DerivationViews(document)) {
    QPushButton* boundaries = button("boundaries", tr("Word boundaries…"), [this] {
        askText(this, tr("Word boundaries"), tr("Spaces are the word boundaries."),
                qt(join(written_.words())), [this](const QString& text) { parseTyped(text, true); });
    });
    QSplitter* body = split("sentenceSplit", Qt::Horizontal,
                            {{column({row({{summary_, 1}, details_}), {lists_, 1}}), 4}, {views_, 5}});
    placeholder_ = new Placeholder("noSentence",
                                   column({strip_,
                                           question_,
                                           news_,
                                           {body, 1},
                                           row({makeVerdictRow(),
                                                {},
                                                boundaries,
                                                button(
                                                    "next", tr("Next (J)"), [this] { Q_EMIT nextWanted(); },
                                                    tr("Go on to the next sentence of the queue."))})}));
    setLayout(
        column({row({{sentence_, 1},
                     styled(button("parse", tr("Parse"), [this] { parseTyped(sentence_->text(), false); }),
                            "primary"),
                     scoring_}),
                {placeholder_, 1}}));
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    analysing_.showsIn({placeholder_});
    connectParts();
}

QLayout* SentencePage::makeVerdictRow() {
    const auto verdictButton = [this](const char* name, const QString& text, Verdict verdict) {
        QPushButton* made = button(name, text, [this, verdict] { giveVerdict(verdict); });
        made->setCheckable(true);
        verdicts_[verdict] = made;
        return made;
    };
    QPushButton* note = button("note", tr("Note…"), [this] {
        askText(
            this, tr("Note"), qt(written_.text()), qt(request_.decision.note),
            [this, words = request_.decision.words](const QString& text) {
                document().perform(tr("Note"), changeDecision, words,
                                   DecisionChange{.note = text.toStdString()}, project().identity());
            },
            Unfinished::Kept);
    });
    paraphrase_ = button(
        "paraphrase", tr("Paraphrase…"), [this] { askParaphrase(); },
        tr("Accept the selected reading, and say what it means."));
    return row(
        {verdictButton("thisOne", tr("This one (T)"), Verdict::Chosen),
         verdictButton("ambiguous", tr("Also possible (A)"), Verdict::Ambiguous), paraphrase_,
         verdictButton("noneRight", tr("None is right (W)"), Verdict::NoneRight), note,
         button("startOver", tr("Start over"), [this] { decide(tr("Start over"), {.startsOver = true}); })});
}

void SentencePage::connectParts() {
    // These belong to the result, so that they rest while it is stale.
    for (const auto& [key, verdict] : {std::pair(Qt::Key_T, Verdict::Chosen),
                                       {Qt::Key_A, Verdict::Ambiguous},
                                       {Qt::Key_W, Verdict::NoneRight}}) {
        addShortcut(placeholder_, key, [pressed = verdicts_[verdict]] { pressed->click(); });
    }
    for (std::uint32_t number = 0; number <= Question::mostOptions; ++number) {
        addShortcut(placeholder_, QKeySequence(QString::number(number)),
                    [this, number] { question_->choose(number); });
    }
    addShortcut(this, Qt::Key_J, [this] { Q_EMIT nextWanted(); });
    const auto lengthen = [this](std::uint32_t AnalysisRequest::* length) {
        return [this, length] {
            if (!analysing_.isRunning()) {
                request_.*length *= 3;
                analyseAgain();
            }
        };
    };
    connect(lists_, &AnalysisLists::moreReadingsWanted, this, lengthen(&AnalysisRequest::readings));
    connect(lists_, &AnalysisLists::moreDerivationsWanted, this, lengthen(&AnalysisRequest::depth));
    connect(lists_, &AnalysisLists::selectionChanged, this, &SentencePage::showSelection);
    connect(lists_, &AnalysisLists::questionSelected, this, &SentencePage::showQuestion);
    connect(lists_, &AnalysisLists::answerTakenBack, this, &SentencePage::takeBack);
    connect(question_, &QuestionBar::answered, this, &SentencePage::giveAnswers);
    const auto claimSpan = [this](Span span, bool holds) { giveAnswers({{span, {}, holds}}); };
    connect(strip_, &WordStrip::spanClaimed, this, claimSpan);
    connect(views_, &DerivationViews::spanClaimed, this, claimSpan);
    connect(views_, &DerivationViews::schemaWanted, this, &SentencePage::addSchema);
    connect(&document(), &Document::idle, this, &SentencePage::invalidate);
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
        placeholder_->explain(tr("Type a sentence above to see its readings, or take one from the corpus."),
                              tr("Take the most uncertain one"), [this] { Q_EMIT nextWanted(); });
    } else if (document().waitingChanges() > 0) {
        // The decision on show is newer than the project until all is saved.
    } else if (Decision saved = project().decisionOn(request_.decision.words);
               partsChanged({project().grammar, project().ranking, project().notebook}) ||
               saved != request_.decision || !analysed_) {
        request_.decision = std::move(saved);
        analyseAgain();
    }
}

void SentencePage::parseTyped(const QString& text, bool keepsBoundaries) {
    if (text.trimmed().isEmpty()) {
        return;
    }
    awaitedAction_ = "parsed";
    dividing_.run([corpus = project().corpus, typed = text.toStdString(), keepsBoundaries](
                      Progress&) { return (keepsBoundaries ? wordsAsTyped : segmentTyped)(*corpus, typed); },
                  [this, written = keepsBoundaries ? written_.text() : text.toStdString()](
                      const Sentence& words) { follow(Link::toSentence(words, written)); });
}

void SentencePage::setSentence(const to::Parse& sentence) {
    const Sentence& words = sentence.words;
    dividing_.cancel();
    request_ = {project().decisionOn(words)};
    written_ = project().corpus->written(words, sentence.text);
    sentence_->setText(qt(written_.text()));
    sentence_->setCursorPosition(0);
    analyseAgain();
}

void SentencePage::analyseAgain() {
    if (!project().growth || request_.decision.words.empty()) {
        return;
    }
    request_.scoring = static_cast<Scoring>(scoring_->currentIndex());
    request_.isDetailed = details_->isChecked();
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
    const bool isSameSentence = analysed_ && analysed_->words == analysed->words;
    analysed_ = std::move(analysed);
    placeholder_->showContent();
    lists_->showAnalysis(analysed_);
    strip_->setSentence(analysed_->words.words(), drawnIn(*analysed_, {}).isUnknown,
                        analysed_->decision().answers);
    showQuestion(lists_->question());
    showSelection();
    showSummary();
    showNews();
    if (!isSameSentence && !sentence_->isModified()) {
        lists_->focusList();
    }
    if (const char* action = std::exchange(awaitedAction_, nullptr)) {
        report(action, exactCountText(analysed_->analysis.leftCount));
    }
}

void SentencePage::showQuestion(std::uint32_t question) {
    strip_->showQuestions(analysed_->analysis.questions, question);
    question_->showQuestion(*analysed_, question);
}

void SentencePage::showSelection() {
    views_->showRows(analysed_, lists_->selection());
    const bool isAccepted =
        analysed_->analysis.groups[lists_->selection().front().group].accepted.has_value();
    for (const auto& [verdict, pressed] : verdicts_) {
        pressed->setChecked(analysed_->decision().verdict == verdict &&
                            (isAccepted || analysed_->decision().accepted.empty()));
    }
}

void SentencePage::showSummary() {
    const Analysis& analysis = analysed_->analysis;
    const bool isOfReadings = analysis.request.scoring == Scoring::Guided;
    verdicts_[Verdict::Ambiguous]->setEnabled(isOfReadings);
    paraphrase_->setEnabled(isOfReadings);
    QString text =
        (isOfReadings ? tr("Readings: %1") : tr("Derivations: %1")).arg(exactCountText(analysis.leftCount));
    QString tip =
        tr("Those that your answers leave. Readings that the analyser finds very unlikely are not counted, "
           "but you can have any by dragging over the words.");
    if (analysis.details) {
        text +=
            tr("   Entropy: %1 bits   P: %2")
                .arg(decimalText(analysis.entropy, 1), powerOfTenText(analysis.details->log10Probability));
        tip += '\n' +
               tr("Entropy is −Σ p log₂ p over those left. P is the sentence's probability under the "
                  "normalised scoring: the sum over the %1 derivations that schemas alone give. Words with a "
                  "dotted line are unknown to it.")
                   .arg(qt(analysis.details->derivationCount));
    }
    summary_->setText(text);
    summary_->setToolTip(plainTip(tip));
}

void SentencePage::showNews() {
    const Analysis& analysis = analysed_->analysis;
    const std::string& note = analysed_->decision().note;
    if (!analysis.conflicts.empty()) {
        const Conflict& conflict = analysis.conflicts.front();
        std::vector<Banner::Remedy> remedies{
            {tr("Take back the first"), [this, answer = conflict.overruled] { takeBack(answer); }}};
        if (!conflict.later.empty()) {
            remedies.push_back(
                {tr("Take back the last"), [this, answer = conflict.later.back()] { takeBack(answer); }});
        }
        news_->offer(translated(conflictText(*analysed_, conflict)), std::move(remedies));
    } else if (analysis.outcome != ReplayOutcome::Same) {
        news_->say(tr("The schemas have changed since you decided this sentence: %1.")
                       .arg(translated(outcomeTitle(analysis.outcome))));
    } else if (analysis.ignoresAnswers) {
        news_->say(
            tr("This scoring has no derivation that fits your answers, so all of its own are listed."));
    } else if (analysis.request.scoring != Scoring::Guided &&
               std::ranges::any_of(analysed_->decision().answers, &Constraint::isAttachment)) {
        news_->say(tr(
            "Answers about what goes with what do not apply under this scoring. Only what you drag does."));
    } else {
        news_->say(note.empty() ? QString() : tr("Your note: %1").arg(qt(note)));
    }
}

void SentencePage::decide(const QString& title, const DecisionChange& change) {
    if (!analysed_) {
        return;
    }
    change.applyTo(request_.decision);
    document().perform(title, changeDecision, request_.decision.words, change, analysed_->project.identity());
    analyseAgain();
}

void SentencePage::giveAnswers(const std::vector<Constraint>& answers) {
    awaitedAction_ = "answered";
    decide(tr("Answer"), {.answers = answers});
}

void SentencePage::takeBack(std::uint32_t answer) {
    decide(tr("Take back an answer"), {.takenBack = {analysed_->decision().answers[answer]}});
}

void SentencePage::giveVerdict(Verdict verdict) {
    if (!analysed_) {
        return;
    }
    const auto [group, row] = lists_->selection().front();
    const AcceptedReading reading = analysed_->analysis.acceptance(group, row, *analysed_->project.grammar);
    const std::optional<std::uint32_t> known = analysed_->analysis.groups[group].accepted;
    Decision wanted = analysed_->decision();
    if (verdict == Verdict::NoneRight) {
        toggleNoneRight(wanted);
    } else {
        (verdict == Verdict::Chosen ? chooseReading : toggleReading)(wanted, reading, known);
    }
    decide(translated(verdictTitle(verdict)), DecisionChange::toVerdictOf(wanted));
    report("chose");
}

void SentencePage::askParaphrase() {
    const auto [group, row] = lists_->selection().front();
    const Analysis& analysis = analysed_->analysis;
    const std::optional<std::uint32_t> known = analysis.groups[group].accepted;
    Decision wanted = analysed_->decision();
    if (!known) {
        (wanted.accepted.empty() ? chooseReading : toggleReading)(
            wanted, analysis.acceptance(group, row, *analysed_->project.grammar), known);
    }
    const std::uint32_t place = known.value_or(size32(wanted.accepted) - 1);
    askText(
        this, tr("Paraphrase"), qt(written_.text()), qt(wanted.accepted[place].paraphrase),
        [this, wanted, place, identity = analysed_->project.identity()](const QString& text) {
            DecisionChange change = DecisionChange::toVerdictOf(wanted);
            change.accepted[place].paraphrase = text.simplified().toStdString();
            document().perform(tr("Paraphrase"), changeDecision, wanted.words, change, identity);
        },
        Unfinished::Kept);
}

void SentencePage::addSchema(const Pattern& schema) {
    document().apply(tr("Add the schema"), [schema](const Snapshot& before, Progress& progress) {
        return changeNote(before, before.query(schema), {.isBanned = false, .isAdded = true}, progress);
    });
}

} // namespace sukima
