"""What all HTTP routes share, and the built client."""
