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
      string: '{"completed_at":1798280671,"created_at":1798280671,"id":"resp_sDpk4JPN2xKdJEPsFZynkoegwrbuSm7T","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"id":"msg_z3J0tznvbKTbQcNOrwnM9sXUD5R1oSX0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798280672,"created_at":1798280672,"id":"resp_Lx6Yt3P86V0bfnz0TFNaMCdDlAgjWI5e","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_lVfh8wRZDF3EbRhU3mIL22dSW0yXGWlj","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":159,"output_tokens":16,"total_tokens":175,"input_tokens_details":{"cached_tokens":118}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280673,"created_at":1798280673,"id":"resp_toEsB4k3Nv125HsZ4Mc5PB02CUv5HYLi","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_FKEBsZG2Ak7aUO02YlueASGSpZiAl0tP","name":"read"}],"status":"completed","usage":{"input_tokens":176,"output_tokens":16,"total_tokens":192,"input_tokens_details":{"cached_tokens":159}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"9 2 3 6 6 1 You are a test agent.","tools":[{"type":"function","name":"read","description":"9 2 3 6 6 1 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false}'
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
      string: '{"completed_at":1798280677,"created_at":1798280677,"id":"resp_xyKJTq0qTLiTjGNA1hBJqJUcgEjRtolZ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_7Gid37LbVF6vy0XnOIkq5cWAUKMxgPSV","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":33}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"9 2 3 6 6 1 You are a test agent.","tools":[{"type":"function","name":"read","description":"9 2 3 6 6 1 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false}'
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
      string: '{"completed_at":1798280679,"created_at":1798280679,"id":"resp_3Ve3ogdJ5zBg5FN6APfmadDPfxivEkSk","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_AXKR5viiVG5uCLBUwQrS5sP9LYbTlf6X","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":219}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"9 2 3 6 6 1 You are a test agent.","tools":[{"type":"function","name":"read","description":"9 2 3 6 6 1 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false}'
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
      string: '{"completed_at":1798280679,"created_at":1798280679,"id":"resp_sUuz7ZC0fnTHgEcWe2xOmUWN5ExBGWy4","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_WBECMbjlVeN24t2041bLvh3jNvj8nEWS","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":608}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"9 2 3 6 6 1 You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"9 2 3 6 6 1 Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"store\": false,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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
      string: '{"completed_at":1798280679,"created_at":1798280679,"id":"resp_NtVMkP5jzKKyJZvWBSDTSQsRaQRx8Yq8","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_L15qjnU4FrIpKDQ73ZqY7FXRpw7v2y1t","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":219}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_862031","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280684,"created_at":1798280684,"id":"resp_pnqXuobVOmBfQK79FxdTrZoi0LSRI0iD","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business, and"}],"id":"msg_FIF7GiBFDu0ChMRAOYzoNrvUfSIMn7UR","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":260,"output_tokens":16,"total_tokens":276,"input_tokens_details":{"cached_tokens":33}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_551155","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280687,"created_at":1798280687,"id":"resp_WhVWebTtm768X7FwklwJOBhGordsofIx","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your data analysis and interpretation needs. What''s"}],"id":"msg_cgxH2dv2gMcjpTM5jRMFqA398PrDZP5l","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":500,"output_tokens":16,"total_tokens":516,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_573942","description":"Fill in a form.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280689,"created_at":1798280689,"id":"resp_qD95FuzkR5n7ceH3HDwsUBmESYiS92BJ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_17NuAQ9g8Bqx63QYKncmX8hvLaktwkcm","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":353,"output_tokens":16,"total_tokens":369,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_261009","description":"Fill in a form.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280695,"created_at":1798280695,"id":"resp_5sf1zasP8Rm8C0aUqb09SCb0gviQOwHh","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your coding challenges. What''s the first question"}],"id":"msg_0vgzvM5SNB90tsNRgB3xAlED57VoRUaS","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":641,"output_tokens":16,"total_tokens":657,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_866940","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}},"required":["rows","tags","grid"]},"strict":false},{"type":"function","name":"shape_enum_866940","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["kind","code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280698,"created_at":1798280698,"id":"resp_5ErFNMZaHarPftmci9wCkRRnyi68zn7f","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please go ahead and provide the information you''d"}],"id":"msg_T9FzPTYcOTZEPssSl9xuRcAAoP2BDFVa","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":577,"output_tokens":16,"total_tokens":593,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_909632","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},"required":["rows","tags","grid"]},"strict":false},{"type":"function","name":"shape_enum_909632","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["kind","code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280707,"created_at":1798280707,"id":"resp_oCcYSz5CNlHoHj3I3gxZPlkHFpeaW6kR","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_wkQWwKiCpuScwtXAak6GFUC6ELLVPPPC","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":865,"output_tokens":16,"total_tokens":881,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_698453","description":"Fill in a form.","parameters":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"}},"required":["first","last","either","inner","zone"]},"strict":false},{"type":"function","name":"shape_enum_698453","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280712,"created_at":1798280712,"id":"resp_NDMu2VMi4utjt4RLaW0MHNygdbmxMC9g","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_KvtRFbPkH3uv3slzJtHeE8SJKMpYRXh8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":538,"output_tokens":16,"total_tokens":554,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_761943","description":"Fill in a form.","parameters":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["first","last","either","inner","zone"]},"strict":false},{"type":"function","name":"shape_enum_761943","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280720,"created_at":1798280720,"id":"resp_zptjmJ9bxo91qmOBGTxOydtEnbumOloJ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like me"}],"id":"msg_BbKqMh7lo8ylLXr6JmlkuXN6r7qgY2Zp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":826,"output_tokens":16,"total_tokens":842,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_784885","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_784885","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_784885","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280725,"created_at":1798280725,"id":"resp_0CaPsmf4SDMJIpvQZmdvD8g0rqaVC1QQ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to test you. Go ahead and ask your question."}],"id":"msg_VpPROPKocMRZN5zNmhRCiyAg82uYcVTc","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":662,"output_tokens":15,"total_tokens":677,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_481593","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_481593","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_481593","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280740,"created_at":1798280740,"id":"resp_qggxVejCATG1DqRn2e64MjhjIETEjiBI","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to test your knowledge. Please go ahead and provide the information you"}],"id":"msg_MB9TMI6JFbbubiKWNjBLuAXAaqZd3Fkw","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":1022,"output_tokens":16,"total_tokens":1038,"input_tokens_details":{"cached_tokens":85}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"set_value_298808","description":"Set a value.","parameters":{"type":"object","properties":{"p0":{"type":"string"},"p1":{"type":"string"},"p2":{"type":"string"},"p3":{"type":"string"},"p4":{"type":"string"},"p5":{"type":"string"}},"required":["p0","p1","p2","p3","p4","p5"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280742,"created_at":1798280742,"id":"resp_NRXtlbSapxuKOYd9nCuCbe7uagJqE5Q3","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business, and"}],"id":"msg_7sWa0tmikgwNFWFosEOvvMahPGvrySUY","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":199,"output_tokens":16,"total_tokens":215,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"set_value_119196","description":"Set a value.","parameters":{"type":"object","properties":{"p0":{"type":"string","minLength":1,"maxLength":200},"p1":{"type":"string","minLength":1,"maxLength":200},"p2":{"type":"string","minLength":1,"maxLength":200},"p3":{"type":"string","minLength":1,"maxLength":200},"p4":{"type":"string","minLength":1,"maxLength":200},"p5":{"type":"string","minLength":1,"maxLength":200}},"required":["p0","p1","p2","p3","p4","p5"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280746,"created_at":1798280746,"id":"resp_ANEuUxVv6q3dEHDhcy298gnT7R7fDSjG","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s the business you''d"}],"id":"msg_JVTa0MDs6nUQQO4KbeVTjdk1MUvVIsyj","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":16,"total_tokens":311,"input_tokens_details":{"cached_tokens":31}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"set_value_151233","description":"Set a value.","parameters":{"type":"object","properties":{"p0":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p1":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p2":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p3":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p4":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p5":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"}},"required":["p0","p1","p2","p3","p4","p5"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280750,"created_at":1798280750,"id":"resp_ZeolFMIWu8aqV2TLPtToGHeRHjq9vRWS","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the following information:\n\n1."}],"id":"msg_lkHh6i5hW6Fz9xYbk02zbhDJpUKAH2bk","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":343,"output_tokens":16,"total_tokens":359,"input_tokens_details":{"cached_tokens":32}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"set_value_614137","description":"Set a value.","parameters":{"type":"object","properties":{"p0":{"type":"string","format":"date-time"},"p1":{"type":"string","format":"date-time"},"p2":{"type":"string","format":"date-time"},"p3":{"type":"string","format":"date-time"},"p4":{"type":"string","format":"date-time"},"p5":{"type":"string","format":"date-time"}},"required":["p0","p1","p2","p3","p4","p5"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280753,"created_at":1798280753,"id":"resp_eDUwt3CYnrWkbnzskXzQrBofKAtEtx7X","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. Please go ahead and share the"}],"id":"msg_6lxaSlpbV1KOYpTZ8IxwC9MIi51GQUCH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":247,"output_tokens":16,"total_tokens":263,"input_tokens_details":{"cached_tokens":31}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"set_value_948771","description":"Set a value.","parameters":{"type":"object","properties":{"p0":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p1":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p2":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p3":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p4":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p5":{"type":"string","default":"a b c d e f g h i j k l m n o p"}},"required":["p0","p1","p2","p3","p4","p5"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280758,"created_at":1798280758,"id":"resp_JMBr0PGBJrDN8Snv8mI1ww7XtlKJ7I3R","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the information you need to complete the"}],"id":"msg_tMQ2CVjdzytX9oqx38XueKgouNOXWLJz","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":325,"output_tokens":16,"total_tokens":341,"input_tokens_details":{"cached_tokens":31}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"set_value_372585","description":"Set a value.","parameters":{"type":"object","properties":{"p0":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p1":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p2":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p3":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p4":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p5":{"type":"string","title":"a b c d e f g h i j k l m n o p"}},"required":["p0","p1","p2","p3","p4","p5"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280762,"created_at":1798280762,"id":"resp_riqtq9fn682Oi8ROWrojCF1xWoi57Omt","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the information you need to complete the"}],"id":"msg_NmiWVBKkIDBVXVAHbbkbn6TnktjIh93X","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":325,"output_tokens":16,"total_tokens":341,"input_tokens_details":{"cached_tokens":31}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"set_value_907692","description":"Set a value.","parameters":{"type":"object","properties":{"p0":{"type":["object","null"],"properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"p1":{"type":"string"},"p2":{"type":"string"},"p3":{"type":"string"},"p4":{"type":"string"},"p5":{"type":"string"}},"required":["p0","p1","p2","p3","p4","p5"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280765,"created_at":1798280765,"id":"resp_4tzAshmloOtEiDDO0BLDKSXbWI9vNrb4","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the following information:\n\n1."}],"id":"msg_HOEGlq1zByeYlv9m1WKgtwelTrxx8DnE","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":271,"output_tokens":16,"total_tokens":287,"input_tokens_details":{"cached_tokens":31}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false}'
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
      string: '{"completed_at":1798280771,"created_at":1798280771,"id":"resp_DeCoAbdaMCczU8QE3zhTjKQcOSIODk6X","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ESuhjLLZuXkgJiQrHy3upH75kALTcaDj","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ESuhjLLZuXkgJiQrHy3upH75kALTcaDj","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ESuhjLLZuXkgJiQrHy3upH75kALTcaDj","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798280774,"created_at":1798280774,"id":"resp_snBwT6bYZIB5v7VR7sRq5FssspZwPnnU","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_NVB90aH11vv9bMUYi6E7f3JV160oGTIK","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":503,"output_tokens":3,"total_tokens":506,"input_tokens_details":{"cached_tokens":481}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ESuhjLLZuXkgJiQrHy3upH75kALTcaDj","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ESuhjLLZuXkgJiQrHy3upH75kALTcaDj","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798280780,"created_at":1798280780,"id":"resp_SY874BFv9TQjD00WRCWoDnCeJkWiW0hl","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_uzO2qkB0puQMzlaNmOlTfI5TSTWiju9U","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":558,"output_tokens":3,"total_tokens":561,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ESuhjLLZuXkgJiQrHy3upH75kALTcaDj","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ESuhjLLZuXkgJiQrHy3upH75kALTcaDj","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false}'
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
      string: '{"completed_at":1798280788,"created_at":1798280788,"id":"resp_Co60u56vfEeDi2WiIH9RIVH2o04ZqvKa","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_jVV816NWOuAOI7cAF6pDZvLiQeYt3dYI","name":"open_vault"}],"status":"completed","usage":{"input_tokens":516,"output_tokens":37,"total_tokens":553,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  observations:
    baseline/unsupported/no-change:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [2]}}'
    deliver.calibrate/unsupported/no-change:
    - '{"question": "text-counted", "step": 1, "exchanges": {"before": [3], "after": [4, 5]}, "given": {"at_least": 240}}'
    - '{"question": "size-counted", "step": 1, "exchanges": {"before": [3], "after": [6]}, "given": {"size": "the request"}}'
    deliver.features.listed/unsupported/no-change:
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [7], "after": [8]}, "given": {"at_least": 224, "features": ["property"], "path": "listed"}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [9], "after": [10]}, "given": {"at_least": 273, "features": ["nested", "property"], "path": "listed"}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [11], "after": [12]}, "given": {"at_least": 273, "features": ["enum", "items"], "path": "listed"}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [13], "after": [14]}, "given": {"at_least": 273, "features": ["enum", "property", "union"], "path": "listed"}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [15], "after": [16]}, "given": {"at_least": 216, "features": ["ref"], "path": "listed"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [17], "after": [18]}, "given": {"keyword": "bounds"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [17], "after": [19]}, "given": {"keyword": "pattern"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [17], "after": [20]}, "given": {"keyword": "format"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [17], "after": [21]}, "given": {"keyword": "default"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [17], "after": [22]}, "given": {"keyword": "title"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [17], "after": [23]}, "given": {"keyword": "type list"}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [17], "after": [23]}, "given": {"place": "a nullable object''s property", "unusual": true, "features": ["nested"], "path": "listed", "at_least": 32}}'
    call.listed/unsupported/no-change:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [24]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "listed", "special": []}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [25]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [26]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [25]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [27]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "listed", "special": []}}'
  exchanges:
    '5':
      attempt: 1
