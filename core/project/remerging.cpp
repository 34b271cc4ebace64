#include "core/project/remerging.h"

#include "core/frames/clause_gathering.h"
#include "core/project/recounting.h"

namespace sukima {

Snapshot withMerges(const Snapshot& project, WordMerges merges, Progress& progress) {
    Notebook notebook = *project.notebook;
    notebook.merges = std::move(merges);
    Snapshot next = project;
    next.notebook = share(std::move(notebook));
    next.encodeAs(project.identity());
    if (project.growth) {
        next.matches = share(matchesAfter(project, next, progress));
    }
    next.derive(project, progress);
    return next;
}

Snapshot withoutIdleMerges(const Snapshot& project, Progress& progress) {
    if (project.notebook->merges.empty()) {
        return project;
    }
    const GatheredClauses gathered = gatherClauses(*project.corpus, {}, progress);
    const Lexicon& lexicon = project.corpus->lexicon;
    Vocabulary lemmas;
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.count(id) > 0) {
            lemmas.add(lexicon.lemma(id));
        }
    }
    const auto isGone = [&](const std::string& word) {
        return lemmas.find(word) == noIndex && gathered.nouns.find(word) == noIndex &&
               gathered.verbs.find(word) == noIndex;
    };
    WordMerges merges = project.notebook->merges;
    std::erase_if(merges, [&](const WordMerges::value_type& merge) {
        return isGone(merge.first) || isGone(merge.second);
    });
    return merges == project.notebook->merges ? project : withMerges(project, std::move(merges), progress);
}

} // namespace sukima
