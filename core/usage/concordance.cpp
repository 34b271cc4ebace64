#include "core/usage/concordance.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/support/random.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "core/usage/phrase_matcher.h"

namespace sukima {
namespace {

void requireTagsIfAsked(const Lexicon& lexicon, const Pattern& pattern) {
    if (std::ranges::all_of(pattern.elements, [](const PatternElement& element) {
            return element.tag == PartOfSpeech::Unknown;
        })) {
        return;
    }
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.tag(id) != PartOfSpeech::Unknown) {
            return;
        }
    }
    throw Error(Message::tr("This corpus has no parts of speech, so a slot cannot ask for one. Analyse its "
                            "sentences first, in the Corpus workspace (“analyse” on the command line)."));
}

/// Calls `use` with the matcher for a query's scope.
template <typename Use>
auto withMatcher(const CorpusView& view, const Query& query, const Use& use) {
    if (query.scope == Scope::Phrase) {
        PhraseMatcher matcher(view, query.pattern);
        return use(matcher);
    }
    Matcher matcher(view, query);
    return use(matcher);
}

void addHits(auto& matcher, std::uint32_t sentence, std::uint32_t length, Concordance& found) {
    for (std::uint32_t start = 0; start < (found.query.isInsideSentences() ? length : 1);) {
        const std::span<const Alignment> alignments = matcher.alignments(start, 2);
        if (!alignments.empty()) {
            found.hits.push_back({sentence, start, alignments[0].words, alignments.size() > 1});
            found.allFillers.insert(found.allFillers.end(), alignments[0].fillers.begin(),
                                    alignments[0].fillers.end());
        }
        start = found.query.isAnywhere() && !alignments.empty() ? alignments[0].words.end : start + 1;
    }
}

void applyMark(const CorpusView& view, HitKey key, const HitMark& mark, Concordance& concordance) {
    const std::optional<std::uint32_t> place = concordance.find(key, view.corpus);
    if (!place) {
        return;
    }
    const auto hit = concordance.hits.begin() + *place;
    hit->isExcluded = mark.isExcluded;
    if (mark.fillers.empty()) {
        return;
    }
    for (const Alignment& alignment : alignmentsOf(view, concordance.query, *hit)) {
        if (alignment.fillers == mark.fillers) {
            hit->words = alignment.words;
            std::ranges::copy(alignment.fillers,
                              concordance.allFillers.begin() +
                                  (hit - concordance.hits.begin()) * concordance.slotCount);
        }
    }
}

} // namespace

std::optional<std::uint32_t> Concordance::find(HitKey key, const Corpus& corpus) const {
    const std::pair wanted(corpus.indexOf(key.sentence).value_or(noIndex), key.firstWord);
    const auto placeOf = [](const Hit& hit) { return std::pair(hit.sentence, hit.start); };
    const auto found = std::ranges::lower_bound(hits, wanted, {}, placeOf);
    if (found == hits.end() || placeOf(*found) != wanted) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - hits.begin());
}

Concordance Concordance::within(std::span<const std::uint32_t> sentences) const {
    Concordance part{query, slotCount};
    for (std::size_t hit = 0; hit < hits.size(); ++hit) {
        if (std::ranges::binary_search(sentences, hits[hit].sentence)) {
            part.hits.push_back(hits[hit]);
            std::ranges::copy(fillers(hit), std::back_inserter(part.allFillers));
        }
    }
    return part;
}

std::uint32_t Concordance::hitCount() const {
    return size32(hits) - static_cast<std::uint32_t>(std::ranges::count_if(hits, &Hit::isExcluded));
}

std::uint32_t Concordance::sentenceCount() const {
    std::uint32_t count = 0;
    std::uint32_t last = noIndex;
    for (const Hit& hit : hits) {
        count += !hit.isExcluded && std::exchange(last, hit.sentence) != hit.sentence ? 1 : 0;
    }
    return count;
}

