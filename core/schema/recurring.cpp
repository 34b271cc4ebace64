#include "core/schema/recurring.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/support/sequence_set.h"

namespace sukima {
namespace {

constexpr std::uint32_t mostCountedGaps = 2;

/// Instances sorted by the anchor that they end in, and by whether a gap comes before it.
class Extensions {
public:
    struct Group {
        std::uint64_t key = 0;
        std::uint32_t sentences = 0;
        std::uint32_t lastSentence = noIndex;
        Span instances;

        [[nodiscard]] Symbol anchor() const { return lowHalf(key); }
        [[nodiscard]] bool followsGap() const { return highHalf(key) != 0; }
    };

    void add(Symbol anchor, bool followsGap, const Instance& instance) {
        const std::uint64_t key = pairKey(followsGap ? 1 : 0, anchor);
        const std::uint32_t id = internKey(ids_, key);
        groups_.resize(ids_.size(), {key});
        groups_[id].sentences +=
            std::exchange(groups_[id].lastSentence, instance.sentence) != instance.sentence ? 1 : 0;
        ++groups_[id].instances.end;
        added_.emplace_back(id, instance);
    }

    /// Ends the adding, and gives the groups that occur in so many sentences.
    std::vector<Group> recurring(std::uint32_t leastSentences) {
        std::uint32_t total = 0;
        for (Group& group : groups_) {
            const std::uint32_t size = group.sentences >= leastSentences ? group.instances.end : 0;
            group.instances = {total, total};
            total += size;
        }
        sorted_.resize(total);
        for (const auto& [id, instance] : std::exchange(added_, {})) {
            if (groups_[id].sentences >= leastSentences) {
                sorted_[groups_[id].instances.end++] = instance;
            }
        }
        std::erase_if(groups_, [&](const Group& group) { return group.sentences < leastSentences; });
        return std::move(groups_);
    }

    [[nodiscard]] std::span<const Instance> instancesOf(const Group& group) const {
        return slice(sorted_, group.instances);
    }

private:
    KeyMap<std::uint32_t> ids_;
    std::vector<Group> groups_;
    std::vector<std::pair<std::uint32_t, Instance>> added_;
    std::vector<Instance> sorted_;
};

/// Grows patterns to the right, an anchor at a time, as PrefixSpan does.
class RecurringSearch {
public:
    RecurringSearch(const PhraseSample& sample, std::uint32_t leastSentences, const RecurringVisit& visit,
                    Progress& progress)
        : sample_(sample), leastSentences_(leastSentences), visit_(visit), progress_(progress) {}

    void descend(Symbols core, std::span<const Instance> instances) const {
        progress_.check();
        report(core, instances);
        const std::uint32_t anchors = anchorCount(core);
        if (anchors == mostCountedAnchors) {
            return;
        }
        const std::uint32_t reach = core.size() - anchors < mostCountedGaps ? longestCountedGap : 0;
        Extensions extensions;
        for (Instance instance : instances) {
            const SentencePhrases words = sample_[instance.sentence];
            const AnchorRange places{instance.places.front(), instance.places[anchors - 1]};
            const std::uint32_t first = places.last + 1;
            for (std::uint32_t next = first; next < words.size() && next <= first + reach; ++next) {
                if (const Symbol anchor = sample_.anchorOf(words[next]);
                    anchor != foreignSymbol && words.continues(places, next)) {
                    instance.places[anchors] = static_cast<std::uint16_t>(next);
                    extensions.add(anchor, next > first, instance);
                }
            }
        }
        for (const Extensions::Group& group : extensions.recurring(leastSentences_)) {
            std::vector<Symbol> longer(core.begin(), core.end());
            if (group.followsGap()) {
                longer.push_back(slotSymbol);
            }
            longer.push_back(group.anchor());
            descend(longer, extensions.instancesOf(group));
        }
    }

private:
    void report(Symbols core, std::span<const Instance> instances) const {
        std::vector<Instance> distinct;
        std::ranges::unique_copy(instances, std::back_inserter(distinct), {}, [](const Instance& instance) {
            return std::pair(instance.sentence, instance.places.front());
        });
        visit_(core, distinct);
    }

