"""How right the results are, against data that others annotated."""

import itertools
import json
import re
from pathlib import Path

from programs import cli, grown_project, new_project, probe, report, text_file


def rounded(values):
    return ", ".join(f"{name} {value:.4g}" for name, value in values.items())


def perplexity(corpus, test):
    """CORPUS TEST: held-out perplexity."""
    for units in ("phrases", "sentences"):
        report(units, rounded(cli("evaluate", grown_project(corpus, "--units", units), test)["perplexity"]))


def brackets(train, test, units="phrases"):
    """TRAIN TEST [UNITS]: bracket F1 on treebanks, before and after teaching 100 sentences."""
    project = grown_project(train, "--units", units)
    before = json.loads(cli("evaluate", project, test).output)
    report("no decisions", {key: value for key, value in before.items() if "perplexity" not in key})
    cli("teach", project, train, "--limit", "100")
    report("100 gold sentences", f"{cli('evaluate', project, test)['bracket_f1']:.1f}")


def readings(corpus: str, treebank: str) -> None:
    """CORPUS TREEBANK: readings against the treebank's trees, and a user who answers from them."""
    report("readings", rounded(probe("readings", grown_project(corpus), treebank)))


def slot_classes(corpus):
    """CORPUS: held-out filler prediction against each slot's frequency list, for the 50 commonest schemas."""
    report("slot classes", rounded(probe("slots", grown_project(corpus, "--units", "sentences"))))


def long_units(treebank):
    """TREEBANK: word F1 of strict long units."""
    def spans(words):
        return set(itertools.pairwise([0, *itertools.accumulate(map(len, words))]))

    def words_of(project):
        return [re.sub(r"\s", "", word) for row in cli("sentences", project)["rows"] for word in row["words"]]

    gold = words_of(new_project(treebank)[0])
    texts = re.findall(r"^# text = (.*)", Path(treebank).read_text(), re.MULTILINE)
    found = words_of(new_project(text_file(["\n\n".join(texts)]), "--words", "strict", "--format", "text")[0])
    assert "".join(gold) == "".join(found)
    report("strict long units", f"word F1 {200 * len(spans(gold) & spans(found)) / (len(gold) + len(found)):.1f}")


def untagged_brackets(train, test):
    """TRAIN TEST: bracket F1 when Sukima sees the words of CoNLL-U treebanks without their tags."""
    def sentences(path):
        rows = [[line.split("\t") for line in block.splitlines() if re.match(r"\d+\t", line)]
                for block in Path(path).read_text().split("\n\n")]
        return [words for words in rows if 3 <= len(words) <= 25]

    def plain(trees):
        return text_file(" ".join(word[1].replace(" ", "_") for word in words) for words in trees)

    def subtree(words, head):
        return {head}.union(*(subtree(words, at) for at, word in enumerate(words) if int(word[6]) == head + 1))

    def content(words, spans):
        kept = [at for at, word in enumerate(words) if word[3] in "NOUN PROPN VERB ADJ ADV NUM PRON".split()]
        cores = {tuple(at for at in kept if first <= at < end) for first, end in spans}
        return {core for core in cores if 1 < len(core) < len(kept)}

    project, trees = grown_project(plain(sentences(train))), sentences(test)
    for scoring in ("guided", "normalised", "published"):
        right = total = 0
        parsed = cli("parse", project, "--file", plain(trees), "--words", "spaces", "--top", "1", "--scoring", scoring)
        for words, entry in zip(trees, parsed["sentences"], strict=True):
            parts = [subtree(words, head) for head in range(len(words))]
            gold = content(words, [(min(part), max(part) + 1) for part in parts if max(part) - min(part) < len(part)])
            found = content(words, entry["derivations"][0]["spans"])
            right, total = right + len(gold & found), total + len(gold) + len(found)
        report(scoring, f"{200 * right / total:.1f}")
