"""The plan on real runs of four test-first agents (marcoemrich/agentic_coding_lab)."""

import shutil
import subprocess

import pytest

from tests.support.plans import rows

POOLED = ("red", "green", "refactor")


@pytest.fixture
def kata(shared, home):
    def copy(pattern):
        source, folder = shared / "transcripts/kata-models", home / pattern.strip("*")
        for part in (source / "agents", *source.glob(f"projects/{pattern}")):
            shutil.copytree(part, folder / part.relative_to(source), copy_function=shutil.copyfile)
        return folder

    return copy


def test_the_predicted_range_holds_the_saving_that_sonnet_really_gave(advisor, kata):
    def pooled(pattern):
        found = rows(advisor, "--claude-dir", kata(pattern), "--all", "--client-version", "2.1.150")
        own = [found[name] for name in POOLED]
        cost = sum(row["usage"]["cost_usd"] for row in own)
        return own, cost, cost / sum(row["usage"]["runs"] for row in own)

    advised, cost, on_opus = pooled("*opus-4-7")
    *_, on_sonnet = pooled("*sonnet-4-6")
    assert {row["target"] for row in advised} == {"sonnet"}
    low, high = (sum(row["saving_usd"][end] for row in advised) / cost for end in ("low", "high"))
    print(f"predicted {low:.1%} to {high:.1%}, seen {1 - on_sonnet / on_opus:.1%}")
    assert low <= 1 - on_sonnet / on_opus <= high <= low + 0.40


def test_the_patch_applies_to_a_copy(advisor, kata, home):
    folder = kata("2026*")
    flags = ("--claude-dir", folder, "--all", "--no-history")
    moved = {name for name, row in rows(advisor, *flags).items() if row["target"]}
    patch = advisor("suggest-routing", *flags, "--export-patch", "--include-trials").raw
    subprocess.run(["git", "apply"], input=patch, cwd=home, check=True)
    after = rows(advisor, *flags)
    assert moved
    assert {name for name, row in after.items() if row["model"] == "sonnet"} == moved
    assert not any(row["target"] for row in after.values())
