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
      string: '{"completed_at":1798760570,"created_at":1798760570,"id":"resp_pP6a6MI64LDi8PEPxIuncXTMil0bmcqv","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"id":"msg_23n5GxszdAP8QnPtif1w0DeOgSem5UIR","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}'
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
      string: '{"completed_at":1798760572,"created_at":1798760572,"id":"resp_NrRsecQpdf6EVTVm5KV5QCSWO4AMZGeT","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"id":"msg_FioQ9VUq26dwgkqpGOi3liYAl3zRgjl5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":159,"output_tokens":12,"total_tokens":171,"input_tokens_details":{"cached_tokens":118}}}'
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
      string: '{"completed_at":1798760574,"created_at":1798760574,"id":"resp_1bGArOWNZzhiKoKiSrKZ41GTKnDXR51F","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_ROmR1zJRtL0CwrdDPL3ux2Y370Mg6lNZ","name":"read"}],"status":"completed","usage":{"input_tokens":176,"output_tokens":16,"total_tokens":192,"input_tokens_details":{"cached_tokens":159}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"6 0 2 8 4 6 You are a test agent.","tools":[{"type":"function","name":"read","description":"6 0 2 8 4 6 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false}'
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
      string: '{"completed_at":1798760580,"created_at":1798760580,"id":"resp_LOT8G0cqigFfbYZxaFkx6Orqfo4QfK1a","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_Fyj0xt2texI8lshe597YhnVYQ953EGww","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":33}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"6 0 2 8 4 6 You are a test agent.","tools":[{"type":"function","name":"read","description":"6 0 2 8 4 6 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false}'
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
      string: '{"completed_at":1798760585,"created_at":1798760585,"id":"resp_EcTi4ncYF8ufgCCuMOZmhKCTQrK0wnLn","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_EmBSQfsEeeJUokNJJAtI2CqnrItsGz0d","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":219}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"6 0 2 8 4 6 You are a test agent.","tools":[{"type":"function","name":"read","description":"6 0 2 8 4 6 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false}'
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
      string: '{"completed_at":1798760585,"created_at":1798760585,"id":"resp_7HqnauIzZXkAvCRHynPyTPIogIhEJR37","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_vhvcKRrIIjSQ7eZih0e27XnVheOMFzF5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":608}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"6 0 2 8 4 6 You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"6 0 2 8 4 6 Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"store\": false,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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
      string: '{"completed_at":1798760586,"created_at":1798760586,"id":"resp_W7nYyezaiFU43ohp2SEkanqPkl0FnnFj","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_rd8DCrIwQBmHM4AYH7uwbOeKX8nRqPDc","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":219}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_608639","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description","title"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760597,"created_at":1798760597,"id":"resp_JpmDYZZzTcmxU41jz5ZM1f0oHyjB55Yn","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_m0dpZ71CwwX4taYcyIG6w67ribyDUQX6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":279,"output_tokens":16,"total_tokens":295,"input_tokens_details":{"cached_tokens":33}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_996113","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description","title"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760603,"created_at":1798760603,"id":"resp_LeIEHjvINP9ybzVhkaabp7AYmYuXijVY","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your programming questions. What''s your first question"}],"id":"msg_byLV9AmfX3HmcjcsxsBNpunLqSgMnOTl","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":567,"output_tokens":16,"total_tokens":583,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_782082","description":"Fill in a form.","parameters":{"type":"object","properties":{"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"}},"required":["default","format","dry-run"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760607,"created_at":1798760607,"id":"resp_Qay799hvvkxXAA685gtcDWOVeKcJIfP7","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_GBMXK1uJZ9x9HEsvbAxfB4cg4oyZBhx5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":229,"output_tokens":16,"total_tokens":245,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_349632","description":"Fill in a form.","parameters":{"type":"object","properties":{"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["default","format","dry-run"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760611,"created_at":1798760611,"id":"resp_m2r0PUnfqCH2NsiPwequjVvpyXiiDxfI","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like me"}],"id":"msg_QTQ6uw0FqSmI4IwWUYOMaxr2LUlJqffx","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":373,"output_tokens":16,"total_tokens":389,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_296242","description":"Fill in a form.","parameters":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["help","box","deep"]},"strict":false},{"type":"function","name":"shape_enum_296242","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]}},"required":["kind"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760616,"created_at":1798760616,"id":"resp_hu12xdVys37eng6Ef1vCp4AOael9qcBm","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please go ahead and provide the information you''d"}],"id":"msg_tB43qgfr9kYW6Eiqnz9yUAQL3wrFGkJP","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":551,"output_tokens":16,"total_tokens":567,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_950715","description":"Fill in a form.","parameters":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["help","box","deep"]},"strict":false},{"type":"function","name":"shape_enum_950715","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"required":["kind"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760623,"created_at":1798760623,"id":"resp_0sGssfpHpmUZyDSRumI1Ab1WuvttxXwM","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_spmJDRcAb8sXqAxdl0miBtvZ5XN2lvoK","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":743,"output_tokens":16,"total_tokens":759,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_330831","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]}},"required":["rows","tags","grid","first","last"]},"strict":false},{"type":"function","name":"shape_enum_330831","description":"Fill in a form.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760628,"created_at":1798760628,"id":"resp_STaNb8BcQkQbwjlTcrfh4dOmYiRxvQMM","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_yEQ8m5mfqUYReBYaYP6Zh0mX6t7aTCwz","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":657,"output_tokens":16,"total_tokens":673,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_010987","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]}},"required":["rows","tags","grid","first","last"]},"strict":false},{"type":"function","name":"shape_enum_010987","description":"Fill in a form.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760633,"created_at":1798760633,"id":"resp_Gcc5fsORxTQN2D6c7soFUGn9Onu7UkYi","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your data analysis and interpretation needs. What''s"}],"id":"msg_dU7meiwelNhdBpqLX3SUDqTzdJK4yYhZ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":993,"output_tokens":16,"total_tokens":1009,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_331924","description":"Fill in a form.","parameters":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["either","inner","zone","base","mixin","labels"]},"strict":false},{"type":"function","name":"shape_enum_331924","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760636,"created_at":1798760636,"id":"resp_Q8BO5Ua2MZMDAMLLiukmFfLuyklRVAte","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_R3nZz6ADN5yeZTN6OjOnRtQm235Fady0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":610,"output_tokens":16,"total_tokens":626,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_839883","description":"Fill in a form.","parameters":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"required":["either","inner","zone","base","mixin","labels"]},"strict":false},{"type":"function","name":"shape_enum_839883","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760641,"created_at":1798760641,"id":"resp_OsGyyWMQfwDBjEOFM1D6Y0uDmv1C0pqy","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your data analysis and interpretation. What''s your"}],"id":"msg_oDtzMwHQotRIex6Puk53M0LDYT397o9F","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":946,"output_tokens":16,"total_tokens":962,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_576634","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_576634","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_576634","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760644,"created_at":1798760644,"id":"resp_M9bzwel821shdTWvh6E8watuagW2c2mW","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to test you. Go ahead and ask your question."}],"id":"msg_1rwQj9X1jYiCXf1jkCvubOlOYEoaoSJH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":662,"output_tokens":15,"total_tokens":677,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_140475","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_140475","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_140475","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760651,"created_at":1798760651,"id":"resp_OZD1edskDZbjfWWi7Z9M5X82vuHBjSc7","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to test your knowledge. Please go ahead and provide the information you"}],"id":"msg_Bk4zzBUvL1PBEYaKnZF77NaWeHB7cKfv","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":1022,"output_tokens":16,"total_tokens":1038,"input_tokens_details":{"cached_tokens":85}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_ref_360985","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/definitions/P"}},"required":["p"],"definitions":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760654,"created_at":1798760654,"id":"resp_ADNU9eZlMMFvdlX3xZ6z30JgmehUrF0Z","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_qiuHfY4ljyAPDNIhbDtTWFmFOHcB8CHh","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":219,"output_tokens":16,"total_tokens":235,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_ref_551599","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/definitions/P"}},"required":["p"],"definitions":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798760657,"created_at":1798760657,"id":"resp_q0p54vf7TOSupItsi9Mxata3uRg68T0I","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business about?"}],"id":"msg_ZuULFP2811gVbMEcs0YhZoCGELUTCSMH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":267,"output_tokens":16,"total_tokens":283,"input_tokens_details":{"cached_tokens":85}}}'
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
      string: '{"completed_at":1798760658,"created_at":1798760658,"id":"resp_JWZW8B8udxp9mqBe4UOijgXXEWQFOUZ5","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business, and"}],"id":"msg_b0ySVv5E9OeXNy6Q1PNQXiU32xBfy3Sb","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":199,"output_tokens":16,"total_tokens":215,"input_tokens_details":{"cached_tokens":27}}}'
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
      string: '{"completed_at":1798760660,"created_at":1798760660,"id":"resp_bNu6EPt7gsV9eYTNBNVC05Mn5X35AtEd","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s the business you''d"}],"id":"msg_vFX7h4eHE0dSjvL08aVzqJtBKfRHSGV6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":16,"total_tokens":311,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798760663,"created_at":1798760663,"id":"resp_NDyQNUSTlyaPdUsXNWoE6JtIx4QYct6P","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the following information:\n\n1."}],"id":"msg_nCb3GDrqMbE4Z6QWrvATUqwFie5F1J71","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":343,"output_tokens":16,"total_tokens":359,"input_tokens_details":{"cached_tokens":32}}}'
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
      string: '{"completed_at":1798760665,"created_at":1798760665,"id":"resp_LAaD8GSVDZKvsNf1cQH3SQos6Xh1scwt","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. Please go ahead and share the"}],"id":"msg_crWBH17ExudgQoP6aIazIi0mMcKjPgfw","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":247,"output_tokens":16,"total_tokens":263,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798760668,"created_at":1798760668,"id":"resp_29no90Pn6XvTuOOcdrRKtZ1zxqQWvxkt","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the information you need to complete the"}],"id":"msg_3bOWKgdET87yunG4Id3vum0eFOxIyWcE","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":325,"output_tokens":16,"total_tokens":341,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798760671,"created_at":1798760671,"id":"resp_8rHOaRwR02qwbm35SprWcfVfzWtKVCUC","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the information you''d like me to"}],"id":"msg_x83TZkI6sbPfEyh4Xjrjkkzd1d6t1mbf","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":325,"output_tokens":16,"total_tokens":341,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798760674,"created_at":1798760674,"id":"resp_YSDl8ZlcwzHd7WHtF27kXjSXEGxARl1f","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the following information:\n\n1."}],"id":"msg_KhkGzCAIo6mr7vt9uI0OgF5zsxfzpJcs","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":271,"output_tokens":16,"total_tokens":287,"input_tokens_details":{"cached_tokens":31}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798760920,"created_at":1798760920,"id":"resp_dCU6I3UABpabFqVVq6rrY2jilSnx9xwc","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_IdKT4YK9a5gQ2FmrERBm8AyWa1rn1GPj","name":"read"}],"status":"completed","usage":{"input_tokens":540,"output_tokens":16,"total_tokens":556,"input_tokens_details":{"cached_tokens":68}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the user"}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798760923,"created_at":1798760923,"id":"resp_8YzpYfVlKh7Y0WvwMdnKKaDOChfZnRrx","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_iTQQBqIdcBfW9tqZXG2HvsOun3vSbp8a","name":"read"}],"status":"completed","usage":{"input_tokens":732,"output_tokens":16,"total_tokens":748,"input_tokens_details":{"cached_tokens":98}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798760926,"created_at":1798760926,"id":"resp_swSsdF0DV3EOYqhKVhOyoiSU84cbo1ng","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_C72McuOzJ4BXJ0hprXBbLbUzV9zhwyaq","name":"read"}],"status":"completed","usage":{"input_tokens":636,"output_tokens":16,"total_tokens":652,"input_tokens_details":{"cached_tokens":98}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the result\n"}],"store":false}'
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
      string: '{"completed_at":1798760930,"created_at":1798760930,"id":"resp_nuH3DIRdQ3UP4QTAEpoVa2sTJvsqmnm3","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_YdfoAyqfVK8P4KgNcau2npjQIr7TxLsN","name":"read"}],"status":"completed","usage":{"input_tokens":684,"output_tokens":16,"total_tokens":700,"input_tokens_details":{"cached_tokens":134}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-result-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798760934,"created_at":1798760934,"id":"resp_QriyX2T4Xez26JCwlQOP4aoJdvBro4uV","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_gknInPLDlPGhNVKH64QP3xWkBN81phuu","name":"read"}],"status":"completed","usage":{"input_tokens":732,"output_tokens":16,"total_tokens":748,"input_tokens_details":{"cached_tokens":201}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798760936,"created_at":1798760936,"id":"resp_XTbguXvK6ZSneqTnao8PLd3AeSQGMZMX","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_w6tTtr8nItLkU9WVjnw1chc27qThAjMA","name":"read"}],"status":"completed","usage":{"input_tokens":636,"output_tokens":16,"total_tokens":652,"input_tokens_details":{"cached_tokens":181}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798760939,"created_at":1798760939,"id":"resp_NVf4FchjrdIPgRFUhvYZODSW2x4VBj8I","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_8VBUreMHDBIRWKpDn0BwDXkjiE8HMLNS","name":"read"}],"status":"completed","usage":{"input_tokens":684,"output_tokens":16,"total_tokens":700,"input_tokens_details":{"cached_tokens":181}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the first-prompt-part\n\n\nSay the last-prompt-part","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]}],"store":false}'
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
      string: '{"completed_at":1798760940,"created_at":1798760940,"id":"resp_EQNBOqAMOjL7mnw9jVZjgyA2hsFSmLe9","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help. What''s the first prompt you''d like to ask"}],"id":"msg_QeuV0GKqK9LpoJVKKVI1rZ6I80jqSo1r","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":127,"output_tokens":16,"total_tokens":143,"input_tokens_details":{"cached_tokens":99}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-prompt-part\n\n\nSay note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-prompt-part","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]}],"store":false}'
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
      string: '{"completed_at":1798760941,"created_at":1798760941,"id":"resp_DWGnAOOV1GEq3Z8w9d4dYfinrxrmKZYu","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Go on."}],"id":"msg_vdseyqDpXpWbktzTec3u2bTViZsJYCHM","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":223,"output_tokens":4,"total_tokens":227,"input_tokens_details":{"cached_tokens":98}}}'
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
      string: '{"completed_at":1798760681,"created_at":1798760681,"id":"resp_eAXOsPE1UJMAO9etYxUXP0VFo6cjk5Ck","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798760683,"created_at":1798760683,"id":"resp_5WTSezpn8jX9iOOprW8wZizw65oXEMf7","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_g4B88tF0O64oZNuIClHLfuPK5ZlCypDH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":503,"output_tokens":3,"total_tokens":506,"input_tokens_details":{"cached_tokens":481}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798760687,"created_at":1798760687,"id":"resp_LwIE6eoWBU388gFpwrSjKFrLyLiMCdel","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_Jnps6nCY1W5CJ5tQi4DBe2xqZri4826I","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":558,"output_tokens":3,"total_tokens":561,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false}'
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
      string: '{"completed_at":1798760696,"created_at":1798760696,"id":"resp_7ot6TYD3AO8mau5LhOU1LYkQ6t8LA6Su","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ACB8D8IO5sLN04psGOXusSI3Ish9vATd","name":"open_vault"}],"status":"completed","usage":{"input_tokens":516,"output_tokens":37,"total_tokens":553,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ARpuvCihS88LrRGPYOwuDSopz2xs5M6E","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_ACB8D8IO5sLN04psGOXusSI3Ish9vATd","name":"open_vault"},{"type":"function_call_output","call_id":"fc_ACB8D8IO5sLN04psGOXusSI3Ish9vATd","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798760697,"created_at":1798760697,"id":"resp_IRCLzLazqqSnCkxX6i8Tw5jQ9oeBz7XG","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_j1bRI07NjJN8Em1658DJJMOCwkmhi0p1","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":567,"output_tokens":3,"total_tokens":570,"input_tokens_details":{"cached_tokens":552}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"ring_bell","description":"Ring the bell.","parameters":{"type":"object","properties":{}},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool ring_bell."}]}],"store":false}'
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
      string: '{"completed_at":1798761004,"created_at":1798761004,"id":"resp_C5H4jAO6nXCR1z9as3YEM8uSBzq0lqeh","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_4LTPNNWTA6vW08xkKuVV3O1dXk0oSFgH","name":"ring_bell"}],"status":"completed","usage":{"input_tokens":421,"output_tokens":26,"total_tokens":447,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__Home-Office__openSafe","description":"Look at the safe.","parameters":{"type":"object","properties":{}},"strict":false},{"type":"function","name":"mcp__Home-Office__openSafe_v2","description":"Open the safe.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx968363"]},"option_0":{"type":"string"},"option_1":{"type":"string"},"option_2":{"type":"string"},"option_3":{"type":"string"},"option_4":{"type":"string"},"option_5":{"type":"string"},"option_6":{"type":"string"},"option_7":{"type":"string"},"option_8":{"type":"string"},"option_9":{"type":"string"},"option_10":{"type":"string"},"option_11":{"type":"string"},"option_12":{"type":"string"},"option_13":{"type":"string"},"option_14":{"type":"string"},"option_15":{"type":"string"},"option_16":{"type":"string"},"option_17":{"type":"string"},"option_18":{"type":"string"},"option_19":{"type":"string"},"option_20":{"type":"string"},"option_21":{"type":"string"},"option_22":{"type":"string"},"option_23":{"type":"string"},"option_24":{"type":"string"},"option_25":{"type":"string"},"option_26":{"type":"string"},"option_27":{"type":"string"},"option_28":{"type":"string"},"option_29":{"type":"string"},"option_30":{"type":"string"},"option_31":{"type":"string"},"option_32":{"type":"string"},"option_33":{"type":"string"},"option_34":{"type":"string"},"option_35":{"type":"string"},"option_36":{"type":"string"},"option_37":{"type":"string"},"option_38":{"type":"string"},"option_39":{"type":"string"},"option_40":{"type":"string"},"option_41":{"type":"string"},"option_42":{"type":"string"},"option_43":{"type":"string"},"option_44":{"type":"string"},"option_45":{"type":"string"},"option_46":{"type":"string"},"option_47":{"type":"string"},"option_48":{"type":"string"},"option_49":{"type":"string"},"option_50":{"type":"string"},"option_51":{"type":"string"},"option_52":{"type":"string"},"option_53":{"type":"string"},"option_54":{"type":"string"},"option_55":{"type":"string"},"option_56":{"type":"string"},"option_57":{"type":"string"},"option_58":{"type":"string"},"option_59":{"type":"string"}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool read."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool write_file."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool mcp__Home-Office__openSafe_v2 once."}]}],"store":false}'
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
      string: '{"completed_at":1798761073,"created_at":1798761073,"id":"resp_qYc2Jmi9BL0fWzce0J4MJ6IRq82d7GcQ","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_Yr3c6yGUrrjvIY2Ynwlrp2hbdPA93yQs","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_hDcqEI1XzEf2anfEmlR2Fp8ELjIc5WEK","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx9","call_id":"fc_qG2bczsqk5A4nClZDqNMOXtB4qfQQcKn","name":"mcp__Home-Office__openSafe_v2"}],"status":"completed","usage":{"input_tokens":1161,"output_tokens":100,"total_tokens":1261,"input_tokens_details":{"cached_tokens":1153}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":"auto"}'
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
      string: '{"completed_at":1798761142,"created_at":1798761142,"id":"resp_fnhZgfEG5G91iTSX8Vwo2Ppw2nrFQx0e","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_PJT7Gk9EZqCgzmG4Vj8WgplhdKhcfawS","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":"none"}'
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
      string: '{"completed_at":1798761146,"created_at":1798761146,"id":"resp_AKDATf2Oz6QvRpKQaf4lVfk1b7lqHrdS","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}],"id":"msg_ozw3TEahKMq7mb2d9U187bCVSJnYVr4A","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":36,"total_tokens":488,"input_tokens_details":{"cached_tokens":451}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":"required"}'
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
      string: '{"completed_at":1798761149,"created_at":1798761149,"id":"resp_uyl79e2nyIfSZGEbs7GtwHAynbfxuKgH","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_SecSoqM2wnb8nf42p7ey30cwdyMbVh2i","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":{"type":"function","name":"open_vault"}}'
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
      string: '{"completed_at":1798761153,"created_at":1798761153,"id":"resp_3GYx0lZ5bBla3hca0veKvfyrgtRwsb25","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_wTwIWW99kGTUM5ehDPOkrN5bZKuDH6OY","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_0","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false},{"type":"function","name":"sample_1","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761167,"created_at":1798761167,"id":"resp_hMYCorUXby5A3zdMsGi7pKLOcjYxHt6q","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_gZDIbo9aVtIywVQAgHorH8RHcv71O2f8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":389,"output_tokens":16,"total_tokens":405,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_2","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true}}}}}},"strict":false},{"type":"function","name":"sample_3","description":"Do it.","parameters":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}}}}}},"strict":false},{"type":"function","name":"sample_4","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":["string","number","null"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":["string","number","null"]}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761169,"created_at":1798761169,"id":"resp_imhlTrJUAvMchyePc18ylp7Q5G9PDXlv","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_s97B2wOR8bIvKYdA5B3ojvvlhwxlCJxT","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":472,"output_tokens":16,"total_tokens":488,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_5","description":"Do it.","parameters":{"type":"object","properties":{"value":{"description":"Anything."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"description":"Anything."}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761178,"created_at":1798761178,"id":"resp_jV0vTBdx4UV4PBbs8Z6LfeJdNKkbmJ8N","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_ypNUkg7ezVm6QirpO6bpiDGdPf2UP7Fe","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":242,"output_tokens":16,"total_tokens":258,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_7","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true}}}}}},"strict":false},{"type":"function","name":"sample_8","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"additionalProperties":false},"strict":false},{"type":"function","name":"sample_9","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"required":[]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761183,"created_at":1798761183,"id":"resp_gtJvSNQR6qnDi3qaOVfvFSL02BuhU3oS","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_u7AX3b3Cpo6DT3QwbVDUoyqrLolz1luD","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":421,"output_tokens":16,"total_tokens":437,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_10","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}}}}}}},"strict":false},{"type":"function","name":"sample_11","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761190,"created_at":1798761190,"id":"resp_iFPwZ3Snw5I2ToqEYQ7FuVv65JPqF017","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_xzJWq5Iw3SWIGirzXDhyRPnURUheuAzt","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":374,"output_tokens":16,"total_tokens":390,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_12","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"array","items":{}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{}}}}}}},"strict":false},{"type":"function","name":"sample_13","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}}}}}}},"strict":false},{"type":"function","name":"sample_14","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761193,"created_at":1798761193,"id":"resp_vZ4bbYo4R67FiEjpoKqMknRlCk7WQyKJ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_JAPGtVmyZKs8vZwd6uLlHGDgds25ck4R","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":516,"output_tokens":16,"total_tokens":532,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_15","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761196,"created_at":1798761196,"id":"resp_4Lx533NC3SabbA3QYhRK4hE7Ko0Kd9jD","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_NfxIcnv59TGX0Sl2vXhl8q8FGiptuTnu","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":315,"output_tokens":16,"total_tokens":331,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_16","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761199,"created_at":1798761199,"id":"resp_OTjBSMsO0taRMEgkKc3hG0mmNS1Fo4kL","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_hJVxaNjmgPayFXKO1DC4l2DUJAghkGAT","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":317,"output_tokens":16,"total_tokens":333,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_18","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]}}}}}},"strict":false},{"type":"function","name":"sample_19","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]}}}}}},"strict":false},{"type":"function","name":"sample_20","description":"Do it.","parameters":{"type":"object","properties":{"value":{"enum":["a","",null]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"enum":["a","",null]}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761204,"created_at":1798761204,"id":"resp_T6zpQ9CO4RmUVt6I6eQ19gfQctkWAY8a","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_44JJyEVF5KD3RTrgn3BAUCUx5am9YbCu","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":551,"output_tokens":16,"total_tokens":567,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_22","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761207,"created_at":1798761207,"id":"resp_tWWZ2enAAQFFcjE1HJVZjDaizwrNw4Br","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_uwtHl8jFIXQ4l6cI3UM7gHSnwcuNhGuY","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":261,"output_tokens":16,"total_tokens":277,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_23","description":"Do it.","parameters":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]}}}}}},"strict":false},{"type":"function","name":"sample_24","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"null"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"null"}}}}}},"strict":false},{"type":"function","name":"sample_25","description":"Do it.","parameters":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761211,"created_at":1798761211,"id":"resp_nuYoZyBf98n5qZrF30eZTLR2nZSzS7tl","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_eGtpVKrrURbvKHpOCVcCvtcJG1G5zbJ3","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":462,"output_tokens":16,"total_tokens":478,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_26","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object"}}}}}},"strict":false},{"type":"function","name":"sample_27","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761214,"created_at":1798761214,"id":"resp_ms3yiKAq4JEM4BU2tuMtTLZW4dXv8A7L","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_n57F6mHfxSeGrlr5RExMKfS6vjxhnuu0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":352,"output_tokens":16,"total_tokens":368,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_28","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1}}}}}},"strict":false},{"type":"function","name":"sample_29","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"}}}}}},"strict":false},{"type":"function","name":"sample_30","description":"Do it.","parameters":{"type":"object","properties":{"a":{"anyOf":[{"type":"string"},{"type":"integer"}]},"b":{"$ref":"#/properties/a/anyOf/0"}},"required":["a","b"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798761216,"created_at":1798761216,"id":"resp_9om0FJDBJC7KI1A9AQMpNf8v0vGFvIJE","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_yoJYj0tK101CJtDtuc9l6uSOWsebgdm7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":492,"output_tokens":16,"total_tokens":508,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_31","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}}}}}}},"strict":false},{"type":"function","name":"sample_32","description":"Do it.","parameters":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}},"$defs":{"Node":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}}}}},"strict":false},{"type":"function","name":"sample_33","description":"Do it.","parameters":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."}}}}},"$defs":{"V":{"type":"string"}}},"strict":false},{"type":"function","name":"sample_34","description":"Do it.","parameters":{"type":"object","properties":{"properties":{"type":"string"},"required":{"type":"string"},"items":{"type":"string"}},"required":["properties","required","items"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"<|endoftext|> \u001b[0m {{ a"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"[{\"$ref\": \"#/a\", \"b\": null}]"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00004","output":""},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\":\"text\"}","status":"completed"},{"type":"function_call_output","call_id":"call00005","output":"done"}],"store":false,"parallel_tool_calls":false}'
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
      string: '{"completed_at":1798761220,"created_at":1798761220,"id":"resp_vUgd3KxXyjQYPQwoJn2Sh5etDfcFUMbg","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_SNTFcE9GhoAHv4uW0lsDl859F8mEvyBR","name":"read"}],"status":"completed","usage":{"input_tokens":822,"output_tokens":16,"total_tokens":838,"input_tokens_details":{"cached_tokens":32}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: true\nUnrecognized schema: true","type":"invalid_request_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: true\nUnrecognized schema: true","type":"invalid_request_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: true\nUnrecognized schema: true","type":"invalid_request_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: true\nUnrecognized schema: true","type":"invalid_request_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: true\nUnrecognized schema: true","type":"invalid_request_error"}}'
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
      string: '{"completed_at":1798761221,"created_at":1798761221,"id":"resp_ulZmD5JjCnTP4Q5OrHpzB2P9O1PbxQxU","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_LRH9RhjCk5CMWX49lE4PnlP9hAtvuE4U","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":159,"output_tokens":16,"total_tokens":175,"input_tokens_details":{"cached_tokens":32}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2. Say hello."}]}],"store":false}'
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
      string: '{"completed_at":1798761223,"created_at":1798761223,"id":"resp_OYariGmXtxhjjVbb49BuvdnNcGPJ3RAy","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_MLCDRjhkeAq0OPPWVNzS9jLfThy77gvP","name":"read"}],"status":"completed","usage":{"input_tokens":179,"output_tokens":27,"total_tokens":206,"input_tokens_details":{"cached_tokens":153}}}'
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
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [7], "after": [8]}, "given": {"features": ["property"], "path": "listed", "at_least": 273}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [9], "after": [10]}, "given": {"features": ["property"], "path": "listed", "at_least": 124}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [11], "after": [12]}, "given": {"features": ["enum", "nested", "property"], "path": "listed", "at_least": 174}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [13], "after": [14]}, "given": {"features": ["enum", "items", "union"], "path": "listed", "at_least": 322}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [15], "after": [16]}, "given": {"features": ["all-of", "const", "map", "property", "union"], "path": "listed", "at_least": 322}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [17], "after": [18]}, "given": {"features": ["ref"], "path": "listed", "at_least": 216}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [19], "after": [20]}, "given": {"features": ["ref"], "path": "listed", "at_least": 32, "place": "a target in `definitions`", "place_id": "defined", "unusual": true}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [21], "after": [22]}, "given": {"keyword": "bounds"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [21], "after": [23]}, "given": {"keyword": "pattern"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [21], "after": [24]}, "given": {"keyword": "format"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [21], "after": [25]}, "given": {"keyword": "default"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [21], "after": [26]}, "given": {"keyword": "title"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [21], "after": [27]}, "given": {"keyword": "type list"}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [21], "after": [27]}, "given": {"features": ["nested"], "path": "listed", "at_least": 32, "place": "a nullable object''s property", "place_id": "a nullable object''s property", "unusual": true}}'
    deliver.conversation/unsupported/no-change:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [29]}, "given": {"subjects": ["earlier-words", "system-prompt"], "at_least": 174}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [30]}, "given": {"subjects": ["earlier-words"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [31]}, "given": {"subjects": ["earlier-words", "result"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [32]}, "given": {"subjects": ["result"], "at_least": 174}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [33]}, "given": {"subjects": ["past-call"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [34]}, "given": {"subjects": ["past-call"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [35], "after": [36]}, "given": {"subjects": ["system-prompt"], "at_least": 75}}'
    call.listed/unsupported/no-change:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [37]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [38]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [39]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [40]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [41]}}'
    call.shapes/unsupported/no-change:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [42]}, "given": {"wanted": {"nonces": {"ring_bell": ""}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "open_door"], "arguments": "{}", "lenient": true}, "path": "listed", "shape": "no-arguments"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [43]}, "given": {"wanted": {"nonces": {"mcp__Home-Office__openSafe_v2": "kx968363"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "mcp__Home-Office__openSafe"], "arguments": "{\"code\": \"kx968363\"}", "lenient": true}, "path": "listed", "shape": "large-schema"}}'
    call.choice/unsupported/no-change:
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [44]}, "given": {"choice": "auto", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [45]}, "given": {"choice": "none", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [46]}, "given": {"choice": "required", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [47]}, "given": {"choice": "named", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    accept.forms/unsupported/no-change:
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [48]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [49]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [50]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [51]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [52]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [53]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [54]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [55]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [56]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [57]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [58]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [59]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [60]}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [61]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"failures": [62, 63, 64, 65, 66], "control": [67]}, "given": {"scenario": {"name": "no-change", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "sample_6", "description": "Do it.", "input_schema": {"type": "object", "properties": {"value": true, "rows": {"type": "array", "items": {"type": "object", "properties": {"value": true}}}}}}], "steps": ["turn", {"call": "read"}]}, "suspect": "valid-form", "others": ["pattern"], "rule": "boolean schema"}}'
    call.replies/unsupported/no-change:
    - '{"question": "replied", "step": 2, "exchanges": {"replies": [68]}}'
  exchanges:
    '5':
      attempt: 1
    '63':
      attempt: 100
    '64':
      attempt: 101
    '65':
      attempt: 102
    '66':
      attempt: 103
    '67':
      attempt: 100
