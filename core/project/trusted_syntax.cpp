#include "core/project/trusted_syntax.h"

#include "core/language/typed_text.h"

namespace sukima {

TrustedSyntax::TrustedSyntax(Shared<Corpus> corpus, Shared<std::vector<Decision>> decisions)
    : corpus_(std::move(corpus)), decisions_(std::move(decisions)) {
    std::vector<std::uint32_t> trusted;
    for (std::uint32_t index = 0; index < corpus_->trees.size(); ++index) {
        if (!isAnalysers(corpus_->trees.origin(index)) && corpus_->trees.hasDependencies(index)) {
            trusted.push_back(index);
        }
    }
    trusted_ = share(std::move(trusted));
}

SyntaxTree TrustedSyntax::treeOf(std::span<const Word> words) const {
    if (const Decision* decision = findDecision(*decisions_, words);
        decision != nullptr && !decision->replaced.empty()) {
        return isAnalysers(decision->replaced.origin) ? SyntaxTree() : decision->replaced;
    }
    const auto found =
        std::ranges::find_if(*trusted_, [&](std::uint32_t index) { return corpus_->hasForms(index, words); });
    return found == trusted_->end() ? SyntaxTree() : corpus_->trees[*found];
}

RivalSyntax TrustedSyntax::operator()(Sentence words) const {
    const std::string language = languageOfTyped(*corpus_, words);
    const SyntaxTree trusted = treeOf(words);
    return rivalSyntax(language, std::move(words), trusted.dependencies);
}

} // namespace sukima
