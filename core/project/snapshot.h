#pragma once

#include "core/evaluation/evaluation.h"
#include "core/frames/frame_fit.h"
#include "core/frames/similar_slots.h"
#include "core/frames/slot_classes.h"
#include "core/project/constructions.h"
#include "core/ranking/learning.h"
#include "core/support/shared.h"
#include "core/text/subcorpus.h"

namespace sukima {

class ClauseCache;
std::shared_ptr<ClauseCache> newClauseCache();

/// Trees that the ranking was taught. They are kept, so that it can learn them again on any tree.
struct Treebank {
    std::string name;
    FileIdentity file;
    std::map<std::string, std::string> options; ///< How it was read, by the names on the command line.
    std::uint64_t seed = defaultSeed;
    std::vector<GoldSentence> sentences;
};

/// The greatest ids given out since the project was opened. Undo keeps them, so that an action which waited
/// its turn can never take a new sentence, source or fit for one that has gone.
struct LastIds {
    SourceId source = 0;
    SentenceId sentence = 0;
    FitId fit = 0;
};

/// A whole project at one moment. Its parts are immutable and shared between snapshots, so one is cheap to
/// copy and safe to read from any thread. An operation makes a new snapshot; saving writes the parts that
/// differ; undo goes back to the old one.
struct Snapshot {
    // The user's work.
    Shared<Corpus> corpus = share(Corpus());
    Shared<Notebook> notebook = share(Notebook());
    Shared<std::vector<Decision>> decisions = share(std::vector<Decision>()); ///< The oldest first.
    std::vector<Shared<Treebank>> treebanks;
    bool hasLostTreebank = false; ///< Format 1 was taught one, and kept only weights that no longer apply.
    std::optional<GrowthSettings> growthSettings; ///< As last used.

    // Models, which are saved as a cache and can be rebuilt. The first four are null without a tree.
    Shared<Growth> growth;
    Shared<History> history;
    Shared<Model> model;
    Shared<std::vector<std::uint32_t>>
        matches; ///< For each grown schema, in today's corpus, excluded or not.
    Shared<FeatureWeights> taught = share(FeatureWeights()); ///< From treebanks.
    Shared<Ranking> ranking = share(Ranking());              ///< `taught`, trained further on the decisions.
    std::map<FitId, Shared<FrameFit>> frameFits;
    std::map<FitId, Shared<SlotFit>> slotFits;
    /// A tree that grew from text since removed serves until the project is closed, but is not saved.
    bool treeHoldsRemovedText = false;

    // These follow from the rest; see derive().
    Shared<EncodedCorpus> text = share(EncodedCorpus(Corpus(), {}));
    Shared<Lazy<Headwords>> headwords = std::make_shared<Lazy<Headwords>>(); ///< Of `text`.
    Shared<Grammar> unsteered;
    Shared<Constructions> constructions = share(Constructions());
    Shared<Grammar> grammar;
    Shared<std::vector<std::uint32_t>> counts; ///< For each schema of `grammar`: its matches that count.
    /// What `ranking` was learnt from, if that is at hand and the corpus has not changed since.
    Shared<DecidedExamples> examples = share(DecidedExamples());
    std::shared_ptr<ClauseCache> clauseCache = newClauseCache(); ///< See clausesOf().
    LastIds lastIds;

    [[nodiscard]] WordIdentity identity() const { return growthSettings.value_or(GrowthSettings()).identity; }
    [[nodiscard]] CorpusView view() const { return {*corpus, *text, headwords}; }
    /// How the tree's schemas match, and so how a search does unless the user chooses.
    [[nodiscard]] Scope scope() const {
        return growth && growth->tree.isOfPhrases() ? Scope::Phrase : Scope::Whole;
    }
    [[nodiscard]] Query query(Pattern pattern) const { return {std::move(pattern), scope()}; }
    /// It has no limits, and it has a slot unless the tree is of phrases or has it already.
    [[nodiscard]] bool canBeSchema(const Pattern& pattern) const {
        return !pattern.isLimited() &&
               (pattern.slotCount() > 0 || scope() == Scope::Phrase || schemaFor(pattern));
    }
    /// Sets `text`, and forgets what was made of the old one.
    void encodeAs(WordIdentity wordIdentity);
    [[nodiscard]] bool isTreeStale() const { return growth && growth->corpusChecksum != text->checksum; }

    /// These three throw an Error if no tree has been grown.
    void requireTree() const;
    [[nodiscard]] Parser parser() const;
    [[nodiscard]] SlotAtlas slotAtlas(Progress& progress) const;
    /// The tree's schema for a pattern, which may leave out the final punctuation.
    [[nodiscard]] std::optional<SchemaId> schemaFor(const Pattern& pattern) const;
    /// Throws an Error unless the tree is as new as the corpus, since only then are the two trained on the
    /// same text.
    [[nodiscard]] Baselines baselines(Progress& progress) const;
    /// Reads a typed pattern; `text` need not be spaced.
    [[nodiscard]] Pattern pattern(std::string_view typed) const;
    /// The query that its marks are filed under. For phrases, that may be another spelling of it.
    [[nodiscard]] Query filedAs(const Query& query) const;
    [[nodiscard]] const HitMarks& marks(const Query& query) const { return notebook->marks(filedAs(query)); }
    /// With the user's marks.
    [[nodiscard]] Concordance concordance(const Query& query, Progress& progress) const;
    /// The same in a subcorpus, if one is given. Throws an Error if the corpus has none such.
    [[nodiscard]] Concordance concordance(const Query& query, const std::optional<Subcorpus>& subcorpus,
                                          Progress& progress) const;
    [[nodiscard]] const Decision* decisionFor(std::span<const Word> words) const;
    /// A blank one if nothing is decided about the sentence.
    [[nodiscard]] Decision decisionOn(const Sentence& words) const;
    /// With 0, the latest. Throws an Error if there is none such.
    [[nodiscard]] std::pair<FitId, Shared<FrameFit>> frameFit(FitId id = 0) const;
    /// Of either kind; null if there is none such.
    [[nodiscard]] const ClassFit* classFit(FitId id) const;
    /// The id of the query's slot classes, with or without its final stop; or 0.
    [[nodiscard]] FitId slotFitFor(const Query& query) const;

    /// Brings the derived parts up to date after a change from `before`.
    void derive(const Snapshot& before, Progress& progress);
    /// For operations: this project with another notebook.
    [[nodiscard]] Snapshot with(Notebook changed, Progress& progress) const;
};

} // namespace sukima
