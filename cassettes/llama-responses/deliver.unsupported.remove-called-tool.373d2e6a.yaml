version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0002","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226810,"created_at":1798226810,"id":"resp_w93oXUkiQcMUsy1gVf0xjvjivT4LekWR","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_k3xNXCrc4sEIUgLWzMzONoBVRxazCs8W","name":"read"}],"status":"completed","usage":{"input_tokens":172,"output_tokens":16,"total_tokens":188,"input_tokens_details":{"cached_tokens":155}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0002","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226873,"created_at":1798226873,"id":"resp_RkQrsAPcrV09DHhxcK2DCtXh8LxYzakw","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_KhnpPZdAWR0xcCqmWq9ynivJbExDrUho","name":"read"}],"status":"completed","usage":{"input_tokens":273,"output_tokens":16,"total_tokens":289,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
