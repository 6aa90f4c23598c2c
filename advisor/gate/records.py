"""What the guards say about an agent."""

from msgspec import Struct


class Signal(Struct, frozen=True):
    """Words or behaviour that point to a guarded role."""

    guard: str
    clear: bool
    """Enough by itself to guard the agent. A weak signal only keeps it where it is."""
    evidence: str
    """For the user, such as `description says "issues refunds"`."""
    line: int | None = None


class Ruling(Struct, frozen=True):
    signals: tuple[Signal, ...] = ()
    """The strongest first."""
    unjudged: str | None = None
    """Why the definition's text can't be judged, if so."""
    stray: tuple[Signal, ...] = ()
    """Words of a guard's list that are no signal here, since the rest is plainly harmless."""

    @property
    def guards(self) -> tuple[Signal, ...]:
        """The strongest clear signal of each guard that fired."""
        first: dict[str, Signal] = {}
        for signal in self.signals:
            if signal.clear:
                first.setdefault(signal.guard, signal)
        return tuple(first.values())

    @property
    def free(self) -> bool:
        """No signal speaks against a cheaper model."""
        return not self.signals and self.unjudged is None

    @property
    def plainly_free(self) -> bool:
        """Free, and without a stray word. Lint has no trial to offer, so it asks for this."""
        return self.free and not self.stray
