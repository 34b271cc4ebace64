#include "core/frames/clause_gathering.h"

#include "core/language/arguments.h"
#include "core/support/groups.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

/// Gathers from some sentences, with numbers of its own for their words.
class ClauseGatherer {
public:
    ClauseGatherer(const Corpus& corpus, const TripleFilter& filter) : corpus_(corpus), filter_(filter) {}

    /// `triples` are the sentence's own, by their places in the corpus.
    void addSentence(std::uint32_t index, std::span<const std::uint32_t> triples) {
        std::vector<VerbUse> uses;
        if (corpus_.trees.hasDependencies(index)) {
            const SentenceSyntax sentence{corpus_.sentence(index), corpus_.trees[index].dependencies};
            const LanguageRules& rules = rulesFor(corpus_.source(corpus_.origins[index].source).language);
            uses = verbUsesIn(sentence, rules);
            addNouns(index, sentence, rules, uses);
        }
        for (const std::uint32_t place : triples) {
            const Triple& triple = corpus_.triples[place];
            const auto likeness = [text = corpus_.text(triple)](const VerbUse& use) {
                return std::tuple(use.words.verb == text.verb, use.words.object == text.object,
                                  use.words.subject == text.subject);
            };
            const auto same = std::ranges::max_element(uses, {}, likeness);
            if (same == uses.end() || !std::get<0>(likeness(*same))) {
                addTriple(triple, {.sentence = index});
                continue;
            }
            addTriple(triple, {.places = same->places, .sentence = index});
            uses.erase(same);
        }
        for (const VerbUse& use : uses) {
            if (!use.isWhole()) {
                add(use.words, {.places = use.places, .sentence = index});
            }
        }
    }

    void addTriple(const Triple& triple, Clause clause) {
        clause.count = triple.count;
        if (!filter_.isExcluded(triple)) {
            add(corpus_.text(triple), clause);
        }
    }

    GatheredClauses found;

private:
    void add(const TripleText& words, Clause clause) {
        const bool hasSubject = !words.subject.empty() && (filter_.includesTopics() || !words.subjectIsTopic);
        clause.words = {hasSubject ? found.nouns.add(words.subject) : noIndex, found.verbs.add(words.verb),
                        words.object.empty() ? noIndex : found.nouns.add(words.object)};
        found.clauses.push_back(clause);
    }

    /// Which name, pronoun or number a noun stands beside says little about it.
    static std::uint64_t neighbourKey(const Word& word) {
        return isNominal(word.tag) && word.tag != PartOfSpeech::Noun ? hashText(nameOf(word.tag))
                                                                     : hashText(word.lemma);
    }

    /// By word: its number if it heads a noun phrase, and otherwise noIndex.
    std::vector<std::uint32_t> nounsIn(const SentenceSyntax& sentence, const LanguageRules& rules) {
        std::vector nouns(sentence.words.size(), noIndex);
        for (std::uint32_t at = 0; at < nouns.size(); ++at) {
            const std::string_view relation = withoutSubtype(sentence.dependencies[at].relation);
            if (isNominal(sentence.words[at].tag) &&
                !contains(nameList("compound", "flat", "nummod", "fixed"), relation)) {
                const std::string noun = rules.nounAt(sentence, at);
                nouns[at] = noun.empty() ? noIndex : found.nouns.add(noun);
            }
        }
        return nouns;
    }

    void addNouns(std::uint32_t index, const SentenceSyntax& sentence, const LanguageRules& rules,
                  std::span<const VerbUse> uses) {
        const std::vector<std::string> cases = casesIn(sentence, rules);
        const std::vector<std::uint32_t> nouns = nounsIn(sentence, rules);
        std::vector<const VerbUse*> useAt(nouns.size());
        for (const VerbUse& use : uses) {
            useAt[use.places[VerbColumn]] = &use;
        }
        for (std::uint32_t at = 0; at < nouns.size(); ++at) {
            const std::uint32_t head = sentence.dependencies[at].head;
            if (head == noIndex) {
                continue;
            }
            const Word& word = sentence.words[at];
            const std::string_view relation = withoutSubtype(sentence.dependencies[at].relation);
            const std::uint64_t arc = extendHash(hashText(relation), hashText(cases[at]));
            if (nouns[head] != noIndex && (isContent(word.tag) || word.tag == PartOfSpeech::Determiner)) {
                found.neighbours.emplace_back(nouns[head], clueOf("above", arc, neighbourKey(word)));
            }
            const VerbUse* use = useAt[head];
            if (nouns[at] == noIndex || (use != nullptr && contains(use->places, at))) {
                continue;
            }
            found.neighbours.emplace_back(nouns[at],
                                          clueOf("below", arc, neighbourKey(sentence.words[head])));
            if (!cases[at].empty()) {
                found.neighbours.emplace_back(nouns[at], hashText(cases[at]));
            }
            if (use != nullptr && (relation == indirectObject || (relation == "obl" && !cases[at].empty()))) {
                found.obliques.push_back({found.verbs.add(use->words.verb),
                                          found.markers.add(cases[at].empty() ? indirectObject : cases[at]),
                                          nouns[at], index, head, at});
            }
        }
    }

