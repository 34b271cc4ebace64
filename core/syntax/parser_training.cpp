#include "core/syntax/parser_training.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

/// A lesson as the network takes it, from the root's mark on.
struct Exercise {
    Jagged<std::uint32_t> clues;
    std::vector<Target> targets;
};

/// Exercises that one thread takes at once, the longest first.
using Shard = std::vector<std::uint32_t>;

constexpr std::uint32_t unitsInShard = 250;
constexpr std::uint32_t shardsInStep = 2;

struct Curriculum {
    std::vector<Exercise> exercises;
    std::vector<std::uint32_t> clueCounts;
    std::size_t units = 0;
};

Target targetOf(const UnitAnswer& answer, Vocabulary& relations) {
    Target target;
    if (answer.tag != PartOfSpeech::Unknown) {
        target.tag = static_cast<std::uint32_t>(answer.tag);
    }
    if (answer.head) {
        target.head = numberedHead(*answer.head);
    }
    if (answer.head.value_or(noIndex) != noIndex && !answer.relation.empty() &&
        answer.relation != relations[0]) {
        target.relation = relations.add(answer.relation);
    }
    return target;
}

/// Also numbers the parser's clues and relations.
Curriculum curriculumOf(std::span<const ParsingLesson> lessons, const Company& company,
                        DependencyParser& parser) {
    Curriculum curriculum;
    parser.relations.add("root");
    for (const ParsingLesson& lesson : lessons) {
        if (lesson.answers.empty() || lesson.answers.size() > DependencyParser::longestPiece) {
            continue;
        }
        Exercise& exercise = curriculum.exercises.emplace_back(Exercise{{}, {Target()}});
        const auto addClues = [&](std::span<const Clue> clues) {
            for (const Clue clue : clues) {
                exercise.clues.push(internKey(parser.clueRows, clue));
            }
        };
        addClues(std::array{DependencyParser::rootClue});
        exercise.clues.closeRow();
        for (std::uint32_t at = 0; at < lesson.answers.size(); ++at) {
            addClues(lesson.clues[at]);
            if (const auto kept = company.find(lesson.clues[at].front()); kept != company.end()) {
                addClues(kept->second);
            }
            exercise.clues.closeRow();
            exercise.targets.push_back(targetOf(lesson.answers[at], parser.relations));
        }
        curriculum.units += exercise.targets.size();
    }
    curriculum.clueCounts.resize(parser.clueRows.size());
    for (const Exercise& exercise : curriculum.exercises) {
        for (const std::uint32_t clue : exercise.clues.values()) {
            ++curriculum.clueCounts[clue];
        }
    }
    return curriculum;
}

/// A tiny treebank needs some hundreds of steps, and a large one should not take hours.
std::uint32_t passesFor(const Curriculum& curriculum) {
    constexpr double usualPasses = 80;
    constexpr double fewestPasses = 8;
    constexpr double fewestSteps = 300;
    constexpr double mostUnits = 12e6;
    const double stepsInPass = std::ceil(ratio(curriculum.units, unitsInShard * shardsInStep));
    return static_cast<std::uint32_t>(std::max({std::min(usualPasses, mostUnits / real(curriculum.units)),
                                                fewestPasses, fewestSteps / stepsInPass}));
}

void randomise(Matrix& matrix, double reach, Random& random) {
    for (float& value : matrix.values()) {
        value = static_cast<float>((2 * random.unit() - 1) * reach);
    }
}

NeuralNet initialNetwork(const NetShape& shape, Random& random) {
    NeuralNet network(shape);
    for (Matrix* matrix : network.matrices()) {
        if (matrix->rows() > 1 && matrix != &network.wantedHead.weights) {
            randomise(*matrix, std::sqrt(1.5 / matrix->rows()), random);
        }
    }
    // A memory starts out inclined to keep what it has.
    for (Memory& memory : network.memories) {
        std::ranges::fill(memory.fromInput.bias[0].subspan(memory.width(), memory.width()), 1.0F);
    }
    return network;
}

