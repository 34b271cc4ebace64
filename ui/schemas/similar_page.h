#pragma once

#include "ui/schemas/schema_focus.h"
#include "ui/widgets/figure_view.h"

namespace sukima {

/// Slots and schemas that take the same fillers as those of the pattern in focus.
class SimilarPage : public FocusPage {
    Q_OBJECT

public:
    SimilarPage(Document& document, SchemaFocus& focus);

protected:
    void refresh() override;

private:
    struct Likeness;

    void compare();
    void showLikeness();

    QComboBox* slot_;
    TableView* slotTable_;
    TableView* schemaTable_;
    FigureView* map_;
    Placeholder* placeholder_;
    Shared<Likeness> likeness_;
    LatestTask comparing_;
};

} // namespace sukima
