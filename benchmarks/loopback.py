"""A quick OpenAI-compatible server on loopback, in a process of its own, for scripted models."""

import asyncio
import json
import multiprocessing
import re
import socket
from contextlib import contextmanager, suppress


@contextmanager
def serving(script):
    """Yields the base URL. `script` is a coroutine function from a request's body to a message."""
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        process = multiprocessing.get_context("fork").Process(
            target=lambda: asyncio.run(_serve(listener, script)), daemon=True
        )
        process.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        finally:
            process.kill()
            process.join()


async def _serve(listener, script):
    async def converse(reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                length = int(re.search(rb"(?i)content-length: *(\d+)", head)[1])
                body = json.loads(await reader.readexactly(length))
                data = json.dumps(_completion(body, await script(body))).encode()
                writer.write(
                    b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n"
                    b"Content-Length: %d\r\n\r\n%s" % (len(data), data)
                )
        writer.close()

    await (await asyncio.start_server(converse, sock=listener)).serve_forever()


def _completion(body, message):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": "stop"}
    if "prompt" in body:
        choice = {"index": 0, "text": message["content"], "finish_reason": "stop"}
    prompt = len(str(body)) // 4
    usage = {"prompt_tokens": prompt, "completion_tokens": 20, "total_tokens": prompt + 20}
    about = {"id": "0", "object": "chat.completion", "created": 0, "model": body["model"]}
    return {**about, "choices": [choice], "usage": usage}
