#include "app/cli/command.h"

#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima::cli {

std::vector<std::string> Invocation::list(const std::string& name) const {
    std::string items = cleanText(join(texts(name), ","));
    for (const std::string_view comma : nameList("、", "，")) {
        for (std::size_t at = items.find(comma); at != std::string::npos; at = items.find(comma, at)) {
            items.erase(at + 1, comma.size() - 1)[at] = ',';
        }
    }
    std::vector<std::string> found;
    for (const std::string_view item : splitAt(items, ',')) {
        if (!trim(item).empty()) {
            found.emplace_back(trim(item));
        }
    }
    return found;
}

std::vector<std::filesystem::path> Invocation::paths(const std::string& name) const {
    std::vector<std::filesystem::path> found;
    std::ranges::transform(texts(name), std::back_inserter(found), pathFromUtf8);
    return found;
}

std::string Invocation::language() const {
    const std::optional<std::string> code = has("--language") ? languageCode(text("--language")) : "";
    if (!code) {
        throw UsageError("--language: “" + text("--language") +
                         "” is not a language; give a code such as en or ja");
    }
    return *code;
}

void Invocation::notice(const Message& message) {
    if (!message.empty()) {
        notices.push_back(message.text());
    }
}

ProjectFile Invocation::open(Parts parts, ProjectFile::Truncation truncation) {
    ProjectFile file = ProjectFile::open(path("PROJECT"), progress, parts, truncation);
    std::ranges::transform(file.repairs(), std::back_inserter(repairs), inEnglish);
    std::ranges::transform(file.news(), std::back_inserter(notices), inEnglish);
    return file;
}

Snapshot Invocation::load(Parts parts) {
    const ProjectFile file = open(parts);
    if (file.isDamaged()) {
        notices.emplace_back(
            "The file itself is as it was. “repair”, or any change, backs it up and saves it repaired.");
    }
    return file.saved();
}

void Invocation::save(ProjectFile& file, const Snapshot& project) {
    file.save(project, progress);
    file.backUp();
}

Snapshot Invocation::change(Parts parts, const std::function<Snapshot(const Snapshot&)>& apply) {
    ProjectFile file = open(parts);
    save(file, apply(file.saved()));
    return file.saved();
}

std::vector<Parameter> withReadingOptions(std::vector<Parameter> parameters) {
    Parameter format = Parameter::choice<Format>("--format", "The file's format; recognised by default");
    format.choices.insert(format.choices.end(), {"auto", "csv", "tsv", "xlsx"});
    parameters.insert(
        parameters.end(),
        {format,
         Parameter::text("--encoding", "Such as UTF-8, CP932, EUC-JP or Windows-1252; recognised by default"),
         Parameter::choice<WordBoundaries>(
             "--words",
             "spaces: already split. short, long, strict: raw text, with these units for Japanese"),
         Parameter::text("--dictionary", "The folder of another MeCab dictionary, such as UniDic"),
         {"--keep", Parameter::Kind::Texts, "Words to keep whole, separated by commas"},
         Parameter::text("--language", "Such as en, ja or Turkish; recognised by default"),
         Parameter::flag("--keep-everything", "Keep headings, labels and boilerplate as sentences"),
         Parameter::text("--sheet", "A workbook's sheet, by name or number; recognised by default"),
         Parameter::text("--text-column",
                         "A table's column of sentences, by header or number, or an ELAN tier"),
         Parameter::text(
             "--columns",
             "A table's columns from the left, from: subject, verb, object, count, text, other")});
    return parameters;
}

ImportOptions readingOptions(const Invocation& call, const Corpus& corpus) {
    ImportOptions options = importDefaults(corpus);
    options.format = call.has("--format") && call.text("--format") != "auto"
                         ? std::optional(call.choice("--format", Format::Table))
                         : std::nullopt;
    options.encoding = call.text("--encoding");
    options.words = call.choice("--words", WordBoundaries::Auto);
    options.textColumn = call.text("--text-column");
    options.sheet = call.text("--sheet");
    options.keepsEverything = call.has("--keep-everything");
    options.language = call.language();
    if (call.has("--dictionary")) {
        options.japanese.dictionary = toUtf8(std::filesystem::absolute(call.path("--dictionary")));
    }
    if (call.has("--keep")) {
        options.japanese.keptWhole = call.list("--keep");
    }
    for (const std::string& name : call.list("--columns")) {
        const std::optional<ColumnRole> role = named<ColumnRole>(foldCase(name));
        if (!role) {
            throw UsageError("--columns: “" + name +
                             "” is not one of subject, verb, object, count, text, other");
        }
        options.columns.push_back(*role);
    }
    return options;
}

Query Invocation::query(const Snapshot& project, const std::string& name) const {
    const Scope scope = choice("--scope", has("--anywhere") ? Scope::Anywhere : project.scope());
    if (has("--anywhere") && scope != Scope::Anywhere) {
        throw UsageError("--anywhere is short for --scope anywhere; give only one of the two");
    }
    return {project.pattern(text(name)), scope};
}

std::optional<Subcorpus> Invocation::subcorpus(const std::string& start) const {
    const std::string source = start + "source";
    if (!has(start + "where")) {
        return has(source) ? std::optional(Subcorpus{"", text(source)}) : std::nullopt;
    }
    const std::string condition = text(start + "where");
    const std::size_t sign = condition.find('=');
    if (sign == std::string::npos || sign == 0 || has(source)) {
        throw UsageError("give one subcorpus, as --source NAME or --where FIELD=VALUE");
    }
    return Subcorpus{condition.substr(0, sign), condition.substr(sign + 1)};
}

Parameter scopeOption() {
    return Parameter::choice<Scope>("--scope",
                                    "What the pattern must match; by default, what the tree grew from");
}

std::vector<Parameter> withPoolingOptions(std::vector<Parameter> parameters) {
    parameters.push_back(
        Parameter::choice<Pooling>("--pronouns", "How they count from now on; at first, pooled"));
    parameters.push_back(Parameter::choice<Pooling>("--names", "The same for names"));
    return parameters;
}

Snapshot withChosenPooling(Invocation& call, const Snapshot& project) {
    const TripleChoice& choice = project.notebook->triples;
    return poolWords(project, call.choice("--pronouns", choice.pronouns),
                     call.choice("--names", choice.names), call.progress);
}

std::vector<Parameter> withFitOptions(std::vector<Parameter> parameters) {
    parameters.insert(
        parameters.end(),
        {Parameter::number("--classes", "The number of classes; 0 proposes one from held-out data", 0),
         Parameter::flag("--plain", "Plain EM, as published, without regularisation"),
         Parameter::number("--restarts",
                           "Seeded restarts, of which the best is kept; 0 suits the data's size", 0)});
    return parameters;
}

FitSettings fitSettings(const Invocation& call) {
    return {call.number("--classes", 0), call.has("--plain"), call.number("--restarts", 0), call.seed()};
}

} // namespace sukima::cli
