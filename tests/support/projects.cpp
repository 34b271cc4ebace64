#include "tests/support/projects.h"

#include "core/text/unicode.h"

#include <SQLiteCpp/Database.h>

#include <sstream>

namespace sukima::test {
namespace {

class Lines {
public:
    template <typename... Parts>
    void add(const Parts&... parts) {
        std::ostringstream line;
        line.precision(std::numeric_limits<double>::max_digits10);
        ((line << parts << " | "), ...);
        lines_ << QString::fromStdString(line.str());
    }

    void addWords(std::span<const Word> words) {
        std::string text;
        for (const Word& word : words) {
            text += word.form + '/' + word.lemma + '/' + std::string(nameOf(word.tag)) + ' ';
        }
        add("  words", text);
    }

    [[nodiscard]] const QStringList& all() const { return lines_; }

private:
    QStringList lines_;
};

void addTextAndTree(const SentenceRecord& sentence, Lines& lines) {
    std::ostringstream shape;
    shape << nameOf(sentence.tree.origin) << ' ';
    for (const Place place : sentence.written.places) {
        shape << place.begin << '-' << place.end << ' ';
    }
    for (const Dependency& dependency : sentence.tree.dependencies) {
        shape << dependency.relation << '>' << dependency.head << ' ';
    }
    for (const Constituent& phrase : sentence.tree.constituents) {
        shape << phrase.label << '[' << phrase.words.begin << ',' << phrase.words.end << "] ";
    }
    lines.add("  text", sentence.written.text, shape.str());
}

void addCorpus(const Corpus& corpus, Lines& lines) {
    for (const Source& source : corpus.sources) {
        lines.add("source", source.id, source.name, source.checksum, source.file.place, source.file.bytes,
                  source.language, source.fields.lines());
        for (const SetAside& item : *source.setAside) {
            lines.add("  set aside", item.source, item.line, item.reason.text(), item.text);
        }
        for (const auto& [name, value] : readingOptionsOf(source)) {
            lines.add("  option", name, value);
        }
    }
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        const SentenceOrigin& origin = corpus.origins[index];
        lines.add("sentence", origin.id, origin.source, origin.line, corpus.metadataOf(index),
                  origin.paragraph, origin.followsDirectly);
        const SentenceRecord sentence = corpus.record(index);
        lines.addWords(sentence.words);
        addTextAndTree(sentence, lines);
    }
    for (const Triple& triple : corpus.triples) {
        const TripleText text = corpus.text(triple);
        lines.add("triple", text.subject, text.verb, text.object, text.subjectIsTopic, triple.count,
                  triple.source, triple.sentence);
    }
}

void addNotebook(const Notebook& notebook, Lines& lines) {
    for (const auto& [query, first, note] : notebook.notes) {
        lines.add("note", query.pattern.text(), static_cast<int>(query.scope), first.pattern.text(),
                  first.identity.byLemma, first.identity.ignoringCase, note.name, note.meaning, note.notes,
                  note.isStarred, note.isBanned, note.isAdded);
    }
    for (const auto& [key, marks] : notebook.hitMarks) {
        for (const auto& [hit, mark] : marks) {
            lines.add("mark", key.pattern, static_cast<int>(key.scope), hit.sentence, hit.firstWord,
                      mark.isExcluded, mark.label);
            for (const Span filler : mark.fillers) {
                lines.add("  filler", filler.begin, filler.end);
            }
        }
    }
    // A name may go to another class when its fit is made again.
    std::multiset<std::pair<FitId, std::string>> names;
    for (const auto& [key, name] : notebook.classNames) {
        names.emplace(key.fit, name.text);
    }
    for (const auto& [fit, name] : names) {
        lines.add("class name", fit, name);
    }
    lines.add("topics", notebook.triples.includesTopics);
    for (const TripleText& triple : notebook.triples.excluded) {
        lines.add("excluded", triple.subject, triple.verb, triple.object);
    }
    lines.add("network", notebook.nodePositions.size(), notebook.extensionLinks.size());
}

void addFit(FitId id, const ClassFit& fit, const Notebook& notebook, Lines& lines) {
    lines.add("fit", id, fit.checksum, fit.logLikelihood, fit.settings.classes, fit.settings.seed);
    for (std::uint32_t index = 0; index < fit.classes.classCount(); ++index) {
        lines.add("  class", fit.classes.priors[index], fit.classes.wordGivenClass(0, 0)[index],
                  notebook.className({id, index}));
    }
}

} // namespace

std::filesystem::path pathTo(const QString& path) {
    return pathFromUtf8(path.toStdString());
}

ProjectFile openProject(const QString& path) {
    return ProjectFile::open(pathTo(path), unwatched());
}

Snapshot loadProject(const QString& path) {
    return openProject(path).saved();
}

QString saveProject(const QTemporaryDir& folder, const QString& name, const Snapshot& project) {
    ProjectFile::create(pathTo(folder.filePath(name))).save(project, unwatched());
    return folder.filePath(name);
}

QString copyFixture(const QTemporaryDir& folder, const QString& name) {
    return writeFile(folder, name, contentOf(sourcePath("tests/fixtures/" + name)));
}

void runSql(const QString& path, const std::string& statements) {
    SQLite::Database(path.toStdString(), SQLite::OPEN_READWRITE).exec(statements);
}

QString askSql(const QString& path, const std::string& query) {
    return QString::fromStdString(SQLite::Database(path.toStdString()).execAndGet(query).getString());
}

