#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace sukima {

/// Stored data breaks its own rules. Whoever knows the file's name turns this into an Error.
class DamagedData : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "damaged data"; }
};

[[noreturn]] inline void failDamaged() {
    throw DamagedData();
}

inline void requireIntact(bool condition) {
    if (!condition) [[unlikely]] {
        failDamaged();
    }
}

/// Writes trained models compactly: integers as base-128 varints, reals as little-endian float32.
class BlobWriter {
public:
    void number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            bytes_.push_back(static_cast<char>(value | 0x80U));
        }
        bytes_.push_back(static_cast<char>(value));
    }

    void real(float value) {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        for (unsigned shift = 0; shift < 32; shift += 8) {
            bytes_.push_back(static_cast<char>(bits >> shift));
        }
    }

    void exactReal(double value) { number(std::bit_cast<std::uint64_t>(value)); }
    void twoBytes(std::uint32_t value) {
        bytes_.append({static_cast<char>(value), static_cast<char>(value >> 8U)});
    }

    void text(std::string_view value) {
        number(value.size());
        bytes_ += value;
    }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// Reads what BlobWriter wrote, trusting none of it.
class BlobReader {
public:
    explicit BlobReader(std::string_view bytes) : bytes_(bytes) {}

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t next = byte();
            value |= (next & 0x7FU) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        failDamaged();
    }

    std::uint32_t below(std::uint64_t bound) {
        const std::uint64_t value = number();
        requireIntact(value < bound && value <= UINT32_MAX);
        return static_cast<std::uint32_t>(value);
    }

    /// The number of items that follow, each at least a byte long, so a forged count cannot claim memory.
    std::uint32_t count() { return below(bytes_.size()); }

    float real(float least, float most) {
        std::uint32_t bits = 0;
        for (unsigned shift = 0; shift < 32; shift += 8) {
            bits |= byte() << shift;
        }
        const auto value = std::bit_cast<float>(bits);
        requireIntact(value >= least && value <= most);
        return value;
    }

    double exactReal() {
        const auto value = std::bit_cast<double>(number());
        requireIntact(std::isfinite(value));
        return value;
    }

    std::uint32_t twoBytes() {
        const std::uint32_t low = byte();
        return low | (byte() << 8U);
    }

    std::string_view text() {
        const std::uint32_t size = count();
        requireIntact(size <= bytes_.size());
        return std::exchange(bytes_, bytes_.substr(size)).substr(0, size);
    }

    [[nodiscard]] std::size_t bytesLeft() const { return bytes_.size(); }

private:
    std::uint32_t byte() {
        requireIntact(!bytes_.empty());
        const auto value = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return value;
    }

    std::string_view bytes_;
};

} // namespace sukima
