#include "ui/schemas/schema_focus.h"

namespace sukima {

void SchemaFocus::show(const Query& query) {
    if (finding_.isRunning() || !found_ || found_->query() != query) {
        find([query](const Snapshot&) { return query; });
    }
}

void SchemaFocus::showTyped(const QString& text, bool anywhere) {
    find([typed = text.toStdString(), anywhere](const Snapshot& project) {
        return Query{project.pattern(typed), anywhere};
    });
}

void SchemaFocus::find(const std::function<Query(const Snapshot&)>& makeQuery) {
    pending_ = makeQuery;
    finding_.run(
        [project = document_.project(), makeQuery](Progress& progress) {
            Found result{project, project.concordance(makeQuery(project), progress)};
            result.schema = project.schemaFor(result.query().pattern);
            result.sentenceCount = result.concordance.sentenceCount();
            if (result.concordance.hits.empty()) {
                result.whyNone = explainNoHits(project.view(), result.query(), progress);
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
        indexing_.run([project](Progress&) { return std::make_shared<const TreeExplorer>(project); },
                      [this](Shared<TreeExplorer> explorer) {
                          explorer_ = std::move(explorer);
                          Q_EMIT explorerChanged();
                      });
    }
    if (finding_.isRunning()) {
        find(std::function(pending_));
    } else if (found_ && isOutdated(found_->project)) {
        find([query = found_->query()](const Snapshot&) { return query; });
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
        placeholder->explain(translated(found()->whyNone),
                             found()->query().anywhere ? QString() : tr("Search anywhere"),
                             [this] { follow(Link::toPattern({found()->query().pattern, true})); });
    } else {
        placeholder->showContent();
        return true;
    }
    return false;
}

QStringList FocusPage::slotNames() const {
    QStringList names;
    for (std::uint32_t slot = 0; slot < found()->concordance.slotCount; ++slot) {
        names << slotName(slot);
    }
    return names;
}

ChipText markedPattern(const Pattern& pattern, const Notebook& notebook) {
    const SchemaNote& note = notebook.note(notebook.schemas.empty() ? std::string() : pattern.text());
    const QString marks = QStringList{note.isStarred ? QStringLiteral("★") : QString(), qt(note.name),
                                      note.isBanned ? FocusPage::tr("banned") : QString(),
                                      note.isAdded ? FocusPage::tr("added") : QString()}
                              .join(' ')
                              .simplified();
    return ChipText::ofPattern(pattern).append(ChipText(marks, ChipText::Style::Muted));
}

std::vector<Column> schemaColumns(const Shared<TreeExplorer>& explorer,
                                  const Shared<std::vector<SchemaId>>& schemas) {
    return {Column::of(schemas, FocusPage::tr("Schema"), -1,
                       [explorer](SchemaId id) {
                           return markedPattern(explorer->tree().pattern(id), *explorer->project().notebook);
                       }),
            Column::of(
                schemas, FocusPage::tr("Matches"), 62,
                [explorer](SchemaId id) { return Value::count((*explorer->project().counts)[id]); },
                FocusPage::tr("The sentences that the schema matches whole, repeats included and excluded "
                              "hits left out."))};
}

} // namespace sukima
