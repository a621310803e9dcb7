"""An OpenID Connect issuer on loopback, whose tokens are shaped like Microsoft Entra's v2.0."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

CLIENT_ID = "11111111-2222-3333-4444-555555555555"


def new_key():
    return rsa.generate_private_key(65537, 2048)


class Issuer:
    def __init__(self):
        self.key, self.down = new_key(), False
        issuer = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(503 if issuer.down else 200)
                self.end_headers()
                self.wfile.write(json.dumps(issuer.documents()[self.path]).encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/tenant/v2.0"

    def __enter__(self):
        Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def documents(self):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        discovery = {"issuer": self.url, "jwks_uri": f"{self.origin}/keys"}
        return {
            "/tenant/v2.0/.well-known/openid-configuration": discovery,
            "/keys": {"keys": [key | {"kid": "1", "use": "sig"}]},
        }

    def token(self, name, key=None, algorithm="RS256", kid="1", **changed):
        """A claim that is changed to None is left out."""
        claims = {
            "iss": self.url,
            "aud": CLIENT_ID,
            "exp": time.time() + 3600,
            "oid": f"id-of-{name}",
            "preferred_username": name,
            "scp": "openid access_as_user",
        }
        claims = {claim: value for claim, value in (claims | changed).items() if value is not None}
        key = None if algorithm == "none" else key or self.key
        return jwt.encode(claims, key, algorithm, headers={"kid": kid})
