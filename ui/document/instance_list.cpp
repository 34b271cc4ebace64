#include "ui/document/instance_list.h"

#include "core/publish/tables/verbs.h"

namespace sukima {

InstanceList::InstanceList(const char* name, Document& document) : TableView(name, tr("Examples")) {
    connect(this, &TableView::activated, this, [this, &document](std::uint32_t row) {
        const ClauseInstance& instance = (*instances_)[row];
        Q_EMIT document.linkFollowed(
            instance.sentence == noIndex
                ? Link(Page::Triples, to::TriplesWith{qt(instance.words.object)})
                : Link(Page::Sentences, to::CorpusSentence{corpus_->origins[instance.sentence].id}));
    });
}

void InstanceList::list(Shared<Corpus> corpus, Shared<std::vector<ClauseInstance>> instances) {
    corpus_ = std::move(corpus);
    instances_ = std::move(instances);
    setData(instanceTable(corpus_, instances_));
}

} // namespace sukima
