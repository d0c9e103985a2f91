"""HTTP routes. Only `public` is offered to programs; the rest, under /app/, serve our page."""
