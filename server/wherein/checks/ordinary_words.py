"""Words that name no part of an invention, so that neither description nor drawing needs them."""

from functools import lru_cache

from wherein.checks.names import GENERIC
from wherein.draft.nouns import singular

_CLAIM_DRAFTING = """first second third fourth fifth sixth seventh eighth ninth tenth nth plurality
    claim respective corresponding additional further other said same given particular certain
    single predetermined predefined preselected selected plural multiple group set subset pair
    method process step improvement combination number term remainder non response manner fashion
    least use basis case presence absence result comprising including having containing based
    purpose hand place reason order state status condition relation relationship entire whole
    common identical different separate subsequent previous initial final primary secondary
    following simultaneous target desired suitable sufficient respect accordance event entirety
    potential physical iii vii viii"""
_POSITION = """inner outer internal external interior exterior inside outside upper lower top bottom
    front rear back left right central center middle intermediate opposite opposing opposed
    adjacent proximal distal lateral longitudinal axial radial circumferential peripheral periphery
    vertical horizontal side end edge surface face direction orientation axis plane contact
    communication cross surrounding underlying overlying intervening vicinity"""
_MEASURE = """amount range half time length width height depth thickness diameter size weight extent
    degree distance angle rate value level integer zero total partial quantity duration period
    percent percentage maximum minimum dimension shape"""
_ORDINARY = GENERIC | frozenset(f"{_CLAIM_DRAFTING} {_POSITION} {_MEASURE}".split())


@lru_cache(maxsize=16_384)
def is_ordinary(word: str) -> bool:
    return word in _ORDINARY or singular(word) in _ORDINARY
