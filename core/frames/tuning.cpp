#include "core/frames/tuning.h"

#include "core/support/hashing.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

#include <map>
#include <numbers>

namespace sukima {
namespace {

constexpr std::uint32_t mostSteps = 200;

/// From none to the strongest.
constexpr auto ladder = std::to_array<Regularisation>({{16, 0, 0},
                                                       {16, 0.02F, 0},
                                                       {15, 0.08F, 1},
                                                       {14, 0.15F, 2},
                                                       {13, 0.2F, 3},
                                                       {12, 0.2F, 4},
                                                       {11, 0.2F, 5},
                                                       {10, 0.12F, 6},
                                                       {9, 0.07F, 6},
                                                       {8, 0.07F, 6}});
constexpr auto classCounts = std::to_array<std::uint32_t>({2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100});
/// More classes must gain this many bits, or a fiftieth of the gain so far, to be worth having.
constexpr double leastImprovement = 0.01;

class Tuner {
public:
    struct Trial {
        bool isSound = false;
        double gain = 0;

        auto operator<=>(const Trial&) const = default;
    };

    Tuner(const TupleTable& table, std::uint64_t seed, Progress& progress)
        : seed_(seed), progress_(progress), restarts_(table.size() < 2000 ? 3 : 1) {
        // A tenth of a small table is too little to judge by, so those are cross-validated.
        const bool isSmall = table.size() < 2000;
        for (std::uint32_t fold = 0; fold < (isSmall ? 5 : 1); ++fold) {
            if (TupleSplit split = splitTuples(table, fold, isSmall ? 5 : 10, seed + 1);
                split.heldOut.size() > 0) {
                folds_.emplace_back(EmData(split.training), std::move(split.heldOut));
            }
        }
    }

    [[nodiscard]] bool hasHeldOutData() const { return !folds_.empty(); }

    /// Tries those settings, each a number of classes and a rung, that are new; side by side.
    void tryAll(std::vector<std::pair<std::uint32_t, std::size_t>> settings) {
        sortUnique(settings);
        std::erase_if(settings, [&](const auto& setting) {
            return setting.second >= ladder.size() || trials_.contains(setting);
        });
        const std::vector<Trial> results = mapEach(settings.size(), [&](std::uint32_t index) {
            return run(settings[index].first, ladder[settings[index].second]);
        });
        for (std::size_t index = 0; index < settings.size(); ++index) {
            trials_[settings[index]] = results[index];
        }
    }

    [[nodiscard]] Trial trial(std::uint32_t classCount, std::size_t rung) const {
        return trials_.at({classCount, rung});
    }

    [[nodiscard]] std::size_t bestRung(std::uint32_t classCount) const {
        return std::max_element(trials_.lower_bound({classCount, 0}),
                                trials_.lower_bound({classCount + 1, 0}),
                                [](const auto& a, const auto& b) { return a.second < b.second; })
            ->first.second;
    }

    std::size_t climb(std::uint32_t classCount, std::size_t rung) {
        for (std::size_t before = ladder.size(); before != rung; rung = bestRung(classCount)) {
            before = rung;
            tryAll({{classCount, rung}, {classCount, rung - 1}, {classCount, rung + 1}});
        }
        return rung;
    }

private:
    [[nodiscard]] Trial run(std::uint32_t classCount, Regularisation regularisation) const {
        double gain = 0;
        std::size_t rows = 0;
        std::size_t collapsed = 0;
        for (const auto& [data, heldOut] : folds_) {
            const LatentClasses classes = std::move(
                runRestarts(data, classCount, regularisation, restarts_, seed_, progress_).front().classes);
            gain += heldOutGain(classes, heldOut) * heldOut.size();
            rows += heldOut.size();
            collapsed += collapsedClasses(classes);
        }
        return {collapsed * 4 <= classCount * folds_.size(), ratio(gain, rows)};
    }

