"""The only code that imports lm-eval. It runs as a script, in a process of its own.

Tasks seed the global generators, print, and time their metrics out by signals, which work only
on a main thread. The first question loads the tasks, and each later one scores a document.
"""

import copy
import json
import math
import os
import random
import re
import sys
from collections.abc import Iterator
from functools import cache
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from pytest_llmgrade._util.fingerprint import fingerprint

_SEED = 1234  # lm-eval's, for numpy and for few-shot examples
_PROBED = 3  # documents, to learn what a task's metrics return
# Its aggregations that are a weighted mean, and the factor that gives each its unit.
_WEIGHTED = {"perplexity": -1, "weighted_perplexity": -1, "bits_per_byte": -1 / math.log(2)}
_SETTINGS = {"until", "do_sample", "temperature", "max_gen_toks", "top_p"}
_IDLE = {"num_beams": 1, "num_return_sequences": 1, "repetition_penalty": 1}


class RefusalError(Exception):
    pass


class Group(NamedTuple):
    """A group's score is the mean of its tasks' scores, in the metrics that it lists."""

    by_size: dict[str, bool]  # for each of those, whether a task counts by its documents
    smallest: int  # the number of documents of its smallest task


class Task:
    def __init__(self, task: Any, wanted: dict[str, Any], group: Group) -> None:
        self._task, self._wanted, self._group = task, wanted, group
        if getattr(task, "UNSAFE_CODE", False):
            raise RefusalError("it runs a model's code with no sandbox. Use the kind code")
        if getattr(task, "MULTIMODAL", False):
            raise RefusalError("it has images or sound")
        if (task.config.repeats or 1) > 1:
            raise RefusalError("it combines several replies to each document")
        self._docs = list(task.eval_docs)
        self._contexts = self._contexts_for(chat=False)
        self._requests = [self._requests_for(at) for at in range(len(self._docs))]
        types = {each.request_type for requests in self._requests for each in requests}
        self._generates = types == {"generate_until"}
        if len(types) > 1 or (self._generates and any(len(its) > 1 for its in self._requests)):
            raise RefusalError("it asks for more than one thing about each document")
        filters = {each.name: each for each in task._filters}
        self._filter = wanted["filter"] if wanted["filter"] in filters else next(iter(filters))
        self._filters = {self._filter: filters[self._filter]} | filters
        self._is_by_length = any(map(_skips_minus_one, task.aggregation().values()))
        self._scoring = _how_it_scores(task)  # before a probe can fill a cache of the task's
        self._metrics, self._left_out = self._probe()
        if not self._metrics:
            raise RefusalError(
                f"its metrics ({', '.join(self._left_out)}) have no value for a single document"
            )
        binary = [name for name, is_binary in self._metrics.items() if is_binary]
        self._metric = wanted["metric"] if wanted["metric"] in binary else next(iter(binary), None)

    def _contexts_for(self, *, chat: bool) -> list[Any]:
        task, own = self._task, self._task.config.num_fewshot
        shots = (
            own if own == 0 or self._wanted["num_fewshot"] is None else self._wanted["num_fewshot"]
        )
        task.set_fewshot_seed(seed=_SEED)
        return [
            task.fewshot_context(
                doc,
                num_fewshot=shots or 0,
                system_instruction=self._wanted["system"],
                apply_chat_template=chat,
                fewshot_as_multiturn=chat,
                chat_template=(lambda messages, **_: messages) if chat else None,
                gen_prefix=task.doc_to_prefix(doc),
            )
            for doc in self._docs
        ]

    def _requests_for(self, at: int) -> list[Any]:
        made = self._task.construct_requests(
            doc=self._docs[at],
            ctx=self._contexts[at],
            metadata=(self._task.task_name, at, 1),
            apply_chat_template=False,
            chat_template=None,
        )
        return made if isinstance(made, list) else [made]

    def _results(self, at: int, responses: list[Any]) -> Iterator[tuple[str, Any, dict[str, Any]]]:
        """For each filter: its name, what it made of the first response, and the metrics."""
        requests = list(map(copy.copy, self._requests[at]))
        for request, response in zip(requests, responses, strict=True):
            if request.request_type != "generate_until":
                response = (
                    tuple(response) if request.request_type == "loglikelihood" else response[0]
                )
            request.resps, request.filtered_resps = [response], {}
        for name, each in self._filters.items():
            each.apply(requests)
            filtered = [request.filtered_resps[name] for request in requests]
            metrics = self._task.process_results(self._docs[at], filtered)
            counted = {n: v for n, v in metrics.items() if not (self._is_by_length and v == -1)}
            yield name, filtered[0], counted

    def _weighted(self, metric: str, value: Any) -> tuple[float, Any] | None:
        """The value, and its weight unless it goes into a plain mean. None if it is neither."""
        how = getattr(self._task.aggregation().get(metric), "__name__", "mean")
        if self._is_by_length:
            how = "mean"
        if how in _WEIGHTED:
            total, weight = value if isinstance(value, tuple) else (value, 1)
            return _WEIGHTED[how] * total / (weight or 1), (weight, "perplexity" in how)
        value = value.item() if getattr(value, "shape", None) == () else value
        return (
            (float(value), None) if how in ("mean", "nanmean") and isinstance(value, Real) else None
        )

    def _probe(self) -> tuple[dict[str, bool], list[str]]:
        """The metrics that we can keep, with whether each is a pass or a fail, and the others."""
        kept: dict[str, bool] = {}
        others: dict[str, None] = {}
        probed = len(self._docs) if self._is_by_length else min(_PROBED, len(self._docs))
        for at in range(probed):
            target, count = str(self._targets(at)[0]), len(self._requests[at])
            tries: list[list[Any]] = [[target], [f"{target} and so on"], ["nothing"]]
            if not self._generates:
                tries = [[[-1.5 - (n + k) % count, not k] for n in range(count)] for k in (0, 1)]
            for responses in tries:
                for metric, value in next(self._results(at, responses))[2].items():
                    if (found := self._weighted(metric, value)) is None:
                        others[metric] = None
                        continue
                    is_good = self._task.higher_is_better().get(metric) is not False
                    is_binary = is_good and found in ((0, None), (1, None))
                    kept[metric] = kept.get(metric, True) and is_binary
        listed = [*self._task.aggregation(), *kept]  # in the order of the task's own file
        return {name: kept[name] for name in listed if name in kept}, list(others)

    def _choices(self, at: int) -> list[str]:
        has_choices = self._task.config.doc_to_choice is not None
        return list(map(str, self._task.doc_to_choice(self._docs[at]))) if has_choices else []

    def _targets(self, at: int) -> list[Any]:
        """Of a multiple-choice task, their places among the choices."""
        task, doc, choices = self._task, self._docs[at], self._choices(at)
        gold = (task.doc_to_text if getattr(task, "multiple_input", 0) else task.doc_to_target)(doc)
        golds = gold if isinstance(gold, list) and gold else [gold]
        if task.OUTPUT_TYPE == "multiple_choice":
            return [choices.index(each) if each in choices else each for each in golds]
        return [choices[g] if choices and isinstance(g, int) else str(g) for g in golds]

    def _generation(self, at: int) -> dict[str, Any]:
        from lm_eval.models.utils import normalize_gen_kwargs

        given = normalize_gen_kwargs(self._requests[at][0].args[1] or {})
        for_sampling = set() if given["do_sample"] else {"top_k", "min_p"}
        changed = {key for key, value in given.items() if value and value != _IDLE.get(key)}
        if others := changed - _SETTINGS - for_sampling:
            raise RefusalError(f"it generates with {', '.join(sorted(others))}")
        return {
            "stop": [stop for stop in given["until"] if stop],
            "max_tokens": given["max_gen_toks"],
            "temperature": given.get("temperature", 1.0) if given["do_sample"] else 0.0,
            "top_p": given.get("top_p") if given["do_sample"] else None,
        }

    def _document(self, at: int, chat: Any) -> dict[str, Any]:
        plain, asked = self._contexts[at], [each.args for each in self._requests[at]]
        document = {"targets": self._targets(at), "choices": self._choices(at)}
        if self._requests[at][0].request_type == "loglikelihood_rolling":
            return document | {
                "messages": [],
                "plain": "",
                "continuations": [[a[0]] for a in asked],
            }
        if isinstance(plain, list):  # the options are contexts, which end in ways of their own
            *earlier, last = chat[0]
            plain, chat = plain[0].removesuffix(last["content"]), [*earlier, last | {"content": ""}]
        elif self._generates and asked[0][0] != plain:
            plain = chat = asked[0][0]
        document["plain"] = plain
        document["messages"] = (
            [{"role": "user", "content": chat}] if isinstance(chat, str) else chat
        )
        if self._generates:
            return document | {"generate": self._generation(at)}
        if not all(context.startswith(plain) for context, _ in asked if context):
            raise RefusalError("its options do not share their prompt")
        last = document["messages"][-1]
        goes_on = last["role"] == "assistant" and not last["content"][-1:].isspace()
        is_joined = self._task.OUTPUT_TYPE == "multiple_choice" and not goes_on
        joint = self._task.config.target_delimiter if is_joined else ""
        document["continuations"] = [
            [
                text.removeprefix(joint),
                joint if text.startswith(joint) else "",
                context[len(plain) :] if context or not plain else None,
            ]
            for context, text in asked
        ]
        return document

    def _name(self, metric: str, filter_name: str) -> str:
        name = metric if filter_name == self._filter else f"{metric}_{filter_name}"
        return re.sub(r"\W+", "_", name)

    def described(self) -> dict[str, Any]:
        definition: list[Any] = [self._scoring, self._filter, self._metric]
        if equal := [name for name, by_size in self._group.by_size.items() if not by_size]:
            definition.append(sorted(equal))
        return {
            "type": self._task.OUTPUT_TYPE,
            "metric": self._metric,
            "filter": self._filter,
            "binary": [name for name, is_binary in self._metrics.items() if is_binary],
            "filters": list(self._filters),
            "metrics": [self._name(m, f) for f in self._filters for m in self._metrics],
            "left_out": self._left_out,
            "definition": fingerprint(definition),
            "documents": [self._document(*it) for it in enumerate(self._contexts_for(chat=True))],
        }

    def scored(self, at: int, responses: list[Any]) -> dict[str, Any]:
        scored: dict[str, Any] = {"values": {}, "weights": {}}
        for name, filtered, metrics in self._results(at, responses):
            if name == self._filter and self._metric:
                deciding = next(iter(metrics)) if self._is_by_length else self._metric
                if (score := metrics.get(deciding)) is None or not 0 <= score <= 1:
                    raise RefusalError(f"{self._metric} is {score}, neither a pass nor a fail")
                scored["held"] = bool(score == 1)  # partial credit stays in the metric
                if self._generates:
                    first = filtered[0] if isinstance(filtered, list) and filtered else filtered
                    scored["answer"] = None if first == "[invalid]" else str(first)
            for metric, value in metrics.items():
                found = self._weighted(metric, value)
                if found and math.isfinite(found[0]):
                    scored["values"][self._name(metric, name)] = found[0]
                    if weight := self._in_the_group(metric, found[1]):
                        scored["weights"][self._name(metric, name)] = weight
        return scored

    def _in_the_group(self, metric: str, own: Any) -> Any:
        """A document's weight, from the one that it has within its task."""
        by_size = self._group.by_size.get(metric)
        if by_size is None:
            return own
        if own:  # no weights of documents give the mean of the tasks' perplexities
            return *own, len(self._docs) if by_size else 1
        return None if by_size else (self._group.smallest / len(self._docs), False)


