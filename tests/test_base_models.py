"""Loading a base model from a folder, whole or damaged."""

import pytest
import safetensors.torch
import torch
from tiny import save_bert
from transformers import AutoModel

from agentkit.errors import ModelError
from agentkit.learning.hub import load_encoder


def test_half_precision_weights_load_in_full(tmp_path):
    AutoModel.from_pretrained(save_bert(tmp_path)).bfloat16().save_pretrained(tmp_path)
    encoder, _ = load_encoder(str(tmp_path))
    assert {weight.dtype for weight in encoder.parameters()} == {torch.float32}


def drop_tokenizer(folder):
    for file in folder.glob("tokenizer*"):
        file.unlink()


def rename_weights(folder):
    safetensors.torch.save_file({"other": torch.ones(1)}, folder / "model.safetensors")


def cut_weights(folder):
    file = folder / "model.safetensors"
    file.write_bytes(file.read_bytes()[:500])


@pytest.mark.parametrize("damage", [drop_tokenizer, rename_weights, cut_weights])
def test_a_damaged_model_is_refused(tmp_path, damage):
    damage(save_bert(tmp_path))
    with pytest.raises(ModelError, match="Cannot load the base model"):
        load_encoder(str(tmp_path))
