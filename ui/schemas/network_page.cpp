#include "ui/schemas/network_page.h"

#include "ui/figures/schema_figures.h"

namespace sukima {

NetworkPage::NetworkPage(Document& document, SchemaFocus& focus)
    : FocusPage("network", document, focus),
      link_(button("extend", tr("Link an extension"), [this] { updateControls(); })),
      view_(new FigureView("networkView", tr("The construction network"))) {
    link_->setCheckable(true);
    open_ = button("openNode", tr("Open"), [this] {
        const NetworkNode& node = network_.nodes[selected_.value()];
        follow({Area::Schemas,
                node.subConstruction ? "slotClasses" : "about",
                node.query,
                {},
                {},
                node.subConstruction ? std::optional(node.subConstruction->index) : std::nullopt});
    });
    QPushButton* tidy = button("tidy", tr("Lay out afresh"), [this] {
        this->document().editNotebook(tr("Lay out afresh"),
                                      [](Notebook& notebook) { notebook.nodePositions.clear(); });
    });
    view_->setSpotsDraggable();
    placeholder_ = new Placeholder("noNetwork", column({row({{hint_, 1}, open_, link_, tidy}), {view_, 1}}));
    setLayout(column({placeholder_}));
    connect(view_, &FigureView::spotClicked, this, [this](int, std::uint32_t node) { choose(node); });
    connect(view_, &FigureView::spotDragged, this, &NetworkPage::drag);
}

void NetworkPage::refresh() {
    if (!partsChanged({project().notebook})) {
        return;
    }
    layingOut_.run(
        [listed = project()](Progress&) {
            Network network = buildNetwork(listed);
            std::vector<QPointF> positions = networkPositions(network, *listed.notebook);
            return std::pair(std::move(network), std::move(positions));
        },
        [this](std::pair<Network, std::vector<QPointF>> result) {
            const bool hasSameNodes = std::ranges::equal(network_.nodes, result.first.nodes, {},
                                                         &NetworkNode::key, &NetworkNode::key);
            std::tie(network_, positions_) = std::move(result);
            selected_ = hasSameNodes ? selected_ : std::nullopt;
            const Figure figure = networkFigure(network_, positions_, selected_);
            hasSameNodes && !project().notebook->nodePositions.empty() ? view_->updateFigure(figure)
                                                                       : view_->setFigure(figure);
            network_.nodes.empty()
                ? placeholder_->explain(tr("Your construction network appears here. Star schemas, or name "
                                           "slot classes, to put them in it."))
                : placeholder_->showContent();
            updateControls();
        });
}

void NetworkPage::updateControls() {
    link_->setEnabled(selected_.has_value());
    open_->setEnabled(selected_.has_value());
    link_->setChecked(link_->isChecked() && selected_);
    hint_->setText(
        link_->isChecked()
            ? tr("Now choose the construction that extends it. Choosing a linked one removes the link.")
            : tr("Solid arrows are elaborations, and dashed ones your extensions. Drag a box to move it."));
}

void NetworkPage::choose(std::uint32_t node) {
    if (link_->isChecked() && selected_ && node != selected_) {
        document().editNotebook(
            tr("Link an extension"),
            [link = std::pair(network_.nodes[*selected_].key, network_.nodes[node].key)](Notebook& notebook) {
                if (!notebook.extensionLinks.insert(link).second) {
                    notebook.extensionLinks.erase(link);
                }
            });
    }
    link_->setChecked(false);
    selected_ = node;
    view_->updateFigure(networkFigure(network_, positions_, selected_));
    updateControls();
}

void NetworkPage::drag(std::uint32_t node, QPointF shift, bool isDropped) {
    if (node >= positions_.size()) {
        return;
    }
    std::vector<QPointF> moved = positions_;
    moved[node] += shift;
    view_->updateFigure(networkFigure(network_, moved, node));
    if (isDropped) {
        // All are saved, so that the others do not shift to make room.
        positions_ = moved;
        document().editNotebook(
            tr("Move a construction"), [nodes = network_.nodes, moved](Notebook& notebook) {
                for (std::size_t index = 0; index < nodes.size(); ++index) {
                    notebook.nodePositions[nodes[index].key] = {moved[index].x(), moved[index].y()};
                }
            });
    }
}

} // namespace sukima
