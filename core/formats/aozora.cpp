#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/text/unicode.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <deque>

namespace sukima {
namespace {

bool isRule(std::string_view line) {
    return line.starts_with("----------");
}

/// The character that a note describes, where it gives a code point, as in ※［＃「口＋世」、U+546D、135-7］.
/// Otherwise the ※ stands for it.
std::string describedCharacter(std::string_view note) {
    const std::size_t at = note.find("U+");
    std::int32_t code = 0;
    if (at != std::string_view::npos) {
        std::from_chars(note.data() + at + 2, note.data() + note.size(), code, 16);
    }
    std::string character;
    return code >= 0x100 && code <= 0x10FFFF ? icu::UnicodeString(code).toUTF8String(character) : "※";
}

/// The length of the note at the start of `text`. A note can quote another.
std::size_t noteLength(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = nextCharacter(text, at);
        depth += character == U'［' ? 1 : (character == U'］' ? -1 : 0);
        if (depth == 0) {
            return at;
        }
    }
    return text.size();
}

std::string withoutMarkup(Line line, Reading& reading) {
    constexpr std::string_view missing = "※";
    std::string plain;
    // Searching once keeps a line of unclosed brackets from taking quadratic time.
    const std::size_t lastRubyEnd = line.text.rfind("》");
    for (std::string_view rest = line.text; !rest.empty();) {
        std::size_t length = 0;
        const char32_t character = nextCharacter(rest, length);
        if (rest.starts_with("［＃")) {
            length = noteLength(rest);
            if (plain.ends_with(missing)) {
                plain.replace(plain.size() - missing.size(), missing.size(),
                              describedCharacter(rest.substr(0, length)));
                if (plain.ends_with(missing)) {
                    reading.putAside(line.number,
                                     Message::tr("A character that the file only describes; ※ stands for it"),
                                     rest.substr(0, length));
                }
            }
        } else if (character == U'《' && lastRubyEnd != std::string_view::npos &&
                   lastRubyEnd > line.text.size() - rest.size()) {
            length += rest.find("》");
        } else if (rest.starts_with("／＼") || rest.starts_with("／″＼")) {
            // The long repeat mark, plain or voiced.
            length = rest.find("＼") + length;
            plain += rest.starts_with("／＼") ? "〳〵" : "〴〵";
        } else if (character != U'｜') {
            plain += rest.substr(0, length);
        }
        rest.remove_prefix(length);
    }
    return plain;
}

/// The title and author run to the first blank line; a key to the symbols, between two rules, may follow.
std::size_t headerLength(std::span<const Line> lines, bool hasColophon) {
    const std::span<const Line> top = lines.first(std::min<std::size_t>(lines.size(), 60));
    const auto ruleAt = [](const Line& line) { return isRule(line.text); };
    if (const auto first = std::ranges::find_if(top, ruleAt); first != top.end()) {
        const auto second = std::find_if(first + 1, top.end(), ruleAt);
        return static_cast<std::size_t>((second == top.end() ? first : second) - top.begin()) + 1;
    }
    std::size_t length = 0;
    while (length + 1 < top.size() && !endsSentence(top[length].text) &&
           top[length + 1].number == top[length].number + 1) {
        ++length;
    }
    return hasColophon && length < 6 && !top.empty() && !endsSentence(top[length].text) ? length + 1 : 0;
}

} // namespace

void readAozora(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress) {
    std::vector<Line> lines;
    forEachLine(text, progress, [&](Line line) {
        if (!trim(line.text).empty()) {
            lines.push_back({trim(line.text), line.number});
        }
    });
    const auto colophon = std::ranges::find_if(lines, [](const Line& line) {
        return line.text.starts_with("底本：") || line.text.starts_with("［＃本文終わり］");
    });
    const std::span<const Line> work(lines.begin(), colophon);
    const std::size_t header = headerLength(work, colophon != lines.end());
    std::string metadata;
    if (header > 0) {
        reading.putAside(work[0].number, Message::tr("The header: title, author and key to the symbols"),
                         work[0].text);
        metadata = "title: " + std::string(work[0].text);
    }
    std::deque<std::string> storage;
    std::vector<Passage> passages;
    for (const Line& line : work.subspan(header)) {
        const std::string_view plain = trim(storage.emplace_back(withoutMarkup(line, reading)));
        if (line.text.find("見出し］") != std::string_view::npos && !plain.empty()) {
            reading.putAside(line.number, Message::tr("A heading"), plain);
        } else if (!plain.empty()) {
            passages.push_back({plain, line.number, metadata});
        }
    }
    if (colophon != lines.end()) {
        reading.putAside(colophon->number, Message::tr("The colophon"), colophon->text);
    }
    readPassages(passages, options, reading, progress);
}

} // namespace sukima
