"""What is kept about a matter. The draft itself is never stored."""
