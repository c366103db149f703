# yaml-language-server: $schema=conformance/schemas/routes.schema.json
version: 1

routes:
  # The shipped evidence for these two is from DeepSeek's request converter, not from its API.
  deepseek-flash: &deepseek
    dialect: anthropic-messages
    base_url: https://api.deepseek.com/anthropic
    model: deepseek-flash
    tool_update: addition-only
    api_key_env: DEEPSEEK_API_KEY
    prompt_update: in-history
    extra_body: {thinking: {type: disabled}}
    stand_in: deepseek-recipe
    price: {input: 0.30, cache_hit: 0.006, output: 1.20} # USD, at peak hours

  deepseek-v4-pro:
    <<: *deepseek
    model: deepseek-v4-pro
    tool_update: unsupported
    prompt_update: unsupported
    price: {input: 1.32, cache_hit: 0.044, output: 3.96}

adapters:
  dsh: {driver: deepseek-harness}
  pydantic-ai: {driver: pydantic-ai}
  example: {driver: "examples.adapter:Adapter"}
  example-node: {command: [node, examples/driver.mjs]}
