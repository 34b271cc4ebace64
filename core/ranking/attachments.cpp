#include "core/ranking/attachments.h"

#include "core/support/ordering.h"
#include "core/syntax/projective.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// A function word is a unit too if it heads the sentence or another unit, like the "do" of "I do".
ContentWords unitsIn(const RivalSyntax& syntax) {
    std::vector<bool> isUnit = syntax.headsPhrase;
    const std::vector<Dependency>& arcs = syntax.tree.dependencies;
    for (std::uint32_t word = 0; word < arcs.size(); ++word) {
        if (syntax.headsPhrase[word] || arcs[word].head == noIndex) {
            for (std::uint32_t above = word; above != noIndex; above = arcs[above].head) {
                isUnit[above] = true;
            }
        }
    }
    return ContentWords(isUnit);
}

std::uint32_t distanceBetween(std::uint32_t one, std::uint32_t other) {
    return std::max(one, other) - std::min(one, other);
}

} // namespace

Attachments::Attachments(RivalSyntax syntax, const SymbolTable& table, WordOrder order)
    : order_(order), isAnalysed_(!syntax.tree.dependencies.empty()),
      units_(isAnalysed_ ? unitsIn(syntax) : ContentWords(syntax.tree.words, table)) {
    tree_ = std::move(syntax.tree);
    if (size() == 0) {
        return;
    }
    if (!isAnalysed_) {
        guessTree();
    }
    findOwners();
    describeUnits();
    weighArcs();
    const std::vector<std::uint32_t> heads = givenHeads();
    for (std::uint32_t unit = 0; unit < size(); ++unit) {
        sites_.push_back(findScopeSite(unit, heads));
    }
}

/// Only function words get heads: the next unit or, in a verb-final language, the last.
void Attachments::guessTree() {
    tree_.dependencies.resize(words().size());
    tree_.rivals.assign(words().size(), {});
    for (std::uint32_t word = 0; word < words().size(); ++word) {
        if (units_.has(word)) {
            continue;
        }
        const std::string& form = words()[word].form;
        const std::uint32_t next = units_.count({0, word});
        const bool leansBack =
            (order_ == WordOrder::VerbFinal || isPunctuation(form)) && !isOpeningMark(firstCharacter(form));
        const std::uint32_t head = units_[next == size() || (leansBack && next > 0) ? next - 1 : next];
        tree_.dependencies[word].head = head;
        tree_.rivals[word].push_back({head, 1});
    }
}

void Attachments::findOwners() {
    for (std::uint32_t word = 0; word < words().size(); ++word) {
        std::uint32_t owner = word;
        while (!units_.has(owner)) {
            owner = tree_.dependencies[owner].head;
        }
        unitOfWord_.push_back(units_.count({0, owner}));
    }
}

void Attachments::describeUnits() {
    using enum PartOfSpeech;
    std::uint32_t verbs = 0;
    for (std::uint32_t unit = 0; unit < size(); ++unit) {
        const Word& word = words()[units_[unit]];
        traits_.push_back({.tag = word.tag, .lemma = hashText(foldCase(word.lemma)), .verbsBefore = verbs});
        verbs += word.tag == Verb ? 1 : 0;
    }
    for (std::uint32_t at = 0; at < words().size(); ++at) {
        const Word& word = words()[at];
        const std::uint32_t unitsBefore = units_.count({0, at});
        if (isPunctuation(word.form) && unitsBefore > 0) {
            traits_[unitsBefore - 1].pauses = true;
        } else if (!units_.has(at) &&
                   contains(std::array{Adposition, Subordinator, Coordinator, Particle, Unknown}, word.tag)) {
            Clue& markers = traits_[unitOf(at)].markers;
            markers = extendHash(markers, hashText(foldCase(word.lemma)));
        }
    }
}

