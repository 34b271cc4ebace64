#pragma once

#include "core/language/analysers.h"
#include "ui/widgets/background.h"
#include "ui/widgets/notices.h"
#include "ui/widgets/table_view.h"

#include <QDialog>

namespace sukima {

/// Lists the analysers, trains one from a treebank, and removes one. The window stays usable meanwhile.
class AnalysersDialog : public QDialog {
    Q_OBJECT

public:
    explicit AnalysersDialog(QWidget* parent);

    /// Whether there is a corpus that could be analysed again.
    void setHasProject(bool hasProject) { again_->setEnabled(hasProject); }

Q_SIGNALS:
    void analysersChanged();
    void analysisWanted();

private:
    void list();
    void train(const QStringList& treebanks);
    void installTrained();
    /// Reports an Error from the change, or else says `done`.
    void changeAnalysers(const Action& change, const QString& done);
    void showTraining(bool isTraining);
    void removeSelected();

    TableView* table_;
    QComboBox* language_;
    QPushButton* train_;
    QPushButton* stop_;
    QPushButton* again_;
    QPushButton* use_;
    Shared<Analyser> trained_; ///< What `use_` installs.
    Banner* news_ = new Banner("analyserNews");
    Shared<std::vector<FoundAnalyser>> listed_;
    LatestTask listing_;
    LatestTask training_;
};

} // namespace sukima
