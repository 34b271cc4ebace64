#include "core/frames/clauses.h"

#include "core/frames/word_lookup.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {

Clauses::Clauses(Shared<Corpus> source, const TripleChoice& choice, const WordMerges& merges,
                 Progress& progress)
    : corpus(std::move(source)), whyNone_(explainNoTriples(*corpus, choice)) {
    GatheredClauses gathered = gatherClauses(*corpus, choice, progress);
    std::vector<double> nounCounts(gathered.nouns.size());
    std::vector<double> verbCounts(gathered.verbs.size());
    for (const Clause& clause : gathered.clauses) {
        for (const TripleColumn column : tripleColumns) {
            if (clause.words[column] != noIndex) {
                (column == VerbColumn ? verbCounts : nounCounts)[clause.words[column]] += clause.count;
            }
        }
    }
    for (const Oblique& oblique : gathered.obliques) {
        ++nounCounts[oblique.noun];
    }
    progress.begin(Message::tr("Comparing the nouns"));
    nouns = {std::move(gathered.nouns), std::move(nounCounts), WordsAre::Nouns, merges};
    verbs = {std::move(gathered.verbs), std::move(verbCounts), WordsAre::Verbs, merges};
    renumberWords(gathered.clauses, gathered.obliques, nouns.usual, verbs.usual);
    progress.check();
    pools = poolNouns(nouns, choice, corpus->lexicon);
    progress.check();
    company = {gathered, nouns, verbs.size(), pools};
    markers = std::move(gathered.markers);
    all = std::move(gathered.clauses);
    obliques = std::move(gathered.obliques);
}

std::uint32_t Clauses::find(TripleColumn column, std::string_view typed) const {
    const CountedWords& words = wordsOf(column);
    const std::uint32_t word = findWord(words.spellings, column, typed, corpus->lexicon);
    return word == noIndex ? noIndex : words.usual[word];
}

std::uint32_t Clauses::require(TripleColumn column, std::string_view typed) const {
    if (all.empty()) {
        throw Error(whyNone_);
    }
    const CountedWords& words = wordsOf(column);
    return words.usual[requireWord(words.spellings, words.counts, column, typed, corpus->lexicon)];
}

std::array<std::uint32_t, 3> Clauses::pooled(std::array<std::uint32_t, 3> words) const {
    for (const TripleColumn column : {SubjectColumn, ObjectColumn}) {
        words[column] = words[column] == noIndex ? noIndex : pools.countsAs[words[column]];
    }
    return words;
}

SpelledTuples Clauses::tuples(std::span<const std::string> wanted) const {
    std::vector<bool> isWanted(verbs.size(), wanted.empty());
    for (const std::string& verb : wanted) {
        if (const std::uint32_t id = verbs.spellings.find(verb); id != noIndex) {
            isWanted[verbs.usual[id]] = true;
        }
    }
    TupleTable table{std::vector<TupleTable::Column>(tripleColumns.size())};
    for (const Clause& clause : all) {
        if (!isWanted[clause.words[VerbColumn]]) {
            continue;
        }
        const std::array words = pooled(clause.words);
        if (words[SubjectColumn] != noIndex || words[ObjectColumn] != noIndex) {
            table.add(words, clause.count);
        }
    }
    return spellTriples(std::move(table), nouns.spellings, verbs.spellings);
}

SpelledTuples Clauses::requireTuples(std::span<const std::string> wanted) const {
    SpelledTuples found = tuples(wanted);
    if (found.words[SubjectColumn].size() > 0 && found.words[ObjectColumn].size() > 0) {
        return found;
    }
    if (corpus->triples.empty() || all.empty()) {
        throw Error(whyNone_);
    }
    throw Error(found.words[ObjectColumn].size() == 0
                    ? Message::tr("There are too few examples: none has an object that counts. Classes need "
                                  "subjects and objects. A verb's profile shows what else it takes.")
                    : Message::tr("There are too few examples: none has a subject that counts. Classes need "
                                  "subjects and objects. A verb's profile shows what else it takes."));
}

ClauseInstance instanceOf(const Clauses& clauses, const Clause& clause) {
    const auto spelled = [&](TripleColumn column) {
        return std::string(clause.words[column] == noIndex ? ""
                                                           : clauses.wordsOf(column)[clause.words[column]]);
    };
    ClauseInstance instance{{spelled(SubjectColumn), spelled(VerbColumn), spelled(ObjectColumn)},
                            clause.sentence,
                            {clause.places.begin(), clause.places.end()},
                            clause.count};
    std::erase(instance.places, noIndex);
    return instance;
}

} // namespace sukima
