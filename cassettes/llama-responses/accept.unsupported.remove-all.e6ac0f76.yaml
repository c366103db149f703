version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798226781,"created_at":1798226781,"id":"resp_0pxbiqpASNtqqHnf52AnHfz79grWyQ54","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Welcome to our new job. I''m ready to help you get started. Please"}],"id":"msg_N0Y2WlbAioS83GMAtk4GYfEqAuT9rfno","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":68}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798226782,"created_at":1798226782,"id":"resp_ikBmcAoELn2FlRE8n5qdz7V6vv66DnjT","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_yPQntG8aZxSzrnWdZ2cL9jLshEdv9mrY","name":"read"}],"status":"completed","usage":{"input_tokens":154,"output_tokens":16,"total_tokens":170,"input_tokens_details":{"cached_tokens":118}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226813,"created_at":1798226813,"id":"resp_FhlrZVIdHmwjO4mdwfZBMtDIfYRQA10M","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"read\", \"arguments\": {}}"}],"id":"msg_bQQWdFTyVlU6GHgByfDM5hrqeTzr27Wp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":77,"output_tokens":16,"total_tokens":93,"input_tokens_details":{"cached_tokens":4}}}'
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
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
  - role: subject
