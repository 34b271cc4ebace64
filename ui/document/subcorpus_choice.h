#pragma once

#include "core/text/subcorpus.h"
#include "ui/widgets/background.h"
#include "ui/widgets/controls.h"

namespace sukima {

/// Chooses the whole corpus or a part of it. It is hidden while the corpus has no parts.
class SubcorpusChoice : public QComboBox {
    Q_OBJECT

public:
    /// `onChange` hears only of the user's changes.
    SubcorpusChoice(const char* name, const Action& onChange);

    /// `then` runs once they are on offer.
    void offerPartsOf(const Shared<Corpus>& corpus, Action then);
    [[nodiscard]] std::optional<Subcorpus> current() const;

private:
    std::vector<Subcorpus> parts_;
    LatestTask dividing_;
};

} // namespace sukima
