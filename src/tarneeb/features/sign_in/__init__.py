"""Being the same player on another device: passkeys, recovery codes and signing out."""
