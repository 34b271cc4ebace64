#include "core/text/spelling.h"

#include "core/support/numbers.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>

namespace sukima {
namespace {

using NormaliserGetter = const icu::Normalizer2* (*)(UErrorCode&);

const icu::Normalizer2& normaliser(NormaliserGetter get) {
    UErrorCode status = U_ZERO_ERROR;
    return *get(status);
}

const icu::Normalizer2& composer() {
    static const icu::Normalizer2& instance = normaliser(icu::Normalizer2::getNFCInstance);
    return instance;
}

std::string normalised(const icu::Normalizer2& form, std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    form.normalizeUTF8(0, text, sink, nullptr, status);
    return result;
}

/// The selector U+FE0F stays, since it makes a character an emoji. So do the joiners, which are part of
/// emoji and of Persian and Indic spelling.
bool isVariationSelector(char32_t character) {
    return (character >= 0xFE00 && character <= 0xFE0D) || (character >= 0xE0100 && character <= 0xE01EF);
}

bool isUnseen(char32_t character) {
    constexpr char32_t softHyphen = 0xAD;
    constexpr char32_t wordJoiner = 0x2060;
    const bool isDirectionMark = character == 0x061C || character == 0x200E || character == 0x200F ||
                                 (character >= 0x202A && character <= 0x202E) ||
                                 (character >= 0x2066 && character <= 0x2069);
    return character == softHyphen || character == wordJoiner || isDirectionMark ||
           isVariationSelector(character);
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// A character with the marks that may compose with it and its selector.
std::size_t clusterEnd(std::string_view text, std::size_t begin) {
    std::size_t end = begin;
    nextCharacter(text, end);
    for (std::size_t next = end; next < text.size(); end = next) {
        const char32_t character = nextCharacter(text, next);
        if (composer().hasBoundaryBefore(static_cast<UChar32>(character)) != 0 &&
            !isVariationSelector(character)) {
            break;
        }
    }
    return end;
}

} // namespace

bool isOrdinarilySpelt(std::string_view written) {
    if (isAscii(written)) {
        return true;
    }
    const auto changes = [](char32_t character) {
        return character >= 0x80 && (isUnseen(character) || isWhiteSpace(character));
    };
    UErrorCode status = U_ZERO_ERROR;
    return !anyCharacter(written, changes) && composer().isNormalizedUTF8(written, status) != 0;
}

std::string ordinarySpelling(std::string_view written) {
    if (isOrdinarilySpelt(written)) {
        return std::string(written);
    }
    std::string seen;
    for (std::size_t at = 0; at < written.size();) {
        const std::size_t start = at;
        const char32_t character = nextCharacter(written, at);
        if (character >= 0x80 && isWhiteSpace(character)) {
            seen += ' ';
        } else if (!isUnseen(character)) {
            seen += written.substr(start, at - start);
        }
    }
    return normalised(composer(), seen);
}

OrdinaryText::OrdinaryText(std::string_view written, std::span<const std::uint32_t> omitted)
    : written_(written) {
    if (omitted.empty() && isOrdinarilySpelt(written)) {
        return;
    }
    for (Place cluster; cluster.end < written.size();) {
        cluster = {cluster.end, static_cast<std::uint32_t>(clusterEnd(written, cluster.end))};
        if (!std::ranges::binary_search(omitted, cluster.begin)) {
            changed_ += ordinarySpelling(textAt(written, cluster));
            sources_.resize(changed_.size(), cluster);
        }
    }
    if (changed_.empty()) {
        written_ = {};
    }
}

std::vector<Place> OrdinaryText::writtenPlaces(std::vector<Place> places) const {
    if (sources_.empty()) {
        return places;
    }
    for (Place& place : places) {
        place = {sources_[place.begin].begin, sources_[place.end - 1].end};
    }
    for (Span run; run.end < places.size();) {
        run = {run.end, run.end + 1};
        while (run.end < places.size() && places[run.end].begin < places[run.end - 1].end) {
            ++run.end;
        }
        const Place shared{places[run.begin].begin, places[run.end - 1].end};
        std::fill(places.begin() + run.begin, places.begin() + run.end, shared);
    }
    return places;
}

std::string foldedKey(std::string_view text, std::string_view language) {
    const std::string lowered = hasDotlessI(language) ? foldCaseIn(text, language) : std::string(text);
    text = lowered;
    // Before folding, which would turn the acute accent that stands for an apostrophe into a space and a
    // mark.
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t character = nextCharacter(text, at);
        if (isApostrophe(character) || character == U'‘' || character == U'´') {
            plain += '\'';
        } else if (character == U'\u2010' || character == U'\u2011') {
            plain += '-';
        } else {
            plain += text.substr(start, at - start);
        }
    }
    if (characterCount(plain) == plain.size()) {
        return foldCase(plain); // ASCII has nothing else to fold.
    }
    static const icu::Normalizer2& folder = normaliser(icu::Normalizer2::getNFKCCasefoldInstance);
    return normalised(folder, plain);
}

} // namespace sukima
