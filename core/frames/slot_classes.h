#pragma once

#include "core/frames/class_fit.h"
#include "core/usage/slot_statistics.h"

namespace sukima {

class Clauses;

/// Latent classes over the fillers of a pattern's slots, a column for each slot. Each class is a
/// sub-construction.
struct SlotFit {
    Query query;
    FillerPart part = FillerPart::Head;
    ClassFit fit;
    FirstSpelling first;
};

/// The distributional class of a word of the corpus, if it is common enough to have one.
using WordClassOf = std::function<std::optional<std::uint32_t>(std::string_view)>;

/// A row for each hit that is not excluded, in order. Fillers are kin if they share a word class, or else a
/// head. A head that is punctuation counts as lacking, and so does a function word among content words.
SpelledTuples fillerTuples(const CorpusView& view, const Concordance& concordance, FillerPart part,
                           const WordClassOf& classOf = {});

/// Nouns are kin by the company that they keep in `clauses`. Throws an Error for a pattern with one slot or
/// too few instances.
SlotFit fitSlotClasses(const CorpusView& view, const Concordance& concordance, FillerPart part,
                       const FitSettings& settings, const Clauses& clauses, const WordClassOf& classOf,
                       Progress& progress);

/// For each hit, its likeliest class; noIndex if it is excluded or the fit knows none of its fillers.
std::vector<std::uint32_t> classifyHits(const SlotFit& fit, const CorpusView& view,
                                        const Concordance& concordance);

/// The words that best show what a class puts in a column: frequent in it, and more so than elsewhere.
std::vector<std::uint32_t> typicalWords(const ClassFit& fit, std::size_t column, std::uint32_t latentClass,
                                        std::size_t most);

/// Those words, with commas between them.
std::string typicalText(const ClassFit& fit, std::size_t column, std::uint32_t latentClass, std::size_t most);

/// The pattern with each slot's typical fillers: "kick {him, her} in the {shin, ribs}".
std::string subConstructionText(const SlotFit& fit, std::uint32_t latentClass, std::size_t fillersShown);

struct BlankFiller {
    std::string word;
    double probability = 0;
    bool isAttested = false; ///< Together with all the fillers given.
};

/// Ranks fillers for the slot `blank`. `given` has a word for each slot, empty if it is open. Throws an Error
/// for a word that never fills its slot.
std::vector<BlankFiller> fillBlank(const SlotFit& fit, const CorpusView& view, const SpelledTuples& instances,
                                   std::span<const std::string> given, std::size_t blank, std::size_t most);

} // namespace sukima
