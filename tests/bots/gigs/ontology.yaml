format: 1
language: en
domains:
  gigs:
    table: gigs.csv
    label: gig
    slots:
      act:
        type: name
      genre:
        type: category
      venue:
        type: category
        phrase: "at [venue]"
      date:
        type: date
        phrase: "on [date]"
      start time:
        type: time
      ticket price:
        type: number
        unit: "£"
        bound: max
      seated:
        type: yesno
    booking:
      tickets:
        type: number
        cues: [for]
        min: 1
        max: 8
  venues:
    table: venues.csv
    label: venue
    slots:
      venue:
        type: name
      neighbourhood:
        type: category
        phrase: "in [neighbourhood]"
      capacity:
        type: number
      wheelchair access:
        type: yesno
      bar:
        type: yesno
      parking:
        type: yesno
      address:
        type: text
      phone:
        type: text
