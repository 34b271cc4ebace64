#pragma once

#include "ui/schemas/schema_focus.h"

#include <QTreeView>

namespace sukima {

class OutlineModel;

/// The schemas as a list or an outline: the most telling first.
class SchemaList : public FocusPage {
    Q_OBJECT

public:
    SchemaList(Document& document, SchemaFocus& focus);

    /// What regrowth changed. It is for the workspace to show, since the list itself may be hidden.
    [[nodiscard]] Banner* news() const { return news_; }

Q_SIGNALS:
    void chosen(const sukima::Query& query);

protected:
    void refresh() override;

private:
    enum Kind : std::uint8_t { Telling, All, Outline, Noted, Came, Went };

    void list(TableView::Position position);
    void listSchemas(TableView::Position position);
    void listQueries(std::vector<Query> queries, TableView::Position position);
    void listChanges();
    void pointAtFocus();

    QComboBox* kind_;
    QSpinBox* leastMatches_;
    Banner* news_ = new Banner("news");
    TableView* table_;
    QTreeView* outline_ = called("outline", new QTreeView);
    OutlineModel* outlineModel_;
    QWidget* outlineCard_;
    Placeholder* placeholder_;
    std::function<Query(std::uint32_t)> queryAt_;
    Shared<std::vector<SchemaId>> schemas_;
    Shared<SchemaChanges> changes_;
    std::weak_ptr<const Growth> listedTree_;
    std::weak_ptr<const Growth> compared_;
    LatestTask listing_;
    LatestTask comparing_;
};

} // namespace sukima
