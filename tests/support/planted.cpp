#include "tests/support/planted.h"

#include "core/support/numbers.h"
#include "core/support/random.h"
#include "core/text/word.h"
#include "tests/support/treebanks.h"

#include <algorithm>

namespace sukima::test {
namespace {

struct TreeWord {
    std::string word; ///< form/lemma/TAG
    std::string relation;
    std::uint32_t head = noIndex;
};
using TreeWords = std::vector<TreeWord>;

std::string treebankOf(const std::vector<TreeWords>& sentences) {
    std::string text;
    for (const TreeWords& sentence : sentences) {
        for (const TreeWord& word : sentence) {
            text.append(word.word)
                .append("/")
                .append(std::to_string(word.head + 1))
                .append("/")
                .append(word.relation)
                .append(" ");
        }
        text += '|';
    }
    text.pop_back();
    return conlluOf(text);
}

class Planter {
public:
    explicit Planter(std::uint64_t seed) : random_(seed) {}

    TreeWords sentence() {
        words_.clear();
        const std::uint32_t choice = random_.below(100);
        if (choice < 3) {
            return notice();
        }
        const std::uint32_t subject = choice < 7 ? name() : nounPhrase("nsubj");
        if (choice < 12) {
            predicate(subject, inflected("gorp"));
            add(random_.below(2) == 0 ? "her/her/PRON" : "my/my/PRON", "nmod:poss", size32(words_) + 1);
            add("snarf/snarf/NOUN", "obj", verb_);
        } else if (choice < 17) {
            predicate(subject, inflected("blick"));
            nounPhrase("obj", verb_);
            marked({"wug/wug/ADP"}, "case", "obl", verb_);
        } else if (choice >= 93) {
            predicate(subject, inflected("flim"));
            objectWithParticle(choice < 97);
        } else {
            predicate(subject, inflected(drawn("v", 30)));
            complements(choice);
        }
        add("././PUNCT", "punct", verb_);
        return words_;
    }

private:
    std::uint32_t add(std::string word, std::string relation, std::uint32_t head = noIndex) {
        words_.push_back({std::move(word), std::move(relation), head});
        return size32(words_) - 1;
    }

    std::string drawn(const std::string& start, std::uint32_t count) {
        const std::uint32_t number = random_.below(count);
        return start + static_cast<char>('a' + number / 10) + static_cast<char>('o' + number % 10);
    }

    std::string inflected(const std::string& lemma) {
        return lemma + (random_.below(2) == 0 ? "s/" : "ed/") + lemma + "/VERB";
    }

    void predicate(std::uint32_t subject, std::string verb) {
        verb_ = add(std::move(verb), "root");
        words_[subject].head = verb_;
    }

    std::uint32_t nounPhrase(std::string relation, std::uint32_t head = noIndex) {
        const std::string noun = drawn("n", 60);
        add(words_.empty() ? "The/the/DET" : "the/the/DET", "det", size32(words_) + 1);
        return add(noun + '/' + noun + "/NOUN", std::move(relation), head);
    }

    std::uint32_t name() {
        add("Captain/Captain/PROPN", "compound", 1);
        return add("Zork/Zork/PROPN", "nsubj");
    }

    /// A noun phrase after its markers, of which the later ones are fixed to the first.
    std::uint32_t marked(const std::vector<std::string>& markers, const std::string& marking,
                         std::string relation, std::uint32_t head) {
        const std::uint32_t first = add(markers.front(), marking);
        for (const std::string& marker : std::span(markers).subspan(1)) {
            add(marker, "fixed", first);
        }
        const std::uint32_t noun = nounPhrase(std::move(relation), head);
        words_[first].head = noun;
        return noun;
    }

    void objectWithParticle(bool isParticleFirst) {
        if (isParticleFirst) {
            add("up/up/ADP", "compound:prt", verb_);
        }
        nounPhrase("obj", verb_);
        if (!isParticleFirst) {
            add("up/up/ADP", "compound:prt", verb_);
        }
    }

    void complements(std::uint32_t choice) {
        if (choice < 22) {
            const std::uint32_t first = marked({"zib/zib/CCONJ"}, "cc:preconj", "obj", verb_);
            marked({"zab/zab/CCONJ"}, "cc", "conj", first);
            return;
        }
        const std::uint32_t object = nounPhrase("obj", verb_);
        if (choice < 27) {
            marked({"pim/pim/ADP", "dax/dax/ADP", "fep/fep/ADP"}, "case", "obl", verb_);
        } else if (choice < 40) {
            marked({"and/and/CCONJ"}, "cc", "conj", object);
        } else if (choice < 85) {
            const std::string preposition = choice < 45 ? "wug" : drawn("p", 12);
            marked({preposition + '/' + preposition + "/ADP"}, "case", "obl", verb_);
        }
    }

    TreeWords notice() {
        const std::string number = std::to_string(random_.below(10'000));
        return {{"Item/item/NOUN", "nsubj", 2},   {number + '/' + number + "/NUM", "nummod", 0},
                {"stands/stand/VERB", "root"},    {"under/under/ADP", "case", 5},
                {"strict/strict/ADJ", "amod", 5}, {"licence/licence/NOUN", "obl", 2},
                {"././PUNCT", "punct", 2}};
    }

    Random random_;
    TreeWords words_;
    std::uint32_t verb_ = 0;
};

void addRandomPhrase(Random& random, Span span, std::uint32_t head, TreeWords& words) {
    static const std::array content{"a/a/NOUN", "b/b/NOUN", "c/c/VERB", "cs/c/VERB", "d/d/ADJ"};
    static const std::array<TreeWord, 4> functional{
        {{"p/p/ADP", "case"}, {"q/q/AUX", "aux"}, {"t/t/DET", "det"}, {",/,/PUNCT", "punct"}}};
    const std::uint32_t at = span.begin + random.below(span.size());
    if (span.size() == 1 && head != noIndex && random.below(3) > 0) {
        words[at] = functional[random.below(size32(functional))];
        words[at].head = head;
        return;
    }
    words[at] = {content[random.below(size32(content))], head == noIndex ? "root" : "obl", head};
    for (Span side : {Span{span.begin, at}, Span{at + 1, span.end}}) {
        while (side.size() > 0) {
            const std::uint32_t end = side.begin + 1 + random.below(std::min(side.size(), 4U));
            addRandomPhrase(random, {side.begin, end}, at, words);
            side.begin = end;
        }
    }
}

} // namespace

std::string plantedTreebank(std::uint32_t sentences, std::uint64_t seed, WordOrderOf order) {
    Planter planter(seed);
    std::vector<TreeWords> all(sentences);
    std::vector<std::string> words;
    for (TreeWords& sentence : all) {
        sentence = planter.sentence();
        std::ranges::transform(sentence, std::back_inserter(words), &TreeWord::word);
    }
    if (order == WordOrderOf::Chance) {
        std::vector<std::uint32_t> dealt = Random(seed).permutation(size32(words));
        for (TreeWords& sentence : all) {
            for (TreeWord& word : sentence) {
                word.word = words[dealt.back()];
                dealt.pop_back();
            }
        }
    }
    return treebankOf(all);
}

std::string randomTreebank(std::uint32_t sentences, std::uint64_t seed) {
    Random random(seed);
    std::vector<TreeWords> all(sentences);
    for (TreeWords& sentence : all) {
        sentence.resize(2 + random.below(11));
        addRandomPhrase(random, {0, size32(sentence)}, noIndex, sentence);
    }
    return treebankOf(all);
}

} // namespace sukima::test
