#include "ui/derivations/analysis_tables.h"

namespace sukima {
namespace {

struct AnalysisTables {
    Q_DECLARE_TR_FUNCTIONS(sukima::AnalysisTables)
};

/// The words in brackets and, if the claim is about a rule, that rule.
ChipText claimChips(std::span<const std::string> sentence, Span span, const std::string& rule) {
    const std::span<const std::string> words = slice(sentence, span);
    ChipText text;
    if (rule.empty() || span.size() < sentence.size()) {
        text.add("[", ChipText::Style::Muted);
        for (const std::string& word : words) {
            text.add(word);
        }
        text.add("]", ChipText::Style::Muted);
    } else {
        text.add("S", ChipText::Style::Strong);
    }
    if (rule.empty()) {
        return text;
    }
    text.append(ChipText(QStringLiteral("="), ChipText::Style::Muted));
    return text.append(rule == "X" ? ChipText(AnalysisTables::tr("left whole"), ChipText::Style::Muted)
                                   : ChipText::ofPattern(Pattern::fromText(rule)));
}

Value standingValue(Analysis::Standing standing) {
    if (standing.rank > 0) {
        return Value::count(standing.rank);
    }
    Value value(standing.isAvailable ? '>' + countText(Analysis::deepestRank) : QStringLiteral("–"),
                HUGE_VAL);
    value.tip = standing.isAvailable
                    ? QString()
                    : AnalysisTables::tr("Not available under this scoring, which masks one of its rules.");
    return value;
}

} // namespace

QStringList scoringTitles() {
    return {AnalysisTables::tr("Guided"), AnalysisTables::tr("Normalised"), AnalysisTables::tr("Published")};
}

QString verdictTitle(Verdict verdict) {
    return std::array{AnalysisTables::tr("Still open"), AnalysisTables::tr("Chosen"),
                      AnalysisTables::tr("Truly ambiguous"),
                      AnalysisTables::tr("None is right")}[static_cast<std::size_t>(verdict)];
}

QString outcomeTitle(ReplayOutcome outcome) {
    return std::array{AnalysisTables::tr("Same"), AnalysisTables::tr("Changed"),
                      AnalysisTables::tr("Ambiguous again"),
                      AnalysisTables::tr("No longer possible")}[static_cast<std::size_t>(outcome)];
}

QString exactCountText(const std::string& digits) {
    constexpr std::size_t mostDigits = 15;
    return digits.size() <= mostDigits
               ? QLocale().toString(std::stoll(digits))
               : powerOfTenText(std::log10(real(std::stoll(digits.substr(0, mostDigits)))) +
                                real(digits.size() - mostDigits));
}

TableData derivationRows(const Shared<Analysed>& analysed) {
    using Row = Analysis::Row;
    const Analysis& analysis = analysed->analysis;
    const Shared<std::vector<Row>> rows(analysed, &analysis.rows);
    TableData table{
        size32(*rows),
        {{QStringLiteral("#"), 38,
          [chosen = analysis.chosenRow](std::uint32_t row) {
              return Value((row == chosen ? QStringLiteral("✓") : QString()) + QString::number(row + 1),
                           row + 1);
          }},
         Column::of(
             rows, AnalysisTables::tr("Posterior"), 62,
             [](const Row& row) { return Value::share(row.posterior); },
             AnalysisTables::tr("The derivation's weight / the summed weight of all that are left.")),
         Column::of(rows, AnalysisTables::tr("Derivation"), -1,
                    [analysed](const Row& row) { return bracketChips(row.derivation, analysed->words); })}};
    if (analysis.request.groupsByContent) {
        table.columns.push_back(Column::of(
            rows, AnalysisTables::tr("Alike"), 44, [](const Row& row) { return Value::count(row.members); },
            AnalysisTables::tr("How many of the derivations fetched so far have these content-word spans.")));
    }
    const QStringList brief{AnalysisTables::tr("Guid."), AnalysisTables::tr("Norm."),
                            AnalysisTables::tr("Publ.")};
    for (std::size_t scoring = 0; scoring < enumNames<Scoring>.size(); ++scoring) {
        if (scoring != static_cast<std::size_t>(analysis.request.scoring)) {
            table.columns.push_back(Column::of(
                rows, brief[static_cast<qsizetype>(scoring)], 58,
                [scoring](const Row& row) { return standingValue(row.standings[scoring]); },
                AnalysisTables::tr("Its rank among all derivations under the scoring “%1”.")
                    .arg(scoringTitles()[static_cast<qsizetype>(scoring)])));
        }
    }
    return table;
}

TableData questionRows(const Shared<Analysed>& analysed) {
    const Shared<std::vector<Discriminant>> questions(analysed, &analysed->analysis.questions);
    return {
        size32(*questions),
        {Column::of(
             questions, AnalysisTables::tr("Is this a unit?"), -1,
             [analysed](const Discriminant& question) {
                 return claimChips(analysed->words, question.span,
                                   question.rule ? ruleName(*question.rule, *analysed->project.grammar)
                                                 : std::string());
             },
             AnalysisTables::tr("The most informative questions come first.")),
         Column::of(
             questions, AnalysisTables::tr("P(yes)"), 58,
             [](const Discriminant& question) { return Value::share(question.mass); },
             AnalysisTables::tr("The summed posterior of the derivations that say yes.")),
         Column::of(
             questions, AnalysisTables::tr("If yes"), 64,
             [](const Discriminant& question) { return Value::count(question.leftIfYes); },
             AnalysisTables::tr("The derivations left if you answer yes.")),
         Column::of(
             questions, AnalysisTables::tr("If no"), 64,
             [](const Discriminant& question) { return Value::count(question.leftIfNo); },
             AnalysisTables::tr("The derivations left if you answer no.")),
         Column::of(
             questions, AnalysisTables::tr("Earlier"), 62,
             [analysed](const Discriminant& question) {
                 const auto [yes, no] =
                     precedents(*analysed->project.decisions, analysed->decision().words, question.span);
                 return Value::muted(((yes > 0 ? u'✓' + QString::number(yes) : QString()) +
                                      (no > 0 ? QStringLiteral(" ✗") + QString::number(no) : QString()))
                                         .trimmed());
             },
             AnalysisTables::tr(
                 "How often you took the same words for a unit (✓), or for none (✗), in other sentences."))}};
}

TableData answerRows(const Shared<Analysed>& analysed) {
    const Shared<std::vector<Constraint>> answers(analysed, &analysed->decision().answers);
    return {
        size32(*answers),
        {Column::of(answers, AnalysisTables::tr("Answer"), 64,
                    [](const Constraint& answer) {
                        return answer.holds ? AnalysisTables::tr("Yes") : AnalysisTables::tr("No");
                    }),
         Column::of(answers, AnalysisTables::tr("Is this a unit?"), -1, [analysed](const Constraint& answer) {
             return claimChips(analysed->words, answer.span, answer.rule);
         })}};
}

} // namespace sukima
