#include "ui/document/subcorpus_choice.h"

#include "core/publish/tables/findings.h"

namespace sukima {

SubcorpusChoice::SubcorpusChoice(const char* name, const Action& onChange) {
    described(called(name, this), tr("Subcorpus"))->addItem(tr("Whole corpus"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    connect(this, &QComboBox::activated, this, onChange);
}

void SubcorpusChoice::offerPartsOf(const Shared<Corpus>& corpus, Action then) {
    dividing_.run([corpus](Progress&) { return subcorporaOf(*corpus); },
                  [this, then = std::move(then)](std::vector<Subcorpus> parts) {
                      parts_ = std::move(parts);
                      QStringList titles{tr("Whole corpus")};
                      for (const Subcorpus& part : parts_) {
                          titles << translated(subcorpusTitle(part));
                      }
                      setItems(this, titles);
                      setVisible(!parts_.empty());
                      then();
                  });
}

std::optional<Subcorpus> SubcorpusChoice::current() const {
    return indexOf(this) == 0 ? std::nullopt : std::optional(parts_[indexOf(this) - 1]);
}

} // namespace sukima
