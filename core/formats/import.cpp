#include "core/formats/import.h"

#include "core/formats/decoding.h"
#include "core/formats/foreign_formats.h"
#include "core/formats/format_detection.h"
#include "core/formats/markup.h"
#include "core/formats/name_fields.h"
#include "core/formats/readers.h"
#include "core/formats/table_layout.h"
#include "core/formats/xlsx.h"
#include "core/language/typed_text.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace sukima {
namespace {

/// Of what was read, not of the bytes, so that the same text saved another way is noticed too.
std::uint64_t contentChecksum(const Corpus& corpus) {
    std::uint64_t hash = corpus.checksum();
    for (const Triple& triple : corpus.triples) {
        for (const std::uint32_t word : {triple.subject, triple.verb, triple.object}) {
            hash = extendHash(hash, hashText(corpus.tripleWords[word]) + triple.count);
        }
    }
    return hash;
}

std::map<std::string, std::string> furtherOptions(const ImportOptions& options) {
    std::map<std::string, std::string> given;
    if (!options.textColumn.empty()) {
        given["text-column"] = options.textColumn;
    }
    if (!options.language.empty()) {
        given["language"] = options.language;
    }
    if (options.keepsEverything) {
        given["keep-everything"] = "";
    }
    if (!options.sheet.empty()) {
        given["sheet"] = options.sheet;
    }
    if (options.words != WordBoundaries::Auto) {
        given["words"] = nameOf(options.words);
    }
    for (const ColumnRole role : options.columns) {
        std::string& roles = given["columns"];
        roles.append(roles.empty() ? "" : ",").append(nameOf(role));
    }
    return given;
}

/// A table's header decides what it is, unless the options do.
Format formatOfSheet(const Sheet& sheet, const ImportOptions& options) {
    if (options.format) {
        return *options.format;
    }
    if (!options.textColumn.empty() || !options.columns.empty()) {
        return Format::Table;
    }
    if (isConcordance(sheet)) {
        return Format::Concordance;
    }
    if (isChamame(sheet)) {
        return Format::Chamame;
    }
    if (unheadedKeyColumn(sheet) != noIndex) {
        throw Error(Message::tr("%1: this may be a concordance without a header. Choose its format yourself "
                                "(--format concordance or --format table on the command line).")
                        .arg(sheet.name()));
    }
    return Format::Table;
}

void readRows(const Sheet& sheet, const ImportOptions& options, Reading& reading, Progress& progress) {
    for (const auto& [line, text] : sheet.unclosedLines) {
        reading.putAside(line, Message::tr("A quotation mark opens a cell and never closes it"), text);
    }
    reading.workbook = sheet.workbook;
    for (std::uint32_t index = 0; index < sheet.workbook.names.size(); ++index) {
        if (index != sheet.workbook.chosen) {
            reading.putAside(0, Message::tr("Another sheet of the workbook"), sheet.workbook.names[index]);
        }
    }
    const Format format = formatOfSheet(sheet, options);
    reading.source.format = nameOf(format);
    switch (format) {
    case Format::Concordance: readConcordance(sheet, options, reading, progress); break;
    case Format::Chamame: readChamame(sheet, options, reading, progress); break;
    default: readTable(sheet, options, reading, progress); break;
    }
}

void readText(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress) {
    const std::string& name = reading.source.name;
    const Format format = options.format ? *options.format : detectFormat(text, name);
    reading.source.format = nameOf(format);
    switch (format) {
    case Format::Text: readPlainText(text, options, reading, progress); break;
    case Format::Docx: throw Error(Message::tr("%1: this is not a Word document (.docx).").arg(name));
    case Format::Html: readHtml(text, options, reading, progress); break;
    case Format::Aozora: readAozora(text, options, reading, progress); break;
    case Format::Table:
    case Format::Triples:
    case Format::Concordance:
    case Format::Chamame:
        readRows(readDelimited(text, detectSeparator(text), name, progress), options, reading, progress);
        break;
    case Format::Tei: readTei(text, options, reading, progress); break;
    case Format::Tagged: readTaggedText(text, options, reading, progress); break;
    case Format::Vertical: readVertical(text, options, reading, progress); break;
    case Format::Conllu: readConllu(text, options, reading, progress); break;
    case Format::Penn: readPennBrackets(text, options, reading, progress); break;
    case Format::Mecab:
    case Format::Cabocha: readMecabOutput(text, options, reading, progress); break;
    case Format::Juman:
    case Format::Knp: readKnp(text, options, reading, progress); break;
    case Format::Chat: readChat(text, options, reading, progress); break;
    case Format::Elan: readElan(text, options, reading, progress); break;
    case Format::Subtitles: readSubtitles(text, options, reading, progress); break;
    }
}

void readArchive(const Input& input, const ImportOptions& options, Reading& reading, Progress& progress) {
    ZipArchive archive(input.bytes, input.name, progress);
    reading.source.encoding = "UTF-8";
    if (detectArchiveFormat(archive) == Format::Docx) {
        reading.source.format = nameOf(Format::Docx);
        readDocx(archive, options, reading, progress);
    } else {
        readRows(readXlsx(archive, options.sheet), options, reading, progress);
    }
}

} // namespace

