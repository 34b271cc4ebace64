#pragma once

#include "core/project/findings.h"
#include "ui/document/subcorpus_choice.h"
#include "ui/schemas/schema_focus.h"

#include <QTimer>

namespace sukima {

/// The constructions that growth found, each with its evidence.
class FindingsPage : public FocusPage {
    Q_OBJECT

public:
    FindingsPage(Document& document, SchemaFocus& focus);

protected:
    void refresh() override;

private:
    struct Listing {
        Shared<TreeExplorer> explorer;
        Shared<std::vector<FindingEntry>> entries;
        std::optional<Subcorpus> subcorpus;
    };

    void offerSubcorpora();
    void explainLimit();
    [[nodiscard]] FindingsFilter filter() const;
    void list(TableView::Position position);
    void pointAtFocus();
    [[nodiscard]] to::Hits hitsAt(const TableView* table, std::uint32_t row) const;

    QComboBox* kind_;
    QLineEdit* word_;
    SubcorpusChoice* subcorpus_;
    Banner* limit_ = new Banner("limit");
    TableView* table_;
    TableView* variants_;
    Placeholder* none_;
    Placeholder* placeholder_;
    QTimer pause_;
    std::weak_ptr<const Corpus> divided_;
    Listing listed_;
    Shared<std::vector<SchemaId>> variantIds_;
    std::weak_ptr<const TreeExplorer> variantsOf_;
    LatestTask listing_;
};

} // namespace sukima
