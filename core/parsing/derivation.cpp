#include "core/parsing/derivation.h"

#include "core/text/unicode.h"

namespace sukima {

Scaled Derivation::weight() const {
    Scaled product(1);
    for (const Node& node : nodes) {
        product *= node.weight;
    }
    return product;
}

std::vector<Span> Derivation::slotSpans() const {
    std::vector<Span> spans;
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        spans.push_back(nodes[index].span);
    }
    return spans;
}

std::vector<std::uint32_t> Derivation::childrenOf(std::uint32_t node) const {
    std::vector<std::uint32_t> children;
    for (std::uint32_t index = node + 1; index < nodes.size(); ++index) {
        if (nodes[index].parent == node) {
            children.push_back(index);
        }
    }
    return children;
}

bool Derivation::sameAs(const Derivation& other) const {
    return std::ranges::equal(nodes, other.nodes, [](const Node& a, const Node& b) {
        return a.span == b.span && a.rule == b.rule;
    });
}

std::vector<bool> Derivation::nodesNotIn(const Derivation& other) const {
    constexpr double roundingError = 1e-9;
    std::vector<bool> isAbsent;
    for (const Node& node : nodes) {
        isAbsent.push_back(std::ranges::none_of(other.nodes, [&](const Node& twin) {
            return twin.span == node.span && twin.rule == node.rule &&
                   std::abs(twin.weight.log() - node.weight.log()) < roundingError;
        }));
    }
    return isAbsent;
}

std::string bracketText(const Derivation& derivation, std::span<const std::string> words) {
    std::vector<std::string> parts;
    for (const std::string& word : words) {
        std::string& part = parts.emplace_back();
        for (const char byte : word) {
            part.append(byte == '[' || byte == ']' || byte == '\\' ? "\\" : "").push_back(byte);
        }
    }
    for (const Span span : derivation.slotSpans()) {
        parts[span.begin].insert(0, 1, '[');
        parts[span.end - 1] += ']';
    }
    return join(parts);
}

std::string ruleText(const Derivation& derivation, std::uint32_t node, const Grammar& grammar,
                     std::span<const std::string> words) {
    const Derivation::Node& placed = derivation.nodes[node];
    const std::string left = categoryName(placed.category) + " → ";
    if (isSchema(placed.rule)) {
        return left + grammar.numberedText(placed.rule);
    }
    std::vector<std::string> parts;
    Span rest = placed.span;
    for (const std::uint32_t child : derivation.childrenOf(node)) {
        parts.push_back(join(slice(words, {rest.begin, derivation.nodes[child].span.begin})));
        parts.emplace_back("X");
        rest.begin = derivation.nodes[child].span.end;
    }
    parts.push_back(join(slice(words, rest)));
    std::erase(parts, "");
    return left + join(parts, " + ");
}

} // namespace sukima
