"""Every lint rule, in the order of the manual. To add one, write its file and list it here."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Generic, TypeVar

from msgspec import Struct

from advisor.lint.records import Broken, Problem, Severity, Subject

T = TypeVar("T")


class Rule(Struct, Generic[T], frozen=True):
    code: str
    severity: Severity
    text: str
    """Its module's docstring: a summary, then paragraphs and indented examples."""
    check: Callable[[T], Iterable[Problem]]

    @property
    def summary(self) -> str:
        return self.text.partition("\n")[0]


def _rules(*names: str) -> tuple[Rule[T], ...]:
    modules = {name: import_module(f"advisor.lint.rules.{name}") for name in names}
    return tuple(
        Rule(name.upper(), module.SEVERITY, (module.__doc__ or "").strip(), module.check)
        for name, module in modules.items()
    )


BROKEN_FILE_RULES: tuple[Rule[Broken], ...] = _rules(
    "not_loaded",
    "plugin_defaults",
    "stray_file",
    "plugin_name",
)
AGENT_RULES: tuple[Rule[Subject], ...] = _rules(
    "keys_lost",
    "nested_model",
    "unknown_model",
    "model_comment",
    "no_usable_tool",
    "duplicate_name",
    "guarded_downgrade",
    "guarded_on_haiku",
    "guarded_unpinned",
    "ignored_key",
    "bad_value",
    "unknown_tool",
    "description_cut",
    "retired_model",
    "old_clients",
    "replaces_built_in",
    "premium_light_work",
)
RULES: dict[str, Rule[Broken] | Rule[Subject]] = {
    **{rule.code: rule for rule in BROKEN_FILE_RULES},
    **{rule.code: rule for rule in AGENT_RULES},
}
DOWNGRADE = "GUARDED_DOWNGRADE"
"""The one code that can't be ignored."""
