# Each preset is a claim taken from documentation or SDK types, until a recording bears it out.
deepseek-flash:
  dialect: anthropic-messages
  base_url: https://api.deepseek.com/anthropic
  model: deepseek-flash
  tool_update: addition-only
  api_key_env: DEEPSEEK_API_KEY
  prompt_update: in-history
  extra_body: {thinking: {type: disabled}}
  stand_in: deepseek-recipe
deepseek-responses:
  dialect: openai-responses
  base_url: https://api.deepseek.com
  model: deepseek-flash
  tool_update: unsupported
  api_key_env: DEEPSEEK_API_KEY
  extra_body: {reasoning: {effort: none}}
  stand_in: deepseek-recipe
deepseek-chat:
  dialect: openai-chat
  base_url: https://api.deepseek.com
  model: deepseek-flash
  tool_update: unsupported
  api_key_env: DEEPSEEK_API_KEY
  extra_body: {thinking: {type: disabled}}
  output_cap: {field: max_tokens}
  limits: {name_length: 64, tools: 128}
  stand_in: deepseek-recipe
anthropic:
  dialect: anthropic-messages
  base_url: https://api.anthropic.com
  model: claude-haiku-5-5
  tool_update: in-history
  tool_search: true
  fallback: without-thinking
  api_key_env: ANTHROPIC_API_KEY
  prompt_update: in-history
  stand_in: reference
openai-responses:
  dialect: openai-responses
  base_url: https://api.openai.com/v1
  model: gpt-5.6
  tool_update: addition-only
  tool_search: true
  api_key_env: OPENAI_API_KEY
  extra_body: {reasoning: {effort: none}}
  output_cap: {field: max_output_tokens, tokens: 16}
  stand_in: reference
openai-chat:
  dialect: openai-chat
  base_url: https://api.openai.com/v1
  model: gpt-5.6
  tool_update: unsupported
  api_key_env: OPENAI_API_KEY
  extra_body: {reasoning_effort: none}
  output_cap: {field: max_completion_tokens, tokens: 16}
  limits: {name_length: 64}
  stand_in: reference
kimi:
  dialect: openai-chat
  base_url: https://api.moonshot.ai/v1
  model: kimi-k3
  tool_update: addition-only
  api_key_env: MOONSHOT_API_KEY
  filler: {message: {reasoning_content: "."}}
  stand_in: reference
openrouter:
  dialect: anthropic-messages
  base_url: https://openrouter.ai/api
  model: anthropic/claude-opus-4.8
  tool_update: addition-only
  api_key_env: OPENROUTER_API_KEY
  auth_header: authorization
  stand_in: reference
azure-openai:
  dialect: openai-responses
  base_url: https://${AZURE_RESOURCE}.openai.azure.com/openai/v1
  model: gpt-5.6
  tool_update: addition-only
  tool_search: true
  api_key_env: AZURE_OPENAI_API_KEY
  extra_body: {reasoning: {effort: none}}
  stand_in: reference
foundry:
  dialect: anthropic-messages
  base_url: https://${AZURE_RESOURCE}.services.ai.azure.com/anthropic
  model: claude-haiku-5-5
  tool_update: in-history
  tool_search: true
  fallback: without-thinking
  api_key_env: ANTHROPIC_FOUNDRY_API_KEY
  prompt_update: in-history
  inline_tools: true
  stand_in: reference
bedrock-messages:
  dialect: anthropic-messages
  base_url: https://bedrock-mantle.${AWS_REGION}.api.aws/anthropic
  model: anthropic.claude-opus-5
  tool_update: in-history
  api_key_env: AWS_BEARER_TOKEN_BEDROCK
  auth_header: authorization
  prompt_update: in-history
  stand_in: reference
bedrock-converse:
  dialect: bedrock-converse
  base_url: https://bedrock-runtime.${AWS_REGION}.amazonaws.com
  model: us.anthropic.claude-sonnet-4-5-20250929-v1:0
  tool_update: unsupported
  api_key_env: AWS_BEARER_TOKEN_BEDROCK
  stand_in: reference
bedrock-openai:
  dialect: openai-responses
  base_url: https://bedrock-runtime.${AWS_REGION}.amazonaws.com/openai/v1
  model: global.openai.gpt-5.6-sol
  tool_update: unsupported
  api_key_env: AWS_BEARER_TOKEN_BEDROCK
  extra_body: {reasoning: {effort: none}}
  stand_in: reference
vertex:
  dialect: anthropic-messages
  base_url: https://aiplatform.googleapis.com/v1/projects/${GOOGLE_CLOUD_PROJECT}/locations/global
  envelope: vertex
  model: claude-haiku-5-5
  tool_update: in-history
  tool_search: true
  fallback: without-thinking
  api_key_env: VERTEX_ACCESS_TOKEN
  prompt_update: in-history
  stand_in: reference
vertex-gemini:
  dialect: gemini
  base_url: https://aiplatform.googleapis.com/v1beta1/projects/${GOOGLE_CLOUD_PROJECT}/locations/global
  envelope: vertex
  model: gemini-3.8-flash
  tool_update: unsupported
  api_key_env: VERTEX_ACCESS_TOKEN
  limits: {tools: 512}
  stand_in: reference
vercel:
  dialect: anthropic-messages
  base_url: https://ai-gateway.vercel.sh
  model: anthropic/claude-opus-4.8
  tool_update: unsupported
  api_key_env: AI_GATEWAY_API_KEY
  auth_header: authorization
  stand_in: reference
gemini:
  dialect: openai-chat
  base_url: https://generativelanguage.googleapis.com/v1beta/openai
  model: gemini-3.8-flash
  tool_update: unsupported
  api_key_env: GEMINI_API_KEY
  filler: {call: {extra_content: {google: {thought_signature: skip_thought_signature_validator}}}}
  schema_losses: [const]
  limits: {name_length: 64}
  stand_in: reference
gemini-native:
  dialect: gemini
  base_url: https://generativelanguage.googleapis.com
  model: gemini-3.8-flash
  tool_update: unsupported
  api_key_env: GEMINI_API_KEY
  limits: {tools: 512}
  stand_in: reference
gemini-interactions:
  dialect: gemini-interactions
  base_url: https://generativelanguage.googleapis.com
  model: gemini-4-neon
  tool_update: in-history
  api_key_env: GEMINI_API_KEY
  prompt_update: in-history
  stand_in: reference
litellm:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:4000
  model: claude-opus-4-8
  tool_update: addition-only
  api_key_env: LITELLM_API_KEY
llama-cpp:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:8080
  model: default
  tool_update: unsupported
  concurrency: 1
  timeout: 120
  limits: {tools: 8, context_tokens: 2000}
local:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:8765
  model: reference
  tool_update: in-history
