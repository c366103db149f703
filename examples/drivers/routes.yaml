# Routes with no base_url are declarations alone: enough to gate an adapter offline.
# Install with `pip install -r requirements.txt` and `npm install`, then for example:
#   pytest --route responses --route-adapter agents-session --route-strict
version: 1
routes:
  messages:
    dialect: anthropic-messages
    model: claude-opus-5-5
    tool_update: in-history
    inline_tools: true
  responses: {dialect: openai-responses, model: gpt-5.6, tool_update: addition-only}
  chat: {dialect: openai-chat, model: kimi-k3, tool_update: addition-only}
adapters:
  langchain: {driver: "langchain_driver:Driver"}
  agents-session: {driver: "openai_agents_driver:Session"}
  agents-previous-response: {driver: "openai_agents_driver:PreviousResponse"}
  agents-tool-search: {driver: "openai_agents_driver:ToolSearch"}
  pi: {command: [node, pi_driver.mjs]}
