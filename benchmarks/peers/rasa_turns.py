"""Run by Rasa's Python: reads scripts as JSON, and prints the seconds that each turn took."""

import asyncio
import json
import sys
import time

from rasa.core.agent import Agent


async def main() -> None:
    agent, times = Agent.load("models"), []
    for number, script in enumerate(json.load(sys.stdin)):
        for text in script:
            started = time.perf_counter()
            await agent.handle_text(text, sender_id=str(number))
            times.append(time.perf_counter() - started)
    print(json.dumps(times))


asyncio.run(main())
