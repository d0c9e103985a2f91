"""HTTP. Only `public` is offered to programs; the routes under /app/ serve our page."""
