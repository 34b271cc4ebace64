// For libFuzzer. SUKIMA_FUZZ names a format, "xlsx", "any" or "project", and SUKIMA_FUZZ_SECONDS the
// processor time to spend. An Error is a proper answer; anything else is a fault.

#include "core/project/operations.h"
#include "core/ranking/analysis.h"
#include "core/store/project_file.h"
#include "core/support/files.h"
#include "core/text/unicode.h"
#include "tests/support/archives.h"

#include <csignal>
#include <ctime>
#include <fstream>
#include <iostream>

namespace sukima {
namespace {

void loadAndUse(const std::string& bytes, Progress& progress) {
    static const std::filesystem::path path = std::filesystem::temp_directory_path() / "fuzzed.sukima";
    std::ofstream(path, std::ios::binary) << bytes;
    const Snapshot project = ProjectFile::open(path, progress, {}, ProjectFile::Truncation::Salvage).saved();
    if (!project.corpus->sentences.empty()) {
        analyse(project.parser(), {{project.corpus->sentence(0)}}, progress);
    }
}

/// No changed archive would pass its checksums, so the input is the XML of the parts, between form feeds.
std::string packed(std::string_view target, std::string_view xml) {
    std::vector<std::string_view> parts = splitAt(xml, '\f');
    parts.resize(4);
    return target == "docx" ? test::docxOf(parts[0], parts[1], parts[2])
                            : test::xlsxOf({parts[0], parts[3]}, parts[1], parts[2]);
}

void read(std::string_view target, std::string bytes, Progress& progress) {
    ImportOptions options{.format = named<Format>(target)};
    if (options.format || target == "xlsx") {
        // Most inputs would otherwise end at the decoder, which "any" covers.
        bytes = validUtf8(bytes);
        options.encoding = "UTF-8";
    }
    if (target == "docx" || target == "xlsx") {
        bytes = packed(target, bytes);
    }
    const Reading reading =
        previewInput({"fuzzed." + std::string(target), std::move(bytes)}, options, progress);
    for (std::uint32_t index = 0; index < reading.corpus.sentences.size(); ++index) {
        const SentenceRecord sentence = reading.corpus.record(index);
        if (!sentence.written.fits(size32(sentence.words)) || !sentence.tree.fits(size32(sentence.words)) ||
            !isValidUtf8(sentence.written.text) || !isValidUtf8(sentence.fields.lines())) {
            std::abort();
        }
    }
    requireContent(reading);
}

/// libFuzzer's own limit counts the time on the wall, much of which a busy machine gives to others.
void stopWhenTimeIsSpent() {
    static const char* const seconds = std::getenv("SUKIMA_FUZZ_SECONDS");
    static bool hasStopped = false;
    const auto spent = static_cast<std::uint32_t>(std::clock() / CLOCKS_PER_SEC);
    if (seconds != nullptr && !hasStopped && spent >= wholeNumber(seconds).value_or(0)) {
        hasStopped = true;
        std::cerr << "Processor time spent: " << spent << " s\n";
        // libFuzzer takes this as a request to finish.
        static_cast<void>(std::raise(SIGUSR1));
    }
}

} // namespace
} // namespace sukima

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const chosen = std::getenv("SUKIMA_FUZZ");
    const std::string_view target = chosen == nullptr ? "any" : chosen;
    sukima::stopWhenTimeIsSpent();
    sukima::Progress progress;
    try {
        std::string bytes(data, data + size);
        if (target == "project") {
            sukima::loadAndUse(bytes, progress);
        } else {
            sukima::read(target, std::move(bytes), progress);
        }
    } catch (const sukima::Error&) {
        return 0;
    }
    return 0;
}
