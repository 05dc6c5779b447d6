"""What a reply must say, what it may say, and how its placeholders are filled."""
