#pragma once

#include "core/language/rival_syntax.h"
#include "core/parsing/decision.h"

namespace sukima {

/// Gives a parser any sentence's syntax. It trusts the corpus's tree if that came from a file or was
/// corrected by hand. What a decision corrected counts as it was before, so that taking the decision back
/// leaves no trace.
class TrustedSyntax {
public:
    TrustedSyntax(Shared<Corpus> corpus, Shared<std::vector<Decision>> decisions);

    RivalSyntax operator()(Sentence words) const;

private:
    [[nodiscard]] SyntaxTree treeOf(std::span<const Word> words) const;

    Shared<Corpus> corpus_;
    Shared<std::vector<Decision>> decisions_;
    Shared<std::vector<std::uint32_t>> trusted_; ///< Sentences of the corpus.
};

} // namespace sukima
