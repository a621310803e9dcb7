"""Who is calling."""

from secrets import compare_digest

from anyio import CapacityLimiter, to_thread
from sqlalchemy import Engine

from wherein.api.errors import Refused
from wherein.home import local_token
from wherein.settings import Settings, firm_extra
from wherein.store.users import TOKEN_PREFIX, User, Users

LOCAL_USER = "local"


class LocalSignIn:
    """The one user of a laptop."""

    def __init__(self, settings: Settings, database: Engine) -> None:
        self._token = local_token(settings).encode()
        self._user = Users(database).named(LOCAL_USER)

    async def user(self, token: str) -> User | None:
        return self._user if compare_digest(token.encode(), self._token) else None


class FirmSignIn:
    """The database is asked each time, so that revoking a token or blocking a user acts at once."""

    def __init__(self, settings: Settings, database: Engine) -> None:
        self._users = Users(database)
        # Threads apart from the routes', and from each other's, since the issuer may be slow.
        self._for_tokens, self._for_issuer = CapacityLimiter(8), CapacityLimiter(8)
        self._issuer = None
        if settings.oidc_issuer and settings.oidc_client_id:
            with firm_extra():
                from wherein.api.issuer import Issuer
            self._issuer = Issuer(settings.oidc_issuer, settings.oidc_client_id)

    async def user(self, token: str) -> User | None:
        if token.startswith(TOKEN_PREFIX):
            user = await to_thread.run_sync(self._users.with_token, token, limiter=self._for_tokens)
        else:
            user = await to_thread.run_sync(self._from_issuer, token, limiter=self._for_issuer)
        if user and user.blocked:
            raise Refused(403, "account-blocked", "Your administrator has blocked this account.")
        return user

    def _from_issuer(self, token: str) -> User | None:
        identity = self._issuer.identify(token) if self._issuer else None
        if identity is None:
            return None
        user = self._users.signed_in(identity.object_id, identity.name)
        if user is None:
            message = "Another account has your name. Ask your administrator to link or rename it."
            raise Refused(403, "account-blocked", message)
        return user
