import gc

import pytest


@pytest.fixture
def advisor(advisor):
    """Close the database after each command, as the end of its process would."""

    def run(*arguments):
        result = advisor(*arguments)
        gc.collect()
        return result

    return run
