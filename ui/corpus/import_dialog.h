#pragma once

#include "ui/corpus/import_options_form.h"
#include "ui/document/document.h"
#include "ui/widgets/notices.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// Files or pasted text, and how to read them.
struct ImportRequest {
    std::vector<std::filesystem::path> paths; ///< The files and folders that the dialog lists.
    std::vector<ListedFile> files;            ///< Those that are imported.
    std::vector<Input> texts;
    ImportOptions options;
    bool allowsRepeats = false;
    bool grows = true;
    std::optional<GrowthSettings> growth; ///< By default, as the project last grew.
};

/// Imports, grows the tree if that was asked for, and shows the result. `then` runs after all of it.
void carryOut(Document& document, const ImportRequest& request, std::function<void()> then = {});

/// Shows what an import would give, and lets its files be ticked and its options be overridden.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, ImportRequest request, Shared<Corpus> corpus);

    /// With the ticked files.
    [[nodiscard]] ImportRequest request() const;

private:
    void readAgain();
    void showPreviews(Shared<std::vector<ImportPreview>> previews);
    void showFile(std::uint32_t index);
    void showTotals();
    void setTicked(std::span<const std::uint32_t> indexes, bool ticks);
    [[nodiscard]] bool isTicked(const ImportPreview& preview) const;

    ImportRequest request_;
    Shared<Corpus> corpus_;
    Shared<std::vector<ImportPreview>> previews_ = share(std::vector<ImportPreview>());
    std::map<std::filesystem::path, bool> ticksByUser_;
    std::uint32_t shown_ = 0; ///< The file whose sentences are on show.
    QLabel* summary_ = called("summary", paragraph({}, ""));
    ImportOptionsForm* form_;
    Banner* problem_ = new Banner("problem");
    Banner* twins_ = new Banner("twins");
    TableView* files_;
    TableView* content_;
    TableView* setAside_;
    QTabWidget* pages_;
    QCheckBox* repeats_;
    QCheckBox* grows_;
    QPushButton* accept_ = nullptr;
    LatestTask reading_;
};

} // namespace sukima
