#pragma once

#include "ui/corpus/syntax_pane.h"
#include "ui/document/panel.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// The corpus sentence by sentence, to search, edit and follow into the other workspaces.
class SentencesPage : public Panel {
    Q_OBJECT

public:
    explicit SentencesPage(Document& document);

    void open(const Link& link) override;

protected:
    void refresh() override;

private:
    void listSentences(TableView::Position position);
    void showRows(const Shared<Corpus>& corpus, const Shared<std::vector<std::uint32_t>>& rows,
                  TableView::Position position);
    /// Calls `action` with the selected sentence's index, if there is one.
    [[nodiscard]] Action withCurrent(const std::function<void(std::uint32_t)>& action);
    [[nodiscard]] std::set<SentenceId> selectedSentences() const;
    void showContext();
    void edit(std::uint32_t sentence);
    void editBoundaries(std::uint32_t sentence);
    void editFields();
    void removeSelected();
    void abstractSelected();

    QComboBox* source_;
    QComboBox* metadata_;
    QCheckBox* showsBoundaries_;
    TableView* table_;
    SyntaxPane* syntax_;
    QLabel* context_ = called("context", paragraph());
    Shared<Corpus> corpus_; ///< What the rows on show belong to.
    Shared<std::vector<std::uint32_t>> rows_;
    std::optional<SentenceId> wanted_;
    LatestTask listing_;
    LatestTask listingMetadata_;
    LatestTask gatheringFields_;
};

} // namespace sukima
