#pragma once

#include "core/language/rules.h"
#include "ui/figures/figure.h"

namespace sukima {

/// Words in a row over their tags and lemmas, with an arrow from each head. With `showsDoubts`, one that the
/// analyser doubts is dashed. The `chosen` word's possible heads show their probabilities. Punctuation has no
/// arrow unless it is chosen. Each word is a spot, in order.
Figure dependencyFigure(const SentenceSyntax& sentence, std::optional<std::uint32_t> chosen,
                        bool showsDoubts);

/// "nsubj — subject", or whichever of the two there is.
QString termWithTitle(std::string_view name, const Message& title);

} // namespace sukima
