#include "core/schema/profile.h"

#include <cmath>
#include <mutex>

namespace sukima {
namespace {

using Part = AnchorProfile::Part;
using Role = PhraseWord::Role;

Part partOf(const PhraseWord& word) {
    using enum PartOfSpeech;
    if (word.isPossessive) {
        return Part::Possessive;
    }
    switch (word.tag) {
    case Auxiliary: return Part::Auxiliary;
    case Coordinator: return Part::Coordinator;
    case Adverb: return Part::Adverb;
    case Determiner: return word.isFunctionWord() ? Part::Determiner : Part::Pronoun;
    case Pronoun:
    case Numeral: return Part::Pronoun;
    case Adposition:
    case Subordinator:
    case Particle: return word.isFunctionWord() ? Part::Marker : Part::Adverb;
    case Noun: return word.isFunctionWord() ? Part::Marker : Part::Noun;
    case Verb: return word.isFunctionWord() ? Part::Auxiliary : Part::Verb;
    case Adjective:
        return word.isFunctionWord() || word.role == Role::Degree ? Part::Adverb : Part::Adjective;
    default: return Part::Other;
    }
}

/// One instance, with the questions that a profile asks of it.
struct Placed {
    SentencePhrases words;
    std::span<const std::uint16_t> places;

    [[nodiscard]] AnchorRange range() const { return {places.front(), places.back()}; }
    [[nodiscard]] bool isAnchor(std::uint32_t at) const { return contains(places, at); }
    [[nodiscard]] bool dependsOnAnchor(std::uint32_t at) const {
        return !isAnchor(at) && isAnchor(words[at].head);
    }
    [[nodiscard]] bool isHost(std::uint32_t at) const {
        return std::ranges::any_of(places, [&](std::uint32_t place) { return words[place].host == at; });
    }
    [[nodiscard]] bool lacksMarker(std::uint32_t place) const {
        for (std::uint32_t at = words[place].begin; at < words[place].end; ++at) {
            const PhraseWord& word = words[at];
            // Endings after those in the pattern only inflect it.
            const bool isLeftOut = at < places.front() || (at > place && place == places.back());
            if (isLeftOut && word.head == place && word.isFunctionWord() && !word.isPunctuation() &&
                word.tag != PartOfSpeech::Coordinator) {
                return true;
            }
        }
        return false;
    }
    [[nodiscard]] bool isUnderOpenVerb() const {
        return std::ranges::any_of(places, [&](std::uint32_t place) {
            const std::uint32_t verb = words[place].head;
            if (words[place].role != Role::Object || isAnchor(verb)) {
                return false;
            }
            const Span before = words.fillerBefore(range());
            const Span after = words.fillerAfter(range());
            return before.size() > 0 && after.size() > 0 &&
                   (before.covers({verb, verb + 1}) || after.covers({verb, verb + 1}));
        });
    }
};

class Profiler {
public:
    Profiler(const PhraseText& text, const PhraseSample& sample, const Chance& chance, Symbols core,
             std::span<const Instance> instances)
        : text_(text), sample_(sample), chance_(chance), core_(core), instances_(instances) {
        // So many instances, evenly spread, tell as much as all.
        constexpr std::size_t mostRead = 120;
        const std::size_t read = std::min(instances.size(), mostRead);
        for (std::size_t index = 0; index < read; ++index) {
            const Instance& instance = instances[index * instances.size() / read];
            read_.push_back({sample[instance.sentence], std::span(instance.places).first(anchorCount(core))});
        }
    }

    [[nodiscard]] Profile profile() const {
        Profile profile{.core = {core_.begin(), core_.end()},
                        .count = size32(instances_),
                        .spread = spread(),
                        .underOpenVerb = mean(&Placed::isUnderOpenVerb),
                        .before = edge(true),
                        .after = edge(false)};
        for (std::uint32_t at = 0; at < core_.size(); ++at) {
            if (core_[at] != slotSymbol) {
                const double share = ratio(profile.count, chance_.count(core_[at]));
                profile.cohesion = std::max(profile.cohesion, share);
                profile.leastCohesion = std::min(profile.leastCohesion, share);
                profile.anchors.push_back(
                    anchor(size32(profile.anchors), core_[at], at > 0 && core_[at - 1] == slotSymbol));
            }
        }
        return profile;
    }

private:
    template <typename Measure>
    [[nodiscard]] double mean(const Measure& measure) const {
        double sum = 0;
        for (const Placed& placed : read_) {
            sum += static_cast<double>(std::invoke(measure, placed));
        }
        return sum / real(read_.size());
    }

