#include "core/publish/tables/findings.h"

#include "core/publish/tables/schemas.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

using Style = Phrase::Style;

/// The hit with its anchors strong, and a few words on each side.
Phrase examplePhrase(const Corpus& corpus, const FindingEntry& entry) {
    constexpr std::uint32_t context = 5;
    const WrittenWords words = corpus.written(entry.exampleSentence);
    const Span hit = entry.example.words;
    // The end of a line is what a narrow column cuts, so a long hit gets less before it.
    const std::uint32_t lead = hit.size() < context ? context + 1 - hit.size() : 1;
    const Span shown{hit.begin - std::min(hit.begin, lead), std::min(words.size(), hit.end + context)};
    Phrase phrase(shown.begin > 0 ? "…" : "", Style::Muted);
    phrase.addWritten(words, {shown.begin, hit.begin}, Style::Muted);
    std::uint32_t at = hit.begin;
    for (const Span filler : entry.example.fillers) {
        phrase.addWritten(words, {at, filler.begin}, Style::Strong).addWritten(words, filler);
        at = filler.end;
    }
    phrase.addWritten(words, {at, hit.end}, Style::Strong)
        .addWritten(words, {hit.end, shown.end}, Style::Muted);
    return shown.end < words.size() ? phrase.add("…", Style::Muted) : phrase;
}

/// One for each slot.
std::vector<std::string> fillerTexts(const FindingEntry& entry) {
    std::vector<std::string> texts;
    texts.reserve(entry.fillers.size());
    for (const std::vector<std::string>& fillers : entry.fillers) {
        texts.push_back(join(fillers, anyCharacter(fillers.front(), isUnspaced) ? "・" : ", "));
    }
    return texts;
}

Cell fillersCell(const FindingEntry& entry) {
    const std::vector<std::string> texts = fillerTexts(entry);
    Phrase phrase;
    for (std::uint32_t slot = 0; slot < texts.size(); ++slot) {
        phrase.append(Phrase().add(texts[slot], Style::Filler, slot));
    }
    return {texts, phrase};
}

std::vector<std::string> variantTexts(const SchemaTree& tree, const FindingEntry& entry) {
    std::vector<std::string> texts;
    texts.reserve(entry.variants.size());
    for (const SchemaId id : entry.variants) {
        texts.push_back(tree.pattern(id).text());
    }
    return texts;
}

Cell variantsCell(const SchemaTree& tree, const FindingEntry& entry) {
    const std::vector<std::string> texts = variantTexts(tree, entry);
    return {texts, Phrase(texts.empty() ? "" : "+" + std::to_string(texts.size()), Style::Muted)};
}

} // namespace

Message kindTitle(ConstructionKind kind) {
    switch (kind) {
    case ConstructionKind::Paired: return Message::tr("Paired markers");
    case ConstructionKind::Frame: return Message::tr("Argument frames");
    case ConstructionKind::Function: return Message::tr("Function expressions");
    case ConstructionKind::Idiom: return Message::tr("Idioms and collocations");
    }
    return {};
}

Message subcorpusTitle(const Subcorpus& subcorpus) {
    return Message::verbatim(subcorpus.field.empty() ? subcorpus.value
                                                     : subcorpus.field + ": " + subcorpus.value);
}

Table findingsTable(const Snapshot& project, const Shared<std::vector<FindingEntry>>& entries) {
    std::vector<SchemaId> ids;
    std::map<SchemaId, double> scores;
    for (const FindingEntry& entry : *entries) {
        ids.push_back(entry.schema);
        scores[entry.schema] = entry.telling;
    }
    Table table = schemaTable(project, share(std::move(ids)), [scores](SchemaId id) { return scores.at(id); },
                              {Message::tr("Construction")});
    std::ranges::find(table.columns, "pattern", &Column::key)->stretched(3);
    std::ranges::find(table.columns, "matches", &Column::key)->cell = [entries](std::uint32_t row) {
        return Cell((*entries)[row].count);
    };

    const std::vector<Medium> outsideWindow{Medium::File, Medium::Json};
    const std::vector<Medium> everywhere = Column().media;
    const Shared<Corpus> corpus = project.corpus;
    table
        .add(entries, "kind", Message::tr("Kind"), holds::text,
             [](const FindingEntry& entry) {
                 return entry.kind ? Cell(std::string(nameOf(*entry.kind)), Phrase(kindTitle(*entry.kind)))
                                   : Cell();
             })
        .only(outsideWindow);
    table.add(entries, "sources", Message::tr("Sources"), holds::count, &FindingEntry::sources)
        .only(corpus->sources.size() > 1 ? everywhere : outsideWindow)
        .explained(Message::tr("How many of the %1 sources have it.").arg(corpus->sources.size()));
    table
        .add(entries, "variants", Message::tr("Variants"), holds::list,
             [grammar = project.grammar](const FindingEntry& entry) {
                 return variantsCell(grammar->tree(), entry);
             })
        .only(project.scope() == Scope::Phrase ? std::vector{Medium::Window, Medium::Json}
                                               : std::vector{Medium::Json});
    table
        .add(entries, "variants", Message::tr("Variants"), holds::text,
             [grammar = project.grammar](const FindingEntry& entry) {
                 return join(variantTexts(grammar->tree(), entry), " / ");
             })
        .only({Medium::File});
    table.add(entries, "fillers", Message::tr("Typical fillers"), holds::list, fillersCell)
        .only({Medium::Window, Medium::Json})
        .stretched(4)
        .explained(Message::tr("The commonest heads in each slot."));
    table
        .add(entries, "fillers", Message::tr("Typical fillers"), holds::text,
             [](const FindingEntry& entry) { return join(fillerTexts(entry), " / "); })
        .only({Medium::File});
    table
        .add(entries, "example", Message::tr("Example"), holds::text,
             [corpus](const FindingEntry& entry) { return examplePhrase(*corpus, entry); })
        .stretched(5);
    return table;
}

} // namespace sukima
