"""What we keep among an item's fields, under names that no column has."""

OWN_CHECKS = " checks"
OWN_ASKING = " asking"  # suite keys that hold for this item alone
DOCUMENT = " lm_eval"
BESIDE_THE_INPUT = {"context": " context", "system": " system"}
