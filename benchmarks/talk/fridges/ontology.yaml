format: 1
language: en
domains:
  fridges:
    table: fridges.csv
    label: fridge
    slots:
      model:
        type: name
      brand:
        type: category
        phrase: "by [brand]"
      style:
        type: category
      colour:
        type: category
      capacity:
        type: number
        unit: L
      width:
        type: number
        unit: cm
      price:
        type: number
        unit: "£"
        bound: max
        phrase: "costing [price]"
      frost free:
        type: yesno
      ice maker:
        type: yesno
      warranty:
        type: number
        unit: years
