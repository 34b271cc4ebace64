#include "core/frames/tuning.h"

#include "core/support/hashing.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

#include <map>
#include <numbers>

namespace sukima {
namespace {

constexpr std::uint32_t mostSteps = 200;
/// From so many rows on, fits are costly, and trials are fewer.
constexpr std::uint32_t manyRows = 10'000;
constexpr std::uint32_t briefSteps = 25;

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
constexpr auto classCounts = std::to_array<std::uint32_t>({2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50});
/// More classes must gain this many bits, or a fiftieth of the gain so far, to be worth having.
constexpr double leastImprovement = 0.01;

class Tuner {
public:
    struct Trial {
        bool isSound = false;
        double gain = 0;

        auto operator<=>(const Trial&) const = default;
    };

    /// Brief trials can compare numbers of classes, but not rungs: a tempered fit is slow to start.
    enum class Trials : std::uint8_t { Full, Brief };

    Tuner(const TupleTable& table, Trials length, std::uint64_t seed, Progress& progress)
        : seed_(seed), progress_(progress), restarts_(table.size() < 2000 ? 3 : 1),
          isBrief_(length == Trials::Brief) {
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
    [[nodiscard]] LatentClasses fit(const EmData& data, std::uint32_t classCount,
                                    Regularisation regularisation) const {
        if (!isBrief_) {
            return std::move(
                runRestarts(data, classCount, regularisation, restarts_, seed_, progress_).front().classes);
        }
        Em em(data, classCount, regularisation, seed_);
        em.run(briefSteps, progress_);
        return std::move(em).result();
    }

    [[nodiscard]] Trial run(std::uint32_t classCount, Regularisation regularisation) const {
        double gain = 0;
        std::size_t rows = 0;
        std::size_t collapsed = 0;
        for (const auto& [data, heldOut] : folds_) {
            const LatentClasses classes = fit(data, classCount, regularisation);
            gain += heldOutGain(classes, heldOut) * heldOut.size();
            rows += heldOut.size();
            collapsed += collapsedClasses(classes);
        }
        return {collapsed * 4 <= classCount * folds_.size(), ratio(gain, rows)};
    }

    std::uint64_t seed_;
    Progress& progress_;
    std::uint32_t restarts_;
    bool isBrief_;
    std::vector<std::pair<EmData, TupleTable>> folds_;
    std::map<std::pair<std::uint32_t, std::size_t>, Trial> trials_;
};

constexpr std::uint32_t scoutsOfLarge = 16;

std::uint32_t scoutingClasses(std::uint32_t rows, bool isCountOpen) {
    if (rows >= manyRows) {
        return scoutsOfLarge;
    }
    return isCountOpen && rows < 2000 ? 4 : 8;
}

/// In place of trials, for a large table: data that needs regularising needs about a rung more whenever the
/// classes double.
std::size_t rungForMore(std::size_t scouted, std::uint32_t classCount) {
    const double doublings = std::max(0.0, std::log2(ratio(classCount, scoutsOfLarge)));
    return scouted == 0
               ? 0
               : std::min(scouted + static_cast<std::size_t>(std::lround(doublings)), ladder.size() - 1);
}

/// Goes up the numbers of classes, two at a time, until three in a row bring nothing.
void chooseClassCount(Tuner& tuner, std::size_t rung, std::uint32_t most, Tuning& tuning) {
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
        const Tuner::Trial trial = tuner.trial(count, rung);
        tuning.evidence.push_back({count, trial.gain});
        ++fruitless;
        if (index == 0 || toBeat < trial) {
            best = trial;
            tuning.classCount = count;
            fruitless = 0;
        }
    }
    if (best.gain < leastImprovement) {
        tuning.classCount = 1;
    }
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
    std::vector<double> totals;
    for (const std::vector<double>& counts : classes.counts) {
        totals.push_back(std::reduce(counts.begin(), counts.end()));
    }
    double gain = 0;
    for (std::uint32_t row = 0; row < heldOut.size(); ++row) {
        const std::vector<double> joint = classes.joint(heldOut[row]);
        gain += std::log(std::reduce(joint.begin(), joint.end()));
        for (std::size_t column = 0; column < classes.counts.size(); ++column) {
            gain -= std::log(classes.counts[column][heldOut[row][column]] / totals[column]);
        }
    }
    return ratio(gain, heldOut.size()) / std::numbers::ln2;
}

Tuning tune(const TupleTable& table, ClassCountRequest request, bool isPlain, std::uint64_t seed,
            Progress& progress) {
    const std::uint32_t classCount = request.fixed;
    constexpr std::uint32_t tuplesPerClass = 8;
    Tuning tuning{std::max(classCount, 1U), ladder[isPlain ? 0 : 1]};
    if (classCount == 1 || (isPlain && classCount > 0)) {
        return tuning;
    }
    Tuner tuner(table, Tuner::Trials::Full, seed, progress);
    if (!tuner.hasHeldOutData()) {
        return tuning;
    }

    const std::uint32_t most =
        classCount > 0 ? classCount : std::clamp(table.size() / tuplesPerClass, 2U, request.most);
    const bool isLarge = table.size() >= manyRows;
    std::size_t rung = 0;
    if (!isPlain) {
        // The ladder is scouted where fits are cheap, and then only the rungs nearby are tried.
        const std::uint32_t scouts = std::min(most, scoutingClasses(table.size(), classCount == 0));
        std::vector<std::pair<std::uint32_t, std::size_t>> settings;
        for (std::size_t index = 0; index < ladder.size(); index += isLarge ? 3 : 1) {
            settings.emplace_back(scouts, index);
        }
        tuner.tryAll(settings);
        rung = tuner.climb(scouts, tuner.bestRung(scouts));
    }
    if (classCount == 0 && isLarge) {
        Tuner brief(table, Tuner::Trials::Brief, seed, progress);
        chooseClassCount(brief, rung, most, tuning);
    } else if (classCount == 0) {
        chooseClassCount(tuner, rung, most, tuning);
    }
    if (!isPlain && tuning.classCount > 1) {
        tuning.regularisation =
            ladder[isLarge ? rungForMore(rung, tuning.classCount) : tuner.climb(tuning.classCount, rung)];
    }
    return tuning;
}

} // namespace sukima
