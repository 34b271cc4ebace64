#include "core/ranking/span_features.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

using Mark = WordClue::Mark;

/// These numbers are hashed into saved weights: append only.
enum Feature : std::uint8_t {
    NoContent = 1,
    UnbalancedBrackets,
    StrayComma,
    LoosePunctuation,
    SyntacticPhrase,
    AnyBracket = 7,
    LeavesStructure,
    FirstWord,
    LastWord,
    WordBefore,
    WordAfter,
    EdgeTags,
    Schema,
    FlatShape,
    DanglingFunctionWord,
    CoreTags,
    CoreLeftTags,
    CoreRightTags,
    CoreWordBefore,
    CoreWordAfter,
    CoreNeighbours,
    CoreNeighbourWords,
    CoreLength,
    CoreVerbs,
    CoreCommas,
    CoreReach,
    CoreSyntax,
    CoreLeftContent,
    CoreRightContent,
    CoreFirstWord,
    CoreLastWord,
    CoreLeftAndLast,
    CoreWordsAfter,
    CoreTopics,
    CorePhraseAfterWord,
    CoreSyntaxEdges,
    CorePhraseEnd,
    CorePhraseStart,
    CoreOtherVerbs
};

std::uint32_t lengthBand(std::uint32_t length) {
    return length <= 4 ? length : static_cast<std::uint32_t>(std::bit_width(length)) + 2;
}

/// For each prefix node, the most content words in one filler, in the alignment that spreads them most
/// evenly.
std::vector<std::uint32_t> largestFillers(const Forest& forest, const ContentWords& content) {
    std::vector<std::uint32_t> largest(forest.nodes.size());
    for (NodeId node = 1; node < forest.nodes.size(); ++node) {
        if (!forest.nodes[node].isSpan) {
            largest[node] = UINT32_MAX;
            for (const Forest::Edge& edge : forest.edges[node]) {
                largest[node] =
                    std::min(largest[node],
                             std::max(largest[edge.prefix], content.count(forest.nodes[edge.filler].span())));
            }
        }
    }
    return largest;
}

/// Between commas, each verb and each run of other content words is a phrase. So is all from it to the end of
/// the stretch or, in a verb-final language, from the start.
std::vector<Span> plainPhrases(const SentenceClues& clues, WordOrder order) {
    const auto joinsRun = [&](std::uint32_t at) {
        return isContent(clues[at].tag) && clues[at].tag != PartOfSpeech::Verb;
    };
    std::vector<Span> phrases;
    for (Span stretch; stretch.end < clues.size();) {
        stretch = {stretch.end, stretch.end + 1};
        while (stretch.end < clues.size() && clues[stretch.end].mark != Mark::Comma) {
            ++stretch.end;
        }
        for (Span run{0, stretch.begin}; run.end < stretch.end;) {
            run = {run.end, run.end + 1};
            while (run.end < stretch.end && joinsRun(run.begin) && joinsRun(run.end)) {
                ++run.end;
            }
            phrases.push_back(run);
            phrases.push_back(order == WordOrder::VerbFinal ? Span{stretch.begin, run.end}
                                                            : Span{run.begin, stretch.end});
        }
    }
    return phrases;
}

std::vector<Span> coresOf(std::span<const Span> phrases, const SentenceClues& clues, WordOrder order) {
    std::vector<Span> cores =
        phrases.empty() ? plainPhrases(clues, order) : std::vector(phrases.begin(), phrases.end());
    for (Span& core : cores) {
        core = clues.content().core(core);
    }
    std::erase(cores, Span());
    sortUnique(cores);
    return cores;
}

} // namespace

