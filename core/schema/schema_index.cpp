#include "core/schema/schema_index.h"

#include "core/support/parallel.h"
#include "core/support/progress.h"

#include <tbb/enumerable_thread_specific.h>

namespace sukima {
namespace {

constexpr std::uint32_t opensWithAnchor = 0;
constexpr std::uint32_t opensWithSlot = 1;

std::uint64_t runBit(std::uint32_t run) {
    return std::uint64_t{1} << ((run * 0x9E3779B1U) >> 26U);
}

} // namespace

SchemaIndex::SchemaIndex(const SchemaTree& tree)
    : isWholeRun_{true}, nodes_(2), categoryExamples_{rootSchema} {
    categories_.addRow(std::array{sentenceCategory});
    KeyMap<std::uint32_t> categoryIds;
    for (SchemaId id = 1; id < tree.size(); ++id) {
        add(id, tree.schemas[id], categoryIds);
    }
}

void SchemaIndex::add(SchemaId id, Symbols schema, KeyMap<std::uint32_t>& categoryIds) {
    std::uint32_t node = schema.front() == slotSymbol ? opensWithSlot : opensWithAnchor;
    std::uint32_t previousRun = 0;
    for (std::size_t at = 0; at < schema.size();) {
        const bool hasSlot = schema[at] == slotSymbol;
        std::uint32_t run = 0;
        for (at += hasSlot ? 1 : 0; at < schema.size() && schema[at] != slotSymbol; ++at) {
            run = internKey(runSteps_, pairKey(run, schema[at])) + 1;
        }
        isWholeRun_.resize(runSteps_.size() + 1);
        isWholeRun_[run] = true;
        nodes_[node].childRuns |= runBit(run);
        node = internKey(children_, pairKey(node, run)) + 2;
        nodes_.resize(children_.size() + 2);
        if (hasSlot) {
            nodes_[node].category = internKey(categoryIds, pairKey(previousRun, run)) + 1;
            categoryExamples_.resize(categoryIds.size() + 1, id);
            categories_.push(nodes_[node].category);
        }
        previousRun = run;
    }
    nodes_[node].schema = id;
    categories_.closeRow();
}

void SchemaIndex::findRuns(Symbols sentence, SchemaPaths& paths) const {
    struct Occurrence {
        std::uint64_t runAndEnd;
        std::uint32_t length;
    };
    thread_local std::vector<Occurrence> found;
    found.clear();
    for (std::uint32_t begin = 0; begin < sentence.size(); ++begin) {
        std::uint32_t run = 0;
        for (std::uint32_t at = begin; at < sentence.size(); ++at) {
            run = valueOr(runSteps_, pairKey(run, sentence[at]), noIndex) + 1;
            if (run == 0) {
                break;
            }
            if (isWholeRun_[run]) {
                found.push_back({pairKey(run, at + 1), at + 1 - begin});
            }
        }
    }
    std::ranges::sort(found, {}, &Occurrence::runAndEnd);
    paths.ends.resize(sentence.size());
    std::iota(paths.ends.begin(), paths.ends.end(), 1U);
    paths.runs.assign(1, {0, 0, {0, size32(sentence)}});
    for (const Occurrence& occurrence : found) {
        if (paths.runs.back().id != highHalf(occurrence.runAndEnd)) {
            paths.runs.push_back(
                {highHalf(occurrence.runAndEnd), occurrence.length, {size32(paths.ends), 0}});
        }
        paths.ends.push_back(lowHalf(occurrence.runAndEnd));
        paths.runs.back().ends.end = size32(paths.ends);
    }
}

void SchemaIndex::extend(std::uint32_t node, std::uint32_t prefix, std::uint32_t earliestStart, bool isPinned,
                         SchemaPaths& paths) const {
    const std::uint64_t childRuns = nodes_[node].childRuns;
    for (std::uint32_t index = 0; index < paths.runs.size(); ++index) {
        const SchemaPaths::Run& run = paths.runs[index];
        const std::uint32_t least = earliestStart + run.length;
        if ((childRuns & runBit(run.id)) == 0 || paths.ends[run.ends.end - 1] < least) {
            continue;
        }
        const std::uint32_t child = valueOr(children_, pairKey(node, run.id), noIndex);
        if (child == noIndex) {
            continue;
        }
        const std::uint32_t end =
            run.length == 0 ? least : *std::ranges::lower_bound(paths.endsOf(run), least);
        if (isPinned && end != least) {
            continue;
        }
        const Node& reached = nodes_[child + 2];
        const std::uint32_t added = size32(paths.prefixes);
        paths.prefixes.push_back({prefix, index, reached.category, reached.schema, end});
        if (reached.childRuns != 0) {
            extend(child + 2, added, end + 1, false, paths);
        }
        if (reached.schema == noIndex && paths.prefixes.size() == added + 1) {
            paths.prefixes.pop_back();
        }
    }
}

void SchemaIndex::find(Symbols sentence, Start start, SchemaPaths& paths) const {
    paths.prefixes.clear();
    if (sentence.empty()) {
        return;
    }
    findRuns(sentence, paths);
    extend(opensWithAnchor, noIndex, 0, start == Start::FirstWord, paths);
    extend(opensWithSlot, noIndex, 1, false, paths);
}

std::vector<std::uint32_t> countMatches(const SchemaIndex& index, const Jagged<Symbol>& sentences,
                                        const FinalPunctuation& punctuation, Progress& progress) {
    progress.begin(Message::tr("Counting matches"), sentences.size());

    tbb::enumerable_thread_specific<std::vector<std::uint32_t>> threadCounts(index.schemaCount(), 0U);
    forEachChunk(sentences.size(), 256, [&](std::uint32_t begin, std::uint32_t end) {
        std::vector<std::uint32_t>& counts = threadCounts.local();
        SchemaPaths paths;
        for (std::uint32_t row = begin; row < end; ++row) {
            index.find(sentences[row], SchemaIndex::Start::FirstWord, paths);
            const std::uint32_t bodyLength = punctuation.bodyLength(sentences[row]);
            for (const SchemaPaths::Prefix& prefix : paths.prefixes) {
                // The run's last occurrence is never before the earliest end that the prefix allows.
                if (prefix.schema != noIndex && paths.endsOf(paths.runs[prefix.run]).back() >= bodyLength) {
                    ++counts[prefix.schema];
                }
            }
        }
        progress.advance(end - begin);
    });
    std::vector<std::uint32_t> total(index.schemaCount());
    for (const std::vector<std::uint32_t>& counts : threadCounts) {
        std::ranges::transform(total, counts, total.begin(), std::plus());
    }
    total[rootSchema] = sentences.size();
    return total;
}

} // namespace sukima
