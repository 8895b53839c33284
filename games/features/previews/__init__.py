"""What a link to a table shows in a chat app, and sharing a result."""
