#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/text/limits.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace sukima {
namespace {

bool isFollowedDirectly(std::span<const Passage> lines, std::size_t index) {
    return index + 1 < lines.size() && lines[index + 1].line == lines[index].line + 1;
}

/// Whether a sentence ends before the line does.
bool hasInnerEnd(std::string_view line) {
    line = line.substr(0, 1000);
    bool followsMark = false;
    return anyCharacter(line, [&](char32_t character) {
        const bool startsNext =
            followsMark && isLetterOrDigit(character) && (isUnspaced(character) || isUpperCase(character));
        followsMark = isSentenceMark(character) || (followsMark && !isLetterOrDigit(character));
        return startsNext;
    });
}

/// The length in characters from which a line counts as full, if the text is hard-wrapped: most lines that
/// stop in mid-sentence do so near one margin, and sentences end inside lines or go on in lower case. A list
/// of unpunctuated examples has neither sign.
std::optional<std::size_t> fullLineLength(std::span<const Passage> lines) {
    lines = lines.first(std::min<std::size_t>(lines.size(), 5000));
    std::vector<std::size_t> open;
    std::size_t signs = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        signs += hasInnerEnd(lines[index].text) ? 1 : 0;
        if (isFollowedDirectly(lines, index) && !endsSentence(lines[index].text)) {
            open.push_back(characterCount(lines[index].text));
            signs += anyCharacter(lines[index].text, isUpperCase) &&
                             isLowerCase(firstCharacter(lines[index + 1].text)) &&
                             isUpperCase(firstCharacter(lines.front().text))
                         ? 1
                         : 0;
        }
    }
    if (open.empty() || signs * 8 < lines.size()) {
        return std::nullopt;
    }
    std::ranges::sort(open);
    const std::size_t narrowest = anyCharacter(lines[lines.size() / 2].text, isUnspaced) ? 14 : 24;
    const std::size_t least = std::max(narrowest, open[open.size() * 9 / 10] * 7 / 10);
    const auto full = static_cast<std::size_t>(open.end() - std::ranges::lower_bound(open, least));
    return full >= 2 && full * 10 >= open.size() * 7 && full * 5 >= lines.size() ? std::optional(least)
                                                                                 : std::nullopt;
}

/// Tells a word that the margin divided from a compound, by whether the text has it whole elsewhere.
class Hyphenation {
public:
    explicit Hyphenation(std::span<const Passage> lines) {
        for (const Passage& line : lines) {
            for (const std::string_view word : splitAtSpaces(line.text)) {
                words_.insert(bare(word));
            }
        }
    }

    [[nodiscard]] bool divides(std::string_view line, std::string_view next) const {
        return line.ends_with('-') &&
               words_.contains(
                   std::string(bare(splitAtSpaces(line).back())).append(bare(splitAtSpaces(next).front())));
    }

private:
    static std::string_view bare(std::string_view word) {
        constexpr std::string_view marks = "-.,;:!?()\"'";
        word.remove_prefix(std::min(word.find_first_not_of(marks), word.size()));
        return word.substr(0, word.find_last_not_of(marks) + 1);
    }

    std::unordered_set<std::string_view> words_;
};

struct Paragraph {
    std::string text;
    std::vector<std::uint32_t> lineStarts;
};

std::vector<Passage> unwrap(std::span<const Passage> lines, std::size_t fullLength,
                            std::deque<Paragraph>& storage) {
    const Hyphenation hyphenation(lines);
    std::vector<Passage> paragraphs;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::uint32_t firstLine = lines[index].line;
        Paragraph& paragraph = storage.emplace_back(Paragraph{std::string(lines[index].text)});
        for (; isFollowedDirectly(lines, index) && characterCount(lines[index].text) >= fullLength; ++index) {
            const std::string_view next = lines[index + 1].text;
            const bool isGlued = isUnspaced(lastCharacter(paragraph.text)) ||
                                 isUnspaced(firstCharacter(next)) ||
                                 (paragraph.text.ends_with('-') && !paragraph.text.ends_with(" -"));
            if (isGlued && hyphenation.divides(lines[index].text, next)) {
                paragraph.text.pop_back();
            }
            paragraph.text += isGlued ? "" : " ";
            paragraph.lineStarts.push_back(size32(paragraph.text));
            paragraph.text += next;
        }
        paragraphs.push_back({paragraph.text, firstLine, {}, paragraph.lineStarts});
    }
    return paragraphs;
}

} // namespace

void readPlainText(std::string_view text, const ImportOptions& options, Reading& reading,
                   Progress& progress) {
    std::vector<Passage> lines;
    forEachLine(text, progress, [&](Line line) {
        if (!trim(line.text).empty()) {
            lines.push_back({trim(line.text), line.number});
        }
        if (lines.size() > limits::sentences) {
            reading.fail(Message::tr("%2, line %3: the file has more than the limit of %1 sentences.")
                             .arg(limits::sentences),
                         line.number);
        }
    });
    std::deque<Paragraph> storage;
    if (const std::optional<std::size_t> fullLength =
            comesSplit(lines, options) ? std::nullopt : fullLineLength(lines)) {
        lines = unwrap(lines, *fullLength, storage);
    }
    readPassages(lines, options, reading, progress);
}

} // namespace sukima
