#include "core/schema/discovery.h"

#include "core/schema/shapes.h"
#include "core/schema/variants.h"

namespace sukima {
namespace {

constexpr std::uint32_t mostSampledWords = 3'000'000;
/// A well-formed pattern with so many instances is in the tree, telling or not. Of ten that a reader
/// would count, the analyser's mistakes leave about so many.
constexpr std::uint32_t entrenchedCount = 7;

std::uint32_t leastSentencesIn(std::uint32_t words) {
    constexpr std::uint32_t smallCorpus = 50'000;
    constexpr std::uint32_t wordsPerInstance = 300'000;
    return words < smallCorpus ? 3 : std::max(5U, words / wordsPerInstance);
}

/// Each further entry of a kind counts a little less, so that no kind crowds out the others.
void balanceKinds(std::vector<CountedSchema>& findings) {
    constexpr double halvingRank = 120;
    std::map<ConstructionKind, std::uint32_t> entries;
    std::vector<double> shares;
    for (const CountedSchema& finding : findings) {
        const bool isEntry = finding.variantOf == noIndex;
        shares.push_back(isEntry ? halvingRank / (halvingRank + entries[finding.kind.value()]++)
                                 : shares[finding.variantOf]);
    }
    for (std::size_t index = 0; index < findings.size(); ++index) {
        findings[index].telling *= shares[index];
    }
}

/// Frames of function words are the upper part of the tree, whether or not they are built as constructions.
bool belongsInTree(const Profile& profile) {
    const bool isFrame = std::ranges::none_of(profile.anchors, &AnchorProfile::isLexical) &&
                         (profile.anchors.size() > 1 || profile.anchors.front().servesSlot);
    const bool isArticle = profile.anchors.size() == 1 && profile.anchors.front().servesSlot;
    return isArticle || (isWellFormed(profile) && (isFrame || shapeOf(profile)));
}

/// The marks that end sentences. No unit has them, so parsing needs a schema for each.
std::set<Symbol> finalStops(const PhraseSample& sample) {
    std::set<Symbol> stops;
    for (std::uint32_t sentence = 0; sentence < sample.size(); ++sentence) {
        const SentencePhrases words = sample[sentence];
        const std::uint32_t end = words.size() - 1;
        if (const PhraseWord& last = words[end];
            last.isPunctuation() && words.fillerBefore({end, end}).size() > 0) {
            stops.insert(last.symbol);
        }
    }
    return stops;
}

} // namespace

std::vector<CountedSchema> countSchemas(const PhraseText& text, Progress& progress) {
    progress.begin(Message::tr("Reading the phrases"));
    const PhraseSample sample(text, mostSampledWords);
    const Chance chance(sample, size32(text.headwords().all()));
    const std::vector<Profile> profiles =
        profileRecurring(text, sample, chance, leastSentencesIn(sample.wordCount()), progress);

    std::vector<CountedSchema> schemas;
    for (const FoldedFinding& finding :
         foldVariants(rankProfiles(profiles, chance, text.text().table), text)) {
        schemas.push_back({spell(text, *finding.scored.profile), finding.scored.kind, finding.scored.telling,
                           finding.variantOf});
    }
    balanceKinds(schemas);
    for (const Profile& profile : profiles) {
        if (profile.count >= entrenchedCount && belongsInTree(profile)) {
            schemas.push_back({spell(text, profile)});
        }
        if (profile.count * profile.underOpenVerb >= entrenchedCount) {
            schemas.push_back({spell(text, profile, true, true)});
        }
    }
    for (const Symbol stop : finalStops(sample)) {
        schemas.push_back({Pattern::fromSymbols(std::array{slotSymbol, stop}, text.text().table)});
    }
    return schemas;
}

} // namespace sukima
