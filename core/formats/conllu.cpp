#include "core/formats/dependencies.h"
#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

class ConlluSentence {
public:
    void take(Line line, const Reading& reading) {
        if (line.text.starts_with('#')) {
            return;
        }
        std::vector<std::string_view> fields = splitAt(line.text, '\t');
        fields = fields.size() == 1 ? splitAtSpaces(line.text) : fields;
        std::ranges::transform(fields, fields.begin(), trim);
        if (fields.size() < 8) {
            reading.fail(
                Message::tr("%2, line %3: a CoNLL-U word has ten fields between tabs, and this line has %1.")
                    .arg(fields.size()),
                line.number);
        }
        if (fields[0].find_first_of("-.") != std::string_view::npos) {
            return;
        }
        if (wholeNumber(fields[0]) != words_.size() + 1) {
            reading.fail(
                Message::tr(
                    "%2, line %3: word %1 should come here. Is the blank line between two sentences missing?")
                    .arg(words_.size() + 1),
                line.number);
        }
        const std::optional<std::uint32_t> head = wholeNumber(fields[6]);
        if (!head && fields[6] != "_") {
            reading.fail(Message::tr("%2, line %3: the head “%1” is not a word's number.").arg(fields[6]),
                         line.number);
        }
        line_ = words_.empty() ? line.number : line_;
        hasTree_ = head && (words_.empty() || hasTree_);
        const std::string_view form = fields[1].empty() ? "_" : fields[1];
        const std::string_view lemma = fields[2] == "_" || fields[2].empty() ? form : fields[2];
        words_.push_back({std::string(form), std::string(lemma),
                          named<PartOfSpeech>(fields[3]).value_or(PartOfSpeech::Unknown)});
        governors_.push_back(head.value_or(0) - 1);
        relations_.push_back(fields[7]);
        reading.checkLength(words_.size(), line.number);
    }

    void addTo(Reading& reading) const {
        if (!reading.addSentence(words_, line_) || !hasTree_) {
            return;
        }
        std::vector<Span> units;
        for (std::uint32_t at = 0; at < words_.size(); ++at) {
            units.push_back({at, at + 1});
        }
        std::optional<std::vector<Span>> spans = subtreeSpans(governors_, units);
        if (!spans) {
            reading.fail(Message::tr("%1, line %2: the heads of this sentence do not form a tree."), line_);
        }
        reading.trees.resize(reading.corpus.sentences.size());
        reading.trees.back() = std::move(*spans);
        addTriples(reading.corpus);
    }

private:
    /// A noun's lemma; in a script without spaces, with the compound that it ends.
    [[nodiscard]] std::string noun(std::uint32_t head) const {
        std::uint32_t first = head;
        while (first > 0 && isUnspaced(lastCharacter(words_[head].form)) &&
               relations_[first - 1].starts_with("compound") && governors_[first - 1] <= head) {
            --first;
        }
        const bool isJapaneseOrChinese = isUnspaced(lastCharacter(words_[head].form));
        return isJapaneseOrChinese ? join(formsOf(slice(words_, {first, head + 1})), "") : words_[head].lemma;
    }

    void addTriples(Corpus& corpus) const {
        struct Clause {
            std::uint32_t subject = noIndex;
            std::uint32_t object = noIndex;
            bool takesSuru = false;
            bool isActive = true;
        };
        std::vector<Clause> clauses(words_.size());
        std::vector<bool> isTopic(words_.size());
        for (std::uint32_t at = 0; at < words_.size(); ++at) {
            if (governors_[at] == noIndex) {
                continue;
            }
            Clause& clause = clauses[governors_[at]];
            const std::string_view relation = relations_[at];
            const std::string_view lemma = words_[at].lemma;
            clause.subject = relation == "nsubj" ? at : clause.subject;
            clause.object = relation == "obj" || relation == "dobj" ? at : clause.object;
            clause.takesSuru = clause.takesSuru || (relation == "aux" && at == governors_[at] + 1 &&
                                                    (lemma == "為る" || lemma == "する"));
            clause.isActive =
                clause.isActive && !relation.ends_with(":pass") &&
                !(relation == "aux" && contains(nameList("れる", "られる", "せる", "させる"), lemma));
            isTopic[governors_[at]] = isTopic[governors_[at]] || (relation == "case" && lemma == "は");
        }
        for (std::uint32_t verb = 0; verb < words_.size(); ++verb) {
            const Clause& clause = clauses[verb];
            if (words_[verb].tag == PartOfSpeech::Verb && clause.isActive && clause.subject != noIndex &&
                clause.object != noIndex) {
                const std::string& lemma = words_[verb].lemma;
                corpus.addTriple({noun(clause.subject),
                                  lemma == "為る" ? "する" : lemma + (clause.takesSuru ? "する" : ""),
                                  noun(clause.object), isTopic[clause.subject]});
            }
        }
    }

    Sentence words_;
    std::vector<std::uint32_t> governors_;
    std::vector<std::string_view> relations_;
    std::uint32_t line_ = 0;
    bool hasTree_ = false;
};

} // namespace

void readConllu(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress) {
    ConlluSentence sentence;
    forEachLine(text, progress, [&](Line line) {
        // A sentence ends where the next begins, so blank lines may be missing or doubled.
        const std::string_view content = trim(line.text);
        if (content.starts_with("1\t") || content.starts_with("1 ")) {
            std::exchange(sentence, {}).addTo(reading);
        }
        if (!content.empty()) {
            sentence.take({content, line.number}, reading);
        }
    });
    sentence.addTo(reading);
    markAsSplit(reading, options);
}

} // namespace sukima
