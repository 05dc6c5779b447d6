format: 1
language: en
domains:
  walking_tours:
    table: walking_tours.csv
    label: walking tour
    slots:
      Tour Name:
        type: name
      Theme:
        type: category
      Meeting Point:
        type: category
      Length (mins):
        type: number
        unit: mins
      Price pp:
        type: number
        unit: "£"
        bound: max
      Language:
        type: category
        phrase: "in [Language]"
      Step Free:
        type: yesno
      Dogs Allowed:
        type: yesno
      Guide:
        type: category
        phrase: "with [Guide]"
      Guide Mobile:
        type: text
    booking:
      people:
        type: number
        min: 1
        max: 12
      day:
        type: date
      time:
        type: time
        min: "09:00"
        max: "21:00"
