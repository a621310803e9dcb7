"""Resolves every reference in a draft, along every dependency path."""

import threading
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from cachetools import LRUCache

from wherein.checks.antecedents.ancestry import Ancestry, trace
from wherein.checks.antecedents.descriptions import not_done_to
from wherein.checks.antecedents.grammar import SELECTORS
from wherein.checks.antecedents.outcome import Resolution
from wherein.checks.antecedents.paths import along_every_path
from wherein.checks.antecedents.preambles import own_mentions
from wherein.checks.antecedents.reading import Reading, read
from wherein.checks.antecedents.reintroduction import reintroduced
from wherein.checks.antecedents.scope import ClaimSet, Found, Scope
from wherein.draft.model import Claim, Draft
from wherein.draft.paragraphs import Span
from wherein.draft.words import tag_all

REMEMBERED_TOKENS = 200_000

_readings: LRUCache[str, Reading] = LRUCache(REMEMBERED_TOKENS, lambda found: len(found.tokens))
_resolved: LRUCache[bytes, tuple[Reading, tuple[Resolution, ...]]] = LRUCache(
    REMEMBERED_TOKENS, lambda entry: len(entry[0].tokens)
)
_lock = threading.Lock()


@dataclass(frozen=True)
class Resolved:
    """Each sequence has an entry for each claim, in the draft's order."""

    claims: Sequence[Claim]
    claim_set: ClaimSet
    ancestries: Sequence[Ancestry]
    resolutions: Sequence[tuple[Resolution, ...]]

    def span(self, found: Found) -> Span:
        return self.claims[found.position].passage.locate(*found.reading.range_of(found.mention))

    def number(self, found: Found) -> int:
        return self.claims[found.position].number


def resolve(draft: Draft) -> Resolved:
    """A claim is worked out again only if it or a claim above it has changed."""
    claims = draft.claims
    claim_set = ClaimSet(_read_all(["" if claim.canceled else claim.text for claim in claims]))
    resolutions: list[tuple[Resolution, ...]] = []
    resolved = Resolved(claims, claim_set, trace(claims), resolutions)
    for position, key in enumerate(_keys(resolved)):
        with _lock:
            entry = _resolved.get(key)
        if entry is None:
            entry = claim_set.readings[position], _resolve_claim(resolved, position)
            if len(entry[0].tokens) < REMEMBERED_TOKENS:
                with _lock:
                    _resolved[key] = entry
        resolutions.append(entry[1])
    return resolved


def _read_all(texts: list[str]) -> list[Reading]:
    with _lock:
        known = {text: _readings[text] for text in texts if text in _readings}
    fresh = [text for text in dict.fromkeys(texts) if text not in known]
    for text, words in zip(fresh, tag_all(fresh), strict=True):
        known[text] = read(text, words)
        if len(known[text].tokens) < REMEMBERED_TOKENS:
            with _lock:
                _readings[text] = known[text]
    return [known[text] for text in texts]


def _keys(resolved: Resolved) -> list[bytes]:
    """For each claim, a digest of its place, its text and everything above it."""
    keys: list[bytes] = []
    everything = blake2b(digest_size=16)
    for reading, ancestry in zip(resolved.claim_set.readings, resolved.ancestries, strict=True):
        key = everything.copy() if ancestry.broken else blake2b(digest_size=16)
        key.update(f"{len(keys)} {reading.text}".encode(errors="surrogatepass"))
        key.update(b"".join(keys[parent] for parent in ancestry.referred))
        keys.append(key.digest())
        everything.update(keys[-1])
    return keys


def _resolve_claim(resolved: Resolved, position: int) -> tuple[Resolution, ...]:
    reading, ancestry = resolved.claim_set.readings[position], resolved.ancestries[position]
    done: list[Resolution] = []
    for mention in own_mentions(resolved.claims[position], reading, ancestry):
        scope = Scope(resolved.claim_set, ancestry.always, position, mention.opening)
        if mention.definite:
            resolution = along_every_path(mention, scope, resolved.ancestries)
            if not resolution.outcome.sound:
                resolution = replace(resolution, repeats=_same_fault(resolution, resolved, done))
            done.append(resolution)
        elif not ancestry.broken and (outcome := reintroduced(mention, scope)):
            done.append(Resolution(Found(position, reading, mention), outcome))
    return tuple(done)


def _same_fault(fault: Resolution, resolved: Resolved, done: list[Resolution]) -> Found | None:
    """An earlier faulty reference that this one merely repeats."""
    position, _, mention = fault.reference
    above = resolved.ancestries[position].sometimes
    scope = Scope(resolved.claim_set, above, position, mention.opening)
    modifiers = [stem for name in mention.names for stem in name[:-1] if stem not in SELECTORS]
    limiting = set(not_done_to(modifiers, mention.head, scope))
    for found in scope.mentions(mention.head):
        if found.mention.definite and limiting <= found.mention.modifiers:
            earlier = done if found.position == position else resolved.resolutions[found.position]
            at = bisect_left(earlier, found.mention.opening, key=_opening)
            for same in earlier[at : at + 1]:
                if _opening(same) == found.mention.opening and not same.outcome.sound:
                    return same.reference
    return None


def _opening(resolution: Resolution) -> int:
    return resolution.reference.mention.opening
