#include "core/publish/tables/verbs.h"

#include "core/frames/word_lookup.h"
#include "core/publish/tables/findings.h"
#include "core/support/ordering.h"

namespace sukima {

Message rolesTitle(TripleColumn column) {
    return std::array{Message::tr("Subjects"), Message::tr("Verbs"), Message::tr("Objects")}[column];
}

std::string roleKey(const Clauses& clauses, Role role) {
    if (role.kind == Role::Kind::Marked) {
        return std::string(clauses.markers[role.marker]);
    }
    return role.kind == Role::Kind::Subject ? "subject" : "object";
}

Message roleHeading(const Clauses& clauses, Role role) {
    if (role.kind != Role::Kind::Marked) {
        return rolesTitle(role.kind == Role::Kind::Subject ? SubjectColumn : ObjectColumn);
    }
    const std::string_view marker = clauses.markers[role.marker];
    return marker == indirectObject ? Message::tr("Indirect objects") : Message::verbatim(marker);
}

std::string profileTitle(const ProfiledVerb& verb) {
    return std::string(verb.verb()) +
           (verb.subcorpus ? " (" + subcorpusTitle(*verb.subcorpus).text() + ')' : "");
}

std::vector<ProfileRow> profileRows(std::span<const ProfiledVerb> verbs, std::size_t most) {
    std::vector<ProfileRow> rows;
    for (std::uint32_t side = 0; side < verbs.size(); ++side) {
        const std::vector<VerbProfile::Slot>& slots = verbs[side].profile.slots;
        for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
            for (const std::uint32_t filler : indices(std::min(most, slots[slot].fillers.size()))) {
                rows.push_back({side, slot, filler});
            }
        }
    }
    return rows;
}

Table profileTable(const Shared<std::vector<ProfiledVerb>>& verbs,
                   const Shared<std::vector<ProfileRow>>& rows) {
    const Shared<Clauses> clauses = verbs->front().clauses;
    const auto slotOf = [verbs](ProfileRow row) -> const VerbProfile::Slot& {
        return (*verbs)[row.side].profile.slots[row.slot];
    };
    const auto fillerOf = [slotOf](ProfileRow row) { return slotOf(row).fillers[row.filler]; };
    Table table{size32(*rows)};
    table.add(rows, "verb", Message::tr("Verb"), holds::text,
              [verbs](ProfileRow row) { return profileTitle((*verbs)[row.side]); });
    table.add(rows, "role", Message::tr("Role"), holds::text, [=](ProfileRow row) {
        return Cell(roleKey(*clauses, slotOf(row).role), Phrase(roleHeading(*clauses, slotOf(row).role)));
    });
    table
        .add(rows, "word", Message::tr("Word"), holds::text,
             [=](ProfileRow row) { return clauses->nouns[fillerOf(row).noun]; })
        .stretched(1);
    table.add(rows, "count", Message::tr("Count"), holds::count,
              [=](ProfileRow row) { return fillerOf(row).count; });
    table
        .add(rows, "share", Message::tr("Share"), holds::share,
             [=](ProfileRow row) { return ratio(fillerOf(row).count, slotOf(row).count); })
        .explained(Message::tr("Of all that the verb has in this role."));
    table
        .add(rows, "association", Message::tr("Association"), holds::decimal(1),
             [=](ProfileRow row) { return fillerOf(row).association; })
        .explained(
            Message::tr("The log-likelihood G² of this verb and this word, among all verbs and words in "
                        "this role. It is negative where they meet less often than chance would have it."));
    return table;
}

Phrase instancePhrase(const Corpus& corpus, const ClauseInstance& instance, std::uint32_t end) {
    constexpr std::uint32_t wordsBefore = 5;
    if (instance.sentence == noIndex) {
        return Phrase(tripleSentence(instance.words.subject, instance.words.verb, instance.words.object));
    }
    const WrittenWords words = corpus.written(instance.sentence);
    const std::uint32_t firstMarked = instance.places.empty() ? 0 : std::ranges::min(instance.places);
    Phrase phrase;
    // It is not worth an ellipsis to save a word or two.
    const std::uint32_t first = firstMarked > wordsBefore + 2 ? firstMarked - wordsBefore : 0;
    if (first > 0) {
        phrase.add("…", Phrase::Style::Muted);
    }
    for (std::uint32_t at = first; at < std::min(end, words.size()); ++at) {
        phrase.addWritten(words, {at, at + 1},
                          contains(instance.places, at) ? Phrase::Style::Strong : Phrase::Style::Plain);
    }
    if (end < words.size()) {
        phrase.add("…", Phrase::Style::Muted);
    }
    return phrase;
}

Table instanceTable(const Shared<Corpus>& corpus, const Shared<std::vector<ClauseInstance>>& instances) {
    Table table{size32(*instances)};
    table
        .add(instances, "example", Message::tr("Examples"), holds::text,
             [corpus](const ClauseInstance& instance) {
                 Phrase shown = instancePhrase(*corpus, instance);
                 return instance.sentence == noIndex
                            ? Cell(std::move(shown))
                            : Cell(std::string(corpus->texts[instance.sentence]), std::move(shown));
             })
        .stretched(1);
    if (std::ranges::any_of(*instances, [](const ClauseInstance& instance) { return instance.count > 1; })) {
        table.add(instances, "count", Message::tr("Count"), holds::count, &ClauseInstance::count);
    }
    table.add(instances, "source", Message::tr("Source"), holds::text,
              [corpus](const ClauseInstance& instance) {
                  return instance.sentence == noIndex
                             ? Cell()
                             : Cell::muted(corpus->source(corpus->origins[instance.sentence].source).name);
              });
    return table;
}

Table mergedWordTable(const Shared<std::vector<MergedWord>>& words) {
    Table table{size32(*words)};
    table.add(words, "word", Message::tr("Word"), holds::text, &MergedWord::word).stretched(1);
    table.add(words, "counts_as", Message::tr("Counts as"), holds::text, &MergedWord::countsAs).stretched(1);
    table
        .add(words, "by", Message::tr("Merged by"), holds::text,
             [](const MergedWord& word) {
                 return word.isUsers
                            ? Cell(std::string("user"), Phrase(Message::tr("you"), Phrase::Style::Strong))
                            : Cell(std::string("dictionary"), Phrase(Message::tr("the dictionary")));
             })
        .stretched(1);
    table.add(words, "count", Message::tr("In clauses"), holds::count, &MergedWord::count);
    return table;
}

} // namespace sukima
