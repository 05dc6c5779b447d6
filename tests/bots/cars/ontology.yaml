format: 1
language: en
domains:
  Used cars:
    table: Used cars.csv
    label: used car
    slots:
      Car:
        type: name
      Make:
        type: category
        phrase: "by [Make]"
      Body Type:
        type: category
      Year:
        type: number
      Mileage:
        type: number
      Fuel:
        type: category
      Gearbox:
        type: category
      Colour:
        type: category
      Price:
        type: number
        unit: "£"
        bound: max
        phrase: "costing [Price]"
      Service History:
        type: yesno
    booking:
      day:
        type: date
        question: Which day would you like to test drive it?
      time:
        type: time
        min: "09:00"
        max: "18:00"
