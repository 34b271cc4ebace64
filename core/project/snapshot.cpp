#include "core/project/snapshot.h"

#include "core/language/typed_text.h"
#include "core/project/trusted_syntax.h"
#include "core/schema/typed_pattern.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

std::vector<std::uint32_t> trueCounts(const Snapshot& snapshot, const Snapshot& before, Progress& progress) {
    const SchemaTree& tree = snapshot.grammar->tree();
    std::vector<std::uint32_t> counts = *snapshot.matches;
    counts.resize(tree.size());
    const auto recount = [&](SchemaId id) {
        const Query query = snapshot.query(tree.pattern(id));
        const std::optional<SchemaId> earlier =
            before.counts && before.text == snapshot.text && before.scope() == snapshot.scope()
                ? before.grammar->tree().find(query.pattern)
                : std::nullopt;
        const bool isUnchanged = earlier && before.marks(query) == snapshot.marks(query);
        counts[id] = isUnchanged ? (*before.counts)[*earlier] : snapshot.concordance(query, progress).count();
    };
    for (SchemaId id = size32(*snapshot.matches); id < tree.size(); ++id) {
        recount(id);
    }
    for (const auto& [key, marks] : snapshot.notebook->hitMarks) {
        if (key.scope != snapshot.scope()) {
            continue;
        }
        for (const Pattern& pattern : withAndWithoutStops(key.query().pattern)) {
            if (const std::optional<SchemaId> id = tree.find(pattern)) {
                recount(*id);
            }
        }
    }
    return counts;
}

LastIds lastIdsOf(const Snapshot& snapshot) {
    LastIds last = snapshot.lastIds;
    if (!snapshot.corpus->sources.empty()) {
        last.source = std::max(last.source, snapshot.corpus->sources.back().id);
    }
    if (!snapshot.corpus->origins.empty()) {
        last.sentence = std::max(last.sentence, snapshot.corpus->origins.back().id);
    }
    for (const auto& [id, fit] : snapshot.frameFits) {
        last.fit = std::max(last.fit, id);
    }
    for (const auto& [id, fit] : snapshot.slotFits) {
        last.fit = std::max(last.fit, id);
    }
    for (const auto& [key, name] : snapshot.notebook->classNames) {
        last.fit = std::max(last.fit, key.fit);
    }
    return last;
}

} // namespace

void Snapshot::requireTree() const {
    if (!growth) {
        throw Error(Message::tr("The project has no schema tree yet. Grow one first."));
    }
}

SlotAtlas Snapshot::slotAtlas(Progress& progress) const {
    requireTree();
    // The commonest schemas of phrases are bare grammar, so the findings go first where there are enough.
    constexpr std::size_t enoughFindings = 100;
    std::vector<std::uint32_t> offered = *counts;
    if (growth->findings.size() >= enoughFindings) {
        offered.assign(offered.size(), 0);
        for (const Finding& finding : growth->findings) {
            const Symbols schema = growth->tree.schemas[finding.schema];
            offered[finding.schema] = finding.variantOf == rootSchema && contains(schema, slotSymbol)
                                          ? (*counts)[finding.schema]
                                          : 0;
        }
    }
    return {view(), grammar->tree(), offered,
            [&](const Pattern& schema) { return concordance(query(schema), progress); }, progress};
}

std::optional<SchemaId> Snapshot::schemaFor(const Pattern& pattern) const {
    return grammar ? grammar->tree().find(constructions->subjectOf(pattern)) : std::nullopt;
}

Parser Snapshot::parser() const {
    requireTree();
    std::vector<bool> isFinding(grammar->tree().size());
    constexpr std::size_t mostTelling = 300;
    for (const Finding& finding :
         std::span(growth->findings).first(std::min(mostTelling, growth->findings.size()))) {
        isFinding[finding.schema] = true;
    }
    const auto entrenchmentOf = [isFinding = share(std::move(isFinding)), counts = counts](SchemaId schema) {
        return Entrenchment{(*counts)[schema], (*isFinding)[schema]};
    };
    return {grammar, model, Shared<FeatureWeights>(ranking, &ranking->weights),
            TrustedSyntax(corpus, decisions), entrenchmentOf};
}

Baselines Snapshot::baselines(Progress& progress) const {
    if (isTreeStale()) {
        throw Error(Message::tr("The corpus has changed since the tree was grown, so the models would not be "
                                "comparable. Grow the tree again first."));
    }
    return {*text, progress};
}

