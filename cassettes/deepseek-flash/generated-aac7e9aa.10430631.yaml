version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"findNote","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}},{"name":"send-event","description":"Send the event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-104
    body:
      string: '{"id":"stand-in-104","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":227,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"findNote","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}},{"name":"moveNote","description":"Send the event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"moveNote"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-108
    body:
      string: '{"id":"stand-in-108","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":220,"cache_creation_input_tokens":0,"cache_read_input_tokens":309,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"moveNote","description":"Send the event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}},{"name":"send-event","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"findNote","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-112
    body:
      string: '{"id":"stand-in-112","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":321,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"moveNote","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}},{"name":"send-event","description":"Find the note. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"findNote","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-186
    body:
      string: '{"id":"stand-in-186","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":417,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-aac7e9aa:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-aac7e9aa:
    - '{"question": "shown", "step": 4, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"send-event": "changed", "moveNote": "listed"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
