#include "ui/schemas/schema_list.h"

#include "core/support/ordering.h"
#include "ui/schemas/outline_model.h"

#include <QHeaderView>

namespace sukima {

SchemaList::SchemaList(Document& document, SchemaFocus& focus)
    : FocusPage("schemaList", document, focus), table_(new TableView("schemaTable", tr("Schemas"))),
      outlineModel_(new OutlineModel(this)), outlineCard_(card(column({outline_}), 4)),
      placeholder_(new Placeholder("noTree", column({table_, outlineCard_}))) {
    const Action relist = [this] { list(TableView::Position::Top); };
    kind_ = choice("listKind", tr("Which schemas to list"),
                   {tr("Most telling"), tr("All schemas"), tr("Outline of the tree"), tr("Starred and noted"),
                    tr("Came with regrowth"), tr("Went with regrowth")},
                   relist);
    leastMatches_ = numberBox("leastMatches", tr("Show only schemas with at least this many matches"),
                              {0, 999'999, 0}, relist);
    leastMatches_->setPrefix(QStringLiteral("≥ "));
    outline_->setAccessibleName(tr("Outline of the tree"));
    outline_->setModel(outlineModel_);
    outline_->setItemDelegate(new ValueDelegate(this));
    outline_->setUniformRowHeights(true);
    outline_->setIndentation(14);
    outline_->setSortingEnabled(true);
    outline_->sortByColumn(1, Qt::DescendingOrder);
    outline_->header()->setStretchLastSection(false);
    outline_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    outline_->header()->setDefaultSectionSize(70);
    outlineCard_->hide();
    setLayout(column({row({{kind_, 1}, leastMatches_}), {placeholder_, 1}}));

    table_->addRowAction(tr("Abstract the two selected"), {}, [this] {
        QStringList typed;
        for (const std::uint32_t row : table_->selectedRows()) {
            if (typed.size() < 2) {
                typed << qt(queryAt_(row).pattern.text());
            }
        }
        follow({Page::Pair, to::TwoTexts{typed.value(0), typed.value(1)}});
    });
    connect(table_, &TableView::currentChanged, this,
            [this](std::uint32_t row) { Q_EMIT chosen(queryAt_(row)); });
    connect(table_, &TableView::activated, this,
            [this](std::uint32_t row) { follow(Link::toPattern(queryAt_(row), Page::Concordance)); });
    listing_.showsIn({table_});
    connect(&focus, &SchemaFocus::explorerChanged, this, &SchemaList::listChanges);
    connect(outline_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && outline_->hasFocus()) {
                    Q_EMIT chosen(project().query(outlineModel_->patternAt(index)));
                }
            });
}

void SchemaList::refresh() {
    if (!offerTree(placeholder_) || !focus().explorer()) {
        return;
    }
    if (partsChanged({focus().explorer()})) {
        list(TableView::Position::Kept);
    }
    pointAtFocus();
}

void SchemaList::list(TableView::Position position) {
    const auto kind = static_cast<Kind>(kind_->currentIndex());
    listing_.cancel();
    table_->setVisible(kind != Outline);
    outlineCard_->setVisible(kind == Outline);
    leastMatches_->setEnabled(kind == Telling || kind == All || kind == Outline);
    if (!focus().explorer()) {
        return;
    }
    if (kind == Outline) {
        outlineModel_->reset(focus().explorer(), valueOf(leastMatches_));
        pointAtFocus();
    } else if (kind == Noted) {
        std::vector<Query> queries;
        for (const auto& [text, construction] : project().constructions->all()) {
            queries.push_back(construction.query);
        }
        listQueries(std::move(queries), position);
    } else if (kind == Came || kind == Went) {
        std::vector<Query> queries;
        if (changes_) {
            for (const Pattern& pattern : kind == Came ? changes_->came : changes_->went) {
                queries.push_back(project().query(pattern));
            }
        }
        listQueries(std::move(queries), position);
    } else {
        listSchemas(position);
    }
}

void SchemaList::listSchemas(TableView::Position position) {
    const Shared<TreeExplorer> explorer = focus().explorer();
    // A tiny corpus has nothing telling yet.
    const bool listsAll = kind_->currentIndex() == All || explorer->mostTelling().empty();
    listing_.run(
        position == TableView::Position::Kept && listedTree_.lock() == explorer->project().growth
            ? LatestTask::Shown::Valid
            : LatestTask::Shown::Stale,
        [explorer, listsAll, least = valueOf(leastMatches_)](Progress&) {
            const std::vector<std::uint32_t>& counts = *explorer->project().counts;
            std::vector<SchemaId> ids =
                listsAll ? orderByDescending(counts.size(), [&](SchemaId id) { return counts[id]; })
                         : std::vector(explorer->mostTelling().begin(), explorer->mostTelling().end());
            std::erase_if(ids, [&](SchemaId id) { return id == rootSchema || counts[id] < least; });
            return share(std::move(ids));
        },
        [this, explorer, listsAll, position](const Shared<std::vector<SchemaId>>& ids) {
            schemas_ = ids;
            listedTree_ = explorer->project().growth;
            queryAt_ = [explorer, ids](std::uint32_t row) {
                return explorer->project().query(explorer->tree().pattern((*ids)[row]));
            };
            table_->setData(
                schemaTable(explorer, ids, {.showsTelling = !listsAll && !explorer->tree().isOfPhrases()}),
                position);
            pointAtFocus();
        });
}

void SchemaList::listQueries(std::vector<Query> queries, TableView::Position position) {
    const auto listed = share(std::move(queries));
    schemas_ = nullptr;
    queryAt_ = [listed](std::uint32_t row) { return (*listed)[row]; };
    table_->setData(patternTable(project(), listed), position);
}

void SchemaList::listChanges() {
    if (compared_.lock() == project().growth) {
        return;
    }
    compared_ = project().growth;
    changes_ = nullptr;
    news_->say({});
    comparing_.cancel();
    if (const Shared<Growth> before = document().previousGrowth(); before && project().growth) {
        comparing_.run([before, after = project().growth](
                           Progress&) { return share(compareTrees(before->tree, after->tree)); },
                       [this](Shared<SchemaChanges> changes) {
                           changes_ = std::move(changes);
                           news_->say(tr("Schemas that came: %1. That went: %2.")
                                          .arg(countText(real(changes_->came.size())),
                                               countText(real(changes_->went.size()))),
                                      tr("Show"), [this] {
                                          if (!isVisible()) {
                                              follow(Page::Tree);
                                          }
                                          kind_->setCurrentIndex(Came);
                                          list(TableView::Position::Top);
                                          report("sawChanges", countText(real(changes_->came.size())));
                                      });
                           if (kind_->currentIndex() == Came || kind_->currentIndex() == Went) {
                               list(TableView::Position::Top);
                           }
                       });
    }
}

void SchemaList::pointAtFocus() {
    if (!found() || found()->project.grammar != focus().explorer()->project().grammar) {
        return;
    }
    const SchemaId schema = found()->schema.value_or(rootSchema);
    if (kind_->currentIndex() == Outline && !outline_->hasFocus()) {
        outline_->setCurrentIndex(outlineModel_->indexOf(schema));
    } else if (schemas_ && table_->selectedRows().size() < 2) {
        table_->select(static_cast<std::uint32_t>(std::ranges::find(*schemas_, schema) - schemas_->begin()));
    }
}

} // namespace sukima
