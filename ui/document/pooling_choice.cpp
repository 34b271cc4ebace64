#include "ui/document/pooling_choice.h"

namespace sukima {

PoolingChoice::PoolingChoice(Document& document) : document_(document) {
    const Action apply = [this] {
        document_.perform(tr("Pool pronouns and names"), poolWords, static_cast<Pooling>(indexOf(pronouns_)),
                          static_cast<Pooling>(indexOf(names_)));
    };
    pronouns_ = choice(
        "pronouns", tr("Pooled, all pronouns for people count as one word, and other pronouns are left out."),
        {tr("Pronouns pooled"), tr("Pronouns left out"), tr("Pronouns kept")}, apply);
    names_ =
        choice("names",
               tr("Pooled, all names count as one word or, in Japanese, as one each for people, places and "
                  "organisations."),
               {tr("Names pooled"), tr("Names left out"), tr("Names kept")}, apply);
    setLayout(row({pronouns_, names_}));
    // Also when a change fails.
    for (const auto signal : {&Document::changed, &Document::idle}) {
        connect(&document, signal, this, &PoolingChoice::follow);
    }
    follow();
}

void PoolingChoice::follow() {
    if (document_.waitingChanges() == 0) {
        pronouns_->setCurrentIndex(static_cast<int>(document_.project().notebook->triples.pronouns));
        names_->setCurrentIndex(static_cast<int>(document_.project().notebook->triples.names));
    }
}

} // namespace sukima