QString textOf(std::span<const Message> messages) {
    QStringList lines;
    for (const Message& message : messages) {
        lines << QString::fromStdString(message.text());
    }
    return lines.join('\n');
}

Snapshot withText(const Snapshot& project, std::string bytes, std::string name,
                  const ImportOptions& options) {
    std::vector<Reading> readings;
    readings.push_back(readText(std::move(bytes), std::move(name), options));
    ImportReport report;
    return addReadings(project, std::move(readings), false, report, unwatched());
}

Snapshot farm() {
    std::string text;
    for (const std::string keeper : {"farmer", "mother", "team", "club"}) {
        for (const std::string kept : {"bees", "hens", "points", "leads", "goats", "titles"}) {
            text.append("the ").append(keeper).append(" keeps the ").append(kept).append(" .\n");
        }
    }
    text += "a dog saw the farmer in the barn .\na cat saw the team in the park .\n";
    std::string triples = "subject,verb,object,count\ndog,see,farmer,1\n";
    for (const auto& [keepers, things] :
         {std::pair(nameList("farmer", "mother"), nameList("bee", "hen", "goat")),
          {nameList("team", "club"), nameList("point", "lead", "title")}}) {
        for (const std::string_view keeper : keepers) {
            for (const std::string_view thing : things) {
                triples.append(keeper).append(",keep,").append(thing).append(",5\n");
            }
        }
    }
    // Not analysed, as in release 0.1.0, so that all its triples are the table's.
    const Reading sentences = readText(text, "farm.txt");
    Corpus corpus;
    corpus.addSource(sentences.source);
    corpus.append(sentences.corpus);
    return grow(withText(withCorpus({}, std::move(corpus), unwatched()), triples, "farm.csv"), {},
                unwatched());
}

QStringList workOf(const Snapshot& project) {
    Lines lines;
    addCorpus(*project.corpus, lines);
    addNotebook(*project.notebook, lines);
    for (const Decision& decision : *project.decisions) {
        lines.add("decision", nameOf(decision.verdict), decision.note, decision.answers.size());
        lines.addWords(decision.words);
        const auto addClaims = [&](std::span<const Constraint> claims) {
            for (const Constraint& claim : claims) {
                lines.add("  claim", claim.span.begin, claim.span.end, claim.rule, claim.holds, claim.head,
                          claim.rival);
            }
        };
        addClaims(decision.answers);
        for (const AcceptedReading& reading : decision.accepted) {
            lines.add("  accepted", reading.paraphrase);
            addClaims(reading.claims());
        }
        for (const Dependency& arc : decision.replaced.dependencies) {
            lines.add("  replaced", arc.head, arc.relation, nameOf(decision.replaced.origin));
        }
    }
    for (const Shared<Treebank>& treebank : project.treebanks) {
        lines.add("treebank", treebank->name, treebank->seed, treebank->options.size());
        for (const GoldSentence& sentence : treebank->sentences) {
            lines.addWords(sentence.words);
            for (const Span span : sentence.spans) {
                lines.add("  span", span.begin, span.end);
            }
        }
    }
    if (const std::optional<GrowthSettings>& settings = project.growthSettings) {
        lines.add("growth", nameOf(settings->distance), settings->minWords, settings->maxWords,
                  settings->maxRounds, settings->identity.byLemma, settings->identity.ignoringCase,
                  nameOf(settings->units));
    }
    return lines.all();
}

QStringList modelsOf(const Snapshot& project, const Snapshot& shown) {
    Lines lines;
    if (project.growth && !shown.treeHoldsRemovedText) {
        const SchemaTree& tree = project.grammar->tree();
        for (SchemaId id = 1; id < tree.size(); ++id) {
            lines.add("schema", tree.pattern(id).text(), tree.nodes[id].parent, (*project.counts)[id],
                      project.grammar->isBanned(id));
        }
        for (const SlotKind kind : tree.slotKinds.values()) {
            lines.add("kind", nameOf(kind));
        }
        for (const Finding& finding : project.growth->findings) {
            lines.add("finding", finding.schema, nameOf(finding.kind), finding.telling, finding.variantOf);
        }
        lines.add("steps", project.history->steps().size(), project.isTreeStale());
        const Sentence probe = wordsOf("the a b keeps the c in the d .");
        lines.add("entropy", analyse(project.parser(), {{probe}}, unwatched()).entropy);
    }
    for (FitId id = 1; id <= std::max(project.lastIds.fit, shown.lastIds.fit); ++id) {
        if (const ClassFit* fit = project.classFit(id); fit != nullptr) {
            addFit(id, *fit, *project.notebook, lines);
        }
    }

    for (const auto& [node, position] : project.notebook->nodePositions) {
        lines.add("position", node, position.x, position.y);
    }
    for (const auto& [from, to] : project.notebook->extensionLinks) {
        lines.add("link", from, to);
    }
    return lines.all();
}

QString firstDifference(const Snapshot& shown, const Snapshot& reopened) {
    const QStringList expected = workOf(shown) + modelsOf(shown, shown);
    const QStringList found = workOf(reopened) + modelsOf(reopened, shown);
    for (qsizetype line = 0; line < std::max(expected.size(), found.size()); ++line) {
        if (expected.value(line) != found.value(line)) {
            return "shown: " + expected.value(line) + " reopened: " + found.value(line);
        }
    }
    return {};
}

} // namespace sukima::test
