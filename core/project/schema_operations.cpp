#include "core/project/schema_operations.h"

#include "core/project/decision_operations.h"
#include "core/project/respelling.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// Sets one field of what is said about a subject, so that one note holds it.
template <typename Value>
void setField(const Snapshot& project, Notebook& notebook, const Pattern& subject, Value SchemaNote::* field,
              const Value& value, const Query& filedUnder) {
    for (FiledNote& filed : notebook.notes) {
        if (project.constructions->subjectOf(filed.query.pattern) == subject) {
            filed.note.*field = Value();
        }
    }
    auto own = std::ranges::find(notebook.notes, filedUnder, &FiledNote::query);
    if (own == notebook.notes.end()) {
        own = notebook.notes.insert(own, {filedUnder, {filedUnder.pattern, project.identity()}});
    }
    own->note.*field = value;
}

bool occursOnlyInsideSentences(const Snapshot& project, const Pattern& pattern, Progress& progress) {
    return !project.schemaFor(pattern) &&
           project.concordance(project.query(pattern), progress).hits.empty() &&
           !project.concordance({pattern, Scope::Anywhere}, progress).hits.empty();
}

/// The hits' places in the concordance.
std::vector<std::uint32_t> requireHits(const Concordance& concordance, const Corpus& corpus,
                                       std::span<const HitKey> hits) {
    std::vector<std::uint32_t> places;
    for (const HitKey key : hits) {
        const std::optional<std::uint32_t> place = concordance.find(key, corpus);
        if (!place) {
            throw Error(
                Message::tr("The corpus has changed and no longer has that hit, so nothing was marked."));
        }
        places.push_back(*place);
    }
    return places;
}

template <typename Value>
Snapshot markHits(const Snapshot& project, const Query& query, std::span<const HitKey> hits,
                  Value HitMark::* field, const Value& value, Progress& progress) {
    requireHits(project.concordance(query, progress), *project.corpus, hits);
    Notebook notebook = *project.notebook;
    HitMarks& marks = notebook.hitMarks[MarksKey::of(project.filedAs(query))];
    for (const HitKey hit : hits) {
        marks[hit].*field = value;
    }
    return project.with(std::move(notebook), progress);
}

/// Exclusions and labels on whole sentences hold for the same pattern's hits in their phrases too.
Notebook withMarksOnPhrases(const Snapshot& project, Progress& progress) {
    Notebook notebook = *project.notebook;
    for (const auto& [key, marks] : project.notebook->hitMarks) {
        if (key.scope != Scope::Whole) {
            continue;
        }
        const Query query = project.filedAs(project.query(key.query().pattern));
        const Concordance found = findHits(project.view(), query, {}, progress);
        for (std::size_t hit = 0; hit < found.hits.size(); ++hit) {
            const HitKey place = found.key(hit, *project.corpus);
            if (const auto mark = marks.find({place.sentence}); mark != marks.end()) {
                notebook.addMark(query, place, {mark->second.isExcluded, mark->second.label});
            }
        }
    }
    notebook.tidy();
    return notebook;
}

} // namespace

Snapshot grow(const Snapshot& project, const GrowthSettings& settings, Progress& progress) {
    const bool changesIdentity = settings.identity != project.identity();
    Snapshot next = project;
    next.growthSettings = settings;
    if (changesIdentity) {
        next.encodeAs(settings.identity);
    }
    Induction induced = induce(*next.corpus, *next.text, settings, progress);
    next.growth = induced.growth;
    next.history = induced.history;
    next.unsteered = induced.unsteered;
    next.model = induced.model;
    next.matches = share(std::move(induced.matches));
    next.treeHoldsRemovedText = false;
    if (changesIdentity) {
        respellWork(project, next, progress);
    }
    if (project.scope() == Scope::Whole && next.scope() == Scope::Phrase) {
        next.notebook = share(withMarksOnPhrases(next, progress));
    }
    next.derive(project, progress);
    return relearnAll(next, progress);
}

