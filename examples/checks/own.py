from typing import Literal

from pydantic import BaseModel


class Ticket(BaseModel):
    team: Literal["billing", "shipping"]
    urgent: bool


def has_no_shouting(reply):
    loud = [word for word in reply.text.split() if len(word) > 4 and word.isupper()]
    assert not loud, f"it shouts {loud}"
