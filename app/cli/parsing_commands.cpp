#include "app/cli/readings.h"
#include "core/language/typed_text.h"
#include "core/model/generation.h"
#include "core/parsing/inside_outside.h"
#include "core/project/assessment.h"
#include "core/publish/tables/derivations.h"
#include "core/publish/tables/models.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

namespace sukima::cli {
namespace {

constexpr Parts textAndModel{.triples = false, .history = false, .fits = false, .treebanks = false};

/// What `parse` lists.
struct Listing {
    Scoring scoring = Scoring::Guided;
    bool isOfReadings = true;
    std::uint32_t top = 0;
};

Json parseJson(const Snapshot& project, const Parser& parser, const Sentence& sentence,
               const WrittenWords& written, Listing listing) {
    const ParsedSentence parsed = parser.parse(sentence);
    const WeightedForest weighted =
        listing.isOfReadings ? parsed.normalised : parser.score(parsed, listing.scoring);
    const std::vector<std::string> words = written.words();
    Json entry{
        {"sentence", written.text()},
        {"words", words},
        {"unknown", Json::array()},
        {"derivation_count", exactDerivationCount(*weighted.forest, weighted.weights)},
        {"log10_probability", totalWeight(*parsed.normalised.forest, parsed.normalised.weights).log10()}};
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (parser.isUnknown(parsed.symbols[at])) {
            entry["unknown"].push_back(words[at]);
        }
    }
    if (listing.isOfReadings) {
        entry.update(readingsJson(project, parser, project.decisionOn(sentence), written, listing.top));
        return entry;
    }
    const Posteriors posteriors = edgePosteriors(*weighted.forest, weighted.weights);
    entry["entropy"] = entropyBits(weighted.weights, posteriors);
    if (listing.scoring == Scoring::Guided) {
        entry["reading_count"] = parser.readings(sentence).count();
    } else if (listing.scoring == Scoring::Published) {
        entry["log10_score"] = posteriors.total.log10();
    }
    Progress unwatched;
    entry["derivations"] = tableJson(
        rankedTable(parser.grammar, share(rankedRows(weighted, listing.top, unwatched)), share(written)));
    return entry;
}

/// The file's sentences, divided and tagged as the corpus is unless the file has its own words and tags.
Reading readSentences(Invocation& call, const std::string& parameter, const Snapshot& project) {
    ImportOptions options = readingOptions(call, *project.corpus);
    return readSentencesLike(*project.corpus, call.path(parameter), options, call.progress);
}

Result parse(Invocation& call) {
    if (call.has("SENTENCE") == call.has("--file")) {
        throw UsageError("parse takes either a sentence or --file");
    }
    const Scoring scoring = call.choice("--scoring", Scoring::Guided);
    // Readings trust the corpus's own trees.
    const Snapshot project = call.load({.sentences = scoring == Scoring::Guided,
                                        .triples = false,
                                        .history = false,
                                        .fits = false,
                                        .treebanks = false});
    call.notice(teachingProblem(project));
    const Parser parser = project.parser();
    const Listing listing{scoring, scoring == Scoring::Guided && !call.has("--all-derivations"),
                          call.number("--top", 10)};
    const Json summary{{"scoring", nameOf(scoring)}};
    if (call.has("SENTENCE")) {
        const Sentence words = typedSentence(call, project);
        return {
            summary, "sentences", 1,
            [entry = parseJson(project, parser, words, project.corpus->written(words, call.text("SENTENCE")),
                               listing)](std::size_t) { return entry; }};
    }
    // Sentences are parsed a batch at a time as they are printed. One that cannot be parsed keeps its place,
    // with the reason.
    constexpr std::size_t batchSize = 256;
    const auto corpus = share(std::move(readSentences(call, "--file", project).corpus));
    return {summary, "sentences", corpus->sentences.size(),
            [=, batch = std::vector<Json>(), first = std::size_t{0}](std::size_t row) mutable {
                if (row < first || row >= first + batch.size()) {
                    first = row;
                    batch = mapEach(
                        std::min(batchSize, corpus->sentences.size() - first), [&](std::uint32_t offset) {
                            const auto index = static_cast<std::uint32_t>(first) + offset;
                            const WrittenWords written = corpus->written(index);
                            try {
                                return parseJson(project, parser, corpus->sentence(index), written, listing);
                            } catch (const Error& error) {
                                return Json{{"sentence", written.text()},   {"words", written.words()},
                                            {"derivation_count", 0},        {"log10_probability", nullptr},
                                            {"derivations", Json::array()}, {"error", error.what()}};
                            }
                        });
                }
                return batch[row - first];
            }};
}

Result teachCommand(Invocation& call) {
    const Snapshot taught =
        call.change({.triples = false, .history = false, .fits = false}, [&](const Snapshot& project) {
            return teach(project, readSentences(call, "TREEBANK", project), call.number("--limit", 0),
                         call.seed(), call.progress);
        });
    return {{{"sentences", taught.treebanks.back()->sentences.size()}}};
}

Json perplexityJson(const Evaluation& evaluation) {
    Json summary{{"sentences", evaluation.sentences.size()}, {"too_long", evaluation.tooLong}};
    for (const bool ofScores : {false, true}) {
        for (const Json& row : tableJson(perplexityTable(evaluation, ofScores))) {
            summary[ofScores ? "scores_as_in_the_paper" : "perplexity"][row["model"].get<std::string>()] =
                row["perplexity"];
        }
    }
    summary["bracket_f1"] = nullptr;
    return summary;
}

Result evaluateCommand(Invocation& call) {
    if (call.has("FILE") == call.has("--held-out")) {
        throw UsageError("evaluate takes either a file or --held-out");
    }
    const Snapshot project = call.load(textAndModel);
    const Parser parser = project.parser();
    if (call.has("--held-out")) {
        const double heldOut = call.number("--held-out", 0) / 100.0;
        return {perplexityJson(assessOnHeldOut(project, heldOut, call.seed(), call.progress).evaluation)};
    }
    const Reading test = readSentences(call, "FILE", project);
    Json summary = perplexityJson(assessOn(project, test.corpus, call.progress).evaluation);
    if (const BracketEvaluation brackets = evaluateBrackets(parser, goldSentences(test), call.progress);
        brackets.sentences > 0) {
        const auto percent = [](const BracketScore& score) { return 100 * score.f1(); };
        summary["bracket_f1"] =
            percent(brackets.byScoring[static_cast<std::size_t>(call.choice("--scoring", Scoring::Guided))]);
        summary["brackets"] = {{"sentences", brackets.sentences},
                               {"guided", percent(brackets.byScoring[0])},
                               {"normalised", percent(brackets.byScoring[1])},
                               {"published", percent(brackets.byScoring[2])},
                               {"left_branching", percent(brackets.leftBranching)},
                               {"right_branching", percent(brackets.rightBranching)},
                               {"best_in_forest", percent(brackets.bestInForest)}};
    }
    return {summary};
}

Result generate(Invocation& call) {
    const Snapshot project = call.load(textAndModel);
    const auto [trained, start] = generationStart(
        project, call.has("--schema") ? std::optional(project.pattern(call.text("--schema"))) : std::nullopt);
    const auto drafts =
        share(generateMany(trained, start, call.number("--count", 10), call.seed(), call.progress));
    return Result::withTable(Json::object(), "sentences",
                             generatedTable(trained.grammar, drafts, *project.text));
}

} // namespace

