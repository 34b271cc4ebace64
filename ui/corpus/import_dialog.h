#pragma once

#include "ui/document/document.h"
#include "ui/widgets/notices.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// Files or pasted text, and how to read them.
struct ImportRequest {
    std::vector<std::filesystem::path> paths;
    std::vector<Input> texts;
    ImportOptions options;
    bool allowsRepeats = false;
    bool grows = true;

    [[nodiscard]] std::vector<Reading> read(std::vector<SetAside>& setAside, Progress& progress) const;
};

/// Imports, grows the tree if that was asked for, and shows the result. `then` runs after all of it.
void carryOut(Document& document, const ImportRequest& request, std::function<void()> then = {});

/// Shows what an import would give, and lets its encoding, format, word boundaries and columns be overridden.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, ImportRequest request, Shared<Corpus> corpus);

    [[nodiscard]] ImportRequest request() const;

private:
    struct Preview;

    void readAgain();
    void showPreview(const Shared<Preview>& preview);
    void showColumns(const Reading& reading);

    ImportRequest request_;
    Shared<Corpus> corpus_;
    QComboBox* format_;
    QComboBox* encoding_;
    QComboBox* words_;
    QLineEdit* dictionary_;
    QLineEdit* keptWhole_;
    QBoxLayout* columnRow_ = row({});
    std::vector<QComboBox*> columnRoles_;
    QLabel* summary_ = called("summary", paragraph({}, ""));
    Banner* problem_ = new Banner("problem");
    TableView* content_;
    TableView* setAside_;
    QTabWidget* pages_;
    QCheckBox* repeats_;
    QCheckBox* grows_;
    QPushButton* accept_ = nullptr;
    LatestTask reading_;
};

} // namespace sukima
