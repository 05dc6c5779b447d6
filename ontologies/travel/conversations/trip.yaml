# Run with: agentkit test --bot travel
- name: a hotel, a train and a taxi
  now: 2027-01-04T12:00
  turns:
    - user: I need a hotel in the east with parking
      state: {hotel: {area: east, parking: yes}}
    - user: book Primrose Inn for 2 people from friday
      reply_has: how many nights
    - user: "3"
      state: {hotel: {area: east, parking: yes, people: 2, day: 2027-01-08, nights: 3}}
    - {user: yes please, books: true}
    - user: I also need a train to Ely from Cambridge on the same day, leaving after 9:30
      state:
        hotel: {area: east, parking: yes, people: 2, day: 2027-01-08, nights: 3}
        train: {destination: Ely, departure: Cambridge, day: 2027-01-08, leaves: {min: 09:30}}
    - user: the same number of people
      reply_has: for 2 people
    - {user: go ahead, books: true}
    - user: and a taxi there from the hotel
      reply_has: time
    - user: 9am
      reply_has: from Primrose Inn to Cambridge at 09:00
    - {user: yes, books: true}

- name: free text that names a domain
  turns:
    - user: get me a cab
    - user: 12 Mill Road
      state: {taxi: {departure: 12 Mill Road}}
    - user: the train station
      state: {taxi: {departure: 12 Mill Road, destination: the train station}}
