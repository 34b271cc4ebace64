#include "core/language/english/english.h"

#include "core/language/analysers.h"
#include "core/language/word_by_word.h"
#include "core/support/ordering.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

constexpr std::string_view negatedEnding = "_not";

bool isHyphenated(std::string_view word) {
    return contains(word, '-') && !word.starts_with('-') && !word.ends_with('-') &&
           word.find("--") == std::string_view::npos &&
           word.find_first_of("/@.:") == std::string_view::npos && anyCharacter(word, isLowerCase);
}

/// A hyphenated word stays whole if the analyser knows it so, like "e-mail". `analyser` may be null.
void addPieces(std::string_view word, const Analyser* analyser, std::vector<std::string_view>& pieces) {
    constexpr std::string_view negation = "not";
    const std::string small = foldCase(word);
    std::size_t clitic = small.size() == word.size() ? englishCliticLength(small) : 0;
    clitic = small == "cannot" ? negation.size() : clitic;
    std::string_view stem = word.substr(0, word.size() - clitic);
    if (isHyphenated(stem) && (analyser == nullptr || !knowsWord(*analyser, stem))) {
        for (std::size_t hyphen = stem.find('-'); hyphen != std::string_view::npos; hyphen = stem.find('-')) {
            pieces.insert(pieces.end(), {stem.substr(0, hyphen), stem.substr(hyphen, 1)});
            stem.remove_prefix(hyphen + 1);
        }
    }
    pieces.push_back(stem);
    if (clitic > 0) {
        pieces.push_back(word.substr(word.size() - clitic));
    }
}

/// A sentence's words in pieces.
struct InPieces {
    std::vector<std::string_view> pieces;
    std::vector<std::uint32_t> wordOf;
};

/// "didn't" is an auxiliary with the lemma do_not, "Emma's" is Emma, and "drawing-rooms" is drawing-room.
void describeJoined(const Analyser& analyser, std::span<const std::string_view> pieces,
                    std::span<const ParsedUnit> parsed, const ParsedUnit& whole, Word& word) {
    using enum PartOfSpeech;
    const bool hasClitic = pieces[pieces.size() - 2] != "-";
    const bool isNegated = hasClitic && foldCase(pieces.back()).starts_with('n');
    const std::size_t last = pieces.size() - (hasClitic ? 2 : 1);
    Word stem{std::string(pieces[last])};
    describeWord(analyser, parsed[last].tag, stem);
    PartOfSpeech tag = last == 0 ? stem.tag : whole.tag;
    if (last > 0 && (whole.dependency.relation == "amod" || tag == Punctuation)) {
        tag = Adjective;
    }
    if (word.tag == Unknown) {
        word.tag = tag;
    }
    if (word.lemma.empty()) {
        const std::string start(pieces.front().begin(), pieces[last].begin());
        const bool inflects = last == 0 || (word.tag == stem.tag && (word.tag == Noun || word.tag == Verb));
        word.lemma =
            start + (inflects ? stem.lemma : stem.form) + std::string(isNegated ? negatedEnding : "");
        if (last > 0 && word.tag != ProperNoun) {
            word.lemma = foldCase(word.lemma);
        }
    }
}

/// Where the tag does not settle it: possessive "her", and "National" as part of a name.
void fitLemmaToTree(const ParsedRun& tree, std::uint32_t at, Word& word) {
    using enum PartOfSpeech;
    const auto& [head, relation] = tree[at].dependency;
    const bool modifiesName = at > 0 && head != noIndex && tree[head].tag == ProperNoun;
    if (relation == "nmod:poss" && foldCase(word.form) == "her") {
        word.lemma = "her";
    } else if (modifiesName && (word.tag == Adjective || word.tag == Noun) &&
               word.form == capitalised(word.form)) {
        word.lemma = word.lemma == foldCase(word.lemma) ? capitalised(word.lemma) : word.lemma;
    }
}

} // namespace

bool readsAsEnglish(std::span<const Word> words) {
    constexpr double leastKnown = 0.8;
    std::vector<std::string_view> pieces;
    for (const Word& word : words) {
        addPieces(word.form, nullptr, pieces);
    }
    // Single letters, numbers and names are the same in many languages.
    std::erase_if(pieces, [](std::string_view piece) {
        const char32_t first = firstCharacter(piece);
        return characterCount(piece) < 2 || !isLetterOrDigit(first) || isUpperCase(first) || isDigit(first);
    });
    const Shared<Analyser> analyser = pieces.empty() ? nullptr : findAnalyser("en").analyser;
    const auto isKnown = [&](std::string_view piece) { return knowsWord(*analyser, piece); };
    return analyser && ratio(std::ranges::count_if(pieces, isKnown), pieces.size()) >= leastKnown;
}

std::size_t englishCliticLength(std::string_view word) {
    constexpr std::size_t longestCliticBytes = 5;
    for (std::size_t length = std::min(longestCliticBytes, word.size() - 1); length > 1; --length) {
        if (isEnglishClitic(word.substr(word.size() - length))) {
            return length;
        }
    }
    return 0;
}

