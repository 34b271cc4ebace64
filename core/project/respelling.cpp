#include "core/project/respelling.h"

namespace sukima {
namespace {

/// Spells patterns for one word identity, going by the words that they match in the corpus.
class Respeller {
public:
    Respeller(const Snapshot& before, WordIdentity wanted, Progress& progress)
        : corpus_(*before.corpus), texts_{before.text}, wanted_(wanted), progress_(progress) {}

    [[nodiscard]] Concordance hits(const Query& query, WordIdentity identity) {
        auto text =
            std::ranges::find(texts_, identity, [](const auto& each) { return each->table.identity; });
        if (text == texts_.end()) {
            text = texts_.insert(text, share(EncodedCorpus(corpus_, identity)));
        }
        // Limits on slots do not bear on how anchors are spelled.
        Query plain = query;
        for (PatternElement& element : plain.pattern.elements) {
            element.tag = PartOfSpeech::Unknown;
        }
        return findHits({corpus_, **text}, plain, {}, progress_);
    }

    /// With the anchors as this hit has them.
    [[nodiscard]] Pattern asIn(const Concordance& found, std::size_t hit, Pattern pattern) const {
        const std::span<const WordId> words = corpus_.sentences[found.hits[hit].sentence];
        std::uint32_t at = found.hits[hit].words.begin;
        std::size_t slot = 0;
        for (PatternElement& element : pattern.elements) {
            if (element.isSlot()) {
                at = found.fillers(hit)[slot++].end;
            } else {
                element.word = wanted_.key(corpus_.lexicon.word(words[at++]));
            }
        }
        return pattern;
    }

    /// As most of its hits have it. A pattern that matches nothing is spelled word by word.
    [[nodiscard]] Pattern respell(const FirstSpelling& first, Scope scope) {
        if (first.identity == wanted_) {
            return first.pattern;
        }
        Concordance found = hits({first.pattern, scope}, first.identity);
        if (found.hits.empty() && scope != Scope::Anywhere) {
            found = hits({first.pattern, Scope::Anywhere}, first.identity);
        }
        std::map<std::string, std::uint32_t> tally;
        for (std::size_t hit = 0; hit < found.hits.size(); ++hit) {
            ++tally[asIn(found, hit, first.pattern).text()];
        }
        if (!tally.empty()) {
            return Pattern::fromText(
                std::ranges::max_element(tally, {}, [](const auto& entry) { return entry.second; })->first);
        }
        Pattern pattern = first.pattern;
        for (PatternElement& element : pattern.elements) {
            if (!element.isSlot()) {
                const std::optional<WordId> known = corpus_.lexicon.commonest(element.word);
                element.word = wanted_.key(known ? corpus_.lexicon.word(*known) : Word::plain(element.word));
            }
        }
        return pattern;
    }

private:
    const Corpus& corpus_;
    std::vector<Shared<EncodedCorpus>> texts_;
    WordIdentity wanted_;
    Progress& progress_;
};

/// Each mark goes to the pattern as its own hit spells it.
void respellMarks(const Snapshot& before, Respeller& respeller, Notebook& notebook) {
    notebook.hitMarks.clear();
    for (const auto& [key, marks] : before.notebook->hitMarks) {
        const Query query = key.query();
        const Concordance found = respeller.hits(query, before.identity());
        HitMarks unmatched = marks;
        for (std::size_t hit = 0; hit < found.hits.size(); ++hit) {
            if (const auto entry = unmatched.extract(found.key(hit, *before.corpus))) {
                notebook.addMark({respeller.asIn(found, hit, query.pattern), query.scope}, entry.key(),
                                 entry.mapped());
            }
        }
        if (unmatched.empty()) {
            continue;
        }
        const Pattern usual = respeller.respell({query.pattern, before.identity()}, query.scope);
        for (const auto& [hit, mark] : unmatched) {
            notebook.addMark({usual, query.scope}, hit, mark);
        }
    }
}

} // namespace

void respellWork(const Snapshot& before, Snapshot& after, Progress& progress) {
    Respeller respeller(before, after.identity(), progress);
    Notebook notebook = *before.notebook;
    for (FiledNote& filed : notebook.notes) {
        filed.query.pattern = respeller.respell(filed.first, filed.query.scope);
    }
    respellMarks(before, respeller, notebook);
    after.notebook = share(std::move(notebook));

    for (auto& [id, fit] : after.slotFits) {
        SlotFit respelled = *fit;
        respelled.query.pattern = respeller.respell(fit->first, fit->query.scope);
        fit = share(std::move(respelled));
    }
    std::vector<Decision> decisions = *before.decisions;
    for (Decision& decision : decisions) {
        respellRules(decision, before.identity(), after.identity());
    }
    after.decisions = share(std::move(decisions));
}

Query SpelledQuery::in(const Snapshot& project, Progress& progress) const {
    return {Respeller(project, project.identity(), progress).respell({query.pattern, identity}, query.scope),
            query.scope};
}

} // namespace sukima
