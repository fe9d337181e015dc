"""A scripted /v1/systemone server."""

from stand_ins.server import Hang, Http, StandIn, next_of


def checkpoint_of(body):
    state = body["state"]
    return "grounding" if "answer" in state else "intent" if "query" in state else "clarity"


class SystemOneServer(StandIn):
    """Gives every question of a checkpoint one probability that its fault is present.

    Each checkpoint takes a step, or a list of steps whose last repeats. A step is a probability, a dict of
    question to probability (the rest get 0.05), `Http`, `Hang`, or a function from the request's body to one.
    """

    path = "/v1/systemone"

    def __init__(self, default=0.05, *, name="stand-in-reviewer", **steps):
        super().__init__()
        given = {"clarity": default, "intent": default, "grounding": default} | steps
        self.scripts = {key: list(one) if isinstance(one, list) else [one] for key, one in given.items()}
        self.options = {"reviewer": name, "reviewer_url": self.address}

    @property
    def checkpoints(self):
        return [checkpoint_of(one.body) for one in self.requests]

    def reply(self, body):
        questions = body["questions"]
        if not all(one["type"] == "noul" and one["instructions"] for one in questions.values()):
            return Http(422, {"detail": [{"loc": ["body", "questions"], "msg": "Invalid", "type": "value"}]})
        step = next_of(self.scripts[checkpoint_of(body)])
        step = step(body) if callable(step) else step
        if isinstance(step, Http | Hang):
            return step
        return self.answers(
            {key: step.get(key, 0.05) if isinstance(step, dict) else step for key in questions}
        )

    def answers(self, probabilities, **usage):
        answers = {key: {"type": "noul", "noul": one} for key, one in probabilities.items()}
        usage = {"input_tokens": 400, "output_tokens": 6, **usage}
        return Http(200, {"model": self.options["reviewer"], "usage": usage, "answers": answers})
