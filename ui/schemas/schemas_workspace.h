#pragma once

#include "ui/schemas/schema_focus.h"

namespace sukima {

class SchemaList;

/// The pattern box, the list of schemas, and the pages about the one in focus.
class SchemasWorkspace : public Panel {
    Q_OBJECT

public:
    explicit SchemasWorkspace(Document& document);

    void open(const Link& link) override;

protected:
    void refresh() override;

private:
    void showListIfWanted();
    void search();
    void showFound();
    void showNote();
    void choose(const Query& query);
    QPushButton* flagButton(const char* name, const QString& text, const QString& tip,
                            std::optional<bool> NoteChange::* flag);

    SchemaFocus focus_;
    QLineEdit* pattern_;
    QComboBox* scope_;
    Banner* problem_ = new Banner("patternProblem");
    Banner* stale_ = new Banner("stale");
    ChipLabel* heading_ = called("heading", new ChipLabel(19));
    QLabel* matches_ = called("matches", label({}, "muted"));
    QPushButton* star_;
    QPushButton* ban_;
    QPushButton* add_;
    QPushButton* widen_;
    QWidget* header_;
    SchemaList* list_ = nullptr;
    QTabWidget* pages_;
    Scope treeScope_ = Scope::Whole;
    bool isAwaitingTyped_ = false;
    std::optional<Query> shown_;
};

} // namespace sukima
