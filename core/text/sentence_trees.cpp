#include "core/text/sentence_trees.h"

#include "core/support/error.h"
#include "core/support/limits.h"

namespace sukima {

static_assert(limits::sentenceWords < UINT16_MAX && limits::relationNames < UINT16_MAX);

SyntaxTree SentenceTrees::operator[](std::uint32_t sentence) const {
    SyntaxTree tree{.origin = origins_[sentence]};
    tree.dependencies.reserve(arcs_[sentence].size());
    for (const Arc arc : arcs_[sentence]) {
        tree.dependencies.push_back({headFromNumber(arc.head), std::string(relations_[arc.relation])});
    }
    for (const Bracket bracket : brackets_[sentence]) {
        tree.constituents.push_back({{bracket.begin, bracket.end}, std::string(labels_[bracket.label])});
    }
    return tree;
}

bool SentenceTrees::isSame(std::uint32_t sentence, const SentenceTrees& other, std::uint32_t twin) const {
    const auto isSameArc = [&](Arc own, Arc its) {
        return own.head == its.head && relations_[own.relation] == other.relations_[its.relation];
    };
    const auto isSameBracket = [&](Bracket own, Bracket its) {
        return own.begin == its.begin && own.end == its.end && labels_[own.label] == other.labels_[its.label];
    };
    return origins_[sentence] == other.origins_[twin] &&
           std::ranges::equal(arcs_[sentence], other.arcs_[twin], isSameArc) &&
           std::ranges::equal(brackets_[sentence], other.brackets_[twin], isSameBracket);
}

void SentenceTrees::add(const SyntaxTree& tree) {
    arcs_.addRow(arcsOf(tree));
    brackets_.addRow(bracketsOf(tree));
    origins_.push_back(tree.origin);
}

void SentenceTrees::addFrom(const SentenceTrees& other, std::uint32_t sentence) {
    for (const Arc arc : other.arcs_[sentence]) {
        arcs_.push({arc.head, numberOf(other.relations_[arc.relation])});
    }
    for (const Bracket bracket : other.brackets_[sentence]) {
        brackets_.push({bracket.begin, bracket.end, labels_.add(other.labels_[bracket.label])});
    }
    arcs_.closeRow();
    brackets_.closeRow();
    origins_.push_back(other.origins_[sentence]);
}

void SentenceTrees::replace(std::uint32_t sentence, const SyntaxTree& tree) {
    arcs_.replaceRow(sentence, arcsOf(tree));
    brackets_.replaceRow(sentence, bracketsOf(tree));
    origins_[sentence] = tree.origin;
}

std::uint16_t SentenceTrees::numberOf(std::string_view name) {
    const std::uint32_t relation = relations_.add(name);
    if (relation >= limits::relationNames) {
        throw Error(Message::tr("A project's trees have at most %1 different relations. Check that the "
                                "file's columns are in the usual order.")
                        .arg(limits::relationNames));
    }
    return static_cast<std::uint16_t>(relation);
}

std::vector<SentenceTrees::Arc> SentenceTrees::arcsOf(const SyntaxTree& tree) {
    std::vector<Arc> arcs;
    arcs.reserve(tree.dependencies.size());
    for (const Dependency& dependency : tree.dependencies) {
        arcs.push_back(
            {static_cast<std::uint16_t>(numberedHead(dependency.head)), numberOf(dependency.relation)});
    }
    return arcs;
}

std::vector<SentenceTrees::Bracket> SentenceTrees::bracketsOf(const SyntaxTree& tree) {
    std::vector<Bracket> brackets;
    brackets.reserve(tree.constituents.size());
    for (const Constituent& constituent : tree.constituents) {
        brackets.push_back({static_cast<std::uint16_t>(constituent.words.begin),
                            static_cast<std::uint16_t>(constituent.words.end),
                            labels_.add(constituent.label)});
    }
    return brackets;
}

} // namespace sukima
