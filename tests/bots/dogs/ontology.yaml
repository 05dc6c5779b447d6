format: 1
language: en
domains:
  Rescue Dogs (Jan 2027):
    table: Rescue Dogs (Jan 2027).csv
    label: rescue dog
    slots:
      Dog's Name:
        type: name
      BREED:
        type: category
      M/F:
        type: category
        label: sex
      Age (yrs):
        type: number
        unit: yrs
        phrase: "aged [Age (yrs)]"
      Weight:
        type: number
        unit: kg
        phrase: "weighing [Weight]"
      Size:
        type: category
      Good w/ kids?:
        type: yesno
      OK with cats?:
        type: yesno
      "Adoption Fee (£)":
        type: number
        unit: "£"
        bound: max
      Kennel Location:
        type: category
        phrase: "in [Kennel Location]"
      Notes:
        type: text
        answer: "About [Dog's Name]: [Notes]."
