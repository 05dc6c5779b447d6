"""What people type in a hurry, spelt out."""

_SPELT_OUT = {
    "you": "u ya yu",
    "are": "r",
    "your": "ur",
    "please": "pls plz plse",
    "and": "& n",
    "with": "w wiv",
    "at": "@",
    "what": "wot wat wht",
    "whats": "wots wats",
    "what about": "wb wbu",
    "how": "hw",
    "how about": "hbu",
    "when": "wen",
    "when is": "whens",
    "about": "abt bout",
    "sorry": "sry soz srry",
    "something": "smth sth smthn sumthin somethin",
    "anything": "anythin anyth",
    "anyone": "any1",
    "someone": "some1",
    "because": "cos coz cuz bc",
    "though": "tho",
    "until": "til",
    "before": "b4",
    "have": "hav",
    "should": "shud",
    "would": "wud",
    "could": "cud",
    "give me": "gimme",
    "let me": "lemme",
    "going to": "gonna",
    "got to": "gotta",
    "trying to": "tryna",
    "possible": "poss",
    "preferably": "pref",
    "probably": "prob probs",
    "thanks": "thx thanx thnx tnx ty ta",
    "yes": "yh ye yeh yea yas yess yah aye yse",
    "okay": "okey oki kk",
    "people": "ppl pax peeps",
    "tickets": "tix tkts",
    "number": "num nr",
    "address": "addy",
    "department": "dept",
    "experience": "exp",
    "quantity": "qty",
    "year": "yr",
    "years": "yrs",
    "night": "nite",
    "nights": "nts nites",
    "yesterday": "yday",
    "average": "avg",
    "book": "bk",
    "them": "em",
    "evening": "eve",
    "birthday": "bday",
}
_IN_FULL = {short: full for full, shorts in _SPELT_OUT.items() for short in shorts.split()}
_ALONE = {"n": "no", "ya": "yes"}


def spelt_out(word: str, language: str, is_alone: bool = False) -> str:
    """In other languages these are words of their own: "ta" is French, and "ya" Spanish."""
    if language != "en":
        return word
    return (is_alone and _ALONE.get(word)) or _IN_FULL.get(word, word)
