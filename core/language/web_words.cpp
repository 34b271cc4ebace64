#include "core/language/web_words.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <unicode/uchar.h>

namespace sukima {
namespace {

constexpr char32_t emojiSelector = 0xFE0F;
constexpr char32_t zeroWidthJoiner = 0x200D;

bool hasProperty(char32_t character, UProperty property) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), property) != 0;
}

bool isAsciiWordCharacter(char32_t character) {
    return character < 0x80 && (isLetterOrDigit(character) || character == U'_');
}

std::size_t urlLength(std::string_view text) {
    static constexpr auto starts = nameList("http://", "https://", "ftp://", "www.");
    const auto start =
        std::ranges::find_if(starts, [&](std::string_view each) { return text.starts_with(each); });
    if (start == starts.end()) {
        return 0;
    }
    std::string_view url = text.substr(0, skipWhile(text, 0, [](char32_t character) {
                                           if (character < 0x80) {
                                               return character > U' ' && character != U'<' &&
                                                      character != U'>' && character != U'"';
                                           }
                                           return isLetterOrDigit(character) && !isUnspaced(character);
                                       }));
    // The marks that follow belong to the sentence, but for a bracket that the address itself opened.
    const std::string_view trailing = url.find('(') == std::string_view::npos ? ".,;:!?']*)" : ".,;:!?']*";
    url = url.substr(0, url.find_last_not_of(trailing) + 1);
    return url.size() > start->size() ? url.size() : 0;
}

bool isAddressCharacter(char32_t character) {
    return isAsciiWordCharacter(character) || character == U'.' || character == U'-' || character == U'+';
}

std::size_t mailAddressLength(std::string_view text) {
    constexpr std::size_t longestAddress = 254;
    text = text.substr(0, longestAddress);
    const std::size_t name = skipWhile(text, 0, isAddressCharacter);
    if (!text.substr(name).starts_with('@')) {
        return 0;
    }
    std::string_view domain = text.substr(name + 1);
    domain = domain.substr(0, skipWhile(domain, 0, isAddressCharacter));
    domain = domain.substr(0, domain.find_last_not_of(".-+") + 1);
    return domain.find('.') == std::string_view::npos ? 0 : name + 1 + domain.size();
}

/// A hashtag or a mention. "#1" is neither.
std::size_t tagLength(std::string_view text) {
    std::size_t sign = 0;
    const bool isMention = nextCharacter(text, sign) == U'@';
    const std::string_view rest = text.substr(sign);
    const std::string_view name =
        rest.substr(0, skipWhile(rest, 0, [&](char32_t character) {
                        return isAsciiWordCharacter(character) || (!isMention && isLetterOrDigit(character));
                    }));
    return anyCharacter(name, [](char32_t character) { return !isDigit(character); }) ? sign + name.size()
                                                                                      : 0;
}

std::size_t emoticonLength(std::string_view text) {
    static constexpr auto faces = nameList(":-)", ":)", ":-(", ":(", ";-)", ";)", ":-D", ":D", ":-P", ":P",
                                           ":p", ":-/", ":/", ":'(", "<3", "=)", "^_^", "^^");
    for (const std::string_view face : faces) {
        if (text.starts_with(face) && !isLetterOrDigit(firstCharacter(text.substr(face.size())))) {
            return face.size();
        }
    }
    return 0;
}

/// A face in brackets, such as (^_^) or (´・ω・｀).
std::size_t kaomojiLength(std::string_view text) {
    constexpr std::size_t mostCharacters = 9;
    constexpr std::u32string_view features = U"^＾_＿´｀∀ω≧≦▽Дд";
    constexpr std::u32string_view letters = U"ωДдToOmvﾟー";
    std::size_t at = 0;
    nextCharacter(text, at);
    bool hasFeature = false;
    for (std::size_t count = 0; count <= mostCharacters && at < text.size(); ++count) {
        const char32_t character = nextCharacter(text, at);
        if (character == U')' || character == U'）') {
            return hasFeature && count > 1 ? at : 0;
        }
        if (isWhiteSpace(character) ||
            (isLetterOrDigit(character) && letters.find(character) == std::u32string_view::npos)) {
            return 0;
        }
        hasFeature = hasFeature || features.find(character) != std::u32string_view::npos;
    }
    return 0;
}

std::size_t webWordLength(std::string_view text, char32_t previous, bool mayHaveAddress) {
    const char32_t first = firstCharacter(text);
    const bool startsWord = !isLetterOrDigit(previous) || isUnspaced(previous);
    if (isAsciiWordCharacter(first)) {
        if (!startsWord) {
            return 0;
        }
        if (const std::size_t length = first == U'h' || first == U'w' || first == U'f' ? urlLength(text) : 0;
            length > 0) {
            return length;
        }
        return mayHaveAddress && !isAddressCharacter(previous) ? mailAddressLength(text) : emojiLength(text);
    }
    switch (first) {
    case U'#':
    case U'＃':
    case U'@': return startsWord ? std::max(emojiLength(text), tagLength(text)) : 0;
    case U'(':
    case U'（': return kaomojiLength(text);
    case U':':
    case U';':
    case U'<':
    case U'=':
    case U'^': return previous == 0 || isWhiteSpace(previous) ? emoticonLength(text) : 0;
    default: return emojiLength(text);
    }
}

} // namespace

std::size_t emojiLength(std::string_view text) {
    std::size_t end = 0;
    const char32_t first = text.empty() ? 0 : nextCharacter(text, end);
    const char32_t second = firstCharacter(text.substr(end));
    if ((first < 0x80 && second != emojiSelector) || !hasProperty(first, UCHAR_EMOJI)) {
        return 0;
    }
    if (hasProperty(first, UCHAR_REGIONAL_INDICATOR)) {
        if (hasProperty(second, UCHAR_REGIONAL_INDICATOR)) {
            nextCharacter(text, end);
        }
        return end;
    }
    const std::size_t bare = end;
    for (std::size_t next = end; next < text.size(); end = next) {
        const char32_t character = nextCharacter(text, next);
        if (character == zeroWidthJoiner &&
            hasProperty(firstCharacter(text.substr(next)), UCHAR_EXTENDED_PICTOGRAPHIC)) {
            nextCharacter(text, next);
        } else if (!hasProperty(character, UCHAR_GRAPHEME_EXTEND) &&
                   !hasProperty(character, UCHAR_EMOJI_MODIFIER)) {
            break;
        }
    }
    // © and ™ are emoji only with a selector.
    return end > bare || hasProperty(first, UCHAR_EMOJI_PRESENTATION) ? end : 0;
}

std::vector<Place> webWordPlaces(std::string_view text) {
    const bool mayHaveAddress = text.find('@') != std::string_view::npos;
    std::vector<Place> places;
    char32_t previous = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t character = nextCharacter(text, at);
        const bool isPlain = character == U' ' || isKana(character) ||
                             (isAsciiWordCharacter(character) && isAsciiWordCharacter(previous));
        const std::size_t length = isPlain ? 0 : webWordLength(text.substr(start), previous, mayHaveAddress);
        previous = character;
        if (length > 0) {
            at = start + length;
            places.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at)});
            previous = 0;
        }
    }
    return places;
}

} // namespace sukima
