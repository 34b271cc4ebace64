#include "core/publish/tables/readings.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima {
namespace {

Message quoted(const WrittenWords& words, Span span) {
    return Message::tr("“%1”").arg(briefText(words, span));
}

/// Of options that read alike, which of them in the sentence this is: " #2". Otherwise nothing.
std::string twinMark(const Question& question, std::size_t option, const WrittenWords& words) {
    const auto isTwin = [&](const Question::Option& other) {
        return other.target.size() > 0 &&
               words.text(other.target) == words.text(question.options[option].target);
    };
    if (std::ranges::count_if(question.options, isTwin) < 2) {
        return {};
    }
    return fmt::format(" #{}", std::ranges::count_if(std::span(question.options).first(option + 1), isTwin));
}

Message orList(const Question& question, const WrittenWords& words) {
    Message list;
    for (std::uint32_t at = 0; at < question.options.size(); ++at) {
        const Span target = question.options[at].target;
        Message item = target.size() == 0 ? Message::tr("nothing, as the main predicate")
                                          : Message::tr("“%1”").arg(optionText(question, at, words));
        if (at == 0) {
            list = std::move(item);
        } else if (at + 1 < question.options.size()) {
            list = Message::tr("%1, %2").arg(std::move(list)).arg(std::move(item));
        } else {
            list = Message::tr("%1 or %2").arg(std::move(list)).arg(std::move(item));
        }
    }
    return list;
}

Message attachmentText(const Tie& tie, bool holds, const WrittenWords& words) {
    if (tie.target.size() == 0) {
        return (holds ? Message::tr("%1 is the main predicate") : Message::tr("%1 is not the main predicate"))
            .arg(quoted(words, tie.phrase));
    }
    return (holds ? Message::tr("%1 goes with %2") : Message::tr("%1 does not go with %2"))
        .arg(quoted(words, tie.phrase))
        .arg(quoted(words, tie.target));
}

Message spanText(const Constraint& answer, const WrittenWords& words) {
    if (answer.rule.empty()) {
        return (answer.holds ? Message::tr("%1 is a unit") : Message::tr("%1 is no unit"))
            .arg(quoted(words, answer.span));
    }
    if (answer.rule == flatRuleName || answer.rule == plainRuleName) {
        return (answer.holds ? Message::tr("%1 has no schema") : Message::tr("%1 is not left whole"))
            .arg(quoted(words, answer.span));
    }
    return (answer.holds ? Message::tr("%1 has the schema “%2”")
                         : Message::tr("%1 does not have the schema “%2”"))
        .arg(quoted(words, answer.span))
        .arg(Pattern::fromText(answer.rule).runningText());
}

std::string paraphraseOf(const Analysed& analysed, const Analysis::Group& group) {
    return group.accepted ? analysed.decision().accepted[*group.accepted].paraphrase : std::string();
}

} // namespace

std::string briefText(const WrittenWords& words, Span span, std::uint32_t atEachEnd) {
    if (span.size() <= 2 * atEachEnd + 1) {
        return words.text(span);
    }
    const Span last{span.end - atEachEnd, span.end};
    return words.text({span.begin, span.begin + atEachEnd}) +
           (words.isSpacedBefore(last.begin) ? " … " : "…") + words.text(last);
}

Phrase tiesPhrase(std::span<const Tie> ties, const WrittenWords& words) {
    using enum Phrase::Style;
    // A script without spaces has short words, and ends a phrase with its particle.
    const std::uint32_t atEachEnd = ties.size() > 1 && !isUnspaced(firstCharacter(words.text())) ? 1 : 2;
    Phrase phrase;
    for (const Tie& tie : ties) {
        phrase.append(Phrase(phrase.empty() ? "" : "·", Muted))
            .append(Phrase(briefText(words, tie.phrase, atEachEnd)))
            .append(Phrase("→", Muted))
            .append(tie.target.size() == 0 ? Phrase(Message::tr("main predicate"), Muted)
                                           : Phrase(briefText(words, tie.target), Strong));
    }
    return phrase;
}

Phrase readingCaption(const Analysed& analysed, std::uint32_t group) {
    const Analysis::Group& reading = analysed.analysis.groups[group];
    const std::string paraphrase = paraphraseOf(analysed, reading);
    return paraphrase.empty() ? tiesPhrase(reading.differences, analysed.words) : Phrase(paraphrase);
}

Message questionText(const Question& question, const WrittenWords& words) {
    Message text;
    switch (question.kind) {
    case Tie::Kind::Attachment: text = Message::tr("Does %1 go with %2?"); break;
    case Tie::Kind::Coordination: text = Message::tr("Is %1 coordinated with %2?"); break;
    case Tie::Kind::Scope: text = Message::tr("Does %1 cover %2?"); break;
    }
    return std::move(text).arg(quoted(words, question.phrase)).arg(orList(question, words));
}

