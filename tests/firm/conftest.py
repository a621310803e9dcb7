"""A firm's server: real PostgreSQL, Redis, nginx and API. Tests start the workers they need."""

from contextlib import ExitStack
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from deploy.rehearsal import rehearsal
from tests.firm.issuer import CLIENT_ID, Issuer
from wherein.cli.main import app


@pytest.fixture(scope="package")
def issuer():
    with Issuer() as issuer:
        yield issuer


@pytest.fixture(scope="package")
def firm(issuer):
    with rehearsal(
        API_REPLICAS="1",
        WORKER_CONCURRENCY="1",
        WHEREIN_SIGN_IN="oidc",
        WHEREIN_OIDC_ISSUER=issuer.url,
        WHEREIN_OIDC_CLIENT_ID=CLIENT_ID,
        WHEREIN_LEASE_SECONDS="4",
        WHEREIN_REQUESTS_PER_MINUTE="100000",
    ) as firm:
        firm.start("redis", "api.0", "proxy")
        yield firm


@pytest.fixture
def calling(firm):
    """Makes a client from a token."""
    with ExitStack() as stack:
        yield lambda token, through="proxy": stack.enter_context(firm.client(token, through))


@pytest.fixture
def colleague(issuer, calling):
    """Makes a client for a new user, who has signed in once."""

    def sign_in(through="proxy"):
        client = calling(issuer.token(f"{uuid4().hex[:8]}@example.com"), through)
        client.name = client.get("/me").json()["name"]
        return client

    return sign_in


@pytest.fixture
def ann(colleague):
    return colleague()


@pytest.fixture
def bob(colleague):
    return colleague()


@pytest.fixture
def matter(ann):
    return ann.post("/matters", json={"document": {"key": "k", "name": "a.docx"}}).json()["id"]


@pytest.fixture
def admin(firm):
    def run(*arguments):
        given = {"env": firm.environment(), "catch_exceptions": False}
        result = CliRunner().invoke(app, ["admin", *arguments], **given)
        assert result.exit_code == 0, result.output
        return result.stdout.splitlines()

    return run