    std::uint64_t seed_;
    Progress& progress_;
    std::uint32_t restarts_;
    std::vector<std::pair<EmData, TupleTable>> folds_;
    std::map<std::pair<std::uint32_t, std::size_t>, Trial> trials_;
};

/// Goes up the numbers of classes, two at a time, until three in a row bring nothing.
/// More classes may need another rung, which is sought before a number is given up. Returns the best one's
/// rung.
std::size_t chooseClassCount(Tuner& tuner, std::size_t rung, bool mayClimb, std::uint32_t most,
                             Tuning& tuning) {
    std::size_t bestRung = rung;
    Tuner::Trial best;
    std::size_t fruitless = 0;
    for (std::size_t index = 0; index < classCounts.size() && classCounts[index] <= most && fruitless < 3;
         ++index) {
        const std::uint32_t count = classCounts[index];
        tuner.tryAll(
            {{count, rung},
             {index + 1 < classCounts.size() && classCounts[index + 1] <= most ? classCounts[index + 1]
                                                                               : count,
              rung}});
        const Tuner::Trial toBeat{best.isSound, best.gain + std::max(leastImprovement, best.gain / 50)};
        if (mayClimb && index > 0 && tuner.trial(count, rung) <= toBeat) {
            rung = tuner.climb(count, rung);
        }
        const Tuner::Trial trial = tuner.trial(count, rung);
        tuning.evidence.push_back({count, trial.gain});
        ++fruitless;
        if (index == 0 || toBeat < trial) {
            bestRung = rung;
            best = trial;
            tuning.classCount = count;
            fruitless = 0;
        }
    }
    return bestRung;
}

} // namespace

std::vector<EmRun> runRestarts(const EmData& data, std::uint32_t classCount, Regularisation regularisation,
                               std::uint32_t restarts, std::uint64_t seed, Progress& progress,
                               const StepListener& listener) {
    std::vector<EmRun> runs = mapEach(restarts, [&](std::uint32_t restart) {
        Em em(data, classCount, regularisation, extendHash(seed, restart));
        std::vector<double> course = em.run(mostSteps, progress, [&](double objective) {
            if (listener) {
                listener(restart, objective);
            }
        });
        return EmRun{std::move(em).result(), std::move(course)};
    });
    std::ranges::stable_sort(runs, std::greater(), [](const EmRun& run) { return run.course.back(); });
    return runs;
}

double heldOutGain(const LatentClasses& classes, const TupleTable& heldOut) {
    const double total = std::reduce(classes.counts[0].begin(), classes.counts[0].end());
    double gain = 0;
    for (std::uint32_t row = 0; row < heldOut.size(); ++row) {
        const std::vector<double> joint = classes.joint(heldOut[row]);
        gain += std::log(std::reduce(joint.begin(), joint.end()));
        for (std::size_t column = 0; column < classes.counts.size(); ++column) {
            gain -= std::log(classes.counts[column][heldOut[row][column]] / total);
        }
    }
    return ratio(gain, heldOut.size()) / std::numbers::ln2;
}

Tuning tune(const TupleTable& table, ClassCountRequest request, bool isPlain, std::uint64_t seed,
            Progress& progress) {
    const std::uint32_t classCount = request.fixed;
    constexpr std::uint32_t scoutingClasses = 8;
    constexpr std::uint32_t tuplesPerClass = 8;
    Tuning tuning{classCount == 0 ? 2 : classCount, ladder[isPlain ? 0 : 1]};
    if (classCount == 1 || (isPlain && classCount > 0)) {
        return tuning;
    }
    Tuner tuner(table, seed, progress);
    if (!tuner.hasHeldOutData()) {
        return tuning;
    }

    const std::uint32_t most =
        classCount > 0 ? classCount : std::clamp(table.size() / tuplesPerClass, 2U, request.most);
    std::size_t rung = 0;
    if (!isPlain) {
        // The whole ladder is tried where fits are cheap, and then only the rungs nearby.
        const std::uint32_t scouts =
            std::min(most, classCount == 0 && table.size() < 2000 ? scoutingClasses / 2 : scoutingClasses);
        std::vector<std::pair<std::uint32_t, std::size_t>> settings;
        for (std::size_t index = 0; index < ladder.size(); ++index) {
            settings.emplace_back(scouts, index);
        }
        tuner.tryAll(settings);
        rung = tuner.bestRung(scouts);
    }
    if (classCount == 0) {
        // Fits of a small table are noisy, and a search over more settings would follow the noise.
        rung = chooseClassCount(tuner, rung, !isPlain && table.size() > 20'000, most, tuning);
    }
    tuning.regularisation = ladder[isPlain ? 0 : tuner.climb(tuning.classCount, rung)];
    return tuning;
}

} // namespace sukima
