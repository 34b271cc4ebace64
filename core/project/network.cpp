#include "core/project/network.h"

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
                (isItsClass || matchesWhole(symbols[upper], specific) ||
                 matchesWhole(symbols[upper], specific.first(punctuation.bodyLength(specific))));
        }
    }
    return isAbove;
}

/// The words that a slot fit knows for a derivation's fillers.
std::vector<std::uint32_t> fillerWords(const SlotFit& fit, const Derivation& derivation,
                                       std::span<const std::uint32_t> children, std::span<const Word> words,
                                       const SymbolTable& table) {
    const ContentWords content(words, table);
    std::vector<std::uint32_t> found;
    for (std::size_t slot = 0; slot < children.size(); ++slot) {
        const Span part = partOfFiller(derivation.nodes[children[slot]].span, fit.part,
                                       [&](std::uint32_t at) { return content.has(at); });
        std::vector<std::string> keys;
        for (const Word& word : slice(words, part)) {
            keys.push_back(table.identity.key(word));
        }
        found.push_back(fit.fit.words[slot].find(runningText(keys)));
    }
    return found;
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
    Network network;
    std::map<std::string, std::uint32_t> indexOf;
    const auto add = [&](NetworkNode node) {
        if (indexOf.emplace(node.key, size32(network.nodes)).second) {
            network.nodes.push_back(std::move(node));
        }
    };
    const auto addSchema = [&](const std::string& pattern) {
        add({pattern,
             {Pattern::fromText(pattern)},
             {},
             notebook.note(pattern).name,
             notebook.note(pattern).meaning});
    };
    for (const auto& [pattern, note] : notebook.schemas) {
        if (note.isStarred) {
            addSchema(pattern);
        }
    }
    for (const auto& [key, name] : notebook.classNames) {
        if (const auto fit = project.slotFits.find(key.fit); fit != project.slotFits.end()) {
            const std::optional<SchemaId> schema =
                project.grammar ? project.schemaFor(fit->second->query.pattern) : std::nullopt;
            addSchema(
                (schema ? project.grammar->tree().pattern(*schema) : fit->second->query.pattern).text());
            add({networkKey(key), fit->second->query, key, name,
                 subConstructionText(*fit->second, key.index, 2)});
        }
    }

    const std::vector<std::vector<bool>> isAbove = generality(network.nodes);
    for (std::uint32_t upper = 0; upper < isAbove.size(); ++upper) {
        for (std::uint32_t lower = 0; lower < isAbove.size(); ++lower) {
            // Two patterns that differ in final punctuation alone can each match the other; the shorter is
            // the more general.
            bool isDirect =
                isAbove[upper][lower] &&
                (!isAbove[lower][upper] || network.nodes[upper].key.size() < network.nodes[lower].key.size());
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

std::string networkKey(ClassKey subConstruction) {
    return " fit " + std::to_string(subConstruction.fit) + " class " +
           std::to_string(subConstruction.index + 1);
}

void renameNetworkNode(Notebook& notebook, const std::string& from, const std::string& to) {
    if (const auto position = notebook.nodePositions.extract(from); position && !to.empty()) {
        notebook.nodePositions[to] = position.mapped();
    }
    for (auto link : std::exchange(notebook.extensionLinks, {})) {
        link = {link.first == from ? to : link.first, link.second == from ? to : link.second};
        if (!link.first.empty() && !link.second.empty()) {
            notebook.extensionLinks.insert(link);
        }
    }
}

std::vector<std::string> slotLabels(const Snapshot& project, const Derivation& derivation,
                                    std::span<const Word> words) {
    std::vector<std::string> labels(derivation.nodes.size());
    for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
        for (const auto& [id, fit] : project.slotFits) {
            if (derivation.nodes[node].rule == flatRule ||
                !standsFor(fit->query, project.grammar->tree().pattern(derivation.nodes[node].rule))) {
                continue;
            }
            const std::vector<std::uint32_t> children = derivation.childrenOf(node);
            const std::vector<std::uint32_t> known =
                fillerWords(*fit, derivation, children, words, project.text->table);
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
