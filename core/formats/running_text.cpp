#include "core/formats/running_text.h"

#include "core/formats/line_wrapping.h"
#include "core/language/brackets_in_text.h"
#include "core/language/dividing.h"
#include "core/language/sentence_splitter.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/language.h"
#include "core/text/spacing.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// A sentence of a passage.
struct Piece {
    const Passage* passage = nullptr;
    Place place;
    std::uint32_t paragraph = 0;
    bool followsDirectly = false;

    [[nodiscard]] std::string_view text() const { return textAt(passage->text, place); }
    [[nodiscard]] std::uint32_t line() const {
        const auto later = std::ranges::upper_bound(passage->lineStarts, place.begin);
        return passage->line + static_cast<std::uint32_t>(later - passage->lineStarts.begin());
    }
    [[nodiscard]] std::vector<std::uint32_t> lineEndHyphens() const {
        std::vector<std::uint32_t> hyphens(std::ranges::lower_bound(passage->lineEndHyphens, place.begin),
                                           std::ranges::lower_bound(passage->lineEndHyphens, place.end));
        for (std::uint32_t& hyphen : hyphens) {
            hyphen -= place.begin;
        }
        return hyphens;
    }
};

std::string joinedSample(std::span<const std::string_view> sample) {
    std::string text;
    for (const std::string_view piece : sample) {
        text.append(piece).append("\n");
    }
    return text;
}

Segmenter rawSegmenter(std::string_view language, const ImportOptions& options) {
    Segmenter segmenter = options.japanese;
    if (language != "ja") {
        segmenter.kind = options.otherLanguages;
    } else if (options.words != WordBoundaries::Auto) {
        segmenter.kind = named<Segmentation>(nameOf(options.words)).value();
    }
    return segmenter;
}

/// A line whose words are set apart by spaces, as the language would space it. Other white space is the
/// writer's own, and stays.
WrittenText closedUp(std::string_view line, std::string_view language) {
    const std::vector<std::string_view> tokens = splitAtSpaces(line);
    WrittenText written;
    written.text.reserve(line.size());
    written.places.reserve(tokens.size());
    Spacing spacing(language);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view gap =
            at == 0 ? "" : std::string_view(tokens[at - 1].end(), tokens[at].begin());
        const bool isSpaced = spacing.isSpacedBefore(tokens[at], at + 1 == tokens.size());
        const bool isPlainGap = gap.find_first_not_of(" \t") == std::string_view::npos;
        written.text += isPlainGap ? "" : gap;
        written.append(tokens[at], isPlainGap && isSpaced);
    }
    return written;
}

/// The spaces between the words of a script that has none are the only ones that are not the writer's own.
WrittenText writtenWords(std::string_view line, std::string_view language) {
    const std::vector<std::string_view> tokens = splitAtSpaces(line);
    const auto unspaced = std::ranges::count_if(tokens, isUnspaced, firstCharacter);
    if (language == "ja" || language == "zh" || unspaced * 2 >= std::ssize(tokens)) {
        return closedUp(line, language);
    }
    WrittenText written{std::string(tokens.front().begin(), tokens.back().end())};
    written.places.reserve(tokens.size());
    for (const std::string_view token : tokens) {
        const auto begin = static_cast<std::uint32_t>(token.data() - tokens.front().data());
        written.places.push_back({begin, begin + size32(token)});
    }
    return written;
}

Message tooLongReason() {
    return Message::tr("It is too long for one sentence");
}

/// Why so many words are no sentence; empty if they are one.
Message faultOfLength(std::size_t words) {
    if (words == 0) {
        return Message::tr("It has only invisible characters");
    }
    return words > limits::sentenceWords ? tooLongReason() : Message();
}

/// Each passage whole, in its paragraph.
std::vector<Piece> wholePassages(std::span<const Passage> passages, Reading& reading) {
    std::vector<Piece> pieces;
    pieces.reserve(passages.size());
    for (const Passage& passage : passages) {
        if (!passage.continuesParagraph) {
            reading.startParagraph();
        }
        pieces.push_back({&passage, {0, size32(passage.text)}, reading.paragraph});
    }
    return pieces;
}