std::vector<Command> parsingCommands() {
    const Parameter scoring =
        Parameter::choice<Scoring>("--scoring", "What orders the derivations; guided by default");
    return {
        {"parse",
         "Rank the readings of a sentence, or of each sentence in a file",
         "news.sukima '太郎の血液培養からウイルスが検出された。' --top 3",
         withReadingOptions(
             {{"SENTENCE", Parameter::Kind::Optional, "Raw, or split by spaces"},
              Parameter::text("--file", "A file in any format that import reads"),
              Parameter::number("--top", "List this many; 10 by default", 0, 1'000'000),
              Parameter::flag("--all-derivations",
                              "List every derivation that schemas alone give, and not one for each reading"),
              scoring}),
         parse,
         {"spans", "rules", "phrases", "offered_schemas", "kind", "phrase", "options"}},
        decideCommand(),
        {"teach", "Train the guided ranking towards a treebank's trees; adds no sentences",
         "news.sukima train.conllu --limit 100",
         withReadingOptions(
             {{"TREEBANK", Parameter::Kind::Required, "CoNLL-U, Penn-style brackets, KNP or CaboCha"},
              Parameter::number("--limit", "Use the first so many sentences of 3 to 60 words", 1)}),
         teachCommand},
        {"evaluate", "Measure held-out perplexity, and bracket F1 if the file has trees",
         "news.sukima test.txt",
         withReadingOptions(
             {{"FILE", Parameter::Kind::Optional, "Sentences that the project has not seen"},
              Parameter::number(
                  "--held-out",
                  "In place of a file, grow afresh without this percentage of the corpus and test on that", 1,
                  90),
              scoring}),
         evaluateCommand},
        {"generate",
         "Draw sentences from the normalised model",
         "news.sukima --count 5 --schema 'XからXがXされた。'",
         {Parameter::number("--count", "How many; 10 by default", 0, 1'000'000),
          Parameter::text("--schema", "Start from this pattern in place of S")},
         generate,
         {"words", "brackets", "spans", "rules"}}};
}

} // namespace sukima::cli
