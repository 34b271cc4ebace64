#include "core/ranking/analysis.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

std::uint64_t shapeHash(const Derivation& derivation) {
    std::uint64_t hash = 0;
    for (const Derivation::Node& node : derivation.nodes) {
        hash = extendHash(hash, pairKey(node.rule, node.span.begin * 256 + node.span.end));
    }
    return hash;
}

void findStandings(Analysis& analysis, const WeightedForest& weighted,
                   Analysis::Standing Analysis::Row::* standing, Progress& progress) {
    KeyMap<std::uint32_t> ranks;
    for (const Analysis::Row& row : rankedRows(weighted, Analysis::deepestRank, progress)) {
        ranks.emplace(shapeHash(row.derivation), size32(ranks) + 1);
    }
    for (Analysis::Group& group : analysis.groups) {
        for (Analysis::Row& row : group.rows) {
            const std::uint32_t rank = valueOr(ranks, shapeHash(row.derivation), 0U);
            row.*standing = {rank > 0 || !weightIn(weighted, row.derivation).isZero(), rank};
        }
    }
}

void addDetails(Analysis& analysis, const Parser& parser, Progress& progress) {
    const ParsedSentence parsed = parser.parse(analysis.request.decision.words);
    const auto& [forest, weights] = parsed.normalised;
    analysis.details = {exactDerivationCount(*forest, weights), totalWeight(*forest, weights).log10()};
    runTogether({[&] { findStandings(analysis, parsed.normalised, &Analysis::Row::normalised, progress); },
                 [&] {
                     findStandings(analysis, parser.score(parsed, Scoring::Published),
                                   &Analysis::Row::published, progress);
                 }});
}

void listDerivations(Analysis::Group& group, const WeightedForest& weighted, std::uint32_t depth,
                     Progress& progress) {
    group.rows = rankedRows(weighted, depth + 1, progress);
    group.hasMore = group.rows.size() > depth;
    keepFirst(group.rows, depth);
    group.derivationCount = exactDerivationCount(*weighted.forest, weighted.weights);
}

/// It is listed however far down it ranks.
void markChosen(Analysis::Group& group, Derivation chosen, const WeightedForest& weighted) {
    const auto row = std::ranges::find_if(
        group.rows, [&](const Analysis::Row& listed) { return listed.derivation.sameAs(chosen); });
    group.chosenRow = static_cast<std::uint32_t>(row - group.rows.begin());
    if (row == group.rows.end()) {
        const Scaled share = weightIn(weighted, chosen) / totalWeight(*weighted.forest, weighted.weights);
        group.rows.push_back({std::move(chosen), share.toDouble()});
    }
}

/// For a decision whose answers can all hold.
ReplayOutcome outcomeOf(const Parser& parser, const Decision& decision,
                        const Shared<Attachments>& attachments) {
    for (const AcceptedReading& reading : decision.accepted) {
        if (!derivationFrom(reading.derivation, *parser.grammar)) {
            return reconcile(attachments, *parser.learnt, reading.claims()).forest.count() == "1"
                       ? ReplayOutcome::Changed
                       : ReplayOutcome::AmbiguousAgain;
        }
    }
    return ReplayOutcome::Same;
}

/// Under `normalised` or `published`.
void listSchemaDerivations(Analysis& analysis, const Parser& parser, std::span<const Constraint> answers,
                           Progress& progress) {
    const AnalysisRequest& request = analysis.request;
    WeightedForest left = parser.score(parser.parse(request.decision.words), request.scoring);
    Weights constrained = constrain(left, *parser.grammar, answers);
    analysis.ignoresAnswers = totalWeight(*left.forest, constrained).isZero();
    if (!analysis.ignoresAnswers) {
        left.weights = std::move(constrained);
    }
    const Posteriors posteriors = edgePosteriors(*left.forest, left.weights);
    analysis.entropy = entropyBits(left.weights, posteriors);
    analysis.spanPosteriors = spanPosteriors(*left.forest, posteriors);
    Analysis::Group& group = analysis.groups.emplace_back();
    listDerivations(group, left, request.depth, progress);
    analysis.leftCount = group.derivationCount;
    if (request.decision.verdict == Verdict::Chosen) {
        std::optional<Derivation> chosen =
            derivationFrom(request.decision.accepted.front().derivation, *parser.grammar);
        if (chosen && !weightIn(left, *chosen).isZero()) {
            group.accepted = 0;
            markChosen(group, std::move(*chosen), left);
        }
    }
}

