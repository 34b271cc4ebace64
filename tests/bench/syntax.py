"""The analysers: how right they are, and how fast beside spaCy."""

import re
import sqlite3
import sys
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from programs import cli, new_project, report, run, text_file

Triple = tuple[str, str, str]


def analyser(treebank: str) -> None:
    """TREEBANK: the accuracy of the analyser for its language."""
    found = cli("analysers", "--test", treebank)
    shares = [f"{name} {100 * found[name]:.1f}" for name in ("tags", "lemmas", "heads", "labelled") if found[name]]
    report(f"analyser, {found['units']} units", ", ".join(shares))


def triples_by(column: str, project: Path) -> defaultdict[int, list[Triple]]:
    """By the `id` or the `line` of their sentences."""
    triples = defaultdict(list)
    with closing(sqlite3.connect(project)) as database:
        for key, *triple in database.execute(f"SELECT sentence.{column}, subject, verb, object FROM triple "
                                             "JOIN sentence ON sentence.id = triple.sentence"):
            triples[key].append(tuple(triple))
    return triples


def triples_of_spacy(sentences: list[list[str]]) -> Counter[tuple[int, Triple]]:
    import spacy

    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    found: Counter[tuple[int, Triple]] = Counter()
    for number, parsed in enumerate(nlp.pipe(spacy.tokens.Doc(nlp.vocab, forms) for forms in sentences), 1):
        for verb in parsed:
            roles = {word.dep_: word.lemma_ for word in verb.children}
            if verb.pos_ == "VERB" and {"nsubj", "dobj"} <= roles.keys():
                found[number, (roles["nsubj"], verb.lemma_, roles["dobj"])] += 1
    return found


def triples(treebank: str) -> None:
    """TREEBANK: triples from the bare words of an English CoNLL-U file, against each VERB with an nsubj and an obj."""
    gold: Counter[tuple[int, Triple]] = Counter()
    sentences = []
    bare = []
    for number, block in enumerate(Path(treebank).read_text().strip().split("\n\n"), 1):
        words = [line.split("\t") for line in block.splitlines() if re.match(r"\d+\t", line)]
        sentences.append([word[1] for word in words])
        bare += ["\t".join(word[:2] + ["_"] * 8) for word in words] + [""]
        for verb in words:
            roles = {word[7]: word[2] for word in words if word[6] == verb[0]}
            if verb[3] == "VERB" and {"nsubj", "obj"} <= roles.keys():
                gold[number, (roles["nsubj"], verb[2], roles["obj"])] += 1
    project, _ = new_project(text_file(bare, ".conllu"))
    ours = Counter((number, triple) for number, some in triples_by("id", project).items() for triple in some)
    for name, found in (("Sukima", ours), ("spaCy", triples_of_spacy(sentences))):
        right = (gold & found).total()
        report(f"{name}, of {gold.total()} triples",
               f"precision {right / found.total():.1%}, recall {right / gold.total():.1%}, "
               f"F1 {200 * right / (gold.total() + found.total()):.1f}")


def agree(a: Triple, b: Triple) -> bool:
    """The two dictionaries divide compounds and spell lemmas differently."""
    nouns = all(x.endswith(y) or y.endswith(x) for x, y in ((a[0], b[0]), (a[2], b[2])))
    return nouns and (a[1][0] == b[1][0] or a[1].endswith(b[1]) or b[1].endswith(a[1]))


def verbs_with_both_arguments(knp: str) -> int:
    """Passives and arguments such as こと included, though they give no triple."""
    count = 0
    for sentence in Path(knp).read_text().split("EOS\n")[:-1]:
        named = f'sid="{sentence.split()[1].removeprefix("S-ID:")}"'
        for phrase in sentence.split("\n+ ")[1:]:
            cases = {tag.split('"')[1] for tag in re.findall("<rel [^>]*>", phrase) if named in tag}
            count += {"ガ", "ヲ"} <= cases and " 動詞 2 " in phrase
    return count


def extraction(knp: str) -> None:
    """KNP: triples from the raw text against those of the gold case relations."""
    annotated, _ = new_project(knp)
    texts = [row["sentence"] for row in cli("sentences", annotated)["rows"]]
    raw, _ = new_project(text_file(["\n\n".join(texts)]), "--format", "text", "--keep-everything")
    gold = triples_by("id", annotated)
    verdicts = [any(agree(triple, other) for other in gold.get((line + 1) // 2, []))
                for line, some in triples_by("line", raw).items() for triple in some]
    verbs = verbs_with_both_arguments(knp)
    report("extraction", f"precision {sum(verdicts) / len(verdicts):.1%} of {len(verdicts)}; "
                         f"recall {sum(verdicts) / verbs:.1%} of {verbs} verbs with ガ and ヲ in the sentence")


SPACY = """
import re, sys, time, spacy
paragraphs = [" ".join(piece.split()) for piece in re.split(r"\\n\\s*\\n", open(sys.argv[1]).read())]
nlp = spacy.load("en_core_web_sm", exclude=["ner"])
start = time.perf_counter()
print(sum(map(len, nlp.pipe(paragraphs, batch_size=64))), time.perf_counter() - start)
"""


def analysing(text: str) -> None:
    """TEXT: importing raw English, from start to exit, against spaCy's loaded pipeline without its named entities."""
    tokens, seconds = map(float, run(sys.executable, "-c", SPACY, text, OMP_NUM_THREADS="1").output.split())
    report("spaCy, one core", f"{seconds:.1f} s, {tokens / seconds:,.0f} tokens a second")
    for name, threads in (("one core", 1), ("all cores", 0)):
        imported = min((new_project(text, "--threads", threads)[1] for _ in range(3)), key=lambda done: done.seconds)
        report(f"import, {name}", f"{imported.seconds:.2f} s, {imported['words'] / imported.seconds:,.0f} words a second, "
                                  f"{imported.megabytes:.0f} MB; {seconds / imported.seconds:.1f} times spaCy's one core")
