- name: ranges and counts
  turns:
    - {user: under 900 a month, state: {flats: {rent: {max: 900}}}, matches: 7}
    - {user: at least 2 bedrooms, matches: 1, reply_has: Birch House}
    - {user: "between $1,000 and $1,500", matches: 3}
    - {user: more than 2 bedrooms, matches: 1, reply_has: Fern Rise}

- name: ranking
  turns:
    - {user: what's the cheapest flat?, reply_has: Juniper Gate}
    - {user: the most expensive loft, reply_has: Elder Wharf}
    - {user: anything cheaper?, reply_lacks: Elder Wharf, matches: 2}

- name: yes and no
  turns:
    - user: a furnished studio without parking
      state: {flats: {furnished: yes, kind: studio, parking: no}}
      matches: 2
    - user: actually I don't care about parking
      state: {flats: {furnished: yes, kind: studio, parking: dontcare}}
    - user: does it have parking?
      state: {flats: {furnished: yes, kind: studio, parking: dontcare}}
      reply_has: does not have parking

- name: missing cell
  turns:
    - user: what's the phone number of damson yard?
      reply_has: don't know
      reply_lacks: "01632"

- name: a viewing, under a name
  now: 2027-01-04T12:00
  turns:
    - user: I'd like to book Cedar Mews
    - {user: 01/02, reply_has: one clear date}
    - {user: yesterday, reply_has: in the past}
    - user: the 3rd of February at half past two
    - user: it's Åsa O'Neill
      state: {flats: {day: 2027-02-03, time: 14:30, visitor: Åsa O'Neill}}
    - {user: "yes, but is it furnished?", books: false}
    - {user: yes, books: true}
