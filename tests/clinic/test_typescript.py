"""Scans with real tsc 5 and 7."""

import json
import os
import random
from pathlib import Path

import pytest

from tests.clinic.projects import (
    TS_OPTIONS,
    apply,
    lanes,
    script,
    statuses,
    ts_project,
    tsconfig,
    write,
)

both = pytest.mark.parametrize("version", [5, 7])
LIBRARY = "export const a = 1, b = 2, c = 3;\nexport type T = number;\nexport default 0;\n"
MIXED = """\
import { a, b } from "./lib";
import { pad } from "left-pad";
const count: number = "one";
export function twice(n) {
  const spare = 1;
  return n + a + count + pad;
}
export class Box implements Error {}
"""
USE = "\nexport default a;"
# Each import as it is written, and as it is once the unused names are gone.
IMPORTS = [
    ('import { a, b } from "./lib";' + USE, 'import { a } from "./lib";' + USE),
    ("import { b, a, type T } from './lib'" + USE, "import { a } from './lib'" + USE),
    ('import d, { c as a } from "./lib";' + USE, 'import { c as a } from "./lib";' + USE),
    ('import a, * as all from "./lib";' + USE, 'import a from "./lib";' + USE),
    ('import{a,b}from"./lib";' + USE, 'import{a} from"./lib";' + USE),
    ('import { b, c } from "./lib";\nexport {};', "export {};"),
    ('import { b } from "./lib";\nalert;\nvar alert;\n', "export {};\nalert;\nvar alert;\n"),
    (
        '/* 😀😀 */ import { b, a } from "./lib";' + USE,
        '/* 😀😀 */ import { a } from "./lib";' + USE,
    ),
    (
        '\ufeffimport {\r\n  a, // kept\r\n  b, // gone\r\n} from "./lib";\r\nexport default a;',
        '\ufeffimport {\r\n  a, // kept\r\n} from "./lib";\r\nexport default a;',
    ),
]


def random_import(rng):
    """A file, and the names that it uses."""
    names = rng.sample(["a", "b", "c", "a as x", "b as $y", "c as é"], rng.randint(1, 5))
    gap = rng.choice([" ", "\n  ", "\r\n\t", " /* , } */ "])
    clause = f"{rng.choice(['', 'd, '])}{{{gap}{f',{gap}'.join(names)}{rng.choice(['', ','])} }}"
    used = [name.split()[-1] for name in names if rng.random() < 0.5]
    return f'import {clause} from "./lib"\nexport default [{", ".join(used)}]\n'


@both
def test_findings_lanes_and_classes_with_nothing_written(advisor, version):
    writing = {"incremental": True, "declaration": True, "outDir": "out", "generateTrace": "trace"}
    ts_project(version, {"lib.ts": LIBRARY, "main.ts": MIXED}, **writing)
    report = advisor("scan", "--json").json
    assert report["analyzers"][0]["program"] == str(Path("node_modules/.bin/tsc").absolute())
    assert [(f["rule"], f["line"], f["lane"]) for f in report["findings"]] == [
        ("TS2420", 8, "model"),
        ("TS2322", 3, "model"),
        ("TS7006", 4, "model"),
        ("TS6133", 1, "local"),
        ("TS2307", 2, "setup"),
    ]
    models = [each["recommendedModel"] for each in report["advice"]["escalate"]]
    assert models == ["opus", "sonnet", "haiku"]


@both
def test_unused_imports_go_and_nothing_else_does(advisor, version):
    rng = random.Random(version)
    files = {f"case{n}.ts": before for n, (before, _) in enumerate(IMPORTS)}
    files |= {f"random{n}.ts": random_import(rng) for n in range(60)}
    ts_project(version, {"lib.ts": LIBRARY, **files}, noImplicitAny=False)
    result = advisor("scan", "--export-patch")
    assert "Not fixed" not in result.err
    apply(result)
    assert [Path(f"case{n}.ts").read_bytes().decode() for n in range(len(IMPORTS))] == [
        after for _, after in IMPORTS
    ]
    assert advisor("scan", "--json").json["findings"] == []


def test_a_module_goes_on_loading_where_the_compiler_keeps_imports(advisor):
    files = {"lib.ts": LIBRARY, "main.ts": 'import { a } from "./lib";\n'}
    ts_project(7, files, verbatimModuleSyntax=True, module="esnext")
    apply(advisor("scan", "--export-patch"))
    assert Path("main.ts").read_text() == 'import "./lib";\n'


def test_references_are_followed_from_a_solution(advisor):
    solution = {"files": [], "references": [{"path": "./tsconfig.app.json"}]}
    files = {
        "tsconfig.json": json.dumps(solution),
        "tsconfig.base.json": tsconfig(composite=True),
        "tsconfig.app.json": json.dumps({"extends": "./tsconfig.base.json", "include": ["src"]}),
        "src/lib.ts": LIBRARY,
        "src/main.ts": IMPORTS[0][0],
        "stray.ts": "",
    }
    ts_project(7, files)
    result = advisor("scan", "--export-patch")
    apply(result)
    assert Path("src/main.ts").read_text() == IMPORTS[0][1]
    assert "No tsconfig.json lists 1 TypeScript file, such as stray.ts" in result.words


def test_the_projects_own_tsc_comes_before_the_one_on_the_path(advisor, home, monkeypatch):
    script(home / "bin/tsc", "exit 3")
    monkeypatch.setenv("PATH", f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}")
    ts_project(7, {"a.ts": ""})
    assert advisor("scan", "--json").json["complete"]
    Path("node_modules/.bin/tsc").unlink()
    assert statuses(advisor("scan", "--json").json) == {"tsc": "crashed"}


def test_sources_without_a_tsconfig(advisor):
    ts_project(7, {"a.ts": "export const count: number = 'one';\n"})
    Path("tsconfig.json").unlink()
    result = advisor("scan", "--json")
    assert lanes(result.json) == {("TS2322", "model")}
    assert "There is no tsconfig.json" in result.words


@both
def test_a_syntax_error_hides_type_errors_and_that_is_said(advisor, version):
    ts_project(version, {"a.ts": "let = = 1;\n", "b.ts": "export const n: number = '';\n"})
    result = advisor("scan", "--json")
    assert statuses(result.json) == {"tsc": "partial"}
    assert "It stopped at a.ts:1" in result.words


@pytest.mark.parametrize(
    "config",
    [
        json.dumps({"compilerOptions": TS_OPTIONS, "include": ["nowhere"]}),
        json.dumps({"compilerOptions": TS_OPTIONS, "extends": "./nowhere.json"}),
        tsconfig(noSuchOption=True),
        tsconfig(types=["not-installed"]),
        "{{",
    ],
)
def test_a_broken_tsconfig_is_never_a_clean_result(advisor, config):
    ts_project(7, {"a.ts": "export const n: number = '';\n"})
    write({"tsconfig.json": config})
    report = advisor("scan", "--json").json
    assert not report["complete"]
    assert report["analyzers"][0]["problem"]
