"""What growth from phrases finds."""

import random
import subprocess

from programs import cli, grown_project, new_project, report, text_file


def findings(corpus: str, *scorer: str) -> None:
    """CORPUS [SCORER…]: the time to the findings, and what a command that reads their JSON says of them."""
    project, imported = new_project(corpus)
    grown = cli("grow", project)
    listed = cli("schemas", project, "--telling")
    report("import; grow; list", f"{imported.seconds:.1f}; {grown.seconds:.1f}; {listed.seconds:.1f} s")
    report("schemas; peak memory", f"{grown['schemas']:,}; {grown.megabytes:.0f} MB")
    report("first findings", " | ".join(row["pattern"] for row in listed["schemas"][:20]))
    if scorer:
        scored = subprocess.run(scorer, input=listed.output, stdout=subprocess.PIPE, text=True, check=True)
        report("scorer", scored.stdout.strip())


def shuffled(corpus: str) -> None:
    """CORPUS: the findings once all its words are dealt out at random over its sentences."""
    sentences = [row["words"] for row in cli("sentences", new_project(corpus)[0])["rows"]]
    words = [word for sentence in sentences for word in sentence[:-1]]
    random.Random(1).shuffle(words)
    dealt = text_file(" ".join([words.pop() for _ in sentence[:-1]] + sentence[-1:]) for sentence in sentences)
    found = cli("schemas", grown_project(dealt), "--telling")["schemas"]
    report(f"{len(found)} findings", " | ".join(row["pattern"] for row in found[:20]))
