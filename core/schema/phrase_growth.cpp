#include "core/schema/phrase_growth.h"

#include "core/schema/discovery.h"
#include "core/schema/phrase_pairing.h"
#include "core/schema/survey.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

std::uint32_t sentencesWithoutSyntax(const Corpus& corpus) {
    std::uint32_t count = 0;
    for (std::uint32_t index = 0; index < corpus.trees.size(); ++index) {
        count += corpus.trees.hasDependencies(index) ? 0 : 1;
    }
    return count;
}

bool hasPhrases(const Corpus& corpus) {
    return 2 * sentencesWithoutSyntax(corpus) <= corpus.sentences.size();
}

SchemaTree emptyTreeOf(const PhraseText& text) {
    SymbolTable table = text.text().table;
    table.add(anyPossessive, 0);
    return SchemaTree(std::move(table), text.headwords().all());
}

/// Gives their ids. A counted schema's spelling goes before that of the pair that may have given it too.
std::set<SchemaId> addCounted(const PhraseText& text, std::span<const CountedSchema> counted,
                              Growth& growth) {
    SchemaTree& tree = growth.tree;
    std::map<SchemaId, std::vector<Symbol>> spellings;
    std::vector<SchemaId> ids;
    for (const CountedSchema& schema : counted) {
        std::vector<Symbol> spelling;
        for (const PatternElement& element : schema.pattern.elements) {
            spelling.push_back(
                tree.addWord(element.word, text.headwords().of(element.word, text.text().table)));
        }
        ids.push_back(tree.add(spelling, {}).first);
        if (spellings.emplace(ids.back(), std::move(spelling)).second && schema.kind) {
            growth.findings.push_back({ids.back(), *schema.kind, schema.telling,
                                       schema.variantOf == noIndex ? rootSchema : ids[schema.variantOf]});
        }
    }
    std::ranges::stable_sort(growth.findings, std::greater(), &Finding::telling);
    Jagged<Symbol> all;
    for (SchemaId id = 0; id < tree.size(); ++id) {
        const auto own = spellings.find(id);
        all.addRow(own == spellings.end() ? tree.spellings[id] : own->second);
    }
    tree.spellings = std::move(all);
    return {ids.begin(), ids.end()};
}

/// The schemas that come of dropping some of a schema's anchors, or a slot at its edge.
std::vector<SchemaId> lessSpecific(const SchemaTree& tree, SchemaId id) {
    const Symbols schema = tree.schemas[id];
    std::set<std::vector<Symbol>> cores{coreWithout(schema, schema.size())};
    std::vector<std::vector<Symbol>> waiting(cores.begin(), cores.end());
    std::vector<SchemaId> found;
    while (!waiting.empty()) {
        const std::vector<Symbol> core = std::move(waiting.back());
        waiting.pop_back();
        for (const auto& [opens, closes] : {std::pair(0U, 0U), {0U, 1U}, {1U, 0U}, {1U, 1U}}) {
            std::vector<Symbol> framed(opens + core.size() + closes, slotSymbol);
            std::ranges::copy(core, framed.begin() + opens);
            if (const SchemaId other = tree.schemas.find(framed);
                other != noIndex && other != id && matchesInside(framed, schema)) {
                found.push_back(other);
            }
        }
        for (std::size_t at = 0; at < core.size(); ++at) {
            if (std::vector<Symbol> shorter = coreWithout(core, at);
                !shorter.empty() && cores.insert(shorter).second) {
                waiting.push_back(std::move(shorter));
            }
        }
    }
    return found;
}

/// Its generalisations, the nearest first. Of two as near, one that counting found to be well-formed is
/// better.
Jagged<SchemaId> candidateParents(const SchemaTree& tree, const std::set<SchemaId>& counted) {
    // There are 2^n ways to drop anchors, so a long schema has only those that pairing put above it.
    constexpr std::uint32_t mostAnchorsDropped = 8;
    const auto candidatesOf = [&](SchemaId id) {
        std::vector<SchemaId> found;
        if (id != rootSchema && anchorCount(tree.schemas[id]) <= mostAnchorsDropped) {
            found = lessSpecific(tree, id);
        }
        for (SchemaId above = tree.nodes[id].parent; above != rootSchema; above = tree.nodes[above].parent) {
            found.push_back(above);
        }
        sortUnique(found);
        std::ranges::stable_sort(found, std::greater(), [&](SchemaId other) {
            return std::tuple(anchorCount(tree.schemas[other]), counted.contains(other),
                              tree.schemas[other].size());
        });
        keepFirst(found, mostCandidateParents);
        return found;
    };
    Jagged<SchemaId> all;
    for (const std::vector<SchemaId>& candidates : mapEach(tree.size(), candidatesOf)) {
        all.addRow(candidates);
    }
    return all;
}

} // namespace

GrowthSettings usualGrowth(const Corpus& corpus) {
    return hasPhrases(corpus) ? GrowthSettings::forPhrases() : GrowthSettings{.units = Units::Phrases};
}

std::optional<PhraseGrowth> growFromPhrases(const PhraseText& text, const GrowthSettings& settings,
                                            Progress& progress) {
    checkLengthRange(settings);
    if (!hasPhrases(text.corpus())) {
        return std::nullopt;
    }
    GrownTree grown{
        {.settings = settings, .tree = emptyTreeOf(text), .corpusChecksum = text.text().checksum}};
    Growth& growth = grown.growth;
    SequenceSet distinct;
    for (std::uint32_t index = 0; index < text.size(); ++index) {
        if (text.corpus().trees.hasDependencies(index)) {
            distinct.insert(text.text().sentences[index]);
        }
    }
    growth.usedSentences = distinct.size();
    growth.leftOut = sentencesWithoutSyntax(text.corpus());
    pairPhrases(text, grown, progress);
    if (growth.rounds.empty()) {
        return std::nullopt;
    }
    const std::set<SchemaId> counted = addCounted(text, countSchemas(text, progress), growth);
    Survey survey = surveyTree(text, growth.tree, candidateParents(growth.tree, counted), progress);
    growth.tree.slotKinds = std::move(survey.slotKinds);
    for (SchemaId id = 1; id < growth.tree.size(); ++id) {
        growth.tree.nodes[id].parent = survey.parents[id];
    }
    countDescendants(grown);
    return PhraseGrowth{std::move(grown), std::move(survey.hits)};
}

} // namespace sukima
