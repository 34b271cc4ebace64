#include "core/frames/slot_classes.h"

#include "core/frames/prediction.h"
#include "core/frames/senses.h"
#include "core/frames/word_lookup.h"
#include "core/language/japanese/kin.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// Tuning on more rows than this changes little and costs time.
constexpr std::uint32_t mostTunedCombinations = 20'000;
/// A linguist reads these one by one.
constexpr std::uint32_t mostProposedClasses = 12;

std::string spelling(const CorpusView& view, Symbols filler) {
    return runningText(view.text.table.spell(filler));
}

/// By type: whether it is no head to speak of, like the ) or て that ends a filler without a noun.
std::vector<bool> strayHeads(const CorpusView& view, const SlotFillers& fillers) {
    std::vector<bool> isMark;
    std::vector<bool> isGrammar;
    std::uint32_t ofGrammar = 0;
    for (std::uint32_t type = 0; type < fillers.types.size(); ++type) {
        const std::string word = spelling(view, fillers.types[type]);
        const std::optional<WordId> known = view.corpus.lexicon.commonest(word);
        const PartOfSpeech tag = known ? view.corpus.lexicon.tag(*known) : PartOfSpeech::Unknown;
        isMark.push_back(isPunctuation(word));
        isGrammar.push_back(isMark.back() ||
                            (!isContent(tag) && tag != PartOfSpeech::Unknown && tag != PartOfSpeech::Other));
        ofGrammar += isGrammar.back() ? fillers.counts[type] : 0;
    }
    if (2 * ofGrammar < fillers.tokens) {
        return isGrammar;
    }
    // A slot of nothing but marks keeps them.
    return contains(isMark, false) ? isMark : std::vector<bool>(isMark.size());
}

/// Words that the corpus has as nouns leave the kin that they had for those of their company.
void lendCompany(const Clauses& clauses, std::uint64_t seed, SpelledTuples& data) {
    for (std::size_t slot = 0; slot < data.words.size(); ++slot) {
        const std::vector<std::uint32_t> groups =
            groupNouns(clauses, data.words[slot], data.table.wordCounts(slot), seed);
        std::vector<std::uint32_t>& kin = data.table.columns[slot].kin;
        kin = numberKin(size32(groups), [&](std::uint32_t word) {
            return groups[word] != noIndex ? groups[word] : pairKey(1, kin.empty() ? word : kin[word]);
        });
    }
}

} // namespace

SpelledTuples fillerTuples(const CorpusView& view, const Concordance& concordance, FillerPart part,
                           const WordClassOf& classOf) {
    const auto kinKey = [&](std::string_view word) -> std::uint64_t {
        if (const std::optional<std::uint32_t> wordClass = classOf ? classOf(word) : std::nullopt) {
            return scramble(*wordClass + 1);
        }
        return word.find_first_of("0123456789") != std::string_view::npos ? U'0' : nounKinKey(word);
    };
    SpelledTuples data{std::vector<Vocabulary>(concordance.slotCount)};
    data.table.counts.assign(concordance.hitCount(), 1);
    data.table.words.resize(data.table.counts.size() * concordance.slotCount);
    for (std::uint32_t slot = 0; slot < concordance.slotCount; ++slot) {
        const SlotFillers fillers(view, concordance, slot, part);
        Vocabulary& words = data.words[slot];
        const std::vector<bool> isStray =
            part == FillerPart::Head ? strayHeads(view, fillers) : std::vector<bool>(fillers.types.size());
        std::vector wordOfType(fillers.types.size(), noIndex);
        std::vector<std::uint64_t> kinKeys;
        for (std::uint32_t type = 0; type < wordOfType.size(); ++type) {
            if (isStray[type]) {
                continue;
            }
            const std::string spelled = spelling(view, fillers.types[type]);
            wordOfType[type] = words.add(fillers.headwords ? fillers.written[type] : spelled);
            kinKeys.resize(words.size(), kinKey(spelled));
        }
        std::size_t row = 0;
        for (const std::uint32_t type : fillers.ofHit) {
            if (type != noIndex) {
                data.table.words[row++ * concordance.slotCount + slot] = wordOfType[type];
            }
        }
        data.table.columns.push_back(
            {words.size(), numberKin(words.size(), [&](std::uint32_t word) { return kinKeys[word]; })});
    }
    return data;
}

SlotFit fitSlotClasses(const CorpusView& view, const Concordance& concordance, FillerPart part,
                       const FitSettings& settings, const Clauses& clauses, const WordClassOf& classOf,
                       Progress& progress) {
    if (concordance.slotCount < 2) {
        throw Error(Message::tr("Classes come from how the fillers of different slots go together, so the "
                                "pattern needs at least two slots."));
    }
    const std::uint32_t needed = std::max(fewestExamples, std::min(settings.classes, 1000U) * 4);
    if (concordance.hitCount() < needed) {
        throw Error(Message::tr("Too few instances for classes: the pattern has %1, and at least %2 are "
                                "needed. Try a more general pattern, search anywhere, or add text.")
                        .arg(concordance.hitCount())
                        .arg(needed));
    }
    SpelledTuples data = fillerTuples(view, concordance, part, classOf);
    checkFitSettings(settings, data.table.size());
    lendCompany(clauses, settings.seed, data);
    progress.begin(Message::tr("Choosing the settings on held-out instances"));
    const Tuning tuning =
        tune(data.table.select(sampleOf(data.table.size(), mostTunedCombinations, settings.seed)),
             {settings.classes, mostProposedClasses}, settings.isPlain, settings.seed, progress);
    data.table.mergeRows();
    return {concordance.query, part, fitClasses(std::move(data), settings, tuning, progress, {})};
}

