"""What engines on a server share. Their data can change at any moment, and only results travel."""
