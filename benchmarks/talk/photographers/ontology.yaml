format: 1
language: en
domains:
  photographers:
    table: photographers.csv
    label: photographer
    slots:
      name:
        type: name
      specialty:
        type: category
      town:
        type: category
        phrase: "in [town]"
      hourly rate:
        type: number
        unit: "£"
        bound: max
      years experience:
        type: number
      languages:
        type: category
        separator: ";"
      own studio:
        type: yesno
      drone:
        type: yesno
      rating:
        type: number
        phrase: "rated [rating]"
      email:
        type: text
    booking:
      day:
        type: date
      time:
        type: time
        min: "08:00"
        max: "20:00"
