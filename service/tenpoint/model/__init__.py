"""The stored records, such as a table and a person, and the transaction in which they change."""
