#include "app/cli/command.h"
#include "core/project/relatives.h"
#include "core/publish/tables/findings.h"
#include "core/publish/tables/schemas.h"
#include "core/schema/phrase_growth.h"
#include "core/support/ordering.h"

namespace sukima::cli {
namespace {

/// The options that only whole sentences have choose those.
GrowthSettings growthSettings(const Invocation& call, const Corpus& corpus) {
    const bool limitsLength = call.has("--min-words") || call.has("--max-words");
    const bool isOfSentences = limitsLength || call.has("--lemmas") || call.has("--ignore-case");
    const Units units = call.choice("--units", isOfSentences ? Units::Sentences : Units::Phrases);
    GrowthSettings settings = units == Units::Phrases ? usualGrowth(corpus) : GrowthSettings();
    settings.distance = call.choice("--distance", settings.distance);
    settings.maxRounds = call.number("--rounds", settings.maxRounds);
    if (settings.units == Units::Sentences) {
        settings.minWords = call.number("--min-words", settings.minWords);
        settings.maxWords = call.number("--max-words", settings.maxWords);
        settings.identity = {call.has("--lemmas"), call.has("--ignore-case")};
    } else if (limitsLength) {
        throw UsageError("--min-words and --max-words are for --units sentences: phrases come from sentences "
                         "of any length");
    }
    return settings;
}

Result growCommand(Invocation& call) {
    Shared<Growth> earlier;
    const Snapshot project =
        call.change({.triples = false, .history = false, .model = false}, [&](const Snapshot& before) {
            earlier = before.growth;
            return grow(before, growthSettings(call, *before.corpus), call.progress);
        });
    const Growth& growth = *project.growth;
    Json summary{{"schemas", project.grammar->tree().size() - 1},
                 {"units", nameOf(growth.tree.isOfPhrases() ? Units::Phrases : Units::Sentences)},
                 {"distinct_sentences", growth.usedSentences},
                 {"left_out", growth.leftOut},
                 {"rounds", tableJson(roundTable(project.growth))}};
    if (const Message limit = growthLimit(project); !limit.empty()) {
        summary["limit"] = limit.text();
    }
    call.notice(teachingProblem(project));
    if (earlier) {
        const SchemaChanges changes = compareTrees(earlier->tree, growth.tree);
        summary["came"] = changes.came.size();
        summary["went"] = changes.went.size();
    }
    if (!project.decisions->empty()) {
        summary["decisions"] = Json::object();
        for (const ReplayOutcome outcome :
             replayOutcomes(project.parser(), *project.decisions, call.progress)) {
            summary["decisions"][std::string(nameOf(outcome))] =
                summary["decisions"].value(std::string(nameOf(outcome)), 0) + 1;
        }
    }
    return {summary};
}

Result findings(Invocation& call, const Snapshot& project) {
    std::vector<FindingEntry> entries = listFindings(
        project, {named<ConstructionKind>(call.text("--kind")), call.text("--word"), call.subcorpus()},
        call.progress);
    if (call.text("--sort") == "matches") {
        std::ranges::stable_sort(entries, std::greater(), &FindingEntry::count);
    } else if (call.text("--sort") == "id") {
        std::ranges::sort(entries, {}, &FindingEntry::schema);
    }
    keepFirst(entries, call.number("--top", UINT32_MAX));
    Json summary{{"older_than_corpus", project.isTreeStale()}};
    if (const Message limit = growthLimit(project); !limit.empty()) {
        summary["limit"] = limit.text();
    }
    Result result = Result::withTable(summary, "schemas", findingsTable(project, share(std::move(entries))));
    result.jsonOnly = {"id", "parent", "name", "variants", "fillers"};
    return result;
}

Result schemas(Invocation& call) {
    const bool listsRelatives = call.has("--above") || call.has("--below");
    const bool narrows =
        std::ranges::any_of(nameList("--kind", "--word", "--source", "--where"),
                            [&](std::string_view option) { return call.has(std::string(option)); });
    if (narrows && listsRelatives) {
        throw UsageError(
            "--kind, --word, --source and --where narrow the findings, and not --above or --below");
    }
    const Snapshot project = call.load(textOnly);
    project.requireTree();
    if (narrows || (call.has("--telling") && !listsRelatives)) {
        return findings(call, project);
    }
    const auto telling = share(tellingIn(project));
    std::vector<SchemaId> ids = indices(project.grammar->tree().size());
    ids.erase(ids.begin());
    if (listsRelatives) {
        const bool isAbove = call.has("--above");
        const Relatives relatives =
            relativesOf(project, project.pattern(call.text(isAbove ? "--above" : "--below")), call.progress);
        ids = isAbove ? relatives.above : relatives.below;
    }
    if (const std::string order = call.text("--sort"); order == "matches" || order == "telling") {
        std::ranges::stable_sort(ids, std::greater(), [&](SchemaId id) {
            return order == "matches" ? (*project.counts)[id] : (*telling)[id];
        });
    }
    keepFirst(ids, call.number("--top", UINT32_MAX));
    return Result::withTable(
        {{"older_than_corpus", project.isTreeStale()}}, "schemas",
        schemaTable(project, share(std::move(ids)), [telling](SchemaId id) { return (*telling)[id]; }));
}

NoteChange noteChange(const Invocation& call) {
    const auto text = [&](const std::string& option) {
        return call.has(option) ? std::optional(call.text(option)) : std::nullopt;
    };
    const auto flag = [&](const std::string& option) {
        return call.has(option) ? std::optional(true) : std::nullopt;
    };
    return {text("--name"), text("--meaning"), text("--notes"), flag("--star"), flag("--ban"), flag("--add")};
}

Result note(Invocation& call) {
    Query query;
    const Snapshot project = call.change(textOnly, [&](Snapshot next) {
        query = call.query(next, "PATTERN");
        requireSchema(next, query.pattern);
        if (call.has("--clear")) {
            next = changeNote(next, query, {"", "", "", false, false, false}, call.progress);
        }
        return changeNote(next, query, noteChange(call), call.progress);
    });
    const Pattern subject = project.constructions->subjectOf(query.pattern);
    const SchemaNote& entry = project.constructions->note(subject);
    const bool isInTree = project.schemaFor(subject).has_value();
    if (call.has("--ban") && project.growth && !isInTree) {
        call.notices.emplace_back(
            "The tree has no such schema now. The ban holds for any later tree that has it.");
    }
    return {{{"pattern", subject.text()},
             {"in_tree", isInTree},
             {"name", entry.name},
             {"meaning", entry.meaning},
             {"notes", entry.notes},
             {"starred", entry.isStarred},
             {"banned", entry.isBanned},
             {"added", entry.isAdded}}};
}

} // namespace

std::vector<Command> schemaCommands() {
    const Parameter pattern{"PATTERN", Parameter::Kind::Required, "Words and X slots"};
    return {
        {"grow",
         "Grow the schema tree and train the scorings",
         "news.sukima --distance relative",
         {Parameter::choice<Units>("--units", "What to grow from; phrases by default, where there is syntax"),
          Parameter::number("--rounds", "Stop after this many rounds", 1),
          Parameter::choice<DistanceKind>(
              "--distance", "How neighbours are found; relative for phrases, edit for sentences"),
          Parameter::number("--min-words", "Leave out shorter sentences; 3 by default", 1),
          Parameter::number("--max-words", "Leave out longer sentences; 60 by default, at most 120", 1),
          Parameter::flag("--lemmas", "Compare words by their lemmas"),
          Parameter::flag("--ignore-case", "Compare words whatever their letter case")},
         growCommand},
        {"schemas",
         "List the schemas; those without a parent hang under S",
         "news.sukima --telling --top 20",
         {Parameter::flag("--telling", "The findings: the most telling constructions, best first"),
          Parameter::choice<ConstructionKind>("--kind", "Only findings of this kind"),
          Parameter::text("--word", "Only findings with this word, in any form"),
          Parameter::text("--source", "The findings in this source"),
          Parameter::text("--where", "The findings where FIELD=VALUE"),
          {"--sort",
           Parameter::Kind::Choice,
           "The order; by id by default",
           0,
           0,
           {"id", "matches", "telling"}},
          Parameter::number("--top", "List only this many", 1),
          Parameter::text("--above", "Only the generalisations of this pattern"),
          Parameter::text("--below", "Only the specialisations of this pattern")},
         schemas,
         {"meaning", "notes", "starred", "banned", "added", "descendants", "complexity", "schematicity",
          "conventionality"}},
        {"note",
         "Add, ban, star or name a schema",
         "news.sukima 'kick X in the X' --add --star --name 'Body-part ascension'",
         {pattern, Parameter::flag("--add", "Let the parser use it"),
          Parameter::flag("--ban", "Keep the parser from using it"), Parameter::flag("--star", "Star it"),
          Parameter::text("--name", "Its name"), Parameter::text("--meaning", "Its meaning"),
          Parameter::text("--notes", "Notes on it"),

          scopeOption(), Parameter::flag("--anywhere", "Star or describe it as a search inside sentences"),
          Parameter::flag("--clear", "First forget all that was said about it")},
         note}};
}

} // namespace sukima::cli
