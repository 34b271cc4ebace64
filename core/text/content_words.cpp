#include "core/text/content_words.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {

bool isContentWord(std::string_view form, PartOfSpeech tag, Symbol symbol) {
    if (tag != PartOfSpeech::Unknown) {
        return isContent(tag);
    }
    return anyCharacter(form, isLetterOrDigit) && symbol > commonestWords;
}

ContentWords::ContentWords(std::span<const Word> words, const SymbolTable& table) {
    const std::vector<Symbol> symbols = table.encode(words);
    for (std::uint32_t at = 0; at < words.size(); ++at) {
        append(isContentWord(words[at].form, words[at].tag, symbols[at]));
    }
}

ContentWords::ContentWords(const std::vector<bool>& isContentAt) {
    for (const bool isContentHere : isContentAt) {
        append(isContentHere);
    }
}

void ContentWords::append(bool isContentHere) {
    if (isContentHere) {
        positions_.push_back(size32(before_) - 1);
    }
    before_.push_back(size32(positions_));
}

std::vector<Span> ContentWords::brackets(std::span<const Span> spans) const {
    std::vector<Span> cores;
    for (const Span span : spans) {
        if (isBracket(span)) {
            cores.push_back(core(span));
        }
    }
    sortUnique(cores);
    return cores;
}

} // namespace sukima