ForestFeatures::ForestFeatures(const Forest& forest, const Grammar& grammar, std::span<const Word> words,
                               std::span<const Span> phrases, WordOrder order)
    : clues_(words, grammar.tree().table), phrases_(coresOf(phrases, clues_, order)), order_(order) {
    const std::vector<std::uint32_t> largest = largestFillers(forest, content());
    SpanTable<std::uint32_t> coreGroups(clues_.size(), noIndex);
    KeyMap<std::uint32_t> schemaGroups;
    for (NodeId node = 1; node < forest.nodes.size(); ++node) {
        if (!forest.nodes[node].isSpan) {
            continue;
        }
        const Span span = forest.nodes[node].span();
        const Span core = content().isBracket(span) ? content().core(span) : Span();
        const std::uint32_t edgeGroup = node == forest.root() ? noIndex : describeEdges(span);
        if (core.size() > 0 && coreGroups[core] == noIndex) {
            coreGroups[core] = describeCore(core);
        }
        forest.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            if (edge.label != flatRule && !schemaGroups.contains(edge.label)) {
                schemaGroups[edge.label] = describeSchema(edge.label, grammar.tree());
            }
            const Span bracket = largest[edge.prefix] < content().count(span) ? core : Span();
            rules_.push_back({index,
                              {edgeGroup, coreGroups[bracket],
                               edge.label == flatRule ? describeFlat(span) : schemaGroups[edge.label]},
                              bracket});
        });
    }
}

Weights ForestFeatures::weigh(const Weights& base, const FeatureWeights& learnt) const {
    std::vector<Scaled> factors(groups_.size());
    for (std::uint32_t group = 0; group < groups_.size(); ++group) {
        double score = priors_[group];
        for (const std::uint64_t feature : groups_[group]) {
            score += valueOr(learnt, feature, 0.0F);
        }
        factors[group] = Scaled::fromLog(score);
    }
    Weights weights = base;
    for (const Rule& rule : rules_) {
        for (const std::uint32_t group : rule.groups) {
            if (group != noIndex) {
                weights[rule.edge] *= factors[group];
            }
        }
    }
    return weights;
}

template <typename... Parts>
void ForestFeatures::add(std::uint64_t kind, Parts... parts) {
    std::uint64_t hash = scramble(kind);
    ((hash = extendHash(hash, static_cast<std::uint64_t>(parts))), ...);
    groups_.push(hash);
}

void ForestFeatures::addPrinciple(std::uint64_t kind, bool applies, double prior) {
    if (applies) {
        add(kind);
        priors_.back() += prior;
    }
}

std::uint32_t ForestFeatures::closeGroup() {
    groups_.closeRow();
    priors_.push_back(0);
    return groups_.size() - 1;
}

std::uint32_t ForestFeatures::describeEdges(Span span) {
    const WordClue& first = clues_[span.begin];
    const WordClue& last = clues_[span.end - 1];
    const WordClue& before = clues_[span.begin - 1];
    const WordClue& after = clues_[span.end];
    const bool isFinal = order_ == WordOrder::VerbFinal;
    addPrinciple(NoContent, content().count(span) == 0, -2);
    addPrinciple(UnbalancedBrackets, !clues_.balancesBrackets(span), -2);
    addPrinciple(LoosePunctuation,
                 first.mark == Mark::Comma || last.mark == Mark::Comma || last.mark == Mark::Stop, -0.5);
    // A function word stays on the side of the content word that it goes with.
    addPrinciple(DanglingFunctionWord,
                 !isContent((isFinal ? first : last).tag) &&
                     (isFinal ? first.mark != Mark::Opener : last.mark != Mark::Closer),
                 -0.5);
    add(FirstWord, isContent(first.tag) ? static_cast<std::uint64_t>(first.tag) : first.form);
    add(LastWord, isContent(last.tag) ? static_cast<std::uint64_t>(last.tag) : last.form);
    add(WordBefore, before.form);
    add(WordAfter, after.form);
    add(EdgeTags, before.tag, first.tag, last.tag, after.tag);
    return closeGroup();
}

