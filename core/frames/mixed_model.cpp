#include "core/frames/mixed_model.h"

#include "core/language/japanese/kin.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

// All the numbers in this file were chosen on development triples.
constexpr Emphasis ofSubjects{0.5F, 1, 0.7F, 0.3F, 0.7F, 0.7F};
constexpr Emphasis ofPartnerObjects{1, 0.5F, 0.3F, 0.7F, 0.7F, 0.7F};

TupleTable rowsWith(const Clauses& clauses, TripleColumn blank) {
    TupleTable rows{{{clauses.nouns.size()}, {clauses.verbs.size()}, {clauses.nouns.size()}}};
    for (const Clause& clause : clauses.all) {
        if (clause.words[blank] != noIndex) {
            rows.add(clause.words, clause.count);
        }
    }
    rows.mergeRows();
    return rows;
}

/// A triple that recurs says nothing more about other triples, so it counts once, as in Kneser-Ney smoothing.
/// Clauses without a partner may each have had another.
double distinctCount(const TupleTable& rows, std::uint32_t row, TripleColumn partner) {
    return rows[row][partner] == noIndex ? rows.counts[row] : 1;
}

/// A pivot is described by the words in its blank, by their last kanji, and a little by its partners.
DistributionSpace spaceOfPivots(const Clauses& clauses, const TupleTable& rows, TripleColumn blank,
                                TripleColumn pivot, TripleColumn partner) {
    constexpr std::uint32_t kinds = 3;
    constexpr std::size_t ofBlank = 4;
    const CountedWords& words = clauses.wordsOf(blank);
    const std::vector<std::uint32_t> kin =
        numberKin(words.size(), [&](std::uint32_t word) { return nounKinKey(words[word]); });
    std::vector<std::uint64_t> meetings;
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        const Tuple tuple = rows[row];
        if (tuple[pivot] == noIndex) {
            continue;
        }
        meetings.insert(meetings.end(), ofBlank, pairKey(tuple[pivot], tuple[blank] * kinds));
        if (!kin.empty()) {
            meetings.push_back(pairKey(tuple[pivot], kin[tuple[blank]] * kinds + 1));
        }
        if (tuple[partner] != noIndex) {
            meetings.push_back(pairKey(tuple[pivot], tuple[partner] * kinds + 2));
        }
    }
    return DistributionSpace(countMeetings(clauses.wordsOf(pivot).size(), std::move(meetings)));
}

std::vector<NounCompany::Entry> unitCompany(const Clauses& clauses, std::uint32_t noun, TripleColumn column,
                                            std::uint32_t withoutVerb = noIndex) {
    std::vector<NounCompany::Entry> entries =
        clauses.company.of(noun, column == SubjectColumn ? ofSubjects : ofPartnerObjects, withoutVerb);
    scaleToUnit(entries);
    return entries;
}

/// Gives a share to the words that were seen with both the pivot and the partner. It is bounded, or a common
/// subject would only ever be offered what it has had already.
void mixInTogether(std::span<MixedModel::Candidate> candidates) {
    constexpr double discount = 0.9;
    constexpr double strength = 10;
    constexpr double greatestShare = 0.15;
    double seen = 0;
    double kept = 0;
    for (const MixedModel::Candidate& candidate : candidates) {
        seen += candidate.together;
        kept += std::max(candidate.together - discount, 0.0);
    }
    const double share = std::min(kept / (seen + strength), greatestShare);
    for (MixedModel::Candidate& candidate : candidates) {
        candidate.probability = (1 - share) * candidate.probability +
                                share * ratio(std::max(candidate.together - discount, 0.0), kept);
    }
}

} // namespace

MixedModel::MixedModel(const Clauses& clauses, TripleColumn blank)
    : blank_(blank), pivot_(blank == VerbColumn ? ObjectColumn : VerbColumn),
      partner_(blank == SubjectColumn ? ObjectColumn : SubjectColumn), rows_(rowsWith(clauses, blank)),
      counts_(rows_.wordCounts(blank)), pivotCounts_(rows_.wordCounts(pivot_)),
      pivots_(spaceOfPivots(clauses, rows_, blank, pivot_, partner_)), clauses_(clauses) {
    const std::vector<double> asPartner = rows_.wordCounts(partner_);
    for (std::uint32_t noun = 0; noun < asPartner.size(); ++noun) {
        partners_.addRow(asPartner[noun] > 0 ? unitCompany(clauses, noun, partner_)
                                             : std::vector<NounCompany::Entry>());
    }
}

std::vector<double> MixedModel::likenessTo(std::uint32_t noun, std::uint32_t verb) const {
    std::vector<float> own(clauses_.company.featureCount());
    for (const NounCompany::Entry& entry : unitCompany(clauses_, noun, partner_, verb)) {
        own[entry.feature] = entry.weight;
    }
    std::vector<double> cosines(partners_.size());
    for (std::uint32_t other = 0; other < partners_.size(); ++other) {
        for (const NounCompany::Entry& entry : partners_[other]) {
            cosines[other] += own[entry.feature] * entry.weight;
        }
    }
    return cosines;
}

