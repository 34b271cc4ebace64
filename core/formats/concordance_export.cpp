#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/formats/table_layout.h"
#include "core/language/sentence_splitter.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

struct KwicLayout {
    std::uint32_t headerRow = 0; ///< noIndex if there is none.
    std::uint32_t left = 0;
    std::uint32_t key = 0;
    std::uint32_t right = 0;
    bool isChunagon = false;

    [[nodiscard]] bool hasHeader() const { return headerRow != noIndex; }
    [[nodiscard]] std::uint32_t firstDataRow() const { return hasHeader() ? headerRow + 1 : 0; }
};

/// The headers are those of 中納言, Sketch Engine, AntConc, CQPweb, LancsBox and quanteda.
std::optional<KwicLayout> kwicLayout(const Sheet& sheet) {
    for (std::uint32_t row = 0; row < std::min(sheet.rowCount(), topRows); ++row) {
        const auto column = [&](auto... headers) { return sheet.columnHeaded(row, nameList(headers...)); };
        const KwicLayout layout{
            row, column("前文脈", "left", "left context", "left_context", "context before", "pre"),
            column("キー", "kwic", "key", "keyword", "node", "hit", "match", "query item"),
            column("後文脈", "right", "right context", "right_context", "context after", "post"),
            column("前文脈") != noIndex};
        // Beside a column of text, "pre" and "post" are rather the scores of a test.
        const bool hasOwnText = column("pre") != noIndex && column("text", "sentence") != noIndex;
        if (layout.left != noIndex && layout.key != noIndex && layout.right != noIndex && !hasOwnText) {
            return layout;
        }
    }
    return std::nullopt;
}

std::optional<KwicLayout> anyKwicLayout(const Sheet& sheet) {
    if (const std::optional<KwicLayout> headed = kwicLayout(sheet)) {
        return headed;
    }
    const std::uint32_t key = unheadedKeyColumn(sheet);
    return key == noIndex ? std::nullopt : std::optional(KwicLayout{noIndex, key - 1, key, key + 1});
}

enum class KwicSpacing : std::uint8_t {
    AsWritten,
    BetweenTokens, ///< Before punctuation too.
    Chunagon
};

/// A line of the concordance, without its marks.
class KwicLine {
public:
    KwicLine(std::string_view left, std::string_view key, std::string_view right, KwicSpacing spacing)
        : spacing_(spacing) {
        append(left);
        key_.begin = size32(text_);
        append(key);
        key_.end = size32(text_);
        append(right);
    }

    [[nodiscard]] std::string_view key() const { return trim(textAt(text_, key_)); }

    /// All the sentences that the key touches. They end where the line's marks say, or else its punctuation.
    [[nodiscard]] std::string_view sentence(std::string_view language) const {
        const std::string_view text = text_;
        const auto keyBegin = static_cast<std::uint32_t>(key().data() - text.data());
        std::vector<std::uint32_t> breaks = breaks_;
        if (breaks.empty()) {
            for (const std::string_view found : splitSentences(text, language)) {
                breaks.push_back(static_cast<std::uint32_t>(found.data() - text.data()));
            }
        }
        Place place{0, size32(text)};
        for (const std::uint32_t at : breaks) {
            if (at <= keyBegin) {
                place.begin = at;
            } else if (at >= keyBegin + key().size()) {
                place.end = std::min(place.end, at);
            }
        }
        return trim(textAt(text, place));
    }

private:
    /// 中納言 parts words with | and sentences with #; Sketch Engine has <s> and its like.
    void append(std::string_view part) {
        addSpaceBefore(part);
        while (!part.empty()) {
            const std::size_t tagLength = lengthOfTag(part);
            const bool isMark =
                spacing_ == KwicSpacing::Chunagon && (part.front() == '|' || part.front() == '#');
            if (isMark ? part.front() == '#' : tagLength > 0 && isBreakTag(part.substr(0, tagLength))) {
                breaks_.push_back(size32(text_));
            }
            if (isMark || tagLength > 0) {
                part.remove_prefix(std::max<std::size_t>(tagLength, 1));
            } else {
                text_.append(part.front() == ' ' && text_.ends_with(' ') ? 0 : 1, part.front());
                part.remove_prefix(1);
            }
        }
    }

    /// Cells are trimmed, so the space around the key is lost.
    void addSpaceBefore(std::string_view part) {
        const std::string_view firstToken = part.substr(0, part.find(' '));
        if (spacing_ != KwicSpacing::Chunagon && !text_.empty() && !text_.ends_with(' ') && !part.empty() &&
            (spacing_ == KwicSpacing::BetweenTokens || isSpacedApart(text_, firstToken))) {
            text_ += ' ';
        }
    }