std::vector<std::uint32_t> classifyHits(const SlotFit& fit, const CorpusView& view,
                                        const Concordance& concordance) {
    const SpelledTuples data = fillerTuples(view, concordance, fit.part);
    std::vector<std::uint32_t> classes(concordance.hits.size(), noIndex);
    std::vector<std::uint32_t> words(concordance.slotCount);
    std::size_t row = 0;
    for (std::size_t hit = 0; hit < classes.size(); ++hit) {
        if (concordance.hits[hit].isExcluded) {
            continue;
        }
        for (std::size_t slot = 0; slot < words.size(); ++slot) {
            const std::uint32_t word = data.table[row][slot];
            words[slot] = word == noIndex ? noIndex : fit.fit.words[slot].find(data.words[slot][word]);
        }
        ++row;
        if (std::ranges::min(words) != noIndex) {
            const std::vector<double> joint = fit.fit.classes.joint(words);
            classes[hit] = static_cast<std::uint32_t>(std::ranges::max_element(joint) - joint.begin());
        }
    }
    return classes;
}

std::vector<std::uint32_t> typicalWords(const ClassFit& fit, std::size_t column, std::uint32_t latentClass,
                                        std::size_t most) {
    constexpr double relevance = 0.4;
    // Recurring words come first: one seen once owes its class to chance or to its kin.
    std::vector<std::uint32_t> words;
    for (const double leastCount : {3, 1}) {
        for (const std::uint32_t word :
             fit.classes.topWords(column, latentClass, relevance, leastCount, most * 3)) {
            if (!contains(words, word)) {
                words.push_back(word);
            }
        }
    }
    // A word that is rarer in this class than overall says nothing about it.
    const auto untypical = std::stable_partition(words.begin(), words.end(), [&](std::uint32_t word) {
        return fit.classes.classGivenWord(column, word)[latentClass] >=
               fit.classes.priors[latentClass] * 0.999;
    });
    keepFirst(words, std::max<std::size_t>(static_cast<std::size_t>(untypical - words.begin()), 1));
    // A pool is common in many classes, so a few real words go before it.
    constexpr std::ptrdiff_t leadingWords = 5;
    std::stable_partition(words.begin(), words.begin() + std::min(leadingWords, std::ssize(words)),
                          [&](std::uint32_t word) { return !isPool(fit.words[column][word]); });
    keepFirst(words, most);
    return words;
}

std::string typicalText(const ClassFit& fit, std::size_t column, std::uint32_t latentClass,
                        std::size_t most) {
    std::vector<std::string> words;
    for (const std::uint32_t word : typicalWords(fit, column, latentClass, most)) {
        words.emplace_back(fit.words[column][word]);
    }
    return join(words, ", ");
}

std::string subConstructionText(const SlotFit& fit, std::uint32_t latentClass, std::size_t fillersShown) {
    std::vector<std::string> parts;
    std::size_t slot = 0;
    for (const PatternElement& element : fit.query.pattern.elements) {
        parts.push_back(element.isSlot() ? "{" + typicalText(fit.fit, slot++, latentClass, fillersShown) + "}"
                                         : element.word);
    }
    return join(parts);
}

std::vector<BlankFiller> fillBlank(const SlotFit& fit, const CorpusView& view, const SpelledTuples& instances,
                                   std::span<const std::string> given, std::size_t blank, std::size_t most) {
    std::vector<std::uint32_t> words(given.size(), noIndex);
    std::vector<std::uint32_t> inInstances(given.size(), noIndex);
    for (std::size_t slot = 0; slot < given.size(); ++slot) {
        if (slot == blank || trim(given[slot]).empty()) {
            continue;
        }
        const Vocabulary& known = fit.fit.words[slot];
        words[slot] = findWord(known, SubjectColumn, asCounted(given[slot], fit, view), Lexicon());
        if (words[slot] == noIndex) {
            throw Error(
                Message::tr("“%1” never fills slot %2. The nearest spellings are: %3.")
                    .arg(given[slot])
                    .arg(slot + 1)
                    .arg(join(nearSpellings(known, fit.fit.classes.counts[slot], given[slot], 5), ", ")));
        }
        inInstances[slot] = instances.words[slot].find(known[words[slot]]);
    }
    std::set<std::string_view> attested;
    for (std::uint32_t row = 0; row < instances.table.size(); ++row) {
        const Tuple tuple = instances.table[row];
        bool agrees = true;
        for (std::size_t slot = 0; slot < words.size(); ++slot) {
            agrees = agrees &&
                     (words[slot] == noIndex || (tuple[slot] != noIndex && tuple[slot] == inInstances[slot]));
        }
        if (agrees && tuple[blank] != noIndex) {
            attested.insert(instances.words[blank][tuple[blank]]);
        }
    }
    std::vector<BlankFiller> fillers;
    for (const Prediction::Candidate& candidate :
         Prediction(fit.fit.classes, words, blank, SuggestionModel::Bayes).best(most)) {
        const std::string_view word = fit.fit.words[blank][candidate.word];
        fillers.push_back({std::string(word), candidate.score, attested.contains(word)});
    }
    return fillers;
}

} // namespace sukima
