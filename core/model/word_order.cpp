#include "core/model/word_order.h"

#include "core/text/content_words.h"

namespace sukima {

WordOrder detectWordOrder(const Corpus& corpus, const EncodedCorpus& text) {
    using enum PartOfSpeech;
    std::uint32_t verbFinal = 0;
    const std::uint32_t sample = std::min(corpus.sentences.size(), 2000U);
    for (std::uint32_t index = 0; index < sample; ++index) {
        if (const std::uint32_t length = text.finalPunctuation.bodyLength(text.sentences[index]);
            length > 0) {
            const PartOfSpeech tag = corpus.lexicon.tag(corpus.sentences[index][length - 1]);
            verbFinal += (tag == Unknown ? text.sentences[index][length - 1] <= commonestWords
                                         : tag == Verb || tag == Auxiliary || tag == Particle)
                             ? 1
                             : 0;
        }
    }
    return ratio(verbFinal, sample) > 0.55 ? WordOrder::VerbFinal : WordOrder::VerbEarly;
}

} // namespace sukima
