"""Gates an agent as it is, by playing both its MCP server and its route."""
