"""Numbers in digits and in words, and parties of people."""

import re
from datetime import date
from decimal import Decimal

from agentkit.language.quantities.quantity import Quantity, Readers

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL)}
NUMBER_WORDS |= {word: 20 + 10 * n for n, word in enumerate(_TENS)}
WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_ORDINALS = """
    ground first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
""".split()
ORDINAL = rf"(?:(?:twenty|thirty)[ -])?(?:{'|'.join(_ORDINALS[1:])})|thirtieth"

_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000, "grand": 1000}
_SCALES |= {"million": 10**6}
_SCALE = "|".join(_SCALES)
COMPANION = (
    r"wife|husband|hubby|missus|partner|fianc\w+|(?:girl|boy)?friend|gf|bf|mate|buddy|pal|date|son"
    r"|daughter|mum|mom|mother|dad|father|brother|bro|sister|sis|cousin|aunt|uncle|niece|nephew"
    r"|grand\w+|nan|gran|colleague|co-?worker|boss|client|guest|child|kid|baby|toddler|teen\w*"
)
_MEMBER = (
    rf"(?:me|myself|i|(?:my|an?) (?:{COMPANION})"
    rf"|(?:my )?(?:\d\d?|{WORD}) (?:adults?|childrens?|others?|more|(?:{COMPANION})s?))"
)
# In "within a mile" and "for a week", but not in "30 an hour", the article is a number.
_BEFORE_A_MEASURE = "^|" + "|".join(
    f"(?<={word} )"
    for word in (
        "within under max for than stay staying about over least to have got it actually"
    ).split()
)
_MEASURE = r"(?:hour|hr|week|fortnight|month|year|mile|metre|meter|kilo|pound|dollar|euro)\b"


def format_number(number: Decimal | float) -> str:
    return format(Decimal(str(number)).normalize(), "f")


def whole(word: str) -> int:
    """A small number in digits or as a word. Anything else, such as "a", is one."""
    return int(word) if word.isdecimal() else NUMBER_WORDS.get(word.casefold(), 1)


def ordinal(phrase: str) -> int:
    """The number of "21st", "21" or "twenty-first"."""
    places = {**NUMBER_WORDS, "thirtieth": 30, **{word: n for n, word in enumerate(_ORDINALS)}}
    parts = re.findall(r"\d+|[a-z]{3,}", phrase.casefold())
    return sum(int(part) if part.isdecimal() else places.get(part, 0) for part in parts)


def _number(match: re.Match[str], _: date) -> Quantity:
    total = group = Decimal(0)
    for part in re.findall(r"\d[\d,.]*|[^\W\d]+", match[0].casefold()):
        if part in _SCALES:
            group = (group or Decimal(1)) * _SCALES[part]
            if _SCALES[part] >= 1000:
                total, group = total + group, Decimal(0)
        elif part[0].isdecimal():
            group += Decimal(re.sub(r",(?=\d{3})", "", part).replace(",", "."))
        else:
            group += 2 if part in ("couple", "pair") else NUMBER_WORDS.get(part, 0)
    sign = -1 if match[0].startswith("-") else 1
    return Quantity("number", format_number(sign * (total + group)), *match.span())


def _spoken(match: re.Match[str], _: date) -> Quantity:
    sizes = {"fiver": "5", "tenner": "10", "half": "0.5", "fortnight": "14"}
    size = next((size for word, size in sizes.items() if word in match[0].casefold()), "1")
    return Quantity("number", size, *match.span())


def _party(match: re.Match[str], _: date) -> Quantity:
    members = re.findall(rf"\b{_MEMBER}\b|\d+", match[0].casefold())
    size = sum(whole(member.removeprefix("my ").split()[0]) for member in members)
    return Quantity("number", str(size), *match.span(), of_people=True)


def _floor(match: re.Match[str], _: date) -> Quantity:
    return Quantity("number", str(ordinal(match[0])), *match.span())


def _decade(match: re.Match[str], _: date) -> Quantity:
    word = match[0].casefold()
    start = int(word[:-1]) if word[0].isdecimal() else NUMBER_WORDS[word[:-3] + "y"]
    start += 1900 * (start < 100)
    return Quantity("number", str(start), *match.span(), until=str(start + 9))


READERS: Readers = (
    (rf"(?:ground|{ORDINAL}|\d\d?(?:st|nd|rd|th))(?= floor)", _floor),
    (r"(?:19|20)\d0s|(?<=the )(?:[5-9]0s|(?:fif|six|seven|eigh|nine)ties)", _decade),
    (
        rf"{_MEMBER}(?:, {_MEMBER}){{0,4}},? (?:and|n|plus|\+|&) {_MEMBER}"
        r"(?! (?:want|would|are|will|fancy|like|love|need))|me ?(?:\+|plus) ?\d\d?"
        rf"|(?:\d\d?|{WORD}) adults?,? {_MEMBER}|(?:just|only) (?:me|myself)(?! (?:and|n) )",
        _party,
    ),
    (
        r"(?:an? )?(?:fiver|tenner)|half an?(?= hour)|^(?=fortnight)\w+"
        rf"|(?:{_BEFORE_A_MEASURE}|(?<=, ))(?:half )?an?(?= {_MEASURE})",
        _spoken,
    ),
    (
        r"(?:(?<![\w\0] )-)?(?:\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,6})?|\d{1,15}(?:[.,]\d{1,6})?)"
        rf"(?: ?(?:{_SCALE})\b)?(?!st\b|nd\b|rd\b|th\b)",
        _number,
    ),
    (
        rf"(?:a )?couple|a pair(?= of)|(?:a (?:{_SCALE})|(?:{'|'.join(_TENS)})(?:[ -](?:{WORD}))?"
        rf"|{WORD})"
        rf"(?: (?:{_SCALE})(?:(?: and)?(?:[ -](?:{WORD})){{1,2}})?){{0,3}}(?![ -]way\b)",
        _number,
    ),
)
