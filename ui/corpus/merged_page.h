#pragma once

#include "ui/document/panel.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// The words that count as others: merging more, and separating them again.
class MergedPage : public Panel {
    Q_OBJECT

public:
    explicit MergedPage(Document& document);

protected:
    void refresh() override;

private:
    void merge();
    void separateSelected();

    QLineEdit* typed_;
    TableView* table_;
    Placeholder* placeholder_;
    Shared<std::vector<MergedWord>> words_;
    LatestTask listing_;
};

} // namespace sukima
