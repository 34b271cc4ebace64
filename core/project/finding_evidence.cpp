#include "core/project/finding_evidence.h"

#include "core/schema/survey.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

/// What some hits of one schema show.
class Evidence {
public:
    /// `heads` has a symbol for each filler, and `oddFillers` counts those that are not of their slot's kind.
    void add(const Corpus& corpus, std::uint32_t sentence, Span words, std::span<const Span> fillers,
             Symbols heads, std::uint32_t oddFillers) {
        ++count_;
        sources_.insert(corpus.origins[sentence].source);
        heads_.resize(heads.size());
        for (std::size_t slot = 0; slot < heads.size(); ++slot) {
            ++heads_[slot][heads[slot]];
        }
        // A good example is a short and typical hit, in a sentence with just enough around it to make sense.
        constexpr std::uint32_t context = 6;
        constexpr std::uint32_t wordCost = 3;
        constexpr std::uint32_t oddityCost = 30;
        const std::uint32_t rest = size32(corpus.sentences[sentence]) - words.size();
        const std::uint32_t cost = wordCost * words.size() + oddityCost * oddFillers +
                                   (rest < context ? 2 * (context - rest) : rest - context);
        if (cost < exampleCost_) {
            exampleCost_ = cost;
            exampleSentence_ = sentence;
            example_ = {words, {fillers.begin(), fillers.end()}};
        }
    }

    void add(const Evidence& later) {
        count_ += later.count_;
        sources_.insert(later.sources_.begin(), later.sources_.end());
        heads_.resize(std::max(heads_.size(), later.heads_.size()));
        for (std::size_t slot = 0; slot < later.heads_.size(); ++slot) {
            for (const auto& [head, count] : later.heads_[slot]) {
                heads_[slot][head] += count;
            }
        }
        if (later.exampleCost_ < exampleCost_) {
            std::tie(exampleCost_, exampleSentence_, example_) =
                std::tie(later.exampleCost_, later.exampleSentence_, later.example_);
        }
    }

    void describe(const PhraseText& text, const Pattern& pattern, FindingEntry& entry) const {
        entry.count = count_;
        entry.sources = size32(sources_);
        entry.exampleSentence = exampleSentence_;
        entry.example = example_;
        for (const PatternElement& element : pattern.elements) {
            if (element.isSlot() && count_ > 0) {
                entry.fillers.push_back(typical(text, heads_[entry.fillers.size()], element.kind));
            }
        }
    }

private:
    using Tally = std::map<Symbol, std::uint32_t>;

    /// Pronouns fill any noun phrase, so they come last.
    static std::vector<std::string> typical(const PhraseText& text, const Tally& tally, SlotKind kind) {
        constexpr std::size_t mostShown = 3;
        std::vector<std::pair<Symbol, std::uint32_t>> ranked(tally.begin(), tally.end());
        std::ranges::stable_sort(ranked, std::greater(), [&](const auto& head) {
            return std::pair(kind == SlotKind::Possessor || !text.headwords().isPersonalPronoun(head.first),
                             head.second);
        });
        keepFirst(ranked, mostShown);
        std::vector<std::string> words;
        words.reserve(ranked.size());
        for (const auto& [head, count] : ranked) {
            words.emplace_back(text.headwords().title(head));
        }
        return words;
    }

    std::uint32_t count_ = 0;
    std::set<SourceId> sources_;
    std::vector<Tally> heads_;
    std::uint32_t exampleCost_ = UINT32_MAX;
    std::uint32_t exampleSentence_ = 0;
    Alignment example_;
};

/// By a search of its own, which knows the user's marks.
Evidence evidenceFromSearch(const Snapshot& project, const Query& query,
                            std::span<const std::uint32_t> sentences, Progress& progress) {
    const Concordance found = project.concordance(query, progress).within(sentences);
    const CorpusView view = project.view();
    const PhraseText text = view.phrases();
    FillerReader reader(view, query.scope);
    Evidence evidence;
    for (std::size_t index = 0; index < found.hits.size(); ++index) {
        const Hit& hit = found.hits[index];
        if (hit.isExcluded) {
            continue;
        }
        std::vector<Symbol> heads;
        for (const Span filler : found.fillers(index)) {
            const std::uint32_t head = reader.headOf(hit.sentence, filler);
            heads.push_back(text.headwords().of(view.text.sentences[hit.sentence][head]));
        }
        evidence.add(view.corpus, hit.sentence, hit.words, found.fillers(index), heads, 0);
    }
    return evidence;
}

/// All at once, in one pass.
std::vector<Evidence> evidenceInPhrases(const Snapshot& project, std::span<const SchemaId> schemas,
                                        std::span<const std::uint32_t> sentences, Progress& progress) {
    constexpr std::size_t chunk = 4096;
    const PhraseText text = project.view().phrases();
    const PhraseIndex index = indexIn(text, project.grammar->tree(), schemas);
    const Jagged<SlotKind>& kinds = project.grammar->tree().slotKinds;
    std::vector<Evidence> all(schemas.size());
    for (const std::vector<Evidence>&part :
         mapChunks(sentences.size(), chunk, [&](std::uint32_t begin, std::uint32_t end) {
             std::vector<Evidence> found(schemas.size());
             PhraseIndex::Search search(index);
             std::vector<PhraseWord> room;
             std::vector<Symbol> heads;
             for (const std::uint32_t sentence : slice(sentences, {begin, end})) {
                 progress.check();
                 const SentencePhrases words = text.read(sentence, room);
                 search.hits(words, [&](const PhraseMatch& match) {
                     heads.clear();
                     std::uint32_t odd = 0;
                     for (const Span filler : match.fillers) {
                         const SlotKind usual = kinds[schemas[match.schema]][heads.size()];
                         odd += usual != SlotKind::Any && usual != words.kindOf(filler) ? 1 : 0;
                         heads.push_back(words[words.headOf(filler)].headword);
                     }
                     found[match.schema].add(text.corpus(), sentence, match.words, match.fillers, heads, odd);
                 });
             }
             return found;
         })) {
        for (std::size_t place = 0; place < all.size(); ++place) {
            all[place].add(part[place]);
        }
    }
    return all;
}

} // namespace

void gatherEvidence(const Snapshot& project, std::span<const std::uint32_t> sentences,
                    std::span<FindingEntry> entries, Progress& progress) {
    std::vector<SchemaId> schemas;
    std::ranges::transform(entries, std::back_inserter(schemas), &FindingEntry::schema);
    const bool isOfPhrases = project.scope() == Scope::Phrase;
    std::vector<Evidence> all = isOfPhrases ? evidenceInPhrases(project, schemas, sentences, progress)
                                            : std::vector<Evidence>(schemas.size());
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const Query query = project.query(project.grammar->tree().pattern(schemas[place]));
        if (!isOfPhrases || !project.marks(query).empty()) {
            all[place] = evidenceFromSearch(project, query, sentences, progress);
        }
        all[place].describe(project.view().phrases(), query.pattern, entries[place]);
    }
}

} // namespace sukima
