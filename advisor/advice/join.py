"""Which definition a run belongs to. Logs give only a name and the session's folder."""

from functools import cache
from pathlib import Path

from advisor.advice.checkouts import counterparts, without_client_worktree
from advisor.agents.files import load_file, real_path, walk
from advisor.agents.records import Definition, Inventory, Scope
from advisor.names import loose
from advisor.places import Places


class Join:
    def __init__(self, inventory: Inventory, places: Places) -> None:
        self._places = places
        self._exact = {agent.name: agent for agent in inventory.agents}
        self._loose = {loose(agent.name): agent for agent in inventory.agents}
        self._homes = {folder: counterparts(folder.parent) for folder in places.project_folders()}
        self.owner = cache(self._owner)
        self.is_here = cache(self._is_here)
        self._folders = cache(self._project_folders)
        self._files = cache(_agent_files)

    def home_of(self, name: str, project: str) -> Path | None:
        """The nearest folder at or above `project` whose `.claude` defines the agent."""
        for folder in self._folders(project):
            if loose(name) in self._files(folder):
                return folder.parent
        return None

    def _owner(self, name: str, project: str) -> Definition | None:
        """The definition in force here, unless that run had another one."""
        agent = self._exact.get(name) or self._loose.get(loose(name))
        if agent is None or agent.scope is Scope.MANAGED:
            return agent
        home = self.home_of(name, project)
        if home and self._files(home / ".claude")[loose(name)] == real_path(agent.path):
            return agent
        if agent.scope is not Scope.PROJECT:
            return None if home else agent
        roots = next(r for folder, r in self._homes.items() if agent.path.is_relative_to(folder))
        if home:
            return agent if _physical(str(home)) in map(_physical, map(str, roots)) else None
        return agent if _inside(project, roots) else None

    def _is_here(self, project: str) -> bool:
        """The folder is in the project being advised on, or in one of its worktrees."""
        own = [counterparts(self._places.project), *self._homes.values()]
        return any(_inside(project, roots) for roots in own)

    def _project_folders(self, project: str) -> list[Path]:
        if not _is_path(project):
            return []
        return Places(self._places.claude_dirs, real_path(Path(project))).project_folders()


def _inside(project: str, roots: set[Path]) -> bool:
    return any(_physical(project).is_relative_to(_physical(str(root))) for root in roots)


def _is_path(project: str) -> bool:
    """Logs from another system hold folders that mean nothing here."""
    return Path(project).is_absolute() and "\0" not in project


def _physical(folder: str) -> Path:
    path = Path(without_client_worktree(folder))
    return real_path(path) if _is_path(folder) else path


def _agent_files(claude_folder: Path) -> dict[str, Path]:
    paths = (path for path in walk(claude_folder / "agents") if isinstance(path, Path))
    found = (load_file(path, Scope.PROJECT) for path in paths)
    return {loose(a.name): real_path(a.path) for a in found if isinstance(a, Definition)}
