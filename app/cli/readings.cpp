#include "app/cli/readings.h"

#include "core/language/typed_text.h"
#include "core/publish/tables/readings.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima::cli {
namespace {

constexpr std::uint32_t usualTop = 10;

Json spanJson(Span span) {
    return span.size() == 0 ? Json() : Json{span.begin, span.end};
}

Json questionsJson(const Analysed& analysed) {
    Json all = Json::array();
    for (const Question& question : analysed.analysis.questions) {
        Json options = Json::array();
        for (std::uint32_t at = 0; at < question.options.size(); ++at) {
            options.push_back({{"text", optionText(question, at, analysed.words).text()},
                               {"span", spanJson(question.options[at].target)},
                               {"probability", question.options[at].probability}});
        }
        all.push_back({{"number", all.size() + 1},
                       {"question", questionText(question, analysed.words).text()},
                       {"kind", nameOf(question.kind)},
                       {"phrase", spanJson(question.phrase)},
                       {"options", options}});
    }
    return all;
}

/// The one stretch of the sentence that reads so, whatever its spacing and letter case.
Span spanOf(const std::string& text, std::span<const Word> words) {
    const auto solid = [](std::string_view some) {
        std::string folded = foldCase(cleanText(some));
        std::erase(folded, ' ');
        return folded;
    };
    const std::string wanted = solid(text);
    std::vector<Span> found;
    for (std::uint32_t begin = 0; begin < words.size(); ++begin) {
        std::string run;
        for (std::uint32_t end = begin + 1; end <= words.size() && run.size() < wanted.size(); ++end) {
            run += solid(words[end - 1].form);
            if (run == wanted) {
                found.push_back({begin, end});
            }
        }
    }
    if (found.empty()) {
        throw Error(
            Message::tr("“%1” is not a stretch of whole words in: %2").arg(text).arg(join(formsOf(words))));
    }
    if (found.size() > 1) {
        throw Error(Message::tr("The sentence has “%1” more than once. Give a longer stretch.").arg(text));
    }
    return found.front();
}

/// Throws a UsageError unless the option's number, from 1, is one of so many.
std::uint32_t placeFrom(const Invocation& call, const std::string& option, std::size_t count) {
    const std::uint32_t number = call.number(option, 1);
    if (number > count) {
        throw UsageError(option + " " + std::to_string(number) + ": there are only " + std::to_string(count));
    }
    return number - 1;
}

/// What `parse` lists with the same --top, where accepted readings follow the first so many. A number past
/// its end is a rank.
Analysis listingFor(const Invocation& call, const Snapshot& project, const Decision& decision,
                    Progress& progress) {
    const std::uint32_t named =
        std::max({call.number("--accept", 1), call.number("--choose", 1), call.number("--withdraw", 1)});
    const auto listing = [&](std::uint32_t readings) {
        return analyse(project.parser(), {.decision = decision, .readings = readings, .depth = 1}, progress);
    };
    Analysis shown = listing(call.number("--top", usualTop));
    return named <= shown.groups.size() ? std::move(shown) : listing(named);
}

DecisionChange changeFrom(const Invocation& call, const Snapshot& project, const Decision& decision,
                          Progress& progress) {
    const Analysis analysis = listingFor(call, project, decision, progress);
    DecisionChange change;
    if (call.has("--withdraw")) {
        const std::uint32_t group = placeFrom(call, "--withdraw", analysis.groups.size());
        if (!analysis.groups[group].accepted) {
            throw Error(Message::tr("Reading %1 has not been accepted.").arg(group + 1));
        }
        Decision wanted = decision;
        withdrawReading(wanted, *analysis.groups[group].accepted);
        change = DecisionChange::toVerdictOf(wanted);
    }
    if (call.has("--accept") || call.has("--choose")) {
        const bool isAlone = call.has("--choose");
        const std::uint32_t group =
            placeFrom(call, isAlone ? "--choose" : "--accept", analysis.groups.size());
        Decision wanted = decision;
        AcceptedReading& reading =
            acceptReading(wanted, analysis.acceptance(group, 0, *project.grammar),
                          analysis.groups[group].accepted, isAlone ? Verdict::Chosen : Verdict::Ambiguous);
        if (call.has("--paraphrase")) {
            reading.paraphrase = call.text("--paraphrase");
        }
        change = DecisionChange::toVerdictOf(wanted);
    }
    if (call.has("--answer") && analysis.questions.empty()) {
        throw Error(Message::tr("No question is left about this sentence."));
    }
    if (call.has("--answer")) {
        const Question& question =
            analysis.questions[placeFrom(call, "--question", analysis.questions.size())];
        change.answers =
            call.number("--answer", 0) == 0
                ? question.denials()
                : std::vector{question.options[placeFrom(call, "--answer", question.options.size())].answer};
    }
    if (call.has("--take-back")) {
        change.takenBack = {decision.answers[placeFrom(call, "--take-back", decision.answers.size())]};
    }
    for (const bool holds : {true, false}) {
        for (const std::string& text : call.texts(holds ? "--unit" : "--no-unit")) {
            change.answers.push_back({spanOf(text, decision.words), {}, holds});
        }
    }
    change.startsOver = call.has("--start-over");
    return change;
}

Result decideSentence(Invocation& call) {
    const bool accepts = call.has("--accept") || call.has("--choose");
    const bool answers =
        call.has("--answer") || call.has("--unit") || call.has("--no-unit") || call.has("--take-back");
    const std::array steps{answers || call.has("--start-over"), call.has("--accept"), call.has("--choose"),
                           call.has("--withdraw")};
    if (std::ranges::count(steps, true) != 1) {
        throw UsageError(
            "decide takes either answers (--answer, --unit, --no-unit, --take-back, --start-over), "
            "or --accept, or --choose, or --withdraw");
    }
    if ((call.has("--paraphrase") && !accepts) || (call.has("--question") && !call.has("--answer"))) {
        throw UsageError("--paraphrase goes with --accept or --choose, and --question with --answer");
    }
    Sentence words;
    std::vector<AcceptedReading> earlier;
    const Snapshot decided = call.change({.history = false, .fits = false}, [&](const Snapshot& project) {
        words = typedSentence(call, project);
        earlier = project.decisionOn(words).accepted;
        return changeDecision(project, words,
                              changeFrom(call, project, project.decisionOn(words), call.progress),
                              project.identity(), call.progress);
    });
    for (const AcceptedReading& reading : earlier) {
        const std::vector<AcceptedReading> kept = decided.decisionOn(words).accepted;
        if (!reading.paraphrase.empty() &&
            std::ranges::count(kept, reading.attachments, &AcceptedReading::attachments) == 0) {
            call.notices.push_back("The reading “" + reading.paraphrase + "” is no longer accepted.");
        }
    }
    const WrittenWords written = decided.corpus->written(words, call.text("SENTENCE"));
    Json summary{{"sentence", written.text()}, {"verdict", nameOf(decided.decisionOn(words).verdict)}};
    summary.update(readingsJson(decided, decided.parser(), decided.decisionOn(words), written,
                                call.number("--top", usualTop)));
    return {summary};
}

} // namespace

