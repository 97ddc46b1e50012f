"""Turns the classifier's chances into a decision that the team's graph and rules allow."""

from collections.abc import Mapping
from dataclasses import replace

from agents_app.matching.classifier import NOBODY, Verdict, classifier_for
from agents_app.matching.stock import is_small_talk
from agents_app.spec import TeamSpec
from conversations.routing.by_pages import with_pages
from conversations.routing.decision import Decision, Path, RouterInput
from conversations.routing.paths import fallback_path, is_entry

SURE = 0.9
CERTAIN = 0.95  # overrides the cooldown
LEAD_TO_MOVE = 1.3  # a guess must be this many times likelier than the owner
CLOSE = 0.5  # of the owner's chance
WORTH_NAMING = 0.2
UNLIKELY = 0.3
KEPT_CHANCES = 4


def classify(team: TeamSpec, inputs: RouterInput, paths: dict[str, Path]) -> Decision:
    verdict = verdict_on(team, inputs, paths)
    decision = _choose(team, inputs, paths, verdict)
    likeliest = _likeliest(verdict.chances)
    return replace(
        decision,
        mixed=verdict.mixed,
        scores={slug: chance for slug, chance in likeliest.items() if slug != NOBODY},
        belief=likeliest if _leaves_doubt_open(inputs, decision, likeliest) else {},
    )


def verdict_on(team: TeamSpec, inputs: RouterInput, paths: dict[str, Path]) -> Verdict:
    classifier = classifier_for(team)
    taught = classifier.taught_to(inputs.text)
    # A front desk that was taught "thanks" must not take every conversation back as it ends.
    front_desk_talk = all(is_entry(team, slug) for slug in taught) and is_small_talk(inputs.text)
    if inputs.owner in taught or (taught and front_desk_talk):
        return Verdict({inputs.owner: 1.0})
    if slugs := sorted(taught & paths.keys() or taught):
        return Verdict(dict.fromkeys(slugs, 1 / len(slugs)))
    verdict = classifier.judge(
        inputs.text, _chances_before(team, inputs), inputs.earlier, inputs.previous_owner
    )
    if inputs.libraries and not (verdict.unchanged or is_small_talk(inputs.text)):
        return with_pages(team, inputs, classifier, verdict)
    return verdict


def _chances_before(team: TeamSpec, inputs: RouterInput) -> Mapping[str, float]:
    known = {slug: p for slug, p in inputs.belief.items() if slug == NOBODY or slug in team.active_agents}
    if any(known.values()):
        return known
    owner = team.active_agents[inputs.owner]
    # The entry agent has the conversation because someone must, not because the subject is its own.
    by_default = is_entry(team, owner.slug) and not (inputs.earlier and (owner.examples or owner.answers))
    return {NOBODY if by_default else owner.slug: 1.0}


def _choose(team: TeamSpec, inputs: RouterInput, paths: dict[str, Path], verdict: Verdict) -> Decision:
    chances = verdict.chances
    best = max(paths, key=lambda slug: chances.get(slug, 0))
    chance = chances.get(best, 0)
    for_owner = chances.get(inputs.owner, 0) + chances.get(NOBODY, 0)
    closed = {slug: p for slug, p in chances.items() if slug not in (*paths, inputs.owner, NOBODY)}
    sure_to_stay = for_owner + sum(closed.values()) >= SURE

    if max(closed.values(), default=0) > max(for_owner, 2 * chance):
        name = team.active_agents[max(closed, key=closed.__getitem__)].label
        return Decision(reason=f"It fits {name}, but no open edge leads there.", sure=sure_to_stay)
    if verdict.unchanged or not _outweighs_owner(chance, chances, inputs.owner):
        kept = _keep(team, inputs, paths, verdict, sure_to_stay)
        is_open = not (kept.path or kept.sure or verdict.unchanged or team.active_agents[best].is_desk)
        is_close = chance > max(CLOSE * chances.get(inputs.owner, 0), WORTH_NAMING)
        return replace(kept, runner_up=paths[best]) if is_open and is_close else kept
    return _hand_over(team, inputs, paths[best], chance)


def _outweighs_owner(chance: float, chances: Mapping[str, float], owner: str) -> bool:
    # A request that could be any of several agents' is still somebody's if NOBODY is unlikely.
    own, nobody = chances.get(owner, 0), chances.get(NOBODY, 0)
    return chance > LEAD_TO_MOVE * own and (chance > own + nobody or own + nobody < UNLIKELY)


def _keep(
    team: TeamSpec, inputs: RouterInput, paths: dict[str, Path], verdict: Verdict, sure: bool
) -> Decision:
    no_subject_yet = verdict.chances.get(NOBODY, 0) > verdict.chances.get(inputs.owner, 0)
    if verdict.chatter or not (no_subject_yet or verdict.stray):
        reason = "It continues with the owner." if sure else "It probably continues with the owner."
        return Decision(reason=reason, sure=sure)
    path = fallback_path(team, inputs, paths)
    if path and no_subject_yet and (sure or not (inputs.can_ask_model or inputs.owner_can_transfer)):
        passed_on = inputs.follow(path, "classifier", "It fits no agent, so it goes to the fallback agent.")
        return replace(passed_on, sure=sure, unfitted=True)
    return Decision(reason="It fits no other agent, so the owner keeps it.", sure=sure, unfitted=True)


def _hand_over(team: TeamSpec, inputs: RouterInput, path: Path, chance: float) -> Decision:
    target = team.active_agents[path[-1].target]
    fit = f"{target.label} ({chance:.0%})"
    if target.slug in inputs.in_cooldown and chance < CERTAIN:
        return Decision(reason=f"It may fit {fit}, but the conversation has only just left there.")
    if chance >= SURE:
        return inputs.follow(path, "classifier", f"It fits {fit}.")
    if inputs.can_ask_model:
        return Decision(reason=f"It may fit {fit}, so the choice is a model's.", sure=False)
    if target.is_desk:
        return Decision(reason=f"It may fit {fit}, but people are not called on a guess.", sure=False)
    return replace(inputs.follow(path, "classifier", f"The best guess is {fit}."), sure=False)


def _leaves_doubt_open(inputs: RouterInput, decision: Decision, likeliest: Mapping[str, float]) -> bool:
    """False where something else settles who owns the next turn: a model, the visitor, a fact or a rule."""
    if (inputs.can_ask_model and not decision.sure) or decision.missing:
        return False
    if decision.path:
        return decision.path[-1].notice != "ask" and not decision.unfitted
    leader = max(likeliest, key=likeliest.__getitem__)
    if leader in inputs.in_cooldown and not inputs.can_ask_model:
        return True  # the next message may make it certain, and no model is there to notice
    return not _outweighs_owner(likeliest[leader], likeliest, inputs.owner)


def _likeliest(chances: Mapping[str, float]) -> dict[str, float]:
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)[:KEPT_CHANCES]
    return {slug: round(chances[slug], 3) for slug in ranked if chances[slug] >= 0.001}
