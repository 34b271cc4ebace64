#include "core/formats/analysed_sentence.h"
#include "core/formats/format_detection.h"
#include "core/formats/knp_cases.h"
#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

enum JumanField : std::uint8_t { Surface, Lemma = 2, Tag, TagNumber, Subtag, SubtagNumber, FormNumber = 10 };

/// An ideographic space does not part them: it may stand for a reading.
std::vector<std::string_view> jumanFields(std::string_view line) {
    std::vector<std::string_view> fields;
    const auto isGap = [](char32_t character) { return character != U'　' && isWhiteSpace(character); };
    line = trim(line);
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t end = skipWhile(line, at, std::not_fn(isGap));
        fields.push_back(line.substr(at, end - at));
        at = skipWhile(line, end, isGap);
    }
    return fields;
}

/// The numbers tell it from a comment, a phrase or another reading, which start with #, *, + and @ as a
/// morpheme may.
bool isJumanMorpheme(std::span<const std::string_view> fields) {
    return fields.size() > FormNumber && wholeNumber(fields[TagNumber]) &&
           wholeNumber(fields[SubtagNumber]) && wholeNumber(fields[FormNumber]);
}

/// The Kyoto corpus's older layout has the names without the numbers.
bool isKyotoMorpheme(std::span<const std::string_view> fields) {
    return fields.size() == 7 &&
           (fields[Tag].ends_with("詞") || fields[Tag].ends_with("辞") || fields[Tag] == "特殊");
}

/// The space that a line has for its morpheme, if it has.
std::optional<std::string_view> spaceMorpheme(std::string_view line) {
    if (line.starts_with("\\ ") || line.starts_with("\\␣ ")) {
        return " ";
    }
    if (line.find(" 特殊 1 空白 ") == std::string_view::npos && !line.starts_with("　 ")) {
        return std::nullopt;
    }
    return line.starts_with("　") ? "　" : " ";
}

class KnpSentence {
public:
    void take(Line line, Reading& reading) {
        const std::vector<std::string_view> fields = jumanFields(line.text);
        if (fields.empty()) {
            return;
        }
        const bool isMorpheme = isJumanMorpheme(fields);
        if (fields[0] == "@" && !isMorpheme) {
            // Another reading of the morpheme before.
        } else if (const std::optional<std::string_view> space = spaceMorpheme(line.text)) {
            sentence_.addSpace(*space);
        } else if (isMorpheme || isKyotoMorpheme(fields)) {
            sentence_.add(morphemeFromJuman(sentence_.ordinary(fields[Surface]),
                                            sentence_.ordinary(fields[Lemma]), fields[Tag],
                                            fields[isMorpheme ? Subtag : Tag + 1], sentence_.morphemes),
                          fields[Surface], line.number);
        } else if (fields[0] == "#") {
            if (fields.size() > 1 && fields[1].starts_with("S-ID:")) {
                id_ = fields[1].substr(std::string_view("S-ID:").size());
                sentence_.fields.set("id", id_);
            }
        } else if ((fields[0] == "*" || fields[0] == "+") && fields.size() >= 2 &&
                   fields[1].find_first_of("0123456789") <= 1) {
            takePhrase(line.text, fields);
        } else {
            reading.putAside(line.number, Message::tr("Neither a morpheme nor a phrase"), line.text);
        }
        reading.checkLength(std::max({sentence_.morphemes.size(), sentence_.phrases.size(), basics_.size()}),
                            line.number);
    }

    void moveTo(Reading& reading, const ImportOptions& options) {
        sentence_.moveTo(reading, options, applyCaseRelations(basics_, id_, sentence_));
        basics_.clear();
    }

private:
    void takePhrase(std::string_view text, std::span<const std::string_view> fields) {
        if (fields[0] == "*") {
            // The Kyoto corpus numbers the phrase before it names the governor.
            sentence_.startPhrase(fields.size() > 2 && wholeNumber(fields[1]) ? fields[2] : fields[1]);
        } else if (!sentence_.phrases.empty()) {
            basics_.push_back({text, size32(sentence_.phrases) - 1, size32(sentence_.morphemes)});
        }
    }

    AnalysedSentence sentence_;
    std::vector<BasicPhrase> basics_;
    std::string_view id_;
};

} // namespace

bool looksLikeJuman(std::string_view text) {
    const std::vector<std::string_view> lines = firstLines(text);
    const auto morphemes = std::ranges::count_if(lines, [](std::string_view line) {
        const std::vector<std::string_view> fields = jumanFields(line);
        return isJumanMorpheme(fields) && isUnspaced(firstCharacter(fields[Tag]));
    });
    return morphemes * 3 > std::ssize(lines);
}

void readKnp(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress) {
    KnpSentence sentence;
    forEachLine(text, progress, [&](Line line) {
        if (isSentenceEnd(line.text)) {
            sentence.moveTo(reading, options);
        } else {
            sentence.take(line, reading);
        }
    });
    sentence.moveTo(reading, options);
    markAsSplit(reading, options);
}

} // namespace sukima
