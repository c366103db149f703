version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false}'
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
      string: '{"completed_at":1798226813,"created_at":1798226813,"id":"resp_mnOVOn3KfH8pwgr4jb4b5sWQRIoRN38v","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_wMknPRLeO7VE5tSlH47S9ucq9tFIOCFy","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":189,"output_tokens":3,"total_tokens":192,"input_tokens_details":{"cached_tokens":4}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false}'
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
      string: '{"completed_at":1798226876,"created_at":1798226876,"id":"resp_CsbUV0RICPIEDWRqIVbSAUwnCyHqRvHe","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_em0zyGdERO4QxNDYKyhYf2ld2Z7Ps7N9","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":290,"output_tokens":3,"total_tokens":293,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
