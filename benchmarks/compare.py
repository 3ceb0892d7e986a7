"""This checkout's CPU time against a commit's, in one run: `python -m benchmarks.compare`."""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
_RELEASED = "5ce19d5"


class Version:
    """A process that runs jobs with the package in one folder."""

    def __init__(self, process: subprocess.Popen[str], folder: Path) -> None:
        assert process.stdin and process.stdout
        self._questions, self._answers = process.stdin, process.stdout
        *files, self.jobs = json.loads(self._answer())
        if not all(Path(file).is_relative_to(folder) for file in files):
            raise SystemExit(f"The code in {folder} was to be timed, but Python found {files}.")

    def cost(self, job: str) -> float:
        print(job, file=self._questions, flush=True)
        return float(self._answer())

    def _answer(self) -> str:
        if not (line := self._answers.readline()):
            raise SystemExit("A benchmark failed. Its error is above.")
        return line


@contextmanager
def running(folder: Path, size: int) -> Iterator[Version]:
    command = [sys.executable, str(_ROOT / "benchmarks" / "workloads.py"), str(size)]
    env = {**os.environ, "PYTHONPATH": str(folder), "PYTHONHASHSEED": "0"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, env=env, stdin=pipe, stdout=pipe, text=True) as process:
        yield Version(process, folder)


@contextmanager
def unpacked(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit], cwd=_ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        raise SystemExit(f"git could not find the commit {commit!r}.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder).resolve()


def ratios(ours: Version, theirs: Version, job: str, rounds: int) -> list[float]:
    """The two take turns to go first, so that a change in the machine's speed falls on both."""
    found = []
    for number in range(rounds):
        costs = {version: version.cost(job) for version in ((theirs, ours), (ours, theirs))[number % 2]}
        found.append(costs[ours] / costs[theirs])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=_RELEASED, help="by default, the last release")
    parser.add_argument("--short", action="store_true", help="one small round, to see that it works")
    parser.add_argument("--only", default="", help="the jobs with this in their name, such as solver")
    options = parser.parse_args()
    size, rounds = (1, 1) if options.short else (4, 5)
    with unpacked(options.commit) as folder, running(folder, size) as theirs, running(_ROOT, size) as ours:
        if not (jobs := [job for job in ours.jobs if options.only in job]):
            parser.error(f"No job has {options.only!r} in its name: {'; '.join(ours.jobs)}.")
        print(f"CPU time against {options.commit}: median and range of {rounds}. Above 1 is slower.")
        for job in jobs:
            found = ratios(ours, theirs, job, rounds)
            print(
                f"{job:<28}{statistics.median(found):.2f}×  {min(found):.2f} to {max(found):.2f}", flush=True
            )


if __name__ == "__main__":
    main()
