#pragma once

#include "ui/document/panel.h"
#include "ui/widgets/plot.h"

#include <QTimer>

namespace sukima {

/// Chooses verbs and settings, and fits classes with a live plot of their convergence.
class FitForm : public Panel {
    Q_OBJECT

public:
    explicit FitForm(Document& document);

    void open(const Link& link) override;
    /// With these verbs in the form.
    void fitAgain(const FrameFit& frames);
    void fit();

private:
    struct LiveCourses;

    /// Replaces the verbs with the group of the first: from a thesaurus file or, if `thesaurus` is empty, by
    /// similarity.
    void findGroup(const std::filesystem::path& thesaurus);
    [[nodiscard]] std::vector<std::string> verbs() const;
    /// From the verb's latest fit, or else from a new one.
    void showSenses(const QString& verb);
    void showCourses();

    QLineEdit* verbs_;
    QSpinBox* classes_;
    QSpinBox* seed_;
    QCheckBox* isPlain_;
    Plot* live_;
    QTimer watcher_;
    std::shared_ptr<LiveCourses> courses_;
    LatestTask grouping_;
};

} // namespace sukima
