format: 1
language: en
domains:
  campervans:
    table: campervans.csv
    label: campervan
    slots:
      name:
        type: name
      make:
        type: category
        phrase: "by [make]"
      depot:
        type: category
        phrase: "in [depot]"
      berths:
        type: number
      seats:
        type: number
      price_per_day:
        type: number
        unit: "£"
        bound: max
      deposit:
        type: number
        unit: "£"
        bound: max
      year:
        type: number
      length_m:
        type: number
        label: length
        unit: m
      automatic:
        type: yesno
      toilet:
        type: yesno
      shower:
        type: yesno
      pets_allowed:
        type: yesno
      bike_rack:
        type: yesno
    booking:
      pickup:
        type: date
        aliases: [date]
        question: Which day will you pick it up?
      nights:
        type: number
        min: 1
        max: 21
      driver:
        type: text
        cues: [name is]
        question: What is the driver's name?
