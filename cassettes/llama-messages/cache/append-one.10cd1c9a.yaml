version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-ZPXaKsQg9KPLZcN47duedNX4konk4SXD","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":85,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-99ueZpiNFQsIxhIZmCJBwFbsEuQjzKwp","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":68,"input_tokens":136,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"6 9 6 0 6 8 4 0 You are a test agent.","tools":[{"name":"read","description":"6 9 6 0 6 8 4 0 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-V1DwhQgBm3EI2ZmvwBr0VWZ17bnM2KSb","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":201,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"4 2 5 0 8 2 0 5 You are a test agent.","tools":[{"name":"read","description":"4 2 5 0 8 2 0 5 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-46r6KuYJ8KRqqvqEArOP1rkSIa154kum","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":201,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"5 4 7 5 9 8 8 5 You are a test agent.","tools":[{"name":"read","description":"5 4 7 5 9 8 8 5 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Lu2cKIVJN277zGn8dc12F9I4CR0xG6eU","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":201,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"2 7 0 8 5 8 2 6 You are a test agent.","tools":[{"name":"read","description":"2 7 0 8 5 8 2 6 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-pusUeij437ZjLNxNkDCuxfwYKs0tJDSF","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":201,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"3 5 1 8 6 4 3 8 You are a test agent.","tools":[{"name":"read","description":"3 5 1 8 6 4 3 8 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-3GVrifxsSQywgiNo2W9OwjPScv8lHtBG","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":201,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"9 7 1 1 1 3 2 3 You are a test agent.","tools":[{"name":"read","description":"9 7 1 1 1 3 2 3 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-tb5HJhBoJ3DnAqVq2GL8i8kkIPCVjK64","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":293,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"8 7 6 3 4 1 2 2 You are a test agent.","tools":[{"name":"read","description":"8 7 6 3 4 1 2 2 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-u5J0D22fW7gCCanMkrWxKgZyRLI3juNs","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":293,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"5 7 1 0 5 0 5 1 You are a test agent.","tools":[{"name":"read","description":"5 7 1 0 5 0 5 1 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-5kgAmV2WzNCTNwRQQXXPwxKOMdLOYAJR","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":35,"input_tokens":291,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"7 3 1 8 4 3 2 3 You are a test agent.","tools":[{"name":"read","description":"7 3 1 8 4 3 2 3 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-hPAmblWkzokJ8XgaJt2OdZEvCIKfJsFM","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":293,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"1 7 1 0 1 4 4 9 You are a test agent.","tools":[{"name":"read","description":"1 7 1 0 1 4 4 9 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-ABqfCRQoEAwvia4w0GryfTeNLEMD2MBK","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":293,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"000 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"000 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-weqczCP2FsUTWLa0ggqSwsjFJhgl8nfF","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":756,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"000 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"000 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2.","cache_control":{"type":"ephemeral"}}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-tVXspaIJrmj23XcQbuIYqP2viqW11ked","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":124,"input_tokens":751,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"001 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"001 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-zBmaH3G9NYoG18RODimLSG2cUDzxcAMf","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":35,"input_tokens":754,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"001 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"001 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2.","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-esjuqdb8szVmJ6Pc4cYOsRnaeM4qMweB","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":98,"input_tokens":777,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"002 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"002 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-vSNJlwJBo5Xi5wUrBRTEtdMbZCgJ6HjZ","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":35,"input_tokens":754,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"002 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"002 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2.","cache_control":{"type":"ephemeral"}}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-9HTt85XA76NPgv9DM1tBr9tPlmj4AEBq","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":124,"input_tokens":751,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"003 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"003 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-ULjjL5LGoEKzSyp8cQIGmQSji3CP9BT9","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":35,"input_tokens":754,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"003 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"003 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2.","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Nk8EOyDRdxoENqfD2TzxyfqOBs83Zsn7","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":98,"input_tokens":777,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"004 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"004 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-rvMlOwk3eWjV6lJbKlJbPFoMjE1CBYcW","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":35,"input_tokens":754,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"004 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"004 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2.","cache_control":{"type":"ephemeral"}}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-SXmA7NAv0G6EJTEAuo6EnztFxfC1iUWY","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":124,"input_tokens":751,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"005 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"005 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-MesDYA6T0B0sIBZWpaxceioEtuULzIQp","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":35,"input_tokens":754,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"005 bcf27bda15f09f85 You are a test agent.","tools":[{"name":"read","description":"005 bcf27bda15f09f85 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"name":"unused","description":"Never added.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Notes: note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2.","cache_control":{"type":"ephemeral"}}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-JfqMynG2SIrym9pOuGRaN1IObPUicVz8","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":98,"input_tokens":777,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/append-one:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    deliver/addition-only/append-one:
    - '{"question": "withheld", "step": 2, "exchanges": {"before": [2, 3, 4, 5, 6], "after": [7, 8, 9, 10, 11]}, "given": {"at_most": 28}}'
    cache/addition-only/append-one:
    - '{"question": "timed", "step": 2, "exchanges": {"warm": [12], "subject": [13]}, "given": {"arm": "delta"}}'
    - '{"question": "timed", "step": 2, "exchanges": {"warm": [14], "subject": [15]}, "given": {"arm": "resend"}}'
    - '{"question": "timed", "step": 2, "exchanges": {"warm": [16], "subject": [17]}, "given": {"arm": "delta"}}'
    - '{"question": "timed", "step": 2, "exchanges": {"warm": [18], "subject": [19]}, "given": {"arm": "resend"}}'
    - '{"question": "timed", "step": 2, "exchanges": {"warm": [20], "subject": [21]}, "given": {"arm": "delta"}}'
    - '{"question": "timed", "step": 2, "exchanges": {"warm": [22], "subject": [23]}, "given": {"arm": "resend"}}'
  exchanges:
    '12':
      seconds: 2.2078
    '13':
      seconds: 2.4388
    '14':
      seconds: 2.2305
    '15':
      seconds: 2.4036
    '16':
      seconds: 2.1414
    '17':
      seconds: 2.3091
    '18':
      seconds: 2.3471
    '19':
      seconds: 2.4089
    '20':
      seconds: 2.2394
    '21':
      seconds: 2.3164
    '22':
      seconds: 2.2668
    '23':
      seconds: 2.5358
