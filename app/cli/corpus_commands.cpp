#include "app/cli/command.h"
#include "core/publish/examples.h"
#include "core/publish/tables/classes.h"
#include "core/publish/tables/corpus.h"
#include "core/publish/tables/usage.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima::cli {
namespace {

std::uint32_t distinctTriples(const Snapshot& project) {
    return selectTriples(*project.corpus, project.notebook->triples).table.size();
}

Result import(Invocation& call) {
    const bool exists = ProjectFile::exists(call.path("PROJECT"));
    ProjectFile file = exists
                           ? call.open({.history = false, .model = false, .fits = false, .treebanks = false})
                           : ProjectFile::create(call.path("PROJECT"));
    const Snapshot before = file.saved();
    ImportReport report;
    const Snapshot after = addReadings(
        before,
        readFiles(call.paths("FILE"), readingOptions(call, *before.corpus), report.setAside, call.progress),
        call.has("--again"), report, call.progress);
    call.save(file, after);

    const std::uint32_t triples = distinctTriples(after);
    Json summary{{"sentences", report.sentences},
                 {"words", report.words},
                 {"triples", triples - distinctTriples(before)},
                 {"sources", tableJson(sourceTable(after.corpus, report.sources))}};
    if (exists) {
        summary["project"] = {{"sentences", after.corpus->sentences.size()},
                              {"words", after.corpus->wordCount()},
                              {"triples", triples}};
    }
    if (!report.withoutSyntax.empty()) {
        std::vector<std::string> notes;
        std::ranges::transform(report.withoutSyntax, std::back_inserter(notes), inEnglish);
        summary["note"] = join(notes);
    }
    return Result::withTable(summary, "set_aside", setAsideTable(share(std::move(report.setAside))));
}

Result repair(Invocation& call) {
    ProjectFile file = call.open({}, ProjectFile::Truncation::Salvage);
    const bool wasDamaged = file.isDamaged();
    if (wasDamaged) {
        call.save(file, Snapshot(file.saved()));
    }
    return {{{"repaired", wasDamaged}, {"sentences", file.saved().corpus->sentences.size()}}};
}

Result info(Invocation& call) {
    const Snapshot project = call.load({});
    Json summary{{"sentences", project.corpus->sentences.size()},
                 {"words", project.corpus->wordCount()},
                 {"triples", distinctTriples(project)},
                 {"schemas", project.grammar ? project.grammar->tree().size() - 1 : 0},
                 {"decisions", project.decisions->size()},
                 {"format_version", ProjectFile::formatVersion()},
                 {"checksum", fmt::format("{:016x}", project.text->checksum)},
                 {"sources", tableJson(sourceTable(project.corpus, project.corpus->sources))}};
    if (project.growth) {
        const GrowthSettings& settings = project.growth->settings;
        summary["growth"] = {
            {"units", nameOf(project.growth->tree.isOfPhrases() ? Units::Phrases : Units::Sentences)},
            {"distance", nameOf(settings.distance)},
            {"min_words", settings.minWords},
            {"max_words", settings.maxWords},
            {"lemmas", settings.identity.byLemma},
            {"ignore_case", settings.identity.ignoringCase},
            {"rounds", project.growth->rounds.size()},
            {"left_out", project.growth->leftOut},
            {"older_than_corpus", project.isTreeStale()}};
    }
    summary["fits"] = tableJson(fitTable(project));
    summary["treebanks"] = Json::array();
    for (const Shared<Treebank>& treebank : project.treebanks) {
        summary["treebanks"].push_back(treebank->name);
    }
    if (const Message problem = teachingProblem(project); !problem.empty()) {
        summary["note"] = problem.text();
    }
    summary["without_trees"] = Json::array();
    for (const SyntaxGap& gap : syntaxGaps(*project.corpus)) {
        summary["without_trees"].push_back(
            {{"language", gap.language},
             {"sentences", gap.sentences},
             {"remedy", gap.problem.empty() ? "Run “analyse”." : gap.problem.text()}});
    }
    return {summary};
}

Result listSentences(Invocation& call) {
    const Snapshot project = call.load(textOnly);
    const bool withTags = call.has("--tags");
    const auto chosen = [&](std::uint32_t total) {
        return call.has("--sample") ? sampleOf(total, call.number("--sample", 0), call.seed())
                                    : indices(total);
    };
    if (!call.has("--match")) {
        if (call.subcorpus()) {
            throw UsageError("--source and --where narrow a concordance: give --match too");
        }
        return Result::withTable({{"count", project.corpus->sentences.size()}}, "rows",
                                 sentenceTable(project.corpus,
                                               share(chosen(project.corpus->sentences.size())),
                                               {.hasTags = withTags}));
    }
    const auto concordance =
        share(project.concordance(call.query(project, "--match"), call.subcorpus(), call.progress));
    const std::vector<std::uint32_t> included = includedHits(*concordance);
    std::vector<std::uint32_t> hits = chosen(size32(included));
    for (std::uint32_t& hit : hits) {
        hit = included[hit];
    }
    if (const std::uint32_t slot = call.number("--sort", 0); slot > concordance->slotCount) {
        throw UsageError(fmt::format("--sort: the pattern has {} slots", concordance->slotCount));
    } else if (slot > 0) {
        std::vector<std::string> keys(concordance->hits.size());
        for (const std::uint32_t hit : hits) {
            keys[hit] = sortKey(project.corpus->texts.of(concordance->hits[hit].sentence,
                                                         concordance->fillers(hit)[slot - 1]));
        }
        std::ranges::stable_sort(hits, {},
                                 [&](std::uint32_t hit) -> const std::string& { return keys[hit]; });
    }
    Json summary{{"pattern", concordance->query.pattern.text()},
                 {"scope", nameOf(concordance->query.scope)},
                 {"count", concordance->count()},
                 {"hits", included.size()},
                 {"excluded", concordance->hits.size() - included.size()}};
    if (concordance->hits.empty() && !call.subcorpus()) {
        summary["reason"] = explainNoHits(project.view(), concordance->query, call.progress).text();
    }
    return Result::withTable(summary, "rows",
                             concordanceTable(project, concordance, share(std::move(hits)), withTags));
}

Result sentences(Invocation& call) {
    Result result = listSentences(call);
    if (!call.has("--tags")) {
        result.jsonOnly.emplace_back("words");
    }
    if (!call.has("--match")) {
        result.jsonOnly.emplace_back("fillers");
    }
    return result;
}

} // namespace