    const PhraseSample& sample_;
    std::uint32_t leastSentences_;
    const RecurringVisit& visit_;
    Progress& progress_;
};

bool isLexical(const PhraseWord& word) {
    return !word.isFunctionWord() && !word.isVariable;
}

/// Calls visit(words, hash) for each stretch of a sentence that could be part of a formula.
template <typename Visit>
void forEachStretch(std::span<PhraseWord> sentence, const Visit& visit) {
    constexpr std::uint32_t formulaWords = 6;
    for (std::uint32_t begin = 0; begin + formulaWords <= sentence.size(); ++begin) {
        const std::span<PhraseWord> words = sentence.subspan(begin, formulaWords);
        if (std::ranges::count_if(words, isLexical) < 2) {
            continue;
        }
        std::uint64_t hash = 0;
        for (const PhraseWord& word : words) {
            hash = extendHash(hash, word.isVariable ? slotSymbol : word.headword);
        }
        visit(words, hash);
    }
}

/// Boilerplate is a long stretch that recurs word for word, but for its names and numbers. Its words become
/// variables, so that its pieces are not taken for constructions.
void maskFormulas(Jagged<PhraseWord>& sentences) {
    constexpr std::uint32_t leastRepeats = 8;
    const auto sentence = [&](std::uint32_t index) {
        return sentences.values().subspan(sentences.start(index), sentences[index].size());
    };
    KeyMap<std::uint32_t> repeats;
    for (std::uint32_t index = 0; index < sentences.size(); ++index) {
        forEachStretch(sentence(index), [&](std::span<PhraseWord>, std::uint64_t hash) { ++repeats[hash]; });
    }
    std::vector<std::span<PhraseWord>> formulas;
    for (std::uint32_t index = 0; index < sentences.size(); ++index) {
        forEachStretch(sentence(index), [&](std::span<PhraseWord> words, std::uint64_t hash) {
            if (repeats.at(hash) >= leastRepeats) {
                // A sentence that ends in a formula is a notice as a whole.
                const bool isLast = &words.back() == &sentence(index).back();
                formulas.push_back(isLast ? sentence(index) : words);
            }
        });
    }
    for (const std::span<PhraseWord> words : formulas) {
        for (PhraseWord& word : words) {
            word.isVariable = true;
            word.isPossessive = false;
        }
    }
}

} // namespace

PhraseSample::PhraseSample(const PhraseText& text, std::uint32_t mostWords)
    : possessive_(text.headwords().possessive()) {
    SequenceSet seen;
    std::vector<PhraseWord> room;
    for (const std::uint32_t index : evenlySpread(text.size(), ratio(mostWords, text.corpus().wordCount()))) {
        // A sentence that is repeated, as a notice or a refrain is, is evidence only once.
        if (text.corpus().trees.hasDependencies(index) && seen.insert(text.text().sentences[index]).second) {
            text.read(index, room);
            words_.addRow(room);
            indexes_.push_back(index);
        }
    }
    maskFormulas(words_);
}

void forEachRecurring(const PhraseSample& sample, std::uint32_t leastSentences, const RecurringVisit& visit,
                      Progress& progress) {
    Extensions words;
    for (std::uint32_t sentence = 0; sentence < sample.size(); ++sentence) {
        for (std::uint16_t at = 0; at < sample[sentence].size(); ++at) {
            if (const Symbol anchor = sample.anchorOf(sample[sentence][at]); anchor != foreignSymbol) {
                words.add(anchor, false, {sentence, {at}});
            }
        }
    }
    const std::vector<Extensions::Group> groups = words.recurring(leastSentences);
    progress.begin(Message::tr("Counting what recurs"), groups.empty() ? 0 : groups.back().instances.end);
    const RecurringSearch search(sample, leastSentences, visit, progress);
    forEachChunk(groups.size(), 1, [&](std::uint32_t index, std::uint32_t) {
        search.descend(std::array{groups[index].anchor()}, words.instancesOf(groups[index]));
        progress.advance(groups[index].instances.size());
    });
}

} // namespace sukima
