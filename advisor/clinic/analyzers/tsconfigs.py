"""Which TypeScript configurations a scan checks, and with which flags."""

import hashlib
import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from advisor.clinic.analyzers.workspace import Workspace, crash
from advisor.clinic.project import TYPESCRIPT, upwards

_NAME = "tsconfig.json"
_NO_INPUTS = "TS18003"
# For sources that come without a tsconfig.json, as in many a published package.
_DEFAULTS = (
    *("--strict", "--skipLibCheck", "--target", "esnext", "--module", "esnext", "--jsx"),
    *("preserve", "--moduleResolution", "bundler", "--allowImportingTsExtensions"),
)
# Options that would write a file, check nothing or print more than errors, and their off values.
_TURNED_OFF = {"generateTrace": "null", "emitDeclarationOnly": "false", "noCheck": "false"}


class _Reference(msgspec.Struct):
    path: str


class _Shown(msgspec.Struct, rename="camel"):
    compiler_options: dict[str, object] = {}
    files: list[str] = []
    references: list[_Reference] = []


@dataclass(frozen=True)
class Unit:
    """One run of tsc."""

    config: str | None
    command: tuple[str, ...]
    options: Mapping[str, object]
    files: frozenset[str]
    references: tuple[str, ...] = ()


def first_configs(workspace: Workspace) -> list[str]:
    """Those under the target, and the nearest one above it."""
    project = workspace.project
    above = (folder / _NAME for folder in upwards(project.path) if (folder / _NAME).is_file())
    nearest = [workspace.file(str(path)) for path in list(above)[:1]]
    inside = [file for file in project.files if posixpath.basename(file) == _NAME]
    return list(dict.fromkeys(nearest + inside))


def configured(workspace: Workspace, config: str) -> Unit:
    folder = posixpath.dirname(config)
    path = workspace.mirrored(workspace.project.root / config)
    command = [_program(workspace, folder), "--project", str(path), "--pretty", "false"]
    finished = workspace.run([*command, "--showConfig"])
    try:
        shown = msgspec.json.decode(finished.stdout.encode(errors="replace"), type=_Shown)
    except msgspec.DecodeError:
        if _NO_INPUTS not in finished.stdout:
            raise crash(finished) from None
        shown = _Shown()
    options = shown.compiler_options
    for option, off in _TURNED_OFF.items():
        if options.get(option):
            command += [f"--{option}", off]
    # `--noEmit` alone still writes a .tsbuildinfo file for an incremental project.
    state = hashlib.sha256(json.dumps(str(path)).encode()).hexdigest()[:16]
    command += ["--incremental", "--tsBuildInfoFile", str(workspace.temp / f"{state}.tsbuildinfo")]
    references = (workspace.file(posixpath.join(folder, each.path)) for each in shown.references)
    return Unit(
        config,
        (*command, "--noEmit", "--noUnusedLocals"),
        options,
        frozenset(workspace.file(posixpath.join(folder, file)) for file in shown.files),
        tuple(
            name if name.endswith(".json") else posixpath.normpath(f"{name}/{_NAME}")
            for name in references
        ),
    )


def unconfigured(workspace: Workspace) -> Unit:
    files = workspace.project.files_ending(TYPESCRIPT)
    command = (_program(workspace, "."), *_DEFAULTS, "--pretty", "false", "--noEmit")
    named = [f"./{file}" for file in files]
    # Unlike tsc 5, tsc 7 loads no type package unless it is named.
    if types := sorted(each.name for each in workspace.root.glob("node_modules/@types/[!.]*")):
        named += ["--types", ",".join(types)]
    return Unit(None, (*command, "--noUnusedLocals", *named), {}, frozenset(files))


def _program(workspace: Workspace, below: str) -> str:
    return workspace.program("tsc", ["node_modules/.bin"], "npm install -D typescript", below)
