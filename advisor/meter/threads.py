"""Which thread each line of a file belongs to."""

from advisor.meter.digest import Digest, Kind, Thread, run_id
from advisor.meter.lines import Line
from advisor.meter.origin import Origin


class Threads:
    def __init__(self, digest: Digest, origin: Origin) -> None:
        self._digest, self._origin = digest, origin
        self._known = {self._key(t.session, t.agent_id): t for t in digest.threads}

    def of(self, line: Line) -> Thread:
        if line.is_sidechain is False:
            return self.named(line, Kind.MAIN, "")
        agent_id = line.agent_id or self._origin.agent_id
        if self.is_inline(line):
            agent_id = self.follow(line, line.parent_uuid or line.uuid or "sidechain")
        return self.named(line, Kind.SUBAGENT if agent_id else Kind.MAIN, agent_id)

    def is_inline(self, line: Line) -> bool:
        """A subagent's line in its session's file, with nothing but `parentUuid` to place it."""
        return bool(line.is_sidechain) and not (line.agent_id or self._origin.agent_id)

    def follow(self, line: Line, default: str) -> str:
        """What the chain of this line's parents belongs to."""
        chains = self._digest.chains
        found = chains.get(line.parent_uuid or line.logical_parent_uuid or "", default)
        if line.uuid:
            chains[line.uuid] = found
        return found

    def named(self, line: Line, kind: Kind, agent_id: str) -> Thread:
        """The thread of that agent in the line's session."""
        session, cwd = line.session_id or self._origin.session, line.cwd
        key = self._key(session, agent_id)
        thread = self._known.get(key)
        if thread is None:
            run = run_id(session, agent_id)
            thread = self._known[key] = Thread(
                run, [], kind, session, agent_id, slug=self._origin.slug
            )
            self._digest.threads.append(thread)
        # The folder is named for where the session started. Copied lines may be from elsewhere.
        if cwd and cwd != thread.cwd and (not thread.cwd or self._origin.is_named_for(cwd)):
            thread.cwd = cwd
        return thread

    def _key(self, session: str, agent_id: str) -> tuple[str, str]:
        # An agent that is resumed from another session goes on in its own file.
        return ("" if agent_id and self._origin.agent_id else session, agent_id)
