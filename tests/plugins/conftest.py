import pytest

from tests.support.plugins import installed, installed_here


@pytest.fixture
def plugins(tmp_path):
    """Pig and High Card, installed in this process."""
    with installed_here(tmp_path):
        yield


@pytest.fixture
def with_plugins(tmp_path):
    """The same, as environment variables for another process."""
    return installed(tmp_path)
