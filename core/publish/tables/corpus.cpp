#include "core/publish/tables/corpus.h"

#include "core/publish/examples.h"
#include "core/support/ordering.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima {
namespace {

/// With a faint dot between each two words.
Phrase dividedWords(std::span<const std::string> words) {
    constexpr std::size_t mostShown = 80;
    Phrase phrase;
    for (const std::string& word : words.first(std::min(words.size(), mostShown))) {
        if (!phrase.empty()) {
            phrase.append(Phrase("·", Phrase::Style::Muted));
        }
        phrase.append(Phrase(word));
    }
    return phrase;
}

void addTripleColumns(Table& table, const Shared<Corpus>& corpus, const Rows& triples) {
    const std::array members{&Triple::subject, &Triple::verb, &Triple::object};
    for (const TripleColumn role : {SubjectColumn, VerbColumn, ObjectColumn}) {
        table
            .add(triples, std::string(roleKeys[role]), roleTitle(role), holds::text,
                 [corpus, member = members[role]](std::uint32_t index) {
                     return corpus->tripleWords[corpus->triples[index].*member];
                 })
            .stretched(1);
    }
    table.add(triples, "count", Message::tr("Count"), holds::count,
              [corpus](std::uint32_t index) { return corpus->triples[index].count; });
}

bool hasFields(const Corpus& corpus) {
    return std::ranges::any_of(corpus.sources, [](const Source& source) { return !source.fields.empty(); }) ||
           std::ranges::any_of(corpus.origins,
                               [](const SentenceOrigin& origin) { return origin.metadata != noIndex; });
}

/// Shown on one line, and with its start as it stands in the tooltip.
Cell setAsideCell(const SetAside& item) {
    constexpr std::size_t mostShownBytes = 1500;
    std::size_t end = std::min(item.text.size(), mostShownBytes);
    while (!isCharacterStart(item.text, end)) {
        --end;
    }
    const std::string start = item.text.substr(0, end) + (end < item.text.size() ? "…" : "");
    const std::vector<std::string_view> pieces = splitAtSpaces(start);
    Cell cell(item.text, Phrase(join(std::vector<std::string>(pieces.begin(), pieces.end()))));
    cell.tip = Message::verbatim(start);
    return cell;
}

Cell fieldsCell(const Fields& fields) {
    return {fields.lines(), Phrase(fields.inOneLine(), Phrase::Style::Muted)};
}

void addSizeColumns(Table& table, const Shared<Corpus>& corpus, const Shared<std::vector<Source>>& rows) {
    table.add(rows, "sentences", Message::tr("Sentences"), holds::count,
              [corpus](const Source& source) { return corpus->sentencesOf(source.id).size(); });
    table.add(rows, "words", Message::tr("Words"), holds::count, [corpus](const Source& source) {
        const Span sentences = corpus->sentencesOf(source.id);
        return corpus->sentences.start(sentences.end) - corpus->sentences.start(sentences.begin);
    });
    table
        .add(rows, "set_aside", Message::tr("Set aside"), holds::count,
             [](const Source& source) { return source.setAside->size(); })
        .explained(Message::tr("Headings, licences, labels and whatever else did not become a sentence."));
}

/// The window and files have a column for each field, unless there are too many to read.
void addFieldColumns(Table& table, const Shared<std::vector<Source>>& rows) {
    constexpr std::uint32_t mostColumns = 6;
    Vocabulary names;
    for (const Source& source : *rows) {
        for (const Field& field : listFields(source.fields.lines())) {
            names.add(field.name);
        }
    }
    const bool fitsWindow = names.size() <= mostColumns;
    for (std::uint32_t id = 0; id < names.size(); ++id) {
        const std::string name(names[id]);
        table
            .add(rows, "field " + name, Message::verbatim(name), holds::text,
                 [name](const Source& source) { return findField(source.fields.lines(), name).value_or(""); })
            .only(fitsWindow ? std::vector{Medium::Window, Medium::File} : std::vector{Medium::File})
            .stretched(1);
    }
    std::vector media{Medium::Json};
    if (names.size() > 0) {
        media.push_back(Medium::Report);
    }
    if (!fitsWindow) {
        media.push_back(Medium::Window);
    }
    table
        .add(rows, "fields", Message::tr("Fields"), holds::list,
             [](const Source& source) {
                 std::vector<std::string> lines;
                 for (const Field& field : listFields(source.fields.lines())) {
                     lines.push_back(std::string(field.name).append(": ").append(field.value));
                 }
                 return Cell(lines, Phrase(source.fields.inOneLine()));
             })
        .only(std::move(media))
        .stretched(3);
}

} // namespace

