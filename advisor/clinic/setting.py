"""What `scan` and `learn` start from: the project, its settings and the prices."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from advisor.clinic.project import Project, find_project
from advisor.config.clinic import ClinicConfig
from advisor.config.load import load_config
from advisor.places import locate
from advisor.prices.table import PriceTable, load_prices


@dataclass(frozen=True)
class Setting:
    project: Project
    config: ClinicConfig
    prices: PriceTable


def load_setting(
    path: Path, claude_dirs: Sequence[Path] | None, settings_in: Path | None, timeout: float | None
) -> Setting:
    """advisor.toml is the scanned project's, unless `settings_in` names another project."""
    project = find_project(path)
    folder = project.path if project.path.is_dir() else project.path.parent
    config = load_config(locate(claude_dirs, settings_in or folder))
    clinic = msgspec.structs.replace(config.clinic, timeout=timeout or config.clinic.timeout)
    return Setting(project, clinic, load_prices(config.prices))
