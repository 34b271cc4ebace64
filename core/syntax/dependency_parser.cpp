#include "core/syntax/dependency_parser.h"

#include "core/support/ordering.h"
#include "core/syntax/projective.h"

#include <set>

namespace sukima {
namespace {

/// The units of a run that are parsed together.
struct Stretch {
    std::uint32_t run = 0;
    Span units;
};

/// A long run is cut at its last pause in the second half of what fits.
void addStretches(std::uint32_t index, const UnitRun& run, std::vector<Stretch>& stretches) {
    constexpr std::uint32_t longest = DependencyParser::longestPiece;
    const std::uint32_t length = run.clues.size();
    for (std::uint32_t begin = 0; begin < length; begin = stretches.back().units.end) {
        std::uint32_t end = length;
        if (length - begin > longest && run.heads.empty()) {
            end = begin + longest;
            const auto later = std::ranges::lower_bound(run.pauses, end);
            if (later != run.pauses.begin() && *(later - 1) >= begin + longest / 2) {
                end = *(later - 1) + 1;
            }
        }
        stretches.push_back({index, {begin, end}});
    }
}

NetPass readStretches(const DependencyParser& parser, const ParserWeights& weights,
                      std::span<const UnitRun> runs, std::span<const Stretch> batch) {
    std::vector<std::uint32_t> lengths;
    for (const Stretch& stretch : batch) {
        lengths.push_back(stretch.units.size() + 1);
    }
    Matrix vectors(std::reduce(lengths.begin(), lengths.end()), weights.clueVectors.columns());
    std::uint32_t row = 0;
    const auto addUnit = [&](std::span<const Clue> clues) {
        for (const Clue clue : clues) {
            if (const std::uint32_t known = valueOr(parser.clueRows, clue, noIndex); known != noIndex) {
                addScaled(vectors[row], weights.clueVectors[known]);
            }
        }
        ++row;
    };
    for (const Stretch& stretch : batch) {
        addUnit(std::array{DependencyParser::rootClue});
        for (std::uint32_t unit = stretch.units.begin; unit < stretch.units.end; ++unit) {
            addUnit(runs[stretch.run].clues[unit]);
        }
    }
    return {weights.network, std::move(vectors), lengths};
}

Matrix meanArcScores(std::span<const NetPass> passes, std::uint32_t stretch) {
    Matrix scores = passes.front().arcScores(stretch);
    if (passes.size() == 1) {
        return scores;
    }
    for (const NetPass& other : passes.subspan(1)) {
        addScaled(scores.values(), other.arcScores(stretch).values());
    }
    for (float& score : scores.values()) {
        score /= static_cast<float>(passes.size());
    }
    return scores;
}

/// From a position as projective.h counts them.
std::uint32_t unitAt(std::uint32_t position, Span stretch) {
    return position == 0 ? noIndex : stretch.begin + position - 1;
}

void addRivals(const Matrix& scores, Span stretch, std::span<const std::uint32_t> heads, ParsedRun& units) {
    constexpr float leastProbability = 1e-5F;
    const Matrix probabilities = arcProbabilities(scores.all());
    for (std::uint32_t dependent = 1; dependent < scores.rows(); ++dependent) {
        for (std::uint32_t head = 0; head < scores.rows(); ++head) {
            if (probabilities[dependent][head] >= leastProbability || head == heads[dependent]) {
                units[unitAt(dependent, stretch)].rivals.push_back(
                    {unitAt(head, stretch), probabilities[dependent][head]});
            }
        }
    }
}

/// Universal Dependencies allows a head one subject and one object. 0 stands for any other relation.
unsigned singleRoleOf(std::string_view relation) {
    if (relation == "obj") {
        return 1;
    }
    return (withoutSubtype(relation) == "nsubj" || withoutSubtype(relation) == "csubj") &&
                   !relation.ends_with(":outer")
               ? 2
               : 0;
}

/// And it has these point from left to right.
bool followsItsHead(std::string_view relation) {
    return contains(nameList("conj", "flat", "appos", "fixed", "goeswith"), withoutSubtype(relation));
}

/// `scores` has a row for each unit of the stretch, whose heads are known. The surest units choose first.
void chooseRelations(const Vocabulary& names, Block scores, Span stretch, ParsedRun& run) {
    const std::span<ParsedUnit> units = std::span(run).subspan(stretch.begin, stretch.size());
    std::vector<float> sureness;
    for (std::uint32_t at = 0; at < units.size(); ++at) {
        const std::span<float> others = scores[at].subspan(1, names.size() - 1);
        normaliseScores(others);
        sureness.push_back(units[at].confidence * std::exp(others[greatestAt(others)]));
    }
    std::set<std::pair<std::uint32_t, unsigned>> filled;
    for (const std::uint32_t at :
         orderByDescending(units.size(), [&](std::uint32_t unit) { return sureness[unit]; })) {
        const std::uint32_t head = units[at].dependency.head;
        std::string& relation = units[at].dependency.relation;
        const std::span<float> others = scores[at].subspan(1, names.size() - 1);
        if (head == noIndex) {
            relation = names[0];
            continue;
        }
        const auto isBarred = [&](std::string_view name) {
            return filled.contains({head, singleRoleOf(name)}) ||
                   (head > stretch.begin + at && followsItsHead(name));
        };
        std::uint32_t best = greatestAt(others);
        while (others[best] > -INFINITY && isBarred(names[1 + best])) {
            others[best] = -INFINITY;
            best = greatestAt(others);
        }
        relation = names[1 + best];

        if (const unsigned role = singleRoleOf(relation); role != 0) {
            filled.emplace(head, role);
        }
    }
}

/// `batch` has the longest first. Each stretch gets a root of its own.
void parseBatch(const DependencyParser& parser, std::span<const UnitRun> runs, std::span<const Stretch> batch,
                Rivals rivals, std::span<ParsedRun> results) {
    std::vector<NetPass> passes;
    for (const ParserWeights& weights :
         std::span(parser.networks).first(rivals == Rivals::Weighed ? parser.networks.size() : 1)) {
        passes.push_back(readStretches(parser, weights, runs, batch));
    }
    const NetPass& pass = passes.front();
    std::vector<std::uint32_t> heads;
    for (std::uint32_t index = 0; index < batch.size(); ++index) {
        const auto [run, span] = batch[index];
        if (!runs[run].heads.empty()) {
            heads.push_back(0);
            std::ranges::transform(runs[run].heads, std::back_inserter(heads), numberedHead);
            continue;
        }
        Matrix scores = meanArcScores(passes, index);
        const std::vector<std::uint32_t> best = bestHeads(scores.all());
        heads.insert(heads.end(), best.begin(), best.end());
        for (std::uint32_t position = 1; position <= span.size(); ++position) {
            normaliseScores(scores[position].first(scores.rows()));
            results[run][unitAt(position, span)].confidence = std::exp(scores[position][best[position]]);
        }
        if (rivals == Rivals::Weighed) {
            addRivals(scores, span, best, results[run]);
        }
    }
    Matrix relations = pass.relationScores(heads);
    std::uint32_t first = 0;
    for (std::uint32_t index = 0; index < batch.size(); ++index) {
        const auto [run, span] = batch[index];
        for (std::uint32_t position = 1; position <= span.size(); ++position) {
            ParsedUnit& unit = results[run][unitAt(position, span)];
            unit.dependency.head = unitAt(heads[first + position], span);
            unit.tag = static_cast<PartOfSpeech>(greatestAt(pass.tagScores(index, position)));
        }
        chooseRelations(parser.relations, relations.all().someRows(first + 1, span.size()), span,
                        results[run]);
        first += span.size() + 1;
    }
}

/// Hangs the root of each later stretch on that of the first.
void joinRoots(ParsedRun& units) {
    std::uint32_t root = noIndex;
    for (std::uint32_t at = 0; at < units.size(); ++at) {
        if (units[at].dependency.head != noIndex) {
            continue;
        }
        if (root == noIndex) {
            root = at;
            continue;
        }
        units[at].dependency = {root, "parataxis"};
        for (Rival& rival : units[at].rivals) {
            rival.head = rival.head == noIndex ? root : rival.head;
        }
    }
}

constexpr float roundingLevels = 127;
constexpr float greatestWeight = 1e3F;

void saveRounded(std::span<const float> values, BlobWriter& blob) {
    constexpr float leastReach = 1e-6F;
    float reach = leastReach;
    for (const float value : values) {
        reach = std::max(reach, std::abs(value));
    }
    std::string bytes;
    for (const float value : values) {
        bytes += static_cast<char>(std::lround(value / reach * roundingLevels));
    }
    blob.real(reach);
    blob.text(bytes);
}

void loadRounded(std::span<float> values, BlobReader& blob) {
    const float step = blob.real(0, greatestWeight) / roundingLevels;
    const std::string_view bytes = blob.text();
    requireIntact(bytes.size() == values.size());
    std::ranges::transform(bytes, values.begin(), [&](char byte) {
        return step * static_cast<float>(static_cast<std::int8_t>(byte));
    });
}

} // namespace

std::vector<ParsedRun> DependencyParser::parse(std::span<const UnitRun> runs, Rivals rivals) const {
    // Enough for large products, and few enough to stay in the cache.
    constexpr std::uint32_t unitsInBatch = 200;
    std::vector<ParsedRun> results;
    std::vector<Stretch> stretches;
    for (const UnitRun& run : runs) {
        addStretches(size32(results), run, stretches);
        results.emplace_back(run.clues.size());
    }
    std::ranges::stable_sort(stretches, std::greater(),
                             [](const Stretch& stretch) { return stretch.units.size(); });
    for (std::span<const Stretch> rest = stretches; !rest.empty();) {
        const std::size_t wanted = unitsInBatch / (rest.front().units.size() + 1) / tileRows + 1;
        const std::size_t count = std::min(rest.size(), wanted * tileRows);
        parseBatch(*this, runs, rest.first(count), rivals, results);
        rest = rest.subspan(count);
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].heads.empty()) {
            joinRoots(results[index]);
        }
    }
    return results;
}