    const Corpus& corpus_;
    const TripleFilter& filter_;
};

void appendGathered(const GatheredClauses& part, GatheredClauses& all) {
    const auto renumbering = [](const Vocabulary& from, Vocabulary& to) {
        std::vector<std::uint32_t> ids;
        for (std::uint32_t word = 0; word < from.size(); ++word) {
            ids.push_back(to.add(from[word]));
        }
        return ids;
    };
    const std::vector<std::uint32_t> nouns = renumbering(part.nouns, all.nouns);
    const std::vector<std::uint32_t> verbs = renumbering(part.verbs, all.verbs);
    const std::vector<std::uint32_t> markers = renumbering(part.markers, all.markers);
    const std::size_t firstClause = all.clauses.size();
    const std::size_t firstOblique = all.obliques.size();
    all.clauses.insert(all.clauses.end(), part.clauses.begin(), part.clauses.end());
    all.obliques.insert(all.obliques.end(), part.obliques.begin(), part.obliques.end());
    renumberWords(std::span(all.clauses).subspan(firstClause), std::span(all.obliques).subspan(firstOblique),
                  nouns, verbs);
    for (Oblique& oblique : std::span(all.obliques).subspan(firstOblique)) {
        oblique.marker = markers[oblique.marker];
    }
    for (const auto& [noun, neighbour] : part.neighbours) {
        all.neighbours.emplace_back(nouns[noun], neighbour);
    }
}

} // namespace

void renumberWords(std::span<Clause> clauses, std::span<Oblique> obliques,
                   std::span<const std::uint32_t> nouns, std::span<const std::uint32_t> verbs) {
    for (Clause& clause : clauses) {
        for (const TripleColumn column : tripleColumns) {
            if (std::uint32_t& word = clause.words[column]; word != noIndex) {
                word = (column == VerbColumn ? verbs : nouns)[word];
            }
        }
    }
    for (Oblique& oblique : obliques) {
        oblique.verb = verbs[oblique.verb];
        oblique.noun = nouns[oblique.noun];
    }
}

GatheredClauses gatherClauses(const Corpus& corpus, const TripleChoice& choice, Progress& progress) {
    constexpr std::size_t sentencesInTask = 4096;
    const std::uint32_t sentences = corpus.sentences.size();
    progress.begin(Message::tr("Gathering the clauses"), sentences);
    const TripleFilter filter(corpus, choice);
    // The last group has the rows of tables.
    const Groups triples(sentences + 1, size32(corpus.triples), [&](std::uint32_t place) {
        return corpus.indexOf(corpus.triples[place].sentence).value_or(sentences);
    });
    std::vector<GatheredClauses> parts =
        mapChunks(sentences, sentencesInTask, [&](std::uint32_t begin, std::uint32_t end) {
            ClauseGatherer gatherer(corpus, filter);
            for (std::uint32_t index = begin; index < end; ++index) {
                gatherer.addSentence(index, triples[index]);
                progress.advance();
            }
            return std::move(gatherer.found);
        });
    ClauseGatherer all(corpus, filter);
    for (GatheredClauses& part : parts) {
        progress.check();
        appendGathered(std::exchange(part, {}), all.found);
    }
    for (const std::uint32_t place : triples[sentences]) {
        progress.check();
        all.addTriple(corpus.triples[place], {});
    }
    return std::move(all.found);
}

} // namespace sukima
