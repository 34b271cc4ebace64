#include "core/support/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <optional>

namespace sukima {

void limitThreads(unsigned count) {
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (count > 0) {
        limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
}

unsigned threadCount() {
    return static_cast<unsigned>(
        tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void forEachChunk(std::size_t count, std::size_t chunkSize,
                  const std::function<void(std::uint32_t, std::uint32_t)>& body) {
    const auto run = [&](std::size_t chunk) {
        body(static_cast<std::uint32_t>(chunk * chunkSize),
             static_cast<std::uint32_t>(std::min(count, (chunk + 1) * chunkSize)));
    };
    const std::size_t chunks = (count + chunkSize - 1) / chunkSize;
    if (chunks == 1) {
        run(0);
        return;
    }
    // An isolated context: a failure elsewhere must not end this loop early and leave its results unfilled.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, chunks, run, tbb::simple_partitioner(), context);
}

void runTogether(std::initializer_list<std::function<void()>> tasks) {
    forEachChunk(tasks.size(), 1, [&](std::uint32_t index, std::uint32_t) { std::data(tasks)[index](); });
}

} // namespace sukima
