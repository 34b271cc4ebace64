#include "core/project/snapshot.h"

#include "core/schema/typed_pattern.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

std::vector<std::uint32_t> trueCounts(const Snapshot& snapshot, const Snapshot& before, Progress& progress) {
    const SchemaTree& tree = snapshot.grammar->tree();
    std::vector<std::uint32_t> counts = *snapshot.matches;
    counts.resize(tree.size());
    const auto recount = [&](SchemaId id) {
        const Query query{tree.pattern(id)};
        const std::optional<SchemaId> earlier = before.counts && before.text == snapshot.text
                                                    ? before.grammar->tree().find(query.pattern)
                                                    : std::nullopt;
        const bool isUnchanged = earlier && before.notebook->marks(query) == snapshot.notebook->marks(query);
        counts[id] =
            isUnchanged ? (*before.counts)[*earlier] : snapshot.concordance(query, progress).sentenceCount();
    };
    for (SchemaId id = size32(*snapshot.matches); id < tree.size(); ++id) {
        recount(id);
    }
    for (const auto& [query, marks] : snapshot.notebook->hitMarks) {
        if (const std::optional<SchemaId> id =
                query.second ? std::nullopt : tree.find(Pattern::fromText(query.first))) {
            recount(*id);
        }
    }
    return counts;
}

} // namespace

void Snapshot::requireTree() const {
    if (!growth) {
        throw Error(Message::tr("The project has no schema tree yet. Grow one first."));
    }
}

SlotAtlas Snapshot::slotAtlas(Progress& progress) const {
    requireTree();
    return {view(), grammar->tree(), *counts,
            [&](const Pattern& schema) { return concordance({schema}, progress); }, progress};
}

std::optional<SchemaId> Snapshot::schemaFor(const Pattern& pattern) const {
    std::optional<SchemaId> id = grammar ? grammar->tree().find(pattern) : std::nullopt;
    for (const std::string_view stop : nameList("。", ".", "．", "?", "？", "!", "！")) {
        Pattern ended = pattern;
        ended.elements.push_back({std::string(stop)});
        id = id || !grammar ? id : grammar->tree().find(ended);
    }
    return id;
}

Parser Snapshot::parser() const {
    requireTree();
    return {grammar, model, Shared<FeatureWeights>(ranking, &ranking->weights)};
}

Baselines Snapshot::baselines(Progress& progress) const {
    if (isTreeStale()) {
        throw Error(Message::tr("The corpus has changed since the tree was grown, so the models would not be "
                                "comparable. Grow the tree again first."));
    }
    return {*text, progress};
}

Pattern Snapshot::pattern(std::string_view typed) const {
    return readTypedPattern(typed, *corpus, identity());
}

Concordance Snapshot::concordance(const Query& query, Progress& progress) const {
    return findHits(view(), query, notebook->marks(query), progress);
}

const Decision* Snapshot::decisionFor(std::span<const Word> words) const {
    const auto found = std::ranges::find_if(*decisions, [&](const Decision& decision) {
        return std::ranges::equal(decision.words, words, {}, &Word::form, &Word::form);
    });
    return found == decisions->end() ? nullptr : &*found;
}

std::pair<FitId, Shared<FrameFit>> Snapshot::frameFit(FitId id) const {
    if (frameFits.empty()) {
        throw Error(Message::tr("The project has no classes yet. Cluster its triples first."));
    }
    const auto found = id == 0 ? std::prev(frameFits.end()) : frameFits.find(id);
    if (found == frameFits.end()) {
        throw Error(Message::tr("The project has no fit numbered %1.").arg(id));
    }
    return *found;
}

FitId Snapshot::slotFitFor(const Query& query) const {
    const auto found =
        std::ranges::find_if(slotFits, [&](const auto& entry) { return entry.second->query == query; });
    return found == slotFits.end() ? 0 : found->first;
}

void Snapshot::derive(const Snapshot& before, Progress& progress) {
    runTogether(
        {[&] {
             if (text == before.text && (corpus != before.corpus || identity() != text->table.identity)) {
                 text = share(EncodedCorpus(*corpus, identity()));
             }
         },
         [&] {
             if (growth && growth != before.growth && unsteered == before.unsteered) {
                 unsteered = unsteeredGrammar(growth);
             }
             if (growth && (growth != before.growth || notebook->steering() != before.notebook->steering())) {
                 grammar = share(Grammar(*unsteered, notebook->steering()));
             }
         }});
    if (growth && (grammar != before.grammar || text != before.text ||
                   notebook->hitMarks != before.notebook->hitMarks)) {
        counts = share(trueCounts(*this, before, progress));
    }
}

} // namespace sukima