Pattern Snapshot::pattern(std::string_view typed) const {
    if (scope() == Scope::Phrase) {
        // A schema's own text is taken as it stands: it may have dictionary forms that the corpus lacks.
        if (const std::optional<SchemaId> id = growth->tree.findText(trim(typed))) {
            return growth->tree.pattern(*id).withKinds({});
        }
    }
    Pattern literal = readTypedPattern(typed, *corpus, identity());
    const std::string slotted = withKindsAsSlots(typed);
    Progress unwatched;
    // The V of "Henry V" is no kind of slot.
    if (scope() != Scope::Phrase || slotted == typed ||
        !findHits(view(), {literal, Scope::Anywhere}, {}, unwatched).hits.empty()) {
        return literal;
    }
    return readTypedPattern(slotted, *corpus, identity());
}

void Snapshot::encodeAs(WordIdentity wordIdentity) {
    text = share(EncodedCorpus(*corpus, wordIdentity, notebook->merges));
    headwords = std::make_shared<Lazy<Headwords>>();
}

Query Snapshot::filedAs(const Query& query) const {
    if (query.scope != Scope::Phrase || notebook->hitMarks.contains(MarksKey::of(query))) {
        return query;
    }
    const auto inHeadwords = [&](Pattern pattern) {
        const std::vector<Symbol> symbols = view().phrases().encode(pattern);
        for (std::size_t at = 0; at < symbols.size(); ++at) {
            if (symbols[at] < text->table.size()) {
                pattern.elements[at].word = text->table.spellings[symbols[at]];
            }
        }
        return pattern;
    };
    const Pattern wanted = inHeadwords(query.pattern);
    for (const auto& [key, filed] : notebook->hitMarks) {
        if (key.scope == Scope::Phrase && inHeadwords(key.query().pattern) == wanted) {
            return key.query();
        }
    }
    return query;
}

Concordance Snapshot::concordance(const Query& query, Progress& progress) const {
    return findHits(view(), query, marks(query), progress);
}

Concordance Snapshot::concordance(const Query& query, const std::optional<Subcorpus>& subcorpus,
                                  Progress& progress) const {
    const Concordance all = concordance(query, progress);
    return subcorpus ? all.within(sentencesIn(*corpus, *subcorpus)) : all;
}

const Decision* Snapshot::decisionFor(std::span<const Word> words) const {
    return findDecision(*decisions, words);
}

Decision Snapshot::decisionOn(const Sentence& words) const {
    const Decision* saved = decisionFor(words);
    return saved != nullptr ? *saved : Decision{words};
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

const ClassFit* Snapshot::classFit(FitId id) const {
    if (const auto found = slotFits.find(id); found != slotFits.end()) {
        return &found->second->fit;
    }
    const auto found = frameFits.find(id);
    return found == frameFits.end() ? nullptr : &found->second->fit;
}

FitId Snapshot::slotFitFor(const Query& query) const {
    FitId alike = 0;
    for (const auto& [id, fit] : slotFits) {
        if (fit->query == query) {
            return id;
        }
        if (MarksKey::of(fit->query) == MarksKey::of(query)) {
            alike = id;
        }
    }
    return alike;
}

void Snapshot::derive(const Snapshot& before, Progress& progress) {
    const auto encode = [&] {
        if (text == before.text && (corpus != before.corpus || identity() != text->table.identity)) {
            encodeAs(identity());
        }
    };
    const auto steer = [&] {
        if (growth != before.growth && unsteered == before.unsteered) {
            unsteered = unsteeredGrammar(growth);
        }
        if (growth != before.growth || notebook->notes != before.notebook->notes) {
            constructions = share(Constructions(notebook->notes, unsteered));
        }
        const Steering steering = constructions->steering();
        if (growth && (growth != before.growth || steering != before.constructions->steering())) {
            grammar = share(Grammar(*unsteered, steering));
        }
    };
    runTogether({encode, steer});
    if (growth && (grammar != before.grammar || text != before.text ||
                   notebook->hitMarks != before.notebook->hitMarks)) {
        counts = share(trueCounts(*this, before, progress));
    }
    lastIds = lastIdsOf(*this);
}

Snapshot Snapshot::with(Notebook changed, Progress& progress) const {
    changed.tidy();
    Snapshot next = *this;
    if (changed != *notebook) {
        next.notebook = share(std::move(changed));
    }
    next.derive(*this, progress);
    return next;
}

} // namespace sukima
