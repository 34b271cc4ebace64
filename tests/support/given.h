#pragma once

#include "core/text/unicode.h"
#include "tests/support/readings.h"

#include <QTest>

#include <source_location>

namespace sukima::test {

/// Reads a small file and checks what came of it: Given("A dog.").reads("A dog.").lines("1"). Sentences and
/// other items are parted by " | ". A check that fails names its own line, and the later ones still run.
class Given {
public:
    using Here = std::source_location;

    explicit Given(std::string bytes, std::string name = "text.txt", const ImportOptions& options = {})
        : refusal_(refusal([&] { reading_ = readText(std::move(bytes), std::move(name), options); })) {}

    /// The sentences as written, and "line: text" for all that was set aside.
    Given& reads(const QString& sentences, const QString& asides = {}, Here here = Here::current()) {
        QStringList found;
        for (const SetAside& aside : reading_.setAside) {
            found << QString::fromStdString(std::to_string(aside.line) + ": " + aside.text);
        }
        check(writtenOf(reading_), sentences, here);
        return check(found.join(" | "), asides, here);
    }

    /// The reason for each thing set aside.
    Given& because(const QString& reasons, Here here = Here::current()) {
        QStringList found;
        for (const SetAside& aside : reading_.setAside) {
            found << QString::fromStdString(aside.reason.text());
        }
        return check(found.join(" | "), reasons, here);
    }

    Given& words(const QString& spaced, Here here = Here::current()) {
        return check(linesOf(reading_.corpus).join(" | "), spaced, here);
    }

    /// As analysisOf() gives it.
    Given& analysis(const QString& expected, Here here = Here::current()) {
        return check(analysisOf(reading_), expected, here);
    }

    /// "subject verb object", with は after a topic and ×count unless that is 1.
    Given& triples(const QString& expected, Here here = Here::current()) {
        QStringList found;
        const Shared<Corpus> corpus = asImported(reading_);
        for (const Triple& triple : corpus->triples) {
            const TripleText text = corpus->text(triple);
            found << QString::fromStdString(text.subject + (triple.subjectIsTopic ? "は " : " ") + text.verb +
                                            ' ' + text.object +
                                            (triple.count == 1 ? "" : " ×" + std::to_string(triple.count)));
        }
        return check(found.join(" | "), expected, here);
    }

    /// As fieldsAt() gives them, for every sentence.
    Given& fields(const QString& expected, Here here = Here::current()) {
        return check(eachSentence([&](std::uint32_t at) { return fieldsAt(reading_, at); }, " | "), expected,
                     here);
    }

    /// The line where each sentence starts, with spaces between them.
    Given& lines(const QString& expected, Here here = Here::current()) {
        const auto lineOf = [&](std::uint32_t at) { return QString::number(origin(at).line); };
        return check(eachSentence(lineOf, " "), expected, here);
    }

    /// ¶ for each sentence that starts a paragraph, and a stop for each that goes on with one.
    Given& paragraphs(const QString& expected, Here here = Here::current()) {
        const auto markOf = [&](std::uint32_t at) {
            return QString(at == 0 || origin(at).paragraph != origin(at - 1).paragraph ? "¶" : ".");
        };
        return check(eachSentence(markOf, ""), expected, here);
    }

    /// "relation>head" for each word. Heads count from 1, and a root's is 0.
    Given& heads(const QString& expected, Here here = Here::current()) {
        const auto headsOf = [&](std::uint32_t at) {
            QStringList links;
            for (const auto& [head, relation] : reading_.corpus.record(at).tree.dependencies) {
                links << QString::fromStdString(relation + '>' + std::to_string(numberedHead(head)));
            }
            return links.join(' ');
        };
        return check(eachSentence(headsOf, " | "), expected, here);
    }

    /// "label:begin-end" for each constituent, in the order in which they close.
    Given& phrases(const QString& expected, Here here = Here::current()) {
        const auto phrasesOf = [&](std::uint32_t at) {
            QStringList found;
            for (const auto& [span, label] : reading_.corpus.record(at).tree.constituents) {
                found << QString("%1:%2-%3").arg(QString::fromStdString(label)).arg(span.begin).arg(span.end);
            }
            return found.join(' ');
        };
        return check(eachSentence(phrasesOf, " | "), expected, here);
    }

    Given& format(const QString& name, Here here = Here::current()) {
        return check(QString::fromStdString(reading_.source.format), name, here);
    }

    Given& language(const QString& code, Here here = Here::current()) {
        return check(QString::fromStdString(reading_.source.language), code, here);
    }

    void isRefused(const QString& partOfMessage, Here here = Here::current()) {
        verify(refusal_.contains(partOfMessage), "refused with “" + refusal_ + "”", here);
    }

private:
    [[nodiscard]] const SentenceOrigin& origin(std::uint32_t at) const { return reading_.corpus.origins[at]; }

    QString eachSentence(const std::function<QString(std::uint32_t)>& describe, const char* separator) const {
        QStringList found;
        for (std::uint32_t at = 0; at < reading_.corpus.sentences.size(); ++at) {
            found << describe(at);
        }
        return found.join(separator);
    }

    Given& check(const QString& found, const QString& expected, Here here) {
        verify(refusal_.isEmpty() && found == expected,
               "\n   found:    " + found + refusal_ + "\n   expected: " + expected + "\n", here);
        return *this;
    }

    static void verify(bool holds, const QString& account, Here here) {
        QTest::qVerify(holds, "The reading", account.toUtf8().constData(), here.file_name(),
                       static_cast<int>(here.line()));
    }

    Reading reading_;
    QString refusal_;
};

} // namespace sukima::test
