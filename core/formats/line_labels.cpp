#include "core/formats/line_labels.h"

#include "core/language/abbreviations.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// A part of a label, and what follows it in the line.
struct Scanned {
    std::string_view value;
    std::string_view rest;
};

/// [00:01:02], (01:02.5) or 0:01:02. The value is empty if the line starts with none.
Scanned scanTime(std::string_view line) {
    const std::size_t begin = line.starts_with('[') || line.starts_with('(') ? 1 : 0;
    const std::size_t end = std::min(line.find_first_not_of("0123456789:.,", begin), line.size());
    const std::string_view time = line.substr(begin, end - begin);
    const std::string_view closers = begin == 0 ? " \t" : "])";
    const bool isTime = contains(time, ':') && isDigit(lastCharacter(time)) && end < line.size() &&
                        contains(closers, line[end]);
    return isTime ? Scanned{time, trim(line.substr(end + 1))} : Scanned{{}, line};
}

/// What opens a remark or a line of a header, as "Date" does in "Date: Monday".
bool isKeyword(std::string_view name) {
    static constexpr auto keywords =
        nameList("note", "notes", "nb", "ps", "warning", "example", "update", "topic", "date", "time",
                 "title", "subject", "from", "to", "cc", "re", "source", "author", "place", "location",
                 "setting", "participants", "speakers", "duration", "language", "genre", "file", "id", "url",
                 "keywords", "summary", "comment", "注", "例", "日時", "日付", "場所", "話題", "題名", "件名",
                 "出典", "著者", "参加者", "備考");
    return contains(keywords, foldCase(name));
}

std::optional<Scanned> scanSpeaker(std::string_view line) {
    constexpr std::size_t longestNameBytes = 32;
    constexpr std::size_t mostWords = 3;
    const std::string_view start = line.substr(0, longestNameBytes);
    std::size_t end = std::min(start.find(':'), start.find("："));
    if (end == std::string_view::npos || end == 0) {
        return std::nullopt;
    }
    const std::string_view name = line.substr(0, end);
    const bool isWide = nextCharacter(line, end) != U':';
    const char32_t next = firstCharacter(line.substr(end));
    const auto isForeign = [](char32_t character) {
        return !isLetterOrDigit(character) &&
               std::u32string_view(U" ._-'’").find(character) == std::u32string_view::npos;
    };
    const auto startsName = [](std::string_view word) {
        const char32_t first = firstCharacter(word);
        return isLetterOrDigit(first) && !isLowerCase(first);
    };
    const std::vector<std::string_view> words = splitAtSpaces(name);
    if (!(isWide || isWhiteSpace(next) || isUnspaced(next)) || anyCharacter(name, isForeign) ||
        name.ends_with(' ') || isDigit(firstCharacter(name)) || words.size() > mostWords ||
        !std::ranges::all_of(words, startsName)) {
        return std::nullopt;
    }
    return Scanned{name, trim(line.substr(end))};
}

enum class LineKind : std::uint8_t { Raw, Split, Speech };

std::set<std::string_view> findSpeakers(std::span<const TextLine> lines, LineKind kind) {
    std::map<std::string_view, std::size_t> turns;
    std::size_t labelled = 0;
    std::size_t unlabelled = 0;
    for (const TextLine& line : lines) {
        const std::optional<Scanned> speaker = scanSpeaker(scanTime(line.text).rest);
        if (!speaker) {
            ++unlabelled;
        } else if (!isKeyword(speaker->value)) {
            ++turns[speaker->value];
            ++labelled;
        }
    }
    // In a transcript people take turns. Wrapped turns leave many lines without a label.
    constexpr std::size_t mostLinesPerTurn = 8;
    const bool isSplit = kind == LineKind::Split;
    const bool recur = labelled * 2 >= turns.size() * 3;
    const bool isTranscript = (turns.size() >= 2 && recur &&
                               labelled * (isSplit ? 2 : mostLinesPerTurn) >= labelled + unlabelled) ||
                              (kind == LineKind::Speech && labelled > 1 && labelled >= unlabelled);
    std::set<std::string_view> speakers;
    for (const auto& [name, count] : turns) {
        const bool isCode = !anyCharacter(name, isLowerCase) && anyCharacter(name, isUpperCase);
        const bool isSureAlone = count > 1 || unlabelled == 0 || kind == LineKind::Speech ||
                                 startsWithAny(name, nameList("THE ", "MR", "MS. ", "DR. "));
        if (isTranscript || (isCode && isSureAlone && (!isSplit || unlabelled == 0))) {
            speakers.insert(name);
        }
    }
    return speakers;
}