Sentence typedSentence(const Invocation& call, const Snapshot& project) {
    return (call.text("--words") == "spaces" ? wordsAsTyped : segmentTyped)(*project.corpus,
                                                                            call.text("SENTENCE"));
}

Json readingsJson(const Snapshot& project, const Parser& parser, const Decision& decision,
                  const WrittenWords& written, std::uint32_t top) {
    Progress unwatched;
    const auto analysed = share(Analysed{
        project, analyse(parser, {.decision = decision, .readings = top, .depth = 1}, unwatched), written});
    const Analysis& analysis = analysed->analysis;
    Json entry{{"entropy", analysis.entropy},
               {"reading_count", analysis.leftCount},
               {"derivations", top == 0 ? Json::array() : tableJson(readingTable(analysed))},
               {"questions", questionsJson(*analysed)}};
    for (std::uint32_t answer = 0; answer < decision.answers.size(); ++answer) {
        entry["answers"].push_back(
            {{"number", answer + 1}, {"answer", answerText(*analysed, answer).text()}});
    }
    for (const Conflict& conflict : analysis.conflicts) {
        entry["conflicts"].push_back({{"conflict", conflictText(*analysed, conflict).text()}});
    }
    return entry;
}

Command decideCommand() {
    return {
        "decide",
        "Answer a question about a sentence, or accept one of its readings",
        "news.sukima 'I saw the man with the telescope.' --unit 'the man with the telescope'",
        {{"SENTENCE", Parameter::Kind::Required, "Raw, or split by spaces"},
         Parameter::number("--answer",
                           "Take this option of the question, counting from the left, or with 0 none of them",
                           0, Question::mostOptions),
         Parameter::number("--question", "Which of those that parse lists; the first by default", 1),
         {"--unit", Parameter::Kind::Texts, "These words of the sentence are a unit"},
         {"--no-unit", Parameter::Kind::Texts, "These are not"},
         Parameter::number("--take-back", "Forget this answer", 1),
         Parameter::flag("--start-over", "Forget all answers and accepted readings"),
         Parameter::number("--choose", "Accept this reading alone", 1, 1'000'000),
         Parameter::number("--accept", "Accept this reading as one of several", 1, 1'000'000),
         Parameter::text("--paraphrase", "What that reading means"),
         Parameter::number("--top",
                           "How many readings the listing has that the numbers refer to; 10 by default", 1),
         Parameter::number("--withdraw", "Accept this reading no longer", 1, 1'000'000)},
        decideSentence,
        {"spans", "rules", "phrases", "offered_schemas", "kind", "phrase", "options"}};
}

} // namespace sukima::cli
