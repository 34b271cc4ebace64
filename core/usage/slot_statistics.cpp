#include "core/usage/slot_statistics.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

#include <cmath>

namespace sukima {
namespace {

std::vector<Symbol> copyOf(Symbols symbols) {
    return {symbols.begin(), symbols.end()};
}

std::string writtenFiller(const CorpusView& view, std::uint32_t sentence, Span filler) {
    if (view.text.table.identity != WordIdentity()) {
        return runningText(view.text.table.spell(slice(view.text.sentences[sentence], filler)));
    }
    const WrittenWords words = view.corpus.written(sentence);
    return filler.size() == 1 ? std::string(words[filler.begin]) : words.text(filler);
}

/// The text that a slot is compared with.
struct Baseline {
    const EncodedCorpus& text;
    std::vector<std::uint32_t> sentences;
    std::vector<std::uint32_t> counts; ///< By symbol.
    std::uint64_t words = 0;

    /// Without `chosen` sentences, all.
    Baseline(const EncodedCorpus& corpus, std::span<const std::uint32_t> chosen)
        : text(corpus), sentences(chosen.begin(), chosen.end()), counts(corpus.table.size()) {
        if (chosen.empty()) {
            sentences = indices(text.sentences.size());
            counts = text.table.counts;
            words = text.sentences.values().size();
        }
        for (const std::uint32_t sentence : chosen) {
            for (const Symbol symbol : text.sentences[sentence]) {
                ++counts[symbol];
                ++words;
            }
        }
    }
};

/// How often each type occurs anywhere in the baseline.
std::vector<std::uint32_t> corpusCounts(const SequenceSet& types, const Baseline& baseline,
                                        Progress& progress) {
    std::vector<std::uint32_t> counts(types.size());
    // A trie of the types of two words or more; single words have their counts already.
    KeyMap<std::uint32_t> trie;
    std::vector<std::uint32_t> typeAt{noIndex};
    for (std::uint32_t type = 0; type < types.size(); ++type) {
        if (types[type].size() == 1) {
            counts[type] = baseline.counts[types[type][0]];
            continue;
        }
        std::uint32_t node = 0;
        for (const Symbol symbol : types[type]) {
            node = internKey(trie, pairKey(node, symbol)) + 1;
        }
        typeAt.resize(trie.size() + 1, noIndex);
        typeAt[node] = type;
    }
    for (std::uint32_t index = 0; index < baseline.sentences.size() && !trie.empty(); ++index) {
        progress.check();
        for (Symbols rest = baseline.text.sentences[baseline.sentences[index]]; !rest.empty();
             rest = rest.subspan(1)) {
            std::uint32_t node = 0;
            for (const Symbol symbol : rest) {
                node = valueOr(trie, pairKey(node, symbol), noIndex) + 1;
                if (node == 0) {
                    break;
                }
                if (typeAt[node] != noIndex) {
                    ++counts[typeAt[node]];
                }
            }
        }
    }
    return counts;
}

std::vector<std::uint32_t> countsInAllForms(const SlotFillers& slot, const Baseline& baseline) {
    std::vector<std::uint32_t> counts(slot.types.size());
    for (Symbol symbol = 1; symbol < baseline.counts.size(); ++symbol) {
        if (const std::uint32_t type = slot.types.find(std::array{slot.headwords->of(symbol)});
            type != noIndex) {
            counts[type] += baseline.counts[symbol];
        }
    }
    return counts;
}

std::vector<Collexeme> ranked(std::vector<Collexeme> collexemes, Progress& progress) {
    forEachChunk(collexemes.size(), 1024, [&](std::uint32_t begin, std::uint32_t end) {
        progress.check();
        for (Collexeme& collexeme : std::span(collexemes).subspan(begin, end - begin)) {
            collexeme.logLikelihood = collexeme.table.signedLogLikelihood();
            collexeme.fisher = collexeme.table.signedFisher();
        }
    });
    std::ranges::stable_sort(collexemes, std::greater(), &Collexeme::logLikelihood);
    return collexemes;
}

} // namespace

SlotFillers::SlotFillers(const CorpusView& view, const Concordance& concordance, std::uint32_t slot,
                         FillerPart part, std::optional<SourceId> source)
    : ofHit(concordance.hits.size(), noIndex) {
    if (countsHeadwords(concordance.query, part)) {
        headwords = {view.headwords, &view.phrases().headwords()};
    }
    FillerReader reader(view, concordance.query.scope);
    for (std::size_t index = 0; index < concordance.hits.size(); ++index) {
        const Hit& hit = concordance.hits[index];
        if (!hit.isExcluded && (!source || view.corpus.origins[hit.sentence].source == *source)) {
            const Span filler = reader.partOf(hit.sentence, concordance.fillers(index)[slot], part);
            std::vector<Symbol> type = copyOf(slice(view.text.sentences[hit.sentence], filler));
            if (headwords) {
                type.front() = headwords->of(type.front());
            }
            ofHit[index] = types.insert(type).first;
            if (written.size() < types.size()) {
                written.push_back(headwords ? std::string(headwords->title(type.front()))
                                            : writtenFiller(view, hit.sentence, filler));
            }
            counts.resize(types.size());
            ++counts[ofHit[index]];
            ++tokens;
        }
    }
}

std::uint32_t SlotFillers::hapaxes() const {
    return static_cast<std::uint32_t>(std::ranges::count(counts, 1U));
}

double SlotFillers::entropyBits() const {
    double entropy = 0;
    for (const std::uint32_t count : counts) {
        entropy += ratio(count, tokens) * std::log2(ratio(tokens, count));
    }
    return entropy;
}

std::vector<Collexeme> simpleCollexemes(const SlotFillers& slot, const EncodedCorpus& text,
                                        Progress& progress, std::span<const std::uint32_t> sentences) {
    const Baseline baseline(text, sentences);
    std::vector<std::uint32_t> everywhere =
        slot.headwords ? countsInAllForms(slot, baseline) : corpusCounts(slot.types, baseline, progress);
    std::vector<Collexeme> collexemes;
    for (std::uint32_t type = 0; type < slot.types.size(); ++type) {
        // Hits in phrases may overlap, and one word may then fill the slot in two of them.
        everywhere[type] = std::max(everywhere[type], slot.counts[type]);
        const std::uint64_t total = std::max<std::uint64_t>(
            baseline.words, std::uint64_t{everywhere[type]} + slot.tokens - slot.counts[type]);
        collexemes.push_back(
            {copyOf(slot.types[type]),
             {},
             Contingency::fromMargins(slot.counts[type], everywhere[type], slot.tokens, total)});
        collexemes.back().writtenFiller = slot.written[type];
    }
    return ranked(std::move(collexemes), progress);
}

std::vector<Collexeme> distinctiveCollexemes(const SlotFillers& first, const SlotFillers& second,
                                             Progress& progress) {
    SequenceSet all = first.types;
    for (std::uint32_t type = 0; type < second.types.size(); ++type) {
        all.insert(second.types[type]);
    }
    std::vector<Collexeme> collexemes;
    for (std::uint32_t type = 0; type < all.size(); ++type) {
        const std::uint32_t other = second.types.find(all[type]);
        const std::uint32_t inFirst = type < first.counts.size() ? first.counts[type] : 0;
        const std::uint32_t inSecond = other == noIndex ? 0 : second.counts[other];
        collexemes.push_back(
            {copyOf(all[type]), {}, {inFirst, inSecond, first.tokens - inFirst, second.tokens - inSecond}});
        collexemes.back().writtenFiller = inFirst > 0 ? first.written[type] : second.written[other];
    }
    return ranked(std::move(collexemes), progress);
}

std::vector<Collexeme> covaryingCollexemes(const SlotFillers& first, const SlotFillers& second,
                                           Progress& progress) {
    std::vector<std::uint64_t> pairs;
    for (std::size_t hit = 0; hit < first.ofHit.size(); ++hit) {
        if (first.ofHit[hit] != noIndex) {
            pairs.push_back(pairKey(first.ofHit[hit], second.ofHit[hit]));
        }
    }
    std::ranges::sort(pairs);
    std::vector<Collexeme> collexemes;
    for (auto pair = pairs.begin(); pair != pairs.end();) {
        const auto next = std::upper_bound(pair, pairs.end(), *pair);
        collexemes.push_back(
            {copyOf(first.types[highHalf(*pair)]), copyOf(second.types[lowHalf(*pair)]),
             Contingency::fromMargins(static_cast<std::uint64_t>(next - pair), first.counts[highHalf(*pair)],
                                      second.counts[lowHalf(*pair)], pairs.size())});
        collexemes.back().writtenFiller = first.written[highHalf(*pair)];
        collexemes.back().writtenPartner = second.written[lowHalf(*pair)];
        pair = next;
    }
    return ranked(std::move(collexemes), progress);
}

} // namespace sukima
