#include "core/language/japanese/kin.h"

#include "core/support/hashing.h"
#include "core/text/unicode.h"

namespace sukima {

bool isIdeograph(char32_t character) {
    return character >= 0x3400 && character <= 0x9FFF;
}

std::uint64_t nounKinKey(std::string_view word) {
    constexpr std::size_t twoKana = 6;
    const char32_t last = lastCharacter(word);
    if (isIdeograph(last)) {
        return last;
    }
    // Words in katakana are mostly names and loans, which is something in common too.
    if (last >= U'ァ' && last <= U'ー') {
        return U'ア';
    }
    return hashText(isKana(last) ? word.substr(word.size() - std::min(twoKana, word.size())) : word);
}

std::uint64_t verbKinKey(std::string_view word) {
    return isIdeograph(firstCharacter(word)) ? firstCharacter(word) : hashText(word);
}

} // namespace sukima
