"""Read an earlier turn of an agent back from its transcript, in whichever form a server gave it."""

from ..errors import TransientError
from ..types import Message, Reply
from .server import responses, wire
from .thinking import settle


def turn_of(message: Message) -> Reply:
    """With its thinking apart from its text."""
    try:
        if responses.ITEMS in message:
            return settle(responses.reply_from({"output": message[responses.ITEMS]}))
        return settle(wire.reply_from({"choices": [{"message": message}]}))
    except TransientError:  # it said nothing
        return Reply("")
