#include "core/formats/text_lines.h"

#include "core/support/limits.h"
#include "core/text/unicode.h"

namespace sukima {

std::vector<TextLine> linesWithText(std::string_view text, const Reading& reading, Progress& progress) {
    std::vector<TextLine> lines;
    forEachLine(text, progress, [&](Line line) {
        if (const std::string_view content = trim(line.text); !content.empty()) {
            lines.push_back(
                {content, line.number, static_cast<std::uint32_t>(content.data() - line.text.data())});
        }
        if (lines.size() > limits::sentences) {
            reading.fail(Message::tr("%2, line %3: the file has more than the limit of %1 sentences.")
                             .arg(limits::sentences),
                         line.number);
        }
    });
    return lines;
}

std::string_view textOfLines(std::span<const TextLine> lines) {
    return {lines.front().text.begin(), lines.back().text.end()};
}

void appendLine(std::string& text, std::string_view line) {
    const bool isClose =
        text.empty() || line.empty() || isUnspaced(lastCharacter(text)) || isUnspaced(firstCharacter(line));
    text.append(isClose ? "" : " ").append(line);
}

} // namespace sukima
