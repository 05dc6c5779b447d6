"""From a message to a stored turn: checks, batching, races and bookings."""
