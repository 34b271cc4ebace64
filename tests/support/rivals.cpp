#include "tests/support/rivals.h"

#include "tests/core/values.h"
#include "tests/support/fixtures.h"

namespace sukima::test {

RivalSyntax madeUpSyntax(Sentence words, std::span<const std::uint32_t> heads, const UnitRivals& rivals) {
    RivalSyntax syntax{{withCapitalsAsNouns(std::move(words))}};
    for (const Word& word : syntax.tree.words) {
        syntax.headsPhrase.push_back(word.tag == PartOfSpeech::Noun);
    }
    const ContentWords units(syntax.headsPhrase);
    for (std::uint32_t word = 0; word < syntax.tree.words.size(); ++word) {
        const std::uint32_t unit = std::min(units.count({0, word}), units.size() - 1);
        std::vector<Rival>& own = syntax.tree.rivals.emplace_back();
        if (!units.has(word)) {
            syntax.tree.dependencies.push_back({units[unit], "case"});
            own.push_back({units[unit], 1});
            continue;
        }
        const auto wordOf = [&](std::uint32_t head) { return head == unit ? noIndex : units[head]; };
        syntax.tree.dependencies.push_back({wordOf(heads[unit]), "dep"});
        for (const Rival rival : rivals[unit]) {
            own.push_back({wordOf(rival.head), rival.probability});
        }
    }
    return syntax;
}

UnitRivals randomRivals(std::uint32_t units, std::uint64_t seed) {
    Random random(seed);
    UnitRivals rivals(units);
    for (std::vector<Rival>& own : rivals) {
        for (std::uint32_t head = 0; head < units; ++head) {
            own.push_back({head, std::pow(0.01 + random.unit(), 4)});
        }
    }
    return rivals;
}

Parser parserWith(std::initializer_list<const char*> schemas, std::vector<std::uint32_t> heads,
                  std::uint64_t seed) {
    static const Snapshot project = grown("y z y\ny y y\n");
    Steering steering;
    std::ranges::transform(schemas, std::back_inserter(steering.added), Pattern::fromText);
    // As if they had grown, since a schema that the user added is preferred.
    const Grammar steered(*project.grammar, steering);
    Parser parser{share(Grammar(share(steered.tree()))), project.model};
    parser.syntaxOf = [heads = std::move(heads), seed](Sentence words) {
        const auto units = static_cast<std::uint32_t>(
            std::ranges::count(withCapitalsAsNouns(words), PartOfSpeech::Noun, &Word::tag));
        if (heads.empty()) {
            return madeUpSyntax(std::move(words), std::vector(units, 0U), randomRivals(units, seed));
        }
        UnitRivals sure;
        for (const std::uint32_t head : heads) {
            sure.push_back({{head, 1}});
        }
        return madeUpSyntax(std::move(words), heads, sure);
    };
    return parser;
}

} // namespace sukima::test
