"""The certificate for https://localhost, since Word loads add-ins only over HTTPS."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from wherein.home import write_private

LIFETIME = timedelta(days=820)  # macOS refuses more than 825
RENEWAL = timedelta(days=30)


@dataclass(frozen=True)
class Certificate:
    """It signs itself and is no authority, so that trusting it vouches for localhost alone."""

    home: Path

    @property
    def path(self) -> Path:
        return self.home / "localhost.crt"

    @property
    def key_path(self) -> Path:
        return self.home / "localhost.key"

    @property
    def expiry(self) -> datetime | None:
        """None when the certificate or its key is missing or damaged."""
        try:
            certificate = x509.load_pem_x509_certificate(self.path.read_bytes())
            key = serialization.load_pem_private_key(self.key_path.read_bytes(), None)
        except (OSError, ValueError):
            return None
        matched = key.public_key() == certificate.public_key()
        return certificate.not_valid_after_utc if matched else None

    @property
    def needs_renewal(self) -> bool:
        expiry = self.expiry
        return expiry is None or expiry < datetime.now(UTC) + RENEWAL

    @property
    def thumbprint(self) -> str | None:
        """What the trust stores of Windows and macOS know it by."""
        try:
            certificate = x509.load_pem_x509_certificate(self.path.read_bytes())
        except (OSError, ValueError):
            return None
        return certificate.fingerprint(hashes.SHA1()).hex().upper()

    def create(self, lifetime: timedelta = LIFETIME) -> None:
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name(
            [
                x509.NameAttribute(NameOID.ORGANIZATION_NAME, "Wherein"),
                x509.NameAttribute(NameOID.COMMON_NAME, "localhost"),
            ]
        )
        addresses = [x509.IPAddress(ip_address(address)) for address in ("127.0.0.1", "::1")]
        start = datetime.now(UTC) - timedelta(hours=1)
        certificate = (
            x509.CertificateBuilder()
            .subject_name(name)
            .issuer_name(name)
            .public_key(key.public_key())
            .serial_number(x509.random_serial_number())
            .not_valid_before(start)
            .not_valid_after(start + lifetime)
            .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
            .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=True)
            .add_extension(
                x509.SubjectAlternativeName([x509.DNSName("localhost"), *addresses]), critical=False
            )
            .sign(key, hashes.SHA256())
        )
        pem = serialization.Encoding.PEM
        key_format = serialization.PrivateFormat.PKCS8
        write_private(
            self.key_path, key.private_bytes(pem, key_format, serialization.NoEncryption())
        )
        write_private(self.path, certificate.public_bytes(pem))

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self.key_path.unlink(missing_ok=True)
