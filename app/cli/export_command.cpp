#include "app/cli/command.h"
#include "core/language/typed_text.h"
#include "core/publish/conllu_writer.h"
#include "core/publish/examples.h"
#include "core/publish/table_writer.h"
#include "core/publish/tables/classes.h"
#include "core/publish/tables/corpus.h"
#include "core/publish/tables/findings.h"
#include "core/publish/tables/schemas.h"
#include "core/publish/tables/usage.h"
#include "core/publish/tree_exports.h"
#include "core/store/overwriting.h"
#include "core/support/files.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "ui/figures/class_figures.h"
#include "ui/figures/figure_export.h"
#include "ui/figures/project_figures.h"
#include "ui/figures/schema_figures.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace sukima::cli {
namespace {

/// Fonts need an application, which is started only when something is drawn, and without a display.
void startDrawing() {
    static std::array<std::string, 3> words{"sukima-cli", "-platform", "offscreen"};
    static std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data(), nullptr};
    static int argc = 3;
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    // Never destroyed: a static one would outlive the plug-ins that it uses.
    static const auto* const application = new QGuiApplication(argc, argv.data());
    Q_UNUSED(application)
}

class Exporter {
public:
    explicit Exporter(Invocation& call)
        : call_(call), project_(call.load({})), path_(call.path("FILE")), ending_(fileEnding(path_)) {
        requireSafeExport(path_, project_, call.path("PROJECT"));
        if (isFigureFile(path_) || call.text("WHAT") == "report") {
            startDrawing();
        }
    }

    void corpus() {
        requireEnding(ending_ == ".conllu", ".conllu");
        writeBytes(path_, conlluText(*project_.corpus, call_.progress));
    }

    void schemas() {
        project_.requireTree();
        const auto explorer = std::make_shared<const TreeExplorer>(project_);
        if (isTableFile(path_)) {
            std::vector<SchemaId> ids = indices(explorer->tree().size());
            std::erase(ids, rootSchema);
            return table(schemaTable(explorer, share(std::move(ids))));
        }
        const std::optional<SchemaId> focus =
            call_.has("--match") ? project_.schemaFor(project_.pattern(call_.text("--match"))) : rootSchema;
        if (!focus) {
            throw Error(Message::tr("The tree has no schema “%1”.").arg(call_.text("--match")));
        }
        const TreeExcerpt excerpt = explorer->around(*focus, call_.number("--top", 8));
        if (const std::optional<TreeNotation> notation = notationFor(path_)) {
            return writeBytes(path_, treeFile(labelledTreeOf(excerpt, *explorer), *notation));
        }
        figure([&] { return schemaTreeFigure(*explorer, excerpt); },
               ".xlsx, .csv, .tsv, .svg, .pdf, .png, .tex, .txt, .mrg");
    }

    void findings() {
        project_.requireTree();
        table(findingsTable(project_, share(listFindings(project_, {}, call_.progress))));
    }

    void concordance() {
        if (!call_.has("--match") && isTableFile(path_)) {
            return table(sentenceTable(project_.corpus, share(indices(project_.corpus->sentences.size()))));
        }
        if (!call_.has("--match")) {
            throw UsageError("numbered examples need --match");
        }
        const Concordance found = project_.concordance(call_.query(project_, "--match"), call_.progress);
        if (isTableFile(path_)) {
            return table(concordanceTable(project_, share(found), share(includedHits(found))));
        }
        requireEnding(ending_ == ".txt" || ending_ == ".tex", ".xlsx, .csv, .tsv, .txt, .tex");
        std::vector<std::uint32_t> hits = includedHits(found);
        keepFirst(hits, call_.number("--top", UINT32_MAX));
        writeBytes(path_, examplesFile(examplesOf(*project_.corpus, found, hits), path_));
    }

    void classes() {
        const auto [id, frames] = project_.frameFit(call_.number("--fit", 0));
        if (isTableFile(path_)) {
            return table(classWordTable(project_, id, call_.number("--top", 20)));
        }
        const NamedFit named{id, frames, project_.notebook};
        figure(
            [&] {
                return call_.has("--map")
                           ? classMapFigure(named, std::nullopt)
                           : classTableFigure(named, {}, call_.number("--top", limits::classes));
            },
            ".xlsx, .csv, .tsv, .svg, .pdf, .png");
    }

    void triples() {
        table(distinctTripleTable(share(requireTriples(*project_.corpus, project_.notebook->triples))));
    }

    void grammar() {
        requireEnding(ending_ == ".txt" || ending_ == ".cfg" || ending_ == ".pcfg", ".txt");
        writeBytes(path_, grammarText(project_, call_.progress));
    }

    void treebank() {
        requireEnding(notationFor(path_) == TreeNotation::Penn || ending_ == ".txt", ".mrg, .txt");
        writeBytes(path_, treebankText(project_));
    }

    void derivation() {
        const Scoring scoring = call_.choice("--scoring", Scoring::Guided);
        const std::uint32_t rank = call_.number("--rank", 1);
        const bool isOfReadings = scoring == Scoring::Guided;
        const Analysed analysed = analysedSentence(
            {.scoring = scoring, .readings = isOfReadings ? rank : 1, .depth = isOfReadings ? 1 : rank});
        const std::vector<RowPlace> places = acceptedFirst(analysed.analysis);
        if (places.size() < rank) {
            throw Error((isOfReadings ? Message::tr("The sentence has fewer than %1 readings.")
                                      : Message::tr("The sentence has fewer than %1 derivations."))
                            .arg(rank));
        }
        const Derivation& found = rowAt(analysed.analysis, places[rank - 1]).derivation;
        const Sentence& words = analysed.decision().words;
        const WrittenWords& written = analysed.words;
        if (const std::optional<TreeNotation> notation = notationFor(path_)) {
            return writeBytes(path_, derivationFile(found, words, written, *notation));
        }
        figure(
            [&] {
                return (call_.has("--boxes") ? derivationBoxesFigure : derivationTreeFigure)(
                    drawnIn(project_, found, words, written));
            },
            ".svg, .pdf, .png, .tex, .txt, .mrg");
    }