void Attachments::weighArcs() {
    // The analyser is surer than it should be. The power was chosen on the development treebanks.
    const double power = isAnalysed_ ? 0.5 : 1;
    constexpr double shareOfGuess = 1e-8;
    priors_.assign(choiceCount(), 0);
    for (std::uint32_t unit = 0; unit < size(); ++unit) {
        std::vector<double> probabilities(size());
        for (const Rival rival : tree_.rivals[units_[unit]]) {
            if (rival.head == noIndex) {
                probabilities[unit] += rival.probability;
            } else if (unitOf(rival.head) != unit) {
                probabilities[unitOf(rival.head)] += rival.probability;
            }
        }
        for (std::uint32_t head = 0; head < size(); ++head) {
            priors_[arc(unit, head)] =
                power * std::log(probabilities[head] + shareOfGuess * guess(unit, head));
        }
    }
}

/// A verb draws dependents from its whole clause, a noun those just before it, and a modifier seldom any. The
/// numbers were chosen on German and Chinese development treebanks.
double Attachments::guess(std::uint32_t unit, std::uint32_t head) const {
    using enum PartOfSpeech;
    constexpr double seldom = 0.05;
    constexpr double forVerbAsRoot = 8;
    constexpr double forVerbBetween = 0.1;
    constexpr double forEarlierNoun = 0.3;
    constexpr double fallingOfVerb = 0.15;
    const bool isVerb = traits_[head].tag == Verb;
    const bool isFinal = order_ == WordOrder::VerbFinal;
    double weight = contains(std::array{Verb, Noun, ProperNoun, Unknown}, traits_[head].tag) ? 1 : seldom;
    if (head == unit) {
        return weight * (isVerb ? forVerbAsRoot : 1) * (isFinal && unit + 1 < size() ? seldom : 1);
    }
    const Span reach{std::min(unit, head), std::max(unit, head)};
    if (std::ranges::any_of(slice(traits_, reach), &Traits::pauses)) {
        weight *= seldom;
    }
    if (traits_[reach.end].verbsBefore > traits_[reach.begin + 1].verbsBefore) {
        weight *= forVerbBetween;
    }
    if (head < unit && (isFinal || !isVerb)) {
        weight *= isFinal ? seldom : forEarlierNoun;
    }
    return weight / std::pow(real(reach.size()), isVerb ? fallingOfVerb : 1);
}

std::string_view Attachments::relationOf(std::uint32_t unit) const {
    return tree_.dependencies[units_[unit]].relation;
}

bool Attachments::isConjunct(std::uint32_t unit) const {
    return withoutSubtype(relationOf(unit)) == "conj";
}

std::vector<std::uint32_t> Attachments::givenHeads() const {
    std::vector<std::uint32_t> heads;
    for (std::uint32_t unit = 0; unit < size(); ++unit) {
        const std::uint32_t head = tree_.dependencies[units_[unit]].head;
        heads.push_back(head == noIndex ? unit : unitOf(head));
    }
    return heads;
}

std::optional<ScopeSite> Attachments::findScopeSite(std::uint32_t unit,
                                                    std::span<const std::uint32_t> heads) const {
    const auto joinsIt = [&](std::uint32_t other) {
        if (other >= size() || heads[other] != unit || !isConjunct(other)) {
            return false;
        }
        // A conjunct with an article of its own is out of the modifier's reach.
        const Span gap{units_[other - 1] + 1, units_[other]};
        return isNominal(traits_[other].tag) &&
               std::ranges::count(slice(words(), gap), PartOfSpeech::Determiner, &Word::tag) == 0;
    };
    if (unit == 0 || heads[unit - 1] != unit || !joinsIt(unit + 1) ||
        !contains(nameList("amod", "compound", "nummod", "nmod:poss"), relationOf(unit - 1))) {
        return std::nullopt;
    }
    ScopeSite site{{unit - 1, unit + 1}, {unit, unit + 2}};
    while (site.narrow.begin > 0 && heads[site.narrow.begin - 1] < unit &&
           heads[site.narrow.begin - 1] >= site.narrow.begin) {
        --site.narrow.begin;
    }
    while (joinsIt(site.wide.end)) {
        ++site.wide.end;
    }
    return site;
}

