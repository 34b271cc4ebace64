#include "core/publish/tables/schemas.h"

#include "core/support/ordering.h"
#include "core/usage/schema_measures.h"

namespace sukima {
namespace {

Message matchesTip(Scope scope) {
    if (scope == Scope::Phrase) {
        return Message::tr(
            "Its instances in the phrases of the corpus, in any inflection, without excluded hits.");
    }
    return Message::tr(
        "The sentences that the schema matches whole, repeats included and excluded hits left out.");
}

Message tellingTip(Scope scope) {
    if (scope == Scope::Phrase) {
        return Message::tr("Grows with its frequency, and with how much more often its words go together "
                           "than their grammar predicts.");
    }
    return Message::tr("√(matches − 2) × ln(matches / expected) × runs of anchors / anchors, where "
                       "“expected” is how many sentences would hold all the anchors by chance. Schemas that "
                       "repeat a better one are not listed.");
}

std::vector<std::string> slotKindNames(const Pattern& pattern) {
    std::vector<std::string> names;
    for (const PatternElement& element : pattern.elements) {
        if (element.isSlot()) {
            names.emplace_back(nameOf(element.kind));
        }
    }
    return names;
}

Cell markedCell(const Pattern& pattern, const Constructions& constructions) {
    return {pattern.text(), markedPattern(pattern, constructions)};
}

} // namespace

Phrase markedPattern(const Pattern& pattern, const Constructions& constructions) {
    const SchemaNote& note = constructions.note(pattern);
    Phrase phrase = Phrase::ofPattern(pattern);
    for (const Message& mark : {Message::verbatim(note.isStarred ? "★" : ""), Message::verbatim(note.name),
                                note.isBanned ? Message::tr("banned") : Message(),
                                note.isAdded ? Message::tr("added") : Message()}) {
        phrase.append(Phrase(mark, Phrase::Style::Muted));
    }
    return phrase;
}

Phrase itemPhrase(const TreeExplorer& explorer, Item item) {
    // A clause may fill a paragraph.
    constexpr std::uint32_t longestPhrase = 12;
    if (item.isLeaf && explorer.tree().isOfPhrases()) {
        const WrittenItem written = explorer.written(item);
        const Span span = written.span();
        Phrase phrase =
            Phrase::ofWritten(written.words, {span.begin, std::min(span.end, span.begin + longestPhrase)});
        return span.size() > longestPhrase ? phrase.add("…", Phrase::Style::Muted) : phrase;
    }
    return item.isLeaf ? Phrase(explorer.written(item).text())
                       : Phrase::ofPattern(explorer.tree().pattern(item.index));
}

Table schemaTable(const Snapshot& project, const Shared<std::vector<SchemaId>>& schemas,
                  const std::function<double(SchemaId)>& telling, const SchemaListing& listing) {
    const Shared<SchemaTree> tree(project.grammar, &project.grammar->tree());
    const Shared<std::vector<std::uint32_t>> counts = project.counts;
    const Shared<Constructions> constructions = project.constructions;
    Table table{size32(*schemas)};
    const auto addDetail = [&](const char* key, Message title, ColumnType type, const auto& get) {
        table.add(schemas, key, std::move(title), type, get).only({Medium::File, Medium::Json});
    };
    const auto measure = [&](auto member) {
        return [=, sentences = project.corpus->sentences.size()](SchemaId id) {
            return SchemaMeasures::of(tree->pattern(id), (*counts)[id], sentences).*member;
        };
    };
    const auto noted = [&](auto member) {
        return [=](SchemaId id) { return constructions->note(tree->pattern(id)).*member; };
    };
    addDetail("id", {}, holds::count, [](SchemaId id) { return id; });
    table
        .add(schemas, "pattern", listing.title, holds::text,
             [=](SchemaId id) { return markedCell(tree->pattern(id), *constructions); })
        .stretched(1);
    addDetail("parent", Message::tr("Parent"), holds::count, [tree](SchemaId id) {
        return tree->nodes[id].parent == rootSchema ? Cell() : Cell(tree->nodes[id].parent);
    });
    table
        .add(schemas, "matches", Message::tr("Matches"), holds::count,
             [counts](SchemaId id) { return (*counts)[id]; })
        .explained(matchesTip(project.scope()));
    addDetail("descendants", Message::tr("Below it"), holds::count,
              [tree](SchemaId id) { return tree->nodes[id].descendants; });
    addDetail("complexity", Message::tr("Complexity"), holds::count, measure(&SchemaMeasures::complexity));
    addDetail("schematicity", Message::tr("Schematicity"), holds::decimal(2),
              measure(&SchemaMeasures::schematicity));
    addDetail("conventionality", Message::tr("Conventionality"), holds::decimal(2),
              measure(&SchemaMeasures::conventionality));
    table.add(schemas, "telling", Message::tr("Telling"), holds::decimal(1), telling)
        .only(listing.showsTelling ? std::vector{Medium::Window, Medium::File, Medium::Json}
                                   : std::vector{Medium::File, Medium::Json})
        .explained(tellingTip(project.scope()));
    table
        .add(schemas, "slot_kinds", Message::tr("Kinds of slot"), holds::list,
             [tree](SchemaId id) { return slotKindNames(tree->pattern(id)); })
        .only({Medium::File, Medium::Json});
    addDetail("name", Message::tr("Name"), holds::text, noted(&SchemaNote::name));
    addDetail("meaning", Message::tr("Meaning"), holds::text, noted(&SchemaNote::meaning));
    addDetail("notes", Message::tr("Notes"), holds::text, noted(&SchemaNote::notes));
    addDetail("starred", Message::tr("starred"), holds::flag, noted(&SchemaNote::isStarred));
    addDetail("banned", Message::tr("banned"), holds::flag, noted(&SchemaNote::isBanned));
    addDetail("added", Message::tr("added"), holds::flag, noted(&SchemaNote::isAdded));
    return table;
}

Table schemaTable(const Shared<TreeExplorer>& explorer, const Shared<std::vector<SchemaId>>& schemas,
                  const SchemaListing& listing) {
    return schemaTable(
        explorer->project(), schemas, [explorer](SchemaId id) { return explorer->telling(id); }, listing);
}

Table outlineTable(const Shared<TreeExplorer>& explorer) {
    Table table = schemaTable(explorer, share(indices(explorer->tree().size())));
    std::erase_if(table.columns, [](const Column& column) {
        return !contains(nameList("pattern", "matches", "descendants"), column.key);
    });
    return table;
}

Table patternTable(const Snapshot& project, const Shared<std::vector<Query>>& queries) {
    Table table{size32(*queries)};
    table
        .add(queries, "pattern", Message::tr("Schema"), holds::text,
             [constructions = project.constructions](const Query& query) {
                 Cell cell = markedCell(constructions->subjectOf(query.pattern), *constructions);
                 cell.shown.append(
                     Phrase(query.isAnywhere() ? Message::tr("Anywhere") : Message(), Phrase::Style::Muted));
                 return cell;
             })
        .stretched(1);
    table.add(queries, "anywhere", Message::tr("Anywhere"), holds::flag, &Query::isAnywhere)
        .only({Medium::File});
    return table;
}

Table runnerUpTable(const Shared<TreeExplorer>& explorer, std::uint32_t step) {
    constexpr std::uint32_t mostListed = 8;
    std::vector<Replay::Rival> found = explorer->replay().runnersUp(step, mostListed);
    found.insert(found.begin(),
                 {explorer->project().history->steps()[step].neighbour, explorer->replay().distance(step)});
    const auto rivals = share(std::move(found));
    const bool isWhole = explorer->project().growth->settings.distance == DistanceKind::Edit;
    Table table{size32(*rivals)};
    table
        .add(rivals, "item", Message::tr("Nearest items"), holds::text,
             [explorer](const Replay::Rival& rival) { return itemPhrase(*explorer, rival.item); })
        .stretched(1);
    table.add(rivals, "distance", Message::tr("Distance"), isWhole ? holds::count : holds::decimal(3),
              [](const Replay::Rival& rival) { return rival.distance.value(); });
    table.add("outcome", Message::tr("Outcome"), holds::text, [rivals](std::uint32_t row) {
        if (row == 0) {
            return Cell::muted(Message::tr("Chosen"));
        }
        return Cell::muted((*rivals)[row].distance == rivals->front().distance
                               ? Message::tr("As near, but later")
                               : Message::tr("Farther"));
    });
    return table;
}

Table roundTable(const Shared<Growth>& growth) {
    const Shared<std::vector<RoundSummary>> rounds(growth, &growth->rounds);
    const bool isWhole = growth->settings.distance == DistanceKind::Edit;
    Table table{size32(*rounds)};
    table.add(rounds, "size", {}, holds::count, &RoundSummary::size);
    table.add(rounds, "distance_sum", {}, isWhole ? holds::count : holds::decimal(3),
              &RoundSummary::distanceSum);
    table.add(rounds, "new_schemas", {}, holds::count, &RoundSummary::newSchemas);
    table.add(rounds, "abstractness", {}, holds::decimal(2), &RoundSummary::abstractness);
    table.add(rounds, "seconds", {}, holds::decimal(3), &RoundSummary::seconds);
    return table;
}

} // namespace sukima
