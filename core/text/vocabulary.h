#pragma once

#include "core/support/hashing.h"
#include "core/support/jagged.h"

#include <string_view>

namespace sukima {

/// Numbers distinct strings in order of first appearance.
class Vocabulary {
public:
    std::uint32_t add(std::string_view text) {
        const auto [key, id] = locate(text);
        if (id != noIndex) {
            return id;
        }
        ids_.emplace(key, texts_.size());
        texts_.addRow(text);
        return texts_.size() - 1;
    }

    /// noIndex if absent.
    [[nodiscard]] std::uint32_t find(std::string_view text) const { return locate(text).second; }
    [[nodiscard]] std::uint32_t size() const { return texts_.size(); }
    /// Valid until the next add().
    std::string_view operator[](std::uint32_t id) const { return {texts_[id].data(), texts_[id].size()}; }

    bool operator==(const Vocabulary& other) const { return texts_ == other.texts_; }

private:
    /// Strings with the same hash take the keys that follow it.
    [[nodiscard]] std::pair<std::uint64_t, std::uint32_t> locate(std::string_view text) const {
        for (std::uint64_t key = hashText(text);; ++key) {
            const std::uint32_t id = valueOr(ids_, key, noIndex);
            if (id == noIndex || (*this)[id] == text) {
                return {key, id};
            }
        }
    }

    Jagged<char> texts_;
    KeyMap<std::uint32_t> ids_;
};

} // namespace sukima
