#include "core/syntax/company.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

constexpr std::uint32_t mostWords = 25'000;
constexpr std::uint32_t leastOccurrences = 3;
/// Only the commonest words count as company.
constexpr std::uint32_t companions = 250;
constexpr std::size_t companionsOnEachSide = 4;

struct CountedWord {
    Clue clue = 0;
    std::uint32_t count = 0;
};

std::vector<CountedWord> commonestIn(const Jagged<Clue>& text) {
    KeyMap<std::uint32_t> counts;
    for (const Clue clue : text.values()) {
        ++counts[clue];
    }
    std::vector<CountedWord> words;
    for (const auto& [clue, count] : counts) {
        if (count >= leastOccurrences) {
            words.push_back({clue, count});
        }
    }
    std::ranges::sort(words, std::greater(),
                      [](CountedWord word) { return std::pair(word.count, word.clue); });
    keepFirst(words, mostWords);
    return words;
}

/// For each word and each companion, how often that stands `offset` words away.
std::vector<std::uint32_t> countMeetings(const Jagged<Clue>& text, std::span<const CountedWord> words,
                                         int offset, Progress& progress) {
    KeyMap<std::uint32_t> ranks;
    for (const CountedWord& word : words) {
        internKey(ranks, word.clue);
    }
    std::vector<std::uint32_t> meetings(words.size() * companions);
    for (std::uint32_t sentence = 0; sentence < text.size(); ++sentence) {
        progress.check();
        const std::span<const Clue> clues = text[sentence];
        for (std::size_t second = 1; second < clues.size(); ++second) {
            const std::uint32_t word = valueOr(ranks, clues[offset < 0 ? second : second - 1], noIndex);
            const std::uint32_t companion = valueOr(ranks, clues[offset < 0 ? second - 1 : second], noIndex);
            if (word != noIndex && companion < companions) {
                ++meetings[word * companions + companion];
            }
        }
    }
    return meetings;
}

} // namespace

Company companyIn(const Jagged<Clue>& text, Progress& progress) {
    const std::vector<CountedWord> words = commonestIn(text);
    Company company;
    for (const int offset : {-1, 1}) {
        const std::vector<std::uint32_t> meetings = countMeetings(text, words, offset, progress);
        for (std::uint32_t word = 0; word < words.size(); ++word) {
            // Local mutual information: both frequent and surprising.
            std::vector<double> strengths(std::min(companions, size32(words)));
            for (std::uint32_t companion = 0; companion < strengths.size(); ++companion) {
                const double met = meetings[word * companions + companion];
                const double expected =
                    words[word].count * ratio(words[companion].count, text.values().size());
                strengths[companion] = met > expected ? met * std::log(met / expected) : 0;
            }
            std::vector<std::uint32_t> best =
                orderByDescending(strengths.size(), [&](std::uint32_t at) { return strengths[at]; });
            keepFirst(best, companionsOnEachSide);
            for (const std::uint32_t companion : best) {
                if (strengths[companion] > 0) {
                    company[words[word].clue].push_back(
                        extendHash(words[companion].clue, hashText(offset < 0 ? "before" : "after")));
                }
            }
        }
    }
    return company;
}

/// The few different companions are written once.
void saveCompany(const Company& company, BlobWriter& blob) {
    KeyMap<std::uint32_t> numbers;
    blob.number(company.size());
    for (const auto& [word, clues] : company) {
        blob.number(word);
        blob.number(clues.size());
        for (const Clue clue : clues) {
            const bool isNew = !numbers.contains(clue);
            blob.number(internKey(numbers, clue));
            if (isNew) {
                blob.number(clue);
            }
        }
    }
}

Company loadCompany(BlobReader& blob) {
    Company company;
    std::vector<Clue> known;
    for (std::uint32_t words = blob.count(); words > 0; --words) {
        std::vector<Clue>& clues = company.try_emplace(company.end(), blob.number())->second;
        for (std::uint32_t left = blob.count(); left > 0; --left) {
            const std::uint32_t number = blob.below(known.size() + 1);
            if (number == known.size()) {
                known.push_back(blob.number());
            }
            clues.push_back(known[number]);
        }
    }
    return company;
}

} // namespace sukima
