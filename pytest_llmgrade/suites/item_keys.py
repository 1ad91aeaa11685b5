"""The keys of an item."""

ITEM_KEYS = {
    "input": "The question, as text or as a list of chat messages. It can be left out if the "
    "prompt uses other columns.",
    "target": 'The right answer. `None` is the answer "no such thing". An item with checks needs '
    "no target.",
    "targets": "Further answers that are accepted as correct.",
    "choices": "The options of a multiple-choice question. The target is then an option's letter "
    "or its text.",
    "target_index": "The position of the right option, counted from 0, in place of `target`.",
    "turns": "A conversation, in place of `input`: a list of what the user says. Chat messages "
    "serve too, and each reply of the assistant in them is then a target.",
    "expected_passages": "What your application should retrieve, as the passages' ids or as words "
    "from them. This gives the metric `retrieval_recall`.",
    "id": "The item's name in test ids and reports. It pairs the item with itself in a baseline.",
    "tags": "Words that group items. Each tag gets its own score, and is a marker for `pytest -m`.",
    "must_pass": "If the model fails this item, the gate fails, whatever the scores are.",
    "context": "A text that goes before the question. A suite's own `prompt` takes its place.",
    "system": "The item's own system message. A suite's own `system` takes its place.",
    "images": "The images to show with the question, relative to the suite file. Each is a PNG, "
    "JPEG, WebP or GIF file.",
    "kind": "The kind of answer, for this item alone.",
    "tolerance": "How far a number may be from the target, for this item alone.",
    "checks": "Checks for this item alone. Each replaces the suite's check of the same name.",
    "expect": "Tool calls that are expected for this item, in addition to the suite's `expect`.",
    "tools": "The item's own tools, as JSON Schemas, for the kind `call`.",
    "database": "The item's own database, relative to the suite file, for the kind `sql`.",
    "task": "The item's task. It is read only if the suite has `fields: {task: task}`.",
    "group": "Items of one group are one observation in the statistics. A dataset's column is "
    "read only if `fields.group` names it.",
    "reply": "In a few-shot example, the model's whole turn.",
}

# What we keep among an item's fields, under names that no column has.
OWN_CHECKS = " checks"
OWN_ASKING = " asking"  # suite keys that hold for this item alone
SHARED_CHECKS = " shared checks"  # of a turn: those of its conversation
PLACE = " place"  # of a turn, for messages. Only turns have one
IS_PASSING = " passing"  # a turn on the way to a target, which is held to no contract
DOCUMENT = " lm_eval"
BESIDE_THE_INPUT = {"context": " context", "system": " system"}
