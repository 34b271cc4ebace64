#include "core/project/removed_text.h"

#include "core/project/clause_cache.h"
#include "core/project/remerging.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

using Columns = std::vector<Vocabulary>;

/// The words of all clauses or fillers, excluded or not, in every spelling and pool that a fit may have.
Columns clauseWords(const Snapshot& project, Progress& progress) {
    const Clauses clauses(project.corpus, {}, project.notebook->merges, progress);
    return {clauses.nouns.spellings, clauses.verbs.spellings, clauses.nouns.spellings};
}

Columns fillerWords(const Snapshot& project, const SlotFit& fit, Progress& progress) {
    if (project.corpus->sentences.empty()) {
        return Columns(fit.fit.words.size());
    }
    return fillerTuples(project.view(), findHits(project.view(), fit.query, {}, progress), fit.part).words;
}

/// The fit's words that are still there, with all that it knows of them.
ClassFit narrowedTo(const Columns& present, const ClassFit& fit) {
    ClassFit narrowed = fit;
    for (std::size_t column = 0; column < fit.words.size(); ++column) {
        narrowed.words[column] = {};
        narrowed.classes.counts[column].clear();
        narrowed.classes.likelihoods[column].clear();
        for (std::uint32_t word = 0; word < fit.words[column].size(); ++word) {
            if (present[column].find(fit.words[column][word]) != noIndex) {
                narrowed.words[column].add(fit.words[column][word]);
                narrowed.classes.counts[column].push_back(fit.classes.counts[column][word]);
                std::ranges::copy(fit.classes.wordGivenClass(column, word),
                                  std::back_inserter(narrowed.classes.likelihoods[column]));
            }
        }
    }
    return narrowed;
}

/// Takes the words that have gone out of a fit and its names. A fit that is left without a word in some
/// column goes, and its names wait for a later one.
template <typename Fit>
void forgetWords(FitId id, const Columns& then, const Columns& now, std::map<FitId, Shared<Fit>>& fits,
                 Notebook& notebook) {
    const auto isGone = [&](const ClassName::Word& word) {
        return word.column < now.size() && then[word.column].find(word.spelling) != noIndex &&
               now[word.column].find(word.spelling) == noIndex;
    };
    for (auto& [key, name] : notebook.classNames) {
        if (key.fit == id) {
            std::erase_if(name.words, isGone);
        }
    }
    ClassFit narrowed = narrowedTo(now, fits.at(id)->fit);
    if (std::ranges::count(narrowed.words, 0U, &Vocabulary::size) > 0) {
        fits.erase(id);
    } else if (narrowed.words != fits.at(id)->fit.words) {
        Fit changed = *fits.at(id);
        changed.fit = std::move(narrowed);
        fits[id] = share(std::move(changed));
    }
}

std::set<TripleText> excludedIn(const Corpus& corpus, const TripleChoice& choice) {
    const TripleFilter filter(corpus, choice);
    std::set<TripleText> present;
    for (const Triple& triple : corpus.triples) {
        if (filter.isExcluded(triple)) {
            TripleText text = corpus.text(triple);
            text.subjectIsTopic = false;
            present.insert(std::move(text));
        }
    }
    return present;
}

} // namespace

Snapshot forgetRemovedText(const Snapshot& before, Snapshot after, Progress& progress) {
    const bool lostSentences = before.text->checksum != after.text->checksum;
    after.treeHoldsRemovedText = after.isTreeStale() && (lostSentences || before.treeHoldsRemovedText);
    after = withoutIdleMerges(after, progress);

    Notebook notebook = *after.notebook;
    for (auto& [key, marks] : notebook.hitMarks) {
        std::erase_if(marks, [&](const auto& mark) { return !after.corpus->indexOf(mark.first.sentence); });
    }
    notebook.triples.excluded = excludedIn(*after.corpus, notebook.triples);
    if (!after.frameFits.empty()) {
        const Columns then = clauseWords(before, progress);
        const Columns now = clauseWords(after, progress);
        for (const auto& [id, frames] : before.frameFits) {
            forgetWords(id, then, now, after.frameFits, notebook);
        }
    }
    for (const auto& [id, fit] : before.slotFits) {
        forgetWords(id, fillerWords(before, *fit, progress), fillerWords(after, *fit, progress),
                    after.slotFits, notebook);
    }
    return after.with(std::move(notebook), progress);
}

bool grewFromAbsentText(const Snapshot& project) {
    if (!project.isTreeStale() || project.scope() == Scope::Phrase) {
        return false;
    }
    const Jagged<Symbol> today = project.growth->tree.table.encode(*project.corpus);
    SequenceSet present;
    for (std::uint32_t index = 0; index < today.size(); ++index) {
        present.insert(today[index]);
    }
    return std::ranges::any_of(indices(project.history->leaves.size()), [&](std::uint32_t leaf) {
        return present.find(project.history->leaves[leaf]) == noIndex;
    });
}

} // namespace sukima
