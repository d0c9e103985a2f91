import pytest

from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that neither stop it nor meet its limits."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server') / 'tarneeb.db'}") as running:
        yield running
