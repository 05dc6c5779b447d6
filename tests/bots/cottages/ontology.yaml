format: 1
language: en
domains:
  cottages:
    table: cottages.csv
    label: cottage
    slots:
      Cottage:
        type: name
      Region:
        type: category
        phrase: "in [Region]"
      Sleeps:
        type: number
        phrase: "sleeping [Sleeps]"
      Bedrooms:
        type: number
      Price per night:
        type: number
        unit: "£"
        bound: max
      Dogs allowed:
        type: yesno
      Hot tub:
        type: yesno
      WiFi:
        type: yesno
      Miles to beach:
        type: number
      Owner phone:
        type: text
    booking:
      people:
        type: number
        min: 1
        max: 10
      day:
        type: date
      nights:
        type: number
        min: 1
        max: 21
