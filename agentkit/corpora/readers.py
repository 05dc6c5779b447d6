"""Every built-in reader. Each returns None for a file or folder that is not in its format."""

from collections.abc import Callable
from pathlib import Path

from agentkit.corpora.cambridge import read_values
from agentkit.corpora.camrest import read_camrest
from agentkit.corpora.clinc import read_clinc
from agentkit.corpora.convlab import read_convlab
from agentkit.corpora.dstc2 import read_dstc2
from agentkit.corpora.gsim import read_gsim
from agentkit.corpora.intent_tables import read_intent_tables
from agentkit.corpora.json_lines import read_json_lines
from agentkit.corpora.multiwoz import read_multiwoz
from agentkit.corpora.rasa import read_rasa
from agentkit.corpora.records import Corpus
from agentkit.corpora.sgd import read_sgd
from agentkit.corpora.tagged import read_tagged
from agentkit.corpora.woz import read_woz

READERS: tuple[Callable[[Path, str], Corpus | None], ...] = (
    read_json_lines,
    read_convlab,
    read_multiwoz,
    read_woz,
    read_camrest,
    read_values,
    read_sgd,
    read_gsim,
    read_tagged,
    read_clinc,
    read_rasa,
    read_intent_tables,
    read_dstc2,
)