Message wordsTitle(const Source& source) {
    if (source.format == nameOf(Format::Triples)) {
        return {};
    }
    if (source.cameSplit) {
        return Message::tr("already split into words");
    }
    const std::string dictionary = source.segmenter.dictionaryName();
    switch (source.segmenter.kind) {
    case Segmentation::JapaneseShort: return Message::tr("short units (%1)").arg(dictionary);
    case Segmentation::JapaneseLong: return Message::tr("long units (%1)").arg(dictionary);
    case Segmentation::JapaneseStrict: return Message::tr("strict long units (%1)").arg(dictionary);
    default: return Message::tr("words by Unicode rules");
    }
}

Table sourceTable(const Shared<Corpus>& corpus, std::vector<Source> sources,
                  const std::string& readersLanguage) {
    const auto rows = share(std::move(sources));
    Table table{size32(*rows)};
    table.add(rows, "name", Message::tr("Source"), holds::text, &Source::name).stretched(2);
    addSizeColumns(table, corpus, rows);
    table.add(rows, "language", Message::tr("Language"), holds::text,
              [readersLanguage](const Source& source) {
                  return Cell(source.language, source.language.empty()
                                                   ? Phrase(Message::tr("Not known"), Phrase::Style::Muted)
                                                   : Phrase(languageTitle(source.language, readersLanguage)));
              });
    addFieldColumns(table, rows);
    table.add(rows, "format", Message::tr("Format"), holds::text, [](const Source& source) {
        const std::optional<Format> format = named<Format>(source.format);
        return Cell(source.format, format ? Phrase(formatTitle(*format)) : Phrase());
    });
    table.add(rows, "encoding", Message::tr("Encoding"), holds::text, &Source::encoding);
    table.add(rows, "came_split", {}, holds::flag, &Source::cameSplit).only({Medium::Json});
    table.add(rows, "segmentation", Message::tr("Word boundaries"), holds::text, [](const Source& source) {
        return Cell(std::string(nameOf(source.segmenter.kind)), Phrase(wordsTitle(source)));
    });
    table
        .add(rows, "dictionary", Message::tr("Dictionary"), holds::text,
             [](const Source& source) { return source.segmenter.dictionaryName(); })
        .only({Medium::File, Medium::Json});
    const bool keepsWords =
        std::ranges::any_of(*rows, [](const Source& source) { return !source.segmenter.keptWhole.empty(); });
    table
        .add(rows, "kept_whole", Message::tr("Kept whole"), holds::list,
             [](const Source& source) {
                 return Cell(source.segmenter.keptWhole, Phrase(join(source.segmenter.keptWhole, ", ")));
             })
        .only(keepsWords ? std::vector{Medium::Window, Medium::Report, Medium::File, Medium::Json}
                         : std::vector{Medium::File, Medium::Json})
        .stretched(1);
    table
        .add(rows, "checksum", Message::tr("Checksum"), holds::text,
             [](const Source& source) { return fmt::format("{:016x}", source.checksum); })
        .only({Medium::Report, Medium::File});
    return table;
}

Table setAsideTable(const Shared<std::vector<SetAside>>& items) {
    Table table{size32(*items)};
    table.add(items, "file", Message::tr("File"), holds::text, &SetAside::source);
    table.add(items, "line", Message::tr("Line"), holds::count, &SetAside::line);
    table.add(items, "reason", Message::tr("Why"), holds::text, &SetAside::reason).stretched(1);
    table.add(items, "text", Message::tr("Text"), holds::text, setAsideCell).stretched(2);
    return table;
}

void addSentenceKeys(Table& table, const Shared<Corpus>& corpus,
                     const std::function<std::uint32_t(std::uint32_t)>& sentenceOf, bool hasTags) {
    table.add("sentence", {}, holds::text, [=](std::uint32_t row) { return corpus->texts[sentenceOf(row)]; })
        .only({Medium::Json});
    table
        .add("words", {}, holds::list,
             [=](std::uint32_t row) { return corpus->written(sentenceOf(row)).words(); })
        .only({Medium::Json});
    if (hasFields(*corpus)) {
        table
            .add("metadata", {}, holds::text,
                 [=](std::uint32_t row) { return Fields(corpus->fieldsOf(sentenceOf(row))).lines(); })
            .only({Medium::Json});
    }
    if (!hasTags) {
        return;
    }
    const auto addList = [&](const char* key, std::string (*part)(const Word&)) {
        table
            .add(key, {}, holds::list,
                 [=](std::uint32_t row) {
                     std::vector<std::string> parts;
                     std::ranges::transform(corpus->sentence(sentenceOf(row)), std::back_inserter(parts),
                                            part);
                     return parts;
                 })
            .only({Medium::Json});
    };
    addList("lemmas", [](const Word& word) { return word.lemma; });
    addList("tags", [](const Word& word) { return std::string(nameOf(word.tag)); });
    const auto addArcs = [&](const char* key, auto part) {
        table
            .add(key, {}, holds::list,
                 [=](std::uint32_t row) {
                     std::vector<decltype(part(Dependency()))> parts;
                     std::ranges::transform(corpus->trees[sentenceOf(row)].dependencies,
                                            std::back_inserter(parts), part);
                     return parts;
                 })
            .only({Medium::Json});
    };
    addArcs("heads", [](const Dependency& arc) { return std::uint64_t{numberedHead(arc.head)}; });
    addArcs("relations", [](const Dependency& arc) { return arc.relation; });
    table.add("number", {}, holds::count, [=](std::uint32_t row) { return sentenceOf(row) + 1; })
        .only({Medium::Json});
}