class ReadingLister {
public:
    ReadingLister(Analysis& analysis, const Parser& parser, const Reconciled& left,
                  Shared<Attachments> attachments)
        : analysis_(analysis), decision_(analysis.request.decision), parser_(parser), left_(left),
          attachments_(std::move(attachments)),
          fitter_(*parser.grammar, decision_.words, parser.entrenchmentOf),
          ofBracket_(left.forest.bracketProbabilities()) {}

    void list(Progress& progress) {
        const std::uint32_t wanted = analysis_.request.readings;
        readings_ = left_.forest.first(wanted + 1);
        analysis_.hasMore = readings_.size() > wanted;
        second_ = readings_.size() > 1 ? readings_[1].bracketing
                                       : reconcile(attachments_, *parser_.learnt, {}).forest.best();
        keepFirst(readings_, std::max(wanted, 1U));
        const std::vector<std::uint32_t> acceptedRanks = findAccepted();
        for (std::uint32_t rank = 0; rank < readings_.size(); ++rank) {
            Analysis::Group& group = analysis_.groups.emplace_back();
            if (const auto found = std::ranges::find(acceptedRanks, rank); found != acceptedRanks.end()) {
                group.accepted = static_cast<std::uint32_t>(found - acceptedRanks.begin());
            }
            describe(group, rank, progress);
        }
        analysis_.leftCount = left_.forest.count();
        analysis_.entropy = left_.forest.entropy();
        analysis_.spanPosteriors = SpanTable<double>(size32(decision_.words));
        for (std::uint32_t begin = 0; begin < attachments_->size(); ++begin) {
            for (std::uint32_t end = begin + 2; end <= attachments_->size(); ++end) {
                analysis_.spanPosteriors[attachments_->units().wordsOf({begin, end})] =
                    ofBracket_[{begin, end}];
            }
        }
    }

private:
    /// The rank of each. Those that are not listed yet are put at the end.
    std::vector<std::uint32_t> findAccepted() {
        std::vector<std::uint32_t> ranks;
        for (const AcceptedReading& accepted : decision_.accepted) {
            const Bracketing wanted =
                reconcile(attachments_, *parser_.learnt, accepted.claims()).forest.best();
            const auto listed =
                std::ranges::find(readings_, wanted.brackets(),
                                  [](const RankedReading& reading) { return reading.bracketing.brackets(); });
            ranks.push_back(static_cast<std::uint32_t>(listed - readings_.begin()));
            if (listed == readings_.end()) {
                readings_.push_back({wanted, left_.forest.probabilityOf(wanted)});
            }
        }
        return ranks;
    }

    void describe(Analysis::Group& group, std::uint32_t rank, Progress& progress) const {
        const Bracketing& reading = readings_[rank].bracketing;
        const ReadingLayout layout(*attachments_, reading);
        group.probability = readings_[rank].probability;
        group.differences = differences(layout, rank == 0 ? second_ : readings_.front().bracketing);
        // What the rows above it lack comes first, in case there is no room for all.
        std::ranges::stable_sort(group.differences, {}, [&](const Tie& tie) {
            return std::ranges::count_if(
                std::span(analysis_.groups).first(rank),
                [&](const Analysis::Group& above) { return contains(above.differences, tie); });
        });
        group.attachments = reading.claims(*attachments_);
        for (const Span bracket : reading.brackets()) {
            if (bracket.size() < attachments_->size()) {
                group.brackets.push_back(attachments_->units().wordsOf(bracket));
            }
        }
        // One that was accepted may go against the answers.
        std::vector<Constraint> answers = left_.answers;
        std::erase_if(answers, [&](const Constraint& answer) {
            return answer.holds && !reading.agreesWith(answer, *attachments_);
        });
        const Pieces pieces(layout, answers, ofBracket_);
        const WeightedForest weighted = fitter_.derivations(pieces, answers);
        listDerivations(group, weighted, analysis_.request.depth, progress);
        for (Analysis::Row& row : group.rows) {
            row.offers = offersFor(row.derivation, pieces);
        }
        if (!group.accepted) {
            return;
        }
        // What has been dragged since is shown in place of a derivation that lacks it.
        const AcceptedReading& accepted = decision_.accepted[*group.accepted];
        const bool isCurrent = decision_.verdict == Verdict::Chosen ||
                               std::ranges::all_of(demandedSpans(answers),
                                                   [&](Span span) { return accepted.agreesWith({span}); });
        if (std::optional<Derivation> chosen = derivationFrom(accepted.derivation, *parser_.grammar);
            chosen && isCurrent) {
            markChosen(group, std::move(*chosen), weighted);
        }
    }

