version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Apply edits to a file.","input_schema":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]}},{"name":"mcp__tracker__set_state","description":"Open or close a ticket.","input_schema":{"type":"object","properties":{"state":{"type":"string","enum":["open","closed"]}},"required":["state"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"Plan a trip.","input_schema":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."}]}]}'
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
      - stand-in-118
    body:
      string: '{"id":"stand-in-118","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":306,"cache_creation_input_tokens":0,"cache_read_input_tokens":441,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Apply edits to a file.","input_schema":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]}},{"name":"mcp__tracker__set_state","description":"Open or close a ticket.","input_schema":{"type":"object","properties":{"state":{"type":"string","enum":["open","closed"]}},"required":["state"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"Plan a trip. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","input_schema":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."}]}]}'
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
      - stand-in-325
    body:
      string: '{"id":"stand-in-325","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":318,"cache_creation_input_tokens":0,"cache_read_input_tokens":529,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Apply edits to a file.","input_schema":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]}},{"name":"mcp__tracker__set_state","description":"Open or close a ticket.","input_schema":{"type":"object","properties":{"state":{"type":"string","enum":["open","closed"]}},"required":["state"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"Plan a trip.","input_schema":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"write_file"}}]}]}'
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
      - stand-in-122
    body:
      string: '{"id":"stand-in-122","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":119,"cache_creation_input_tokens":0,"cache_read_input_tokens":747,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Apply edits to a file.","input_schema":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]}},{"name":"mcp__tracker__set_state","description":"Open or close a ticket.","input_schema":{"type":"object","properties":{"state":{"type":"string","enum":["open","closed"]}},"required":["state"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"Plan a trip.","input_schema":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"defer_loading":true},{"name":"spared77bb3w","description":" note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"write_file"}}]}]}'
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
      - stand-in-329
    body:
      string: '{"id":"stand-in-329","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":866,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Apply edits to a file.","input_schema":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]}},{"name":"mcp__tracker__set_state","description":"Open or close a ticket.","input_schema":{"type":"object","properties":{"state":{"type":"string","enum":["open","closed"]}},"required":["state"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"Plan a trip.","input_schema":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}}},{"name":"write_file","description":"Create a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"write_file"}}]}]}'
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
      - stand-in-333
    body:
      string: '{"id":"stand-in-333","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":189,"cache_creation_input_tokens":0,"cache_read_input_tokens":777,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Apply edits to a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","input_schema":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]}},{"name":"mcp__tracker__set_state","description":"Open or close a ticket.","input_schema":{"type":"object","properties":{"state":{"type":"string","enum":["open","closed"]}},"required":["state"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"Plan a trip.","input_schema":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"write_file"}}]}]}'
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
      - stand-in-336
    body:
      string: '{"id":"stand-in-336","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":701,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: subject
  - role: padded
  - role: padded
  - role: padded
