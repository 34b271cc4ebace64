#pragma once

#include "core/project/senses_in_words.h"
#include "core/publish/table.h"

namespace sukima {

/// The class's name or, without one, its two most typical objects.
std::string classCaption(const ClassFit& frames, const Notebook& notebook, ClassKey key);
/// The pattern with each slot's typical fillers in its place.
Phrase subConstructionPhrase(const SlotFit& fit, std::uint32_t latentClass, std::size_t fillersShown);
Message supportTitle(Support support);
/// Says how many classes there are, and whether the data supports them.
Message supportText(const FrameFit& frames);

/// Each class in words, with an example.
Table senseTable(const Shared<Corpus>& corpus, const Shared<std::vector<Sense>>& senses);
Table fitTable(const Snapshot& project);
/// A row for each class of a fit of frames.
Table frameTable(const Snapshot& project, FitId id);
/// A row for each class of a slot fit, whose names are filed under `id`.
Table subConstructionTable(const Shared<SlotFit>& fit, const Shared<Notebook>& notebook, FitId id);
/// The typical words of one class in one column, the likeliest first.
Table typicalWordTable(const Shared<ClassFit>& fit, std::uint32_t column, std::uint32_t latentClass,
                       std::size_t most);
/// The typical words of every class of a fit of frames, in every column.
Table classWordTable(const Snapshot& project, FitId id, std::size_t wordsEach);
/// How one word of a fit of frames is spread over its classes, the likeliest first.
Table wordClassTable(const Snapshot& project, FitId id, TripleColumn column, std::uint32_t word);
Table accuracyTable(const FrameFit& frames);
Table evidenceTable(const Shared<ClassFit>& fit);

Table blankFillerTable(const Shared<std::vector<BlankFiller>>& fillers);

} // namespace sukima
