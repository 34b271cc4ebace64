#include "ui/model/grammar_page.h"

#include "core/publish/tables/models.h"
#include "core/publish/tree_exports.h"
#include "core/support/files.h"
#include "ui/widgets/exporting.h"

namespace sukima {

GrammarPage::GrammarPage(Document& document)
    : Panel("grammar", document), categories_(new TableView("categories", tr("Categories"))),
      rules_(new TableView("categoryRules", tr("Rules"))) {
    QPushButton* exportAll = button("exportGrammar", tr("Export the grammar…"), [this] {
        exportFile(this, tr("Export the grammar"), {tr("Text (*.txt)")},
                   [saved = project()](const std::filesystem::path& path, Progress& progress) {
                       writeBytes(path, grammarText(saved, progress));
                   });
    });
    placeholder_ = new Placeholder(
        "noGrammar", column({row({{paragraph(tr("Slots with the same anchors on both sides share a category. "
                                                "Their numbers change whenever the tree does.")),
                                   1},
                                  exportAll}),
                             {split("grammarSplit", Qt::Horizontal, {{categories_, 2}, {rules_, 3}}), 1}}));
    setLayout(column({placeholder_}));
    ordering_.showsIn({categories_, rules_});
    listing_.showsIn({rules_});
    connect(categories_, &TableView::currentChanged, this,
            [this](std::uint32_t row) { listRules((*order_)[row]); });
    connect(rules_, &TableView::activated, this, [this](std::uint32_t row) {
        const PublishedModel::Rule& rule = (*listed_)[row];
        const SchemaTree& tree = trained_.grammar->tree();
        follow(rule.schema == flatRule
                   ? Link::toPattern({Pattern::fromSymbols(rule.filler, tree.table), Scope::Anywhere},
                                     Page::Concordance)
                   : Link::toPattern(project().query(tree.pattern(rule.schema)), Page::Tree));
    });
}

void GrammarPage::refresh() {
    if (!offerTree(placeholder_) || !partsChanged({project().grammar})) {
        return;
    }
    ordering_.run([model = project().model](Progress&) { return share(categoriesByUse(*model)); },
                  [this, trained = TrainedGrammar{project().grammar, project().model}](
                      const Shared<std::vector<CategoryId>>& order) {
                      trained_ = trained;
                      order_ = order;
                      categories_->setData(categoryTable(trained, order));
                      categories_->select(0);
                      listRules(sentenceCategory);
                  });
}

void GrammarPage::listRules(CategoryId category) {
    using Listed = std::pair<Shared<std::vector<PublishedModel::Rule>>, Table>;
    listing_.run(
        [trained = trained_, category](Progress&) {
            const auto rules = share(trained.model->published.rules(category));
            return Listed(rules, categoryRuleTable(trained, category, rules));
        },
        [this](Listed listed) {
            listed_ = listed.first;
            rules_->setData(std::move(listed.second));
        });
}

} // namespace sukima
