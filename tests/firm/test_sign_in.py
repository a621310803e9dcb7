import time

import pytest
from sqlalchemy import text

from tests.api.calls import code
from tests.firm.issuer import CLIENT_ID, Issuer, new_key
from wherein.api import issuer as product
from wherein.api.errors import Refused
from wherein.store.database import connect


def test_the_pane_is_told_how_to_sign_in_and_may_reach_the_issuer(issuer, calling):
    stranger = calling("none")
    answer = stranger.get(stranger.base_url.join("/sign-in"))
    assert answer.json() == {
        "method": "oidc",
        "oidc": {
            "client_id": CLIENT_ID,
            "authority": f"{issuer.origin}/tenant",
            "scope": f"api://{CLIENT_ID}/access_as_user",
        },
    }
    assert f"connect-src 'self' {issuer.origin};" in answer.headers["content-security-policy"]


@pytest.mark.parametrize(
    "fault",
    [
        {"aud": "another-application"},
        {"iss": "http://127.0.0.1/another-tenant/v2.0"},
        {"exp": 1},
        {"exp": None},
        {"nbf": time.time() + 86400},
        {"scp": None},  # an ID token, or an application's own
        {"scp": "not_access_as_user"},
        {"oid": None},
        {"key": new_key()},
        {"kid": "unknown"},
        {"algorithm": "none"},
        {"algorithm": "HS256", "key": "a secret that anyone could have chosen"},
    ],
    ids=lambda fault: "-".join(fault),
)
def test_a_faulty_access_token_is_refused(issuer, calling, fault):
    assert calling(issuer.token("cy")).get("/me").json() == {"name": "cy"}
    assert code(calling(issuer.token("cy", **fault)).get("/me")) == (401, "unauthorized")


def test_an_issuer_that_is_down_is_a_passing_fault():
    with Issuer() as issuer:
        checker, token = product.Issuer(issuer.url, CLIENT_ID), issuer.token("cy")
        issuer.down = True
        with pytest.raises(Refused, match="503"):
            checker.identify(token)
        issuer.down = False
        assert checker.identify(token).name == "cy"
        issuer.down = True
        assert checker.identify(token).name == "cy"


def test_a_name_that_passes_to_someone_else_brings_no_matter(issuer, calling, admin, ann, matter):
    namesake = calling(issuer.token(ann.name.upper(), oid=f"the-next-{ann.name}"))
    assert code(namesake.get("/me")) == (403, "account-blocked")
    admin("change-user", ann.name, "--rename", f"former-{ann.name}")
    assert namesake.get("/me").json() == {"name": ann.name}
    assert namesake.get("/matters").json() == []
    assert ann.get(f"/matters/{matter}").json()["owner"] == f"former-{ann.name}"


def test_a_user_with_a_token_can_be_linked_to_their_entra_account(issuer, calling, admin):
    [token] = admin("create-token", "Di@example.com")
    made = calling(token).post("/matters", json={"document": {"key": "k", "name": "a"}}).json()
    admin("change-user", "di@example.com", "--object-id", "id-of-di@example.com")
    assert "di@example.com\tid-of-di@example.com\tactive" in admin("users")
    assert calling(issuer.token("di@example.com")).get("/matters").json() == [made]


def test_a_token_is_stored_hashed_and_works_until_it_is_revoked(firm, calling, admin, ann):
    [token] = admin("create-token", ann.name)
    assert calling(token).get("/me").json() == {"name": ann.name}
    [token_id] = [line.split()[0] for line in admin("tokens") if ann.name in line]
    dump = firm.postgresql("pg_dump", "wherein").decode()
    assert token_id in dump
    assert token.removeprefix("wherein_") not in dump
    admin("revoke-token", token_id)
    assert code(calling(token).get("/me")) == (401, "unauthorized")


def test_a_token_expires(firm, calling, admin, ann):
    [token] = admin("create-token", ann.name, "--days", "1")
    [token_id] = [line.split()[0] for line in admin("tokens") if ann.name in line]
    with connect(firm.settings()).begin() as connection:
        a_day_on = "UPDATE tokens SET expires_at = expires_at - interval '1 day' WHERE id = :id"
        connection.execute(text(a_day_on), {"id": token_id})
    assert code(calling(token).get("/me")) == (401, "unauthorized")


def test_a_leaver_is_blocked_and_their_matters_handed_over(calling, admin, ann, bob, matter):
    [token] = admin("create-token", ann.name)
    admin("change-user", ann.name, "--block")
    for client in (ann, calling(token)):
        assert code(client.get("/me")) == (403, "account-blocked")
    admin("hand-over", ann.name, bob.name)
    assert bob.get(f"/matters/{matter}").json()["owner"] == bob.name
    admin("change-user", ann.name, "--unblock")
    assert code(ann.get(f"/matters/{matter}")) == (404, "unknown-matter")
