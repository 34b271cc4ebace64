#pragma once

#include "core/support/progress.h"
#include "core/text/corpus.h"

namespace sukima {

/// The whole corpus, with each source as a document and the fields as comments. What is not known is "_".
std::string conlluText(const Corpus& corpus, Progress& progress);

} // namespace sukima
