format: 1
language: en
domains:
  dishes:
    table: dishes.csv
    label: dish
    slots:
      Dish:
        type: name
      Section:
        type: category
      Main Ingredient:
        type: category
      Spice Level:
        type: category
      Price:
        type: number
        unit: "£"
        bound: max
        phrase: "costing [Price]"
      Calories:
        type: number
      Gluten Free:
        type: yesno
      Contains Nuts:
        type: yesno
      Description:
        type: text
        answer: "About [Dish]: [Description]."
    booking:
      quantity:
        type: number
        min: 1
        max: 12
      time:
        type: time
        min: "12:00"
        max: "22:30"
