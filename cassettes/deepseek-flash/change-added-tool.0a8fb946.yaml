version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - stand-in-1
    body:
      string: '{"id":"stand-in-1","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":363,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - stand-in-24
    body:
      string: '{"id":"stand-in-24","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":103,"cache_creation_input_tokens":0,"cache_read_input_tokens":363,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"grep","description":"Find.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}}]}]}'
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
      - stand-in-46
    body:
      string: '{"id":"stand-in-46","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":320,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - stand-in-111
    body:
      string: '{"id":"stand-in-111","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":121,"cache_creation_input_tokens":0,"cache_read_input_tokens":393,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"grep","description":"Find. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}}]}]}'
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
      - stand-in-115
    body:
      string: '{"id":"stand-in-115","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":464,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/change-added-tool:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    deliver/addition-only/change-added-tool:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [3]}, "given": {"paths": {"grep": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 6, "exchanges": {"before": [2], "after": [4]}, "given": {"paths": {"read": "listed", "grep": "changed", "bash": "added", "": "withheld"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
