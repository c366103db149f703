# Read by litellm.sh, which sets the UPSTREAM_* variables. The upstream is local and checks no key.
model_list:
  - model_name: to-anthropic
    litellm_params:
      model: anthropic/claude-opus-4-8
      api_base: os.environ/UPSTREAM_ANTHROPIC_BASE
      api_key: unused
  - model_name: to-openai
    litellm_params:
      model: openai/reference
      api_base: os.environ/UPSTREAM_OPENAI_BASE
      api_key: unused
  - model_name: to-gemini
    litellm_params:
      model: gemini/gemini-2.5-flash
      api_base: os.environ/UPSTREAM_GEMINI_BASE
      api_key: unused
  - model_name: to-converse
    litellm_params:
      model: bedrock/converse/us.anthropic.claude-sonnet-4-5-20250929-v1:0
      api_base: os.environ/UPSTREAM_ANTHROPIC_BASE
      aws_region_name: us-east-1
      aws_access_key_id: unused
      aws_secret_access_key: unused

litellm_settings:
  telemetry: false
  disable_hf_tokenizer_download: true
  num_retries: 0

# Probes provoke errors on purpose. A retry would repeat one, and a cooldown would fail the next.
router_settings:
  num_retries: 0
  disable_cooldowns: true

# 1.108.22 refuses to start without a master key. This one is no secret: the proxy listens on
# loopback and holds no real credentials. Clients send it as their API key.
general_settings:
  master_key: sk-route-conformance-loopback-only