bool isSmallLetter(char32_t character) {
    return (character >= U'a' && character <= U'z') || (character >= U'ａ' && character <= U'ｚ');
}

/// 12, 12a, 12'
std::size_t numberLength(std::string_view text) {
    constexpr std::size_t mostDigits = 3;
    std::size_t end = skipWhile(text, 0, isDigit);
    if (end == 0 || characterCount(text.substr(0, end)) > mostDigits) {
        return 0;
    }
    if (isSmallLetter(firstCharacter(text.substr(end)))) {
        nextCharacter(text, end);
    }
    return skipWhile(text, end,
                     [](char32_t character) { return isApostrophe(character) || character == U'′'; });
}

/// b, iv
std::size_t letterLength(std::string_view text) {
    constexpr std::size_t longestNumeral = 4;
    const std::size_t numeral = std::min(text.find_first_not_of("ivx"), text.size());
    if (numeral > 0 && numeral <= longestNumeral) {
        return numeral;
    }
    std::size_t end = 0;
    return !text.empty() && isSmallLetter(nextCharacter(text, end)) ? end : 0;
}

/// (x), [x], x) or, if allowed, x.
std::optional<Scanned> scanItem(std::string_view line, std::size_t (*lengthOf)(std::string_view),
                                bool allowsStop) {
    std::size_t begin = 0;
    const char32_t first = line.empty() ? 0 : nextCharacter(line, begin);
    const bool isBracketed = first == U'(' || first == U'（' || first == U'[';
    begin = isBracketed ? begin : 0;
    const std::string_view value = line.substr(begin, lengthOf(line.substr(begin)));
    std::size_t end = begin + value.size();
    if (value.empty() || end == line.size()) {
        return std::nullopt;
    }
    end += line.substr(end).starts_with(".]") ? 1 : 0;
    const char32_t closer = nextCharacter(line, end);
    const bool closes = closer == U')' || closer == U'）' || (first == U'[' && closer == U']');
    const bool isStop = allowsStop && !isBracketed && (closer == U'.' || closer == U'．');
    const char32_t next = firstCharacter(line.substr(end));
    const bool isApart = isWhiteSpace(next) || (isUnspaced(next) && !isDigit(next)) || next == U'*' ||
                         next == U'?' || (closes && lengthOf == numberLength && isLetterOrDigit(next));
    return (closes || isStop) && isApart ? std::optional(Scanned{value, trim(line.substr(end))})
                                         : std::nullopt;
}

std::optional<Scanned> scanNumber(std::string_view line, bool allowsStop) {
    std::size_t end = 0;
    if (const char32_t first = line.empty() ? 0 : nextCharacter(line, end); first >= U'①' && first <= U'⑳') {
        // ①は… refers to an item.
        const bool isReference =
            startsWithAny(line.substr(end), nameList("は", "の", "が", "を", "と", "に", "で"));
        return isReference ? std::nullopt
                           : std::optional(Scanned{line.substr(0, end), trim(line.substr(end))});
    }
    return scanItem(line, numberLength, allowsStop);
}

std::optional<Scanned> scanLetter(std::string_view line, bool followsNumber) {
    const std::optional<Scanned> letter = scanItem(line, letterLength, true);
    if (!letter || followsNumber) {
        return letter;
    }
    // "z. B.", "p. 12" and "v. Board" are abbreviations.
    const bool isAbbreviation = letter->rest.substr(0, 2).ends_with('.') ||
                                isDigit(firstCharacter(letter->rest)) ||
                                (letter->value > "j" && letter->value.size() == 1 && line[1] == '.');
    return isAbbreviation ? std::nullopt : letter;
}

std::optional<Scanned> scanJudgement(std::string_view line, bool followsNumber) {
    constexpr std::size_t mostMarks = 3;
    const std::u32string_view marks = followsNumber ? U"*?#%＊？＃" : U"*?＊？";
    const std::size_t end = skipWhile(
        line, 0, [&](char32_t character) { return marks.find(character) != std::u32string_view::npos; });
    const std::string_view rest = followsNumber ? trim(line.substr(end)) : line.substr(end);
    // *Emphasis* has a second star.
    const bool isEmphasis =
        line.starts_with('*') && rest.find('*') != std::string_view::npos && !followsNumber;
    const char32_t next = firstCharacter(rest);
    if (end == 0 || characterCount(line.substr(0, end)) > mostMarks || isEmphasis ||
        !(isLetterOrDigit(next) || isOpeningMark(next))) {
        return std::nullopt;
    }
    return Scanned{line.substr(0, end), rest};
}