std::vector<Piece> sentencesOf(std::span<const Piece> wholes, std::string_view language, Progress& progress) {
    constexpr std::size_t chunkSize = 256;
    const auto splitChunk = [&](std::uint32_t begin, std::uint32_t end) {
        std::vector<Piece> found;
        for (const Piece& whole : wholes.subspan(begin, end - begin)) {
            progress.check();
            const std::string_view text = whole.text();
            std::uint32_t previousEnd = noIndex;
            for (const std::string_view sentence :
                 whole.passage->isOneSentence ? std::vector{trim(text)} : splitSentences(text, language)) {
                const auto start = static_cast<std::uint32_t>(sentence.data() - text.data());
                found.push_back({whole.passage,
                                 {start, start + size32(sentence)},
                                 whole.paragraph,
                                 start == previousEnd});
                previousEnd = found.back().place.end;
            }
        }
        return found;
    };
    std::vector<Piece> sentences;
    for (const std::vector<Piece>& part : mapChunks(wholes.size(), chunkSize, splitChunk)) {
        sentences.insert(sentences.end(), part.begin(), part.end());
    }
    return sentences;
}

/// Calls add(piece, part) for each piece that can be a sentence, on parts that are then joined in order. It
/// returns why it did not add the piece, or else an empty message.
template <typename Add>
void addInParallel(std::span<const Piece> pieces, const ImportOptions& options, Reading& reading,
                   Progress& progress, const Add& add) {
    progress.begin(Message::tr("Reading %1").arg(reading.source.name), pieces.size());
    const auto readChunk = [&](std::uint32_t begin, std::uint32_t end) {
        Reading part{{.name = reading.source.name}};
        for (const Piece& piece : pieces.subspan(begin, end - begin)) {
            progress.check();
            const std::string_view text = piece.text();
            if (trim(text).empty()) {
                continue;
            }
            if (text.size() > limits::sentenceBytes) {
                part.putAside(piece.line(), tooLongReason(), text);
            } else if (anyCharacter(text, isControl)) {
                part.putAside(piece.line(), controlCharacterReason(), text);
            } else if (!options.keepsEverything && transcribersNoteLength(text) == text.size()) {
                part.putAside(piece.line(), Message::tr("A transcriber's note"), text);
            } else if (Message fault = add(piece, part.corpus); !fault.empty()) {
                part.putAside(piece.line(), std::move(fault), text);
            }
        }
        progress.advance(end - begin);
        return part;
    };
    const std::size_t chunkSize = std::clamp<std::size_t>(pieces.size() / 16, 256, 8192);
    for (const Reading& part : mapChunks(pieces.size(), chunkSize, readChunk)) {
        progress.check();
        reading.corpus.append(part.corpus);
        reading.setAside.insert(reading.setAside.end(), part.setAside.begin(), part.setAside.end());
    }
    if (reading.corpus.sentences.empty()) {
        refuseLongSentences(reading);
    }
}

/// Adds the words between spaces, and drops the places of those that are invisible.
void pushSplitWords(WrittenText& written, Corpus& corpus) {
    const bool isOrdinary = isOrdinarilySpelt(written.text);
    std::vector<Place> visible;
    visible.reserve(written.places.size());
    for (const Place place : written.places) {
        const std::string_view token = textAt(written.text, place);
        const std::string respelt = isOrdinary ? std::string() : ordinarySpelling(token);
        if (const std::string_view form = isOrdinary ? token : respelt; !form.empty()) {
            corpus.sentences.push(corpus.lexicon.add(form, form, PartOfSpeech::Unknown));
            visible.push_back(place);
        }
    }
    written.places = std::move(visible);
}

void readSplit(std::span<const Piece> lines, const ImportOptions& options, Reading& reading,
               Progress& progress) {
    const std::string& language = reading.source.language;
    addInParallel(lines, options, reading, progress, [&](const Piece& line, Corpus& corpus) {
        WrittenText written = writtenWords(line.text(), language);
        if (written.places.size() > limits::sentenceWords) {
            return tooLongReason();
        }
        pushSplitWords(written, corpus);
        if (written.places.empty()) {
            return faultOfLength(0);
        }
        corpus.closeSentence(written, line.line(), line.paragraph, line.passage->metadata);
        return Message();
    });
    markAsSplit(reading, options);
}

void readRaw(std::span<const Piece> wholes, bool closesUp, const ImportOptions& options, Reading& reading,
             Progress& progress) {
    const std::string& language = reading.source.language;
    reading.source.segmenter = rawSegmenter(language, options);
    const auto add = [&](const Piece& piece, Corpus& corpus) {
        const Segmenter& segmenter = reading.source.segmenter;
        DividedSentence divided =
            closesUp ? divideSentence(segmenter, closedUp(piece.text(), language).text, language)
                     : divideSentence(segmenter, piece.text(), language, piece.lineEndHyphens());
        if (Message fault = faultOfLength(divided.words.size()); !fault.empty()) {
            return fault;
        }
        corpus.add({.words = std::move(divided.words),
                    .written = std::move(divided.written),
                    .line = piece.line(),
                    .fields = Fields(piece.passage->metadata),
                    .paragraph = piece.paragraph,
                    .followsDirectly = piece.followsDirectly});
        return Message();
    };
    addInParallel(sentencesOf(wholes, language, progress), options, reading, progress, add);
}