def _skips_minus_one(aggregation: Any) -> bool:
    """RULER has a metric for each length, and marks those of the other lengths with -1."""
    is_rulers = getattr(aggregation, "__name__", "") == "aggregate_metrics"
    return is_rulers and bool(aggregation([1.0, -1, 0.0, 0.5]) == 0.5)


def _how_it_scores(task: Any) -> str:
    """A digest of the filters, the metrics and `process_results`, with the code of each."""
    filters = {ensemble.name: ensemble.filters for ensemble in task._filters}
    metrics = [task._metric_fn_list, task._metric_fn_kwargs, task.aggregation()]
    scoring = [filters, metrics, task.config.process_results]
    if type(task).__module__ != "lm_eval.api.task":  # it is written in Python, and not in YAML
        scoring.append(type(task).process_results)
    return fingerprint(scoring)


def _load(wanted: dict[str, Any]) -> dict[str, Any]:
    import numpy
    import yaml
    from lm_eval import utils
    from lm_eval.tasks import TaskManager

    utils.env.from_string = cache(utils.env.from_string)  # or each use compiles its template
    random.seed(0)
    numpy.random.seed(_SEED)
    name, folder, is_alone = wanted["task"], None, False
    if wanted["is_file"]:
        keys = yaml.load(Path(name).read_bytes(), yaml.BaseLoader)
        # Listing its own tasks takes seconds, and only a group can refer to them.
        is_alone = not (isinstance(keys, dict) and "group" in keys)
        name, folder = (name, None) if is_alone else (keys["group"], Path(name).parent)
    manager = TaskManager(
        include_path=folder, include_defaults=not is_alone, metadata=wanted["metadata"]
    )
    if not is_alone and name not in manager.all_tasks:
        raise LookupError(manager.all_tasks)
    loaded: dict[str, Any] = manager.load([name])
    return loaded