void DependencyParser::save(BlobWriter& blob) const {
    const NetShape& shape = networks.front().network.shape;
    for (const std::uint32_t size : {shape.wordWidth, shape.memoryWidth, shape.arcWidth, shape.relationWidth,
                                     shape.layers, shape.relations}) {
        blob.number(size);
    }
    for (std::uint32_t id = 0; id < relations.size(); ++id) {
        blob.text(relations[id]);
    }
    std::vector<std::pair<Clue, std::uint32_t>> clues(clueRows.begin(), clueRows.end());
    std::ranges::sort(clues);
    blob.number(clues.size());
    for (const auto& [clue, row] : clues) {
        blob.number(clue);
    }
    blob.number(networks.size());
    for (const ParserWeights& weights : networks) {
        for (const Matrix* matrix : weights.network.matrices()) {
            for (const float value : matrix->values()) {
                blob.real(value);
            }
        }
        for (const auto& [clue, row] : clues) {
            saveRounded(weights.clueVectors[row], blob);
        }
    }
}

DependencyParser DependencyParser::load(BlobReader& blob) {
    const auto width = [&] {
        constexpr std::uint32_t widest = 512;
        const std::uint32_t found = blob.below(widest + 1);
        requireIntact(found > 0 && found == paddedWidth(found));
        return found;
    };
    constexpr std::uint32_t mostLayers = 4;
    const NetShape shape{.wordWidth = width(),
                         .memoryWidth = width(),
                         .arcWidth = width(),
                         .relationWidth = width(),
                         .layers = blob.below(mostLayers + 1),
                         .relations = blob.below(mostRelations + 1)};
    requireIntact(shape.layers > 0 && shape.relations > 1);
    DependencyParser parser;
    for (std::uint32_t id = 0; id < shape.relations; ++id) {
        requireIntact(parser.relations.add(blob.text()) == id);
    }
    const std::uint32_t clues = blob.below(blob.bytesLeft() / shape.wordWidth + 1);
    parser.clueRows.reserve(clues);
    for (std::uint32_t row = 0; row < clues; ++row) {
        parser.clueRows[blob.number()] = row;
    }
    for (std::uint32_t left = blob.below(mostNetworks + 1); left > 0; --left) {
        ParserWeights& weights =
            parser.networks.emplace_back(ParserWeights{Matrix(clues, shape.wordWidth), NeuralNet(shape)});
        for (Matrix* matrix : weights.network.matrices()) {
            std::ranges::generate(matrix->values(),
                                  [&] { return blob.real(-greatestWeight, greatestWeight); });
        }
        for (std::uint32_t row = 0; row < clues; ++row) {
            loadRounded(weights.clueVectors[row], blob);
        }
    }
    requireIntact(!parser.networks.empty());
    return parser;
}

