#include "core/language/brackets_in_text.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {

std::vector<Place> bracketedPlaces(std::string_view text) {
    // A longer stretch between brackets is more likely two stray marks than one quotation.
    constexpr std::uint32_t longestQuotationBytes = 3000;
    constexpr std::u32string_view openers = U"「『（(【〈《［｢";
    constexpr std::u32string_view closers = U"」』）)】〉》］｣";
    std::array<std::vector<std::uint32_t>, openers.size()> open;
    std::vector<Place> places;
    for (std::size_t at = 0; at < text.size();) {
        const auto start = static_cast<std::uint32_t>(at);
        const char32_t character = nextCharacter(text, at);
        if ((character > U')' && character < U'〈') || (character > U'】' && character < U'（')) {
            continue;
        }
        if (const std::size_t kind = openers.find(character); kind != std::u32string_view::npos) {
            open[kind].push_back(start);
        } else if (const std::size_t closed = closers.find(character);
                   closed != std::u32string_view::npos && !open[closed].empty()) {
            const Place place{open[closed].back(), static_cast<std::uint32_t>(at)};
            open[closed].pop_back();
            if (place.size() <= longestQuotationBytes) {
                while (!places.empty() && places.back().begin >= place.begin) {
                    places.pop_back();
                }
                places.push_back(place);
            }
        }
    }
    return places;
}

std::size_t transcribersNoteLength(std::string_view text) {
    constexpr std::size_t longestNoteBytes = 48;
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> brackets{
        {{"(", ")"}, {"[", "]"}, {"（", "）"}}};
    for (const auto& [opener, closer] : brackets) {
        const std::size_t end =
            text.starts_with(opener) ? text.substr(0, longestNoteBytes).find(closer) : std::string_view::npos;
        if (end == std::string_view::npos) {
            continue;
        }
        const std::string inside = foldCase(text.substr(opener.size(), end - opener.size()));
        static constexpr auto events =
            nameList("applause", "laughter", "laughs", "cheers", "cheering", "booing", "boos", "inaudible",
                     "crosstalk", "music", "pause", "silence", "beifall", "heiterkeit", "applaudissements",
                     "rires", "拍手");
        if (contains(events, std::string_view(inside).substr(0, inside.find_first_of(" .,;")))) {
            return end + closer.size();
        }
    }
    return 0;
}

} // namespace sukima