std::uint32_t ForestFeatures::describeCore(Span core) {
    const WordClue& first = clues_[core.begin];
    const WordClue& last = clues_[core.end - 1];
    const WordClue& before = clues_[core.begin - 1];
    const WordClue& after = clues_[core.end];
    const std::uint32_t previous = content().previous(core);
    const std::uint32_t next = content().next(core);
    const bool isPhrase = std::ranges::binary_search(phrases_, core);
    const bool crosses = std::ranges::any_of(phrases_, [&](Span phrase) { return phrase.crosses(core); });
    const bool followsComma = previous == noIndex || clues_.commas({previous, core.begin}) > 0;
    addPrinciple(AnyBracket, true, -1);
    addPrinciple(SyntacticPhrase, isPhrase, 4);
    addPrinciple(StrayComma, clues_.commas(core) > 0 && !followsComma, -1);

    // Content words count by their tags: there are too few examples to learn each one.
    const auto word = [](const WordClue& clue) {
        return isContent(clue.tag) && clue.isTagged ? static_cast<std::uint64_t>(clue.tag) : clue.form;
    };
    const bool hasVerb = clues_.verbs(core) > 0;
    const unsigned reach = (previous == noIndex ? 1U : 0U) + (next == noIndex ? 2U : 0U);
    const bool startsPhrase = std::ranges::any_of(
        phrases_, [&](Span phrase) { return phrase.begin == core.begin && phrase.end >= core.end; });
    const bool endsPhrase = std::ranges::any_of(
        phrases_, [&](Span phrase) { return phrase.end == core.end && phrase.begin <= core.begin; });
    add(CoreTags, first.tag, last.tag, hasVerb);
    add(CoreLeftTags, before.tag, first.tag);
    add(CoreRightTags, last.tag, after.tag);
    add(CoreWordBefore, word(before));
    add(CoreWordAfter, word(after));
    add(CoreNeighbours, before.tag, after.tag, hasVerb);
    add(CoreNeighbourWords, word(before), word(after));
    add(CoreLength, lengthBand(content().count(core)), reach);
    add(CoreVerbs, std::min(clues_.verbs(core), 2U), last.tag, reach);
    add(CoreCommas, clues_.commas(core) > 0, followsComma,
        next == noIndex || clues_.commas({core.end, next}) > 0);
    add(CoreReach, reach, first.tag, before.tag);
    add(CoreSyntax, isPhrase, crosses, hasVerb, reach);
    add(CoreSyntaxEdges, startsPhrase, endsPhrase, hasVerb);
    add(CoreLeftContent, clues_[previous].tag, clues_[core.begin - 2].tag, before.tag, hasVerb);
    add(CoreRightContent, word(after), clues_[next].tag, hasVerb);
    add(CoreFirstWord, first.form);
    add(CoreLastWord, last.form);
    add(CoreLeftAndLast, word(before), last.tag, hasVerb);
    add(CoreWordsAfter, word(after), word(clues_[core.end + 1]));
    add(CoreTopics, clues_.topics(core) > 0, last.tag);
    add(CorePhraseAfterWord, word(before), isPhrase);
    add(CorePhraseEnd, endsPhrase, after.tag, clues_[core.end + 1].tag, hasVerb);
    add(CorePhraseStart, startsPhrase, before.tag, first.tag, clues_[core.begin + 1].tag);
    add(CoreOtherVerbs, startsPhrase, reach, clues_.verbs({0, core.begin}) > 0, hasVerb,
        clues_.verbs({core.end, clues_.size()}) > 0);
    return closeGroup();
}

std::uint32_t ForestFeatures::describeFlat(Span span) {
    const Span core = content().core(span);
    const std::uint32_t innerFunctionWords = core.size() - content().count(span);
    addPrinciple(LeavesStructure, innerFunctionWords > 0, -0.5 * innerFunctionWords);
    add(FlatShape, lengthBand(content().count(span)), std::min(innerFunctionWords, 2U));
    return closeGroup();
}

std::uint32_t ForestFeatures::describeSchema(SchemaId schema, const SchemaTree& tree) {
    std::uint64_t spelling = 0;
    for (const Symbol symbol : tree.schemas[schema]) {
        spelling = extendHash(spelling, hashText(tree.table.spellings[symbol]));
    }
    add(Schema, spelling);
    return closeGroup();
}

} // namespace sukima
