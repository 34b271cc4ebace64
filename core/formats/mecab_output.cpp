#include "core/formats/dependencies.h"
#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace sukima {
namespace {

/// ChaSen's columns are surface, reading, dictionary form and a hyphenated part of speech. UniDic's own
/// layout has a pronunciation before the reading.
Morpheme fromColumns(std::span<const std::string_view> columns) {
    const std::size_t tag = columns.size() >= 7 ? 4 : 3;
    std::string features(columns[tag]);
    std::ranges::replace(features, '-', ',');
    Morpheme morpheme = morphemeFromFeatures(columns[0], features + ",");
    const std::string_view lemma = columns[tag - 1].substr(0, columns[tag - 1].find('-', 1));
    morpheme.lemma = lemma.empty() ? columns[0] : lemma;
    return morpheme;
}

} // namespace

void readMecabOutput(std::string_view text, const ImportOptions& options, Reading& reading,
                     Progress& progress) {
    AnalysedSentence sentence;
    forEachLine(text, progress, [&](Line line) {
        std::vector<std::string_view> columns = splitAt(line.text, '\t');
        columns[0] = trim(columns[0]);
        if (trim(line.text) == "EOS" || line.text.data() == nullptr) {
            sentence.moveTo(reading, options);
        } else if (columns[0].empty() || line.text.starts_with("#!")) {
            // A blank line, a space as a morpheme, or a comment of extended CaboCha.
        } else if (const std::vector<std::string_view> fields = splitAtSpaces(line.text);
                   columns[0].starts_with("* ") && fields.size() >= 3) {
            sentence.startPhrase(fields[2]);
        } else if (columns.size() >= 2 && std::ranges::count(columns[1], ',') >= 3) {
            sentence.add(morphemeFromFeatures(columns[0], trim(columns[1])), line.number);
        } else if (columns.size() >= 4) {
            sentence.add(fromColumns(columns), line.number);
        } else {
            reading.fail(Message::tr("%1, line %2: this is not a line of MeCab or CaboCha output, which has "
                                     "a word, a tab and its features."),
                         line.number);
        }
        reading.checkLength(std::max(sentence.morphemes.size(), sentence.phrases.size()), line.number);
    });
    markAsSplit(reading, options);
}

} // namespace sukima
