"""SLU for slots that it has never seen: it reads each one's name and description."""
