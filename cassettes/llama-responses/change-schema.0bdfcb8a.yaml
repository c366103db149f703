version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798280791,"created_at":1798280791,"id":"resp_qupeVmgzKXJkAr1JUsRd9xEx9Z03ukbT","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_MCeDEOnKdEac0LTN3kmPz9yHWCOa6guC","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":173,"output_tokens":16,"total_tokens":189,"input_tokens_details":{"cached_tokens":172}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798280837,"created_at":1798280837,"id":"resp_owpht0yeErzypE4CCxgSDk9d73pbqWnI","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3."}],"id":"msg_2D8tQqonlM4EXPUkah637a8WdEdhpAD7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":205,"output_tokens":5,"total_tokens":210,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798280910,"created_at":1798280910,"id":"resp_eexW0eppd4PPpM1CLEZtU6A0vSVZfc7T","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3."}],"id":"msg_WP3DPF2pfPJQlihPkyieBZW5PTe9BvZf","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":5,"total_tokens":306,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"wide_tool_824948","description":"Open a view.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["a"]}},"required":["kind"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 824948."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798281088,"created_at":1798281088,"id":"resp_QL5ypxCHAc2lAp39GRxc7WoR9dDjHsv6","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 2."}],"id":"msg_fEYCmztMmjK4OYKc832fZqEjjFawIfG5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":212,"output_tokens":5,"total_tokens":217,"input_tokens_details":{"cached_tokens":126}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"wide_tool_824948","description":"Open a view.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["a","A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note."]},"note":{"type":"string","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note."}},"required":["kind","note"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 824948."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798281087,"created_at":1798281087,"id":"resp_C7R9mXzhiJeFVhiuYPn3FHVtc8xU10dO","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your conversation. What''s on your mind?"}],"id":"msg_i8Jh4UvpHDcpFx17Dz7xK0z6TQ7zAgjf","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":508,"output_tokens":16,"total_tokens":524,"input_tokens_details":{"cached_tokens":4}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_locker","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx719184"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_locker."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798281155,"created_at":1798281155,"id":"resp_rbRUQ9CwTzWNvgmzFDPNLpDfshzRUeHG","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx719184\"}","call_id":"fc_kk85rBX8rlasGx4GFxMErI207SskPhuS","name":"open_locker"}],"status":"completed","usage":{"input_tokens":382,"output_tokens":37,"total_tokens":419,"input_tokens_details":{"cached_tokens":67}}}'
metadata:
  observations:
    accept/unsupported/change-schema:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/change-schema:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"read": "listed", "grep": "changed"}, "at_least": 75, "at_most": 117}}'
    deliver.gone/unsupported/change-schema:
    - '{"question": "gone", "step": 2, "exchanges": {"before": [3], "after": [4]}, "given": {"path": "changed", "at_least": 192}}'
    call/unsupported/change-schema:
    - '{"question": "called", "step": 5, "exchanges": {"asked": [5]}, "given": {"wanted": {"nonces": {"open_locker": "kx719184"}, "earlier": "kx566664", "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "changed", "special": []}}'
  exchanges: {}