    /// The commonest value, with its share.
    template <typename Get>
    [[nodiscard]] auto mode(const Get& get) const {
        std::map<decltype(get(read_.front())), std::uint32_t> tally;
        for (const Placed& placed : read_) {
            ++tally[get(placed)];
        }
        const auto best = std::ranges::max_element(tally, {}, [](const auto& entry) { return entry.second; });
        return std::pair(best->first, ratio(best->second, read_.size()));
    }

    /// The passages that its instances fill, against those that they would fill by chance.
    [[nodiscard]] double spread() const {
        constexpr std::uint64_t passages = 64;
        std::uint64_t filled = 0;
        for (const Instance& instance : instances_) {
            filled |= std::uint64_t{1} << (instance.sentence * passages / sample_.size());
        }
        const double expected = passages * -std::expm1(-ratio(instances_.size(), passages));
        return std::min(1.0, std::popcount(filled) / std::min(expected, real(sample_.size())));
    }

    [[nodiscard]] Profile::Edge edge(bool isBefore) const {
        const auto ofNextWord = [&](const auto& test) {
            return mean([&](const Placed& placed) {
                const std::uint32_t next = isBefore ? placed.places.front() - 1U : placed.places.back() + 1U;
                return next < placed.words.size() && !placed.words[next].isPunctuation() &&
                       test(placed, placed.words[next]);
            });
        };
        const auto isAttached = [](const Placed& placed, const PhraseWord& word) {
            return word.isFunctionWord() && placed.isHost(word.host);
        };
        const auto isHosted = [&](const Placed& placed) {
            return std::ranges::any_of(placed.places, [&](std::uint32_t place) {
                const std::uint32_t host = placed.words[place].host;
                return isBefore ? host < placed.places.front() : host > placed.places.back();
            });
        };
        const auto fillerIn = [&](const Placed& placed) {
            return isBefore ? placed.words.fillerBefore(placed.range())
                            : placed.words.fillerAfter(placed.range());
        };
        const auto governs = [&](const Placed& placed) {
            const Span filler = fillerIn(placed);
            return filler.size() > 0 && placed.dependsOnAnchor(placed.words.headOf(filler));
        };
        return {.filled = mean([&](const Placed& placed) { return fillerIn(placed).size() > 0; }),
                .hosted = mean(isHosted),
                .governing = mean(governs),
                .attached = ofNextWord(isAttached),
                .bound = ofNextWord([&](const Placed& placed, const PhraseWord& word) {
                    return isAttached(placed, word) && !chance_.isCommonest(word.headword);
                }),
                .afterWord =
                    ofNextWord([](const Placed&, const PhraseWord& word) { return !word.isFunctionWord(); })};
    }

    /// The dictionary form, unless one form has set, or the next anchor is an ending that needs it.
    [[nodiscard]] Symbol spelling(std::uint32_t index, Symbol headword) const {
        constexpr double setShare = 0.9;
        const auto [form, share] = mode([&](const Placed& placed) {
            const PhraseWord& word = placed.words[placed.places[index]];
            return word.isPossessive ? headword
                                     : text_.headwords().uncapitalised(word.symbol, text_.text().table);
        });
        const auto endingFollows = [&](bool asAnchor) {
            return mean([&](const Placed& placed) {
                       const std::uint32_t next = placed.places[index] + 1U;
                       return next < placed.words.size() && placed.isAnchor(next) == asAnchor &&
                              placed.words[next].role == Role::Marker && placed.words[next].host < next;
                   }) > 0.5;
        };
        return endingFollows(true) || (share >= setShare && !endingFollows(false)) ? form : foreignSymbol;
    }

