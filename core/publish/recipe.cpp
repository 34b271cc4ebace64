#include "core/formats/name_fields.h"
#include "core/project/corpus_operations.h"
#include "core/publish/report.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima {
namespace {

std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char byte : text) {
        word += byte == '\'' ? std::string_view("'\\''") : std::string_view(&byte, 1);
    }
    return word + "'";
}

std::string optionText(const std::map<std::string, std::string>& options) {
    std::string text;
    for (const auto& [name, value] : options) {
        text += " --" + name + (value.empty() ? "" : '=' + shellWord(value));
    }
    return text;
}

/// The options of `sources` that give a source, once imported alone, its language and fields.
std::string sourceChanges(const Source& source) {
    std::string changes;
    if (const auto imported = source.options.find("language");
        imported != source.options.end() && languageCode(imported->second) != source.language) {
        changes += " --language=" + shellWord(source.language.empty() ? "und" : source.language);
    }
    if (source.fields != dateFields(source.name)) {
        changes += " --replace";
        for (const Field& field : listFields(source.fields.lines())) {
            changes += " --set=" + shellWord(fmt::format("{}={}", field.name, field.value));
        }
    }
    return changes;
}

void addImports(const Corpus& corpus, std::vector<std::string>& commands) {
    if (std::ranges::count(corpus.sources, FileIdentity(), &Source::file) > 0) {
        commands.emplace_back("# Text that was pasted, or imported by Sukima 0.1.0, may be divided otherwise "
                              "when it is read from a file now.");
    }
    std::set<std::uint64_t> seen;
    std::uint32_t number = 0;
    for (const Source& source : corpus.sources) {
        const bool isTable = source.format == "table" || source.format == "triples";
        if (isTable && source.file == FileIdentity() && source.options.empty()) {
            commands.emplace_back(
                "# If you chose this table's columns yourself, add --text-column or --columns.");
        }
        const bool isRepeat = !seen.insert(source.checksum).second;
        commands.push_back("sukima-cli import project.sukima " + shellWord("./" + source.name) +
                           optionText(readingOptionsOf(source)) + (isRepeat ? " --again" : ""));
        ++number;
        if (const std::string changes = sourceChanges(source); !changes.empty()) {
            commands.push_back(
                fmt::format("sukima-cli sources project.sukima --number {}{}", number, changes));
        }
    }
}

void addTeaching(const Snapshot& project, std::vector<std::string>& commands) {
    if (project.hasLostTreebank) {
        commands.emplace_back(
            "# Teach here the treebank that was taught in Sukima 0.1.0, which did not record it.");
    }
    for (const Shared<Treebank>& treebank : project.treebanks) {
        commands.push_back(fmt::format("sukima-cli teach project.sukima {}{} --seed {}",
                                       shellWord("./" + treebank->name), optionText(treebank->options),
                                       treebank->seed));
    }
}

std::string fitOptions(const FitSettings& settings) {
    return fmt::format(" --classes {} --restarts {} --seed {}{}", settings.classes, settings.restarts,
                       settings.seed, settings.isPlain ? " --plain" : "");
}

std::string choiceOptions(const TripleChoice& choice) {
    std::string options = choice.includesTopics ? "" : " --no-topics";
    for (const auto& [name, pooling] : {std::pair("pronouns", choice.pronouns), {"names", choice.names}}) {
        options += pooling == Pooling::Pooled ? "" : fmt::format(" --{} {}", name, nameOf(pooling));
    }
    return options;
}

} // namespace

std::vector<std::string> recipeCommands(const Snapshot& project) {
    std::vector<std::string> commands;
    addImports(*project.corpus, commands);
    for (const auto& [word, into] : project.notebook->merges) {
        commands.push_back(word == into ? "sukima-cli merge project.sukima --separate -- " + shellWord(word)
                                        : fmt::format("sukima-cli merge project.sukima -- {} {}",
                                                      shellWord(into), shellWord(word)));
    }
    if (project.growth) {
        const GrowthSettings& settings = project.growth->settings;
        const std::string ofSentences =
            fmt::format(" --min-words {} --max-words {}{}{}", settings.minWords, settings.maxWords,
                        settings.identity.byLemma ? " --lemmas" : "",
                        settings.identity.ignoringCase ? " --ignore-case" : "");
        commands.push_back(
            fmt::format("sukima-cli grow project.sukima --units {} --distance {}{}{}", nameOf(settings.units),
                        nameOf(settings.distance), settings.units == Units::Sentences ? ofSentences : "",
                        settings.maxRounds == 0 ? "" : fmt::format(" --rounds {}", settings.maxRounds)));
    }
    for (const auto& [pattern, construction] : project.constructions->all()) {
        if (const SchemaNote& note = construction.note; note.isAdded || note.isBanned) {
            commands.push_back(fmt::format("sukima-cli note project.sukima{}{} -- {}",
                                           note.isAdded ? " --add" : "", note.isBanned ? " --ban" : "",
                                           shellWord(pattern)));
        }
    }
    addTeaching(project, commands);
    for (const auto& [id, frames] : project.frameFits) {
        commands.push_back("sukima-cli cluster project.sukima" +
                           (frames->verbs.empty() ? "" : " --verbs=" + shellWord(join(frames->verbs, ","))) +
                           fitOptions(frames->fit.settings) + choiceOptions(project.notebook->triples));
    }
    for (const auto& [id, slotFit] : project.slotFits) {
        commands.push_back(
            fmt::format("sukima-cli slots project.sukima --save --fillers {} --scope {}{} -- {}",
                        nameOf(slotFit->part), nameOf(slotFit->query.scope),
                        fitOptions(slotFit->fit.settings), shellWord(slotFit->query.pattern.text())));
    }
    return commands;
}

std::string_view version() {
    return SUKIMA_VERSION;
}

} // namespace sukima
