#include "app/cli/command.h"
#include "core/publish/table_writer.h"
#include "core/publish/tables/verbs.h"
#include "core/store/overwriting.h"

namespace sukima::cli {
namespace {

constexpr Parts clausesAndTree{.history = false, .model = false, .fits = false, .treebanks = false};

/// Throws an Error if the verb has no such role or word.
Result listExamples(const Invocation& call, const ProfiledVerb& verb) {
    const Clauses& clauses = *verb.clauses;
    const std::string wanted = call.text("--examples");
    const std::size_t sign = wanted.find('=');
    const auto slot =
        std::ranges::find(verb.profile.slots, wanted.substr(0, sign),
                          [&](const VerbProfile::Slot& one) { return roleKey(clauses, one.role); });
    if (slot == verb.profile.slots.end()) {
        throw Error(Message::tr("“%1” has nothing in the role “%2”. A role is subject, object, or another "
                                "case or preposition.")
                        .arg(verb.verb())
                        .arg(wanted.substr(0, sign)));
    }
    std::uint32_t noun = noIndex;
    if (sign != std::string::npos) {
        noun = clauses.pools.countsAs[clauses.require(ObjectColumn, wanted.substr(sign + 1))];
        if (noun == noIndex) {
            throw Error(
                Message::tr("“%1” is left out, as a pronoun or a name.").arg(wanted.substr(sign + 1)));
        }
    }
    return Result::withTable({{"verb", verb.verb()}, {"role", roleKey(clauses, slot->role)}}, "examples",
                             instanceTable(clauses.corpus, share(verb.instances(slot->role, noun))));
}

Json profileJson(const ProfiledVerb& verb, std::uint32_t top) {
    Json entry{{"verb", profileTitle(verb)},
               {"uses", verb.profile.uses},
               {"roles", Json::array()},
               {"schemas", Json::array()}};
    for (const VerbProfile::Slot& slot : verb.profile.slots) {
        entry["roles"].push_back(
            {{"role", roleKey(*verb.clauses, slot.role)}, {"count", slot.count}, {"words", Json::array()}});
    }
    const auto rows = share(profileRows(std::span(&verb, 1), top));
    const Json words = tableJson(profileTable(share(std::vector{verb}), rows));
    for (std::size_t row = 0; row < rows->size(); ++row) {
        Json word = words[row];
        word.erase("verb");
        word.erase("role");
        entry["roles"][(*rows)[row].slot]["words"].push_back(std::move(word));
    }
    for (const auto& [pattern, count] :
         std::span(verb.schemas).first(std::min<std::size_t>(top, verb.schemas.size()))) {
        entry["schemas"].push_back({{"pattern", pattern.text()}, {"count", count}});
    }
    return entry;
}

Result showVerb(Invocation& call) {
    const bool changesPooling = call.has("--pronouns") || call.has("--names");
    const Snapshot project =
        changesPooling ? call.change(clausesAndTree,
                                     [&](const Snapshot& before) { return withChosenPooling(call, before); })
                       : call.load(clausesAndTree);
    const FillerOrder order = call.choice("--by", FillerOrder::Frequency);
    std::vector verbs{profileVerb(project, {call.text("VERB"), call.subcorpus()}, order, call.progress)};
    if (call.has("--examples")) {
        return listExamples(call, verbs.front());
    }
    const std::optional<Subcorpus> other = call.subcorpus("--other-");
    if (call.has("OTHER") || other) {
        verbs.push_back(profileVerb(
            project, {call.text(call.has("OTHER") ? "OTHER" : "VERB"), other ? other : call.subcorpus()},
            order, call.progress));
    }
    if (call.has("--output")) {
        if (!isTableFile(call.path("--output"))) {
            throw UsageError("the name of the file for --output ends in one of: .xlsx, .csv, .tsv");
        }
        requireSafeExport(call.path("--output"), project, call.path("PROJECT"));
        const auto rows = share(profileRows(verbs, call.number("--top", UINT32_MAX)));
        writeTable(profileTable(share(std::move(verbs)), rows), call.path("--output"), {}, call.progress);
        return {{{"file", call.text("--output")}}};
    }
    Json profiles = Json::array();
    for (const ProfiledVerb& verb : verbs) {
        profiles.push_back(profileJson(verb, call.number("--top", 10)));
    }
    return {{{"profiles", profiles}}};
}

Result mergeCommand(Invocation& call) {
    const std::vector<std::string> words = call.texts("WORD");
    if (words.empty() && call.has("--separate")) {
        throw UsageError("--separate needs a word");
    }
    const Snapshot project =
        words.empty() ? call.load(clausesAndTree) : call.change(clausesAndTree, [&](const Snapshot& before) {
            return (call.has("--separate") ? separateWords : mergeWords)(before, words, call.progress);
        });
    std::vector<MergedWord> merged = mergedWords(project, call.progress);
    std::erase_if(merged, [&](const MergedWord& word) { return !words.empty() && !word.isUsers; });
    return Result::withTable(Json::object(), "merged", mergedWordTable(share(std::move(merged))));
}

} // namespace

std::vector<Command> verbCommands() {
    return {
        {"verb", "Show a verb's subjects, objects, other cases and schemas",
         "news.sukima 守る 襲う --by association",
         withPoolingOptions(
             {{"VERB", Parameter::Kind::Required, "In any inflection"},
              {"OTHER", Parameter::Kind::Optional, "A verb to set beside it"},
              Parameter::choice<FillerOrder>("--by", "What orders the words; frequency by default"),
              Parameter::number("--top", "Words for each role; 10 by default", 1),
              Parameter::text("--source", "Only in this source"),
              Parameter::text("--where", "Only where a field has a value, as in 'year=19*'"),
              Parameter::text("--other-source", "The source to set beside that"),
              Parameter::text("--other-where", "The field's value to set beside that"),
              Parameter::text("--examples", "List the examples of a role, or of a word in it: 'object=約束'"),
              Parameter::text("--output", "Write all the words to this .xlsx, .csv or .tsv file")}),
         showVerb},
        {"merge",
         "Count words as one, or list those that are merged",
         "news.sukima 目 眼",
         {{"WORD", Parameter::Kind::Any, "The others will count as the first"},
          Parameter::flag("--separate", "Count each as itself again")},
         mergeCommand}};
}

} // namespace sukima::cli
