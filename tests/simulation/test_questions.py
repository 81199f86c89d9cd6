import pytest

from tenpoint.commands import last_question
from tenpoint.model import asking
from tests.simulation.checks import Broken
from tests.simulation.questions import simulate_questions


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 10))]
)
def test_no_answer_acts_on_any_question_but_the_one_that_its_sender_saw(seed):
    assert simulate_questions(seed)["answers that acted"] > 0


def a_late_answer_falls_through(patch):
    askings = last_question.askings

    def only_open(request):
        return [each for each in askings(request) if asking.is_open(request.tx, each.question)]

    patch.setattr(last_question, "askings", only_open)


def an_answer_is_for_whatever_is_newest(patch):
    patch.setattr(
        last_question, "answered_by", lambda it, _: asking.open_to(it.tx, it.person.address)[-1:]
    )


@pytest.mark.parametrize(
    "plant", [a_late_answer_falls_through, an_answer_is_for_whatever_is_newest]
)
@pytest.mark.slow
def test_a_planted_bug_is_caught(monkeypatch, plant):
    plant(monkeypatch)
    with pytest.raises(Broken, match=r"^misheard"):
        for seed in range(10):
            simulate_questions(seed)
