"""What a model is asked, in a form that every back end understands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from .._util.redaction import stored_generation
from .._util.validation import Settings, about
from ..errors import ItemError
from ..names import TrialKey
from ..types import Message, Reply, content_text
from .images import has_images, without_files
from .thinking import settle


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


class Generation(Settings):
    """A suite's `generate:`."""

    max_tokens: int = about(
        "The most tokens that the model may write, including its thinking.", default=1024, gt=0
    )
    thinking_max_tokens: int | None = about(
        "This replaces `max_tokens` once the model is seen to think before it answers.", gt=0
    )
    verbatim: bool | None = about(
        "Leave the thinking in the reply's text, and apply the stop strings to all of it."
    )
    temperature: float = about(
        "The sampling temperature. At 0, the model always takes the likeliest token.",
        default=0.0,
        ge=0,
        le=10,
    )
    top_p: float | None = about(
        "Sample only from the likeliest tokens whose probabilities add up to this share.",
        gt=0,
        le=1,
    )
    stop: Annotated[tuple[Annotated[str, Field(min_length=1)], ...], BeforeValidator(_as_list)] = (
        about(
            "The reply ends where the first of these strings appears after the thinking.",
            default=(),
        )
    )
    thinking: bool | None = about(
        "Turn the model's thinking on or off, for a model that has such a switch."
    )
    template_args: dict[str, Any] = about(
        "Further arguments for the model's chat template.", default_factory=dict
    )
    extra_body: dict[str, Any] = about(
        "Further fields for the request to a server. They are sent unchanged, and a key among "
        "them is masked in records and reports.",
        default_factory=dict,
    )

    def settled(self, reply: Reply) -> Reply:
        if not self.verbatim:
            return settle(reply, self.stop)
        cuts = [at for stop in self.stop if (at := reply.text.find(stop)) >= 0]
        return replace(reply, text=reply.text[: min(cuts)], finish_reason="stop") if cuts else reply

    def template_arguments(self) -> dict[str, Any]:
        """Families name the thinking switch differently, and a template ignores the other name."""
        if self.thinking is None:
            return self.template_args
        return {"enable_thinking": self.thinking, "thinking": self.thinking, **self.template_args}


class Continuation(NamedTuple):
    """Text whose log-likelihood is wanted."""

    text: str
    joint: str = ""  # goes before it in plain text, but not at the start of a chat turn
    lead: str | None = ""  # this one's own end of the prompt. With None, it has no prompt at all


@dataclass(frozen=True, slots=True)
class Request:
    """What a back end is asked for one reply.

    Attributes:
        messages: The chat so far, in OpenAI's form, with any images as data URLs.
        generate: The suite's `generate:`.
        seed: The seed for sampling. It is set whenever the temperature is above 0.
        trial: The trial that the reply is for.
        schema: Constrain the reply to this JSON Schema, if you can.
        tools: The tools on offer, in OpenAI's form.
        force_tool: Make the model call the only tool, if you can.
        agent_limits: An agent's limits. The plugin enforces them, so you need not.
        labels: Generate nothing, and give the `logprobs` of these instead.
        continuations: Generate nothing, and give the `likelihoods` of these instead. With no
            messages, each is a whole document.
        plain: The text for `plain_prompt`, if that is more than the messages joined.
        question: The item's input with no prompt around it, for a classification head.
        classes: The item's labels, as its suite spells them.
        script: The rest of a conversation. The plugin sends it turn by turn, so you need not.
    """

    messages: Sequence[Message]
    generate: Generation
    seed: int | None = None
    trial: TrialKey | None = None
    schema: dict[str, Any] | None = None
    tools: Sequence[dict[str, Any]] = ()
    force_tool: bool = False
    agent_limits: Mapping[str, Any] = field(default_factory=dict)
    labels: Sequence[str] = ()
    continuations: Sequence[Continuation] = ()
    plain: str | None = None
    question: str = ""
    classes: Sequence[str] = ()
    script: Sequence[Any] = ()

    @property
    def is_scored(self) -> bool:
        """Whether nothing is to be generated."""
        return bool(self.labels or self.continuations)

    @property
    def has_named_labels(self) -> bool:
        """Whether its `labels` are a classifier's, and not the letters of options."""
        return any(len(label) > 1 or not label.isupper() for label in self.labels)

    def with_messages(self, messages: Sequence[Message]) -> "Request":
        return replace(self, messages=messages, plain=None, question="")

    def stored(self) -> dict[str, Any]:
        """All that decides the reply, as a record keeps it."""
        settings = {key: value for key, value in vars(self.generate).items() if value not in _UNSET}
        if self.generate.stop:
            settings["stop"] = list(self.generate.stop)
        stored: dict[str, Any] = {
            "messages": without_files(self.messages),
            "generate": stored_generation(settings),
            "seed": self.seed,
        }
        if self.tools:
            stored |= {"tools": list(self.tools), "agent_limits": dict(self.agent_limits)}
        if self.continuations:
            stored["continuations"] = [list(each) for each in self.continuations]
        if self.plain is not None:
            stored["plain"] = self.plain
        if self.script:
            stored["script"] = list(self.script)
        return stored | ({"labels": list(self.labels)} if self.labels else {})

    def plain_prompt(self) -> str:
        """Return the messages as one text, for a model that has no chat template.

        Raises:
            RequestError: They hold an image, which must not be dropped in silence.
        """
        if has_images(self.messages):
            raise ItemError("the item has images, and plain text cannot carry them. Use a chat.")
        if self.plain is not None:
            return self.plain
        pieces: list[str] = []
        is_exact = self.generate.verbatim or self.is_scored  # joined as lm-eval joins them
        for at, message in enumerate(self.messages):
            is_open = bool(pieces) and pieces[-1][-1:].isspace()
            if pieces and message["role"] != "assistant":
                follows_a_heading = (
                    is_exact and is_open and self.messages[at - 1]["role"] == "system"
                )
                pieces.append("" if follows_a_heading else "\n\n")
            elif pieces and not is_open:
                pieces.append(" " if is_exact or pieces[-1].endswith(":") else "\n")
            pieces.append(content_text(message.get("content")))
        return "".join(pieces)


_UNSET: tuple[Any, ...] = (None, (), {})
