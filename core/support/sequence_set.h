#pragma once

#include "core/support/hashing.h"
#include "core/support/jagged.h"

#include <algorithm>

namespace sukima {

/// Numbers distinct id sequences in order of first appearance.
class SequenceSet {
public:
    using Sequence = std::span<const std::uint32_t>;

    /// The sequence's number, and whether it is new.
    std::pair<std::uint32_t, bool> insert(Sequence sequence) {
        const auto [key, id] = locate(sequence);
        if (id != noIndex) {
            return {id, false};
        }
        ids_.emplace(key, rows_.size());
        rows_.addRow(sequence);
        return {rows_.size() - 1, true};
    }

    /// noIndex if absent.
    [[nodiscard]] std::uint32_t find(Sequence sequence) const { return locate(sequence).second; }
    [[nodiscard]] std::uint32_t size() const { return rows_.size(); }
    Sequence operator[](std::uint32_t id) const { return rows_[id]; }
    [[nodiscard]] const Jagged<std::uint32_t>& rows() const { return rows_; }

private:
    /// Sequences with the same hash take the keys that follow it.
    [[nodiscard]] std::pair<std::uint64_t, std::uint32_t> locate(Sequence sequence) const {
        for (std::uint64_t key = hashIds(sequence);; ++key) {
            const std::uint32_t id = valueOr(ids_, key, noIndex);
            if (id == noIndex || std::ranges::equal(rows_[id], sequence)) {
                return {key, id};
            }
        }
    }

    Jagged<std::uint32_t> rows_;
    KeyMap<std::uint32_t> ids_;
};

} // namespace sukima
