"""Where analyzers run, and how: found without a download, started without a cache, timed."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from advisor.clinic.project import Project, upwards
from advisor.clinic.records import AnalyzerError, Status
from advisor.config.clinic import ClinicConfig
from advisor.output.text import short_path

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
VIRTUAL_ENVIRONMENTS = tuple(f"{name}/{SCRIPTS}" for name in (".venv", "venv", "env"))
# These would send an analyzer's output to a file, or colour it.
_UNSET = ("RUFF_OUTPUT_FILE", "FORCE_COLOR", "CLICOLOR_FORCE", "MYPY_FORCE_COLOR")

Finished = subprocess.CompletedProcess[str]


@dataclass(frozen=True)
class Workspace:
    project: Project
    config: ClinicConfig
    temp: Path
    """Takes whatever an analyzer insists on writing."""
    mirror: Path | None = None
    """In a scratch copy: the folder that stands for the top of the file system."""

    @property
    def root(self) -> Path:
        """The project's root, or its copy."""
        return self.mirrored(self.project.root)

    def mirrored(self, path: Path) -> Path:
        return self.mirror / path.relative_to(path.anchor) if self.mirror else path

    def unmirrored(self, text: str) -> str:
        """An analyzer's words as they would be in the project itself."""
        return text.replace(self.mirror.as_posix(), "") if self.mirror else text

    def file(self, reported: str) -> str:
        """One name for a file, however an analyzer spelled it and through whichever link."""
        spelled = Path(os.path.normpath(self.root / reported))
        for path in (spelled.resolve(), spelled):
            for root in (self.root, self.project.root):
                if path.is_relative_to(root):
                    return path.relative_to(root).as_posix()
        return self.unmirrored(spelled.as_posix())

    def own_program(self, name: str, folders: Sequence[str], below: str = ".") -> str | None:
        """The project's own copy, in one of `folders`, from `below` upwards."""
        start = self.project.root / below
        places = [str(parent / folder) for parent in upwards(start) for folder in folders]
        return shutil.which(name, path=os.pathsep.join(places))

    def program(self, name: str, folders: Sequence[str], install: str, below: str = ".") -> str:
        """The project's own copy, else the one on PATH, else one installed beside advisor."""
        found = (
            self.own_program(name, folders, below)
            or shutil.which(name)
            or shutil.which(name, path=sysconfig.get_path("scripts"))
        )
        if found is None:
            raise AnalyzerError(
                Status.MISSING,
                f"It is neither in the project nor on PATH. Install it with `{install}`, or list "
                "it under `skip` in advisor.toml's [clinic].",
            )
        return str(Path(found).absolute())

    def run(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> Finished:
        kept = {name: value for name, value in os.environ.items() if name not in _UNSET}
        quiet = {"NO_COLOR": "1", "PYTHONDONTWRITEBYTECODE": "1", "PYTHONIOENCODING": "utf-8"}
        try:
            process = subprocess.Popen(
                command,
                cwd=self.root,
                env={**kept, **quiet, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="surrogateescape",
                start_new_session=True,
            )
        except OSError as error:
            problem = f"{command[0]} could not be started ({error.strerror}). Reinstall it."
            raise AnalyzerError(Status.CRASHED, problem) from None
        with process:
            try:
                out, err = process.communicate(timeout=self.config.timeout)
            except subprocess.TimeoutExpired:
                problem = f"It was stopped after {self.config.timeout:g} s. Raise --timeout."
                raise AnalyzerError(Status.TIMED_OUT, problem) from None
            finally:
                _stop(process)
        return Finished(command, process.returncode, self.unmirrored(out), self.unmirrored(err))


def crash(finished: Finished, advice: str = "") -> AnalyzerError:
    """The error for a run whose output is no list of findings."""
    said = " ".join(f"{finished.stderr} {finished.stdout}".split())
    if len(said) > 500:
        said = f"{said[:300]} ... {said[-200:]}"
    program, code = short_path(finished.args[0]), finished.returncode
    ending = f"was killed by signal {-code}" if code < 0 else f"ended with exit code {code}"
    words = f' and said: "{said}"' if said else " and gave no result."
    return AnalyzerError(Status.CRASHED, f"{program} {ending}{words} {advice}".strip())


def _stop(process: subprocess.Popen[str]) -> None:
    """tsc 7 is a launcher with a child, so the whole group must go."""
    if process.returncode is not None:
        return
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
