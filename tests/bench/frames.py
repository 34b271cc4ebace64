"""How good and how quick classes and suggestions are."""

import csv
import random
import resource
from pathlib import Path

from programs import SCRATCH, cli, new_project, probe, report, text_file

Rows = list[list[str]]


def project_of(sources: tuple[str, ...]) -> Path:
    project, _ = new_project(*sources)
    return project


def distinct_triples(sources: tuple[str, ...]) -> Rows:
    """In a fixed random order, each with its count."""
    cli("export", project_of(sources), "triples", SCRATCH / "triples.tsv")
    with open(SCRATCH / "triples.tsv", encoding="utf-8-sig") as file:
        rows = sorted(list(csv.reader(file, delimiter="\t"))[1:])
    random.Random(1).shuffle(rows)
    return rows


def table_of(rows: Rows) -> Path:
    return text_file(["subject\tverb\tobject\tcount", *map("\t".join, rows)], ".tsv")


def suggestions(split: str, pronouns: str, *sources: str) -> None:
    """dev|test pooled|kept SOURCE…: the true object among ten suggestions, on a held-out tenth of the triples."""
    rows = distinct_triples(sources)
    tenth = len(rows) // 10
    rest = rows[tenth:] if split == "dev" else rows
    project, _ = new_project(table_of(rest[tenth:]))
    fitted = cli("cluster", project, "--pronouns", pronouns)
    found = probe("suggestions", project, table_of(rest[:tenth]))
    report(f"{found['trials']:.0f} trials, {fitted['classes']} classes", f"suggested {found['suggested']:.1%}")
    for name in ("commonest", "commonest_merged"):
        report(name, f"{found[name]:.1%}, so {found['suggested'] / found[name]:.2f} times")


def contrasts(split: str, language: str, *sources: str) -> None:
    """dev|test ja|en SOURCE…: the model-written contrasts that a verb's senses get right."""
    lines = [line.split("\t") for line in (Path(__file__).parent / "contrasts.tsv").read_text().splitlines()]
    wanted = text_file(" ".join(line[2:]) for line in lines if line[:2] == [language, split])
    found = probe("contrasts", project_of(sources), wanted)
    del found["mb"]
    report(f"{sum(found.values()):.0f} of {len(found)}", "wrong: " + " ".join(name for name in found if not found[name]))


def clustering(triples: str) -> None:
    """TRIPLES: the CPU time and pseudo-disambiguation of `cluster` with defaults, on all and on a tenth."""
    rows = distinct_triples((triples,))
    for name, part in (("all", rows), ("a tenth", rows[:len(rows) // 10])):
        project, _ = new_project(table_of(part))
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        fitted = cli("cluster", project)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        shares = {key: round(value, 3) for key, value in fitted["pseudo_disambiguation"].items()}
        report(f"{name}: {fitted['classes']} classes, {seconds:.2f} CPU s", str(shares))
