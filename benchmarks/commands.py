"""Run agentkit as its users do."""

import json
import subprocess
import sys
import time
from typing import Any


def agentkit(*arguments: object) -> str:
    command = [sys.executable, "-m", "agentkit", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def timed(*arguments: object) -> float:
    started = time.perf_counter()
    agentkit(*arguments)
    return time.perf_counter() - started


def scores(*arguments: object) -> Any:
    return json.loads(agentkit("eval", "--json", *arguments))
