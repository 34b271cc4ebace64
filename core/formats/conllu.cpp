#include "core/formats/format_detection.h"
#include "core/formats/markup.h"
#include "core/formats/readers.h"
#include "core/formats/tag_sets.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// Where each column is; past the end of every line for one that CoNLL-U Plus leaves out.
struct ConlluColumns {
    std::size_t id = 0;
    std::size_t form = 1;
    std::size_t lemma = 2;
    std::size_t tag = 3;
    std::size_t head = 6;
    std::size_t relation = 7;
    std::size_t misc = 9;
    std::size_t needed = 8; ///< Some parsers leave out the last two.

    static ConlluColumns named(std::string_view list) {
        const std::vector<std::string_view> names = splitAtSpaces(list);
        const auto at = [&](std::string_view name) -> std::size_t {
            const auto found = std::ranges::find(names, name);
            return found == names.end() ? noIndex : static_cast<std::size_t>(found - names.begin());
        };
        return {at("ID"),   at("FORM"),   at("LEMMA"), at("UPOS"),
                at("HEAD"), at("DEPREL"), at("MISC"),  names.size()};
    }
};

class ConlluRow {
public:
    explicit ConlluRow(std::string_view line)
        : cells_(contains(line, '\t') ? splitAt(line, '\t') : splitAtSpaces(line)) {}

    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t column) const {
        return column < cells_.size() ? trim(cells_[column]) : "_";
    }

private:
    std::vector<std::string_view> cells_;
};

/// CoNLL-X has a treebank's own tags where CoNLL-U has the universal ones. Null for those, and for unknown
/// ones.
const TagSet* ownTagSet(std::string_view text) {
    constexpr double enough = 0.6;
    const ConlluColumns columns;
    std::vector<std::string_view> tags;
    std::size_t universal = 0;
    for (const std::string_view line : firstLines(text)) {
        if (const ConlluRow row(line); !line.starts_with('#') && row[columns.tag] != "_") {
            tags.push_back(row[columns.tag]);
            universal += named<PartOfSpeech>(tags.back()) ? 1 : 0;
        }
    }
    if (universal * 2 >= tags.size() || text.starts_with("# global.columns")) {
        return nullptr;
    }
    const TagSet& closest = TagSet::closestTo(tags);
    return closest.shareKnown(tags) > enough ? &closest : nullptr;
}

/// What the comments above a sentence say.
struct ConlluComments {
    std::string_view text;
    Fields fields;
    bool startsParagraph = false;
};

class ConlluSentence {
public:
    ConlluComments comments;

    [[nodiscard]] bool isStarted() const { return !lines_.empty(); }
    /// The number that the next word should have.
    [[nodiscard]] std::uint32_t nextId() const { return size32(record_.words) + 1; }
    /// Whether it holds just a multiword token, whose first word is still to come.
    [[nodiscard]] bool awaitsFirstWord() const { return record_.words.empty() && fault_.empty(); }

    void take(const ConlluRow& row, const ConlluColumns& columns, Line line) {
        record_.line = isStarted() ? record_.line : line.number;
        lines_ = {isStarted() ? lines_.data() : line.text.data(), line.text.data() + line.text.size()};
        const std::string_view id = row[columns.id];
        if (!fault_.empty() || (contains(id, '.') && row.size() >= columns.needed)) {
            return;
        }
        const bool isSpaced = !contains(splitAt(row[columns.misc], '|'), "SpaceAfter=No");
        const std::string form(row[columns.form].empty() ? "_" : row[columns.form]);
        const std::size_t dash = id.find('-');
        if (row.size() < columns.needed) {
            fault_ = Message::tr("A line of the sentence has too few columns");
        } else if (columns.id != noIndex && wholeNumber(id.substr(0, dash)) != nextId()) {
            fault_ = Message::tr("The words of the sentence are not numbered in order");
        } else if (dash != std::string_view::npos) {
            tokenEnd_ = wholeNumber(id.substr(dash + 1)).value_or(0);
            tokens_.push_back({form, 0, isSpaced});
        } else {
            if (nextId() > tokenEnd_) {
                tokens_.push_back({form, 0, isSpaced});
            }
            ++tokens_.back().words;
            addWord(form, row, columns);
        }
    }

    void addTo(Reading& reading, bool marksSpacing, const TagSet* tagSet) {
        if (!fault_.empty()) {
            reading.putAside(record_.line, fault_, lines_);
            return;
        }
        if (comments.startsParagraph) {
            reading.startParagraph();
        }
        reading.checkBytes(comments.text.size(), record_.line);
        if (tagSet != nullptr) {
            tagSet->apply(tags_, record_.words);
        }
        record_.fields = comments.fields;
        record_.written = written(marksSpacing, reading.source.language);
        if (!hasHeads_) {
            record_.tree = {};
        }
        reading.add(std::move(record_));
    }

private:
    /// What is written as one, such as "im" for "in" and "dem".
    struct Token {
        std::string form;
        std::uint32_t words = 0;
        bool hasSpaceAfter = true;
    };

