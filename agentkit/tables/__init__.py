"""Users' tables: reading them, working out what their columns are, and searching them."""
