#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <vector>

namespace sukima {

/// Caps the threads of all parallel work in this process; 0 means all cores.
void limitThreads(unsigned count);
unsigned threadCount();

/// Calls body(begin, end) on consecutive chunks of [0, count), in parallel. The chunks depend on `chunkSize`
/// alone, so sums made chunk by chunk do not depend on the thread count. An exception stops the loop.
void forEachChunk(std::size_t count, std::size_t chunkSize,
                  const std::function<void(std::uint32_t, std::uint32_t)>& body);

/// The results of body(begin, end), in chunk order.
template <typename Body>
auto mapChunks(std::size_t count, std::size_t chunkSize, const Body& body) {
    std::vector<decltype(body(0U, 0U))> results((count + chunkSize - 1) / chunkSize);
    forEachChunk(count, chunkSize, [&](std::uint32_t begin, std::uint32_t end) {
        results[begin / chunkSize] = body(begin, end);
    });
    return results;
}

/// The results of body(index), in order.
template <typename Body>
auto mapEach(std::size_t count, const Body& body) {
    return mapChunks(count, 1, [&](std::uint32_t index, std::uint32_t) { return body(index); });
}

void runTogether(std::initializer_list<std::function<void()>> tasks);

} // namespace sukima
