"""Find and book a table from a plain script: python examples/script.py"""

from agentkit import Agent, Booking, hookimpl

MESSAGES = (
    "cheap thai food in the south",
    "what's the phone number?",
    "book it for two tomorrow at 7pm",
    "yes please",
)


class Diary:
    """Stands in for your booking system."""

    def __init__(self) -> None:
        self.references: dict[str, str] = {}

    @hookimpl
    def book(self, booking: Booking, key: str) -> str:
        # A key that comes again is the same booking, so it gets the same reference.
        return self.references.setdefault(key, f"D{len(self.references) + 1:03}")


def main() -> None:
    with Agent.load("restaurants", plugins=[Diary()], store="sqlite:///:memory:") as agent:
        for message in MESSAGES:
            response = agent.respond(message, conversation="demo")
            print(f"you> {message}\nbot> {response.reply}")
            if booking := response.booking:
                print(f"Booked {booking.name} as {booking.reference}: {booking.details}")


if __name__ == "__main__":
    main()
