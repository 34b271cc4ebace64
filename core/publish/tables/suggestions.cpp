#include "core/publish/tables/suggestions.h"

#include "core/frames/word_lookup.h"
#include "core/publish/tables/corpus.h"

namespace sukima {
namespace {

Cell suggestionCell(const TripleText& triple, TripleColumn blank) {
    const std::array<std::string, 3> words{triple.subject, triple.verb, triple.object};
    const bool isJapaneseOrder = tripleSentence("", triple.verb, "") == "がを" + triple.verb;
    Phrase phrase;
    const auto add = [&](TripleColumn column) {
        phrase.add(words[column], column == blank ? Phrase::Style::Filler : Phrase::Style::Plain);
    };
    add(SubjectColumn);
    if (isJapaneseOrder) {
        phrase.add("が");
        add(ObjectColumn);
        phrase.add("を");
    }
    add(VerbColumn);
    if (!isJapaneseOrder) {
        add(ObjectColumn);
    }
    return {tripleSentence(triple.subject, triple.verb, triple.object), phrase};
}

void addSuggestionColumns(Table& table, const Suggestions& list, Message title, TripleColumn blank) {
    table
        .add(list, "sentence", std::move(title), holds::text,
             [blank](const Suggestion& item) { return suggestionCell(item.triple, blank); })
        .stretched(3);
    table
        .add(list, "score", Message::tr("Score"), holds::probability,
             [top = list->empty() ? 0 : list->front().score](const Suggestion& item) {
                 return Cell::withBar(item.score, ratio(item.score, top));
             })
        .explained(Message::tr("Counts and classes: the probability of the word, given the other two. "
                               "Connectionist 1: Σ P(c|s) P(c|v) P(c|o). Connectionist 2: Σ P(c|s) P(c|v) "
                               "P(o|c). Bayes: P(o|s,v). A one-verb fit has no factor for the verb."));
}

/// `tripleAt` takes a row.
void addRoleColumns(Table& table, const std::function<TripleText(std::uint32_t)>& tripleAt,
                    const std::vector<Medium>& media) {
    const std::array members{&TripleText::subject, &TripleText::verb, &TripleText::object};
    for (const TripleColumn role : {SubjectColumn, VerbColumn, ObjectColumn}) {
        table
            .add(std::string(roleKeys[role]), roleTitle(role), holds::text,
                 [tripleAt, member = members[role]](std::uint32_t row) { return tripleAt(row).*member; })
            .only(media)
            .stretched(1);
    }
}

} // namespace

Message suggestionModelTitle(SuggestionModel model, bool isOfOneVerb) {
    switch (model) {
    case SuggestionModel::Connectionist1:
        return Message::tr("Connectionist 1 (eq. %1)").arg(isOfOneVerb ? 2 : 5);
    case SuggestionModel::Connectionist2:
        return Message::tr("Connectionist 2 (eq. %1)").arg(isOfOneVerb ? 3 : 6);
    case SuggestionModel::Bayes: return Message::tr("Bayes (eq. %1)").arg(isOfOneVerb ? 3 : 7);
    case SuggestionModel::Mixed: return Message::tr("Counts and classes");
    }
    return {};
}

Cell attestedCell(bool isAttested) {
    return {isAttested, isAttested ? Phrase(Message::tr("attested"))
                                   : Phrase(Message::tr("novel"), Phrase::Style::Muted)};
}

Table suggestionTable(const Suggestions& suggestions, TripleColumn blank) {
    Table table{size32(*suggestions)};
    addRoleColumns(table, [suggestions](std::uint32_t row) { return (*suggestions)[row].triple; },
                   {Medium::File, Medium::Json});
    addSuggestionColumns(table, suggestions, Message::tr("Sentence"), blank);
    table.add(suggestions, "count", Message::tr("Count"), holds::count, &Suggestion::attestations)
        .explained(Message::tr("How often the corpus has these three words together."));
    table.add(suggestions, "word_count", {}, holds::count, &Suggestion::wordCount)
        .only({Medium::File, Medium::Json});
    table
        .add(suggestions, "attested", Message::tr("In the corpus"), holds::flag,
             [](const Suggestion& item) { return attestedCell(item.attestations > 0); })
        .only({Medium::File, Medium::Json});
    table.add(suggestions, "reason", Message::tr("Why"), holds::text, &Suggestion::reason).stretched(4);
    return table;
}

Table sideBySideTable(const std::vector<std::pair<Message, Suggestions>>& lists, TripleColumn blank) {
    Table table{noIndex};
    for (const auto& [title, list] : lists) {
        table.rowCount = std::min(table.rowCount, size32(*list));
        addSuggestionColumns(table, list, title, blank);
    }
    return table;
}

Table ratingTable(const Shared<std::vector<TripleText>>& rows,
                  const Shared<std::vector<std::optional<double>>>& scores, Message scoreTitle) {
    Table table{size32(*rows)};
    addRoleColumns(table, [rows](std::uint32_t row) { return (*rows)[row]; },
                   {Medium::Window, Medium::File, Medium::Json});
    table.add(scores, "score", std::move(scoreTitle), holds::probability, [](std::optional<double> score) {
        return score ? Cell(*score) : Cell::muted(Message::tr("unknown word"));
    });
    return table;
}

} // namespace sukima
