#include "core/model/generation.h"

#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {

std::vector<std::uint32_t> Draft::openSlots() const {
    std::vector<std::uint32_t> open;
    for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
        if (derivation.nodes[node].rule == flatRule && words[derivation.nodes[node].span.begin].empty()) {
            open.push_back(node);
        }
    }
    return open;
}

void Draft::fill(std::uint32_t slot, std::span<const std::string> filler) {
    const std::uint32_t position = derivation.nodes[slot].span.begin;
    words.insert(words.erase(words.begin() + position), filler.begin(), filler.end());
    for (Derivation::Node& node : derivation.nodes) {
        node.span.begin += node.span.begin > position ? size32(filler) - 1 : 0;
        node.span.end += node.span.end > position ? size32(filler) - 1 : 0;
    }
}

void Draft::applySchema(std::uint32_t slot, SchemaId schema, const Grammar& grammar) {
    const Symbols symbols = grammar.tree().spelling(schema);
    fill(slot, grammar.tree().table.spell(symbols));
    std::vector<Derivation::Node> children;
    for (std::uint32_t at = 0; at < symbols.size(); ++at) {
        if (const std::uint32_t position = derivation.nodes[slot].span.begin + at;
            symbols[at] == slotSymbol) {
            children.push_back({{position, position + 1},
                                flatRule,
                                grammar.index().categoriesOf(schema)[children.size()],
                                slot});
        }
    }
    for (Derivation::Node& node : derivation.nodes) {
        node.parent += node.parent != noIndex && node.parent > slot ? size32(children) : 0;
    }
    derivation.nodes[slot].rule = schema;
    derivation.nodes.insert(derivation.nodes.begin() + slot + 1, children.begin(), children.end());
}

Generator::Surroundings Generator::surroundings(const Draft& draft, std::uint32_t slot) const {
    const NormalisedModel& model = trained_.model->normalised;
    const auto tokenAt = [&](std::uint32_t at) {
        return at < draft.words.size()
                   ? model.tokens(trained_.grammar->tree().table.spellings.find(draft.words[at]))
                   : edgeToken;
    };
    const std::uint32_t position = draft.derivation.nodes[slot].span.begin;
    Surroundings around{model.speller->start(), tokenAt(position - 1), tokenAt(position + 1)};
    for (std::uint32_t at = 0; at < position; ++at) {
        around.history =
            draft.words[at].empty() ? Speller::Context() : model.speller->after(around.history, tokenAt(at));
    }
    return around;
}

std::vector<std::string> Generator::drawFiller(Surroundings around) {
    const NormalisedModel& model = trained_.model->normalised;
    std::vector<std::string> filler;
    while (const std::optional<Token> token =
               model.fillers.draw(*model.speller, around.history, size32(filler), around.right, random_)) {
        const bool isUnknown = *token == model.tokens.unknown();
        if (filler.size() == limits::parsedWords || (isUnknown && model.tokens.rareWords() == 0)) {
            return {};
        }
        filler.emplace_back(
            trained_.grammar->tree()
                .table.spellings[*token + (isUnknown ? random_.below(model.tokens.rareWords()) : 0)]);
        around.history = model.speller->after(around.history, *token);
    }
    return filler;
}

std::optional<Draft> Generator::tryToComplete(Draft draft) {
    for (std::vector<std::uint32_t> open = draft.openSlots(); !open.empty(); open = draft.openSlots()) {
        const Surroundings around = surroundings(draft, open.front());
        const SchemaId rule = random_.pick(
            trained_.model->normalised.ruleProbabilities(*trained_.grammar, around.left, around.right));
        if (rule != flatRule) {
            draft.applySchema(open.front(), rule, *trained_.grammar);
        } else if (const std::vector<std::string> filler = drawFiller(around); !filler.empty()) {
            draft.fill(open.front(), filler);
        } else {
            return std::nullopt;
        }
        if (draft.words.size() > limits::parsedWords) {
            return std::nullopt;
        }
    }
    return draft;
}

Draft Generator::complete(const Draft& start) {
    for (int attempt = 0; attempt < 500; ++attempt) {
        if (std::optional<Draft> draft = tryToComplete(start)) {
            return std::move(*draft);
        }
    }
    throw Error(Message::tr("No sentence of at most %1 words came of this. Start from a shorter schema.")
                    .arg(limits::parsedWords));
}

std::vector<Generator::Option> Generator::options(const Draft& draft, std::uint32_t slot,
                                                  std::uint32_t count) {
    const Surroundings around = surroundings(draft, slot);
    const std::vector<double> probabilities =
        trained_.model->normalised.ruleProbabilities(*trained_.grammar, around.left, around.right);
    std::vector<Option> found;
    for (const SchemaId rule :
         orderByDescending(probabilities.size(), [&](SchemaId id) { return probabilities[id]; })) {
        if (rule != flatRule && probabilities[rule] > 0 && found.size() < count) {
            found.push_back({rule, {}, probabilities[rule]});
        }
    }
    for (std::uint32_t draw = 0; draw < count; ++draw) {
        std::vector<std::string> filler = drawFiller(around);
        if (std::ranges::find(found, filler, &Option::filler) == found.end() && !filler.empty()) {
            found.push_back({flatRule, std::move(filler), probabilities[flatRule]});
        }
    }
    return found;
}

std::vector<Draft> generateMany(const TrainedGrammar& trained, const Draft& start, std::uint32_t count,
                                std::uint64_t seed, Progress& progress) {
    progress.begin(Message::tr("Generating"), count);
    return mapEach(count, [&](std::uint32_t index) {
        progress.advance();
        return Generator(trained, extendHash(scramble(seed), index)).complete(start);
    });
}

std::vector<bool> areInCorpus(std::span<const Draft> drafts, const EncodedCorpus& text) {
    SequenceSet wanted;
    std::vector<std::uint32_t> idOfDraft;
    for (const Draft& draft : drafts) {
        std::vector<Symbol> symbols;
        for (const std::string& word : draft.words) {
            symbols.push_back(text.table.spellings.find(word));
        }
        idOfDraft.push_back(wanted.insert(symbols).first);
    }
    std::vector<bool> isFound(wanted.size());
    for (std::uint32_t index = 0; index < text.sentences.size(); ++index) {
        if (const std::uint32_t id = wanted.find(text.sentences[index]); id != noIndex) {
            isFound[id] = true;
        }
    }
    std::vector<bool> result;
    result.reserve(drafts.size());
    for (const std::uint32_t id : idOfDraft) {
        result.push_back(isFound[id]);
    }
    return result;
}

} // namespace sukima
