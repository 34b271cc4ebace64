#pragma once

#include "core/frames/em.h"

namespace sukima {

struct EmRun {
    LatentClasses classes;
    std::vector<double> course;
};

/// Tells a restart's number and its latest objective, from any thread.
using StepListener = std::function<void(std::uint32_t, double)>;

/// Seeded restarts, side by side; the best objective first.
std::vector<EmRun> runRestarts(const EmData& data, std::uint32_t classCount, Regularisation regularisation,
                               std::uint32_t restarts, std::uint64_t seed, Progress& progress,
                               const StepListener& listener = {});

/// Bits a tuple by which the classes predict held-out tuples better than independent columns do.
double heldOutGain(const LatentClasses& classes, const TupleTable& heldOut);

struct ClassCountEvidence {
    std::uint32_t classCount = 0;
    double gain = 0;
};

struct Tuning {
    std::uint32_t classCount = 0;
    Regularisation regularisation;
    std::vector<ClassCountEvidence> evidence; ///< For each number of classes tried, in order.
};

struct ClassCountRequest {
    std::uint32_t fixed = 0; ///< 0: choose one, up to `most`.
    std::uint32_t most = 100;
};

/// Chooses the regularisation, down to none, and the number of classes, by held-out gain within `table`.
/// Settings that collapse many classes are passed over, and one class is chosen where more gain nothing. With
/// `isPlain`, only the number of classes is chosen.
Tuning tune(const TupleTable& table, ClassCountRequest request, bool isPlain, std::uint64_t seed,
            Progress& progress);

} // namespace sukima
