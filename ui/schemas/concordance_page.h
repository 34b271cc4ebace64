#pragma once

#include "ui/schemas/schema_focus.h"

namespace sukima {

/// These hits, aligned by slot.
TableData concordanceData(const Shared<SchemaFocus::Found>& found,
                          const Shared<std::vector<std::uint32_t>>& hits);

/// Every hit of the pattern in focus, to read, label, exclude and realign.
class ConcordancePage : public FocusPage {
    Q_OBJECT

public:
    ConcordancePage(Document& document, SchemaFocus& focus);

    /// Takes the third typed text as the filter.
    void open(const Link& link) override;

protected:
    void refresh() override;

private:
    void list(TableView::Position position);
    /// Changes the marks of the selected hits, as one step to undo.
    void markSelected(const QString& title, const std::function<void(HitMark&)>& edit);
    void toggleExclusion();
    void labelSelected();
    void realign();
    void exportExamples();

    QSpinBox* sampleSize_;
    QSpinBox* seed_;
    QLabel* tally_ = called("tally", label({}, "muted"));
    TableView* table_;
    Placeholder* placeholder_;
    Shared<SchemaFocus::Found> listed_;
    Shared<std::vector<std::uint32_t>> hits_;
};

} // namespace sukima
