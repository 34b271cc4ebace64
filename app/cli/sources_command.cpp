#include "app/cli/command.h"
#include "core/publish/tables/corpus.h"
#include "core/text/subcorpus.h"
#include "core/text/unicode.h"

namespace sukima::cli {
namespace {

/// From "year=1961".
std::pair<std::string, std::string> nameAndValue(const std::string& option, const std::string& text) {
    const std::size_t end = text.find('=');
    if (end == std::string::npos) {
        throw UsageError(option + ": “" + text + "” is not of the form NAME=VALUE");
    }
    return {std::string(trim(text.substr(0, end))), std::string(trim(text.substr(end + 1)))};
}

std::set<SourceId> chosenSources(const Invocation& call, const Corpus& corpus) {
    std::set<SourceId> chosen;
    for (std::uint32_t index = 0; index < corpus.sources.size(); ++index) {
        const Source& source = corpus.sources[index];
        const auto isNamed = [&](const std::string& pattern) {
            return fitsWildcards(source.name, cleanText(pattern));
        };
        const auto hasField = [&](const std::string& condition) {
            const auto [name, value] = nameAndValue("--where", condition);
            return fitsWildcards(findField(source.fields.lines(), name).value_or(""), value);
        };
        if ((!call.has("--name") || std::ranges::any_of(call.texts("--name"), isNamed)) &&
            std::ranges::all_of(call.texts("--where"), hasField) &&
            call.number("--number", index + 1) == index + 1) {
            chosen.insert(source.id);
        }
    }
    if (chosen.empty()) {
        throw Error(Message::tr("The project has no such source."));
    }
    return chosen;
}

std::vector<FieldChange> fieldChanges(const Invocation& call, const Corpus& corpus,
                                      const std::set<SourceId>& chosen) {
    std::vector<FieldChange> changes;
    for (const std::string& text : call.texts("--set")) {
        auto [name, value] = nameAndValue("--set", text);
        changes.push_back({std::move(name), std::move(value)});
    }
    for (const std::string& text : call.texts("--rename")) {
        auto [name, newName] = nameAndValue("--rename", text);
        const std::vector<SharedField> fields = fieldsOfSources(corpus, chosen);
        if (std::ranges::count(fields, name, &SharedField::name) == 0) {
            throw Error(Message::tr("These sources have no field named “%1”.").arg(name));
        }
        changes.push_back({std::move(name), std::nullopt, std::move(newName)});
    }
    return changes;
}

Snapshot changeSources(Invocation& call, Snapshot project, const std::set<SourceId>& chosen) {
    const std::vector<FieldChange> changes = fieldChanges(call, *project.corpus, chosen);
    if (call.has("--replace")) {
        project = replaceSourceFields(project, chosen, changes, call.progress);
    } else if (!changes.empty()) {
        project = changeSourceFields(project, chosen, changes, call.progress);
    }
    if (call.has("--language")) {
        project = changeLanguage(project, chosen, call.text("--language"), call.progress);
    }
    return project;
}

Result sources(Invocation& call) {
    const bool changes = std::ranges::any_of(std::array{"--language", "--set", "--rename", "--replace"},
                                             [&](const char* option) { return call.has(option); });
    std::set<SourceId> chosen;
    const auto chooseAndChange = [&](const Snapshot& before) {
        chosen = chosenSources(call, *before.corpus);
        return changeSources(call, before, chosen);
    };
    const Snapshot project =
        changes ? call.change({}, chooseAndChange) : chooseAndChange(call.load(textOnly));
    std::vector<Source> listed = project.corpus->sources;
    std::erase_if(listed, [&](const Source& source) { return !chosen.contains(source.id); });
    const Json summary{{"count", listed.size()}};
    if (call.has("--set-aside")) {
        return Result::withTable(summary, "set_aside", setAsideTable(share(setAsideIn(listed))));
    }
    return Result::withTable(summary, "sources", sourceTable(project.corpus, std::move(listed)));
}

} // namespace

Command sourcesCommand() {
    return {"sources",
            "List the sources or what was set aside from them, and change their language and fields",
            "speeches.sukima --name '196*' --set decade=1960s",
            {{"--name", Parameter::Kind::Texts, "Only the sources of this name; * stands for any text"},
             {"--where", Parameter::Kind::Texts,
              "Only those with this field, as NAME=VALUE; * stands for any text"},
             Parameter::number("--number", "Only the one at this place in the list", 1),
             Parameter::text("--language",
                             "Such as en or ja, or und if not known; running text is divided again"),
             {"--set", Parameter::Kind::Texts, "Give a field, as NAME=VALUE; an empty value removes it"},
             {"--rename", Parameter::Kind::Texts, "Rename a field, as OLD=NEW"},
             Parameter::flag("--replace",
                             "The sources keep only the fields of --set, and their sentences keep their own"),
             Parameter::flag("--set-aside", "List the text that was set aside, with the reasons")},
            sources,
            {"kept_whole", "came_split", "dictionary"}};
}

} // namespace sukima::cli
