version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-Omln2kKZLuQpzMuG4jT9YXu23CAlSDoF","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":172,"input_tokens":1,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}]}'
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
      string: '{"id":"chatcmpl-uuje3GcZTcpf22DrWT7EpdbJUOnHiY4v","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":173,"input_tokens":42,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"chatcmpl-ZfGRUltV9t4kzQROHbf140KOpc3RN2P2","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":204,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"search","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"chatcmpl-iG5r9MbJw4Y1QPH1vKiTllkCRipd37T3","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":300,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"Open-chest","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx502209"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool Open-chest."}]}]}'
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
      string: '{"id":"chatcmpl-cLaJvlkpYjASTtHjfZ227CHC61NbAdDx","type":"message","role":"assistant","content":[{"type":"tool_use","id":"368uGW0dpM9TByzOOws7qD5UNbM8cXwL","name":"Open-chest","input":{"code":"kx502209"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":355,"output_tokens":37}}'
metadata:
  observations:
    accept/unsupported/rename:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/unsupported/rename:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"read": "listed"}, "at_least": 75, "at_most": 117}}'
    call/unsupported/rename:
    - '{"question": "called", "step": 5, "exchanges": {"asked": [4]}, "given": {"wanted": {"nonces": {"Open-chest": "kx502209"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed", "special": ["renamed"]}}'
  exchanges: {}
