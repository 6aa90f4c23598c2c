"""Agents with runs, and the plan that they get."""

from tests.support.transcripts import call, session

OPUS, SONNET, HAIKU = "claude-opus-5-6", "claude-sonnet-5-6", "claude-haiku-5-5"
LIGHT = "Finds files and symbols and lists where they are."
STANDARD = "Implements HTTP endpoints and their unit tests."
DEEP = "Designs system architecture and weighs trade-offs."
PAYMENT = "Issues refunds and charges customers' cards."


def write_agent(claude_folder, name="scout", description=LIGHT, model="opus", file=None):
    path = claude_folder / "agents" / (file or f"{name}.md")
    path.parent.mkdir(parents=True, exist_ok=True)
    keys = f"name: {name}\ndescription: {description}\n" + (f"model: {model}\n" if model else "")
    path.write_bytes(f"---\n{keys}---\n\n{description}\n".encode())
    return path


def write_runs(claude_dir, name="scout", runs=20, *, on=OPUS, start=None, edits=False, **habit):
    """Runs of 3 turns at 20,000 input and 100 output tokens each: $0.246 on Opus 5.6.

    `start` goes to `session`, and the rest to `Thread.run`.
    """
    habit = {"input": 20_000, "output": 100} | habit
    for _ in range(runs):
        main = session(claude_dir, **({"model": OPUS} | (start or {})))
        if edits:
            run = main.spawn(name, model=on)
            run.turn(call("Edit", file_path="src/app.py"), **habit).turn(**habit).finish()
        else:
            main.run(name, model=on, **habit)


def rows(advisor, *flags):
    result = advisor("suggest-routing", "--json", "--no-history", *flags)
    assert result.code == 0, result.err
    return {row["name"]: row for row in result.json["agents"]}


def advice(row):
    return row["verdict"], row["target"]


def why(row):
    return " ".join(row["reasons"])
