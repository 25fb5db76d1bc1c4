import os

import pytest
from lsp_client import Client
from terminal import new_user


@pytest.fixture(scope="package")
def shared(tmp_path_factory):
    """One server, which takes a second to start, for the tests that store nothing."""
    with Client(env=os.environ | new_user(tmp_path_factory.mktemp("user"))) as client:
        client.initialize()
        yield client


@pytest.fixture
def client():
    """A server of the test's own user, not yet initialized."""
    with Client() as client:
        yield client


@pytest.fixture
def write_settings(home):
    def write(text):
        (home / "config/foretype").mkdir(parents=True)
        (home / "config/foretype/settings.toml").write_text(text, "utf-8")

    return write
