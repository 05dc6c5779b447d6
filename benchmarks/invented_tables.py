"""Write five unlike tables of invented rows, of any size.

python benchmarks/invented_tables.py FOLDER --rows 1000
"""

import csv
import random
from collections.abc import Callable
from pathlib import Path

import click

Column = Callable[[random.Random], object]

_SYLLABLES = [start + vowel for start in "bdfgklmnprstvz" for vowel in ("a", "el", "i", "or", "u")]


def one_of(choices: str) -> Column:
    return lambda chance: chance.choice(choices.split(","))


def between(low: int, high: int, step: int = 1, form: str = "{}") -> Column:
    return lambda chance: form.format(chance.randrange(low, high + 1, step))


YES_NO, PHONE = one_of("yes,no"), between(100, 999, form="01632 960{}")
TABLES: dict[str, dict[str, Column]] = {
    "apartments": {
        "district": one_of("Northgate,Riverside,Old Town,Harbour,Parkside,Hillcrest"),
        "bedrooms": between(1, 5),
        "rent": between(500, 2600, 50, "${:,}"),
        "balcony": YES_NO,
        "furnished": one_of("yes,no,no,"),
        "phone": PHONE,
    },
    "courses": {
        "subject": one_of("history,physics,drawing,economics,music,biology,statistics,law"),
        "level": one_of("beginner,intermediate,advanced"),
        "campus": one_of("Eastfield,Kingsway,Lakeside"),
        "fee": between(40, 400, 10, "£{}"),
        "email": between(1, 9999, form="tutor{}@example.org"),
    },
    "laptops": {
        "brand": one_of("Norvik,Quanta Labs,Helix,Orbo,Tessel"),
        "colour": one_of("black,silver,blue,grey"),
        "memory": between(8, 64, 8, "{} GB"),
        "price": between(300, 2400, 25, "€{}"),
        "touchscreen": YES_NO,
        "website": between(1, 9999, form="https://example.org/p/{}"),
    },
    "trails": {
        "difficulty": one_of("easy,moderate,hard"),
        "terrain": one_of("forest,coastal,mountain,desert,wetland"),
        "distance": between(2, 40, form="{} km"),
        "dogs allowed": YES_NO,
        "postcode": between(100, 999, form="ZT{}"),
    },
    "dentists": {
        "speciality": one_of("orthodontics,surgery,implants,hygiene,cosmetic"),
        "city": one_of("Leeds,Bristol,York,Cardiff,Dundee,Exeter"),
        "languages": one_of("English,English; Polish,English; Urdu,Welsh; English,French; Urdu"),
        "wheelchair access": YES_NO,
        "address": between(1, 900, form="{} Kiln Lane"),
        "phone": PHONE,
    },
}
BOOKINGS = {
    "apartments": "{day: {type: date}, time: {type: time, min: '09:00', max: '18:00'}}",
    "courses": "{seats: {type: number, min: 1, max: 6}}",
    "dentists": "{day: {type: date}, time: {type: time}, patient: {type: text}}",
}


def invented_name(number: int) -> str:
    """A different two-word name for each number."""
    size = len(_SYLLABLES)
    code = (number * 7_368_787 + 11) % size**5
    parts = [_SYLLABLES[code // size**place % size] for place in range(5)]
    return f"{''.join(parts[:3])} {''.join(parts[3:])}n".title()


def write_table(folder: Path, name: str, rows: int, names: int | None = None) -> Path:
    chance, columns, path = random.Random(name), TABLES[name], folder / f"{name}.csv"
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["name", *columns])
        for number in range(rows):
            cells = (column(chance) for column in columns.values())
            writer.writerow([invented_name(number % (names or rows)), *cells])
    return path


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--rows", default=1000, show_default=True)
def main(folder: Path, rows: int) -> None:
    for name in TABLES:
        click.echo(write_table(folder, name, rows))


if __name__ == "__main__":
    main()
