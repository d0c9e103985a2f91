"""The messages that clients send and are sent, and how a table becomes them."""
