#pragma once

#include "core/text/corpus.h"

namespace sukima {

/// The sentences in which a field has some value or, without a field, those of the source of that name.
struct Subcorpus {
    std::string field;
    std::string value;

    auto operator<=>(const Subcorpus&) const = default;
};

/// A star stands for any text.
bool fitsWildcards(std::string_view name, std::string_view pattern);

/// Their indexes. Letter case makes no difference, and the value may have stars. Throws an Error if there are
/// none.
std::vector<std::uint32_t> sentencesIn(const Corpus& corpus, const Subcorpus& subcorpus);

/// The values of each field that divides the corpus into at most 200 parts, then the sources if there are
/// several.
std::vector<Subcorpus> subcorporaOf(const Corpus& corpus);

} // namespace sukima
