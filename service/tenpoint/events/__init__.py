"""What the tables do about news that is no message, such as a lost room or a restored backup."""
