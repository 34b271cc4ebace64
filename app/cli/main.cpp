#include "app/cli/output.h"
#include "core/publish/report.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <future>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include "core/support/ordering.h"

#include <unistd.h>
#endif

namespace sukima::cli {
namespace {

enum ExitStatus : std::uint8_t { Done, Failed, WrongUsage };

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    for (const std::vector<Command>& group : {corpusCommands(),
                                              {sourcesCommand()},
                                              syntaxCommands(),
                                              schemaCommands(),
                                              {slotsCommand()},
                                              parsingCommands(),
                                              verbCommands(),
                                              frameCommands(),
                                              {exportCommand()}}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    for (Command& command : commands) {
        command.parameters.insert(command.parameters.begin(),
                                  {"PROJECT", Parameter::Kind::Required, "The project file"});
    }
    std::ranges::move(analyserCommands(), std::back_inserter(commands));
    for (Command& command : commands) {
        command.parameters.insert(
            command.parameters.end(),
            {Parameter::flag("--json", "Print one JSON object"),
             Parameter::number("--threads", "Use at most this many threads; 0, the default, uses all cores",
                               0, 4096),
             Parameter::number("--seed", "For whatever is left to chance; 1 by default", 0, INT64_MAX)});
    }
    return commands;
}

void declare(CLI::App& app, const Parameter& parameter) {
    using enum Parameter::Kind;
    if (parameter.kind == Flag) {
        app.add_flag(parameter.name, std::as_const(parameter.help));
        return;
    }
    CLI::Option* option = app.add_option(parameter.name, CLI::callback_t(), parameter.help)
                              ->required(parameter.kind == Required || parameter.kind == Several);
    option->type_name(parameter.name.starts_with("--") ? (parameter.kind == Number ? "N" : "TEXT") : "");
    if (parameter.kind == Several || parameter.kind == Any) {
        option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
    }
    if (parameter.kind == Texts) {
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    if (parameter.kind == Choice) {
        option->transform(CLI::IsMember(parameter.choices, CLI::ignore_case))->type_name("");
    }
    if (parameter.kind == Number) {
        option->check([least = parameter.least, most = parameter.most](const std::string& text) {
            const bool fits = !text.empty() && text.size() < 20 &&
                              text.find_first_not_of("0123456789") == std::string::npos &&
                              std::stoull(text) >= least && std::stoull(text) <= most;
            return fits ? std::string()
                        : "“" + text + "” is not a whole number from " + std::to_string(least) + " to " +
                              std::to_string(most);
        });
    }
}

/// Shows the stage on standard error while the command runs, if that is a terminal.
Result runWatched(const Command& command, Invocation& call) {
    if (isatty(2) == 0) {
        return command.run(call);
    }
    std::future<Result> running = std::async(std::launch::async, [&] { return command.run(call); });
    while (running.wait_for(std::chrono::milliseconds(150)) != std::future_status::ready) {
        const Progress::State state = call.progress.state();
        std::cerr << "\r\033[K" << state.stage.text()
                  << (state.fraction < 0 ? "…"
                                         : " " + std::to_string(static_cast<int>(100 * state.fraction)) + "%")
                  << std::flush;
    }
    std::cerr << "\r\033[K";
    return running.get();
}

void tell(std::string message) {
    std::ranges::replace_if(message, [](unsigned char byte) { return byte < ' '; }, ' ');
    std::cerr << "sukima-cli: " << message << '\n';
}

ExitStatus fail(ExitStatus status, const std::string& message) {
    tell(status == WrongUsage ? message + " (see --help)" : message);
    return status;
}

ExitStatus execute(const Command& command, const CLI::App& given) {
    Invocation call;
    for (const Parameter& parameter : command.parameters) {
        if (const CLI::Option* option = given.get_option(parameter.name); option->count() > 0) {
            call.values[parameter.name] = option->as<std::vector<std::string>>();
            const bool isFileName = contains(
                nameList("PROJECT", "FILE", "--file", "--test", "--raw", "--output"), parameter.name);
            if (!isFileName && !std::ranges::all_of(call.values[parameter.name], isValidUtf8)) {
                throw UsageError(parameter.name + " is not UTF-8");
            }
        }
    }
    limitThreads(call.number("--threads", 0));
    Result result = runWatched(command, call);
    std::ranges::for_each(call.repairs, tell);
    std::ranges::for_each(call.notices, tell);
    if (call.has("--json")) {
        if (!call.repairs.empty()) {
            result.summary["repairs"] = call.repairs;
        }
        printJson(result, std::cout);
    } else {
        result.jsonOnly.insert(result.jsonOnly.end(), command.jsonOnly.begin(), command.jsonOnly.end());
        printTables(result, result.jsonOnly, std::cout);
    }
    return std::cout.flush() ? Done : fail(Failed, "the output could not be written");
}

int run(int argc, char** argv) {
    CLI::App app("Sukima's command line: gapped schemas, derivations and semantic frames, on the same "
                 "project files as the window.",
                 "sukima-cli");
    app.set_version_flag("--version", "sukima-cli " + std::string(version()));
    app.require_subcommand(1);
    app.footer("Example:\n  sukima-cli import news.sukima news.txt && sukima-cli grow news.sukima\nEach "
               "command has its own --help.");
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        CLI::App* subcommand = app.add_subcommand(command.name, command.help)
                                   ->footer("Example:\n  sukima-cli " + command.name + " " + command.example);
        for (const Parameter& parameter : command.parameters) {
            declare(*subcommand, parameter);
        }
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return error.get_exit_code() == 0 ? app.exit(error) : fail(WrongUsage, error.what());
    }
    const CLI::App& given = *app.get_subcommands().front();
    return execute(*std::ranges::find(commands, given.get_name(), &Command::name), given);
}

} // namespace
} // namespace sukima::cli

int main(int argc, char** argv) {
    using namespace sukima::cli;
    std::ios::sync_with_stdio(false);
#ifdef SIGXFSZ
    // A limit on file size then fails the write, as a full disk does, in place of killing the program.
    (void)std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        return fail(WrongUsage, error.what());
    } catch (const std::bad_alloc&) {
        return fail(Failed, "there is not enough memory; the project is as it was");
    } catch (const std::exception& error) {
        return fail(Failed, error.what());
    }
}
