"""Usage: sdk_client.py anthropic|responses|chat. Three turns with an official SDK: a tool call that is streamed, one
that is not, and a streamed answer. It takes its address and key from the environment."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
QUESTION = {"role": "user", "content": "What do the files say?"}
STREAMED = (True, False, True)


def read(arguments: str) -> str:
    return Path(json.loads(arguments)["path"]).read_text(encoding="utf-8")


def with_anthropic() -> str:
    import anthropic

    client = anthropic.Anthropic()
    messages: list[Any] = [QUESTION]
    tools = [{"name": "read", "input_schema": SCHEMA}]
    options: dict[str, Any] = {"model": "claude-haiku-4-5", "messages": messages, "tools": tools}
    assert client.models.list().data and client.messages.count_tokens(**options).input_tokens > 0
    for is_streamed in STREAMED:
        if is_streamed:
            with client.messages.stream(max_tokens=500, **options) as stream:
                reply = stream.get_final_message()
        else:
            reply = client.messages.create(max_tokens=500, **options)
        assert reply.usage.input_tokens > 0 and reply.usage.output_tokens > 0
        results = [
            {"type": "tool_result", "tool_use_id": block.id, "content": read(json.dumps(block.input))}
            for block in reply.content
            if block.type == "tool_use"
        ]
        messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": results}]
    return str(reply.content[-1].text)


def with_responses() -> str:
    import openai

    client = openai.OpenAI()
    items: list[Any] = [QUESTION]
    tools = [{"type": "function", "name": "read", "parameters": SCHEMA}]
    options: dict[str, Any] = {"model": "gpt-5", "input": items, "tools": tools}
    assert client.models.list().data
    for is_streamed in STREAMED:
        if is_streamed:
            with client.responses.stream(**options) as stream:
                reply = stream.get_final_response()
        else:
            reply = client.responses.create(**options)
        assert reply.usage.total_tokens > 0
        items += reply.output
        items += [
            {"type": "function_call_output", "call_id": item.call_id, "output": read(item.arguments)}
            for item in reply.output
            if item.type == "function_call"
        ]
    return str(reply.output_text)


def with_chat() -> str:
    import openai

    client = openai.OpenAI()
    messages: list[Any] = [QUESTION]
    tools = [{"type": "function", "function": {"name": "read", "parameters": SCHEMA}}]
    options: dict[str, Any] = {"model": "gpt-4o", "messages": messages, "tools": tools}
    for is_streamed in STREAMED:
        if is_streamed:
            with client.chat.completions.stream(stream_options={"include_usage": True}, **options) as stream:
                reply = stream.get_final_completion()
        else:
            reply = client.chat.completions.create(**options)
        assert reply.usage.total_tokens > 0
        message = reply.choices[0].message
        messages.append(message)
        for call in message.tool_calls or []:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": read(call.function.arguments)})
    return str(message.content)


if __name__ == "__main__":
    clients: dict[str, Callable[[], str]] = {
        "anthropic": with_anthropic,
        "responses": with_responses,
        "chat": with_chat,
    }
    Path("done.txt").write_text(clients[sys.argv[1]](), encoding="utf-8")
