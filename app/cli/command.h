#pragma once

#include "core/project/operations.h"
#include "core/publish/table.h"
#include "core/store/project_file.h"

#include <nlohmann/json.hpp>

namespace sukima::cli {

using Json = nlohmann::ordered_json;

/// A positional argument (its name in capitals) or an option (its name with two dashes).
struct Parameter {
    /// `Several` takes one argument or more, and `Any` none or more.
    enum class Kind : std::uint8_t { Required, Optional, Several, Any, Flag, Text, Texts, Number, Choice };

    std::string name;
    Kind kind = Kind::Required;
    std::string help;
    std::uint64_t least = 0;
    std::uint64_t most = UINT32_MAX;
    std::vector<std::string> choices;

    static Parameter flag(std::string name, std::string help) {
        return {std::move(name), Kind::Flag, std::move(help)};
    }
    static Parameter text(std::string name, std::string help) {
        return {std::move(name), Kind::Text, std::move(help)};
    }
    static Parameter number(std::string name, std::string help, std::uint64_t least,
                            std::uint64_t most = UINT32_MAX) {
        return {std::move(name), Kind::Number, std::move(help), least, most};
    }

    template <typename Enum>
    static Parameter choice(std::string name, std::string help) {
        return {std::move(name),
                Kind::Choice,
                std::move(help),
                0,
                0,
                {enumNames<Enum>.begin(), enumNames<Enum>.end()}};
    }
};

/// For commands that read the sentences and the tree, and change nothing but notes.
inline constexpr Parts textOnly{
    .triples = false, .history = false, .model = false, .fits = false, .treebanks = false};

/// Arguments that make no sense together. The exit status is 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What was given, already checked against the parameters.
struct Invocation {
    std::map<std::string, std::vector<std::string>> values;
    Progress progress;
    /// What opening the project found damaged, and what else the user should know. Standard error gets both.
    std::vector<std::string> repairs;
    std::vector<std::string> notices;

    [[nodiscard]] bool has(const std::string& name) const { return values.contains(name); }
    [[nodiscard]] std::vector<std::string> texts(const std::string& name) const {
        return has(name) ? values.at(name) : std::vector<std::string>();
    }
    [[nodiscard]] std::string text(const std::string& name) const {
        return has(name) ? values.at(name).back() : std::string();
    }
    /// An option's comma-separated items.
    [[nodiscard]] std::vector<std::string> list(const std::string& name) const;
    [[nodiscard]] std::filesystem::path path(const std::string& name) const {
        return pathFromUtf8(text(name));
    }
    [[nodiscard]] std::vector<std::filesystem::path> paths(const std::string& name) const;
    /// The code for --language; empty if it was not given.
    [[nodiscard]] std::string language() const;
    [[nodiscard]] std::uint32_t number(const std::string& name, std::uint32_t usual) const {
        return has(name) ? static_cast<std::uint32_t>(std::stoull(text(name))) : usual;
    }
    [[nodiscard]] std::uint64_t seed() const {
        return has("--seed") ? std::stoull(text("--seed")) : defaultSeed;
    }

    template <typename Enum>
    [[nodiscard]] Enum choice(const std::string& name, Enum usual) const {
        return named<Enum>(text(name)).value_or(usual);
    }

    /// The pattern given as `name`, in the scope that the options ask for, or else in the tree's.
    [[nodiscard]] Query query(const Snapshot& project, const std::string& name) const;

    /// From --source or --where, or from the options that have `start` in place of their dashes.
    [[nodiscard]] std::optional<Subcorpus> subcorpus(const std::string& start = "--") const;

    /// Nothing happens if it is empty.
    void notice(const Message& message);

    /// The project named by PROJECT.
    ProjectFile open(Parts parts, ProjectFile::Truncation truncation = ProjectFile::Truncation::Refuse);
    Snapshot load(Parts parts);
    /// Saves, and makes a backup.
    void save(ProjectFile& file, const Snapshot& project);
    /// Loads it, applies the change, saves it and returns what it has become.
    Snapshot change(Parts parts, const std::function<Snapshot(const Snapshot&)>& apply);
};

/// A command's answer. It is printed as JSON or laid out as tables.
struct Result {
    Json summary = Json::object();
    /// A last member too long to hold in memory as JSON, which is made row by row as it is printed.
    std::string listName;
    std::size_t rowCount = 0;
    std::function<Json(std::size_t)> row;

    std::vector<std::string> jsonOnly; ///< Keys that the tables leave out this time, beyond the command's.

    static Result withTable(Json summary, std::string name, const Table& table);
};

/// An object for each row, with the columns for Medium::Json under their keys.
Json tableJson(const Table& table);

struct Command {
    std::string name;
    std::string help;
    std::string example;
    std::vector<Parameter> parameters;
    std::function<Result(Invocation&)> run;
    std::vector<std::string> jsonOnly; ///< Keys that the tables leave out.
};

std::vector<Command> corpusCommands();
std::vector<Command> syntaxCommands();
std::vector<Command> schemaCommands();
std::vector<Command> parsingCommands();
std::vector<Command> verbCommands();
std::vector<Command> frameCommands();
Command sourcesCommand();
Command slotsCommand();
Command exportCommand();
/// The only ones without a project.
std::vector<Command> analyserCommands();

/// The options of every command that reads a text file, and what they come to.
std::vector<Parameter> withReadingOptions(std::vector<Parameter> parameters);
ImportOptions readingOptions(const Invocation& call, const Corpus& corpus);

/// For every command that searches, beside --anywhere; see Invocation::query().
Parameter scopeOption();
/// --pronouns and --names, and the project as they leave it.
std::vector<Parameter> withPoolingOptions(std::vector<Parameter> parameters);
Snapshot withChosenPooling(Invocation& call, const Snapshot& project);
/// The options of every command that fits classes, and what they come to.
std::vector<Parameter> withFitOptions(std::vector<Parameter> parameters);
FitSettings fitSettings(const Invocation& call);

} // namespace sukima::cli