/// Sentences of about the same length go together, since a shard takes as many steps as its longest has
/// words.
std::vector<Shard> drawShards(const Curriculum& curriculum, Random& random) {
    const auto lengthOf = [&](std::uint32_t exercise) {
        return size32(curriculum.exercises[exercise].targets);
    };
    std::vector<double> roughLengths;
    for (std::uint32_t exercise = 0; exercise < curriculum.exercises.size(); ++exercise) {
        roughLengths.push_back(lengthOf(exercise) * (1 + random.unit()));
    }
    std::vector<Shard> shards;
    std::uint32_t words = unitsInShard;
    for (const std::uint32_t exercise :
         orderByDescending(roughLengths.size(), [&](std::uint32_t index) { return roughLengths[index]; })) {
        if (words >= unitsInShard) {
            shards.emplace_back();
            words = 0;
        }
        shards.back().push_back(exercise);
        words += lengthOf(exercise);
    }
    std::vector<Shard> shuffled;
    for (const std::uint32_t index : random.permutation(size32(shards))) {
        std::ranges::stable_sort(shuffled.emplace_back(std::move(shards[index])), std::greater(), lengthOf);
    }
    return shuffled;
}

/// Descends by Adam, a few shards at a step.
class Trainer {
public:
    Trainer(ParserWeights& weights, const Curriculum& curriculum, const ParserSettings& settings,
            Random& random)
        : weights_(weights), curriculum_(curriculum), settings_(settings), dropout_(settings.dropout, random),
          means_(weights.network.shape), squares_(means_), work_(shardsInStep, Work{means_}),
          clueSlopes_(weights.clueVectors.rows(), weights.network.shape.wordWidth), clueMeans_(clueSlopes_),
          clueSquares_(clueSlopes_) {}

    /// `rate` is from 0 to 1.
    void step(std::span<const Shard> shards, double rate) {
        ++steps_;
        forEachChunk(shards.size(), 1, [&](std::uint32_t index, std::uint32_t) {
            study(shards[index], extendHash(settings_.seed, pairKey(steps_, index)), work_[index]);
        });
        constexpr double greatestRate = 0.004;
        constexpr double decay = 0.05;
        const auto size = static_cast<float>(greatestRate * rate);
        const AdamStep adam{.rate = size,
                            .keptMean = 0.9F,
                            .keptSquare = 0.98F,
                            .keptWeight = static_cast<float>(1 - size * decay)};
        runTogether({[&] { moveNetwork(adam, size32(shards)); }, [&] { moveClues(adam, size32(shards)); }});
    }

private:
    /// What one shard gives.
    struct Work {
        NeuralNet slopes;
        Jagged<std::uint32_t> clues; ///< Those that each word was shown with.
        Matrix wordSlopes;
    };

    /// A clue is hidden more often the rarer it is, so that the network learns to do without unknown ones.
    [[nodiscard]] bool isHidden(std::uint32_t clue, bool isWord, Random& random) const {
        constexpr double rarity = 0.7;
        constexpr double ofWords = 0.15;
        constexpr double ofOthers = 0.07;
        const double forRarity = rarity / (rarity + curriculum_.clueCounts[clue]);
        return random.unit() < forRarity + (isWord ? ofWords : ofOthers);
    }

    void study(const Shard& shard, std::uint64_t seed, Work& work) const {
        Random random(seed);
        std::vector<std::uint32_t> lengths;
        std::vector<Target> targets;
        work.clues.clear();
        for (const std::uint32_t index : shard) {
            const Exercise& exercise = curriculum_.exercises[index];
            lengths.push_back(size32(exercise.targets));
            targets.insert(targets.end(), exercise.targets.begin(), exercise.targets.end());
            for (std::uint32_t position = 0; position < exercise.clues.size(); ++position) {
                for (const std::uint32_t clue : exercise.clues[position]) {
                    if (position == 0 || !isHidden(clue, clue == exercise.clues[position].front(), random)) {
                        work.clues.push(clue);
                    }
                }
                work.clues.closeRow();
            }
        }
        Matrix words(size32(targets), weights_.clueVectors.columns());
        for (std::uint32_t row = 0; row < words.rows(); ++row) {
            for (const std::uint32_t clue : work.clues[row]) {
                addScaled(words[row], weights_.clueVectors[clue]);
            }
        }
        for (Matrix* slopes : work.slopes.matrices()) {
            std::ranges::fill(slopes->values(), 0.0F);
        }
        NetPass(weights_.network, std::move(words), lengths, &dropout_, seed)
            .learn(targets, work.slopes, work.wordSlopes);
    }

    void moveNetwork(const AdamStep& adam, std::uint32_t shards) {
        const std::vector<Matrix*> matrices = weights_.network.matrices();
        forEachChunk(matrices.size(), 1, [&](std::uint32_t index, std::uint32_t) {
            const std::span<float> slopes = work_[0].slopes.matrices()[index]->values();
            for (std::uint32_t shard = 1; shard < shards; ++shard) {
                addScaled(slopes, work_[shard].slopes.matrices()[index]->values());
            }
            stepAdam(adam, slopes, means_.matrices()[index]->values(), squares_.matrices()[index]->values(),
                     matrices[index]->values());
        });
    }

