format: 1
language: en
domains:
  boat_trips:
    table: boat_trips.csv
    label: boat trip
    slots:
      trip_name:
        type: name
      trip_type:
        type: category
      departs_from:
        type: category
        cues: [from]
        phrase: "from [departs_from]"
      departure_time:
        type: time
        cues: [leave, leaves, leaving, depart, departs, departing, departure]
        bound: min
      duration_mins:
        type: number
        label: duration
        unit: mins
        phrase: "lasting [duration_mins]"
      adult_fare:
        type: number
        unit: "£"
        bound: max
      dogs_allowed:
        type: yesno
      bar_on_board:
        type: yesno
      skipper:
        type: text
      booking_phone:
        type: text
    booking:
      people:
        type: number
        min: 1
        max: 12
      day:
        type: date
