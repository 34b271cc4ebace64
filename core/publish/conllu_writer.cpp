#include "core/publish/conllu_writer.h"

#include "core/language/rules.h"
#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima {
namespace {

/// With single spaces between its pieces, and "_" if it has none.
std::string conlluCell(std::string_view text) {
    std::string cell;
    for (const std::string_view piece : splitAtSpaces(text)) {
        cell.append(cell.empty() ? "" : " ").append(piece);
    }
    return cell.empty() ? "_" : cell;
}

/// The file's own if they are all there and all differ, and otherwise the sentences' numbers.
std::vector<std::string> sentenceIds(const Corpus& corpus) {
    Vocabulary given;
    std::vector<std::string> ids;
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        const std::string_view id = findField(corpus.metadataOf(index), "sent_id").value_or("");
        if (splitAtSpaces(id).size() != 1 || given.add(id) != index) {
            break;
        }
        ids.emplace_back(id);
    }
    if (ids.size() < corpus.sentences.size()) {
        ids.clear();
        for (std::uint32_t number = 1; number <= corpus.sentences.size(); ++number) {
            ids.push_back(std::to_string(number));
        }
    }
    return ids;
}

/// Other formats allow several.
SentenceRecord withOneRoot(SentenceRecord sentence) {
    std::uint32_t root = noIndex;
    for (std::uint32_t at = 0; at < sentence.tree.dependencies.size(); ++at) {
        if (Dependency& arc = sentence.tree.dependencies[at]; arc.head == noIndex) {
            arc = {root, "parataxis"};
            root = std::min(root, at);
        }
    }
    return sentence;
}

void addWordLine(const SentenceRecord& sentence, std::uint32_t at, std::string_view misc,
                 std::string& lines) {
    const Word& word = sentence.words[at];
    std::string head = "_";
    std::string relation = "_";
    if (!sentence.tree.dependencies.empty()) {
        const Dependency& arc = sentence.tree.dependencies[at];
        head = std::to_string(numberedHead(arc.head));
        relation = arc.head == noIndex ? "root" : conlluCell(arc.relation);
        relation = relation == unlabelled ? "dep" : relation;
    }
    fmt::format_to(std::back_inserter(lines), "{}\t{}\t{}\t{}\t_\t_\t{}\t{}\t_\t{}\n", at + 1,
                   conlluCell(word.form), conlluCell(word.lemma), conlluCell(nameOf(word.tag)), head,
                   relation, misc);
}

/// The format wants the text to be just the tokens and their spaces, without what lies outside words.
void addTokens(const SentenceRecord& sentence, std::string& file) {
    const std::vector<Place>& places = sentence.written.places;
    std::string text;
    std::string lines;
    for (Span token; token.end < places.size();) {
        token = {token.end, token.end + 1};
        while (token.end < places.size() && places[token.end] == places[token.begin]) {
            ++token.end;
        }
        const bool isLast = token.end == places.size();
        const bool isSpaced =
            !isLast &&
            anyCharacter(textAt(sentence.written.text, {places[token.begin].end, places[token.end].begin}),
                         isWhiteSpace);
        const std::string_view misc = isSpaced || isLast ? "_" : "SpaceAfter=No";
        std::string form = conlluCell(sentence.words[token.begin].form);
        if (token.size() > 1) {
            form = conlluCell(ordinarySpelling(textAt(sentence.written.text, places[token.begin])));
            lines +=
                fmt::format("{}-{}\t{}\t_\t_\t_\t_\t_\t_\t_\t{}\n", token.begin + 1, token.end, form, misc);
        }
        for (std::uint32_t at = token.begin; at < token.end; ++at) {
            addWordLine(sentence, at, token.size() > 1 ? "_" : misc, lines);
        }
        text.append(form).append(isSpaced ? " " : "");
    }
    file.append("# text = ").append(text).append("\n").append(lines).append("\n");
}

} // namespace

std::string conlluText(const Corpus& corpus, Progress& progress) {
    if (corpus.sentences.empty()) {
        throw Error(Message::tr("The corpus has no sentences to export."));
    }
    progress.begin(Message::tr("Writing the corpus"), corpus.sentences.size());
    const std::vector<std::string> ids = sentenceIds(corpus);
    std::string file;
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        progress.advance();
        const SentenceOrigin& origin = corpus.origins[index];
        const bool startsSource = index == 0 || corpus.origins[index - 1].source != origin.source;
        if (startsSource) {
            file += "# newdoc id = " + conlluCell(corpus.source(origin.source).name) + '\n';
        }
        if (startsSource || corpus.origins[index - 1].paragraph != origin.paragraph) {
            file += "# newpar\n";
        }
        file += "# sent_id = " + ids[index] + '\n';
        for (const Field& field : corpus.fieldsOf(index)) {
            // These names mean something else in the format.
            const bool isTaken =
                field.name == "text" ||
                startsWithAny(field.name, nameList("newdoc", "newpar", "global.", "sent_id"));
            if (field.name != "sent_id" || field.value != ids[index]) {
                file += fmt::format("# {}{} = {}\n", isTaken ? "original_" : "", conlluCell(field.name),
                                    conlluCell(field.value));
            }
        }
        addTokens(withOneRoot(corpus.record(index)), file);
    }
    return file;
}

} // namespace sukima
