// Measures what the command line cannot show apart. Prints a name and a number on each line.

#include "core/parsing/ranked_derivations.h"
#include "core/project/operations.h"
#include "core/store/project_file.h"
#include "core/support/ordering.h"
#include "tests/bench/frame_scores.h"
#include "tests/bench/gold_readings.h"

#include <chrono>
#include <iostream>
#include <thread>

namespace sukima {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double timeOf(const std::function<void()>& work) {
    const Clock::time_point start = Clock::now();
    work();
    return secondsSince(start);
}

void print(std::string_view name, double value) {
    std::cout << name << ' ' << value << '\n';
}

void printSpread(const std::string& name, std::vector<double> values) {
    std::ranges::sort(values);
    print(name + "_median", values.at(values.size() / 2));
    print(name + "_max", values.back());
    print(name + "_sum", std::accumulate(values.begin(), values.end(), 0.0));
}

void timeParsing(const Snapshot& project, const std::string& file, Progress& progress) {
    const Corpus test = readSentencesLike(*project.corpus, file, {}, progress).corpus;
    const Parser parser = project.parser();
    std::vector<double> best;
    std::vector<double> readings;
    for (std::uint32_t index = 0; index < test.sentences.size(); ++index) {
        const Sentence words = test.sentence(index);
        if (words.size() > 120) {
            continue;
        }
        best.push_back(
            timeOf([&] { bestDerivation(parser.score(parser.parse(words), Scoring::Published)); }));
        readings.push_back(timeOf([&] { analyse(parser, {{words}}, progress); }));
    }
    printSpread("best", best);
    printSpread("ten_readings", readings);
}

/// Gives so many sentences of 15 to 40 words their second reading, and times each of the last ten decisions
/// until the next sentence is ranked.
void timeDeciding(Snapshot project, std::uint32_t count, Progress& progress) {
    std::vector<double> times;
    std::vector<Decision> earlier;
    for (std::uint32_t index = 0; earlier.size() + times.size() < count; ++index) {
        const Sentence words = project.corpus->sentence(index);
        if (words.size() < 15 || words.size() > 40) {
            continue;
        }
        const Analysis analysis = analyse(project.parser(), {.decision = {words}, .readings = 2}, progress);
        const Decision decision{words,
                                {},
                                Verdict::Chosen,
                                {analysis.acceptance(size32(analysis.groups) - 1, 0, *project.grammar)}};
        if (earlier.size() + 10 < count) {
            earlier.push_back(decision);
            project.decisions = share(earlier);
            continue;
        }
        times.push_back(timeOf([&] {
            project = decide(project, decision, project.identity(), progress);
            analyse(project.parser(), {{words}}, progress);
        }));
    }
    printSpread("decision", times);
}

/// Cancels a growth after each of the delays, in seconds.
void timeCancelling(const Snapshot& project, std::span<const std::string> delays) {
    std::vector<double> waits;
    for (const std::string& delay : delays) {
        Progress progress;
        Clock::time_point asked;
        const std::jthread user([&] {
            std::this_thread::sleep_for(std::chrono::duration<double>(std::stod(delay)));
            asked = Clock::now();
            progress.cancel();
        });
        try {
            grow(project, {}, progress);
        } catch (const Cancelled&) {
            waits.push_back(secondsSince(asked));
        }
    }
    printSpread("cancel", waits);
}

void timeEm(const TupleTable& table, std::uint32_t classes, int steps, Progress& progress) {
    const EmData data(table);
    Em em(data, classes, {}, 1);
    std::vector<double> times;
    for (; steps > 0; --steps) {
        times.push_back(timeOf([&] { em.step(progress); }));
    }
    printSpread("step", times);
}

TupleTable subjectsAndObjects(const Corpus& corpus) {
    const TupleTable triples = requireTriples(corpus, {}).table;
    TupleTable pairs{{triples.columns[SubjectColumn], triples.columns[ObjectColumn]}};
    for (std::uint32_t row = 0; row < triples.size(); ++row) {
        pairs.add(std::array{triples[row][SubjectColumn], triples[row][ObjectColumn]}, triples.counts[row]);
    }
    pairs.mergeRows();
    return pairs;
}

/// Fits on nine hits in ten, and predicts each filler of the tenth from its others, where the fit knows it.
void testSlotClasses(const Snapshot& project, Progress& progress) {
    const SchemaTree& tree = project.grammar->tree();
    std::vector<std::uint32_t> commonest = orderByDescending(tree.size(), [&](SchemaId id) {
        return tree.pattern(id).slotCount() < 2 ? 0 : (*project.counts)[id];
    });
    keepFirst(commonest, 50);
    std::vector<double> gains;
    std::vector<double> times;
    for (const SchemaId id : commonest) {
        Concordance hits = project.concordance({tree.pattern(id)}, progress);
        const SpelledTuples all = fillerTuples(project.view(), hits, FillerPart::Head);
        // At most 10,000 are fitted.
        for (std::size_t hit = 0; hit < hits.hits.size(); ++hit) {
            hits.hits[hit].isExcluded = hit % 10 == 0 || hit > 11'111;
        }
        ClassFit fit;
        times.push_back(
            timeOf([&] { fit = fitSlotClasses(project, hits, FillerPart::Head, {}, progress).fit; }));
        double bits = 0;
        double trials = 0;
        for (std::uint32_t row = 0; row < std::min(all.table.size(), 50'000U); row += 10) {
            std::vector<std::uint32_t> words;
            for (std::size_t slot = 0; slot < hits.slotCount; ++slot) {
                const std::uint32_t word = all.table[row][slot];
                words.push_back(word == noIndex ? noIndex : fit.words[slot].find(all.words[slot][word]));
            }
            for (std::size_t blank = 0; blank < words.size(); ++blank) {
                std::vector<std::uint32_t> given = words;
                if (const std::uint32_t truth = std::exchange(given[blank], noIndex); truth != noIndex) {
                    const std::vector<double>& counts = fit.classes.counts[blank];
                    bits +=
                        std::log2(Prediction(fit.classes, given, blank, SuggestionModel::Bayes).score(truth) /
                                  counts[truth] * std::accumulate(counts.begin(), counts.end(), 0.0));
                    ++trials;
                }
            }
        }
        gains.push_back(ratio(bits, trials));
    }
    print("schemas_won", real(std::ranges::count_if(gains, [](double gain) { return gain > 0; })));
    printSpread("gain_bits", gains);
    printSpread("fit", times);
}

void probe(std::span<const std::string> arguments) {
    Progress progress;
    const std::string& task = arguments[0];
    const Snapshot project = ProjectFile::open(arguments[1], progress).saved();
    const std::span<const std::string> rest = arguments.subspan(2);
    if (task == "parse" && rest.size() == 1) {
        timeParsing(project, rest[0], progress);
    } else if (task == "readings" && rest.size() == 1) {
        for (const auto& [name, value] : scoreReadings(project, rest[0], progress)) {
            print(name, value);
        }
    } else if (task == "decide" && rest.size() == 1) {
        timeDeciding(project, static_cast<std::uint32_t>(std::stoul(rest[0])), progress);
    } else if (task == "cancel") {
        timeCancelling(project, rest);
    } else if (task == "em2" && rest.size() == 1) {
        timeEm(subjectsAndObjects(*project.corpus), static_cast<std::uint32_t>(std::stoul(rest[0])), 50,
               progress);
    } else if (task == "em3" && rest.size() == 1) {
        timeEm(requireTriples(*project.corpus, {}).table, static_cast<std::uint32_t>(std::stoul(rest[0])), 3,
               progress);
    } else if (task == "suggestions" && rest.size() == 1) {
        for (const auto& [name, value] : scoreSuggestions(project, rest[0], progress)) {
            print(name, value);
        }
    } else if (task == "contrasts" && rest.size() == 1) {
        for (const auto& [name, value] : scoreContrasts(project, rest[0], progress)) {
            print(name, value);
        }
    } else if (task == "slots") {
        testSlotClasses(project, progress);
    } else {
        throw std::invalid_argument("unknown task");
    }
}

} // namespace
} // namespace sukima

int main(int count, char** values) try {
    if (count < 3) {
        throw std::invalid_argument(
            "usage: sukima_probe parse|readings|decide|cancel|em2|em3|slots PROJECT [VALUE...]");
    }
    sukima::probe(std::vector<std::string>(values + 1, values + count));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
