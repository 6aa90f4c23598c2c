import pytest


@pytest.fixture
def check(advisor, claude_dir):
    """The findings on all logs, as JSON gives them: those of one code, or all."""

    def run(code=None, *flags):
        result = advisor("check", "--all", "--json", "--no-history", *flags)
        assert result.code == 0, result.err
        return [one for one in result.json["findings"] if code in (None, one["code"])]

    return run