    static std::size_t lengthOfTag(std::string_view text) {
        if (!text.starts_with('<')) {
            return 0;
        }
        const std::size_t start = text.starts_with("</") ? 2 : 1;
        const std::size_t end = text.find_first_of("<>", start);
        const bool isTag =
            end != std::string_view::npos && text[end] == '>' && text[start] >= 'a' && text[start] <= 'z';
        return isTag ? end + 1 : 0;
    }

    static bool isBreakTag(std::string_view tag) {
        return contains(nameList("<s>", "</s>"), tag) || tag.starts_with("<s ");
    }

    KwicSpacing spacing_;
    std::string text_;
    Place key_;
    std::vector<std::uint32_t> breaks_;
};

KwicSpacing spacingOf(const KwicLayout& layout, std::span<const std::string_view> contexts) {
    if (layout.isChunagon) {
        return KwicSpacing::Chunagon;
    }
    std::size_t spacedMarks = 0;
    std::size_t closeMarks = 0;
    for (const std::string_view context : contexts) {
        for (const std::string_view token : splitAtSpaces(context)) {
            const bool endsInMark = contains(std::u32string_view(U",.、。"), lastCharacter(token));
            spacedMarks += endsInMark && isPunctuation(token) && token.data() != context.data() ? 1 : 0;
            closeMarks += endsInMark && !isPunctuation(token) ? 1 : 0;
        }
    }
    return spacedMarks > closeMarks ? KwicSpacing::BetweenTokens : KwicSpacing::AsWritten;
}

} // namespace

bool isConcordance(const Sheet& sheet) {
    return kwicLayout(sheet).has_value();
}

void readConcordance(const Sheet& sheet, const ImportOptions& options, Reading& reading, Progress& progress) {
    const std::optional<KwicLayout> layout = anyKwicLayout(sheet);
    if (!layout) {
        throw Error(
            Message::tr(
                "%1: a concordance needs columns headed “Left”, “KWIC” and “Right”, or 前文脈, キー and "
                "後文脈.")
                .arg(sheet.name()));
    }
    for (std::uint32_t row = 0; row + 1 < layout->firstDataRow(); ++row) {
        reading.putAside(sheet.line(row), Message::tr("A title above the table"), sheet.rowText(row));
    }
    const std::uint32_t topRow = layout->hasHeader() ? layout->headerRow : 0;
    const std::vector<std::string> names = columnNamesOf(sheet, topRow, layout->hasHeader());
    // Where the key stood when a sentence of a document was first read. Elsewhere, it is a second hit there.
    std::map<std::pair<std::string_view, std::string>, std::ptrdiff_t> firstHits;
    const std::array textColumns{layout->left, layout->key, layout->right};
    const std::uint32_t document =
        sheet.columnHeaded(topRow, nameList("サンプル id", "サンプルid", "講演 id", "reference", "file",
                                            "filename", "docname", "text id"));
    std::vector<std::string_view> sample;
    for (std::uint32_t row = layout->firstDataRow(); row < sheet.rowCount();
         row += sheet.rowCount() / 100 + 1) {
        sample.insert(sample.end(), {sheet.cell(row, layout->left), sheet.cell(row, layout->right)});
    }
    proposeLanguageFor(reading.source, sample);
    const KwicSpacing spacing = spacingOf(*layout, sample);
    Passages passages;
    for (std::uint32_t row = layout->firstDataRow(); row < sheet.rowCount(); ++row) {
        progress.check();
        const auto cell = [&](std::uint32_t column) { return sheet.cell(row, column); };
        const KwicLine line(cell(layout->left), cell(layout->key), cell(layout->right), spacing);
        if (line.key().empty() || isErrorValue(line.key())) {
            reading.putAside(sheet.line(row), Message::tr("The row has no text"), sheet.rowText(row));
            continue;
        }
        if (std::ranges::all_of(textColumns,
                                [&](std::uint32_t column) { return cell(column) == names[column]; })) {
            reading.putAside(sheet.line(row), Message::tr("The header again"), sheet.rowText(row));
            continue;
        }
        const std::string_view sentence = line.sentence(reading.source.language);
        const std::ptrdiff_t offset = line.key().data() - sentence.data();
        if (firstHits.try_emplace({cell(document), std::string(sentence)}, offset).first->second != offset) {
            reading.putAside(sheet.line(row), Message::tr("Another hit in a sentence that was already read"),
                             line.key());
            continue;
        }
        Fields fields = fieldsOfRow(sheet, row, names, textColumns);
        fields.set(names[layout->key], line.key());
        passages.add(sentence, sheet.line(row), fields)->isOneSentence = true;
    }
    readPassages(passages.all(), options, reading, progress);
}

} // namespace sukima
