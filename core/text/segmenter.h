#pragma once

#include "core/support/names.h"

#include <cstdint>
#include <string>
#include <vector>

namespace sukima {

enum class Segmentation : std::uint8_t {
    Unicode,  ///< ICU's words, with hyphenated compounds and abbreviations kept whole.
    Treebank, ///< ICU's words, with hyphens and English clitics split off: do n't, John 's.
    JapaneseShort,
    JapaneseLong,
    JapaneseStrict
};

template <>
inline constexpr auto enumNames<Segmentation> = nameList("unicode", "treebank", "short", "long", "strict");

/// A way to divide raw sentences into words; see language/dividing.h.
struct Segmenter {
    Segmentation kind = Segmentation::Unicode;
    std::string dictionary;             ///< A MeCab dictionary folder; empty for the default, IPADIC.
    std::vector<std::string> keptWhole; ///< Words that are never divided.

    [[nodiscard]] bool usesMecab() const { return kind >= Segmentation::JapaneseShort; }
    /// For the record: the folder, "IPADIC", or nothing where no dictionary is used.
    [[nodiscard]] std::string dictionaryName() const {
        return usesMecab() ? (dictionary.empty() ? "IPADIC" : dictionary) : "";
    }

    bool operator==(const Segmenter&) const = default;
};

} // namespace sukima
