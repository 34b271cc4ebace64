#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <span>
#include <string_view>

namespace sukima {

/// These hashes are the same on every platform and run: some are saved in projects.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 32U)) * 0x9E3779B97F4A7C15ULL;
    value = (value ^ (value >> 29U)) * 0xBF58476D1CE4E5B9ULL;
    return value ^ (value >> 32U);
}

constexpr std::uint64_t extendHash(std::uint64_t hash, std::uint64_t value) {
    return scramble(hash + value + 0x632BE59BD9B4E019ULL);
}

constexpr std::uint64_t hashText(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325ULL;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3ULL;
    }
    return scramble(hash);
}

constexpr std::uint64_t hashIds(std::span<const std::uint32_t> ids) {
    std::uint64_t hash = 0;
    for (const std::uint32_t id : ids) {
        hash = extendHash(hash, id);
    }
    return hash;
}

constexpr std::uint64_t pairKey(std::uint32_t high, std::uint32_t low) {
    return (std::uint64_t{high} << 32U) | low;
}
constexpr std::uint32_t highHalf(std::uint64_t key) {
    return static_cast<std::uint32_t>(key >> 32U);
}
constexpr std::uint32_t lowHalf(std::uint64_t key) {
    return static_cast<std::uint32_t>(key);
}

struct KeyHash {
    std::size_t operator()(std::uint64_t key) const { return scramble(key); }
};

template <typename Value>
using KeyMap = tsl::robin_map<std::uint64_t, Value, KeyHash>;

template <typename Value>
Value valueOr(const KeyMap<Value>& map, std::uint64_t key, Value fallback) {
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
}

/// Numbers keys in order of first appearance.
inline std::uint32_t internKey(KeyMap<std::uint32_t>& ids, std::uint64_t key) {
    return ids.try_emplace(key, static_cast<std::uint32_t>(ids.size())).first->second;
}

} // namespace sukima