def _group(loaded: dict[str, Any]) -> Group:
    tasks = loaded["tasks"]
    whole = (it for it in loaded["groups"].values() if len(it.get_all_tasks()) == len(tasks))
    aggregations = next((group.aggregate_metric_list for group in whole), None) or ()
    by_size = {each.metric: each.weight_by_size for each in aggregations}
    if all(by_size.values()):
        return Group(by_size, 0)
    return Group(by_size, min(len(task.eval_docs) for task in tasks.values()))  # prepared anew


def _refusal(name: str, error: RefusalError) -> str:
    return f"the lm-eval task {name} cannot be represented: {error}."


def _answer(tasks: dict[str, Task], question: Any) -> Any:
    name = question["task"]
    try:
        if "responses" in question:
            return tasks[name].scored(question["document"], question["responses"])
        described, refusals, loaded = {}, [], _load(question)
        group = _group(loaded)
        for name, task in loaded["tasks"].items():
            try:
                tasks[name] = Task(task, question, group)
                described[name] = tasks[name].described()
            except RefusalError as error:
                refusals.append(_refusal(name, error))
        if refusals and described:
            return {"error": f"{refusals[0]} Name one that can be: {', '.join(described)}."}
        return {"error": refusals[0]} if refusals else {"tasks": described}
    except RefusalError as error:
        return {"error": _refusal(name, error)}
    except Exception as error:  # a task's own code can raise anything
        if type(error) is LookupError:
            return {"known": error.args[0]}
        return {"error": f"lm-eval failed on {name}: {type(error).__name__}: {error}"}


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    tasks: dict[str, Task] = {}
    for line in sys.stdin:
        print(json.dumps(_answer(tasks, json.loads(line)), default=str), file=answers, flush=True)


if __name__ == "__main__":
    _serve()
