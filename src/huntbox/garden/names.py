"""What messages and screens call each kind of living thing."""

from huntbox.garden.rules.kinds import Kind

KIND_NAMES = {Kind.FOOD: "aphid", Kind.PREY: "ladybird", Kind.PREDATOR: "bird"}
