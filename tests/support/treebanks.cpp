#include "tests/support/treebanks.h"

#include "core/support/names.h"
#include "core/support/random.h"
#include "core/text/unicode.h"

namespace sukima::test {
namespace {

struct MadeWord {
    std::string description; ///< Form, lemma and tag.
    std::string relation;
    int stepsToNoun = 0;
};

std::vector<MadeWord> nounPhrase(bool isObject, Random& random) {
    constexpr auto nouns = nameList("hundo", "kato", "birdo", "knabo", "pomo", "libro", "fiŝo", "domo");
    constexpr auto adjectives = nameList("granda", "bela", "nova", "ruĝa");
    const std::string ending = isObject ? "n" : "";
    const bool hasAdjective = random.below(2) == 0;
    std::vector<MadeWord> words;
    if (random.below(2) == 0) {
        words.push_back({"la/la/DET", "det", hasAdjective ? 2 : 1});
    }
    if (hasAdjective) {
        const std::string adjective(adjectives[random.below(size32(adjectives))]);
        words.push_back(
            {join(std::array<std::string, 3>{adjective + ending, adjective, "ADJ"}, "/"), "amod", 1});
    }
    const std::string noun(nouns[random.below(size32(nouns))]);
    words.push_back(
        {join(std::array<std::string, 3>{noun + ending, noun, "NOUN"}, "/"), isObject ? "obj" : "nsubj"});
    return words;
}

} // namespace

std::string tinyTreebank(std::uint32_t sentences, std::uint64_t seed) {
    constexpr auto stems = nameList("vid", "am", "manĝ", "trov", "hav");
    Random random(seed);
    std::vector<std::string> lines;
    for (std::uint32_t count = 0; count < sentences; ++count) {
        const std::string stem(stems[random.below(size32(stems))]);
        const MadeWord predicate{join(std::array<std::string, 3>{stem + "as", stem + "i", "VERB"}, "/"),
                                 "root"};
        const std::array parts{nounPhrase(false, random), nounPhrase(true, random), std::vector{predicate}};
        std::vector<MadeWord> words;
        for (const std::uint32_t part : random.permutation(size32(parts))) {
            words.insert(words.end(), parts[part].begin(), parts[part].end());
        }
        words.push_back({"././PUNCT", "punct"});
        const auto verb = std::ranges::find(words, "root", &MadeWord::relation) - words.begin() + 1;
        std::vector<std::string> cells;
        for (const MadeWord& word : words) {
            const auto head = word.stepsToNoun > 0 ? std::ssize(cells) + 1 + word.stepsToNoun : verb;
            cells.push_back(word.description + '/' + std::to_string(word.relation == "root" ? 0 : head) +
                            '/' + word.relation);
        }
        lines.push_back(join(cells));
    }
    return conlluOf(join(lines, " | "));
}

std::string conlluOf(const std::string& sentences) {
    std::string file;
    for (const std::string_view sentence : splitAt(sentences, '|')) {
        int number = 0;
        for (const std::string_view word : splitAtSpaces(sentence)) {
            const std::vector<std::string_view> pieces = splitAt(word, '/');
            std::vector<std::string> cells(pieces.begin(), pieces.end());
            cells.resize(5, "_");
            file += join(std::vector<std::string>{std::to_string(++number), cells[0], cells[1], cells[2], "_",
                                                  "_", cells[3], cells[4], "_", "_\n"},
                         "\t");
        }
        file += '\n';
    }
    return file;
}

} // namespace sukima::test