ParsedRun regroup(std::span<const ParsedUnit> parts, std::span<const std::uint32_t> groupOf,
                  std::uint32_t groups) {
    std::vector<std::uint32_t> depths(parts.size(), noIndex);
    std::vector<std::uint32_t> highest(groups, noIndex);
    std::vector<std::uint32_t> path;
    for (std::uint32_t part = 0; part < parts.size(); ++part) {
        std::uint32_t above = part;
        for (; above != noIndex && depths[above] == noIndex; above = parts[above].dependency.head) {
            path.push_back(above);
        }
        for (std::uint32_t depth = above == noIndex ? 0 : depths[above] + 1; !path.empty(); path.pop_back()) {
            depths[path.back()] = depth++;
        }
        std::uint32_t& best = highest[groupOf[part]];
        best = best == noIndex || depths[part] < depths[best] ? part : best;
    }
    const auto groupAt = [&](std::uint32_t part) { return part == noIndex ? noIndex : groupOf[part]; };
    ParsedRun result(groups);
    for (std::uint32_t group = 0; group < groups; ++group) {
        if (highest[group] == noIndex) {
            continue;
        }
        const ParsedUnit& top = parts[highest[group]];
        result[group] = {{groupAt(top.dependency.head), top.dependency.relation}, top.tag, top.confidence};
        std::vector<Rival>& rivals = result[group].rivals;
        for (const Rival rival : top.rivals) {
            if (const auto same = std::ranges::find(rivals, groupAt(rival.head), &Rival::head);
                same != rivals.end()) {
                same->probability += rival.probability;
            } else if (groupAt(rival.head) != group) {
                rivals.push_back({groupAt(rival.head), rival.probability});
            }
        }
    }
    return result;
}

} // namespace sukima
