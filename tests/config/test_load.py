import pytest

from advisor.config.load import load_config
from advisor.errors import AdvisorError
from advisor.places import locate


def load(claude_dir, source):
    (claude_dir / "advisor.toml").write_bytes(source)
    return load_config(locate())


@pytest.mark.parametrize(
    "source",
    [
        b"[advice]\nmin_runs = 3\n",
        b"\xef\xbb\xbf[advice]\r\nmin_runs = 3",
        b"advice.min_runs = 3  # few\n",
    ],
)
def test_a_file_as_people_save_it(claude_dir, source):
    assert load(claude_dir, source).advice.min_runs == 3


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"[advice\n", "not valid TOML.*line 1"),
        (b"[gaurds]\n", "`gaurds`. Did you mean `guards`?"),
        (b"[advice]\nmin_run = 3\n", "`advice.min_run`. Did you mean `min_runs`?"),
        (b"[prices.x]\ninptu = 3\n", "Did you mean `input`?"),
        (b"[guards]\nzzz = true\n", "Known keys: protect, files"),
        (b"[advice]\nmin_runs = 0\n", "advice.min_runs"),
        (b"[prices.x]\ninput = nan\n", "input"),
        (b'[guards]\nprotect = "cashier"\n', "guards.protect"),
        ("[advice]\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_broken_file_is_named_with_its_cause(claude_dir, source, words):
    with pytest.raises(AdvisorError, match=f"advisor.toml.*{words}"):
        load(claude_dir, source)


def test_a_project_overrides_values_and_only_adds_to_lists(claude_dir, home):
    project = home / "shop/.claude"
    project.mkdir(parents=True)
    own = '[advice]\nmin_runs = 5\n[guards]\nprotect = []\nfiles = ["g.yaml"]\n'
    (project / "advisor.toml").write_text(own)
    load(claude_dir, b'[advice]\nmin_runs = 3\nmin_saving = 2\n[guards]\nprotect = ["a"]\n')
    config = load_config(locate(project=project.parent))
    assert (config.advice.min_runs, config.advice.min_saving) == (5, 2)
    assert (config.guards.protect, config.guards.files) == (("a",), (str(project / "g.yaml"),))