std::string_view withoutBullet(std::string_view line) {
    std::size_t end = 0;
    const char32_t first = nextCharacter(line, end);
    const bool isBullet = std::u32string_view(U"•◦▪‣・").find(first) != std::u32string_view::npos;
    const char32_t next = firstCharacter(trim(line.substr(end)));
    const bool isTyped = (first == U'*' || first == U'-') && line.substr(end).starts_with(' ');
    return (isBullet || isTyped) && isLetterOrDigit(next) ? trim(line.substr(end)) : line;
}

/// Whether lines that start "1." and "2." show that such numbers are no ordinals.
bool countsItems(std::span<const TextLine> lines) {
    std::optional<std::uint32_t> previous;
    for (const TextLine& line : lines) {
        if (const std::optional<Scanned> item = scanNumber(line.text, true)) {
            const std::optional<std::uint32_t> number = wholeNumber(item->value);
            if (previous && number == *previous + 1) {
                return true;
            }
            previous = number;
        }
    }
    return false;
}

} // namespace

LineLabels::LineLabels(std::span<const TextLine> lines, std::string_view language, bool isSplit)
    : speakers_(findSpeakers(lines, isSplit ? LineKind::Split : LineKind::Raw)), findsNumbers_(!isSplit),
      findsNumbersWithStops_(!hasOrdinalStops(language) || countsItems(lines)),
      dashOpensSpeech_(contains(nameList("fr", "es", "pt", "it", "ca", "ro", "ru", "uk", "bg", "pl", "hu",
                                         "fi", "sv", "no", "tr", "el"),
                                language)) {
    if (isSplit) {
        const auto numbered = std::ranges::count_if(lines, [](const TextLine& line) {
            return scanNumber(line.text, true) || scanLetter(line.text, false);
        });
        findsNumbers_ = numbered * 2 > std::ssize(lines);
    }
}

LineLabels LineLabels::inSpeech(std::span<const TextLine> lines) {
    LineLabels labels;
    labels.speakers_ = findSpeakers(lines, LineKind::Speech);
    return labels;
}

LineLabel LineLabels::of(std::string_view line) const {
    LineLabel label;
    std::string_view rest = line;
    const auto take = [&](const std::optional<Scanned>& scanned, std::string_view& part) {
        if (scanned && !scanned->rest.empty()) {
            part = scanned->value;
            rest = scanned->rest;
        }
    };
    if (findsNumbers_) {
        rest = dashOpensSpeech_ && rest.starts_with('-') ? rest : withoutBullet(rest);
        take(scanNumber(rest, findsNumbersWithStops_), label.number);
        take(scanLetter(rest, !label.number.empty()), label.letter);
    }
    const Scanned time = scanTime(rest);
    if (const std::optional<Scanned> speaker = speakers_.empty() ? std::nullopt : scanSpeaker(time.rest);
        speaker && speakers_.contains(speaker->value)) {
        take(speaker, label.speaker);
        label.time = label.speaker.empty() ? "" : time.value;
    }
    if (findsNumbers_) {
        take(scanJudgement(rest, !label.number.empty() || !label.letter.empty()), label.judgement);
    }
    label.text = trim(line.substr(0, line.size() - rest.size()));
    return label;
}

bool findsLabels(const ImportOptions& options) {
    return !options.keepsEverything && options.words != WordBoundaries::Spaces;
}

Fields LabelFields::next(const LineLabel& label, std::uint32_t line) {
    if (!label.text.empty()) {
        reading_.putAside(line, labelReason(label), label.text);
    }
    speaker_ = label.speaker.empty() ? speaker_ : label.speaker;
    if (!label.number.empty() || label.letter.empty()) {
        number_ = label.number;
    }
    Fields fields;
    if (!speaker_.empty() || !label.text.empty()) {
        fields.set("speaker", speaker_);
        fields.set("time", label.time);
        fields.set("number", std::string(number_).append(label.letter));
        fields.set("judgement", label.judgement);
    }
    return fields;
}

Message labelReason(const LineLabel& label) {
    if (!label.speaker.empty()) {
        return Message::tr("A speaker's label, kept as a field");
    }
    const bool isBullet = label.number.empty() && label.letter.empty() && label.judgement.empty();
    return isBullet ? Message::tr("A bullet") : Message::tr("A number or judgement, kept as a field");
}

} // namespace sukima
