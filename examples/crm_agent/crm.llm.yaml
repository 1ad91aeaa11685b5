# All 340 tasks through both interfaces, with what a nudge would win back.
benchmark: crm
nudge: true
max_turns: 12
gate: {min: {submitted: 0.9}}