Column& addFieldsColumn(Table& table, const Shared<Corpus>& corpus,
                        const std::function<std::uint32_t(std::uint32_t)>& sentenceOf) {
    return table.add("metadata", Message::tr("Fields"), holds::text, [=](std::uint32_t row) {
        return fieldsCell(Fields(corpus->fieldsOf(sentenceOf(row))));
    });
}

Table sentenceTable(const Shared<Corpus>& corpus, const Rows& sentences, SentenceDetail detail) {
    Table table{size32(*sentences)};
    table
        .add(sentences, "source", Message::tr("Source"), holds::text,
             [corpus](std::uint32_t index) { return Cell::muted(citation(*corpus, index)); })
        .aside();
    table
        .add(sentences, "sentence", Message::tr("Sentence"), holds::text,
             [corpus, detail](std::uint32_t index) {
                 return Cell(std::string(corpus->texts[index]),
                             detail.showsBoundaries ? dividedWords(corpus->written(index).words())
                                                    : Phrase());
             })
        .only({Medium::Window, Medium::File})
        .stretched(3);
    table
        .add(sentences, "length", Message::tr("Words"), holds::count,
             [corpus](std::uint32_t index) { return corpus->sentences[index].size(); })
        .only({Medium::Window});
    table
        .add(sentences, "words", Message::tr("Words"), holds::list,
             [corpus](std::uint32_t index) { return corpus->written(index).words(); })
        .only({Medium::File});
    addFieldsColumn(table, corpus, [sentences](std::uint32_t row) { return (*sentences)[row]; })
        .only(hasFields(*corpus) ? std::vector{Medium::Window, Medium::File} : std::vector{Medium::File})
        .stretched(1)
        .aside();
    addSentenceKeys(
        table, corpus, [sentences](std::uint32_t row) { return (*sentences)[row]; }, detail.hasTags);
    table.add("fillers", {}, holds::list, [](std::uint32_t) { return std::vector<std::string>(); })
        .only({Medium::Json});
    return table;
}

Message roleTitle(TripleColumn column) {
    return std::array{Message::tr("Subject"), Message::tr("Verb"), Message::tr("Object")}[column];
}

Table tripleTable(const Shared<Corpus>& corpus, const Rows& triples, const TripleChoice& choice) {
    Table table{size32(*triples)};
    addTripleColumns(table, corpus, triples);
    table
        .add(triples, "from", Message::tr("From"), holds::text,
             [corpus](std::uint32_t index) {
                 const Triple& triple = corpus->triples[index];
                 const std::optional<std::uint32_t> sentence = corpus->indexOf(triple.sentence);
                 return Cell::muted(sentence ? corpus->texts[*sentence] : corpus->source(triple.source).name);
             })
        .stretched(4);
    table.isExcluded = [corpus, triples, filter = share(TripleFilter(*corpus, choice))](std::uint32_t row) {
        return filter->isExcluded(corpus->triples[(*triples)[row]]);
    };
    return table;
}

Table distinctTripleTable(const Shared<SpelledTuples>& triples) {
    Table table{triples->table.size()};
    for (const TripleColumn role : {SubjectColumn, VerbColumn, ObjectColumn}) {
        table.add(
            std::string(roleKeys[role]), roleTitle(role), holds::text,
            [triples, role](std::uint32_t row) { return triples->words[role][triples->table[row][role]]; });
    }
    table.add("count", Message::tr("Count"), holds::count,
              [triples](std::uint32_t row) { return triples->table.counts[row]; });
    return table;
}

Table previewTable(const Shared<Corpus>& read) {
    if (read->sentences.empty() && !read->triples.empty()) {
        Table table{size32(read->triples)};
        addTripleColumns(table, read, share(indices(read->triples.size())));
        return table;
    }
    Table table{read->sentences.size()};
    table.add("line", Message::tr("Line"), holds::count,
              [read](std::uint32_t row) { return read->origins[row].line; });
    table
        .add("words", Message::tr("Words"), holds::list,
             [read](std::uint32_t row) {
                 const std::vector<std::string> words = read->written(row).words();
                 return Cell(words, dividedWords(words));
             })
        .stretched(3);
    if (hasFields(*read)) {
        addFieldsColumn(table, read, std::identity()).stretched(2);
    }
    return table;
}

} // namespace sukima
