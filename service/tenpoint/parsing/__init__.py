"""From what people type to typed values. Nothing here looks at a table."""
