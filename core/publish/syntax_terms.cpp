#include "core/publish/syntax_terms.h"

#include "core/text/syntax_tree.h"

#include <algorithm>

namespace sukima {
namespace {

using TitledRelation = std::pair<std::string_view, Message>;

const std::vector<TitledRelation>& titledRelations() {
    static const std::vector<TitledRelation> all{
        {"root", Message::tr("head of the sentence")},
        {"nsubj", Message::tr("subject")},
        {"nsubj:pass", Message::tr("subject of a passive")},
        {"obj", Message::tr("object")},
        {"iobj", Message::tr("indirect object")},
        {"obl", Message::tr("oblique phrase")},
        {"nmod", Message::tr("modifier of a noun")},
        {"nmod:poss", Message::tr("possessor")},
        {"nmod:conj", Message::tr("noun coordinated with its head")},
        {"amod", Message::tr("adjectival modifier")},
        {"advmod", Message::tr("adverbial modifier")},
        {"det", Message::tr("determiner")},
        {"nummod", Message::tr("numeral")},
        {"case", Message::tr("case marker or preposition")},
        {"aux", Message::tr("auxiliary")},
        {"aux:pass", Message::tr("passive auxiliary")},
        {"cop", Message::tr("copula")},
        {"mark", Message::tr("marker of a clause")},
        {"csubj", Message::tr("clause as subject")},
        {"ccomp", Message::tr("complement clause")},
        {"ccomp:shared", Message::tr("complement clause with the same subject")},
        {"xcomp", Message::tr("complement without a subject of its own")},
        {"advcl", Message::tr("adverbial clause")},
        {"advcl:shared", Message::tr("adverbial clause with the same subject")},
        {"acl", Message::tr("clause that modifies a noun")},
        {"acl:relcl", Message::tr("relative clause")},
        {"acl:subj", Message::tr("relative clause whose head is its subject")},
        {"acl:obj", Message::tr("relative clause whose head is its object")},
        {"acl:obl", Message::tr("relative clause whose head has another case")},
        {"acl:shared", Message::tr("noun's clause with the subject of the clause above")},
        {"conj", Message::tr("conjunct")},
        {"cc", Message::tr("conjunction")},
        {"appos", Message::tr("apposition")},
        {"compound", Message::tr("part of a compound")},
        {"compound:prt", Message::tr("particle of a verb")},
        {"flat", Message::tr("part of a name")},
        {"fixed", Message::tr("part of a fixed expression")},
        {"dislocated", Message::tr("topic outside the clause")},
        {"expl", Message::tr("dummy subject")},
        {"vocative", Message::tr("term of address")},
        {"discourse", Message::tr("discourse marker")},
        {"parataxis", Message::tr("clause set beside another")},
        {"clf", Message::tr("classifier")},
        {"list", Message::tr("item of a list")},
        {"orphan", Message::tr("left by an omitted head")},
        {"goeswith", Message::tr("part of a wrongly divided word")},
        {"reparandum", Message::tr("replaced by a self-correction")},
        {"punct", Message::tr("punctuation")},
        {"dep", Message::tr("not specified")},
    };
    return all;
}

} // namespace

Message tagTitle(PartOfSpeech tag) {
    static const std::array<Message, enumNames<PartOfSpeech>.size()> titles{
        Message::tr("not known"),
        Message::tr("noun"),
        Message::tr("proper noun"),
        Message::tr("verb"),
        Message::tr("adjective"),
        Message::tr("adverb"),
        Message::tr("numeral"),
        Message::tr("pronoun"),
        Message::tr("preposition or postposition"),
        Message::tr("auxiliary"),
        Message::tr("coordinating conjunction"),
        Message::tr("determiner"),
        Message::tr("interjection"),
        Message::tr("particle"),
        Message::tr("subordinating conjunction"),
        Message::tr("punctuation"),
        Message::tr("symbol"),
        Message::tr("other")};
    return titles[static_cast<std::size_t>(tag)];
}

std::vector<std::string> usualRelations() {
    std::vector<std::string> names;
    for (const auto& [name, title] : titledRelations()) {
        names.emplace_back(name);
    }
    return names;
}

Message relationTitle(std::string_view relation) {
    for (const std::string_view name : {relation, withoutSubtype(relation)}) {
        if (const auto found = std::ranges::find(titledRelations(), name, &TitledRelation::first);
            found != titledRelations().end()) {
            return found->second;
        }
    }
    return {};
}

} // namespace sukima
