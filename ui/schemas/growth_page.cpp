#include "ui/schemas/growth_page.h"

#include "ui/figures/schema_figures.h"

namespace sukima {
namespace {

constexpr int stepMilliseconds = 1600;

QString distanceText(Distance distance) {
    return distance.divisor == 1 ? QString::number(distance.edits) : decimalText(distance.value(), 3);
}

/// Rich text: the phrase in bold, amid as much of its sentence as two lines can take.
QString inItsSentence(const WrittenItem& item) {
    constexpr std::uint32_t context = 12;
    constexpr qsizetype longestPhrase = 200;
    const Span phrase = item.span();
    const Span shown{phrase.begin - std::min(phrase.begin, context),
                     std::min(item.words.size(), phrase.end + context)};
    const auto textOf = [&](Span words) {
        const std::uint32_t begin = item.words.cutBefore(words.begin, true);
        return qt(item.words.text().substr(begin, item.words.cutBefore(words.end, true) - begin));
    };
    const auto cutIf = [](bool isCut) { return isCut ? QStringLiteral("…") : QString(); };
    const QString own = textOf(phrase);
    return QStringLiteral("%1<b>%2</b>%3")
        .arg((cutIf(shown.begin > 0) + textOf({shown.begin, phrase.begin})).toHtmlEscaped(),
             (own.left(longestPhrase) + cutIf(own.size() > longestPhrase)).toHtmlEscaped(),
             (textOf({phrase.end, shown.end}) + cutIf(shown.end < item.words.size())).toHtmlEscaped());
}

} // namespace

GrowthPage::GrowthPage(Document& document, SchemaFocus& focus)
    : FocusPage("growth", document, focus), pair_(new FigureView("pair", tr("The pair and their schema"))),
      diagram_(new TreeDiagram("growing", document)),
      runnersUp_(new TableView("runnersUp", tr("Runners-up"))),
      rounds_(new Plot("rounds", tr("Frontier size and abstractness by round"))) {
    QLayout* controls = makeControls();
    sentences_->setTextFormat(Qt::RichText);
    QTabWidget* below =
        tabs("growthViews",
             {{tr("The tree so far"), diagram_}, {tr("Runners-up"), runnersUp_}, {tr("Rounds"), rounds_}});
    placeholder_ = new Placeholder(
        "noGrowth", column({controls,
                            row({{caption_, 1}, reveal_, predicts_, follows_}),
                            sentences_,
                            {split("growthSplit", Qt::Vertical, {{pair_, 3}, {below, 7}}), 1}}));
    setLayout(column({placeholder_}));
    comparing_.showsIn({runnersUp_});
    player_.setInterval(stepMilliseconds);
    connect(&player_, &QTimer::timeout, this, [this] {
        const std::uint32_t before = step();
        move(1);
        setPlaying(step() != before);
    });
    connect(timeline_, &QSlider::valueChanged, this, [this] {
        isRevealed_ = false;
        showStep();
    });
    connect(diagram_, &TreeDiagram::moreWanted, this, [this] { follow(Page::Tree); });
}

QLayout* GrowthPage::makeControls() {
    const auto byHand = [this](int steps, int rounds) {
        return [this, steps, rounds] {
            setPlaying(false);
            if (rounds == 0) {
                move(steps);
            } else {
                moveByRound(rounds);
            }
            report(rounds == 0 ? "stepped" : "changedRound", QString::number(step() + 1));
        };
    };
    play_ = iconButton("play", tr("Play or pause"), [this] { setPlaying(!player_.isActive()); });
    described(timeline_, tr("Timeline of the steps"));
    predicts_ = checkBox(
        "predicts", tr("Predict, then reveal"),
        [this] {
            setPlaying(false);
            isRevealed_ = false;
            showStep();
        },
        tr("Hide each step's result until you ask for it."));
    follows_ = checkBox(
        "follows", tr("Follow this sentence"),
        [this] {
            setFollowed(follows_->isChecked()
                            ? std::optional(explorer_->project().history->steps()[step()].item)
                            : std::nullopt);
        },
        tr("Show its climb to S, and step along that alone."));
    reveal_ = styled(button("reveal", tr("Reveal"),
                            [this] {
                                isRevealed_ = true;
                                showStep();
                                report("revealed",
                                       qt(explorer_->tree()
                                              .pattern(explorer_->project().history->steps()[step()].result)
                                              .runningText()));
                            }),
                     "primary");
    return row({iconButton("previous-round", tr("Back one round"), byHand(0, -1)),
                iconButton("back", tr("Back one step"), byHand(-1, 0)),
                play_,
                iconButton("forward", tr("One step"), byHand(1, 0)),
                iconButton("next-round", tr("One round"), byHand(0, 1)),
                {timeline_, 1}});
}

void GrowthPage::refresh() {
    if (!offerTree(placeholder_) || !focus().explorer() || !partsChanged({focus().explorer()})) {
        return;
    }
    const bool isNewTree = !explorer_ || explorer_->project().growth != focus().explorer()->project().growth;
    explorer_ = focus().explorer();
    if (isNewTree) {
        const QSignalBlocker quiet(timeline_);
        follows_->setText(explorer_->tree().isOfPhrases() ? tr("Follow this phrase")
                                                          : tr("Follow this sentence"));
        followed_.reset();
        follows_->setChecked(false);
        timeline_->setRange(0, static_cast<int>(explorer_->project().history->steps().size()) - 1);
        timeline_->setPageStep(std::max(1, timeline_->maximum() / 50));
        timeline_->setValue(0);
    }
    showStep();
    if (const std::optional<Link> link = std::exchange(waiting_, std::nullopt)) {
        open(*link);
    }
}

void GrowthPage::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void GrowthPage::open(const Link& link) {
    if (!explorer_ || explorer_->project().growth != project().growth) {
        waiting_ = link;
        return;
    }
    setPlaying(false);
    if (const auto* asked = link.as<to::GrowthStep>()) {
        showAskedStep(*asked);
    } else if (const auto* climb = link.as<to::Climb>()) {
        followSentence(climb->words);
    }
}

void GrowthPage::showAskedStep(const to::GrowthStep& asked) {
    predicts_->setChecked(asked.predicts);
    if (asked.number) {
        setFollowed(std::nullopt);
        timeline_->setValue(static_cast<int>(*asked.number));
    }
    setPlaying(asked.plays);
}

void GrowthPage::followSentence(const Sentence& words) {
    seeking_.run([explorer = explorer_, words](Progress&) { return explorer->leafOf(words); },
                 [this, explorer = explorer_](Item item) {
                     if (explorer->project().growth == explorer_->project().growth) {
                         timeline_->setValue(static_cast<int>(item.index));
                         setFollowed(item);
                     }
                 });
}

void GrowthPage::setPlaying(bool isPlaying) {
    if (isPlaying) {
        player_.start();
    } else {
        player_.stop();
    }
    play_->setIcon(Theme::icon(isPlaying ? "pause" : "play"));
}

void GrowthPage::setFollowed(std::optional<Item> item) {
    followed_ = item;
    follows_->setChecked(item.has_value());
    showStep();
    if (item) {
        report("followed", QString::number(explorer_->replay().climb(*item).size()));
    }
}

void GrowthPage::move(int steps) {
    if (!followed_) {
        timeline_->setValue(timeline_->value() + steps);
        return;
    }
    const std::vector<std::uint32_t> climb = explorer_->replay().climb(*followed_);
    const auto next =
        steps > 0 ? std::ranges::upper_bound(climb, step()) : std::ranges::lower_bound(climb, step());
    if (next != (steps > 0 ? climb.end() : climb.begin())) {
        timeline_->setValue(static_cast<int>(steps > 0 ? *next : *std::prev(next)));
    }
}

void GrowthPage::moveByRound(int rounds) {
    if (followed_) {
        move(rounds);
        return;
    }
    const Jagged<Step>& all = explorer_->project().history->rounds;
    const std::uint32_t round = explorer_->replay().roundOf(step());
    timeline_->setValue(static_cast<int>(
        all.start(rounds > 0 ? round + 1 : (step() == all.start(round) && round > 0 ? round - 1 : round))));
}

void GrowthPage::showStep() {
    if (!explorer_) {
        return;
    }
    const History& history = *explorer_->project().history;
    const Replay& replay = explorer_->replay();
    const Step& taken = history.steps()[step()];
    const std::uint32_t round = replay.roundOf(step());
    const bool isShown = isRevealed_ || !predicts_->isChecked();
    QString outcome = replay.birth(taken.result) == step() ? tr("The schema is new.")
                                                           : tr("The schema is in the tree already.");
    if (taken.stays()) {
        outcome = tr("The first is its own abstraction, so it waits for the next round.");
    }
    if (taken.result == rootSchema) {
        outcome = tr("No word can be kept, so the first hangs under S.");
    }
    caption_->setText(
        tr("Round %1, step %2 of %3. Distance %4. %5")
            .arg(QString::number(round + 1), countText(step() - history.rounds.start(round) + 1),
                 countText(real(history.rounds[round].size())), distanceText(replay.distance(step())),
                 isShown ? outcome : tr("Which schema do they give?")));
    caption_->setToolTip(plainTip(tr("The distance is |a| + |b| − 2 × the longest common subsequence; a "
                                     "relative one is divided by |a| + |b|.")));
    reveal_->setVisible(!isShown);
    const AlignedPair pair = explorer_->pairAt(step());
    pair_->setFigure(alignmentFigure(pair, isShown));
    sentences_->setVisible(taken.item.isLeaf && explorer_->tree().isOfPhrases());
    sentences_->setText(inItsSentence(pair.items[0]) + "<br>" + inItsSentence(pair.items[1]));
    if (isShown) {
        diagram_->setExcerpt(explorer_, followed_ ? explorer_->climbOf(*followed_) : explorer_->asOf(step()));
    } else {
        diagram_->setExcerpt(explorer_,
                             step() == 0 ? TreeExcerpt{{{Item{rootSchema}}}} : explorer_->asOf(step() - 1));
    }
    showRunnersUp();
    showRounds();
}

void GrowthPage::showRunnersUp() {
    comparing_.run(
        [explorer = explorer_, shown = step()](Progress&) { return runnerUpTable(explorer, shown); },
        [this](Table table) { runnersUp_->setData(std::move(table)); });
}

void GrowthPage::showRounds() {
    const double round = explorer_->replay().roundOf(step()) + 1;
    PlotSeries sizes{tr("Frontier size")};
    PlotSeries abstractness{.name = tr("Abstractness"), .usesRightAxis = true};
    for (const RoundSummary& summary : explorer_->project().growth->rounds) {
        sizes.add(real(sizes.x.size() + 1), summary.size);
        abstractness.add(sizes.x.back(), summary.abstractness);
    }
    if (const PlotData& shown = rounds_->data(); shown.marker != round || shown.series[0].y != sizes.y) {
        rounds_->setData({{tr("Round"), PlotAxis::Scale::Whole},
                          {tr("Items on the frontier"), PlotAxis::Scale::Logarithmic},
                          {sizes, abstractness},
                          {tr("Share of slots in the results"), PlotAxis::Scale::FromZero},
                          round});
    }
}

} // namespace sukima
