#pragma once

#include "ui/classes/evidence_page.h"
#include "ui/classes/fit_form.h"
#include "ui/classes/map_page.h"
#include "ui/document/fit_choice.h"
#include "ui/document/instance_list.h"
#include "ui/widgets/figure_view.h"

#include <QSlider>

namespace sukima {

/// Latent classes of triples: fitting them, reading them and naming them.
class ClassesWorkspace : public Panel {
    Q_OBJECT

public:
    explicit ClassesWorkspace(Document& document);

    void open(const Link& link) override;

protected:
    void refresh() override;

private:
    QTabWidget* makePages();
    void followSpot(int kind, std::uint32_t id);
    [[nodiscard]] WordRanking ranking() const {
        return {relevance_->value() / 100.0, real(leastCount_->value())};
    }
    void showClasses();
    void choose(std::uint32_t latentClass);
    void drawPage();
    void drawSenses();
    void listExamples();
    void showWord();
    void nameClass();

    FitForm* form_;
    FitChoice* fits_;
    Banner* news_ = new Banner("fitNews");
    Banner* spare_ = new Banner("spareNames");
    QLabel* finding_ = called("finding", paragraph({}, "heading"));
    FigureView* senses_;
    MapPage* map_;
    TableView* classes_;
    QSlider* relevance_ = called("relevance", new QSlider(Qt::Horizontal));
    QSpinBox* leastCount_;
    QWidget* rankingControls_ = nullptr;
    FigureView* bars_;
    InstanceList* examples_;
    FigureView* table_;
    FigureView* heatMap_;
    QComboBox* heatColumn_ = nullptr;
    QLineEdit* word_ = nullptr;
    QComboBox* wordColumn_ = nullptr;
    TableView* wordClasses_;
    Placeholder* wordArea_;
    EvidencePage* evidence_ = new EvidencePage;
    QTabWidget* pages_;
    Placeholder* placeholder_;
    NamedFit shown_;
    std::uint32_t current_ = 0;
    LatestTask checking_;
    LatestTask drawing_;
    LatestTask listing_;
    LatestTask labelling_;
};

} // namespace sukima
