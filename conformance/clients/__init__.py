"""Gates the programs that send requests: adapters through a driver, and agents through MCP."""
