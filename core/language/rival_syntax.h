#pragma once

#include "core/language/rules.h"

namespace sukima {

/// All that is known of one sentence's syntax before any decision. It has no dependencies if nothing is.
struct RivalSyntax {
    SentenceSyntax tree;           ///< With rivals for every word.
    std::vector<bool> headsPhrase; ///< By word; see LanguageRules::headsPhrase().
};

/// The analyser's view. A `trusted` tree, from a file or corrected by hand, takes the place of its best tree
/// and nearly all of the probability.
RivalSyntax rivalSyntax(const std::string& language, Sentence words, std::span<const Dependency> trusted);

/// The tree with these heads. The analyser names the relation of each word that has moved; without one, it
/// is "dep".
std::vector<Dependency> reattached(const std::string& language, SentenceSyntax sentence,
                                   std::span<const std::uint32_t> heads);

} // namespace sukima
