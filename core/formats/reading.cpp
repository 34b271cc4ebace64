#include "core/formats/reading.h"

#include "core/support/limits.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <charconv>

namespace sukima {

Message controlCharacterReason() {
    return Message::tr("It has a control character, which is not text");
}

void Reading::putAside(std::uint32_t line, Message reason, std::string_view text) {
    setAside.push_back({source.name, line, std::move(reason), std::string(text)});
}

bool Reading::add(SentenceRecord sentence) {
    const std::uint32_t length = size32(sentence.words);
    checkLength(length, sentence.line);
    if (length == 0) {
        return false;
    }
    const bool isJoined = !sentence.written.fits(length);
    if (isJoined) {
        sentence.written = joinWords(formsOf(sentence.words), source.language);
    }
    checkBytes(sentence.written.text.size(), sentence.line);
    if (anyCharacter(sentence.written.text, isControl)) {
        putAside(sentence.line, controlCharacterReason(), sentence.written.text);
        return false;
    }
    for (Word& word : sentence.words) {
        word.form = ordinarySpelling(word.form);
        word.lemma = word.lemma.empty() ? word.form : ordinarySpelling(word.lemma);
        if (trim(word.form).empty() || word.form.find('\n') != std::string::npos) {
            putAside(sentence.line, Message::tr("One of its words is blank or broken over lines"),
                     sentence.written.text);
            return false;
        }
    }
    if (!sentence.tree.fits(length)) {
        putAside(sentence.line, Message::tr("The tree is faulty, so only the words were kept"), {});
        sentence.tree = {};
    }
    if (isJoined) {
        joinedRows.push_back(corpus.sentences.size());
    }
    sentence.paragraph = paragraph;
    corpus.add(sentence);
    if (!sentence.tree.empty()) {
        trees.resize(corpus.sentences.size());
        trees.back() = sentence.tree.spans();
    }
    return true;
}

void Reading::fail(Message message, std::uint32_t line) const {
    throw Error(std::move(message).arg(source.name).arg(line));
}

void Reading::checkLength(std::size_t words, std::uint32_t line) const {
    if (words > limits::sentenceWords) {
        fail(Message::tr("%2, line %3: a sentence has more than %1 words. Check that the text marks where "
                         "its sentences end.")
                 .arg(limits::sentenceWords),
             line);
    }
}

void Reading::checkBytes(std::size_t bytes, std::uint32_t line) const {
    if (bytes > limits::sentenceBytes) {
        fail(Message::tr(
                 "%2, line %3: a sentence is longer than the limit of %1 bytes. Check that the text marks "
                 "where its sentences end.")
                 .arg(limits::sentenceBytes),
             line);
    }
}

std::optional<std::uint32_t> wholeNumber(std::string_view text) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace sukima
