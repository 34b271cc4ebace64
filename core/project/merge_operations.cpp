#include "core/project/merge_operations.h"

#include "core/project/clause_cache.h"
#include "core/project/remerging.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// Throws an Error if the corpus has no such word.
std::string dictionaryFormOf(const Corpus& corpus, const Clauses& clauses, std::string_view typed) {
    const std::string word(trim(cleanText(typed)));
    for (const std::string& spelling : {word, foldCase(word), capitalised(word)}) {
        if (clauses.nouns.spellings.find(spelling) != noIndex ||
            clauses.verbs.spellings.find(spelling) != noIndex) {
            return spelling;
        }
        if (const std::optional<WordId> known = corpus.lexicon.commonest(spelling)) {
            return std::string(corpus.lexicon.lemma(*known));
        }
    }
    for (WordId id = 0; id < corpus.lexicon.size(); ++id) {
        if (corpus.lexicon.count(id) > 0 && corpus.lexicon.lemma(id) == word) {
            return std::string(corpus.lexicon.lemma(id));
        }
    }
    throw Error(Message::tr("The corpus does not have the word “%1”, so nothing was changed.").arg(word));
}

} // namespace

Snapshot mergeWords(const Snapshot& project, const std::vector<std::string>& typed, Progress& progress) {
    const Shared<Clauses> clauses = clausesOf(project, progress);
    std::vector<std::string> words;
    for (const std::string& one : typed) {
        if (std::string word = dictionaryFormOf(*project.corpus, *clauses, one); !contains(words, word)) {
            words.push_back(std::move(word));
        }
    }
    if (words.size() < 2) {
        throw Error(Message::tr("Name two different words or more. The others will count as the first."));
    }
    WordMerges merges = project.notebook->merges;
    std::string target = words.front();
    if (const auto earlier = merges.find(target);
        earlier != merges.end() && !contains(words, earlier->second)) {
        target = earlier->second;
    }
    for (auto& [word, into] : merges) {
        into = contains(words, into) ? target : into;
    }
    for (const std::string& word : words) {
        merges[word] = target;
    }
    // The target stays apart from its other spellings only if it was so before.
    if (const auto earlier = project.notebook->merges.find(target);
        earlier == project.notebook->merges.end() || earlier->second != target) {
        merges.erase(target);
    }
    return withMerges(project, std::move(merges), progress);
}

Snapshot separateWords(const Snapshot& project, const std::vector<std::string>& words, Progress& progress) {
    const Shared<Clauses> clauses = clausesOf(project, progress);
    WordMerges merges = project.notebook->merges;
    for (const std::string& typed : words) {
        const std::string word =
            merges.contains(typed) ? typed : dictionaryFormOf(*project.corpus, *clauses, typed);
        merges[word] = word;
    }
    return withMerges(project, std::move(merges), progress);
}

std::vector<MergedWord> mergedWords(const Snapshot& project, Progress& progress) {
    const Shared<Clauses> clauses = clausesOf(project, progress);
    std::map<std::string, MergedWord> byWord;
    for (const auto& [word, into] : project.notebook->merges) {
        if (word != into) {
            byWord[word] = {word, into, true};
        }
    }
    for (const CountedWords* words : {&clauses->verbs, &clauses->nouns}) {
        for (std::uint32_t word = 0; word < words->size(); ++word) {
            if (words->usual[word] != word) {
                MergedWord& entry = byWord[std::string((*words)[word])];
                entry.word = (*words)[word];
                entry.countsAs = (*words)[words->usual[word]];
                entry.count += words->counts[word];
            }
        }
    }
    std::vector<MergedWord> all;
    for (auto& [word, entry] : byWord) {
        all.push_back(std::move(entry));
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const MergedWord& entry) { return std::pair(entry.isUsers, entry.count); });
    return all;
}

} // namespace sukima
