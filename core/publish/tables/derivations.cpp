#include "core/publish/tables/derivations.h"

#include "core/support/parallel.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima {
namespace {

Cell standingCell(Analysis::Standing standing) {
    if (standing.rank > 0) {
        return standing.rank;
    }
    if (standing.isAvailable) {
        return {HUGE_VAL, Phrase(fmt::format(">{}", Analysis::deepestRank))};
    }
    Cell cell(HUGE_VAL, Phrase("–"));
    cell.tip = Message::tr("Not available under this scoring, which masks one of its rules.");
    return cell;
}

Phrase rulePhrase(const Analysed& analysed, const Derivation& derivation, std::uint32_t node) {
    Phrase phrase;
    if (analysed.analysis.details) {
        phrase.add(categoryName(derivation.nodes[node].category) + " →", Phrase::Style::Muted);
    }
    return phrase.append(Phrase::ofRule(derivation, node, analysed.words));
}

bool hasNode(const Derivation& derivation, const Derivation::Node& wanted) {
    return std::ranges::any_of(derivation.nodes, [&](const Derivation::Node& node) {
        return node.span == wanted.span && node.rule == wanted.rule;
    });
}

/// The schemas that `first` lacks, or all of its own. Other rules are named only if no schema differs.
Phrase distinctRules(const Derivation& derivation, const Derivation& first, const WrittenWords& words) {
    Phrase phrase;
    for (const bool namesSchemas : {true, false}) {
        for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
            const Derivation::Node& placed = derivation.nodes[node];
            if (isSchema(placed.rule) == namesSchemas && (&derivation == &first || !hasNode(first, placed))) {
                phrase.append(Phrase(phrase.empty() ? "" : "·", Phrase::Style::Muted))
                    .append(Phrase::ofRule(derivation, node, words));
            }
        }
        if (!phrase.empty()) {
            break;
        }
    }
    return phrase;
}

} // namespace

const Analysis::Row& rowAt(const Analysis& analysis, RowPlace place) {
    return analysis.groups[place.group].rows[place.row];
}

std::vector<RowPlace> acceptedFirst(const Analysis& analysis) {
    std::vector<RowPlace> places;
    for (std::uint32_t group = 0; group < analysis.groups.size(); ++group) {
        const Analysis::Group& listed = analysis.groups[group];
        places.push_back({group, listed.chosenRow.value_or(0)});
        for (std::uint32_t row = 0; row < listed.rows.size() && analysis.request.scoring != Scoring::Guided;
             ++row) {
            if (row != listed.chosenRow.value_or(0)) {
                places.push_back({group, row});
            }
        }
    }
    std::ranges::stable_sort(
        places, {}, [&](RowPlace place) { return analysis.groups[place.group].accepted.value_or(noIndex); });
    return places;
}

Message scoringTitle(Scoring scoring) {
    switch (scoring) {
    case Scoring::Guided: return Message::tr("Guided");
    case Scoring::Normalised: return Message::tr("Normalised");
    case Scoring::Published: return Message::tr("Published");
    }
    return {};
}

Message verdictTitle(Verdict verdict) {
    switch (verdict) {
    case Verdict::Open: return Message::tr("Still open");
    case Verdict::Chosen: return Message::tr("Chosen");
    case Verdict::Ambiguous: return Message::tr("Truly ambiguous");
    case Verdict::NoneRight: return Message::tr("None is right");
    }
    return {};
}

Message outcomeTitle(ReplayOutcome outcome) {
    switch (outcome) {
    case ReplayOutcome::Same: return Message::tr("Same");
    case ReplayOutcome::Changed: return Message::tr("Changed");
    case ReplayOutcome::AmbiguousAgain: return Message::tr("Ambiguous again");
    case ReplayOutcome::Impossible: return Message::tr("No longer possible");
    }
    return {};
}

