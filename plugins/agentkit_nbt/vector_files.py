"""Read word vectors from GloVe's or fastText's text format."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agentkit.errors import ModelError
from agentkit.language.tokens import fold
from agentkit_nbt.vectors import ListedVectors

FIRST_WORDS = 40_000
"""Both formats list the commonest words first. Past these, only words in use are kept."""


def read_vectors(path: Path, needed: Collection[str]) -> ListedVectors:
    found: dict[str, NDArray[np.float32]] = {}
    size = 0
    try:
        with path.open(encoding="utf-8-sig", newline="\n") as file:
            for number, line in enumerate(file, 1):
                head = line.split(None, 2)
                if not head or (not size and len(head) == 2 and "".join(head).isdecimal()):
                    continue  # fastText opens with its counts of words and dimensions.
                size, word = size or len(line.split()) - 1, fold(head[0])
                if number <= FIRST_WORDS or word in needed:
                    # Some of GloVe's words hold spaces, so the numbers are counted from the right.
                    word, *numbers = line.rstrip().replace("\t", " ").rsplit(" ", size)
                    vector = np.array(numbers, dtype=np.float32)
                    if len(vector) != size or not (size and np.isfinite(vector).all()):
                        raise ValueError(f"expected a word and {size or 'its'} numbers")
                    # Messages are folded, so `cheap` is a better guide than an earlier `Cheap`.
                    if word == fold(word) or fold(word) not in found:
                        found[fold(word)] = vector
    except UnicodeError:
        raise ModelError(f"{path} is not UTF-8 text; give a .txt or .vec file, unpacked.") from None
    except ValueError as error:
        raise ModelError(f"{path}, line {number}: {error}; correct it.") from None
    if len(found) < 2:
        raise ModelError(f"{path} holds no word vectors; give a GloVe or fastText text file.")
    return ListedVectors([*found], np.stack([*found.values()]).astype(np.float16))