    void readings() {
        const Analysed analysed = analysedSentence({.readings = call_.number("--top", 2), .depth = 1});
        std::vector<RowPlace> places = acceptedFirst(analysed.analysis);
        const std::uint32_t accepted = size32(analysed.decision().accepted);
        keepFirst(places, call_.number("--top", accepted > 0 ? accepted : 2));
        figure([&] { return readingsFigure(analysed, places); }, ".svg, .pdf, .png");
    }

    void network() {
        const Network found = buildNetwork(project_);
        if (found.nodes.empty()) {
            throw Error(Message::tr("The network is empty. Star some schemas first."));
        }
        figure([&] { return networkFigure(found, networkPositions(found)); }, ".svg, .pdf, .png");
    }

    void report() {
        requireEnding(ending_ == ".html" || ending_ == ".htm", ".html");
        writeBytes(path_, illustratedReport(project_, toUtf8(call_.path("PROJECT").stem()), call_.progress));
    }

private:
    void requireEnding(bool fits, const std::string& endings) const {
        if (!fits) {
            throw UsageError("for " + call_.text("WHAT") + ", the file's name ends in one of: " + endings);
        }
    }

    void table(const Table& rows) {
        requireEnding(isTableFile(path_), ".xlsx, .csv, .tsv");
        writeTable(rows, path_, {}, call_.progress);
    }

    void figure(const std::function<Figure()>& make, const std::string& endings) const {
        requireEnding(isFigureFile(path_), endings);
        saveDrawing(Drawing::of(make()), path_,
                    call_.has("--greyscale") ? Colouring::Greyscale : Colouring::Colour);
    }

    /// The sentence that was asked for, with whatever was decided about it.
    Analysed analysedSentence(AnalysisRequest request) {
        const Parser parser = project_.parser();
        const Sentence words = call_.has("--sentence")
                                   ? segmentTyped(*project_.corpus, call_.text("--sentence"))
                                   : usualSentence();
        request.decision = project_.decisionOn(words);
        return {project_, analyse(parser, std::move(request), call_.progress),
                project_.corpus->written(words, call_.text("--sentence"))};
    }

    /// The one decided last, or else the corpus's first that can be parsed.
    [[nodiscard]] Sentence usualSentence() const {
        if (!project_.decisions->empty()) {
            return project_.decisions->back().words;
        }
        for (std::uint32_t index = 0; index < project_.corpus->sentences.size(); ++index) {
            if (project_.growth->settings.admits(project_.corpus->sentences[index].size())) {
                return project_.corpus->sentence(index);
            }
        }
        throw UsageError("a derivation needs --sentence");
    }

    Invocation& call_;
    Snapshot project_;
    std::filesystem::path path_;
    std::string ending_;
};

const std::map<std::string, void (Exporter::*)()>& exporters() {
    static const std::map<std::string, void (Exporter::*)()> all{
        {"schemas", &Exporter::schemas},       {"concordance", &Exporter::concordance},
        {"classes", &Exporter::classes},       {"triples", &Exporter::triples},
        {"grammar", &Exporter::grammar},       {"treebank", &Exporter::treebank},
        {"derivation", &Exporter::derivation}, {"network", &Exporter::network},
        {"report", &Exporter::report},         {"corpus", &Exporter::corpus},
        {"findings", &Exporter::findings},     {"readings", &Exporter::readings}};
    return all;
}

Result exportTo(Invocation& call) {
    const auto found = exporters().find(call.text("WHAT"));
    if (found == exporters().end()) {
        throw UsageError("“" + call.text("WHAT") + "” is nothing that can be exported");
    }
    Exporter exporter(call);
    (exporter.*found->second)();
    return {{{"file", call.text("FILE")}}};
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "Write a table, a figure, a tree or a report",
        "news.sukima derivation tree.svg --sentence '父親が家庭を守る。'",
        {{"WHAT", Parameter::Kind::Required,
          "corpus, findings, schemas, concordance, classes, triples, grammar, treebank, derivation, "
          "readings, network or report"},
         {"FILE", Parameter::Kind::Required,
          "Its ending picks the format: .xlsx .csv .tsv; .svg .pdf .png; .tex (LaTeX), .txt (RSyntaxTree, "
          "examples, grammar), .mrg (Penn); .html; .conllu"},
         Parameter::text("--match", "The concordance's pattern, or the schema whose subtree is drawn"),
         scopeOption(),
         Parameter::flag("--anywhere", "Short for --scope anywhere"),
         Parameter::text("--sentence",
                         "The sentence to draw; by default the one decided last, or the corpus's first"),
         Parameter::number("--rank", "Which reading or derivation; 1 by default", 1, 1'000'000),
         Parameter::choice<Scoring>("--scoring", "What orders the derivations"),
         Parameter::flag("--boxes", "Draw the derivation as nested boxes"),
         Parameter::number("--fit", "Which fit's classes; the latest by default", 1),
         Parameter::flag("--map", "Draw the classes as a map, not as a table"),
         Parameter::number("--top", "How many children, examples, words, classes or readings", 1),
         Parameter::flag("--greyscale", "Draw without colour")},
        exportTo};
}

} // namespace sukima::cli
