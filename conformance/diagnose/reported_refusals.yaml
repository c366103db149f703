# Definitions that providers are reported to refuse, from excerpts of public bug reports. None was
# proven here, and a provider may have changed since. The rules are model-labelled.

# `dialects`: in which a provider was reached, by itself or through a gateway.
# `words`: one of them in a route's name, URL or model shows that the route leads to it.
providers:
  Anthropic: {dialects: [anthropic-messages], words: [api.anthropic.com, claude]}
  Bedrock: {dialects: [openai-chat], words: [bedrock]}
  DeepSeek: {dialects: [openai-chat], words: [deepseek]}
  Gemini: {dialects: [anthropic-messages, openai-chat], words: [gemini, generativelanguage]}
  Kimi: {dialects: [openai-chat], words: [kimi, moonshot]}
  llama.cpp: {dialects: [openai-chat], words: [llama-cpp, llama.cpp, llamacpp, .gguf]}
  OpenAI: {dialects: [openai-chat, openai-responses], words: [api.openai.com, openai.azure, gpt-]}

# `when` is a JSON Schema. A rule applies to each `part` that fits it:
#   list      the names of all tools
#   tool      a tool's `name` and `description`
#   root      a tool's schema
#   schema    that schema, and each schema inside it
#   required  an entry of a `required`, as {defined: whether `properties` has it}
rules:
  too-many-tools:
    message: the list has more than 128 tools
    provider: OpenAI
    source: https://github.com/musistudio/claude-code-router/issues/686
    part: list
    when: {minItems: 129}
  name-characters:
    message: the name has a character other than letters, digits, `_` and `-`
    provider: DeepSeek
    source: https://github.com/Laisky/one-api/issues/346
    part: tool
    when: {properties: {name: {pattern: "[^a-zA-Z0-9_-]"}}}
  name-length:
    message: the name has more than 64 characters
    provider: OpenAI
    source: https://github.com/anomalyco/opencode/issues/3523
    part: tool
    when: {properties: {name: {minLength: 65}}}
  empty-description:
    message: the `description` is empty
    provider: Bedrock
    source: https://github.com/aws-samples/bedrock-access-gateway/issues/213
    part: tool
    when: {properties: {description: {maxLength: 0}}}
  object-without-properties:
    message: the schema's root has no `properties`
    provider: OpenAI
    source: https://github.com/mark3labs/mcphost/issues/88
    part: root
    when: {required: [type], properties: {type: {const: object}, properties: false}}
  array-without-items:
    message: an array has no `items`
    provider: OpenAI
    source: https://github.com/Automattic/wordpress-mcp/issues/103
    part: schema
    when:
      required: [type]
      properties:
        type: {anyOf: [{const: array}, {type: array, contains: {const: array}}]}
        items: false
  property-name:
    message: a property's name is not 1 to 64 letters, digits, `_`, `.` and `-`
    provider: Anthropic
    source: https://github.com/freee/freee-mcp/issues/15
    part: root
    when:
      not: {properties: {properties: {propertyNames: {pattern: '^[a-zA-Z0-9_.-]{1,64}\Z'}}}}
  schema-keyword:
    message: the schema has `$schema`
    provider: Gemini
    source: https://github.com/PublicAffairs/openai-gemini/issues/70
    part: schema
    when: {required: [$schema]}
  const:
    message: the schema has `const`
    provider: Gemini
    source: &unknown-keywords https://github.com/theopenco/llmgateway/issues/1763
    part: schema
    when: {required: [const]}
  exclusive-minimum:
    message: the schema has `exclusiveMinimum`
    provider: Gemini
    source: *unknown-keywords
    part: schema
    when: {required: [exclusiveMinimum]}
  exclusive-maximum:
    message: the schema has `exclusiveMaximum`
    provider: Gemini
    source: https://github.com/hideya/langchain-mcp-tools-ts/issues/36
    part: schema
    when: {required: [exclusiveMaximum]}
  property-names-keyword:
    message: the schema has `propertyNames`
    provider: Gemini
    source: *unknown-keywords
    part: schema
    when: {required: [propertyNames]}
  type-list:
    message: a `type` is a list
    provider: Gemini
    source: https://github.com/router-for-me/CLIProxyAPI/pull/43
    part: schema
    when: {required: [type], properties: {type: {type: array}}}
  enum-not-text:
    message: an `enum` has a value that is not text
    provider: Gemini
    source: https://github.com/weave-os/router/pull/65
    part: schema
    when: {not: {properties: {enum: {items: {type: [string, "null"]}}}}}
  required-undefined:
    message: "`required` names a property that `properties` lacks"
    provider: Gemini
    source: https://github.com/NousResearch/hermes-agent/pull/64054
    part: required
    when: {properties: {defined: {const: false}}}
  ref:
    message: the schema has `$ref`
    provider: Gemini
    source: https://github.com/google-gemini/gemini-cli/issues/13326
    part: schema
    when: {required: [$ref]}
  ref-with-description:
    message: a `$ref` has a `description` beside it, which may clash with its target's
    provider: Kimi
    source: https://github.com/MoonshotAI/kimi-cli/issues/2061
    part: schema
    when: {required: [$ref, description]}
  ref-with-type:
    message: a `$ref` has a `type` beside it
    provider: Kimi
    source: https://github.com/lidge-jun/opencodex/issues/2673
    part: schema
    when: {required: [$ref, type]}
  ref-outside-defs:
    message: a `$ref` does not start with `#/$defs/`
    provider: Kimi
    source: https://github.com/Softeria/ms-365-mcp-server/issues/571
    part: schema
    when: {not: {properties: {$ref: {pattern: '^#/\$defs/'}}}}
  anyof-with-type:
    message: an `anyOf` has a `type` beside it
    provider: Kimi
    source: https://github.com/MoonshotAI/kimi-cli/issues/2531
    part: schema
    when: {required: [anyOf, type]}
  unanchored-pattern:
    message: a `pattern` does not start with `^` and end with `$`
    provider: llama.cpp
    source: https://github.com/containers/kubernetes-mcp-server/issues/758
    part: schema
    when: {not: {properties: {pattern: {pattern: '^\^[\s\S]*\$\Z'}}}}
