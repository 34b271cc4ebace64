#pragma once

#include "core/model/training.h"
#include "core/model/word_order.h"

namespace sukima {

/// All that is learnt from a corpus beside its tree.
struct Model {
    PublishedModel published;
    NormalisedModel normalised;
    WordOrder wordOrder = WordOrder::VerbEarly;
};

/// A grammar with the model that weighs its rules. Cheap to copy, immutable and thread-safe.
struct TrainedGrammar {
    std::shared_ptr<const Grammar> grammar;
    std::shared_ptr<const Model> model;
};

} // namespace sukima