/// Sentences were joined before the language was known.
void joinAgain(Reading& reading) {
    Corpus& corpus = reading.corpus;
    SentenceTexts texts;
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        if (std::ranges::binary_search(reading.joinedRows, index)) {
            const WrittenText old = corpus.texts.written(index);
            std::vector<std::string_view> tokens;
            tokens.reserve(old.places.size());
            for (const Place place : old.places) {
                tokens.push_back(textAt(old.text, place));
            }
            texts.add(joinWords(tokens, reading.source.language));
        } else {
            texts.addFrom(corpus.texts, index);
        }
    }
    corpus.texts = std::move(texts);
}

} // namespace

Passage* Passages::add(std::string_view text, std::uint32_t line, const Fields& fields) {
    if (trim(text).empty()) {
        return nullptr;
    }
    std::vector<TextLine> lines;
    for (const std::string_view piece : splitAt(text, '\n')) {
        if (!trim(piece).empty()) {
            lines.push_back({trim(piece), line});
        }
        ++line;
    }
    JoinedLines joined = LineJoiner(lines).join({0, size32(lines)}, 0);
    // A blank line starts where the next one does.
    std::vector<std::uint32_t> starts;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        starts.resize(lines[index].number - lines.front().number, joined.lineStarts[index - 1]);
    }
    Passage passage{texts_.emplace_back(std::move(joined.text)), lines.front().number};
    if (!passages_.empty() && passages_.back().metadata == fields.lines()) {
        passage.metadata = passages_.back().metadata;
    } else {
        passage.metadata = texts_.emplace_back(fields.lines());
    }
    if (!starts.empty()) {
        passage.lineStarts = positions_.emplace_back(std::move(starts));
        passage.lineEndHyphens = positions_.emplace_back(std::move(joined.lineEndHyphens));
    }
    return &passages_.emplace_back(passage);
}

void proposeLanguageFor(Source& source, std::span<const std::string_view> sample) {
    if (source.language.empty()) {
        source.language = proposeLanguage(joinedSample(sample));
    }
}

bool comesSplit(std::span<const std::string_view> sample, const ImportOptions& options,
                std::string_view language) {
    return options.words == WordBoundaries::Spaces ||
           (options.words == WordBoundaries::Auto && looksSplit(sample, language));
}

void readPassages(std::span<const Passage> passages, const ImportOptions& options, Reading& reading,
                  Progress& progress) {
    const std::vector<std::string_view> sample = sampleOf(passages);
    proposeLanguageFor(reading.source, sample);
    readPassages(passages, comesSplit(sample, options, reading.source.language), options, reading, progress);
}

void readPassages(std::span<const Passage> passages, bool isSplit, const ImportOptions& options,
                  Reading& reading, Progress& progress) {
    const std::vector<Piece> wholes = wholePassages(passages, reading);
    if (isSplit) {
        readSplit(wholes, options, reading, progress);
    } else {
        const bool closesUp = reading.source.language == "ja" && looksSplit(sampleOf(passages));
        readRaw(wholes, closesUp, options, reading, progress);
    }
    reading.startParagraph();
}

void refuseLongSentences(const Reading& reading) {
    const std::string tooLong = tooLongReason().text();
    for (const SetAside& aside : reading.setAside) {
        if (aside.reason.text() == tooLong) {
            reading.checkBytes(aside.text.size(), aside.line);
            reading.checkLength(limits::sentenceWords + 1, aside.line);
        }
    }
}

void markAsSplit(Reading& reading, const ImportOptions& options) {
    constexpr std::uint32_t sampleSize = 100;
    const Corpus& corpus = reading.corpus;
    std::vector<std::vector<std::string>> sample;
    std::vector<std::string_view> texts;
    for (std::uint32_t index = 0; index < corpus.sentences.size();
         index += corpus.sentences.size() / sampleSize + 1) {
        const Span start{0, std::min(size32(corpus.sentences[index]), limits::parsedWords)};
        sample.push_back(corpus.forms(index, start));
        texts.push_back(corpus.texts.of(index, start));
    }
    proposeLanguageFor(reading.source, texts);
    if (!reading.joinedRows.empty()) {
        joinAgain(reading);
    }
    reading.source.cameSplit = true;
    reading.source.segmenter = options.japanese;
    reading.source.segmenter.kind = closestSegmentation(sample, options.japanese, reading.source.language);
}

} // namespace sukima
