#pragma once

#include "core/frames/clauses.h"
#include "ui/document/document.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// Examples of clauses. Each opens its sentence, or its row among the triples.
class InstanceList : public TableView {
    Q_OBJECT

public:
    InstanceList(const char* name, Document& document);

    void list(Shared<Corpus> corpus, Shared<std::vector<ClauseInstance>> instances);

private:
    Shared<Corpus> corpus_;
    Shared<std::vector<ClauseInstance>> instances_;
};

} // namespace sukima
