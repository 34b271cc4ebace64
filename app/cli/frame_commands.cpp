#include "app/cli/command.h"
#include "core/formats/thesaurus.h"
#include "core/frames/verb_groups.h"
#include "core/project/clause_cache.h"
#include "core/publish/tables/classes.h"
#include "core/publish/tables/corpus.h"
#include "core/publish/tables/suggestions.h"
#include "core/support/ordering.h"

namespace sukima::cli {
namespace {

constexpr Parts framesOnly{.history = false, .model = false, .treebanks = false};

std::vector<std::string> chosenVerbs(Invocation& call, const Snapshot& project) {
    if (!call.has("--like")) {
        if (call.has("--thesaurus")) {
            throw UsageError("--thesaurus needs --like to name a verb");
        }
        const std::vector<std::string> verbs = call.list("--verbs");
        return verbs == std::vector<std::string>{"all"} ? std::vector<std::string>() : verbs;
    }
    std::optional<Thesaurus> thesaurus;
    if (call.has("--thesaurus")) {
        thesaurus = readThesaurus(Input::fromFile(call.path("--thesaurus")), call.progress);
    }
    return verbGroup(*clausesOf(project, call.progress), call.text("--like"), thesaurus);
}

Result cluster(Invocation& call) {
    const Snapshot project = call.change(framesOnly, [&](Snapshot next) {
        if (call.has("--topics") || call.has("--no-topics")) {
            next = countTopics(next, call.has("--topics"), call.progress);
        }
        next = withChosenPooling(call, next);
        return addFrameFit(next, fitFrames(next, chosenVerbs(call, next), fitSettings(call), call.progress),
                           call.progress);
    });
    const auto [id, frames] = project.frameFit();
    const ClassFit& fit = frames->fit;
    Json summary{{"fit", id},
                 {"verbs", frames->verbs},
                 {"classes", fit.classes.classCount()},
                 {"support", nameOf(frames->support())},
                 {"finding", supportText(*frames).text()},
                 {"senses", tableJson(senseTable(project.corpus,
                                                 share(sensesOf(project, id, *frames, call.progress))))},
                 {"log_likelihood", fit.logLikelihood},
                 {"iterations", fit.course.size()},
                 {"collapsed_classes", fit.collapsed},
                 {"temperature", fit.regularisation.temperature()},
                 {"even_share", fit.regularisation.evenShare},
                 {"kin_counts", fit.regularisation.kinCounts},
                 {"default_model", nameOf(SuggestionModel::Mixed)}};
    if (const Disambiguation& test = frames->disambiguation; test.trials > 0) {
        summary["pseudo_disambiguation"] = {{"trials", test.trials},
                                            {"classes", test.byClasses},
                                            {"verb_object_counts", test.byVerbCounts},
                                            {"subject_object_counts", test.bySubjectCounts},
                                            {"object_frequency", test.byFrequency}};
    }
    for (const SuggestionModel model : paperModels) {
        summary["reciprocal_rank"][std::string(nameOf(model))] =
            frames->reciprocalRanks[static_cast<std::size_t>(model)];
    }
    summary["evidence"] = tableJson(evidenceTable({frames, &fit}));
    call.notice(spareNamesNote(project, id));
    summary["objective"] = fit.course;
    return {summary};
}

Result classes(Invocation& call) {
    const Snapshot project =
        !call.has("--name") ? call.load(framesOnly) : call.change(framesOnly, [&](const Snapshot& before) {
            const std::string naming = call.text("--name");
            const std::optional<std::uint32_t> number =
                wholeNumber(std::string_view(naming).substr(0, naming.find('=')));
            if (!number || naming.find('=') == std::string::npos) {
                throw UsageError("--name takes a class's number and its name, as in '2=Keeping a lead'");
            }
            return nameClass(before, {before.frameFit(call.number("--fit", 0)).first, *number - 1},
                             naming.substr(naming.find('=') + 1), call.progress);
        });
    const auto [id, frames] = project.frameFit(call.number("--fit", 0));
    Json summary{{"fit", id},
                 {"older_than_triples", isStale(project, *frames, call.progress)},
                 {"support", nameOf(frames->support())},
                 {"finding", supportText(*frames).text()},
                 {"spare_names", project.notebook->spareNames(id)},
                 {"classes", tableJson(frameTable(project, id))}};
    const std::uint32_t top = call.number("--top", call.has("--json") ? 10 : 5);
    const Json senses =
        tableJson(senseTable(project.corpus, share(sensesOf(project, id, *frames, call.progress))));
    for (std::uint32_t index = 0; index < frames->fit.classes.classCount(); ++index) {
        for (const char* key : {"support", "example"}) {
            summary["classes"][index][key] = senses[index][key];
        }
        for (const TripleColumn role : {SubjectColumn, ObjectColumn, VerbColumn}) {
            summary["classes"][index][std::string(roleKeys[role]) + "s"] =
                tableJson(typicalWordTable({frames, &frames->fit}, role, index, top));
        }
    }
    return {summary};
}

FitWish fitWish(const Invocation& call) {
    return {call.number("--fit", 0), call.has("--fit"), call.seed()};
}

Result suggestCommand(Invocation& call) {
    const std::array<std::string, 3> typed{call.text("SUBJECT"), call.text("VERB"),
                                           call.has("OBJECT") ? call.text("OBJECT") : "_"};
    if (std::ranges::count(typed, "_") != 1) {
        throw UsageError("exactly one of subject, verb and object must be the blank, _");
    }
    const auto blank = static_cast<TripleColumn>(std::ranges::find(typed, "_") - typed.begin());
    const SuggestionModel model = call.choice("--model", SuggestionModel::Mixed);
    Snapshot project = call.load(framesOnly);
    const bool lacksVerbs = std::ranges::none_of(
        project.frameFits, [](const auto& entry) { return entry.second->fit.words[VerbColumn].size() > 1; });
    const bool fitsAll =
        blank == VerbColumn && model != SuggestionModel::Mixed && lacksVerbs && !call.has("--fit");
    if (fitsAll) {
        project =
            addFrameFit(project, fitFrames(project, {}, {.seed = call.seed()}, call.progress), call.progress);
    }
    const Suggester suggester(project, blank, fitWish(call), call.progress);
    const Suggester::Query query = suggester.ask(typed, call.progress);
    const bool isSaved = query.fit != 0 && !fitsAll;
    if (query.frames && !isSaved) {
        call.notices.emplace_back(
            "The project has no classes that know the verb, so some were fitted for this "
            "answer alone. “cluster” keeps a fit.");
    }
    const auto suggestions =
        share(suggester.suggest(query, model, call.number("--top", 10), call.number("--min-count", 1)));
    if (suggestions->empty()) {
        call.notices.emplace_back(
            "There is nothing to suggest: every word is left out, or rarer than --min-count.");
    }
    return Result::withTable({{"model", nameOf(model)}, {"fit", isSaved ? Json(query.fit) : Json()}},
                             "suggestions", suggestionTable(suggestions, blank));
}

Result rate(Invocation& call) {
    const Snapshot project = call.load(framesOnly);
    const SuggestionModel model = call.choice("--model", SuggestionModel::Mixed);
    const Suggester suggester(project, ObjectColumn, fitWish(call), call.progress);
    const auto rows = share(readStimuli(Input::fromFile(call.path("TABLE")),
                                        readingOptions(call, *project.corpus), call.progress));
    const auto scores = share(suggester.rate(*rows, model, call.progress));
    if (model != SuggestionModel::Mixed && contains(*scores, std::nullopt)) {
        call.notices.emplace_back(
            "The fit lacks a word of some rows, so they have no score. --fit chooses another.");
    }
    return Result::withTable({{"model", nameOf(model)}}, "rows", ratingTable(rows, scores, {}));
}

} // namespace

std::vector<Command> frameCommands() {
    const Parameter fit = Parameter::number("--fit", "Which fit; the latest by default", 1);
    const Parameter model = Parameter::choice<SuggestionModel>(
        "--model", "By default mixed, which has counts as well as classes; the others are the paper's");
    return {{"cluster",
             "Fit latent classes to the subject-verb-object triples",
             "news.sukima --verbs 守る,果たす --classes 5",
             withFitOptions(withPoolingOptions(
                 {Parameter::text("--verbs", "Separated by commas; all by default"),
                  Parameter::text("--like", "This verb and the ten most like it"),
                  Parameter::text("--thesaurus", "With --like: take the verb's group from the Bunrui "
                                                 "Goihyo CSV, or a table of word and group"),
                  Parameter::flag("--topics", "From now on, count は-subjects too, as at first"),
                  Parameter::flag("--no-topics", "From now on, leave は-subjects out")})),
             cluster,
             {"objective"}},
            {"classes",
             "List a fit's classes and their top words",
             "news.sukima --top 8",
             {fit, Parameter::number("--top", "Words for each position", 1),
              Parameter::text("--name", "Name a class, as in '2=Keeping a lead'")},
             classes},
            {"suggest",
             "Suggest objects for a subject and a verb, or fill another blank",
             "news.sukima 父親 守る --top 5",
             {{"SUBJECT", Parameter::Kind::Required, "Or _ for the blank"},
              {"VERB", Parameter::Kind::Required, "In any inflection, or _ for the blank"},
              {"OBJECT", Parameter::Kind::Optional, "If another is the blank"},
              model,
              fit,
              Parameter::number("--top", "How many; 10 by default", 1),
              Parameter::number("--min-count", "Only words seen this often", 1)},
             suggestCommand,
             {"subject", "verb", "object", "word_count", "attested"}},
            {"rate",
             "Score each row of a table of subject, verb and object",
             "news.sukima stimuli.csv --model bayes",
             {{"TABLE", Parameter::Kind::Required,
               "CSV, TSV or xlsx; without headers, its columns are subject, verb, object"},
              model,
              fit,
              Parameter::text("--columns",
                              "The table's columns from the left, from: subject, verb, object, other"),
              Parameter::text("--encoding", "Recognised by default")},
             rate}};
}

} // namespace sukima::cli
