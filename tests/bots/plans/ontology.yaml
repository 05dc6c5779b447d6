format: 1
language: en
domains:
  phone_plans:
    table: phone_plans.csv
    label: phone plan
    slots:
      plan_name:
        type: name
      carrier:
        type: category
      plan_type:
        type: category
      monthly_price:
        type: number
        unit: "$"
        bound: max
      data_gb:
        type: number
        label: data
        unit: gb
      contract_months:
        type: number
        label: contract
        unit: months
      includes_5g:
        type: yesno
      hotspot:
        type: yesno
      intl_roaming:
        type: yesno
      perks:
        type: text
