version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"edit_file","description":"Apply edits to a file.","parameters":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]},"strict":false},{"type":"function","name":"mcp__maps__route","description":"Plan a trip.","parameters":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}},"strict":false},{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798226845,"created_at":1798226845,"id":"resp_PQeo6poBZsZiSZOhFWEPhxRtecy59F34","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to test your knowledge of Python programming concepts. Please go ahead and"}],"id":"msg_pyWlgrtbNp5M0i7LNAQKghuTEAI7iSu3","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":382,"output_tokens":16,"total_tokens":398,"input_tokens_details":{"cached_tokens":160}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__maps__route","description":"Plan a trip.","parameters":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}},"strict":false},{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226846,"created_at":1798226846,"id":"resp_krZb2qwpjWGbMaBVXeXx6w7GxB3St7ID","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3"}],"id":"msg_BJG4GIIJUTednEMmDKX3Wn7EKotxqKrh","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":266,"output_tokens":4,"total_tokens":270,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false}'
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
      string: '{"completed_at":1798226846,"created_at":1798226846,"id":"resp_Ihx0LrsVooqjK2BjBOH9FC2S9wcNlAn7","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_ekW7nCNIPAb9iKkDfFL4eWTO0BzSQb1v","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":170,"output_tokens":3,"total_tokens":173,"input_tokens_details":{"cached_tokens":30}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"store":false}'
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
      string: '{"completed_at":1798226847,"created_at":1798226847,"id":"resp_H2vILodLCAHUnfDmoUIw6uRusVbK16ug","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_zekIGeY2h6z1zAurHd0BqSJmWCJStkLV","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":256,"output_tokens":3,"total_tokens":259,"input_tokens_details":{"cached_tokens":86}}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
  - role: subject