std::vector<double> MixedModel::borrow(std::uint32_t pivot, std::span<Candidate> candidates) const {
    std::vector<double> weights = pivots_.similaritiesTo(pivot);
    for (std::uint32_t other = 0; other < weights.size(); ++other) {
        weights[other] =
            other == pivot ? 0 : ratio(weights[other] * weights[other], std::sqrt(pivotCounts_[other]));
    }
    std::vector<double> shares(candidates.size());
    std::vector<double> mostLent(candidates.size());
    double total = 0;
    for (std::uint32_t row = 0; row < rows_.size(); ++row) {
        const Tuple tuple = rows_[row];
        const double lent =
            tuple[pivot_] == noIndex ? 0 : weights[tuple[pivot_]] * distinctCount(rows_, row, partner_);
        shares[tuple[blank_]] += lent;
        total += lent;
        if (lent > mostLent[tuple[blank_]]) {
            mostLent[tuple[blank_]] = lent;
            candidates[tuple[blank_]].similarPivot = tuple[pivot_];
        }
    }
    for (double& share : shares) {
        share = ratio(share, total);
    }
    return shares;
}

void MixedModel::fitPartner(Tuple given, std::span<Candidate> candidates) const {
    // Else the partner's own few clauses would drown all those of nouns like it.
    constexpr double mostLikeness = 0.3;
    constexpr double leastMean = 1e-3;
    constexpr double usualClauses = 5;
    const std::vector<double> likeness =
        likenessTo(given[partner_], blank_ == VerbColumn ? noIndex : given[VerbColumn]);
    std::vector<double> sums(candidates.size());
    std::vector<double> seen(candidates.size());
    for (std::uint32_t row = 0; row < rows_.size(); ++row) {
        if (const Tuple tuple = rows_[row]; tuple[partner_] != noIndex) {
            sums[tuple[blank_]] += std::min(likeness[tuple[partner_]], mostLikeness);
            ++seen[tuple[blank_]];
        }
    }
    const double mean = std::max(
        leastMean, ratio(std::reduce(sums.begin(), sums.end()), std::reduce(seen.begin(), seen.end())));
    double ofPivot = 0;
    double pivotTotal = 0;
    for (std::size_t word = 0; word < candidates.size(); ++word) {
        Candidate& candidate = candidates[word];
        candidate.partnerFit = (sums[word] / mean + usualClauses) / (seen[word] + usualClauses);
        ofPivot += candidate.partnerFit * candidate.withPivot;
        pivotTotal += candidate.withPivot;
    }
    for (Candidate& candidate : candidates) {
        candidate.partnerFit *= ofPivot > 0 ? pivotTotal / ofPivot : 1;
    }
}

std::vector<MixedModel::Candidate> MixedModel::predict(Tuple given, std::span<const double> lifts) const {
    constexpr double pivotDiscount = 0.6;
    constexpr double pivotStrength = 3;
    constexpr double shareOfBorrowed = 0.8;
    constexpr double powerOfFit = 1.3;
    std::vector<Candidate> candidates(counts_.size());
    std::vector<double> distinct(counts_.size());
    for (std::uint32_t row = 0; row < rows_.size(); ++row) {
        if (const Tuple tuple = rows_[row]; tuple[pivot_] == given[pivot_]) {
            distinct[tuple[blank_]] += distinctCount(rows_, row, partner_);
            candidates[tuple[blank_]].withPivot += rows_.counts[row];
            candidates[tuple[blank_]].together += tuple[partner_] == given[partner_] ? rows_.counts[row] : 0;
        }
    }
    const std::vector<double> borrowed = borrow(given[pivot_], candidates);
    fitPartner(given, candidates);

    // Absolute discounting: what the counts give up goes to the vaguer estimate.
    double spareOfPivot = pivotStrength;
    for (const double count : distinct) {
        spareOfPivot += std::min(count, pivotDiscount);
    }
    const double total = std::reduce(counts_.begin(), counts_.end());
    double sum = 0;
    for (std::size_t word = 0; word < candidates.size(); ++word) {
        Candidate& candidate = candidates[word];
        const double vague =
            shareOfBorrowed * borrowed[word] + (1 - shareOfBorrowed) * ratio(counts_[word], total);
        candidate.probability = (std::max(distinct[word] - pivotDiscount, 0.0) + spareOfPivot * vague) *
                                std::pow(candidate.partnerFit, powerOfFit) *
                                (lifts.empty() ? 1 : lifts[word]);
        sum += candidate.probability;
    }
    for (Candidate& candidate : candidates) {
        candidate.probability = ratio(candidate.probability, sum);
    }
    mixInTogether(candidates);
    return candidates;
}

} // namespace sukima
