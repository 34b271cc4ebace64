#include "app/cli/command.h"
#include "core/project/analyser_files.h"
#include "core/publish/tables/syntax.h"
#include "core/support/files.h"

namespace sukima::cli {
namespace {

Json accuracyJson(const std::string& language, const SyntaxAccuracy& right) {
    const auto shareOrNull = [](std::optional<double> share) { return share ? Json(*share) : Json(); };
    return {{"language", language},
            {"held_out", right.sentences},
            {"units", right.units},
            {"tags", shareOrNull(right.tags)},
            {"lemmas", shareOrNull(right.lemmas)},
            {"heads", right.heads},
            {"labelled", right.labelled}};
}

std::uint32_t sentencesWithoutTrees(const Corpus& corpus) {
    std::uint32_t count = 0;
    for (const SyntaxGap& gap : syntaxGaps(corpus)) {
        count += gap.sentences;
    }
    return count;
}

Result analyseCorpus(Invocation& call) {
    const Snapshot project = call.change({}, [&](const Snapshot& before) {
        return analyseProject(
            before, call.has("--again") ? EarlierAnalysis::Discarded : EarlierAnalysis::Kept, call.progress);
    });
    for (const SyntaxGap& gap : syntaxGaps(*project.corpus)) {
        call.notice(gap.problem);
    }
    if (project.isTreeStale()) {
        call.notices.emplace_back("The schema tree was grown before this analysis. Run “grow” again.");
    }
    return {{{"sentences", project.corpus->sentences.size()},
             {"without_trees", sentencesWithoutTrees(*project.corpus)},
             {"triples", selectTriples(*project.corpus, project.notebook->triples).table.size()}}};
}

WordCorrection correctionOf(const Invocation& call) {
    WordCorrection correction{call.number("--word", 1) - 1};
    if (call.has("--tag")) {
        correction.tag = call.choice("--tag", PartOfSpeech::Unknown);
    }
    if (call.has("--lemma")) {
        correction.lemma = call.text("--lemma");
    }
    if (call.has("--head")) {
        correction.head = headFromNumber(call.number("--head", 0));
    }
    if (call.has("--relation")) {
        correction.relation = call.text("--relation");
    }
    return correction;
}

Result syntax(Invocation& call) {
    const bool corrects = std::ranges::any_of(std::array{"--tag", "--lemma", "--head", "--relation"},
                                              [&](const char* option) { return call.has(option); });
    if (corrects != call.has("--word")) {
        throw UsageError("--word goes with one or more of --tag, --lemma, --head and --relation");
    }
    const std::uint32_t index = call.number("--sentence", 1) - 1;
    const auto correct = [&](const Snapshot& before) {
        const Corpus& corpus = *before.corpus;
        if (index >= corpus.sentences.size()) {
            throw Error(Message::tr("The corpus has only %1 sentences.").arg(corpus.sentences.size()));
        }
        return corrects ? correctWord(before, corpus.origins[index].id, correctionOf(call), call.progress)
                        : before;
    };
    const Shared<Corpus> corpus = (corrects ? call.change({}, correct) : correct(call.load(textOnly))).corpus;
    const Json summary{{"sentence", corpus->texts[index]},
                       {"origin", corpus->trees.hasDependencies(index)
                                      ? Json(nameOf(corpus->trees.origin(index)))
                                      : Json()}};
    return Result::withTable(summary, "words", syntaxTable(share(syntaxWithRivals(*corpus, index))));
}

Result train(Invocation& call) {
    const std::filesystem::path output = call.path("--output");
    if (call.has("--output") && fileEnding(output) != analyserEnding) {
        throw UsageError("--output: the file's name ends in " + std::string(analyserEnding));
    }
    const Analyser analyser = trainAnalyser({.treebanks = call.paths("FILE"),
                                             .test = call.path("--test"),
                                             .raw = call.paths("--raw"),
                                             .language = call.language(),
                                             .credit = call.text("--credit"),
                                             .passes = call.number("--passes", 0),
                                             .networks = call.number("--networks", 1),
                                             .seed = call.seed()},
                                            call.progress);
    if (call.has("--output")) {
        writeBytes(output, analyser.bytes());
    }
    Json summary = accuracyJson(analyser.language, analyser.heldOut);
    summary["file"] = toUtf8(call.has("--output") ? output : installAnalyser(analyser));
    return {summary};
}

Result analysers(Invocation& call) {
    if (call.has("--remove")) {
        if (!call.has("--language") || call.has("--test")) {
            throw UsageError("--remove needs --language, and does not go with --test");
        }
        removeAnalyser(call.language());
    }
    if (call.has("--test")) {
        const auto [language, accuracy] = testAnalyser(call.path("--test"), call.language(), call.progress);
        return {accuracyJson(language, accuracy)};
    }
    const auto all = share(allAnalysers());
    return Result::withTable({{"count", all->size()}}, "analysers", analyserTable(all));
}

} // namespace

std::vector<Command> syntaxCommands() {
    Parameter tag = Parameter::choice<PartOfSpeech>("--tag", "Its part of speech");
    std::erase(tag.choices, "");
    return {{"analyse",
             "Give tags, lemmas, trees and triples to the sentences that have none",
             "old.sukima",
             {Parameter::flag("--again", "Also redo the analyser's earlier work; corrections stay")},
             analyseCorpus},
            {"syntax",
             "Show a sentence's tree with its rival attachments, and correct it",
             "novel.sukima --sentence 12 --word 7 --head 4",
             {Parameter::number("--sentence", "Its number in the corpus; 1 by default", 1),
              Parameter::number("--word", "The number of the word to correct", 1), tag,
              Parameter::text("--lemma", "Its lemma"),
              Parameter::number("--head", "The number of the word that it depends on; 0 for the root", 0),
              Parameter::text("--relation", "Its relation to its head, such as nsubj or obj")},
             syntax}};
}

std::vector<Command> analyserCommands() {
    const Parameter language = Parameter::text("--language", "Such as de or Chinese; recognised by default");
    return {
        {"train",
         "Train an analyser on a treebank, and use it from now on for that language",
         "de-train.conllu --test de-test.conllu",
         {{"FILE", Parameter::Kind::Several, "Treebanks in CoNLL-U or, for Japanese, in KNP's format"},
          language,
          Parameter::text("--test",
                          "A treebank to measure it on; by default every tenth sentence is held out"),
          {"--raw", Parameter::Kind::Texts, "A file or folder of ordinary text, to learn about more words"},
          Parameter::number("--passes", "Over the treebank; by default they suit its size", 1, 10'000),
          Parameter::number("--networks",
                            "More rank readings better, and take as much longer to train; 1 by default", 1,
                            DependencyParser::mostNetworks),
          Parameter::text("--credit", "What the list of analysers says it was trained on"),
          Parameter::text("--output", "Write it to this .analyser file, and do not use it")},
         train},
        {"analysers",
         "List the analysers with their accuracy, test one, or remove one of your own",
         "--test de-test.conllu",
         {language, Parameter::text("--test", "A treebank to measure its language's analyser on"),
          Parameter::flag("--remove", "Remove your own analyser for --language")},
         analysers,
         {"file"}}};
}

} // namespace sukima::cli