Message optionText(const Question& question, std::uint32_t option, const WrittenWords& words) {
    const Span target = question.options[option].target;
    if (target.size() == 0) {
        return Message::tr("main predicate");
    }
    return Message::verbatim(briefText(words, target) + twinMark(question, option, words));
}

Message answerText(const Analysed& analysed, std::uint32_t answer) {
    const Constraint& claim = analysed.decision().answers[answer];
    return claim.isAttachment()
               ? attachmentText(analysed.analysis.answerTies[answer], claim.holds, analysed.words)
               : spanText(claim, analysed.words);
}

Message conflictText(const Analysed& analysed, const Conflict& conflict) {
    if (conflict.later.empty()) {
        return Message::tr("No reading fits your answer that %1, so it is set aside.")
            .arg(answerText(analysed, conflict.overruled));
    }
    Message later;
    for (const std::uint32_t answer : conflict.later) {
        later = later.empty()
                    ? answerText(analysed, answer)
                    : Message::tr("%1, and %2").arg(std::move(later)).arg(answerText(analysed, answer));
    }
    return Message::
        tr("Your answers contradict each other. You said that %1, and later that %2. The first is set aside.")
            .arg(answerText(analysed, conflict.overruled))
            .arg(std::move(later));
}

Table readingTable(const Shared<Analysed>& analysed) {
    using Group = Analysis::Group;
    const Shared<std::vector<Group>> groups(analysed, &analysed->analysis.groups);
    Table table{size32(*groups)};
    table
        .add("rank", Message::verbatim("#"), holds::count,
             [groups](std::uint32_t row) {
                 return Cell(real(row + 1),
                             Phrase((*groups)[row].accepted ? fmt::format("✓{}", row + 1) : ""));
             })
        .only({Medium::Window, Medium::File});
    table.add(groups, "posterior", Message::tr("Probability"), holds::share, &Group::probability)
        .explained(
            Message::tr("The reading's weight / the summed weight of all that your answers leave. Weights "
                        "come from the analyser and from your decisions."));
    table
        .add(groups, "differences", Message::tr("Reading"), holds::text,
             [analysed](const Group& group) {
                 Cell cell(tiesPhrase(group.differences, analysed->words));
                 cell.tip = Message::verbatim(
                     cell.shown.text(inEnglish) + '\n' +
                     Phrase()
                         .addBracketed(analysed->words, {0, analysed->words.size()}, group.brackets)
                         .text(inEnglish));
                 return group.differences.empty() ? Cell::muted(Message::tr("the likeliest")) : cell;
             })
        .explained(Message::tr("What goes with what, where it differs from the first reading."))
        .stretched(2);
    addDerivationColumns(table, analysed->project.grammar,
                         [analysed, groups](std::uint32_t row) {
                             return Derived{(*groups)[row].shown().derivation, analysed->words};
                         },
                         {Medium::File, Medium::Json});
    table.add(groups, "phrases", {}, holds::list, &Group::brackets).only({Medium::Json});
    table
        .add(groups, "offered_schemas", {}, holds::list,
             [](const Group& group) {
                 std::vector<std::string> schemas;
                 for (const Analysis::Offer& offer : group.shown().offers) {
                     schemas.push_back(offer.schema.text());
                 }
                 return schemas;
             })
        .only({Medium::Json});
    if (!analysed->decision().accepted.empty()) {
        table
            .add(groups, "accepted", {}, holds::flag,
                 [](const Group& group) { return group.accepted.has_value(); })
            .only({Medium::File, Medium::Json});
    }
    if (std::ranges::any_of(*groups,
                            [&](const Group& group) { return !paraphraseOf(*analysed, group).empty(); })) {
        table
            .add(groups, "paraphrase", Message::tr("Paraphrase"), holds::text,
                 [analysed](const Group& group) { return paraphraseOf(*analysed, group); })
            .stretched(1);
    }
    return table;
}

Table questionTable(const Shared<Analysed>& analysed) {
    const Shared<std::vector<Question>> questions(analysed, &analysed->analysis.questions);
    Table table{size32(*questions)};
    table
        .add(questions, "question", Message::tr("Question"), holds::text,
             [analysed](const Question& question) { return questionText(question, analysed->words); })
        .explained(Message::tr("The most informative questions come first."))
        .stretched(1);
    table.add(questions, "doubt", Message::tr("Doubt"), holds::share, &Question::doubt)
        .explained(Message::tr("1 − the probability of the likeliest answer."));
    return table;
}

Table answerTable(const Shared<Analysed>& analysed) {
    Table table{size32(analysed->decision().answers)};
    table
        .add("answer", Message::tr("Answer"), holds::text,
             [analysed](std::uint32_t row) { return answerText(*analysed, row); })
        .stretched(1);
    table.isExcluded = [analysed](std::uint32_t row) {
        return std::ranges::count(analysed->analysis.conflicts, row, &Conflict::overruled) > 0;
    };
    return table;
}

} // namespace sukima
