#include "core/formats/format_detection.h"
#include "core/formats/markup.h"
#include "core/formats/readers.h"
#include "core/formats/tag_sets.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

std::string unescaped(std::string_view word) {
    static constexpr auto escapes =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"-LRB-", "("},
                                                                      {"-RRB-", ")"},
                                                                      {"-LSB-", "["},
                                                                      {"-RSB-", "]"},
                                                                      {"-LCB-", "{"},
                                                                      {"-RCB-", "}"},
                                                                      {"\\/", "/"},
                                                                      {"\\*", "*"}});
    std::string text;
    while (!word.empty()) {
        const auto escape = std::ranges::find_if(
            escapes, [&](const auto& candidate) { return word.starts_with(candidate.first); });
        text += escape == escapes.end() ? word.substr(0, 1) : escape->second;
        word.remove_prefix(escape == escapes.end() ? 1 : escape->first.size());
    }
    return text;
}

/// The labels that stand right above words, near the start of the file.
std::vector<std::string_view> sampleOfTags(std::string_view text) {
    constexpr std::size_t enough = 2000;
    std::vector<std::string_view> tags;
    for (const std::string_view line : firstLines(text)) {
        for (const std::string_view piece : splitAt(line, '(')) {
            const std::vector<std::string_view> parts = splitAtSpaces(piece);
            if (parts.size() >= 2 && !parts[1].starts_with('*') && tags.size() < enough) {
                tags.push_back(parts[0]);
            }
        }
    }
    return tags;
}

/// A trace or an unspoken word. The Penn Treebank tags them -NONE-; Keyaki, the NPCMJ and the historical
/// corpora put *pro*, *T*-1, *を*, * or 0 under an ordinary label.
bool isEmptyElement(std::string_view label, std::string_view token) {
    if (label == "-NONE-") {
        return true;
    }
    if (token == "0") {
        return label == "C" || (label.starts_with('W') && label != "WNUM");
    }
    // Sukima's own trees have any word under S or X.
    const bool holdsSymbols =
        label.starts_with('X') || contains(nameList("S", "SYM", "PU", "PUNCT", "NFP", "LS", ":"), label);
    const bool isStarred =
        token.starts_with('*') && (token.size() == 1 || token[1] == '-' || token.rfind('*') > 1);
    return isStarred && !holdsSymbols;
}

class BracketReader {
public:
    BracketReader(std::string_view text, Reading& reading)
        : reading_(reading), tagSet_(TagSet::closestTo(sampleOfTags(text))),
          isBalanced_(std::ranges::count(text, '(') == std::ranges::count(text, ')')) {}

    void take(Line line) {
        // Where a bracket is missing, the margin shows where the next tree starts.
        if (!isBalanced_ && line.text.starts_with('(')) {
            abandonOpenTree();
        }
        for (std::string_view rest = trim(line.text); !rest.empty(); rest = trim(rest)) {
            const std::size_t length =
                std::max<std::size_t>(1, std::min(rest.find_first_of("() \t"), rest.size()));
            const std::string_view token = rest.substr(0, length);
            if (token == "(") {
                open(token, line.number);
            } else if (open_.empty()) {
                reading_.putAside(line.number, Message::tr("Text outside any tree"), rest);
                return;
            } else if (token == ")") {
                close();
            } else {
                takeWord(trim(token), line.number);
            }
            treeEnd_ = token.data() + token.size();
            rest.remove_prefix(length);
        }
    }

    void abandonOpenTree() {
        if (!open_.empty()) {
            reading_.putAside(sentence_.line, Message::tr("A tree that lacks a closing bracket"),
                              {treeStart_, treeEnd_});
            open_.clear();
        }
    }

private:
    struct OpenBracket {
        std::optional<std::string_view> label;
        std::uint32_t firstWord = 0;
        bool isComment = false; ///< Or inside one.
    };

    void open(std::string_view bracket, std::uint32_t line) {
        if (open_.size() == limits::bracketDepth) {
            reading_.fail(Message::tr("%2, line %3: brackets are nested deeper than the limit of %1.")
                              .arg(limits::bracketDepth),
                          line);
        }
        if (open_.empty()) {
            sentence_ = {.line = line};
            tags_.clear();
            treeStart_ = bracket.data();
        } else if (!open_.back().label) {
            open_.back().label = "";
        }
        open_.push_back({std::nullopt, size32(tags_), !open_.empty() && open_.back().isComment});
    }

    void takeWord(std::string_view token, std::uint32_t line) {
        OpenBracket& bracket = open_.back();
        if (!bracket.label) {
            bracket.label = token;
            bracket.isComment = bracket.isComment || contains(nameList("CODE", "COMMENT", "METADATA"), token);
        } else if (*bracket.label == "ID") {
            sentence_.fields.set("id", token);
        } else if (!bracket.isComment && !isEmptyElement(*bracket.label, token)) {
            sentence_.words.push_back(Word::plain(unescaped(token)));
            const bool isSlot = *bracket.label == "S" || bracket.label->starts_with('X');
            tags_.emplace_back(isSlot ? "" : shortened(*bracket.label));
            reading_.checkLength(tags_.size(), line);
        }
    }

    void close() {
        const OpenBracket bracket = open_.back();
        open_.pop_back();
        const Span span{bracket.firstWord, size32(tags_)};
        const std::string_view label = bracket.label.value_or("");
        std::vector<Constituent>& constituents = sentence_.tree.constituents;
        const bool onlyWraps = label.empty() && !constituents.empty() && constituents.back().words == span;
        if (span.size() > 0 && !onlyWraps) {
            // An index such as that of NP-SBJ-1 points to an empty element, and those are gone.
            constituents.push_back({span, std::string(withoutIndex(label))});
        }
        if (open_.empty()) {
            tagSet_.apply(tags_, sentence_.words);
            reading_.startParagraph();
            reading_.add(std::move(sentence_));
        }
    }

    static std::string_view withoutIndex(std::string_view label) {
        label = label.substr(0, label.find(';', 1));
        const std::size_t mark = label.find_last_of("-=");
        return mark != std::string_view::npos && wholeNumber(label.substr(mark + 1)) ? label.substr(0, mark)
                                                                                     : label;
    }

    Reading& reading_;
    const TagSet& tagSet_;
    bool isBalanced_;
    std::vector<OpenBracket> open_;
    SentenceRecord sentence_;
    std::vector<std::string> tags_;
    const char* treeStart_ = nullptr;
    const char* treeEnd_ = nullptr;
};

} // namespace

void readPennBrackets(std::string_view text, const ImportOptions& options, Reading& reading,
                      Progress& progress) {
    BracketReader reader(text, reading);
    forEachLine(text, progress, [&](Line line) { reader.take(line); });
    reader.abandonOpenTree();
    markAsSplit(reading, options);
}

} // namespace sukima
