"""`hf:` beside transformers' continuous batching and llama.cpp, all in float32 and on every core.

python benchmarks/local_peers.py LLAMA_SERVER [SLOTS ...]

LLAMA_SERVER is the path of that program, and the package `gguf` must be installed. Each time
includes start-up, and ours also the tests, the grading and the record.
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from data import data_path
from timing import pytest_command, timed

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TASKS = ("date_understanding", "sports_understanding")


def workloads(tokenizer):
    """Each has its prompts, and the most tokens of a reply."""
    few_shot = []
    for task in TASKS:
        shots = data_path(f"bbh/cot-prompts/{task}.txt").read_text().partition("-----\n")[2]
        rows = json.loads(data_path(f"bbh/bbh/{task}.json").read_text())["examples"][:16]
        few_shot += (f"{shots}\n\nQ: {row['input']}\nA: Let's think step by step." for row in rows)
    lines = data_path("gsm8k/test.jsonl").read_text().splitlines()[:16]
    chats = [[{"role": "user", "content": json.loads(line)["question"]}] for line in lines]
    asked = tokenizer.apply_chat_template(chats, add_generation_prompt=True, tokenize=False)
    return {"few-shot prompts": (few_shot, 32), "long replies": ([it.strip() for it in asked], 256)}


def ours(folder, prompts, tokens):
    from pytest_llmgrade import load_run

    items = [{"id": str(at), "input": text, "target": 0} for at, text in enumerate(prompts)]
    suite = {"items": items, "generate": {"max_tokens": tokens}}
    (folder / "a.llm.yaml").write_text(json.dumps(suite, ensure_ascii=False))
    (record := folder / "run.jsonl").unlink(missing_ok=True)
    options = f"--llm-model=hf:{MODEL},api=completions", f"--llm-save={record}"
    seconds = timed(pytest_command("a.llm.yaml", *options), folder).wall
    rows = sorted(load_run(record).rows(), key=lambda row: int(row["item"]))
    return seconds, [row["reply"] for row in rows]


def by_transformers(folder, ids, tokens):
    (file := folder / "ids.json").write_text(json.dumps(ids))
    command = [sys.executable, str(Path(__file__).resolve()), "generate", str(file), str(tokens)]
    return timed(command, folder, statuses=(0,)).wall, json.loads(file.read_text())


def generate(file, tokens):
    import transformers

    model = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype="float32")
    settings = transformers.GenerationConfig(
        do_sample=False, max_new_tokens=int(tokens), eos_token_id=model.config.eos_token_id
    )
    batching = transformers.ContinuousBatchingConfig(
        max_batch_tokens=512, max_requests_per_batch=8, page_size=32, num_blocks=1024
    )
    outputs = model.generate_batch(json.loads(Path(file).read_text()), settings, batching)
    Path(file).write_text(json.dumps([each.generated_tokens for each in outputs.values()]))


def write_gguf(path, tokenizer):
    import gguf
    import transformers

    model = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype="float32")
    config, writer = model.config, gguf.GGUFWriter(path, "llama")
    heads = {"q_proj": config.num_attention_heads, "k_proj": config.num_key_value_heads}
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(range(len(tokenizer))))
    merges = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]
    writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_eos_token_id(config.eos_token_id)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    for name, weight in model.named_parameters():
        array = weight.detach().numpy()
        if count := heads.get(name.split(".")[-2]):  # it rotates neighbours, and not halves
            array = array.reshape(count, 2, -1, array.shape[1]).swapaxes(1, 2).reshape(array.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), array)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def by_llama_cpp(program, weights, slots, ids, tokens):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(prompt):
        body = {"prompt": prompt, "n_predict": tokens, "samplers": ["top_k"], "top_k": 1}
        data = json.dumps(body | {"return_tokens": True}).encode()
        return json.load(direct.open(f"http://127.0.0.1:{port}/completion", data))["tokens"]

    options = f"--port {port} -np {slots} -c {1024 * slots} -ctk f32 -ctv f32 -fa off"
    started = time.monotonic()
    options += f" --threads-http {slots + 1}"
    command = [program, "-m", weights, "--host", "127.0.0.1", *options.split()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError):
                    direct.open(f"http://127.0.0.1:{port}/health")
                    break
                time.sleep(0.05)
            with ThreadPoolExecutor(slots) as pool:
                replies = list(pool.map(ask, ids))
            return time.monotonic() - started, replies
        finally:
            server.terminate()


def main(program, *slots):
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_gguf(weights := folder / "model.gguf", tokenizer)
        for title, (prompts, tokens) in workloads(tokenizer).items():
            ids = tokenizer(prompts)["input_ids"]
            own, replies = ours(folder, prompts, tokens)
            print(f"{title}: ours {own:.0f} s", flush=True)
            peers = {"transformers": by_transformers(folder, ids, tokens)}
            for count in map(int, slots or (4, 16)):
                peers[f"llama.cpp, {count} slots"] = by_llama_cpp(
                    program, weights, count, ids, tokens
                )
            for peer, (seconds, said) in peers.items():
                texts = tokenizer.batch_decode(said, skip_special_tokens=True)
                same = sum(a.strip() == b.strip() for a, b in zip(texts, replies, strict=True))
                ratio = f"{seconds / own:.2f} times ours"
                print(f"  {peer}: {seconds:.0f} s, {ratio}, {same} of {len(ids)} replies alike")


if __name__ == "__main__":
    generate(*sys.argv[2:]) if sys.argv[1] == "generate" else main(*sys.argv[1:])
