#include "ui/document/link.h"

namespace sukima {

Area areaOf(Page page) {
    switch (page) {
    case Page::Sentences:
    case Page::Sources:
    case Page::Triples:
    case Page::Verbs:
    case Page::Merged:
    case Page::Statistics: return Area::Corpus;
    case Page::Findings:
    case Page::Tree:
    case Page::Growth:
    case Page::About:
    case Page::Concordance:
    case Page::Slots:
    case Page::SlotClasses:
    case Page::Similar:
    case Page::Network:
    case Page::Pair: return Area::Schemas;
    case Page::OneSentence:
    case Page::Queue:
    case Page::Decisions: return Area::Derivations;
    case Page::Senses:
    case Page::OneClass:
    case Page::ClassMap:
    case Page::ClassTable:
    case Page::HeatMap:
    case Page::OneWord:
    case Page::Evidence: return Area::Classes;
    case Page::Ranked:
    case Page::AllModels:
    case Page::Compare:
    case Page::Rate: return Area::Suggestions;
    case Page::Evaluate:
    case Page::Nonce:
    case Page::Grammar:
    case Page::Generate:
    case Page::ByHand: return Area::Model;
    }
    return Area::Corpus;
}

} // namespace sukima
