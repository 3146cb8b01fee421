"""Checks of the questions before the game: the number of players, the names and the ages."""

from enum import Enum
from typing import NamedTuple

from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.phrases import Question
from huntbox.pirate.grading.runner import Runner
from huntbox.pirate.rules.registration import PLAYER_COUNTS, YOUNGEST

_PLAYERS = 3
_NOT_A_NUMBER = "two"
_LONG_NAME = "Mary-Jo van der O'Brien"
_WHAT = {Question.COUNT: "the number of players", Question.AGE: "an age"}


class Reaction(Enum):
    """What a program did with an answer."""

    ASKED_AGAIN = "asked again"
    WENT_BACK = "went back to an earlier question"
    WENT_ON = "went on without asking again"
    ENDED = "ended"
    FAULT = "failed"
    UNCLEAR = "could not be followed"


class Trial(NamedTuple):
    """One answer that was tried, and the reaction."""

    question: Question
    typed: str
    reaction: Reaction
    run: GameRun
    new_prompt: str | None = None
    """The prompt that followed, if it was never seen with the usual answers."""

    @property
    def is_refused(self) -> bool:
        """Whether the program carried on, and wanted another answer."""
        return self.reaction in (Reaction.ASKED_AGAIN, Reaction.WENT_BACK)

    def described(self) -> str:
        """Say what happened."""
        what = _WHAT.get(self.question, "a name")
        return f'Given "{self.typed}" as {what}, it {self.reaction.value}.'


def can_follow_set_up(runner: Runner) -> bool:
    """Tell whether its prompts differ enough to show when it is asking again."""
    asked = set(runner.style.questions.values())
    return runner.style.are_prompts_distinct and {Question.COUNT, Question.AGE} <= asked


def check_set_up(runner: Runner, sheet: MarkSheet) -> None:
    """Try each rule at its boundaries."""
    fewest, most = PLAYER_COUNTS[0], PLAYER_COUNTS[-1]
    counts = _trials(runner, Question.COUNT, str(fewest - 1), str(most + 1), str(fewest))
    counts += _trials(runner, Question.COUNT, str(most))
    _judge(sheet, "player-count", counts[:2], counts[2:])
    runner.fewest_players = fewest if counts[2].reaction is Reaction.WENT_ON else _PLAYERS
    runner.most_players = most if counts[3].reaction is Reaction.WENT_ON else _PLAYERS

    if Question.SURNAME in runner.style.questions.values():
        names = _trials(runner, Question.SURNAME, "", "O'Brien")
    else:
        names = _trials(runner, Question.NAME, "Cher", "42 17", _LONG_NAME)
    crashes = names[0].reaction is Reaction.FAULT and names[0].question is Question.NAME
    _judge(sheet, "full-name", names[:-1], names[-1:], "crashes-on-one-name" * crashes)

    ages = _trials(runner, Question.AGE, str(YOUNGEST - 1), str(YOUNGEST))
    exits = ages[0].reaction is Reaction.ENDED
    _judge(sheet, "age", ages[:1], ages[1:], "exits-on-young-age" * exits)

    texts = [*_trials(runner, Question.COUNT, _NOT_A_NUMBER)]
    texts += _trials(runner, Question.AGE, _NOT_A_NUMBER)
    crashes = any(trial.reaction is Reaction.FAULT for trial in texts)
    _judge(sheet, "not-a-number", texts, [], "crashes-on-text" * crashes)

    refused = [trial for trial in (*names[:-1], ages[0], *texts, *counts[:2]) if trial.is_refused]
    if lost := [trial for trial in refused if trial.reaction is Reaction.WENT_BACK]:
        sheet.failed("keeps-answers", lost[0].described(), lost[0].run)
    elif refused:
        sheet.passed("keeps-answers")
    else:
        sheet.failed("keeps-answers", "It never asked again.", ages[0].run)


def _trials(runner: Runner, question: Question, *answers: str) -> list[Trial]:
    """Try each answer, in one run for as long as the program asks again."""
    # The last player is asked, so that a new question for a name can only be a step back.
    seat = 0 if question is Question.COUNT else _PLAYERS - 1
    trials: list[Trial] = []
    while len(trials) < len(answers):
        before = len(trials)
        with runner.start(_PLAYERS) as run:
            run.set_up(until=(question, seat))
            for typed in answers[before:]:
                run.answer(question, typed)
                new_prompt = None if run.is_at_known_prompt else run.pattern_of(run.prompt)
                trials.append(Trial(question, typed, _reaction(run, question), run, new_prompt))
                is_waiting_for_more = not run.reply.strip()
                if trials[-1].reaction is not Reaction.ASKED_AGAIN or is_waiting_for_more:
                    break
                run.take_back(question)
        if len(trials) == before:
            trials.append(Trial(question, answers[before], Reaction.UNCLEAR, run))
    return trials


def _reaction(run: GameRun, question: Question) -> Reaction:
    """Read the reply to the last player's answer."""
    asked = run.asked()
    if run.result:
        if asked is Question.SQUARE and question is Question.AGE:  # It always ends here.
            return Reaction.WENT_ON
        return Reaction.FAULT if run.has_crashed else Reaction.ENDED
    if asked is Question.SQUARE:
        return Reaction.WENT_ON
    # A prompt that was never seen with right answers is a complaint, whatever it mentions.
    if asked is None or asked is question or not run.is_at_known_prompt:
        return Reaction.ASKED_AGAIN
    return Reaction.WENT_BACK if run.has_answered(asked) else Reaction.WENT_ON


def _judge(
    sheet: MarkSheet, check: str, wrong: list[Trial], right: list[Trial], mistake: str = ""
) -> None:
    """Each wrong answer that it refuses earns a part. Refusing a right one halves the marks."""
    missed = [trial for trial in wrong if not trial.is_refused]
    spurned = [trial for trial in right if trial.reaction is not Reaction.WENT_ON]
    # After a right answer, a new prompt is a refusal only if a wrong answer gets it too.
    refusals = {None, *(trial.new_prompt for trial in wrong)}
    unclear = [trial for trial in (*wrong, *right) if trial.reaction is Reaction.UNCLEAR] + [
        trial._replace(reaction=Reaction.UNCLEAR)
        for trial in spurned
        if trial.is_refused and trial.new_prompt not in refusals
    ]
    if unclear:
        sheet.unchecked(check, unclear[0].described(), unclear[0].run)
    elif faults := missed + spurned:
        share = (1 - len(missed) / len(wrong)) / (2 if spurned else 1)
        message = " ".join(trial.described() for trial in faults)
        sheet.failed(check, message, faults[0].run, mistake, share)
    else:
        sheet.passed(check)
