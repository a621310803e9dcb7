import pytest

from wherein.errors import BadInput
from wherein.settings import load_settings

ISSUER = "https://login.microsoftonline.com/tenant/v2.0"


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"STYLE_VOICE": "loud"}, "WHEREIN_STYLE_VOICE: "),
        ({"TOKEN": "two words"}, "WHEREIN_TOKEN: "),
        ({"HOST": "0.0.0.0"}, "beyond loopback"),
        ({"HOST": "::", "TOKEN": "a-shared-secret"}, "beyond loopback"),
        ({"DATABASE_URL": "mysql://ann:hunter2@db/x"}, "WHEREIN_DATABASE_URL: "),
        ({"DATABASE_URL": "postgresql://ann:hun@ter/2@db/x"}, "escaped"),
        ({"BROKER_URL": "redis://:hunter2@queue/0"}, "needs WHEREIN_DATABASE_URL"),
        ({"OIDC_ISSUER": ISSUER, "OIDC_CLIENT_ID": "abc"}, "set all of"),
        ({"OIDC_ISSUER": "http://example.com/v2.0"}, "WHEREIN_OIDC_ISSUER: "),
    ],
)
def test_a_bad_setting_is_named_but_not_quoted(monkeypatch, given, named):
    for name, value in given.items():
        monkeypatch.setenv(f"WHEREIN_{name}", value)
    with pytest.raises(BadInput, match=named) as raised:
        load_settings()
    assert not [value for value in given.values() if value in str(raised.value)]


def test_with_sign_in_the_server_may_listen_anywhere(monkeypatch):
    monkeypatch.setenv("WHEREIN_HOST", "0.0.0.0")
    monkeypatch.setenv("WHEREIN_SIGN_IN", "tokens")
    assert load_settings().host.is_unspecified
