"""The rolling batch says what `generate` says, whoever shares the batch."""

import random
from collections import Counter, deque
from functools import cache

import pytest
import torch
import transformers
from torch.nn.functional import scaled_dot_product_attention

from pytest_llmgrade import Request
from pytest_llmgrade.models.hf.attention import Decode
from pytest_llmgrade.models.hf.codec import Codec
from pytest_llmgrade.models.hf.rolling import RollingBatch
from pytest_llmgrade.models.hf.row import Row
from pytest_llmgrade.models.hf.sampling import next_tokens
from pytest_llmgrade.models.hf.slots import Prefix, RowContext, Slots, token_bytes
from pytest_llmgrade.models.hf.worker import Worker, batches_for_text
from pytest_llmgrade.models.request import Generation
from pytest_llmgrade.names import TrialKey

from ..support import tiny_model

pytestmark = pytest.mark.slow

SMALL = {
    "vocab_size": 256,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "initializer_range": 0.3,
    "eos_token_id": None,
}
TOOLS = [{"function": {"name": "t", "parameters": {}}}]


def build(family, **settings):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SMALL | settings)
    return transformers.AutoModelForCausalLM.from_config(config).eval()


def row(prompt, budget, trial, tools=()):
    request = Request([], Generation(), trial=TrialKey("", str(trial), ""), tools=tools)
    return Row(request, prompt, budget, Codec(tiny_model._tokenizer(), chat=False), ())


def plain(model, each):
    ids = torch.tensor([each.prompt])
    options = {"do_sample": False, "attention_mask": torch.ones_like(ids), "pad_token_id": 0}
    return model.generate(ids, max_new_tokens=each.budget, **options)[0, ids.shape[1] :].tolist()


def mixed_rows():
    """Two long prefixes, used whole and in part, and prompts that share nothing."""
    draw = random.Random(0)

    def tokens(count):
        return [draw.randrange(1, 256) for _ in range(count)]

    first, second = tokens(90), tokens(70)
    starts = [first, second, first, [], second, first, first[:50], second, [], first]
    prompts = [start + tokens(draw.randint(1, 20)) for start in starts] + [first, first]
    return [row(prompt, draw.choice((1, 5, 20, 140)), at) for at, prompt in enumerate(prompts)]


def run(batch, rows, most_rows=4):
    queue = deque(rows)
    with torch.inference_mode(), batch.installed():
        while queue or batch.rows:
            batch.advance(queue, most_rows)


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("llama", {}),
        ("qwen3", {}),
        ("qwen2", {}),
        ("mistral", {"sliding_window": 24}),
        ("gemma3_text", {"sliding_window": 24, "sliding_window_pattern": 2}),
    ],
)
def test_it_says_what_generate_says(family, settings):
    model, rows = build(family, **settings), mixed_rows()
    batch = RollingBatch(model)
    with torch.inference_mode():
        assert batch.agrees_with_the_model()
    run(batch, rows)
    assert [each.new for each in rows] == [plain(model, each) for each in rows]


def count_tokens(model):
    seen = []
    model.get_input_embeddings().register_forward_hook(
        lambda _, ids, out: seen.append(ids[0].numel())
    )
    return seen


def test_a_shared_prefix_is_computed_once():
    model = build("llama")
    seen = count_tokens(model)
    run(RollingBatch(model), [row([*range(1, 201), 201 + at], 1, at) for at in range(10)])
    assert sum(seen) == 200 + 10


def test_an_agents_next_turn_reuses_its_last():
    model = build("llama")
    batch, first = RollingBatch(model), row(list(range(1, 60)), 10, "agent", TOOLS)
    run(batch, [first])
    second = row(first.prompt + first.new[:6] + [7, 8, 9], 8, "agent", TOOLS)
    wanted, seen = plain(model, second), count_tokens(model)
    run(batch, [second])
    assert (second.new, sum(seen)) == (wanted, 3 + 7)


def through_a_worker(model, rows):
    worker = Worker("m", model, 8, 0, batches_for_text(model, 0, 1000))
    for each in rows:
        worker.add(each)
    for each in rows:
        each.future.result(timeout=60)
    worker.close()
    assert [each.new for each in rows] == [plain(model, each) for each in rows]
    return worker


EXPERTS = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16}
LONG_ROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [9.0] * 4}


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("gemma2", {"attn_logit_softcapping": 5.0}),
        ("phimoe", {"sliding_window": 24, "num_local_experts": 4}),
        ("qwen2_moe", {"sliding_window": 24, "use_sliding_window": True, **EXPERTS}),
        ("rwkv", {"attention_hidden_size": 32}),
        ("llama", {"rope_parameters": LONG_ROPE | {"original_max_position_embeddings": 64}}),
    ],
)
def test_a_model_that_a_faster_way_would_change_takes_the_plain_one(family, settings):
    model = build(family, **settings)
    with torch.inference_mode():
        assert not RollingBatch(model).agrees_with_the_model()
    through_a_worker(model, [row(each.prompt, 12, at) for at, each in enumerate(mixed_rows()[:4])])


