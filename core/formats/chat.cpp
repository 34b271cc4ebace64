#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// A word without CHAT's marks: (be)cause, gonna@d, no:, ↑what. Empty for what was not said or is no word.
std::string spokenWord(std::string_view token) {
    if (token.starts_with('+')) {
        // Special terminators end in the ordinary one; linkers are dropped.
        return endsSentence(token) && !token.ends_with('"') ? std::string(1, token.back()) : "";
    }
    if (token == "‡" || token == "„") {
        return ",";
    }
    if (token.starts_with('&') || token.starts_with('0') ||
        (token.starts_with('(') && token.find_first_not_of("().:0123456789") == std::string_view::npos)) {
        return {};
    }
    token = token.substr(0, token.find_first_of("@$"));
    std::string word;
    for (std::size_t at = 0; at < token.size();) {
        const std::size_t start = at;
        if (std::u32string_view(U"():^↑↓ˈˌ⌈⌉⌊⌋≠°∆∇“”").find(nextCharacter(token, at)) ==
            std::u32string_view::npos) {
            word += token.substr(start, at - start);
        }
    }
    return word;
}

class Utterance {
public:
    Utterance(std::string_view text, const Reading& reading, std::uint32_t line) {
        for (text = trim(text); !text.empty(); text = trim(text)) {
            std::size_t length = 1;
            if (text.front() == '[' || text.front() == '\x15') {
                length = std::min(text.find(text.front() == '[' ? ']' : '\x15', 1), text.size() - 1) + 1;
                applyCode(text.substr(0, length));
            } else if (text.front() == '<') {
                groups_.push_back(words_.size());
            } else if (text.front() == '>') {
                closeGroup();
            } else {
                length = text.starts_with("+<") ? 2 : std::min(text.find_first_of(" \t[<>\x15"), text.size());
                scope_ = words_.size();
                addWord(text.substr(0, length));
            }
            text.remove_prefix(length);
            reading.checkLength(std::max(words_.size(), groups_.size()), line);
        }
    }

    Sentence take() { return std::move(words_); }

private:
    void addWord(std::string_view token) {
        // A comma or a terminator may be typed without its space.
        const bool hasMark = token.size() > 1 &&
                             std::string_view(",.?!").find(token.back()) != std::string_view::npos &&
                             isLetterOrDigit(firstCharacter(token));
        if (const std::string word = spokenWord(token.substr(0, token.size() - (hasMark ? 1 : 0)));
            !word.empty()) {
            words_.push_back(Word::plain(word));
        }
        if (hasMark) {
            words_.push_back(Word::plain(token.substr(token.size() - 1)));
        }
    }

    void closeGroup() {
        if (!groups_.empty()) {
            scope_ = groups_.back();
            groups_.pop_back();
        }
    }

    /// [/], [//] and their like take back the words in scope; [: text] replaces them.
    void applyCode(std::string_view code) {
        if (code.starts_with("[/") || code.starts_with("[: ") || code == "[e]") {
            keepFirst(words_, scope_);
        }
        if (code.starts_with("[: ")) {
            for (const std::string_view token : splitAtSpaces(code.substr(3, code.size() - 4))) {
                addWord(token);
            }
        }
    }

    Sentence words_;
    std::vector<std::size_t> groups_;
    std::size_t scope_ = 0; ///< Where the words start that a code would apply to.
};

PartOfSpeech morTag(std::string_view category) {
    using enum PartOfSpeech;
    std::string upper(category);
    std::ranges::transform(upper, upper.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    if (const std::optional<PartOfSpeech> tag = named<PartOfSpeech>(upper)) {
        return *tag;
    }
    // The older MOR categories, by prefix.
    static constexpr auto older =
        std::to_array<std::pair<std::string_view, PartOfSpeech>>({{"n:prop", ProperNoun},
                                                                  {"neg", Particle},
                                                                  {"num", Numeral},
                                                                  {"n", Noun},
                                                                  {"v", Verb},
                                                                  {"pro", Pronoun},
                                                                  {"prep", Adposition},
                                                                  {"det", Determiner},
                                                                  {"qn", Determiner},
                                                                  {"adj", Adjective},
                                                                  {"adv", Adverb},
                                                                  {"mod", Auxiliary},
                                                                  {"cop", Auxiliary},
                                                                  {"coord", Coordinator},
                                                                  {"conj", Subordinator},
                                                                  {"cm", Punctuation},
                                                                  {"co", Interjection},
                                                                  {"inf", Particle}});
    const auto found =
        std::ranges::find_if(older, [&](const auto& tag) { return category.starts_with(tag.first); });
    return found == older.end() ? Other : found->second;
}

/// Items look like verb|keep-Past or pron|it~aux|be, one for each word.
void applyMorphology(std::string_view tier, Sentence& words) {
    const std::vector<std::string_view> items = splitAtSpaces(tier);
    for (std::size_t index = 0; index < items.size() && items.size() == words.size(); ++index) {
        const std::size_t bar = items[index].find('|');
        const std::string_view stem =
            bar == std::string_view::npos ? std::string_view() : items[index].substr(bar + 1);
        words[index].tag = stem.empty() || isPunctuation(words[index].form)
                               ? PartOfSpeech::Punctuation
                               : morTag(items[index].substr(0, bar));
        if (const std::string_view lemma = stem.substr(0, stem.find_first_of("-&~=+"));
            !lemma.empty() && words[index].tag != PartOfSpeech::Punctuation) {
            words[index].lemma = lemma;
        }
    }
}

} // namespace

void readChat(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress) {
    std::string tier;
    std::uint32_t tierLine = 0;
    Sentence words;
    std::string speaker;
    std::uint32_t wordsLine = 0;
    const auto endTier = [&] {
        const std::size_t colon = std::min(tier.find(':'), tier.size());
        const std::string_view content = std::string_view(tier).substr(std::min(colon + 1, tier.size()));
        if (tier.starts_with('*')) {
            reading.addSentence(words, wordsLine, speaker);
            words = Utterance(content, reading, tierLine).take();
            speaker = "speaker: " + tier.substr(1, colon - 1);
            wordsLine = tierLine;
            if (std::ranges::all_of(words, [](const Word& word) {
                    return isPunctuation(word.form) || contains(nameList("xxx", "yyy", "www"), word.form);
                })) {
                reading.putAside(tierLine, Message::tr("An utterance with no intelligible word"), tier);
                words.clear();
            }
        } else if (tier.starts_with("%mor:")) {
            applyMorphology(content, words);
        } else if (!tier.empty() && !tier.starts_with('%') && !tier.starts_with('@')) {
            reading.putAside(tierLine, Message::tr("Neither a header nor a tier"), tier);
        }
    };
    forEachLine(text, progress, [&](Line line) {
        const std::string_view content = trim(line.text);
        if (content.empty()) {
            return;
        }
        const bool startsTier =
            line.text.data() == content.data() ||
            (content.starts_with('*') && content.substr(0, 9).find(':') != std::string_view::npos);
        if (startsTier) {
            endTier();
            tier.clear();
            tierLine = line.number;
        }
        tier.append(tier.empty() ? "" : " ").append(content);
    });
    endTier();
    reading.addSentence(words, wordsLine, speaker);
    markAsSplit(reading, options);
}

} // namespace sukima
