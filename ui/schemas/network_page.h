#pragma once

#include "core/project/network.h"
#include "ui/schemas/schema_focus.h"
#include "ui/widgets/figure_view.h"

namespace sukima {

/// The construction network: starred schemas and named sub-constructions, to arrange and to link.
class NetworkPage : public FocusPage {
    Q_OBJECT

public:
    NetworkPage(Document& document, SchemaFocus& focus);

protected:
    void refresh() override;

private:
    void choose(std::uint32_t node);
    void drag(std::uint32_t node, QPointF shift, bool isDropped);
    void updateControls();

    QPushButton* link_;
    QPushButton* open_;
    QLabel* hint_ = paragraph();
    FigureView* view_;
    Placeholder* placeholder_;
    Network network_;
    std::vector<QPointF> positions_;
    std::optional<std::uint32_t> selected_;
    LatestTask layingOut_;
};

} // namespace sukima
