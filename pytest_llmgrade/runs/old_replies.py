"""Whether a resumed run's old replies can stand for the model as it is today."""

from collections.abc import Iterator

from ..engine.cache import pins_the_weights
from ..gate.findings import Finding, Reason
from ..records.format import Line
from ..records.reader import Record


def old_reply_findings(header: Line, model: str, old: int, trials: int) -> Iterator[Finding]:
    """They can if they only finish a run at its own URL, or if the weights are the same."""
    identities = {
        described["label"]: described["identity"] for described in header.get("models", ())
    }
    identity = identities.get(model, {})
    if not old or "replay_of" in identity:
        return
    urls = header.get("earlier_urls", {}).get(model, ())
    is_repeated = header.get("was_finished") and 2 * old > trials
    if urls or (is_repeated and not pins_the_weights(identity)):
        counts = {"old": old, "trials": trials}
        about = Finding("inconclusive", Reason.OLD_REPLIES, model, names=urls, counts=counts)
        yield about._replace(keeps_baseline=True)


def old_replies_in(record: Record) -> Iterator[Finding]:
    for model in record.models:
        ages = [record.is_old(key) for key in record.keys() if key.model == model]  # noqa: SIM118
        yield from old_reply_findings(record.header, model, sum(ages), len(ages))
