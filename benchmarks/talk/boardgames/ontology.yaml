format: 1
language: en
domains:
  boardgames:
    table: boardgames.csv
    label: boardgame
    slots:
      title:
        type: name
      genre:
        type: category
      difficulty:
        type: category
      max players:
        type: number
      play time:
        type: number
        unit: min
      minimum age:
        type: number
      price:
        type: number
        unit: "$"
        bound: max
        phrase: "costing [price]"
      cooperative:
        type: yesno
      in stock:
        type: yesno
      publisher:
        type: category
