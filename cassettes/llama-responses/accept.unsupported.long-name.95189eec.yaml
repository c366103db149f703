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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226825,"created_at":1798226825,"id":"resp_p132FKZnx6aq7twcyyYA5MkhPsi2IV2A","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Yay, I''m ready to take on the test."}],"id":"msg_WPcpWLLctz78wh9TZiPQ94x9GHkXHXmv","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":207,"output_tokens":13,"total_tokens":220,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call_0003","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","arguments":"{}"},{"type":"function_call_output","call_id":"call_0003","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798226827,"created_at":1798226827,"id":"resp_27LnEM6ge4RURnqnBQEQTZONQ5hHS6y1","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</tool_call>"}],"id":"msg_NZg9sTwAa9OuISDU3BkkioMtxpAXO6WP","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":261,"output_tokens":6,"total_tokens":267,"input_tokens_details":{"cached_tokens":207}}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