    /// Only those that were seen.
    void moveClues(const AdamStep& adam, std::uint32_t shards) {
        std::vector<std::uint32_t> seen;
        for (const Work& work : std::span(work_).first(shards)) {
            for (std::uint32_t row = 0; row < work.clues.size(); ++row) {
                for (const std::uint32_t clue : work.clues[row]) {
                    addScaled(clueSlopes_[clue], work.wordSlopes[row]);
                    seen.push_back(clue);
                }
            }
        }
        sortUnique(seen);
        for (const std::uint32_t clue : seen) {
            stepAdam(adam, clueSlopes_[clue], clueMeans_[clue], clueSquares_[clue],
                     weights_.clueVectors[clue]);
            std::ranges::fill(clueSlopes_[clue], 0.0F);
        }
    }

    ParserWeights& weights_;
    const Curriculum& curriculum_;
    const ParserSettings& settings_;
    Dropout dropout_;
    NeuralNet means_;
    NeuralNet squares_;
    std::vector<Work> work_;
    Matrix clueSlopes_;
    Matrix clueMeans_;
    Matrix clueSquares_;
    std::uint32_t steps_ = 0;
};

ParserWeights trainWeights(const Curriculum& curriculum, const ParserSettings& settings, Progress& progress) {
    Random random(settings.seed);
    ParserWeights weights{Matrix(size32(curriculum.clueCounts), settings.shape.wordWidth),
                          initialNetwork(settings.shape, random)};
    constexpr double clueReach = 0.05;
    randomise(weights.clueVectors, clueReach, random);

    Trainer trainer(weights, curriculum, settings, random);
    for (std::uint32_t pass = 0; pass < settings.passes; ++pass) {
        const std::vector<Shard> shards = drawShards(curriculum, random);
        for (std::size_t first = 0; first < shards.size(); first += shardsInStep) {
            // The rate rises for a short while, and then falls evenly to nothing.
            constexpr double warming = 0.03;
            const double done = (pass + ratio(first + 1, shards.size() + 1)) / settings.passes;
            trainer.step(
                std::span(shards).subspan(first, std::min<std::size_t>(shardsInStep, shards.size() - first)),
                std::min(done / warming, 1 - done));
            progress.check();
        }
        progress.advance();
    }
    return weights;
}

/// A word's own vector takes in those of its company, so that parsing needs nothing more.
void absorbCompany(const Company& company, DependencyParser& parser) {
    for (const auto& [word, clues] : company) {
        internKey(parser.clueRows, word);
    }
    for (ParserWeights& weights : parser.networks) {
        Matrix vectors(size32(parser.clueRows), weights.clueVectors.columns());
        std::ranges::copy(weights.clueVectors.values(), vectors.values().begin());
        for (const auto& [word, clues] : company) {
            for (const Clue clue : clues) {
                if (const std::uint32_t row = valueOr(parser.clueRows, clue, noIndex); row != noIndex) {
                    addScaled(vectors[parser.clueRows.at(word)], weights.clueVectors[row]);
                }
            }
        }
        weights.clueVectors = std::move(vectors);
    }
}

} // namespace

DependencyParser trainParser(std::span<const ParsingLesson> lessons, const Company& company,
                             const ParserSettings& settings, Progress& progress) {
    DependencyParser parser;
    const Curriculum curriculum = curriculumOf(lessons, company, parser);
    if (parser.relations.size() < 2) {
        throw Error(Message::tr("There are no dependency trees to learn from. Use a CoNLL-U file whose HEAD "
                                "and DEPREL columns are filled in."));
    }
    if (parser.relations.size() > DependencyParser::mostRelations) {
        throw Error(Message::tr("A treebank to learn from has at most %1 different relations. Check that the "
                                "file's columns are in the usual order.")
                        .arg(DependencyParser::mostRelations));
    }
    ParserSettings own = settings;
    own.shape.relations = parser.relations.size();
    own.passes = settings.passes == 0 ? passesFor(curriculum) : settings.passes;
    progress.begin(Message::tr("Learning from the treebank"), std::size_t{own.passes} * own.networks);
    for (; parser.networks.size() < own.networks; ++own.seed) {
        parser.networks.push_back(trainWeights(curriculum, own, progress));
    }
    absorbCompany(company, parser);
    return parser;
}

} // namespace sukima