void addDerivationColumns(Table& table, const Shared<Grammar>& grammar,
                          const std::function<Derived(std::uint32_t)>& derivedAt, std::vector<Medium> media) {
    table
        .add("brackets", Message::tr("Derivation"), holds::text,
             [derivedAt](std::uint32_t row) {
                 const auto [derivation, words] = derivedAt(row);
                 return Cell(bracketText(derivation, words.words()), Phrase::ofBrackets(derivation, words));
             })
        .only(std::move(media))
        .stretched(1);
    table
        .add("spans", {}, holds::list,
             [derivedAt](std::uint32_t row) { return derivedAt(row).derivation.slotSpans(); })
        .only({Medium::Json});
    table
        .add("rules", {}, holds::list,
             [derivedAt, grammar](std::uint32_t row) {
                 const auto [derivation, written] = derivedAt(row);
                 const std::vector<std::string> words = written.words();
                 std::vector<std::string> rules;
                 for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
                     rules.push_back(ruleText(derivation, node, *grammar, words));
                 }
                 return rules;
             })
        .only({Medium::Json});
}

Table rankedTable(const Shared<Grammar>& grammar, const Shared<std::vector<Analysis::Row>>& rows,
                  const Shared<WrittenWords>& words) {
    Table table{size32(*rows)};
    table.add(rows, "posterior", Message::tr("Share"), holds::share, &Analysis::Row::posterior)
        .explained(
            Message::tr("The derivation's weight / the summed weight of all that this list draws from."));
    addDerivationColumns(
        table, grammar, [rows, words](std::uint32_t row) { return Derived{(*rows)[row].derivation, *words}; },
        {Medium::File, Medium::Json});
    return table;
}

Table derivationTable(const Shared<Analysed>& analysed, std::uint32_t group) {
    const Analysis::Group& listed = analysed->analysis.groups[group];
    const Shared<std::vector<Analysis::Row>> rows(analysed, &listed.rows);
    Table table = rankedTable(analysed->project.grammar, rows, {analysed, &analysed->words});
    table.add("rank", Message::verbatim("#"), holds::count, [chosen = listed.chosenRow](std::uint32_t row) {
        return Cell(real(row + 1), Phrase(row == chosen ? fmt::format("✓{}", row + 1) : std::string()));
    });
    std::ranges::rotate(table.columns, table.columns.end() - 1);
    table
        .add(rows, "schemas", Message::tr("Schemas"), holds::text,
             [analysed, rows](const Analysis::Row& row) {
                 return distinctRules(row.derivation, rows->front().derivation, analysed->words);
             })
        .explained(
            Message::tr("The first row has all its schemas, and the others those that the first lacks."))
        .stretched(1);
    if (analysed->analysis.details) {
        for (const auto& [scoring, standing] : {std::pair(Scoring::Normalised, &Analysis::Row::normalised),
                                                {Scoring::Published, &Analysis::Row::published}}) {
            table
                .add(rows, std::string(nameOf(scoring)), scoringTitle(scoring), holds::count,
                     [place = standing](const Analysis::Row& row) { return standingCell(row.*place); })
                .explained(Message::tr("Its rank among all derivations under the scoring “%1”.")
                               .arg(scoringTitle(scoring)));
        }
    }
    return table;
}

Table ruleTable(const Shared<Analysed>& analysed, RowPlace place) {
    const Shared<Derivation> derivation(analysed, &rowAt(analysed->analysis, place).derivation);
    const bool areProbabilities = analysed->analysis.request.scoring == Scoring::Normalised;
    Table table{size32(derivation->nodes)};
    table
        .add("rule", Message::tr("Rule"), holds::text,
             [=](std::uint32_t node) { return rulePhrase(*analysed, *derivation, node); })
        .stretched(1);
    table
        .add("over", Message::tr("Over"), holds::text,
             [=](std::uint32_t node) {
                 return Phrase::ofWritten(analysed->words, derivation->nodes[node].span);
             })
        .stretched(1);
    if (analysed->analysis.details) {
        table
            .add("weight", areProbabilities ? Message::tr("Probability") : Message::tr("Score"),
                 holds::probability,
                 [=](std::uint32_t node) { return derivation->nodes[node].weight.toDouble(); })
            .explained(Message::tr("The derivation's weight is the product of its rules'."));
    }
    return table;
}

