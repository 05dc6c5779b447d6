format: 1
language: en
domains:
  flights:
    table: flights.csv
    label: flight
    slots:
      Flight:
        type: name
      Airline:
        type: category
      From:
        type: category
        label: origin
        cues: [from]
        phrase: "from [From]"
      To:
        type: category
        label: destination
        cues: [to]
        phrase: "to [To]"
      Date:
        type: date
        dates: dmy
        phrase: "on [Date]"
      Departs:
        type: time
        label: departure time
        cues: [leave, leaves, leaving, depart, departs, departing, departure]
        bound: min
        answer: "[Flight] departs at [Departs]."
        phrase: "departing at [Departs]"
      Arrives:
        type: time
        label: arrival time
        cues: [arrive, arrives, arriving, arrival]
        bound: max
        answer: "[Flight] arrives at [Arrives]."
        phrase: "arriving at [Arrives]"
      Price:
        type: number
        unit: "€"
        bound: max
        phrase: "costing [Price]"
      Direct:
        type: yesno
      Bag included:
        type: yesno
    booking:
      passengers:
        type: number
        min: 1
        max: 9
