#include "ui/schemas/schema_focus.h"

#include "core/project/respelling.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// The query stays the same one when a tree is grown that spells words otherwise. If it matched as the old
/// tree did, it matches as the new one does.
std::function<Query(const Snapshot&)> asSpelledIn(const Query& query, const Snapshot& then) {
    return [query, identity = then.identity(),
            followsTree = query.scope == then.scope()](const Snapshot& project) {
        Progress unwatched;
        const Query spelled = SpelledQuery{query, identity}.in(project, unwatched);
        return followsTree ? project.query(spelled.pattern) : spelled;
    };
}

} // namespace

void SchemaFocus::showsIn(std::initializer_list<QWidget*> ofHits, std::initializer_list<QWidget*> ofTree) {
    finding_.showsIn(ofHits);
    indexing_.showsIn(ofTree);
}

void SchemaFocus::show(const Query& query, const std::optional<Subcorpus>& subcorpus) {
    subcorpus_ = subcorpus;
    if (finding_.isRunning() || !found_ || found_->query() != query || found_->subcorpus != subcorpus) {
        find(asSpelledIn(query, document_.project()));
    }
}

void SchemaFocus::showTyped(const QString& text, std::optional<Scope> scope) {
    subcorpus_.reset();
    find([typed = text.toStdString(), scope](const Snapshot& project) {
        return Query{project.pattern(typed), scope.value_or(project.scope())};
    });
}

void SchemaFocus::find(const std::function<Query(const Snapshot&)>& makeQuery, LatestTask::Shown meanwhile) {
    pending_ = makeQuery;
    finding_.run(
        meanwhile,
        [project = document_.project(), makeQuery, subcorpus = subcorpus_](Progress& progress) {
            // An edit may have done away with the subcorpus.
            const auto part =
                subcorpus && contains(subcorporaOf(*project.corpus), *subcorpus) ? subcorpus : std::nullopt;
            Found result{.project = project,
                         .concordance = project.concordance(makeQuery(project), part, progress),
                         .subcorpus = part};
            if (part) {
                result.sentences = sentencesIn(*project.corpus, *part);
            }
            result.schema = project.schemaFor(result.query().pattern);
            result.count = result.concordance.count();
            result.shown = patternWithKinds(project.view(), result.concordance);
            if (result.concordance.hits.empty()) {
                result.whyNone = part ? Message::tr("This subcorpus has no hit.")
                                      : explainNoHits(project.view(), result.query(), progress);
            }
            return share(std::move(result));
        },
        [this](Shared<Found> result) {
            found_ = std::move(result);
            Q_EMIT foundChanged();
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

void SchemaFocus::refresh() {
    const Snapshot& project = document_.project();
    const auto isOutdated = [&](const Snapshot& seen) {
        return seen.text != project.text || seen.grammar != project.grammar ||
               seen.notebook != project.notebook || seen.slotFits != project.slotFits;
    };
    if (!project.growth) {
        indexing_.cancel();
        explorer_ = nullptr;
        Q_EMIT explorerChanged();
    } else if (!explorer_ || indexing_.isRunning() || isOutdated(explorer_->project())) {
        const bool hasSameTree = explorer_ && explorer_->project().growth == project.growth;
        indexing_.run(
            hasSameTree ? LatestTask::Shown::Valid : LatestTask::Shown::Stale,
            [project](Progress&) { return std::make_shared<const TreeExplorer>(project); },
            [this](Shared<TreeExplorer> explorer) {
                explorer_ = std::move(explorer);
                Q_EMIT explorerChanged();
            });
    }
    const bool hasSameText = found_ && found_->project.text == project.text;
    const LatestTask::Shown meanwhile = hasSameText ? LatestTask::Shown::Valid : LatestTask::Shown::Stale;
    if (finding_.isRunning()) {
        find(std::function(pending_), meanwhile);
    } else if (found_ && isOutdated(found_->project)) {
        find(asSpelledIn(found_->query(), found_->project), meanwhile);
    }
}

FocusPage::FocusPage(const char* name, Document& document, SchemaFocus& focus)
    : Panel(name, document), focus_(focus) {
    connect(&focus, &SchemaFocus::foundChanged, this, &FocusPage::invalidate);
    connect(&focus, &SchemaFocus::explorerChanged, this, &FocusPage::invalidate);
}

bool FocusPage::requireHits(Placeholder* placeholder) {
    if (!found()) {
        placeholder->explain(tr("Choose a schema from the list, or type a pattern above."));
    } else if (found()->concordance.hits.empty()) {
        placeholder->explain(
            translated(found()->whyNone), found()->query().isAnywhere() ? QString() : tr("Search anywhere"),
            [this] { follow({Area::Schemas, to::Hits{Query{found()->query().pattern, Scope::Anywhere}}}); });
    } else {
        placeholder->showContent();
        return true;
    }
    return false;
}

QStringList FocusPage::slotNames() const {
    QStringList names;
    for (const PatternElement& element : found()->shown.elements) {
        if (element.isSlot()) {
            const QString name = slotName(size32(names));
            names << (element.kind == SlotKind::Any
                          ? name
                          : QStringLiteral("%1 (%2)").arg(name, qt(nameOf(element.kind))));
        }
    }
    return names;
}

} // namespace sukima