std::vector<Command> corpusCommands() {
    return {
        {"import",
         "Add sentences or triples, creating the project if it is absent",
         "news.sukima news.txt --words long",
         withReadingOptions({{"FILE", Parameter::Kind::Several, "Files or folders"},
                             Parameter::flag("--again", "Import even what the project already has")}),
         import,
         {"kept_whole"}},
        {"info",
         "Show what the project holds and how that was made",
         "news.sukima",
         {},
         info,
         {"kept_whole"}},
        {"repair",
         "Save what is sound in a damaged or truncated project, after backing it up",
         "news.sukima",
         {},
         repair},
        {"sentences",
         "List the corpus, or a pattern's concordance",
         "news.sukima --match 'XからXがXされた'",
         {Parameter::text(
              "--match", "A pattern of words and X slots; X{1,3} limits a slot's length and X:NOUN its head"),
          scopeOption(), Parameter::flag("--anywhere", "Short for --scope anywhere"),
          Parameter::text("--source", "Only the hits in this source"),
          Parameter::text("--where", "Only the hits where FIELD=VALUE"),
          Parameter::number("--sample", "List this many, drawn by the seed", 1),
          Parameter::number("--sort", "Sort by this slot's filler", 1),
          Parameter::flag("--tags",
                          "Add the words, with their lemmas, parts of speech, heads and relations")},
         sentences,
         {"span", "ambiguous"}}};
}

} // namespace sukima::cli
