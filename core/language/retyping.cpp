#include "core/language/retyping.h"

#include "core/language/typed_text.h"
#include "core/support/limits.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace sukima {
namespace {

/// The number of words at the start of each sentence that cover the same unchanged text.
std::pair<std::uint32_t, std::uint32_t> sharedStart(const WrittenText& old, const WrittenText& now) {
    const auto sameBytes =
        static_cast<std::uint32_t>(std::ranges::mismatch(old.text, now.text).in1 - old.text.begin());
    for (std::uint32_t count = size32(old.places); count > 0; --count) {
        const std::uint32_t end = old.places[count - 1].end;
        const auto twins = std::ranges::equal_range(now.places, end, {}, &Place::end);
        if (end <= sameBytes && !twins.empty()) {
            return {count, static_cast<std::uint32_t>(twins.end() - now.places.begin())};
        }
    }
    return {};
}

/// The bytes and places from the last to the first.
WrittenText mirrored(WrittenText written) {
    const std::uint32_t length = size32(written.text);
    std::ranges::reverse(written.text);
    std::ranges::reverse(written.places);
    for (Place& place : written.places) {
        place = {length - place.end, length - place.begin};
    }
    return written;
}

} // namespace

DividedSentence divideRetyped(const Corpus& corpus, std::uint32_t index, std::string_view typed) {
    std::string text(trim(withPlainLineEnds(typed)));
    std::ranges::replace(text, '\n', ' ');
    if (anyCharacter(text, isControl) || text.size() > limits::sentenceBytes) {
        throw Error(Message::tr("A sentence has at most %1 bytes, and no control characters.")
                        .arg(limits::sentenceBytes));
    }
    const Source& source = corpus.source(corpus.origins[index].source);
    DividedSentence fresh = divideSentence(source.segmenter, text, source.language);
    fresh.words = taggedAsCorpus(corpus, &source, std::move(fresh.words));
    const SentenceRecord old = corpus.record(index);
    const auto [oldStart, freshStart] = sharedStart(old.written, fresh.written);
    auto [oldEnd, freshEnd] = sharedStart(mirrored(old.written), mirrored(fresh.written));
    if (oldStart + oldEnd > old.words.size() || freshStart + freshEnd > fresh.words.size()) {
        oldEnd = 0;
        freshEnd = 0;
    }

    DividedSentence result{{}, {text}};
    const auto take = [&](const Sentence& words, const WrittenText& written, Span span, bool isFromEnd) {
        for (std::uint32_t at = span.begin; at < span.end; ++at) {
            const Place place = written.places[at];
            const std::uint32_t begin =
                isFromEnd ? size32(text) - (size32(written.text) - place.begin) : place.begin;
            result.words.push_back(words[at]);
            result.written.places.push_back({begin, begin + place.size()});
        }
    };
    take(old.words, old.written, {0, oldStart}, false);
    take(fresh.words, fresh.written, {freshStart, size32(fresh.words) - freshEnd}, false);
    take(old.words, old.written, {size32(old.words) - oldEnd, size32(old.words)}, true);
    return result;
}

} // namespace sukima
