"""Units of measure, so that "an hour" can be compared with a column of minutes."""

from typing import NamedTuple


class Unit(NamedTuple):
    measures: str
    size: float


_SIZES: dict[str, dict[str, float]] = {
    "length": {
        "mm millimetre millimeter": 0.001,
        "cm centimetre centimeter": 0.01,
        "m metre meter": 1,
        "km kilometre kilometer": 1000,
        'inch inches "': 0.0254,
        "ft foot feet": 0.3048,
        "mi mile mileage": 1609.344,
    },
    "area": {"sqft squarefeet squarefoot ft2": 0.092903, "sqm squaremetre squaremeter m2": 1},
    "weight": {"g gram": 1, "kg kilo kilogram": 1000, "lb": 453.592, "oz ounce": 28.35},
    "volume": {"ml": 1, "cl": 10, "l litre liter": 1000},
    "minutes": {"min minute": 1, "h hr hour": 60},
    "days": {"day night": 1, "wk week": 7, "fortnight": 14},
    "months": {"mo mth month": 1, "yr year": 12},
    "bytes": {"mb": 0.001, "gb gig gigabyte": 1, "tb terabyte": 1000},
    "share": {"% percent": 1},
}
UNITS = {
    spelling: Unit(measures, size)
    for measures, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
    for spelling in (name, f"{name}s")
}