Snapshot changeNote(const Snapshot& project, const Query& query, const NoteChange& change,
                    Progress& progress) {
    if (change.isAdded.value_or(false) || change.isBanned.value_or(false)) {
        requireSchema(project, query.pattern);
    }
    // What is added is the very pattern given: without its stop, it can fill a slot.
    const Pattern subject =
        change.isAdded.value_or(false) ? query.pattern : project.constructions->subjectOf(query.pattern);
    const SchemaNote& said = project.constructions->note(subject);
    // Banning and adding do not remember the search, and so need not run it.
    const bool remembersSearch = change.name || change.meaning || change.notes || change.isStarred;
    const bool isAnywhere = query.isAnywhere() ||
                            (remembersSearch && occursOnlyInsideSentences(project, query.pattern, progress));
    const Query searched = isAnywhere ? Query{query.pattern, Scope::Anywhere} : Query{subject, query.scope};
    Notebook notebook = *project.notebook;
    for (const auto& [field, text] : {std::pair(&SchemaNote::name, change.name),
                                      {&SchemaNote::meaning, change.meaning},
                                      {&SchemaNote::notes, change.notes}}) {
        if (text && *text != said.*field) {
            setField(project, notebook, subject, field, *text, searched);
        }
    }
    // A star given again takes on the new way of searching.
    if (change.isStarred) {
        setField(project, notebook, subject, &SchemaNote::isStarred, *change.isStarred, searched);
    }
    if (change.isAdded && *change.isAdded != said.isAdded) {
        setField(project, notebook, subject, &SchemaNote::isAdded, *change.isAdded, {subject});
    }
    if (change.isBanned) {
        // A pattern without a stop stands for its sentences with one, too.
        std::vector<Pattern> banned = project.constructions->schemasOf(query.pattern);
        if (!contains(banned, subject)) {
            banned.push_back(subject);
        }
        for (const Pattern& schema : banned) {
            if (*change.isBanned != project.constructions->note(schema).isBanned) {
                setField(project, notebook, schema, &SchemaNote::isBanned, *change.isBanned, {schema});
            }
        }
    }
    return project.with(std::move(notebook), progress);
}

Snapshot inferAnywhere(const Snapshot& project, Progress& progress) {
    Notebook notebook = *project.notebook;
    for (FiledNote& filed : notebook.notes) {
        if (filed.query.scope == Scope::Whole &&
            occursOnlyInsideSentences(project, filed.query.pattern, progress)) {
            filed.query.scope = Scope::Anywhere;
        }
    }
    return project.with(std::move(notebook), progress);
}

Snapshot excludeHits(const Snapshot& project, const Query& query, std::span<const HitKey> hits, bool excludes,
                     Progress& progress) {
    return markHits(project, query, hits, &HitMark::isExcluded, excludes, progress);
}

Snapshot labelHits(const Snapshot& project, const Query& query, std::span<const HitKey> hits,
                   const std::string& label, Progress& progress) {
    return markHits(project, query, hits, &HitMark::label, label, progress);
}

Snapshot realignHit(const Snapshot& project, const Query& query, HitKey hit, Progress& progress) {
    const Concordance concordance = project.concordance(query, progress);
    const std::uint32_t place = requireHits(concordance, *project.corpus, std::array{hit}).front();
    const std::vector<Alignment> all = alignmentsOf(project.view(), query, concordance.hits[place]);
    if (all.size() < 2) {
        throw Error(Message::tr("The pattern fits this sentence in one way only."));
    }
    const auto current = std::ranges::find_if(all, [&](const Alignment& alignment) {
        return std::ranges::equal(alignment.fillers, concordance.fillers(place));
    });
    // After the last way comes the first, which needs no mark.
    const bool hasNext = all.end() - current > 1;
    return markHits(project, query, std::array{hit}, &HitMark::fillers,
                    hasNext ? std::next(current)->fillers : std::vector<Span>(), progress);
}

void requireSchema(const Snapshot& project, const Pattern& pattern) {
    if (!project.canBeSchema(pattern)) {
        throw Error(Message::tr(
            "A schema has at least one slot, and no limits on its slots. Limits are for searching."));
    }
}

std::pair<TrainedGrammar, Draft> generationStart(const Snapshot& project,
                                                 const std::optional<Pattern>& schema) {
    project.requireTree();
    std::pair<TrainedGrammar, Draft> start{{project.grammar, project.model}, {}};
    if (!schema) {
        return start;
    }
    requireSchema(project, *schema);
    std::optional<SchemaId> id = project.schemaFor(*schema);
    if (!id) {
        Steering steering = project.constructions->steering();
        steering.added.push_back(*schema);
        start.first.grammar = share(Grammar(*project.unsteered, steering));
        id = start.first.grammar->tree().find(*schema);
    }
    start.second.applySchema(0, id.value(), *start.first.grammar);
    return start;
}

} // namespace sukima
