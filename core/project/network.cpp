#include "core/project/network.h"

#include "core/frames/word_lookup.h"
#include "core/project/class_names.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// For each node, whether it generalises each other.
std::vector<std::vector<bool>> generality(std::span<const NetworkNode> nodes) {
    SymbolTable table;
    std::vector<std::vector<Symbol>> symbols;
    for (const NetworkNode& node : nodes) {
        for (const PatternElement& element : node.query.pattern.elements) {
            table.add(element.word, 0);
        }
        symbols.push_back(node.query.pattern.encode(table));
    }
    const FinalPunctuation punctuation(table);
    std::vector<std::vector<bool>> isAbove(nodes.size(), std::vector<bool>(nodes.size()));
    for (std::size_t upper = 0; upper < nodes.size(); ++upper) {
        for (std::size_t lower = 0; lower < nodes.size() && !nodes[upper].subConstruction; ++lower) {
            const Symbols specific = symbols[lower];
            const bool isItsClass =
                nodes[lower].subConstruction && standsFor(nodes[lower].query, nodes[upper].query.pattern);
            isAbove[upper][lower] =
                upper != lower &&
                (isItsClass ||
                 (nodes[upper].query.scope == Scope::Phrase && matchesInside(symbols[upper], specific)) ||
                 matchesWhole(symbols[upper], specific) ||
                 matchesWhole(symbols[upper], specific.first(punctuation.bodyLength(specific))));
        }
    }
    return isAbove;
}

/// The words that a slot fit knows for a derivation's fillers.
std::vector<std::uint32_t> fillerWords(const SlotFit& fit, const Derivation& derivation,
                                       std::span<const std::uint32_t> children, std::span<const Word> words,
                                       const CorpusView& view) {
    const SymbolTable& table = view.text.table;
    const ContentWords content(words, table);
    std::vector<std::uint32_t> found;
    for (std::size_t slot = 0; slot < children.size(); ++slot) {
        const Span part = partOfFiller(derivation.nodes[children[slot]].span, fit.part,
                                       [&](std::uint32_t at) { return content.has(at); });
        std::vector<std::string> keys;
        for (const Word& word : slice(words, part)) {
            keys.push_back(table.identity.key(word));
        }
        found.push_back(fit.fit.words[slot].find(asCounted(runningText(keys), fit, view)));
    }
    return found;
}

std::vector<NetworkNode> nodesOf(const Snapshot& project) {
    std::vector<NetworkNode> nodes;
    std::map<std::string, std::size_t> placeOfSubject;
    const auto addSchema = [&](const Pattern& subject, const Query& query, std::vector<std::string> keys) {
        const auto [place, isNew] = placeOfSubject.emplace(subject.text(), nodes.size());
        if (isNew) {
            const SchemaNote& note = project.constructions->note(subject);
            nodes.push_back({{}, query, {}, note.name, note.meaning});
        }
        keys.push_back(subject.text());
        std::ranges::move(keys, std::back_inserter(nodes[place->second].keys));
    };
    for (const auto& [text, construction] : project.constructions->all()) {
        if (construction.note.isStarred) {
            addSchema(construction.subject, construction.query, construction.spellings);
        }
    }
    for (const auto& [key, name] : project.notebook->classNames) {
        if (key.isSpare() || !project.slotFits.contains(key.fit)) {
            continue;
        }
        const SlotFit& fit = *project.slotFits.at(key.fit);
        const Pattern subject = project.constructions->subjectOf(fit.query.pattern);
        addSchema(subject, fit.query.isInsideSentences() ? fit.query : Query{subject},
                  {fit.first.pattern.text()});
        nodes.push_back(
            {{networkKey(key)}, fit.query, key, name.text, subConstructionText(fit, key.index, 2)});
    }
    return nodes;
}

} // namespace

bool standsFor(const Query& query, const Pattern& schema) {
    const std::vector<PatternElement>& own = query.pattern.elements;
    return own.size() <= schema.elements.size() &&
           std::equal(own.begin(), own.end(), schema.elements.begin()) &&
           std::all_of(schema.elements.begin() + std::ssize(own), schema.elements.end(),
                       [](const PatternElement& element) { return isPunctuation(element.word); });
}

Network buildNetwork(const Snapshot& project) {
    const Notebook& notebook = *project.notebook;
    Network network{nodesOf(project)};
    std::map<std::string, std::uint32_t> indexOf;
    for (std::uint32_t index = 0; index < network.nodes.size(); ++index) {
        NetworkNode& node = network.nodes[index];
        for (const std::string& key : node.keys) {
            indexOf.emplace(key, index);
            if (!node.position && notebook.nodePositions.contains(key)) {
                node.position = notebook.nodePositions.at(key);
            }
        }
    }

    const std::vector<std::vector<bool>> isAbove = generality(network.nodes);
    for (std::uint32_t upper = 0; upper < isAbove.size(); ++upper) {
        for (std::uint32_t lower = 0; lower < isAbove.size(); ++lower) {
            // Two patterns that differ in final punctuation alone can each match the other; the shorter is
            // the more general.
            bool isDirect = isAbove[upper][lower] && (!isAbove[lower][upper] ||
                                                      network.nodes[upper].query.pattern.elements.size() <
                                                          network.nodes[lower].query.pattern.elements.size());
            for (std::size_t between = 0; between < isAbove.size() && isDirect; ++between) {
                isDirect = !(isAbove[upper][between] && isAbove[between][lower] && !isAbove[between][upper] &&
                             !isAbove[lower][between]);
            }
            if (isDirect) {
                network.elaborations.emplace_back(upper, lower);
            }
        }
    }
    for (const auto& [from, to] : notebook.extensionLinks) {
        if (indexOf.contains(from) && indexOf.contains(to)) {
            network.extensions.emplace_back(indexOf[from], indexOf[to]);
        }
    }
    return network;
}

Snapshot placeNodes(const Snapshot& project, const std::map<std::string, Position>& positions,
                    Progress& progress) {
    Notebook notebook = *project.notebook;
    notebook.nodePositions = positions;
    return project.with(std::move(notebook), progress);
}

Snapshot toggleExtension(const Snapshot& project, const NetworkNode& from, const NetworkNode& to,
                         Progress& progress) {
    Notebook notebook = *project.notebook;
    const std::size_t removed = std::erase_if(notebook.extensionLinks, [&](const auto& link) {
        return contains(from.keys, link.first) && contains(to.keys, link.second);
    });
    if (removed == 0) {
        notebook.extensionLinks.emplace(from.keys.front(), to.keys.front());
    }
    return project.with(std::move(notebook), progress);
}

std::vector<std::string> slotLabels(const Snapshot& project, const Derivation& derivation,
                                    std::span<const Word> words) {
    std::vector<std::string> labels(derivation.nodes.size());
    for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
        for (const auto& [id, fit] : project.slotFits) {
            if (!isSchema(derivation.nodes[node].rule) ||
                !standsFor(fit->query, project.grammar->tree().pattern(derivation.nodes[node].rule))) {
                continue;
            }
            const std::vector<std::uint32_t> children = derivation.childrenOf(node);
            const std::vector<std::uint32_t> known =
                fillerWords(*fit, derivation, children, words, project.view());
            const std::vector<double> joint = fit->fit.classes.joint(known);
            const std::string name = project.notebook->className(
                {id, static_cast<std::uint32_t>(std::ranges::max_element(joint) - joint.begin())});
            for (const std::uint32_t child : children) {
                labels[child] = std::ranges::min(known) == noIndex || name.empty() ? labels[child] : name;
            }
        }
    }
    return labels;
}

} // namespace sukima
