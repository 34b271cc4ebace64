#include "core/publish/tree_exports.h"

#include "core/publish/latex_document.h"
#include "core/publish/phrase.h"
#include "core/support/files.h"
#include "core/support/ordering.h"

#include <fmt/format.h>

namespace sukima {
namespace {

/// Builds a tree from nodes that know their parents and come after them.
LabelledTree assemble(std::vector<LabelledTree> nodes,
                      const std::function<std::uint32_t(std::size_t)>& parentOf) {
    for (std::size_t node = nodes.size(); node-- > 1;) {
        std::vector<LabelledTree>& siblings = nodes[parentOf(node)].children;
        siblings.insert(siblings.begin(), std::move(nodes[node]));
    }
    return std::move(nodes.front());
}

/// `placed` lists spans from the top down and from the left, as a derivation does. Consumes the subtree at
/// `next`.
LabelledTree phraseTree(std::span<const std::pair<Span, std::string>> placed, std::size_t& next,
                        std::span<const Word> words, const WrittenWords& written) {
    const Span span = placed[next].first;
    LabelledTree tree{placed[next++].second};
    for (std::uint32_t at = span.begin; at < span.end;) {
        if (next < placed.size() && placed[next].first.begin == at && span.covers(placed[next].first)) {
            at = placed[next].first.end;
            tree.children.push_back(phraseTree(placed, next, words, written));
        } else {
            tree.children.push_back(
                {std::string(words[at].tag == PartOfSpeech::Unknown ? "W" : nameOf(words[at].tag)),
                 {{std::string(written[at])}}});
            ++at;
        }
    }
    return tree;
}

std::string quoted(std::string_view word) {
    std::string text = "\"";
    for (const char byte : word) {
        text.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(byte);
    }
    return text + '"';
}

} // namespace

LabelledTree schemaTreeOf(const Derivation& derivation, const WrittenWords& words) {
    std::vector<LabelledTree> nodes;
    for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
        nodes.push_back({Phrase::ofRule(derivation, node, words).text(inEnglish)});
    }
    return {"S",
            {assemble(std::move(nodes), [&](std::size_t node) { return derivation.nodes[node].parent; })}};
}

LabelledTree phraseTreeOf(const Derivation& derivation, std::span<const Word> words,
                          const WrittenWords& written) {
    std::vector<std::pair<Span, std::string>> placed;
    for (const Derivation::Node& node : derivation.nodes) {
        placed.emplace_back(node.span, categoryName(node.category));
    }
    std::size_t next = 0;
    return phraseTree(placed, next, words, written);
}

LabelledTree labelledTreeOf(const TreeExcerpt& excerpt, const TreeExplorer& explorer) {
    std::vector<LabelledTree> nodes;
    for (const TreeExcerpt::Node& node : excerpt.nodes) {
        const std::string text = node.item.isLeaf ? explorer.written(node.item).text()
                                                  : explorer.tree().pattern(node.item.index).runningText();
        nodes.push_back(
            {node.hidden > 0 ? fmt::format("… +{}", node.hidden) : (node.parent == noIndex ? "S" : text)});
    }
    return assemble(std::move(nodes), [&](std::size_t node) { return excerpt.nodes[node].parent; });
}

std::optional<TreeNotation> notationFor(const std::filesystem::path& path) {
    const std::string ending = fileEnding(path);
    if (ending == ".tex") {
        return TreeNotation::LatexForest;
    }
    if (ending == ".txt" || ending == ".rsyntaxtree") {
        return TreeNotation::RSyntaxTree;
    }
    return contains(nameList(".mrg", ".penn", ".ptb"), ending) ? std::optional(TreeNotation::Penn)
                                                               : std::nullopt;
}

std::string treeFile(const LabelledTree& tree, TreeNotation notation) {
    return notation == TreeNotation::LatexForest ? latexDocument(writeTree(tree, notation))
                                                 : writeTree(tree, notation);
}

std::string derivationFile(const Derivation& derivation, std::span<const Word> words,
                           const WrittenWords& written, TreeNotation notation) {
    return treeFile(notation == TreeNotation::Penn ? phraseTreeOf(derivation, words, written)
                                                   : schemaTreeOf(derivation, written),
                    notation);
}

std::string treebankText(const Snapshot& project) {
    std::string text;
    for (const Decision& decision : *project.decisions) {
        for (const AcceptedReading& reading : decision.accepted) {
            // Categories change with the tree and a decision does not, so every slot is just X.
            std::vector<std::pair<Span, std::string>> placed;
            for (const Constraint& node : reading.derivation) {
                placed.emplace_back(node.span, placed.empty() ? "S" : "X");
            }
            std::size_t next = 0;
            text +=
                writeTree(phraseTree(placed, next, decision.words, project.corpus->written(decision.words)),
                          TreeNotation::Penn);
        }
    }
    if (text.empty()) {
        throw Error(Message::tr("There is no treebank yet: no sentence has a chosen derivation."));
    }
    return text;
}

std::string grammarText(const Snapshot& project, Progress& progress) {
    const Parser parser = project.parser();
    const SchemaTree& tree = parser.grammar->tree();
    std::string text = "# category -> body <tab> count <tab> score, where score = (count + 1) / (the "
                       "category's uses + its distinct rules)\n";
    progress.begin(Message::tr("Writing the grammar"));
    for (const PublishedModel::Rule& rule : parser.model->published.rules()) {
        progress.check();
        if (parser.grammar->isBanned(rule.schema)) {
            continue;
        }
        text.append(categoryName(rule.category)).append(" ->");
        std::size_t slot = 0;
        for (const Symbol symbol : rule.schema == flatRule ? rule.filler : tree.spelling(rule.schema)) {
            text.append(" ").append(
                symbol == slotSymbol ? categoryName(parser.grammar->index().categoriesOf(rule.schema)[slot++])
                                     : quoted(tree.table.spellings[symbol]));
        }
        text += fmt::format("\t{}\t{:.8g}\n", rule.count, rule.score);
    }
    return text;
}

} // namespace sukima
