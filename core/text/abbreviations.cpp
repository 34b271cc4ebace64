#include "core/text/abbreviations.h"

#include "core/support/names.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {

bool isTitleAbbreviation(std::string_view word) {
    static constexpr auto titles = nameList("Dr", "Mr", "Mrs", "Ms", "Prof", "Rev", "Gen", "Gov", "Sen",
                                            "Rep", "Capt", "Lt", "Col", "Sgt", "Mt", "Mme", "Mlle", "Hr",
                                            "Fr", "Sra", "vs", "cf", "e.g", "i.e", "z.B", "bzw", "vgl");
    return contains(titles, word);
}

bool isAbbreviation(std::string_view word) {
    static constexpr auto others =
        nameList("St", "Jr", "Sr", "Inc", "Ltd", "Co", "Corp", "Ave", "Dept", "Fig", "Vol", "Nr", "etc", "al",
                 "approx", "ca", "pp", "usw", "Jan", "Feb", "Aug", "Sept", "Oct", "Nov", "Dec", "Ph.D");
    if (isTitleAbbreviation(word) || contains(others, word)) {
        return true;
    }
    const std::vector<std::string_view> parts = splitAt(word, '.');
    const auto isLetter = [](std::string_view part) {
        return characterCount(part) == 1 &&
               (isUpperCase(firstCharacter(part)) || isLowerCase(firstCharacter(part)));
    };
    return std::ranges::all_of(parts, isLetter) &&
           (parts.size() > 1 || (isUpperCase(firstCharacter(word)) && word != "I"));
}

} // namespace sukima
