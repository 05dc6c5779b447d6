"""What a bot knows about: its domains, their slots, and the words for them."""

from agentkit.ontology.schema import ORDERED_TYPES, Domain, Intent, Ontology, Slot, SlotType

__all__ = ["ORDERED_TYPES", "Domain", "Intent", "Ontology", "Slot", "SlotType"]
