"""Every built-in reader. Each returns None for a file or folder that is not in its format."""

from collections.abc import Callable
from pathlib import Path

from agentkit.corpora.cambridge import read_values
from agentkit.corpora.camrest import read_camrest
from agentkit.corpora.dstc2 import read_dstc2
from agentkit.corpora.json_lines import read_json_lines
from agentkit.corpora.records import Corpus
from agentkit.corpora.sgd import read_sgd
from agentkit.corpora.tagged import read_tagged
from agentkit.corpora.woz import read_woz

READERS: tuple[Callable[[Path, str], Corpus | None], ...] = (
    read_json_lines,
    read_woz,
    read_camrest,
    read_values,
    read_sgd,
    read_tagged,
    read_dstc2,
)
