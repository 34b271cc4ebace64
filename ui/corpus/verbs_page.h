#pragma once

#include "core/publish/tables/verbs.h"
#include "ui/document/instance_list.h"
#include "ui/document/panel.h"
#include "ui/document/subcorpus_choice.h"
#include "ui/figures/profile_figure.h"
#include "ui/widgets/figure_view.h"

namespace sukima {

/// A verb's profile, perhaps beside that of another verb or subcorpus, and the examples behind each count.
class VerbsPage : public Panel {
    Q_OBJECT

public:
    explicit VerbsPage(Document& document);

    void open(const Link& link) override;

protected:
    void refresh() override;

private:
    struct Shown {
        Shared<std::vector<ProfiledVerb>> verbs;
        Shared<std::vector<ProfileRow>> rows;
        DrawnProfile drawn;
    };

    [[nodiscard]] std::vector<ProfileRequest> requests() const;
    void profile();
    void showProfiles(Shown shown);
    void followSpot(ProfileSpot spot);

    std::array<QLineEdit*, 2> verbs_{};
    std::array<SubcorpusChoice*, 2> subcorpora_{};
    QComboBox* order_ = nullptr;
    QLabel* uses_ = called("uses", label({}, "heading"));
    FigureView* figure_;
    TableView* table_;
    InstanceList* examples_;
    Placeholder* placeholder_ = nullptr;
    Shown shown_;
    LatestTask profiling_;
    LatestTask listing_;
};

} // namespace sukima
