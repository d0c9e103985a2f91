"""A table as a pure state machine: seats, deals, clocks and rematches."""
