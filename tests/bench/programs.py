"""Runs Sukima's programs and measures them."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"
_scratch = tempfile.TemporaryDirectory()
SCRATCH = Path(_scratch.name)


@dataclass
class Run:
    output: str
    seconds: float
    megabytes: float

    def __getitem__(self, key):
        return json.loads(self.output)[key]


def run(*command, **environment):
    # GNU time reports the program's own peak; a direct child would inherit this script's.
    memory = SCRATCH / "memory"
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", "-o", memory, *map(str, command)], stdout=subprocess.PIPE,
                          env=os.environ | environment, check=True)
    seconds = time.perf_counter() - start
    return Run(done.stdout.decode(), seconds, int(memory.read_text()) / 1024)


def cli(*arguments):
    return run(BUILD / "bin/sukima-cli", *arguments, "--json")


def probe(*arguments):
    done = run(BUILD / "tests/sukima_probe", *arguments)
    return {name: float(value) for name, value in map(str.split, done.output.splitlines())} | {"mb": done.megabytes}


def new_project(source, *options):
    """The project's path, and the run that imported it."""
    project = SCRATCH / f"{time.monotonic_ns()}.sukima"
    return project, cli("import", project, source, *options)


def grown_project(source, *options):
    project, _ = new_project(source)
    cli("grow", project, *options)
    return project


def text_file(lines, ending=".txt"):
    path = SCRATCH / f"{time.monotonic_ns()}{ending}"
    path.write_text("\n".join(lines) + "\n")
    return path


def report(name, text):
    print(f"{name:<34} {text}", flush=True)
