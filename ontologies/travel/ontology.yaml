# Hotels, trains and taxis in one conversation. The hotels and the timetable are invented.
format: 1
language: en
domains:
  hotel:
    table: hotel.csv
    aliases: [place to stay, somewhere to stay, accommodation, room]
    slots:
      name: {type: name}
      area:
        type: category
        question: Which part of town would you like?
        answer: "[name] is in the [area]."
        phrase: in the [area]
        synonyms: {centre: [central, downtown]}
      stars: {type: number}
      price:
        type: number
        unit: £
        bound: max
        question: What is the most that you would pay a night?
        answer: "[name] costs [price] a night."
        phrase: costing [price] a night
      parking: {type: yesno, aliases: [car park]}
      wifi: {type: yesno, aliases: [internet]}
      address: {type: text, answer: "[name] is at [address]."}
      phone: {type: text, label: phone number}
    booking:
      people: {type: number, min: 1, max: 8, cues: [for]}
      day:
        type: date
        aliases: [date]
        question: Which day will you arrive?
        phrase: from [day]
      nights: {type: number, min: 1, max: 30}
  train:
    table: train.csv
    slots:
      code: {type: name, aliases: [train id]}
      departure:
        type: category
        cues: [from, out of]
        question: Where will you leave from?
        phrase: from [departure]
      destination:
        type: category
        cues: [to, into]
        question: Where are you going?
        phrase: to [destination]
      leaves:
        type: time
        label: departure time
        bound: min
        cues: [leaving, leave, departing, depart]
        question: When would you like to leave?
        answer: "[code] leaves at [leaves]."
        phrase: leaving at [leaves]
      arrives:
        type: time
        label: arrival time
        bound: max
        cues: [arriving, arrive, get there, be there]
        question: By when do you need to arrive?
        answer: "[code] arrives at [arrives]."
        phrase: arriving at [arrives]
      fare: {type: number, unit: £, search: false}
    booking:
      people:
        type: number
        min: 1
        max: 8
        aliases: [tickets, seats]
        cues: [for]
      day: {type: date, aliases: [date], question: "Which day will you travel?"}
    replies:
      offer: "[code] leaves [departure] at [leaves] and arrives in [destination] at [arrives]."
  taxi:
    aliases: [cab]
    booking:
      departure:
        type: text
        cues: [from]
        question: Where shall the taxi pick you up?
        phrase: from [departure]
      destination:
        type: text
        cues: [to]
        question: Where are you going?
        phrase: to [destination]
      time: {type: time}
