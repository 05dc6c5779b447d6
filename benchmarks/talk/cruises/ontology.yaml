format: 1
language: en
domains:
  cruises:
    table: cruises.csv
    label: cruise
    slots:
      name:
        type: name
      theme:
        type: category
      pier:
        type: category
      departure:
        type: time
        cues: [leave, leaves, leaving, depart, departs, departing, departure]
        bound: min
      duration:
        type: number
        unit: hours
        phrase: "lasting [duration]"
      ticket price:
        type: number
        unit: "€"
        bound: max
      vessel:
        type: category
      meal included:
        type: yesno
      wheelchair accessible:
        type: yesno
      meeting point:
        type: text
    booking:
      people:
        type: number
        min: 1
        max: 10
      day:
        type: date