    void addWord(const std::string& form, const ConlluRow& row, const ConlluColumns& columns) {
        const std::string_view lemma = row[columns.lemma];
        record_.words.push_back({form, lemma == "_" || lemma.empty() ? form : std::string(lemma),
                                 named<PartOfSpeech>(row[columns.tag]).value_or(PartOfSpeech::Unknown)});
        tags_.emplace_back(row[columns.tag]);
        hasHeads_ = hasHeads_ && row[columns.head] != "_";
        // A head that is no number is out of range, which marks the tree as faulty.
        const std::uint32_t head = wholeNumber(row[columns.head]).value_or(noIndex);
        record_.tree.dependencies.push_back({headFromNumber(head), std::string(row[columns.relation])});
    }

    /// From the text if the tokens are in it, or else from SpaceAfter if the file has any.
    [[nodiscard]] WrittenText written(bool marksSpacing, std::string_view language) const {
        std::vector<std::string> forms;
        WrittenText spaced;
        for (std::size_t index = 0; index < tokens_.size(); ++index) {
            forms.push_back(tokens_[index].form);
            spaced.append(forms.back(), index > 0 && tokens_[index - 1].hasSpaceAfter);
        }
        std::optional<WrittenText> ofTokens = alignWords(comments.text, forms);
        if (!ofTokens && !marksSpacing && forms.size() == record_.words.size()) {
            return {};
        }
        if (!ofTokens) {
            ofTokens = marksSpacing ? spaced : joinWords(forms, language);
        }
        WrittenText ofWords{ofTokens->text};
        for (std::size_t index = 0; index < tokens_.size(); ++index) {
            ofWords.places.insert(ofWords.places.end(), tokens_[index].words, ofTokens->places[index]);
        }
        return ofWords;
    }

    SentenceRecord record_;
    std::vector<std::string> tags_;
    std::vector<Token> tokens_;
    std::uint32_t tokenEnd_ = 0; ///< The last word of the latest multiword token.
    std::string_view lines_;
    Message fault_;
    bool hasHeads_ = true;
};

class ConlluReader {
public:
    ConlluReader(std::string_view text, Reading& reading)
        : reading_(reading), marksSpacing_(text.find("SpaceAfter=No") != std::string_view::npos),
          tagSet_(ownTagSet(text)) {}

    void take(Line line) {
        const std::string_view content = trim(line.text);
        if (content.empty()) {
            followsBlank_ = true;
            return;
        }
        const ConlluRow row(content);
        // Without numbers, a line may open with the word "#".
        if (content.starts_with('#') && !(columns_.form == 0 && contains(content, '\t'))) {
            takeComment(trim(content.substr(1)), line.number);
            return;
        }
        if (!sentence_.isStarted() || startsSentence(row[columns_.id])) {
            finish();
            sentence_.comments = std::exchange(comments_, {});
            sentence_.comments.fields.set("document", document_);
        }
        followsBlank_ = false;
        sentence_.take(row, columns_, {content, line.number});
        reading_.checkLength(sentence_.nextId() - 1, line.number);
    }

    void finish() { std::exchange(sentence_, {}).addTo(reading_, marksSpacing_, tagSet_); }

private:
    /// The numbers show where a sentence starts, so blank lines may be missing or doubled.
    [[nodiscard]] bool startsSentence(std::string_view id) const {
        if (columns_.id == noIndex) {
            return followsBlank_;
        }
        const std::optional<std::uint32_t> number = wholeNumber(id.substr(0, id.find('-')));
        if (number == 1 || id.starts_with("0.")) {
            return !sentence_.awaitsFirstWord();
        }
        return followsBlank_ && number != sentence_.nextId() && !contains(id, '.');
    }

    void takeComment(std::string_view comment, std::uint32_t line) {
        const std::size_t equals = std::min(comment.find('='), comment.size());
        const std::string_view name = trim(comment.substr(0, equals));
        const std::string_view value = trim(comment.substr(std::min(equals + 1, comment.size())));
        if (name == "global.columns") {
            columns_ = ConlluColumns::named(value);
            if (columns_.form == noIndex) {
                reading_.fail(Message::tr("%1, line %2: the columns named here do not include FORM."), line);
            }
        } else if (name == "text") {
            comments_.text = value;
        } else if (name.starts_with("newdoc") || name.starts_with("newpar")) {
            comments_.startsParagraph = true;
            document_ = name.starts_with("newdoc") ? shortened(value) : document_;
        } else if (!name.empty() && comments_.fields.lines().size() < limits::attributeBytes) {
            comments_.fields.set(name, value);
        }
    }

    Reading& reading_;
    bool marksSpacing_;
    const TagSet* tagSet_;
    ConlluColumns columns_;
    ConlluComments comments_;
    ConlluSentence sentence_;
    std::string_view document_;
    bool followsBlank_ = false;
};

} // namespace

void readConllu(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress) {
    ConlluReader reader(text, reading);
    forEachLine(text, progress, [&](Line line) { reader.take(line); });
    reader.finish();
    markAsSplit(reading, options);
}

} // namespace sukima
