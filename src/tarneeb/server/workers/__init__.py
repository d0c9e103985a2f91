"""Work that is too long for the event loop: in worker processes, or in a thread."""
