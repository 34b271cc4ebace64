#pragma once

#include <cstdint>

/// Stated in docs/formats.md. Input past one of these is refused.
namespace sukima::limits {

inline constexpr std::uint32_t fileBytes = 512U << 20U;
inline constexpr std::uint32_t unpackedBytes = 256U << 20U;
inline constexpr std::uint32_t sentences = 5'000'000;
inline constexpr std::uint32_t corpusWords = 200'000'000;
inline constexpr std::uint32_t corpusTextBytes = 2048U << 20U;
inline constexpr std::uint32_t relationNames = 10'000;
inline constexpr std::uint32_t sentenceWords = 5'000;
inline constexpr std::uint32_t sentenceBytes = 60'000;
inline constexpr std::uint32_t bracketDepth = 1'000;
inline constexpr std::uint32_t tableColumns = 1'000;
/// For growth, patterns and parsing.
inline constexpr std::uint32_t parsedWords = 120;
inline constexpr std::uint32_t classes = 500;
inline constexpr std::uint32_t tripleCount = 1'000'000'000;
inline constexpr std::uint32_t sheets = 1'000;
/// For markup, whose elements may nest as deep as brackets.
inline constexpr std::uint32_t attributes = 200;
inline constexpr std::uint32_t attributeBytes = 5'000; ///< Of all the elements around one sentence.
inline constexpr std::uint32_t allAttributeBytes = 1024U << 20U;
inline constexpr std::uint32_t entityGrowth = 10;
inline constexpr std::uint32_t xmlDeclarations = 1'000;
inline constexpr std::uint32_t htmlBytes = 16U << 20U;

} // namespace sukima::limits
