format: 1
language: en
domains:
  gym classes:
    table: gym classes.csv
    label: gym class
    slots:
      Class:
        type: name
      Type:
        type: category
      Day:
        type: category
        phrase: "on [Day]"
      Start Time:
        type: time
      Duration:
        type: number
        unit: min
        phrase: "lasting [Duration]"
      Level:
        type: category
        phrase: "at [Level] level"
      Instructor:
        type: category
        phrase: "with [Instructor]"
      Room:
        type: category
        phrase: "in [Room]"
      Drop-in Price:
        type: number
        unit: "$"
        bound: max
    booking:
      people:
        type: number
        min: 1
        max: 4
      surname:
        type: text
        cues: [surname is, last name is]
        question: What surname should I put it under?