def test_the_batch_shrinks_to_the_memory_that_is_free(monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.models.hf.rolling._free_bytes", lambda device: 200_000)
    assert through_a_worker(build("llama"), mixed_rows()).ran_out_of_memory


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_large_keys_in_half_precision_lose_no_more_than_in_sdpa(dtype):
    torch.manual_seed(0)
    query = (torch.randn(1, 2, 1, 128) * 3).to(dtype)
    known = torch.randn(2, 2, 41, 128)
    known[0] += 200 * torch.randn(2, 1, 128)  # as Qwen2's bias does
    known, scale = known.to(dtype), 128**-0.5
    prefix, slots = Prefix([0] * 40, {0: known[:, :, :40]}), Slots(1e9)
    slots.add(RowContext(prefix, 40), {0: known[:, :, :0]})
    step = Decode(slots)
    got = step(0, query, known[:, None, :, 40:], None, scale)
    exact = scaled_dot_product_attention(query.double(), *known[:, None].double())
    assert (got - exact).abs().max() < 4 * torch.finfo(dtype).eps


def test_one_long_row_takes_no_memory_for_the_others():
    slots, lengths = Slots(1e9), [8000, *[100] * 32]
    for length in lengths:
        slots.add(RowContext(None, 0, length), layers := {0: torch.zeros(2, 1, length, 4)})
    taken = sum(pool.layers[0].nbytes for pool in slots.pools.values())
    assert taken < 1.5 * sum(lengths) * token_bytes(layers)


def test_rows_that_move_between_pools_say_the_same(monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.models.hf.slots._SHORT", 4)
    monkeypatch.setattr("pytest_llmgrade.models.hf.slots._ROOM", 2)
    through_a_worker(build("llama"), mixed_rows())


def test_a_halved_batch_grows_back(monkeypatch):
    sizes, advance = [], RollingBatch.advance

    def failing_once(self, queue, most_rows):
        sizes.append(most_rows)
        advance(self, queue, most_rows)
        if len(sizes) == 1:
            raise torch.OutOfMemoryError

    monkeypatch.setattr(RollingBatch, "advance", failing_once)
    through_a_worker(build("llama"), [row([n + 1, 2], 4, n) for n in range(150)])
    assert sizes[1] < sizes[0] == sizes[-1]


def test_a_trainers_mixed_precision_keeps_the_rolling_batch():
    from accelerate.utils import convert_outputs_to_fp32

    model = build("llama", initializer_range=0.02)
    model._original_forward = model.forward  # as accelerate does for bf16=True
    model.forward = convert_outputs_to_fp32(torch.autocast("cpu", torch.bfloat16)(model.forward))
    assert isinstance(batches_for_text(model, 0, 100), RollingBatch)


@cache
def codec():
    return Codec(tiny_model._tokenizer(), chat=False)


def sampled(seed, **settings):
    request = Request([], Generation(**settings), seed=seed)
    return Row(request, [1], 1, codec(), ())


@pytest.mark.parametrize("likeliest", [2, 512])
@pytest.mark.parametrize(
    ("settings", "shares"),
    [
        ({"temperature": 1}, [0.1, 0.4, 0, 0.3, 0.2]),
        ({"temperature": 0.5}, [1 / 30, 16 / 30, 0, 9 / 30, 4 / 30]),
        ({"temperature": 1, "top_p": 0.8}, [0, 4 / 9, 0, 3 / 9, 2 / 9]),
        ({"temperature": 0}, [0, 1, 0, 0, 0]),
    ],
)
def test_a_batch_is_sampled_at_once_and_a_row_by_its_own_seed(
    monkeypatch, settings, shares, likeliest
):
    monkeypatch.setattr("pytest_llmgrade.models.hf.sampling._LIKELIEST", likeliest)
    logits = torch.tensor([0.1, 0.4, 0, 0.3, 0.2]).log().expand(3000, -1)

    tokens, _ = next_tokens([sampled(seed, **settings) for seed in range(3000)], logits)

    drawn = Counter(tokens)
    assert [drawn[at] / 3000 for at in range(5)] == pytest.approx(shares, abs=0.025)
    assert all(shares[at] for at in drawn)
    for seed in range(20):
        beside = [sampled(0, temperature=2, top_p=0.1), sampled(seed, **settings), sampled(1)]
        assert next_tokens(beside, logits[:3])[0][1] == tokens[seed]
