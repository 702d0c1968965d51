"""The server. It parses, calls the queries and the engines, and formats."""