Concordance findHits(const CorpusView& view, const Query& query, const HitMarks& marks, Progress& progress) {
    requireTagsIfAsked(view.corpus.lexicon, query.pattern);
    Concordance all{query, query.pattern.slotCount()};
    for (const Concordance& part :
         mapChunks(view.text.sentences.size(), 4096, [&](std::uint32_t begin, std::uint32_t end) {
             progress.check();
             return withMatcher(view, query, [&](auto& matcher) {
                 Concordance found{query};
                 for (std::uint32_t sentence = begin; sentence < end; ++sentence) {
                     if (matcher.select(sentence)) {
                         addHits(matcher, sentence, size32(view.text.sentences[sentence]), found);
                     }
                 }
                 return found;
             });
         })) {
        all.hits.insert(all.hits.end(), part.hits.begin(), part.hits.end());
        all.allFillers.insert(all.allFillers.end(), part.allFillers.begin(), part.allFillers.end());
    }
    for (const auto& [key, mark] : marks) {
        applyMark(view, key, mark, all);
    }
    return all;
}

Pattern patternWithKinds(const CorpusView& view, const Concordance& concordance) {
    if (concordance.query.scope != Scope::Phrase) {
        return concordance.query.pattern.withKinds({});
    }
    const PhraseText text = view.phrases();
    std::vector<KindTally> tallies(concordance.slotCount);
    std::vector<PhraseWord> room;
    std::uint32_t read = noIndex;
    for (std::size_t hit = 0; hit < concordance.hits.size(); ++hit) {
        if (std::exchange(read, concordance.hits[hit].sentence) != concordance.hits[hit].sentence) {
            text.read(read, room);
        }
        for (std::uint32_t slot = 0; slot < concordance.slotCount && !concordance.hits[hit].isExcluded;
             ++slot) {
            tallies[slot].add(SentencePhrases(room).kindOf(concordance.fillers(hit)[slot]));
        }
    }
    std::vector<SlotKind> kinds;
    std::ranges::transform(tallies, std::back_inserter(kinds), &KindTally::usual);
    return concordance.query.pattern.withKinds(kinds);
}

std::vector<Alignment> alignmentsOf(const CorpusView& view, const Query& query, const Hit& hit) {
    return withMatcher(view, query, [&](auto& matcher) {
        const std::span<const Alignment> found =
            matcher.select(hit.sentence) ? matcher.alignments(hit.start, 100) : std::span<const Alignment>();
        return std::vector(found.begin(), found.end());
    });
}

std::vector<std::uint32_t> sampleOf(std::uint32_t total, std::uint32_t count, std::uint64_t seed) {
    std::vector<std::uint32_t> sample = Random(seed).permutation(total);
    keepFirst(sample, count);
    std::ranges::sort(sample);
    return sample;
}

Message explainNoHits(const CorpusView& view, const Query& query, Progress& progress) {
    const auto isForeign = [&](const PatternElement& element) {
        if (query.scope == Scope::Phrase) {
            return view.phrases().encode({{element}}).front() == foreignSymbol;
        }
        return !element.isSlot() && std::ranges::none_of(view.corpus.sources, [&](const Source& source) {
            return view.foldedIn(source.language).keys.find(foldedKey(element.word, source.language)) !=
                   noIndex;
        });
    };
    if (const auto foreign = std::ranges::find_if(query.pattern.elements, isForeign);
        foreign != query.pattern.elements.end()) {
        const std::string& word = foreign->word;
        // Symbols run from the commonest down.
        for (Symbol symbol = 1; symbol < view.text.table.size() && anyCharacter(word, isUnspaced); ++symbol) {
            if (const std::string_view longer = view.text.table.spellings[symbol];
                longer.find(word) != std::string_view::npos) {
                return Message::tr("The corpus has “%1” only inside longer words, such as “%2”.")
                    .arg(word)
                    .arg(longer);
            }
        }
        return Message::tr("The corpus does not have the word “%1”.").arg(word);
    }
    if (const std::uint32_t inside =
            query.isAnywhere()
                ? 0
                : findHits(view, {query.pattern, Scope::Anywhere}, {}, progress).sentenceCount();
        inside > 0) {
        return (query.scope == Scope::Phrase
                    ? Message::tr("No phrase has this pattern, but its words occur in this order in %1 "
                                  "sentences. Search anywhere to see those.")
                    : Message::tr(
                          "No whole sentence has this pattern, but it occurs inside sentences: %1 of them. "
                          "Search anywhere to see those."))
            .arg(inside);
    }
    return Message::tr("The corpus has all these words, but never in this arrangement.");
}

} // namespace sukima
