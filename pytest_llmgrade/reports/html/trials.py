"""The trial browser's data: a small index that loads at once, and details packed until wanted."""

import base64
import gzip
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..._util.forking import working_on
from ..._util.image_files import data_url, read_image, thumbnail
from ...errors import InputError
from ...names import TrialKey
from ...runs.analysis import Analysis
from ...stats.outcomes import Outcomes
from ...stats.pairing import Unit, unit_of
from ...types import Image
from ..sources import Sources
from ..text import one_line, printable
from .details import details_of
from .facets import Facet, of_run, of_trial

CHUNK = 200  # trials that are unpacked together


class _Entry(NamedTuple):
    """What the index needs of a trial."""

    question: str
    facets: list[Facet]
    images: Sequence[Image]


def _packed(
    outcomes: Outcomes,
    sources: Sources,
    from_sheets: Mapping[tuple[str, Unit], str],
    keys: list[TrialKey],
) -> tuple[str, list[_Entry]]:
    details, entries = [], []
    for key in keys:
        trial, outcome = sources.trial(key), outcomes[key]
        question = one_line(trial.item.questions[0].question, 90)
        entries.append(_Entry(question, list(of_trial(trial, outcome)), trial.item.images))
        before, preference = sources.baseline(key), sources.preferences.get(key)
        target = from_sheets.get((key.model, unit_of(key)), "")
        details.append(details_of(trial, outcome, before, preference, target))
    packed = gzip.compress(json.dumps(details).encode(), compresslevel=3, mtime=0)
    return base64.b64encode(packed).decode(), entries


class Browser:
    """Trials that have the same facets are of one kind, and the page filters kinds."""

    def __init__(self, analysis: Analysis, sources: Sources) -> None:
        self._kinds: dict[frozenset[Facet], int] = {}
        self._sizes: Counter[int] = Counter()
        self._rows: list[list[Any]] = []
        self._thumbnails: dict[str, str] = {}
        self.chunks: list[str] = []
        keys = list(analysis.table)
        batches = [keys[start : start + CHUNK] for start in range(0, len(keys), CHUNK)]
        from_sheets = {
            (comparison.model, pair[:3]): pair.labelling.target
            for comparison in analysis.comparisons
            for pair in comparison.table.pairs
            if pair.labelling.target
        }
        pack = partial(_packed, analysis.table, sources, from_sheets)
        with working_on(pack, batches, CHUNK) as packed:
            known = of_run(analysis)
            for batch, (chunk, entries) in zip(batches, packed, strict=True):
                self.chunks.append(chunk)
                for key, entry in zip(batch, entries, strict=True):
                    self._add(key, entry, frozenset([*known.pop(key), *entry.facets]))
        self.universal = frozenset.intersection(*self._kinds or [frozenset()])

    def _add(self, key: TrialKey, entry: _Entry, facets: frozenset[Facet]) -> None:
        kind = self._kinds.setdefault(facets, len(self._kinds))
        self._sizes[kind] += 1
        self._rows.append([one_line(key.item, 120), key.repeat, entry.question, kind])
        for image in entry.images:
            self._thumbnails[image.sha256] = self._thumbnails.get(image.sha256) or _thumbnail(image)

    def counts(self, name: str, filters: Mapping[str, Any]) -> Counter[str]:
        """How many trials have each value of a facet, among those that match single filters."""
        wanted, found = set(filters.items()), Counter[str]()
        for facets, kind in self._kinds.items():
            if wanted <= facets:
                found.update({value: self._sizes[kind] for own, value in facets if own == name})
        return found

    def index(self) -> dict[str, Any]:
        places = {facet: at for at, facet in enumerate(sorted(frozenset().union(*self._kinds)))}
        return {
            "facets": [[name, printable(value)] for name, value in places],
            "kinds": [sorted(map(places.__getitem__, kind)) for kind in self._kinds],
            "rows": self._rows,
            "chunk": CHUNK,
            "thumbnails": self._thumbnails,
        }


def _thumbnail(image: Image) -> str:
    """Empty unless the very file of the run is still there."""
    with suppress(InputError):
        file = Path(image.folder, Path(image.path.replace("\\", "/")).expanduser())
        return data_url(thumbnail(read_image(file, image.sha256)[0]))
    return ""
