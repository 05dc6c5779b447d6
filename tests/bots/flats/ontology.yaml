domains:
  flats:
    table: flats.csv
    label: flat
    aliases: [apartment]
    slots:
      name: {type: name}
      district: {type: category}
      kind: {type: category}
      bedrooms: {type: number}
      rent: {type: number, unit: $, bound: max}
      parking: {type: yesno}
      furnished: {type: yesno}
      phone: {type: text}
      agent notes: {type: text}
    booking:
      day: {type: date}
      time: {type: time, min: "09:00", max: "18:00"}
      visitor: {type: text}
