#include "core/language/rival_syntax.h"

#include "core/language/analysers.h"

namespace sukima {
namespace {

/// Nothing happens without an analyser.
void analyseIn(const std::string& language, SentenceSyntax& sentence, Rivals rivals) {
    if (const Shared<Analyser> analyser = findAnalyser(language).analyser) {
        rulesFor(language).analyse(*analyser, std::span(&sentence, 1), rivals);
    }
}

} // namespace

RivalSyntax rivalSyntax(const std::string& language, Sentence words, std::span<const Dependency> trusted) {
    constexpr double doubt = 0.02;
    RivalSyntax found{{std::move(words)}};
    SentenceSyntax& tree = found.tree;
    analyseIn(language, tree, Rivals::Weighed);
    tree.rivals.resize(tree.words.size());
    if (!trusted.empty()) {
        tree.dependencies.assign(trusted.begin(), trusted.end());
    }
    for (std::size_t at = 0; at < tree.dependencies.size(); ++at) {
        std::vector<Rival>& rivals = tree.rivals[at];
        if (!trusted.empty() || rivals.empty()) {
            for (Rival& rival : rivals) {
                rival.probability *= doubt;
            }
            rivals.push_back({tree.dependencies[at].head, 1 - doubt});
        }
        found.headsPhrase.push_back(
            rulesFor(language).headsPhrase(tree.words[at], tree.dependencies[at].relation));
    }
    return found;
}

std::vector<Dependency> reattached(const std::string& language, SentenceSyntax sentence,
                                   std::span<const std::uint32_t> heads) {
    for (std::size_t at = 0; at < heads.size(); ++at) {
        if (sentence.dependencies[at].head != heads[at]) {
            sentence.dependencies[at] = {heads[at], std::string(heads[at] == noIndex ? "root" : unlabelled)};
        }
    }
    analyseIn(language, sentence, Rivals::Omitted);
    for (Dependency& arc : sentence.dependencies) {
        if (arc.relation == unlabelled) {
            arc.relation = "dep";
        }
    }
    return std::move(sentence.dependencies);
}

} // namespace sukima
