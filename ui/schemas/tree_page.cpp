#include "ui/schemas/tree_page.h"

#include "core/language/typed_text.h"
#include "core/publish/tree_exports.h"
#include "ui/figures/schema_figures.h"

namespace sukima {
namespace {

constexpr std::uint32_t usualBreadth = 6;
/// Past this, the outline serves better than a picture.
constexpr std::uint32_t greatestBreadth = 200;

} // namespace

TreeDiagram::TreeDiagram(const char* name, Document& document) : FigureView(name, tr("The schema tree")) {
    connect(this, &FigureView::spotClicked, this, [this, &document](int kind, std::uint32_t id) {
        const std::optional<std::uint32_t> inCorpus =
            kind == SentenceSpot ? explorer_->sentenceOf({id, true}) : std::nullopt;
        if (inCorpus) {
            Q_EMIT document.linkFollowed(Link::toSentence(*explorer_->project().corpus, *inCorpus));
        } else if (kind == SentenceSpot && explorer_->tree().isOfPhrases()) {
            Q_EMIT document.linkFollowed({Page::Growth, to::GrowthStep{id}});
        } else if (kind == SentenceSpot) {
            Sentence words;
            for (const std::string& word : explorer_->tree().table.spell(explorer_->symbols({id, true}))) {
                words.push_back(Word::plain(word));
            }
            tagFromLexicon(explorer_->project().corpus->lexicon, words);
            Q_EMIT document.linkFollowed(Link::toSentence(words));
        } else if (kind == SubConstructionSpot) {
            Q_EMIT document.linkFollowed({Page::SlotClasses, to::Hits{.query = explorer_->project().query(
                                                                          explorer_->tree().pattern(focus_)),
                                                                      .slotClass = id}});
        } else if (kind == MoreSpot || id == rootSchema) {
            Q_EMIT moreWanted(id);
        } else {
            Q_EMIT document.linkFollowed(
                Link::toPattern(explorer_->project().query(explorer_->tree().pattern(id)), Page::Tree));
        }
    });
}

void TreeDiagram::setExcerpt(const Shared<TreeExplorer>& explorer, const TreeExcerpt& excerpt) {
    explorer_ = explorer;
    const auto focus = std::ranges::find_if(
        excerpt.nodes, [](const TreeExcerpt::Node& node) { return node.isFocus && !node.item.isLeaf; });
    focus_ = focus == excerpt.nodes.end() ? rootSchema : focus->item.index;
    setFigure(schemaTreeFigure(*explorer, excerpt));
    setTreeWriter([explorer, excerpt](TreeNotation notation) {
        return treeFile(labelledTreeOf(excerpt, *explorer), notation);
    });
}

TreePage::TreePage(Document& document, SchemaFocus& focus)
    : FocusPage("tree", document, focus), diagram_(new TreeDiagram("diagram", document)),
      placeholder_(new Placeholder("noDiagram", column({note_, {diagram_, 1}}))) {
    setLayout(column({placeholder_}));
    connect(diagram_, &TreeDiagram::moreWanted, this, [this](SchemaId schema) {
        breadth_ = std::exchange(centre_, schema) == schema ? std::min(breadth_ * 3, greatestBreadth)
                                                            : usualBreadth * 2;
        draw();
    });
}

void TreePage::refresh() {
    const Shared<TreeExplorer>& explorer = focus().explorer();
    if (!offerTree(placeholder_) || !explorer ||
        (found() && found()->project.grammar != explorer->project().grammar) ||
        !partsChanged({explorer, found()})) {
        return;
    }
    centre_ = found() ? found()->schema.value_or(rootSchema) : rootSchema;
    breadth_ = usualBreadth;
    note_->say({});
    if (found() && !found()->schema) {
        const std::vector<SchemaId> above =
            explorer->tree().generalisations(explorer->tree().encode(found()->query().pattern));
        centre_ = above.empty() ? rootSchema : above.front();
        note_->say(tr("This pattern is not in the tree. Shown is its nearest generalisation, under which Add "
                      "would hang it."));
    }
    draw();
}

void TreePage::draw() {
    if (const Shared<TreeExplorer>& explorer = focus().explorer();
        explorer && centre_ < explorer->tree().size()) {
        diagram_->setExcerpt(explorer, explorer->around(centre_, breadth_));
    }
}

} // namespace sukima
