"""Words, numbers and dates as people write them. Nothing here belongs to a domain."""
