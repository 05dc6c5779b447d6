"""Base models small enough to train in a test, and a corpus small enough to write out."""

import json
import string

import torch
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from transformers import (
    BartConfig,
    BartForConditionalGeneration,
    BertConfig,
    BertForMaskedLM,
    PreTrainedTokenizerFast,
    T5Config,
    T5ForConditionalGeneration,
)

WORDS = """
the a is in of for to i you it and with what which would like have found flat flats district kind
studio loft maisonette northgate riverside old town phone rent parking book can find or by
""".split()


def _save_tokenizer(folder):
    pieces = ["<pad>", "</s>", "<unk>", "▁", *string.printable[:94], *(f"▁{w}" for w in WORDS)]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=2))
    tokenizer.normalizer = normalizers.Strip()
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.decoder = decoders.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing(
        "$A </s>", special_tokens=[("</s>", 1)]
    )
    PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token="<pad>",
        eos_token="</s>",
        unk_token="<unk>",
        mask_token="<unk>",
    ).save_pretrained(folder)
    return len(pieces)


def save_bart(folder):
    torch.manual_seed(0)
    sizes = {"layers": 1, "attention_heads": 4, "ffn_dim": 64}
    both = {f"{part}_{name}": n for part in ("encoder", "decoder") for name, n in sizes.items()}
    config = BartConfig(vocab_size=_save_tokenizer(folder), d_model=32, **both)
    BartForConditionalGeneration(config).save_pretrained(folder)
    return folder


def save_t5(folder, **changes):
    torch.manual_seed(0)
    sizes = {"d_model": 48, "d_kv": 12, "d_ff": 96, "num_layers": 1, "num_heads": 4, **changes}
    config = T5Config(vocab_size=_save_tokenizer(folder), decoder_start_token_id=0, **sizes)
    T5ForConditionalGeneration(config).save_pretrained(folder)
    return folder


def save_bert(folder):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = BertConfig(vocab_size=_save_tokenizer(folder), intermediate_size=32, **sizes)
    BertForMaskedLM(config).save_pretrained(folder)
    return folder


VALUES = {"food": ["thai", "greek", "north african"], "area": ["north", "south"]}
ROWS = [
    {"name": "blue door", "food": "thai", "area": "north", "phone": "01632 960001"},
    {"name": "red gate", "food": "greek", "area": "south", "phone": "01632 960002"},
]


def _turns(number):
    """(message, state, requests, reply) for one invented dialogue."""
    row = ROWS[number % 2]
    state = {"food": row["food"], "area": row["area"]}
    return [
        (f"visit {number}: {row['food']} food", {"food": row["food"]}, [], "Which area?"),
        (f"the {row['area']}", state, [], f"{row['name'].title()} serves {row['food']} food."),
        ("phone number?", state, ["phone"], f"It is {row['phone'].replace(' ', '')}."),
    ]


def save_woz(folder):
    folder.mkdir()
    ontology = {"requestable": ["phone", "name"], "informable": {"request": ["phone"], **VALUES}}
    (folder / "ontology_en.json").write_text(json.dumps(ontology))
    for split, numbers in (("train", range(8)), ("validate", (8, 9)), ("test", range(10, 14))):
        dialogues = []
        for number in numbers:
            turns, reply = [], ""
            for text, state, requests, following in _turns(number):
                labels = [{"act": "inform", "slots": [pair]} for pair in state.items()]
                labels += [{"act": "request", "slots": [["slot", slot]]} for slot in requests]
                turn = {"turn_label": [], "transcript": text, "belief_state": labels}
                turns.append({**turn, "system_transcript": reply, "system_acts": []})
                reply = following
            dialogues.append({"dialogue_idx": number, "dialogue": turns})
        (folder / f"woz_{split}_en.json").write_text(json.dumps(dialogues))
    return folder


def save_camrest(folder):
    folder.mkdir()
    (folder / "CamRestOTGY.json").write_text(json.dumps({"informable": VALUES}))
    rows = [{**row, "address": "1 Kiln Lane", "postcode": "Z1", "location": "0,0"} for row in ROWS]
    (folder / "CamRestDB.json").write_text(json.dumps(rows))
    dialogues = []
    for number in range(10):
        turns = []
        for text, state, requests, reply in _turns(number):
            labels = [{"act": "inform", "slots": [pair]} for pair in state.items()]
            labels += [{"act": "request", "slots": [["slot", slot]]} for slot in requests]
            turns.append(
                {"usr": {"transcript": text, "slu": labels}, "sys": {"sent": reply, "DA": []}}
            )
        dialogues.append({"dialogue_id": number, "dial": turns})
    (folder / "CamRest676.json").write_text(json.dumps(dialogues))
    return folder