void English::analyse(const Analyser& analyser, std::span<SentenceSyntax> sentences, Rivals rivals) const {
    std::vector<InPieces> divided;
    std::vector<UnitRun> runs;
    for (const SentenceSyntax& sentence : sentences) {
        auto& [pieces, wordOf] = divided.emplace_back();
        UnitRun& run = runs.emplace_back();
        std::ranges::transform(sentence.dependencies, std::back_inserter(run.heads), &Dependency::head);
        for (std::uint32_t at = 0; at < sentence.words.size(); ++at) {
            if (run.heads.empty()) {
                addPieces(sentence.words[at].form, &analyser, pieces);
            } else {
                pieces.push_back(sentence.words[at].form);
            }
            wordOf.resize(pieces.size(), at);
        }
        for (const std::string_view piece : pieces) {
            addWord(piece, run);
        }
    }
    const std::vector<ParsedRun> parsed = analyser.parser.parse(runs, rivals);
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        const auto& [pieces, wordOf] = divided[index];
        Sentence& words = sentences[index].words;
        ParsedRun ofWords = regroup(parsed[index], wordOf, size32(words));
        Span own;
        for (std::uint32_t at = 0; at < words.size(); ++at) {
            own = {own.end, own.end + 1};
            while (own.end < wordOf.size() && wordOf[own.end] == at) {
                ++own.end;
            }
            const bool lacksLemma = words[at].lemma.empty();
            if (own.size() == 1) {
                describeWord(analyser, ofWords[at].tag, words[at]);
            } else {
                describeJoined(analyser, slice(pieces, own), slice(parsed[index], own), ofWords[at],
                               words[at]);
            }
            if (lacksLemma) {
                fitLemmaToTree(ofWords, at, words[at]);
            }
        }
        takeTree(std::move(ofWords), sentences[index]);
    }
}

Analyser English::learn(std::span<const SentenceRecord> treebank, const Company& company,
                        ParserSettings settings, Progress& progress) const {
    std::vector<SentenceSyntax> examples;
    for (const SentenceRecord& sentence : treebank) {
        examples.push_back({sentence.words, sentence.tree.dependencies});
    }
    return learnWordByWord(examples, irregularEnglishWords(), company, settings, progress);
}

std::vector<Clue> English::wordClues(std::span<const Word> words) const {
    std::vector<std::string_view> pieces;
    for (const Word& word : words) {
        addPieces(word.form, nullptr, pieces);
    }
    std::vector<Clue> clues;
    std::ranges::transform(pieces, std::back_inserter(clues), clueOfWord);
    return clues;
}

std::string English::nounAt(const SentenceSyntax& sentence, std::uint32_t at) const {
    const bool startsName = at + 1 < sentence.words.size() && sentence.dependencies[at + 1].head == at &&
                            withoutSubtype(sentence.dependencies[at + 1].relation) == "flat";
    const bool isTitle =
        startsName &&
        contains(nameList("sir", "lady", "lord", "miss", "mr", "mr.", "mrs", "mrs.", "ms.", "dr", "dr.",
                          "captain", "colonel", "admiral", "general", "father", "professor", "president"),
                 foldCase(sentence.words[at].form));
    return sentence.words[isTitle ? at + 1 : at].lemma;
}

std::string English::activeVerbAt(const SentenceSyntax& sentence, std::uint32_t at) const {
    const std::string verb = LanguageRules::activeVerbAt(sentence, at);
    return verb.substr(0, verb.size() - (verb.ends_with(negatedEnding) ? negatedEnding.size() : 0));
}

NounKind English::kindOfNoun(std::string_view noun) const {
    static constexpr auto others =
        nameList("it", "itself", "this", "that", "these", "those", "which", "who", "whom", "what", "whatever",
                 "something", "anything", "nothing", "everything", "someone", "anyone", "everyone",
                 "somebody", "anybody", "nobody", "everybody", "one", "all", "some", "any", "none", "each",
                 "both", "other", "another", "same", "more", "most", "much", "many", "less", "little");
    const std::string small = foldCase(noun);
    if (isPersonalPronoun(small)) {
        return NounKind::PersonalPronoun;
    }
    if (contains(others, small)) {
        return NounKind::OtherPronoun;
    }
    return isUpperCase(firstCharacter(noun)) ? NounKind::Name : NounKind::Common;
}

bool English::isPersonalPronoun(std::string_view lemma) const {
    static constexpr auto pronouns =
        nameList("i", "me", "my", "myself", "you", "your", "yourself", "yourselves", "he", "him", "his",
                 "himself", "she", "her", "herself", "its", "we", "us", "our", "ourselves", "they", "them",
                 "their", "themselves", "thou", "thee", "thy");
    return contains(pronouns, lemma);
}

std::vector<std::string> English::dictionaryForms(const std::string& verb) const {
    const Shared<Analyser> analyser = findAnalyser("en").analyser;
    if (!analyser) {
        return {};
    }
    Word word{foldCase(verb)};
    describeWord(*analyser, PartOfSpeech::Verb, word);
    return {word.lemma};
}

} // namespace sukima
