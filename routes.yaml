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

  # Real LiteLLM proxies (servers/litellm.sh), with the reference provider as their upstream.
  litellm-1.108-anthropic: &litellm
    dialect: anthropic-messages
    base_url: http://127.0.0.1:18704
    model: to-anthropic
    tool_update: addition-only
    api_key_env: LITELLM_API_KEY
    trace: {port: 18701}

  litellm-1.108-openai:
    <<: *litellm
    model: to-openai
    tool_update: unsupported
    known_failures:
      - {check: trace, kind: dropped, fault: dropped-5aa132, reason: "A function named web_search becomes OpenAI's built-in tool."}

  litellm-1.88-anthropic:
    <<: *litellm
    base_url: http://127.0.0.1:18705
    tool_update: unsupported
    trace: {port: 18703}

  # A real llama-server (servers/llama.sh). It is slow, so its limits are small.
  llama-messages: &llama
    dialect: anthropic-messages
    base_url: http://127.0.0.1:18702
    model: smollm2
    tool_update: unsupported
    concurrency: 1
    timeout: 120
    limits: {tools: 5, context_tokens: 1200, output_tokens: 100}
    known_failures:
      - &grammar {check: accept, kind: refused, fault: refused-c0adfb, reason: "Its grammar lacks the schema `true`, a pattern without anchors, and a $ref to the root."}
      - &plain {cause: unproven, claim: call/every-type, reason: The model is too small.}
      - &streamed {cause: unproven, claim: streamed-call/every-type, reason: The model is too small.}

  llama-responses:
    <<: *llama
    dialect: openai-responses
    base_url: http://127.0.0.1:18702/v1
    known_failures:
      - *grammar
      - *plain
      - *streamed
      - {check: call, kind: garbled, fault: garbled-b3f73c, reason: "Its streams have no output_index, which the openai SDK needs."}
      - {check: accept, kind: refused, fault: refused-380f44, reason: "It parses a past call's arguments, and fails on an empty text."}
      - {check: accept, kind: refused, fault: refused-f27ce9, reason: "It takes a tool's description only as a string, and not as null."}

adapters:
  dsh: {driver: deepseek-harness}
  pydantic-ai: {driver: pydantic-ai}
  example: {driver: "examples.adapter:Adapter"}
  example-node: {command: [node, examples/driver.mjs]}