    [[nodiscard]] std::vector<Analysis::Offer> offersFor(const Derivation& derivation,
                                                         const Pieces& pieces) const {
        std::vector<Analysis::Offer> offers;
        for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
            if (derivation.nodes[node].rule != plainRule) {
                continue;
            }
            if (std::optional<Pattern> schema =
                    pieces.schemaFor(derivation, node, parser_.grammar->tree().table.identity)) {
                offers.push_back({node, std::move(*schema)});
            }
        }
        return offers;
    }

    Analysis& analysis_;
    const Decision& decision_;
    const Parser& parser_;
    const Reconciled& left_;
    Shared<Attachments> attachments_;
    SchemaFitter fitter_;
    SpanTable<double> ofBracket_;
    std::vector<RankedReading> readings_;
    Bracketing second_; ///< If the answers leave no other, the first reading without them.
};

} // namespace

AcceptedReading Analysis::acceptance(std::uint32_t group, std::uint32_t row, const Grammar& grammar) const {
    AcceptedReading reading{constraintsFor(groups[group].rows[row].derivation, grammar),
                            groups[group].attachments};
    spellRules(reading.derivation, request.decision.words, grammar.tree().table.identity);
    return reading;
}

Analysis analyse(const Parser& parser, AnalysisRequest request, Progress& progress) {
    Analysis analysis;
    analysis.request = std::move(request);
    const Decision& decision = analysis.request.decision;
    const Shared<Attachments> attachments = parser.attachments(decision.words);
    const Reconciled left = reconcile(attachments, *parser.learnt, decision.answers);
    const ReadingLayout first(*attachments, left.forest.best());
    analysis.conflicts = left.conflicts;
    analysis.outcome =
        left.conflicts.empty() ? outcomeOf(parser, decision, attachments) : ReplayOutcome::Impossible;
    for (const Constraint& answer : decision.answers) {
        analysis.answerTies.push_back(answer.isAttachment() ? tieOf(answer, first) : Tie());
    }
    if (analysis.request.scoring == Scoring::Guided) {
        ReadingLister(analysis, parser, left, attachments).list(progress);
        analysis.questions = findQuestions(left.forest, first);
    } else {
        listSchemaDerivations(analysis, parser, left.answers, progress);
    }
    if (analysis.request.isDetailed) {
        addDetails(analysis, parser, progress);
    }
    return analysis;
}

std::vector<Analysis::Row> rankedRows(const WeightedForest& weighted, std::uint32_t count,
                                      Progress& progress) {
    const Scaled total = totalWeight(*weighted.forest, weighted.weights);
    RankedDerivations ranked(*weighted.forest, weighted.weights);
    std::vector<Analysis::Row> rows;
    while (rows.size() < count) {
        progress.check();
        std::optional<Derivation> derivation = ranked.at(size32(rows));
        if (!derivation) {
            break;
        }
        // Rounding must not make a later derivation look likelier, nor one likelier than certain.
        const double share =
            std::min(rows.empty() ? 1 : rows.back().posterior, (derivation->weight() / total).toDouble());
        rows.push_back({std::move(*derivation), share});
    }
    return rows;
}

std::vector<ReplayOutcome> replayOutcomes(const Parser& parser, std::span<const Decision> decisions,
                                          Progress& progress) {
    progress.begin(Message::tr("Replaying your decisions"), decisions.size());
    return mapEach(decisions.size(), [&](std::uint32_t index) {
        progress.advance();
        const Decision& decision = decisions[index];
        const Shared<Attachments> attachments = parser.attachments(decision.words);
        if (!decision.answers.empty() &&
            !ReadingForest::under(attachments, *parser.learnt, decision.answers)) {
            return ReplayOutcome::Impossible;
        }
        return outcomeOf(parser, decision, attachments);
    });
}

std::vector<UncertainSentence> rankByUncertainty(const Parser& parser, const Corpus& corpus,
                                                 std::span<const std::uint32_t> sentences,
                                                 Progress& progress) {
    progress.begin(Message::tr("Finding the most uncertain sentences"), sentences.size());
    std::vector<UncertainSentence> ranked = mapEach(sentences.size(), [&](std::uint32_t index) {
        progress.advance();
        const ReadingForest forest = parser.readings(corpus.sentence(sentences[index]));
        return UncertainSentence{sentences[index], forest.entropy(), std::stod(forest.count())};
    });
    std::ranges::stable_sort(ranked, std::greater(), &UncertainSentence::entropy);
    return ranked;
}

} // namespace sukima
