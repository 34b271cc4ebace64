#include "core/frames/triple_set.h"

#include "core/language/corpus_syntax.h"
#include "core/language/japanese/kin.h"
#include "core/support/error.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace sukima {
namespace {

std::vector<std::uint32_t> kinBySpelling(const Vocabulary& words, bool isVerb) {
    return numberKin(words.size(), [&](std::uint32_t id) {
        return isVerb ? verbKinKey(words[id]) : nounKinKey(words[id]);
    });
}

} // namespace

std::vector<std::uint32_t> numberKin(std::uint32_t wordCount,
                                     const std::function<std::uint64_t(std::uint32_t)>& keyOf) {
    KeyMap<std::uint32_t> groups;
    std::vector<std::uint32_t> kin(wordCount);
    for (std::uint32_t word = 0; word < wordCount; ++word) {
        kin[word] = internKey(groups, keyOf(word));
    }
    return groups.size() == wordCount ? std::vector<std::uint32_t>() : kin;
}

std::uint64_t SpelledTuples::checksum() const {
    std::vector<std::vector<std::uint64_t>> hashes;
    for (const Vocabulary& column : words) {
        std::vector<std::uint64_t>& ofWord = hashes.emplace_back(column.size());
        for (std::uint32_t id = 0; id < column.size(); ++id) {
            ofWord[id] = hashText(column[id]);
        }
    }
    std::uint64_t sum = 0;
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        auto hash = static_cast<std::uint64_t>(table.counts[row]);
        for (std::size_t column = 0; column < words.size(); ++column) {
            const std::uint32_t word = table[row][column];
            hash = extendHash(hash, word == noIndex ? 0 : hashes[column][word]);
        }
        sum += hash;
    }
    return sum;
}

TripleFilter::TripleFilter(const Corpus& corpus, const TripleChoice& choice)
    : includesTopics_(choice.includesTopics) {
    const Vocabulary& words = corpus.tripleWords;
    for (const TripleText& triple : choice.excluded) {
        excluded_.insert({words.find(triple.subject), words.find(triple.verb), words.find(triple.object)});
    }
}

SpelledTuples spellTriples(TupleTable triples, const Vocabulary& nouns, const Vocabulary& verbs) {
    SpelledTuples result{std::vector<Vocabulary>(tripleColumns.size()), std::move(triples)};
    for (const TripleColumn column : tripleColumns) {
        const Vocabulary& spellings = column == VerbColumn ? verbs : nouns;
        Vocabulary& words = result.words[column];
        std::vector ids(spellings.size(), noIndex);
        for (std::size_t at = column; at < result.table.words.size(); at += tripleColumns.size()) {
            if (std::uint32_t& word = result.table.words[at]; word != noIndex) {
                ids[word] = ids[word] == noIndex ? words.add(spellings[word]) : ids[word];
                word = ids[word];
            }
        }
        result.table.columns[column] = {words.size(), kinBySpelling(words, column == VerbColumn)};
    }
    result.table.mergeRows();
    return result;
}

SpelledTuples selectTriples(const Corpus& corpus, const TripleChoice& choice) {
    const TripleFilter filter(corpus, choice);
    TupleTable triples{std::vector<TupleTable::Column>(tripleColumns.size())};
    for (const Triple& triple : corpus.triples) {
        if (filter.admits(triple)) {
            triples.add(std::array{triple.subject, triple.verb, triple.object}, triple.count);
        }
    }
    return spellTriples(std::move(triples), corpus.tripleWords, corpus.tripleWords);
}

SpelledTuples requireTriples(const Corpus& corpus, const TripleChoice& choice) {
    SpelledTuples triples = selectTriples(corpus, choice);
    if (triples.table.size() == 0) {
        throw Error(explainNoTriples(corpus, choice));
    }
    return triples;
}

Message explainNoTriples(const Corpus& corpus, const TripleChoice& choice) {
    if (!choice.includesTopics && std::ranges::any_of(corpus.triples, &Triple::subjectIsTopic)) {
        return Message::tr(
            "There are no triples with a が-subject. Some have a は-subject, which you can include.");
    }
    if (!corpus.triples.empty()) {
        return Message::tr("There are no triples left: all are excluded.");
    }
    if (const std::vector<SyntaxGap> gaps = syntaxGaps(corpus); !gaps.empty()) {
        return gaps.front().problem.empty()
                   ? Message::tr("There are no triples, since the sentences have not been analysed yet. "
                                 "Analyse them in the Corpus workspace (“analyse” on the command line).")
                   : Message::tr("There are no triples. %1").arg(gaps.front().problem);
    }
    return Message::tr("There are no triples. Import text in which active verbs have a subject and an "
                       "object, or a table of subjects, verbs and objects.");
}

} // namespace sukima
