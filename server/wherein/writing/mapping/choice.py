"""Ranks the figures for one feature, and decides which of them show it, if any do."""

from collections.abc import Mapping, Sequence

from wherein.writing.mapping.evidence import Evidence, Survey
from wherein.writing.mapping.limitations import Limitation, Named
from wherein.writing.mapping.model import FeatureId, MappedFeature, Proposal
from wherein.writing.mapping.names import AKIN, SURE, is_generic, is_sure
from wherein.writing.mapping.reasons import reason
from wherein.writing.mapping.weights import confidence, score

MOST_PROPOSALS = 5
MOST_CHOSEN = 3
SURE_BLOCK = 0.45
HOPELESS = 0.25  # the least confidence in a figure that is chosen
DOUBTFUL = 0.45  # the most confidence that is shown in a figure when none is chosen

Mapped = Mapping[FeatureId, MappedFeature]


def map_feature(survey: Survey, limitation: Limitation, mapped: Mapped) -> MappedFeature:
    """`mapped` holds the features before this one."""
    narrowed = mapped.get(limitation.narrows) if limitation.narrows else None
    places = narrowed.chosen if narrowed else ()
    weighed = survey.weigh(limitation, {place.figure for place in places}) if survey.views else []
    ranked = _rank(limitation, weighed)
    scores = [score(evidence.signs) for evidence in weighed]
    # `_rank` may put a figure first that does not score highest.
    best = max((score(evidence.signs) for evidence in ranked), default=None)
    chance = 0.0 if best is None else confidence(best, scores)
    is_drawn = bool(ranked) and _is_drawn(survey, limitation, ranked[0], narrowed, mapped)
    if is_drawn and ranked[0].view.drawn_stems:  # one that is only listed can prove little
        is_drawn = chance >= HOPELESS
    chance = chance if is_drawn else min(chance, DOUBTFUL)
    proposals: list[Proposal] = []
    for evidence in ranked:
        if proposals:
            chance = min(chance, confidence(score(evidence.signs), scores))
        proposals.append(_proposal(limitation, evidence, narrowed, round(chance, 2)))
    chosen = _chosen(limitation, ranked) if is_drawn else []
    return MappedFeature(
        limitation.id,
        limitation.text,
        tuple(p for i, p in enumerate(proposals) if i < MOST_PROPOSALS or i in chosen),
        tuple(proposals[i] for i in chosen),
    )


def _rank(limitation: Limitation, weighed: Sequence[Evidence]) -> list[Evidence]:
    """The figures that have anything to do with the feature, best first."""

    # A structure belongs where its parts are drawn, even if a flowchart's block names them too.
    is_structure = not limitation.in_method and not limitation.has_function
    wants_parts = is_structure and any(evidence.signs.all_terms for evidence in weighed)

    def precedence(evidence: Evidence) -> tuple[bool, bool, bool, float]:
        if limitation.is_step:
            states_it = evidence.signs.block >= SURE_BLOCK
        else:
            states_it = evidence.signs.element >= SURE
        is_fit = not (wants_parts and evidence.view.blocks)
        return not evidence.view.is_prior_art, is_fit, states_it, score(evidence.signs)

    related = [evidence for evidence in weighed if _is_related(limitation, evidence)]
    return sorted(related, key=precedence, reverse=True)


def _is_related(limitation: Limitation, evidence: Evidence) -> bool:
    signs = evidence.signs
    if evidence.parts or signs.words_lead or signs.narrows or signs.kind:
        return True
    # Of a figure that is only listed, all that can be known is whether it shows what is claimed.
    view = evidence.view
    if view.parts or view.blocks:
        return False
    if view.is_flowchart:
        return limitation.in_method
    return not limitation.in_method and not view.brief_stems.isdisjoint(limitation.claimed)