    [[nodiscard]] AnchorProfile anchor(std::uint32_t index, Symbol headword, bool followsGap) const {
        const auto usually = [&](const auto& test) {
            return mean([&](const Placed& placed) {
                       return test(placed, placed.words[placed.places[index]], placed.places[index]);
                   }) > 0.5;
        };
        using Word = const PhraseWord&;
        AnchorProfile anchor{
            .headword = headword,
            .spelling = spelling(index, headword),
            .part =
                mode([&](const Placed& placed) { return partOf(placed.words[placed.places[index]]); }).first,
            .isAdposition =
                usually([](const Placed&, Word word, auto) { return word.tag == PartOfSpeech::Adposition; }),
            .isCommonest = chance_.isCommonest(headword),
            .isCommon = chance_.isCommon(headword),
            .isParticle = chance_.isParticle(headword),
            .closesClauses = chance_.closesClauses(headword),
            .followsGap = followsGap,
            .followsHost = usually([](const Placed&, Word word, auto at) { return word.host < at; }),
            .servesSlot =
                usually([](const Placed& placed, Word word, auto) { return !placed.isAnchor(word.host); }),
            .marksArgument = usually(
                [](const Placed& placed, Word word, auto) { return placed.dependsOnAnchor(word.host); }),
            .marksCore = usually([](const Placed& placed, Word word, auto) {
                return contains(std::array{Role::Subject, Role::Object}, placed.words[word.host].role);
            }),
            .marksSubject = usually([](const Placed& placed, Word word, auto) {
                return placed.words[word.host].role == Role::Subject;
            }),
            .marksName = usually([&](const Placed& placed, Word word, auto) {
                const PhraseWord& host = placed.words[word.host];
                return host.isVariable && !text_.headwords().isPersonalPronoun(host.symbol);
            }),
            .isStem = usually([&](const Placed& placed, Word word, auto at) {
                return word.tag == PartOfSpeech::Verb && word.symbol == word.headword &&
                       at + 1U < placed.words.size() &&
                       placed.words[at + 1U].tag == PartOfSpeech::Auxiliary &&
                       placed.words[at + 1U].host == at;
            }),
            .isSubject = usually([](const Placed&, Word word, auto) { return word.role == Role::Subject; }),
            .isPiece = usually([](const Placed& placed, Word word, auto at) {
                return word.role == Role::Piece || (at > 0 && placed.words[at - 1U].role == Role::Piece &&
                                                    placed.words[at - 1U].head == at);
            }),
            .lacksMarker =
                usually([](const Placed& placed, Word, auto at) { return placed.lacksMarker(at); })};
        constexpr double nearlyAlways = 0.85;
        anchor.followsAuxiliary =
            followsGap && mean([&](const Placed& placed) {
                              const PhraseWord& previous = placed.words[placed.places[index] - 1U];
                              return previous.tag == PartOfSpeech::Auxiliary &&
                                     previous.host == placed.words[placed.places[index]].host;
                          }) >= nearlyAlways;
        if (index > 0) {
            anchor.rateFromPrevious = mean([&](const Placed& placed) {
                return chance_.rate(placed.words, placed.places[index - 1], placed.places[index]);
            });
            anchor.rateToPrevious = mean([&](const Placed& placed) {
                return chance_.rate(placed.words, placed.places[index], placed.places[index - 1]);
            });
        }
        if (followsGap) {
            anchor.followsDeterminer =
                mean([&](const Placed& placed) {
                    const PhraseWord& first = placed.words[placed.places[index - 1] + 1U];
                    return first.role == Role::Determiner && first.head == placed.places[index];
                }) > 0.5;
            anchor.onePhrase = mean([&](const Placed& placed) {
                return placed.words.isOnePhrase({placed.places[index - 1] + 1U, placed.places[index]});
            });
        }
        return anchor;
    }

    const PhraseText& text_;
    const PhraseSample& sample_;
    const Chance& chance_;
    Symbols core_;
    std::span<const Instance> instances_;
    std::vector<Placed> read_;
};

} // namespace

Pattern spell(const PhraseText& text, const Profile& profile, bool opens, bool closes) {
    std::vector<PatternElement> elements(opens ? 1 : 0);
    for (const AnchorProfile& anchor : profile.anchors) {
        elements.resize(elements.size() + (anchor.followsGap ? 1 : 0));
        const bool isSet = anchor.spelling < text.text().table.size();
        elements.push_back(
            {std::string(isSet ? text.text().table.spellings[anchor.spelling]
                               : text.headwords().dictionaryForm(anchor.headword, text.text().table))});
    }
    elements.resize(elements.size() + (closes ? 1 : 0));
    return {elements};
}

Pattern spell(const PhraseText& text, const Profile& profile) {
    // A verb has phrases beside it whatever its construction, and so has the noun of an idiom.
    const bool hasVerb = std::ranges::count(profile.anchors, Part::Verb, &AnchorProfile::part) > 0;
    const auto hasSlot = [&](const AnchorProfile& anchor, const Profile::Edge& edge, bool isBefore) {
        const bool isFree = anchor.part == Part::Verb ? isBefore : anchor.part == Part::Noun && hasVerb;
        return std::min(edge.hosted, edge.filled) > 0.5 ||
               (anchor.closesClauses && isBefore ? edge.governing > 0.5 : edge.governing > 0.9 && !isFree);
    };
    return spell(text, profile, hasSlot(profile.anchors.front(), profile.before, true),
                 hasSlot(profile.anchors.back(), profile.after, false));
}

std::vector<Profile> profileRecurring(const PhraseText& text, const PhraseSample& sample,
                                      const Chance& chance, std::uint32_t leastSentences,
                                      Progress& progress) {
    std::vector<Profile> profiles;
    std::mutex adding;
    forEachRecurring(
        sample, leastSentences,
        [&](Symbols core, std::span<const Instance> instances) {
            Profile profile = Profiler(text, sample, chance, core, instances).profile();
            const std::scoped_lock lock(adding);
            profiles.push_back(std::move(profile));
        },
        progress);
    std::ranges::sort(profiles, {}, &Profile::core);
    return profiles;
}

} // namespace sukima