std::array<std::uint64_t, Attachments::featureCount> Attachments::features(std::uint32_t choice) const {
    const std::uint32_t unit = unitOfChoice(choice);
    const std::uint32_t head = choice - arc(unit, 0);
    const Traits& own = traits_[unit];
    if (head >= size()) {
        const std::uint32_t scope = head - size();
        const Traits& modifier = traits_[unit - 1];
        const Traits& second = traits_[unit + 1];
        return {clueOf("scope", scope),
                clueOf("scope of tag", scope, modifier.tag),
                clueOf("scope of word", scope, modifier.lemma),
                clueOf("scope of pair", scope, modifier.lemma, own.lemma),
                clueOf("scope by conjunction", scope, second.markers),
                clueOf("scope by tags", scope, own.tag, second.tag),
                clueOf("scope by first", scope, own.lemma),
                clueOf("scope by second", scope, second.lemma),
                clueOf("scope by both", scope, own.lemma, second.lemma),
                clueOf("scope by all", scope, modifier.lemma, own.lemma, second.lemma)};
    }
    const Traits& other = traits_[head];
    const unsigned side = (head <= unit ? 1U : 0U) + (head >= unit ? 2U : 0U);
    const auto band = static_cast<unsigned>(std::bit_width(distanceBetween(unit, head)));
    const std::uint32_t verbs = std::min(distanceBetween(own.verbsBefore, other.verbsBefore), 3U);
    const auto tagAt = [&](std::uint32_t at) { return at < size() ? traits_[at].tag : PartOfSpeech::Other; };
    return {clueOf("tags", side, own.tag, other.tag, band),
            clueOf("marker", side, own.markers, own.tag, other.tag),
            clueOf("marker and head", side, own.markers, other.lemma),
            clueOf("marked word", side, own.markers, own.lemma, other.tag),
            clueOf("pair", side, own.markers, own.lemma, other.lemma),
            clueOf("markers", side, own.markers, other.markers, band),
            clueOf("pauses", side, own.markers, own.pauses, other.tag, other.pauses),
            clueOf("verbs between", side, own.tag, other.tag, verbs),
            clueOf("tags before", side, own.tag, other.tag, tagAt(unit - 1), tagAt(head - 1)),
            clueOf("tags after", side, own.tag, other.tag, tagAt(unit + 1), tagAt(head + 1))};
}

double Attachments::score(std::uint32_t choice, const FeatureWeights& learnt) const {
    const std::uint32_t unit = unitOfChoice(choice);
    double sum = priors_[choice];
    if (!learnt.empty() && (choice < narrowScope(unit) || sites_[unit])) {
        for (const std::uint64_t feature : features(choice)) {
            sum += valueOr(learnt, feature, 0.0F);
        }
    }
    return sum;
}

std::vector<std::uint32_t> Attachments::wordHeads(std::span<const std::uint32_t> heads) const {
    constexpr float barred = -1e4F;
    constexpr float unforeseen = -15;
    const std::uint32_t count = size32(words());
    if (size() == 0) {
        return std::vector(count, noIndex);
    }
    // Positions count from 1 here, as in projective.h.
    Matrix scores(count + 1, count + 1);
    std::ranges::fill(scores.values(), barred);
    for (std::uint32_t word = 0; word < count; ++word) {
        const std::span<float> row = scores[word + 1];
        if (units_.has(word)) {
            const std::uint32_t head = units_[heads[unitOf(word)]];
            row[head == word ? 0 : head + 1] = 0;
            continue;
        }
        for (std::uint32_t unit = 0; unit < size(); ++unit) {
            row[units_[unit] + 1] =
                unforeseen - std::log(static_cast<float>(distanceBetween(word, units_[unit])));
        }
        for (const Rival rival : tree_.rivals[word]) {
            if (rival.head != noIndex) {
                float& score = row[rival.head + 1];
                score = std::max(score, static_cast<float>(std::log(rival.probability)));
            }
        }
    }
    std::vector<std::uint32_t> found;
    std::ranges::transform(bestHeads(scores.all()), std::back_inserter(found), headFromNumber);
    found.erase(found.begin());
    return found;
}

} // namespace sukima
