"""Put a simulated user's wishes into words, keeping track of where each value stands."""

import random
import re
from collections.abc import Sequence
from datetime import date

from agentkit.bot import Bot
from agentkit.environment import now
from agentkit.language.inflection import article, join, plural
from agentkit.language.quantities import NUMBER_WORDS
from agentkit.language.spelling import everyday_words
from agentkit.language.vocabulary import FUNCTION_WORDS
from agentkit.ontology import Domain, Slot
from agentkit.records import DONTCARE, Entity, Range, Role, options
from agentkit.replies.wording import feature, is_counted, show
from agentkit.simulation.goals import Wish
from agentkit.simulation.grammar import Grammar
from agentkit.terms import Sense

_MARKED = re.compile("\ue001(\\d+)\ue002(.*?)\ue003", re.S)
_SPELT_NUMBERS = {str(number): word for word, number in NUMBER_WORDS.items() if 1 < number < 13}
_TYPO_RATE = 0.04


class Speech:
    """Builds one message. Values are marked in the text, and `finish` makes them entities."""

    def __init__(self, bot: Bot, domain: Domain, chance: random.Random, held_out: bool) -> None:
        self.bot, self.domain, self._chance = bot, domain, chance
        self._grammar = Grammar(chance, held_out)
        self._marked: list[tuple[str, str | Range, Role]] = []

    def say(self, rule: str, **fillers: str) -> str:
        chance = self._chance
        word = chance.choice(everyday_words())
        gibberish = "".join(chance.choices("asdfghjklqwrtzxcvbnm", k=chance.randint(3, 8)))
        word = gibberish if self.bot.lexicon.senses(word) else word
        return self._grammar.say(rule, word=word, gibberish=gibberish, **fillers)

    def mark(self, text: str, slot: str, value: str | Range, role: Role = "wanted") -> str:
        self._marked.append((slot, value, role))
        return f"\ue001{len(self._marked) - 1}\ue002{text}\ue003"

    def finish(self, text: str, may_ramble: bool = True) -> tuple[str, tuple[Entity, ...]]:
        chance = self._chance
        if may_ramble and chance.random() < 0.15:
            text = f"{self.say('lead in')}{chance.choice(',,.')} {text}"
        if may_ramble and chance.random() < 0.08:
            text = ". ".join(chance.sample([text, self.say("aside")], 2))
        is_question = re.match(
            r"(?:what|which|where|how|is|are|do|does|can|could|would|may)\b", text
        )
        text = " ".join(text.split()).rstrip("?") + chance.choice(
            ("", "?", "?") if is_question else ("", "", ".", ".", "!")
        )
        plain, entities, pieces = "", [], _MARKED.split(text)
        for before, number, said in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
            slot, value, role = self._marked[int(number)]
            plain += before
            entities.append(
                Entity(self.domain.name, slot, value, len(plain), len(plain + said), role)
            )
            plain += said
        plain += pieces[-1]
        return plain[:1].upper() + plain[1:] if plain[
            :1
        ].isascii() and chance.random() < 0.5 else plain, tuple(entities)

    def name_of(self, slot: Slot) -> str:
        names = self.bot.lexicon.phrases(Sense("slot", self.domain.name, slot.name))
        usable = [n for n in names if not n.startswith(("how ", "of ")) and self._means_only(n)]
        usable = [name for name in usable if name not in FUNCTION_WORDS]
        return self._chance.choice(usable) if usable and self._chance.random() < 0.4 else slot.title

    def names_of(self, slots: Sequence[str]) -> str:
        names = [self.name_of(self.domain.slots[name]) for name in slots]
        return self._chance.choice((join(names), " and ".join(names), ", ".join(names)))

    def row(self, name: str) -> str:
        said = name.lower() if self._chance.random() < 0.5 else name
        return self.mark(said, self.domain.name_slot or "", name)

    def thing(self, wishes: Sequence[Wish], names_domain: bool = False) -> str:
        """A noun phrase for the wishes: `a cheap one with parking`."""
        chance, before, after = self._chance, [], []
        features = [wish for wish in wishes if wish.slot.type == "yesno" and wish.value == "yes"]
        if len(features) > 1 and chance.random() < 0.7:
            names = [self.mark(self._feature(w.slot), w.slot.name, "yes") for w in features]
            after.append(self.say("feature", feature=join(names)))
            wishes = [wish for wish in wishes if wish not in features]
        for wish in wishes:
            is_plain = wish.slot.type == "category" and not wish.excludes and not wish.slot.cues
            if is_plain and wish.value != DONTCARE and chance.random() < 0.45:
                before.append(self._worded("category before", wish))
            elif wish in features and chance.random() < 0.4:
                before.append(self.mark(self._feature(wish.slot), wish.slot.name, "yes"))
            else:
                after.insert(chance.randint(0, len(after)), self._modifier(wish))
        noun = chance.choice((self.domain.noun, self.domain.noun, *self.domain.aliases))
        if before and not names_domain and chance.random() < 0.25:
            head = _with_article(" ".join(before))  # A value may be a noun: "a studio".
        elif not (before or names_domain) and chance.random() < 0.3:
            head = chance.choice(("something", "one"))
        else:
            head = " ".join([*before, noun if names_domain else self.say("noun", noun=noun)])
            head = plural(head) if chance.random() < 0.25 else _with_article(head)
        return f"{head} {chance.choice((' ', ' and ', ', ')).join(after)}".strip()

    def statement(self, wish: Wish, is_answer: bool = False) -> str:
        """One wish as a sentence of its own."""
        if wish.value == DONTCARE:
            return self._indifference(wish.slot, is_answer)
        if wish.excludes:
            return self._worded("exclusion", wish)
        if wish.slot.type == "yesno" and wish.value == "yes" and self._chance.random() < 0.4:
            wanted = self.mark(self._feature(wish.slot), wish.slot.name, "yes")
            return self.say("feature needed", feature=wanted)
        return self.say("inform", thing=self.briefly(wish, is_answer))

    def briefly(self, wish: Wish, is_answer: bool = False) -> str:
        is_plain = wish.slot.type == "category" and (is_answer or not wish.slot.cues)
        if is_plain and not wish.excludes and self._chance.random() < 0.7:
            return self._worded("bare", wish)
        if wish.slot.type != "category" and self._chance.random() < 0.4:
            return self._modifier(wish)
        return self.thing([wish])

    def value(self, slot: Slot, value: str) -> str:
        phrases = self.bot.lexicon.phrases(Sense("value", self.domain.name, slot.name, value))
        said = self._chance.choice(phrases) if phrases and self._chance.random() < 0.3 else value
        if len(said) > 5 and said.isalpha() and self._chance.random() < _TYPO_RATE:
            n = self._chance.randrange(2, len(said) - 1)
            said = said[:n] + self._chance.choice(("", said[n] * 2)) + said[n + 1 :]
        return said.lower() if len(said) > 3 and self._chance.random() < 0.5 else said

    def detail(self, slot: Slot, value: str, is_answer: bool = False) -> str:
        """A booking value, bare if it answers a question and otherwise with what marks its slot."""
        said = self.mark(self._quantity(slot, value), slot.name, value)
        if is_answer and (self._chance.random() < 0.6 or (slot.type == "text" and not slot.cues)):
            return said
        if slot.cues:
            return f"{self._chance.choice(slot.cues)} {said}"
        if slot.type == "number":
            return f"for {said} {slot.title}"
        lead = {"time": "at", "date": "" if "tomorrow" in said else "on"}
        return f"{lead.get(slot.type, f'the {slot.title} is')} {said}"

    def _feature(self, slot: Slot) -> str:
        verb, complement = feature(slot)
        return complement if verb == "is" else self.name_of(slot).removeprefix(f"{verb} ")

    def _means_only(self, name: str) -> bool:
        return len([s for s in self.bot.lexicon.senses(name) if s.domain == self.domain.name]) == 1

    def _worded(self, rule: str, wish: Wish) -> str:
        name = self.name_of(wish.slot)
        named = re.sub(r"^(\w+[cz])e\b.*", r"\1ed", wish.slot.title)  # As in "priced" or "sized".
        return self.say(rule, value=self._values(wish), name=name, named=named)

    def _values(self, wish: Wish) -> str:
        role: Role = "excluded" if wish.excludes else "wanted"
        said = (
            self.mark(self.value(wish.slot, v), wish.slot.name, v, role)
            for v in options(wish.value)
        )
        return " or ".join(said)

    def _indifference(self, slot: Slot, is_answer: bool) -> str:
        if slot.type == "yesno" and self._chance.random() < 0.5:
            text = self.say("feature not needed", feature=self._feature(slot))
        elif self._is_place(slot) and self._chance.random() < 0.25:
            text = self.say("any place")
        elif is_answer and self._chance.random() < 0.65:
            text = self.say("indifference")
        else:
            text = self.say("indifference to", name=self.name_of(slot))
        return self.mark(text, slot.name, DONTCARE)

    def _is_place(self, slot: Slot) -> bool:
        return Sense("slot", self.domain.name, slot.name) in self.bot.lexicon.senses("location")

    def _modifier(self, wish: Wish) -> str:
        slot, value = wish.slot, wish.value
        if value == DONTCARE:
            anywhere = self._is_place(slot) and self._chance.random() < 0.5
            text = (
                "anywhere" if anywhere else self.say("indifference after", name=self.name_of(slot))
            )
            return self.mark(text, slot.name, DONTCARE)
        if slot.type == "yesno":
            bare = self._feature(slot)
            rule = ("quality" if feature(slot)[0] == "is" else "feature") + " lacking" * (
                value == "no"
            )
            return self.say(rule, feature=self.mark(bare, slot.name, str(value)))
        if slot.type != "category":
            return self._amount(slot, value if isinstance(value, Range) else str(value))
        if wish.excludes:
            return self._worded("exclusion after", wish)
        if slot.cues:
            return f"{self._chance.choice(slot.cues)} {self._values(wish)}"
        if slot.phrase and self._chance.random() < 0.4:
            return slot.phrase.replace(f"[{slot.name}]", self._values(wish))
        return self._worded("category after", wish)

    def _amount(self, slot: Slot, value: str | Range) -> str:
        bare = value if isinstance(value, str) else value.min or value.max or ""
        amount = self.mark(self._quantity(slot, bare), slot.name, value)
        side = "exactly" if isinstance(value, str) else "at least" if value.min else "at most"
        if slot.type != "number":
            link = {
                "exactly": "at" if slot.type == "time" else "on",
                "at least": "after",
                "at most": "by",
            }
            return (
                f"{self._chance.choice(slot.cues or (f'with {slot.title}',))} {link[side]} {amount}"
            )
        if is_counted(slot):
            limits = {
                "exactly": amount,
                "at least": f"at least {amount}",
                "at most": f"up to {amount}",
            }
            return f"with {limits[side]} {slot.title}"
        limited = f"exactly {amount}" if side == "exactly" else self.say(side, amount=amount)
        return f"with {self._chance.choice(('', 'a '))}{self.name_of(slot)} {limited}"

    def _quantity(self, slot: Slot, value: str) -> str:
        chance = self._chance
        if slot.type == "number":
            spelt = _SPELT_NUMBERS.get(value, value) if chance.random() < 0.3 else value
            return show(slot, value) if slot.unit and chance.random() < 0.5 else spelt
        if slot.type == "time" and chance.random() < 0.6:
            hour, minute = int(value[:2]), value[2:].removesuffix(":00")
            half = chance.choice(("", " ")) + ("am" if hour < 12 else "pm")
            return f"{(hour - 1) % 12 + 1}{minute}{half}"
        if slot.type == "date":
            day = date.fromisoformat(value)
            ahead = (day - now().date()).days
            forms = [f"{day.day} {day:%B}", f"{day:%B} {day.day}"] if 0 <= ahead < 360 else [value]
            return chance.choice(
                forms + ["tomorrow"] * 4 * (ahead == 1) + [f"{day:%A}"] * 3 * (0 < ahead < 7)
            )
        return value


def _with_article(marked: str) -> str:
    return article(_MARKED.sub(r"\2", marked)) + f" {marked}"
