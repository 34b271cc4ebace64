#include "core/project/findings.h"

#include "core/project/finding_evidence.h"
#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "core/usage/schema_measures.h"

#include <cmath>

namespace sukima {
namespace {

constexpr std::size_t mostListed = 300;

std::vector<FindingEntry> allEntries(const Snapshot& project) {
    std::vector<FindingEntry> entries;
    if (project.scope() == Scope::Whole) {
        const std::vector<double> telling = tellingIn(project);
        for (const SchemaId id : distinctlyTelling(project.grammar->tree(), *project.counts, telling)) {
            entries.push_back({.schema = id, .telling = telling[id]});
        }
        return entries;
    }
    std::map<SchemaId, std::vector<SchemaId>> variants;
    for (const Finding& finding : project.growth->findings) {
        variants[finding.variantOf].push_back(finding.schema);
    }
    for (const Finding& finding : project.growth->findings) {
        if (finding.variantOf == rootSchema) {
            entries.push_back({finding.schema, finding.kind, finding.telling, variants[finding.schema]});
        }
    }
    return entries;
}

bool hasWord(const PhraseText& text, const Pattern& pattern, std::string_view word) {
    // Text without spaces may be typed across the words of a pattern, or as part of one.
    if (anyCharacter(word, isUnspaced) &&
        foldedKey(pattern.runningText()).find(foldedKey(word)) != std::string::npos) {
        return true;
    }
    const Symbol headword = text.headwords().of(word, text.text().table);
    return headword != foreignSymbol && contains(text.encode(pattern), headword);
}

bool hasWords(const Snapshot& project, const FindingEntry& entry, std::span<const std::string_view> words) {
    const PhraseText text = project.view().phrases();
    const auto hasAll = [&](SchemaId id) {
        const Pattern pattern = project.grammar->tree().pattern(id);
        return std::ranges::all_of(words,
                                   [&](std::string_view word) { return hasWord(text, pattern, word); });
    };
    return hasAll(entry.schema) || std::ranges::any_of(entry.variants, hasAll);
}

} // namespace

std::vector<double> tellingIn(const Snapshot& project) {
    if (project.scope() == Scope::Whole) {
        return tellingScores(project.grammar->tree(), *project.counts);
    }
    std::vector<double> scores(project.grammar->tree().size());
    for (const Finding& finding : project.growth->findings) {
        scores[finding.schema] = finding.telling;
    }
    return scores;
}

std::vector<SchemaId> mostTellingIn(const Snapshot& project) {
    std::vector<SchemaId> ids;
    for (const FindingEntry& entry : allEntries(project)) {
        ids.push_back(entry.schema);
    }
    keepFirst(ids, mostListed);
    return ids;
}

std::vector<FindingEntry> listFindings(const Snapshot& project, const FindingsFilter& filter,
                                       Progress& progress) {
    if (filter.kind && project.scope() != Scope::Phrase) {
        throw Error(Message::tr("Kinds of construction need a tree that grew from phrases."));
    }
    const std::string typed = cleanText(filter.words);
    const std::vector<std::string_view> words = splitAtSpaces(typed);
    std::vector<FindingEntry> entries = allEntries(project);
    std::erase_if(entries, [&](const FindingEntry& entry) {
        return (filter.kind && entry.kind != filter.kind) || (*project.counts)[entry.schema] == 0 ||
               (!words.empty() && !hasWords(project, entry, words));
    });
    if (!filter.subcorpus) {
        keepFirst(entries, mostListed);
        gatherEvidence(project, indices(project.corpus->sentences.size()), entries, progress);
        return entries;
    }
    gatherEvidence(project, sentencesIn(*project.corpus, *filter.subcorpus), entries, progress);
    std::erase_if(entries, [](const FindingEntry& entry) { return entry.count == 0; });
    for (FindingEntry& entry : entries) {
        // The association is the whole corpus's, and the frequency the subcorpus's.
        entry.telling *= std::sqrt(ratio(entry.count, (*project.counts)[entry.schema]));
    }
    std::ranges::stable_sort(entries, std::greater(), &FindingEntry::telling);
    keepFirst(entries, mostListed);
    return entries;
}

Message growthLimit(const Snapshot& project) {
    constexpr std::uint32_t amplyManyWords = 50'000;
    const Growth& growth = *project.growth;
    if (growth.settings.units == Units::Sentences) {
        return {};
    }
    if (!growth.tree.isOfPhrases()) {
        return Message::tr(
            "The tree grew from whole sentences, because the corpus had too little syntax to show its "
            "phrases. "
            "In long sentences that finds few constructions. Analyse the corpus, training an analyser "
            "if its language has none, and grow the tree again.");
    }
    if (growth.leftOut > 0) {
        return Message::tr("Sentences without syntax, which have no phrases and are not counted: %1.")
            .arg(growth.leftOut);
    }
    if (project.corpus->wordCount() < amplyManyWords) {
        return Message::
            tr("The corpus is small: %1 words. A finding must recur in three different sentences or more, "
               "and beyond chance. More text gives more findings.")
                .arg(project.corpus->wordCount());
    }
    return {};
}

} // namespace sukima