def _is_drawn(
    survey: Survey,
    limitation: Limitation,
    first: Evidence,
    narrowed: MappedFeature | None,
    mapped: Mapped,
) -> bool:
    if first.view.is_prior_art:
        return False
    if limitation.is_step and not limitation.is_clause:
        return _step_is_drawn(limitation, first, mapped)
    if limitation.element and first.signs.block < SURE_BLOCK:
        # "an access member having an outer wall and ribs" is drawn where those are.
        own_parts = sum(match.term.is_new and is_sure(match) for match in first.parts)
        is_unknown = not any(view.parts for view in survey.views)
        return own_parts > 1 or is_unknown or _is_shown(survey, limitation.element)
    if narrowed and not narrowed.chosen and limitation.is_clause:
        # "wherein the solar panel is on the rim" is no more drawn than the solar panel is.
        subjects = () if limitation.is_step else limitation.terms[:1]
        return (
            first.signs.block >= SURE_BLOCK
            or any(_is_shown(survey, subject) for subject in subjects)
            or any(match.term.is_new and is_sure(match) for match in first.parts)
        )
    return True


def _step_is_drawn(limitation: Limitation, first: Evidence, mapped: Mapped) -> bool:
    """Where a flowchart has the method's other steps, it should have this one too."""
    if first.blocks or first.signs.kind or first.signs.element >= SURE:
        return True
    earlier = [mapped[e] for e in limitation.earlier if e in mapped]
    on_blocks = sum(any(place.block for place in feature.chosen) for feature in earlier)
    return not first.view.blocks and (not on_blocks or 2 * on_blocks < len(earlier))


def _is_shown(survey: Survey, term: Named) -> bool:
    """Whether any figure has the thing, under its own name or one that nothing else claims."""
    if is_generic(term.stems):  # "a mechanism for ..." could be any of the parts
        return True
    return any(
        view.brief_stems.issuperset(term.stems) or (match is not None and match.likeness >= AKIN)
        for view, match in zip(survey.views, survey.parts.matches(term), strict=True)
        if not view.is_prior_art
    )


def _chosen(limitation: Limitation, ranked: Sequence[Evidence]) -> list[int]:
    """The first figure, and any other that has a new part or a step which those before it lack."""
    chosen = [0]
    for place, evidence in enumerate(ranked):
        if place == 0 or evidence.view.is_prior_art or len(chosen) == MOST_CHOSEN:
            continue
        before = [ranked[i] for i in chosen]
        shown = {match.term.stems for other in before for match in other.parts}
        adds_part = any(
            match.term.is_new and is_sure(match) and match.term.stems not in shown
            for match in evidence.parts
            if not limitation.is_step or match.term == limitation.element
        )
        adds_step = (
            evidence.signs.block >= SURE_BLOCK
            and limitation.has_function
            and not any(other.blocks for other in before)
        )
        if adds_part or adds_step:
            chosen.append(place)
    return chosen


def _proposal(
    limitation: Limitation, evidence: Evidence, narrowed: MappedFeature | None, chance: float
) -> Proposal:
    figure = evidence.view.number
    matches = [match for match in evidence.parts if is_sure(match)]
    parts = list(dict.fromkeys(part for match in matches for part in match.parts))
    steps = list(dict.fromkeys(match.block for match in evidence.blocks))
    above = next((p for p in narrowed.chosen if p.figure == figure), None) if narrowed else None
    # Words that narrow a step belong to its block, unless another block plainly states them.
    narrows_step = above and above.block and limitation.is_clause
    if above and narrows_step and evidence.signs.block < SURE_BLOCK:
        own = [step for step in steps if step.numeral in above.blocks]
        blocks, steps = [step.numeral for step in own] or list(above.blocks[:1]), own
    else:
        blocks = [step.numeral for step in steps]
    return Proposal(
        figure,
        tuple(part.numeral for part in parts),
        blocks[0] if blocks else None,
        tuple(blocks[1:]),
        confidence=chance,
        reason=reason(limitation, evidence, parts, steps, narrowed if above else None),
    )
