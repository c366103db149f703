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
