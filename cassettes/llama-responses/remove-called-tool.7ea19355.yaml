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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798280820,"created_at":1798280820,"id":"resp_Wjwj7AGVLvNi3HuC9rrBkPZKlm2ljieO","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"id":"msg_CSYD125sBZEud75jtCpTzh3sN6iwXp4G","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":160,"output_tokens":12,"total_tokens":172,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280821,"created_at":1798280821,"id":"resp_zbGhjn2dRbGfecbg7Mrj9Cg52SCMna28","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_DXWntjcjUOP9AvGs657ZNshs8JRRYwH7","name":"read"}],"status":"completed","usage":{"input_tokens":177,"output_tokens":16,"total_tokens":193,"input_tokens_details":{"cached_tokens":160}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280886,"created_at":1798280886,"id":"resp_kxLZDhYA5IqB50C0q3w8E0MOIm2McKAr","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_yUJ3u7tLGF1ex5ddKiFab6zqeipMtWdq","name":"read"}],"status":"completed","usage":{"input_tokens":225,"output_tokens":16,"total_tokens":241,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 140951."}]},{"type":"function_call","call_id":"call00001","name":"wide_tool_140951","arguments":"{}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798281076,"created_at":1798281076,"id":"resp_8UvsmMex9DzylT8Z4xthTU9YDeD6klcf","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_1gfXrwvqM4DCa7vUZ45YCy2MSSqVR5EA","name":"read"}],"status":"completed","usage":{"input_tokens":187,"output_tokens":16,"total_tokens":203,"input_tokens_details":{"cached_tokens":68}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"wide_tool_140951","description":"Open a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note view.","parameters":{"type":"object","properties":{}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 140951."}]}],"store":false}'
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
      string: '{"completed_at":1798281074,"created_at":1798281074,"id":"resp_Z1rdYR50UTVsbiEqJtvnA3inOCVCeIu2","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to engage in a conversation. What''s on your mind?"}],"id":"msg_a3yfLtqaRrKYJkZEJUJyMGvElylqGCzZ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":317,"output_tokens":16,"total_tokens":333,"input_tokens_details":{"cached_tokens":81}}}'
metadata:
  observations:
    accept/unsupported/remove-called-tool:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    deliver/unsupported/remove-called-tool:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
    deliver.gone/unsupported/remove-called-tool:
    - '{"question": "gone", "step": 3, "exchanges": {"before": [4], "after": [5]}, "given": {"path": "removed", "at_least": 32}}'
  exchanges: {}
