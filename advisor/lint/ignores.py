"""Codes that a project or a file has turned off."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from advisor.config.lint import LintConfig
from advisor.errors import AdvisorError, did_you_mean
from advisor.lint.registry import DOWNGRADE, RULES

_COMMENT = re.compile(rb"^# *advisor: *ignore +([A-Z_, ]+)", re.MULTILINE)


def validate(config: LintConfig) -> None:
    for code in (*config.ignore, *(code for codes in config.ignore_in.values() for code in codes)):
        if code not in RULES:
            hint = did_you_mean(code, RULES) or " docs/lint-rules.md lists the codes."
            raise AdvisorError(f"advisor.toml: [lint] ignores `{code}`, which is no code.{hint}")
        if code == DOWNGRADE:
            raise AdvisorError(
                f"advisor.toml: {DOWNGRADE} can't be ignored. Record each downgrade that you "
                "mean in a [[lint.accept]] table, with its agent, model and reason."
            )


def ignored_codes(path: Path, source: bytes, config: LintConfig) -> set[str]:
    codes = set(config.ignore)
    for pattern, listed in config.ignore_in.items():
        if fnmatchcase(path.as_posix(), "*/" + pattern.removeprefix("./").removeprefix("/")):
            codes.update(listed)
    frontmatter = b"".join(source.split(b"---", 2)[:2])
    for listing in _COMMENT.findall(frontmatter):
        codes.update(listing.decode().replace(",", " ").split())
    return codes - {DOWNGRADE}
