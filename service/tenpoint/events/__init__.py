"""Handling events other than players' messages, such as a lost room or a restored backup."""
