#include "core/project/clause_cache.h"

namespace sukima {

class ClauseCache {
public:
    struct Entry {
        Entry(const Snapshot& project, Progress& progress)
            : choice(project.notebook->triples), merges(project.notebook->merges),
              clauses(project.corpus, choice, merges, progress) {}

        TripleChoice choice;
        WordMerges merges;
        Clauses clauses;
        std::array<Lazy<MixedModel>, tripleColumns.size()> models;
    };

    Shared<Entry> entryFor(const Snapshot& project, Progress& progress) {
        const std::scoped_lock lock(mutex_);
        if (!latest_ || latest_->clauses.corpus != project.corpus ||
            latest_->choice != project.notebook->triples || latest_->merges != project.notebook->merges) {
            latest_ = nullptr;
            latest_ = std::make_shared<const Entry>(project, progress);
        }
        return latest_;
    }

private:
    std::mutex mutex_;
    Shared<Entry> latest_;
};

std::shared_ptr<ClauseCache> newClauseCache() {
    return std::make_shared<ClauseCache>();
}

Shared<Clauses> clausesOf(const Snapshot& project, Progress& progress) {
    const Shared<ClauseCache::Entry> entry = project.clauseCache->entryFor(project, progress);
    return {entry, &entry->clauses};
}

Shared<MixedModel> mixedModelOf(const Snapshot& project, TripleColumn blank, Progress& progress) {
    const Shared<ClauseCache::Entry> entry = project.clauseCache->entryFor(project, progress);
    return {entry, &entry->models[blank].get(entry->clauses, blank)};
}

} // namespace sukima
