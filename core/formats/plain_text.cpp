#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/text/limits.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <deque>

namespace sukima {
namespace {

bool isFollowedDirectly(std::span<const Passage> lines, std::size_t index) {
    return index + 1 < lines.size() && lines[index + 1].line == lines[index].line + 1;
}

/// The length in characters from which a line counts as full, if the text is hard-wrapped: many of its lines
/// stop in mid-sentence at about the same length, though it does mark its sentences' ends.
std::optional<std::size_t> fullLineLength(std::span<const Passage> lines) {
    constexpr std::size_t narrowest = 10;
    lines = lines.first(std::min<std::size_t>(lines.size(), 5000));
    std::vector<std::size_t> open;
    std::size_t marked = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        marked += anyCharacter(lines[index].text.substr(0, 1000), isSentenceMark) ? 1 : 0;
        if (isFollowedDirectly(lines, index) && !endsSentence(lines[index].text)) {
            open.push_back(characterCount(lines[index].text));
        }
    }
    if (open.empty() || marked * 8 < lines.size()) {
        return std::nullopt;
    }
    std::ranges::sort(open);
    const std::size_t least = std::max(narrowest, open[open.size() * 9 / 10] * 7 / 10);
    const auto full = static_cast<std::size_t>(open.end() - std::ranges::lower_bound(open, least));
    return full >= 2 && full * 10 >= open.size() * 7 && full * 5 >= lines.size() ? std::optional(least)
                                                                                 : std::nullopt;
}

struct Paragraph {
    std::string text;
    std::vector<std::uint32_t> lineStarts;
};

std::vector<Passage> unwrap(std::span<const Passage> lines, std::size_t fullLength,
                            std::deque<Paragraph>& storage) {
    std::vector<Passage> paragraphs;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::uint32_t firstLine = lines[index].line;
        Paragraph& paragraph = storage.emplace_back(Paragraph{std::string(lines[index].text)});
        for (; isFollowedDirectly(lines, index) && characterCount(lines[index].text) >= fullLength; ++index) {
            const std::string_view next = lines[index + 1].text;
            const bool isGlued = isUnspaced(lastCharacter(paragraph.text)) ||
                                 isUnspaced(firstCharacter(next)) ||
                                 (paragraph.text.ends_with('-') && !paragraph.text.ends_with(" -"));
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
