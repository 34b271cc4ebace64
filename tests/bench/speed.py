"""Sukima beside its peers, on the same threads."""

import os
import random
import re
import shutil
import time
import warnings
from collections import Counter

from programs import BUILD, SCRATCH, cli, grown_project, new_project, probe, report, run, text_file


def compare(name, ours, theirs, peer):
    report(name, f"{ours:.4g} s; {peer} {theirs:.4g} s; ratio {theirs / ours:,.1f}")


def rapidfuzz_round(sentences):
    """Seconds for all pairs, scaled up from at most 4,000 rows."""
    import numpy
    from rapidfuzz.distance import Indel
    from rapidfuzz.process import cdist

    ranked = Counter(word for words in sentences for word in words).most_common()
    code = {word: chr(rank if rank < 0xD800 else rank + 0x800) for rank, (word, _) in enumerate(ranked, 1)}
    texts = sorted({"".join(map(code.get, words)) for words in sentences if 3 <= len(words) <= 60}, key=len)
    rows = texts[::max(1, len(texts) // 4000)]
    start = time.perf_counter()
    for first in range(0, len(rows), 1000):
        cdist(rows[first:first + 1000], texts, scorer=Indel.distance, dtype=numpy.uint8, workers=-1).argmin(axis=1)
    return (time.perf_counter() - start) * len(texts) / len(rows)


def growth(corpus):
    """CORPUS: from sentences, round 1 and the whole pipeline against RapidFuzz; size, memory, and the window."""
    project, imported = new_project(corpus)
    grown = cli("grow", project, "--units", "sentences")
    sentences = [row["words"] for row in cli("sentences", project)["rows"]]
    peer = rapidfuzz_round(sentences)
    report("corpus", f"{len(sentences):,} sentences, {grown['schemas']:,} schemas")
    compare("round 1", grown["rounds"][0]["seconds"], peer, "RapidFuzz (scaled up)")
    compare("import, grow, train, save", imported.seconds + grown.seconds, peer, "RapidFuzz round 1")
    report("peak memory", f"import {imported.megabytes:.0f} MB, grow {grown.megabytes:.0f} MB")
    models = int(run("sqlite3", project, "SELECT sum(pgsize) FROM dbstat WHERE name = 'model'").output)
    report("file without models / text", f"{(project.stat().st_size - models) / os.path.getsize(corpus):.1f}")
    typed = " ".join(next(words for words in sentences if 10 <= len(words) <= 20))
    report("command-line parse", f"{cli('parse', project, typed).seconds:.3f} s")
    delays = [grown.seconds * share for share in (0.05, 0.15, 0.4)]
    report("longest wait after Cancel", f"{probe('cancel', project, *delays)['cancel_max'] * 1000:.0f} ms")
    window(project, typed)


def window(project, sentence):
    """PROJECT SENTENCE: the tour of every page, with the time each takes and the window's longest stalls."""
    copy = shutil.copy(project, SCRATCH / "tour.sukima")
    pattern = next(row["pattern"] for row in cli("schemas", copy, "--sort", "matches", "--top", "99")["schemas"][30:]
                   if row["pattern"].count("X") > 1)
    log = run(BUILD / "tests/journeys_tests", "tour", QT_QPA_PLATFORM="offscreen", QT_LOGGING_RULES="*.warning=false",
              SUKIMA_PROJECT=str(copy), SUKIMA_PATTERN=pattern, SUKIMA_SENTENCE=sentence,
              SUKIMA_SKIP="evaluateHeldOut").output
    timings = [(name, int(whole), int(stall)) for name, whole, stall in re.findall(r"timing (\S+) (\d+) (\d+)", log)]
    for wanted in ("open", "select", "scrub", "search"):
        report(f"window: {wanted}", f"{max(whole for name, whole, _ in timings if name == wanted)} ms")
    worst = sorted(timings, key=lambda timing: -timing[2])[:5]
    report("window: longest stalls", ", ".join(f"{name} {stall} ms" for name, _, stall in worst))


def spread(times: dict[str, float], name: str) -> str:
    return f"median {times[name + '_median'] * 1000:.1f} ms, most {times[name + '_max'] * 1000:.0f} ms"


def deciding(corpus: str) -> None:
    """CORPUS: the first ten readings of its sentences of 60 words, and a decision until the next sentence is ranked."""
    project = grown_project(corpus)
    sixty = [" ".join(row["words"]) for row in cli("sentences", project)["rows"] if len(row["words"]) == 60]
    report(f"{len(sixty)} sentences of 60 words", spread(probe("parse", project, text_file(sixty)), "ten_readings"))
    for count in (10, 500):
        report(f"with {count} decisions", spread(probe("decide", project, str(count)), "decision"))


def parsing(corpus, test):
    """CORPUS TEST: parse times and, grown from sentences, the best derivation of three against NLTK."""
    from nltk import Nonterminal, ViterbiParser
    from nltk.grammar import PCFG, ProbabilisticProduction

    for units in ("phrases", "sentences"):
        project = grown_project(corpus, "--units", units)
        times = probe("parse", project, test)
        report(f"ten readings, from {units}", spread(times, "ten_readings"))
    cli("export", project, "grammar", SCRATCH / "grammar.txt")
    rules = []
    for line in (SCRATCH / "grammar.txt").read_text().splitlines()[1:]:
        rule, _, score = line.split("\t")
        head, _, *body = rule.split(" ")
        symbols = [item[1:-1] if item.startswith('"') else Nonterminal(item) for item in body]
        rules.append(ProbabilisticProduction(Nonterminal(head), symbols, prob=float(score)))
    PCFG.EPSILON = 10  # The published scores do not sum to one.
    parser = ViterbiParser(PCFG(Nonterminal("S"), rules), max_time=None)
    known = {symbol for rule in rules for symbol in rule.rhs()}
    sentences = [row["words"] for row in cli("sentences", project)["rows"]]
    short = [words for words in sentences if len(words) == 6 and known.issuperset(words)][:3]
    start = time.perf_counter()
    for words in short:
        list(parser.parse(words))
    peer = time.perf_counter() - start
    compare("best derivation", probe("parse", project, text_file(map(" ".join, short)))["best_sum"], peer, "NLTK")


def em(triples):
    """TRIPLES: one step on the subject-object table against scikit-learn's KL-NMF."""
    import csv
    from scipy.sparse import coo_matrix
    from sklearn.decomposition import NMF

    project, _ = new_project(triples)
    cli("export", project, "triples", SCRATCH / "triples.tsv")
    rows = list(csv.DictReader(open(SCRATCH / "triples.tsv"), delimiter="\t"))
    ids = {"subject": {}, "object": {}}
    places = [[known.setdefault(row[name], len(known)) for row in rows] for name, known in ids.items()]
    table = coo_matrix(([float(row["count"]) for row in rows], places), dtype="float32").tocsr()
    warnings.simplefilter("ignore")

    def fitting(classes, steps):
        start = time.perf_counter()
        NMF(classes, init="random", solver="mu", beta_loss="kullback-leibler", max_iter=steps, tol=0).fit(table)
        return time.perf_counter() - start

    for classes in (10, 50):
        peer = (fitting(classes, 45) - fitting(classes, 5)) / 40
        compare(f"EM step, {classes} classes", probe("em2", project, classes)["step_median"], peer, "scikit-learn")


def many_triples():
    """: memory for EM steps on five million random triples with 100 classes."""
    draw = random.Random(1).random
    rows = (f"s{int(draw() ** 2 * 2e5)}\tv{int(draw() ** 2 * 1e4)}\to{int(draw() ** 2 * 2e5)}" for _ in range(5_000_000))
    project, imported = new_project(text_file(["subject\tverb\tobject", *rows], ".tsv"))
    fitted = probe("em3", project, 100)
    report("5,000,000 triples", f"import {imported.megabytes:.0f} MB; EM {fitted['mb']:.0f} MB, {fitted['step_median']:.2f} s a step")


def raw_import(text):
    """TEXT: importing and saving raw Japanese against the mecab command."""
    ours = min(new_project(text)[1].seconds for _ in range(3))
    dictionary = re.search(r"SUKIMA_MECAB_DICTIONARY:PATH=(.*)", (BUILD / "CMakeCache.txt").read_text())[1]
    theirs = min(run("mecab", "-d", dictionary, "-o", os.devnull, text).seconds for _ in range(3))
    compare("raw import", ours, theirs, "mecab")
