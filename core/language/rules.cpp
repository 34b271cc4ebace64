#include "core/language/rules.h"

#include "core/language/english/english.h"
#include "core/language/japanese/japanese.h"
#include "core/language/word_by_word.h"
#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// With German "im" for "in" and "dem", as raw text has it. Nothing if no words share a token.
std::optional<SentenceSyntax> inTokens(const SentenceRecord& sentence) {
    const std::vector<Place>& places = sentence.written.places;
    if (std::ranges::adjacent_find(places) == places.end()) {
        return std::nullopt;
    }
    SentenceSyntax tokens;
    ParsedRun words;
    std::vector<std::uint32_t> tokenOf;
    for (std::uint32_t at = 0; at < places.size(); ++at) {
        if (at == 0 || places[at] != places[at - 1]) {
            tokens.words.push_back({ordinarySpelling(textAt(sentence.written.text, places[at])),
                                    sentence.words[at].lemma, sentence.words[at].tag});
        }
        tokenOf.push_back(size32(tokens.words) - 1);
        words.push_back({sentence.tree.dependencies[at]});
    }
    takeTree(regroup(words, tokenOf, size32(tokens.words)), tokens);
    return tokens;
}

} // namespace

void LanguageRules::analyse(const Analyser& analyser, std::span<SentenceSyntax> sentences,
                            Rivals rivals) const {
    std::vector<UnitRun> runs;
    for (const SentenceSyntax& sentence : sentences) {
        UnitRun& run = runs.emplace_back();
        for (const Word& word : sentence.words) {
            addWord(word.form, run);
        }
        std::ranges::transform(sentence.dependencies, std::back_inserter(run.heads), &Dependency::head);
    }
    std::vector<ParsedRun> parsed = analyser.parser.parse(runs, rivals);
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        for (std::size_t at = 0; at < parsed[index].size(); ++at) {
            describeWord(analyser, parsed[index][at].tag, sentences[index].words[at]);
        }
        takeTree(std::move(parsed[index]), sentences[index]);
    }
}

Analyser LanguageRules::learn(std::span<const SentenceRecord> treebank, const Company& company,
                              ParserSettings settings, Progress& progress) const {
    std::vector<SentenceSyntax> examples;
    for (const SentenceRecord& sentence : treebank) {
        examples.push_back({sentence.words, sentence.tree.dependencies});
        if (std::optional<SentenceSyntax> tokens = inTokens(sentence)) {
            examples.push_back(std::move(*tokens));
        }
    }
    return learnWordByWord(examples, {}, company, settings, progress);
}

std::vector<Clue> LanguageRules::wordClues(std::span<const Word> words) const {
    std::vector<Clue> clues;
    for (const Word& word : words) {
        clues.push_back(clueOfWord(word.form));
    }
    return clues;
}

SyntaxTally LanguageRules::score(const Analyser& analyser, std::span<const SentenceRecord> treebank) const {
    std::vector<SentenceSyntax> found(treebank.size());
    for (std::size_t index = 0; index < treebank.size(); ++index) {
        for (const Word& word : treebank[index].words) {
            found[index].words.push_back({word.form});
        }
    }
    analyse(analyser, found, Rivals::Omitted);
    SyntaxTally tally;
    for (std::size_t index = 0; index < treebank.size(); ++index) {
        for (std::size_t at = 0; at < found[index].words.size(); ++at) {
            const Dependency& arc = found[index].dependencies[at];
            const Dependency& rightArc = treebank[index].tree.dependencies[at];
            ++tally.units;
            if (arc.head == rightArc.head) {
                ++tally.heads;
                tally.labelled += withoutSubtype(arc.relation) == withoutSubtype(rightArc.relation) ? 1 : 0;
            }
            if (const Word& right = treebank[index].words[at]; right.tag != PartOfSpeech::Unknown) {
                ++tally.tagged;
                tally.inflected += right.lemma == right.form ? 0 : 1;
                tally.tags += found[index].words[at].tag == right.tag ? 1 : 0;
                tally.lemmas += found[index].words[at].lemma == right.lemma ? 1 : 0;
            }
        }
    }
    return tally;
}

bool LanguageRules::headsPhrase(const Word& word, std::string_view /*relation*/) const {
    return isContent(word.tag);
}

std::string LanguageRules::nounAt(const SentenceSyntax& sentence, std::uint32_t at) const {
    if (!isUnspaced(lastCharacter(sentence.words[at].form))) {
        return sentence.words[at].lemma;
    }
    // In a script without spaces, a compound is read as one word.
    std::uint32_t first = at;
    while (first > 0 && withoutSubtype(sentence.dependencies[first - 1].relation) == "compound" &&
           sentence.dependencies[first - 1].head <= at) {
        --first;
    }
    return join(formsOf(slice(sentence.words, {first, at + 1})), "");
}

std::string LanguageRules::activeVerbAt(const SentenceSyntax& sentence, std::uint32_t at) const {
    return sentence.words[at].tag == PartOfSpeech::Verb ? sentence.words[at].lemma : "";
}

bool LanguageRules::isTopicAt(const SentenceSyntax& /*sentence*/, std::uint32_t /*at*/) const {
    return false;
}

std::string LanguageRules::caseOf(std::span<const std::string> markers) const {
    return foldCase(runningText(markers));
}

NounKind LanguageRules::kindOfNoun(std::string_view /*noun*/) const {
    return NounKind::Common;
}

std::string_view LanguageRules::poolFor(NounKind kind) const {
    return isPronoun(kind) ? "[pronoun]" : "[name]";
}

std::vector<std::string> LanguageRules::dictionaryForms(const std::string& /*verb*/) const {
    return {};
}

bool LanguageRules::isPersonalPronoun(std::string_view /*lemma*/) const {
    return false;
}

bool LanguageRules::isLexicalised(const Word& /*word*/) const {
    return false;
}

bool LanguageRules::isCompoundMarker(std::string_view /*form*/) const {
    return false;
}

std::string LanguageRules::soundOf(const std::string& text) const {
    return text;
}

std::string LanguageRules::clause(std::string_view subject, std::string_view verb,
                                  std::string_view object) const {
    return runningText(std::array{std::string(subject), std::string(verb), std::string(object)});
}

const LanguageRules& rulesFor(std::string_view language) {
    static const LanguageRules any;
    static const English english;
    static const Japanese japanese;
    if (language == "ja") {
        return japanese;
    }
    return language == "en" ? english : any;
}

const LanguageRules& rulesForWord(std::string_view word) {
    return rulesFor(anyCharacter(word, isUnspaced) ? "ja" : "en");
}

} // namespace sukima