Input Input::fromFile(const std::filesystem::path& path) {
    Input input{sourceName(path), readBytes(path)};
    input.file = {placeHash(path), hashText(input.bytes)};
    return input;
}

Reading previewInput(const Input& input, const ImportOptions& options, Progress& progress) {
    progress.begin(Message::tr("Reading %1").arg(input.name));
    Reading reading{{.name = input.name,
                     .file = input.file,
                     .options = furtherOptions(options),
                     .language = options.language}};
    reading.source.fields = dateFields(input.name);
    refuseForeignBytes(input.bytes, input.name);
    if (isZipArchive(input.bytes)) {
        readArchive(input, options, reading, progress);
    } else {
        const DecodedText decoded =
            decode(input.bytes, options.encoding.empty() ? declaredEncoding(input.bytes) : options.encoding,
                   input.name);
        reading.source.encoding = decoded.encoding;
        readText(decoded.text, options, reading, progress);
    }
    if (!reading.trees.empty()) {
        reading.trees.resize(reading.corpus.sentences.size());
    }
    reading.source.checksum = contentChecksum(reading.corpus);
    return reading;
}

void requireContent(const Reading& reading) {
    if (!reading.corpus.sentences.empty() || !reading.corpus.triples.empty()) {
        return;
    }
    if (reading.columnNames.size() > 1 && reading.source.format != nameOf(Format::Elan) &&
        std::ranges::count(reading.columnRoles, ColumnRole::Other) + 2 >= std::ssize(reading.columnRoles) &&
        std::ranges::count(reading.columnRoles, ColumnRole::Text) == 0) {
        throw Error(
            Message::tr("%1: it is not clear what the columns hold. Head them “subject”, “verb” and "
                        "“object”, or “text”, or assign them yourself (--columns on the command line).")
                .arg(reading.source.name));
    }
    if (!reading.setAside.empty()) {
        const SetAside& last = reading.setAside.back();
        throw Error(Message::tr("%1: nothing in it can be used. For example, line %2: %3 (%4).")
                        .arg(reading.source.name)
                        .arg(last.line)
                        .arg(last.reason)
                        .arg(shortened(std::string_view(last.text).substr(0, last.text.find('\n')))));
    }
    throw Error(
        Message::tr("%1: the file is empty: it has no sentences and no triples.").arg(reading.source.name));
}

Reading readFile(const std::filesystem::path& path, const ImportOptions& options, Progress& progress) {
    Reading reading = previewInput(Input::fromFile(path), options, progress);
    requireContent(reading);
    return reading;
}

Reading readSentencesLike(const Corpus& corpus, const std::filesystem::path& path,
                          const ImportOptions& options, Progress& progress) {
    Reading reading = readFile(path, options, progress);
    if (reading.corpus.sentences.empty()) {
        throw Error(Message::tr("%1: the file has triples, but no sentences.").arg(reading.source.name));
    }
    constexpr std::size_t chunkSize = 64;
    progress.begin(Message::tr("Analysing the sentences"), reading.corpus.sentences.size());
    const auto tagChunk = [&](std::uint32_t begin, std::uint32_t end) {
        Corpus part;
        for (std::uint32_t index = begin; index < end; ++index) {
            progress.advance();
            SentenceRecord sentence = reading.corpus.record(index);
            sentence.words = taggedAsCorpus(corpus, nullptr, std::move(sentence.words));
            part.add(sentence);
        }
        return part;
    };
    Corpus tagged;
    for (const Corpus& part : mapChunks(reading.corpus.sentences.size(), chunkSize, tagChunk)) {
        tagged.append(part);
    }
    reading.corpus = std::move(tagged);
    return reading;
}

Sheet readSheet(const Input& input, const std::string& encoding, Progress& progress) {
    refuseForeignBytes(input.bytes, input.name);
    if (isZipArchive(input.bytes)) {
        ZipArchive archive(input.bytes, input.name, progress);
        if (detectArchiveFormat(archive) != Format::Table) {
            throw Error(Message::tr("%1: this is a Word document, and a table is needed.").arg(input.name));
        }
        return readXlsx(archive, {});
    }
    const std::string text = cleanText(decode(input.bytes, encoding, input.name).text);
    Sheet sheet = readDelimited(text, findSeparator(text), input.name, progress);
    if (!sheet.unclosedLines.empty()) {
        throw Error(Message::tr("%1, line %2: a cell opens a quotation mark that never closes.")
                        .arg(input.name)
                        .arg(sheet.unclosedLines.front().first));
    }
    return sheet;
}

} // namespace sukima