Table differenceTable(const Shared<Analysed>& analysed, std::array<RowPlace, 2> places) {
    struct Difference {
        Message place;
        Phrase rule;
        Phrase words;
        double log10;
    };
    const Analysis& analysis = analysed->analysis;
    std::vector<Difference> found;
    for (std::size_t side = 0; side < places.size(); ++side) {
        const Derivation& own = rowAt(analysis, places[side]).derivation;
        const std::vector<bool> differs = own.nodesNotIn(rowAt(analysis, places[1 - side]).derivation);
        for (std::uint32_t node = 0; node < own.nodes.size(); ++node) {
            if (differs[node]) {
                found.push_back({placeTitle(analysis, places[side]), rulePhrase(*analysed, own, node),
                                 Phrase::ofWritten(analysed->words, own.nodes[node].span),
                                 own.nodes[node].weight.log10() * (side == 0 ? 1 : -1)});
            }
        }
    }
    const auto items = share(std::move(found));
    Table table{size32(*items)};
    table.add(items, "only_in", Message::tr("Only in"), holds::text, &Difference::place);
    table.add(items, "rule", Message::tr("Rule"), holds::text, &Difference::rule).stretched(1);
    table.add(items, "over", Message::tr("Over"), holds::text, &Difference::words).stretched(1);
    if (analysis.details && places[0].group == places[1].group) {
        table.add(items, "effect", Message::tr("Effect"), holds::decimal(2), &Difference::log10)
            .explained(
                Message::tr("The rule's part in log₁₀ of the ratio. The column sums to that logarithm."));
    }
    return table;
}

Message placeTitle(const Analysis& analysis, RowPlace place) {
    if (analysis.request.scoring != Scoring::Guided) {
        return Message::tr("Derivation #%1").arg(place.row + 1);
    }
    if (place.row == analysis.groups[place.group].chosenRow.value_or(0)) {
        return Message::tr("Reading #%1").arg(place.group + 1);
    }
    return Message::tr("Reading #%1, derivation #%2").arg(place.group + 1).arg(place.row + 1);
}

Table queueTable(const Snapshot& project, const Shared<Corpus>& ranked,
                 const Shared<std::vector<UncertainSentence>>& queue) {
    Table table{size32(*queue)};
    table
        .add(queue, "sentence", Message::tr("Sentence"), holds::text,
             [ranked](const UncertainSentence& item) { return ranked->texts[item.index]; })
        .stretched(1);
    table.add(queue, "entropy", Message::tr("Uncertainty"), holds::decimal(1), &UncertainSentence::entropy)
        .explained(Message::tr("−Σ p log₂ p over its readings, in bits."));
    table.add(queue, "readings", Message::tr("Readings"), holds::count, &UncertainSentence::readings);
    table.add(queue, "verdict", Message::tr("Verdict"), holds::text,
              [ranked, project](const UncertainSentence& item) {
                  return Cell::muted(verdictTitle(verdictOn(project, ranked->sentence(item.index))));
              });
    return table;
}

std::vector<std::string> decidedTexts(const Snapshot& project) {
    return mapEach(project.decisions->size(), [&](std::uint32_t index) {
        return project.corpus->written((*project.decisions)[index].words).text();
    });
}

Table decisionTable(const Shared<std::vector<std::string>>& texts,
                    const Shared<std::vector<Decision>>& decisions,
                    const Shared<std::vector<ReplayOutcome>>& outcomes) {
    Table table{size32(*decisions)};
    table.add(texts, "sentence", Message::tr("Sentence"), holds::text, std::identity()).stretched(3);
    table.add(decisions, "verdict", Message::tr("Verdict"), holds::text,
              [](const Decision& decision) { return verdictTitle(decision.verdict); });
    table.add(outcomes, "on_replay", Message::tr("On replay"), holds::text, [](ReplayOutcome outcome) {
        return Phrase(outcomeTitle(outcome),
                      outcome == ReplayOutcome::Same ? Phrase::Style::Muted : Phrase::Style::Strong);
    });
    table
        .add(decisions, "paraphrases", Message::tr("Paraphrases"), holds::text,
             [](const Decision& decision) {
                 std::vector<std::string> all;
                 std::ranges::transform(decision.accepted, std::back_inserter(all),
                                        &AcceptedReading::paraphrase);
                 std::erase(all, "");
                 return join(all, " / ");
             })
        .stretched(1);
    table.add(decisions, "note", Message::tr("Note"), holds::text, &Decision::note).stretched(1);
    return table;
}

} // namespace sukima
