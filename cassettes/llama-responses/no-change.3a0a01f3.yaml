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
      string: '{"completed_at":1798774609,"created_at":1798774609,"id":"resp_SYvFLtUEO8PpeutrnFEMz164Wg5gfIkx","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"id":"msg_y4nkAe9WKFc8xCdP53E8sdvTBooQhW6Q","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}'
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
      string: '{"completed_at":1798774610,"created_at":1798774610,"id":"resp_TGD7qu5olJCoVdBa9jmnDy8au6JpCrWi","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"id":"msg_8O7oa6CMcBmdtCRSpqYZj0HMvhmIItLE","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":159,"output_tokens":12,"total_tokens":171,"input_tokens_details":{"cached_tokens":118}}}'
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
      string: '{"completed_at":1798774610,"created_at":1798774610,"id":"resp_7jniURti8vkyOPMLiq3cCc7BIcfYtnFO","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_3q2IeYSWkjcECGJBj5jV5lDS7dWCvtPU","name":"read"}],"status":"completed","usage":{"input_tokens":176,"output_tokens":16,"total_tokens":192,"input_tokens_details":{"cached_tokens":159}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"8 3 7 1 4 7 You are a test agent.","tools":[{"type":"function","name":"read","description":"8 3 7 1 4 7 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false}'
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
      string: '{"completed_at":1798774613,"created_at":1798774613,"id":"resp_wEmOtwy2MGwWo5PBZL8jWnO2AR7rRX22","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_yPdj42ZoknQ8vn2qIidLz8ILIv33RvDr","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":33}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"8 3 7 1 4 7 You are a test agent.","tools":[{"type":"function","name":"read","description":"8 3 7 1 4 7 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false}'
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
      string: '{"completed_at":1798774615,"created_at":1798774615,"id":"resp_Cc9RYNRHZddS1DGAayJw0w26n4nwMyf2","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_gMlNmyIuJElODIgwLux36hkYvctXUvTg","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":219}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"8 3 7 1 4 7 You are a test agent.","tools":[{"type":"function","name":"read","description":"8 3 7 1 4 7 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false}'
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
      string: '{"completed_at":1798774615,"created_at":1798774615,"id":"resp_e6nQ3BTA3OQJXuvN7FaDBReUtkGt8rlD","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_GZQKqcAoumojfPcNECKNg4Gpi6TCkM4L","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":608}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"8 3 7 1 4 7 You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"8 3 7 1 4 7 Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"store\": false,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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
      string: '{"completed_at":1798774615,"created_at":1798774615,"id":"resp_4Ah9mBknqSnl8pJte7ldGUnnDq5a67vy","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_YxztSRVD7F2oJMFE5rOSbF7e4NlQg5am","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":219}}}'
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
      string: '{"completed_at":1798774619,"created_at":1798774619,"id":"resp_pkNRLe73TwkYqSKNPvgkZiLucKAFyDzD","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_EVgKyxotBbuehUfhLYZcoeHx3M6FB838","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":279,"output_tokens":16,"total_tokens":295,"input_tokens_details":{"cached_tokens":33}}}'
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
      string: '{"completed_at":1798774621,"created_at":1798774621,"id":"resp_zNbZEf6ATkUCe0kL40qqcLHug9x4JvYN","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your programming questions. What''s your first question"}],"id":"msg_dIfLaSYZb8YC28DToN5SII2bCWSj17EJ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":567,"output_tokens":16,"total_tokens":583,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774622,"created_at":1798774622,"id":"resp_ekj73CQvWfRc6ZBohBVJrj6NRDcRxbaQ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_BGNA8GQxUuQvIfE0o00vDGW9oXx4738E","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":229,"output_tokens":16,"total_tokens":245,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774624,"created_at":1798774624,"id":"resp_Sh8v5VI1ESX3bjmgVdDxK79XC5y3nO5y","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like me"}],"id":"msg_rgKW300zfuky6GCV8AIT21MQIUdMFPza","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":373,"output_tokens":16,"total_tokens":389,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774626,"created_at":1798774626,"id":"resp_K4C7wxPFUS2HF8JSQjzsMSiLbpZfUxi8","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please go ahead and provide the information you''d"}],"id":"msg_n7oiszYSNURGCcFcsdv57laijUetHeIL","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":551,"output_tokens":16,"total_tokens":567,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774630,"created_at":1798774630,"id":"resp_l75GEl30CnxDitHitGIxTpH8CTmr58B6","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_uAyUYvltv241qiCrEQWsdoKomTUyzlNr","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":743,"output_tokens":16,"total_tokens":759,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774634,"created_at":1798774634,"id":"resp_EF9a8RWsFM3gBt9FK0qu88zDz4ecx9mZ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_P5om9yzSS1VcYLhvOUj2LZ5zqn3CEjEH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":657,"output_tokens":16,"total_tokens":673,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774638,"created_at":1798774638,"id":"resp_Pu4h5XnA2UmJBOrgbiZ2Jct5GFe3KO9C","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your data analysis and interpretation needs. What''s"}],"id":"msg_iErYJIorirHcnUSZtU0Wu1I0vjppe3YJ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":993,"output_tokens":16,"total_tokens":1009,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774641,"created_at":1798774641,"id":"resp_xiaiUCFIaxaAw3zJdDRmJOEYycxyTfjJ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_f3XfOak6ubb4ZxibXr2AgB98ezZTDUOs","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":610,"output_tokens":16,"total_tokens":626,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774645,"created_at":1798774645,"id":"resp_NZGGPqY8Ds2ku5lyAfJTnqmGeN7SprAi","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your data analysis and interpretation. What''s your"}],"id":"msg_k1fZtdYGr0Qp4C8AXtg5rfCkQmdABUE7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":946,"output_tokens":16,"total_tokens":962,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774648,"created_at":1798774648,"id":"resp_4AhuauPLADbStS9asfil252nYbcWrtym","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to test you. Go ahead and ask your question."}],"id":"msg_LDqcyHFaRNeqliCFMrqnqP8VI82AT7Fp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":662,"output_tokens":15,"total_tokens":677,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774652,"created_at":1798774652,"id":"resp_wCDK3RiHOahHMplidGyRlJ5nzwRmLxLv","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to test your knowledge. Please go ahead and provide the information you"}],"id":"msg_UouOOW6ZhJjjx3C6848B0DdbXBIzuXmO","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":1022,"output_tokens":16,"total_tokens":1038,"input_tokens_details":{"cached_tokens":85}}}'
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
      string: '{"completed_at":1798774653,"created_at":1798774653,"id":"resp_BGubHkTeh8LM3nIM5eRn308WbIpExpyj","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_rW4iXphj7c7SJeO9odD3xhyV3106ox3X","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":219,"output_tokens":16,"total_tokens":235,"input_tokens_details":{"cached_tokens":83}}}'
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
      string: '{"completed_at":1798774654,"created_at":1798774654,"id":"resp_HXrcsdOG5WOXPi6noruu2abRO7P0O5kN","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business about?"}],"id":"msg_GF8Ngs3NIz2hX7xksyIzwqe9Uq7DJccA","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":267,"output_tokens":16,"total_tokens":283,"input_tokens_details":{"cached_tokens":85}}}'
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
      string: '{"completed_at":1798774655,"created_at":1798774655,"id":"resp_domjtE7eJZkuK66vducoeqswewxssNeD","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business, and"}],"id":"msg_m7ZYapGGNR41xC78ufo8wNm5LEnAiphC","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":199,"output_tokens":16,"total_tokens":215,"input_tokens_details":{"cached_tokens":27}}}'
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
      string: '{"completed_at":1798774656,"created_at":1798774656,"id":"resp_8BXHgqYbpskN0P6PCe1rzx7LEUeSqoiN","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s the business you''d"}],"id":"msg_XFxmEhrWvzXBZxxu7Ljk8Txuu3MjRqEo","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":16,"total_tokens":311,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798774658,"created_at":1798774658,"id":"resp_bkp7S7Vgmto5AYp41Vh8xodfq05MY2zn","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the following information:\n\n1."}],"id":"msg_39sV5CWKgzNud9ulq1S6mUbmZCF5MbjI","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":343,"output_tokens":16,"total_tokens":359,"input_tokens_details":{"cached_tokens":32}}}'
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
      string: '{"completed_at":1798774659,"created_at":1798774659,"id":"resp_ylsEYuhYfPdN6OVAlrGUlBPHc4k9uisx","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. Please go ahead and share the"}],"id":"msg_Y3bBYEy49P9s0FIntPhtEwu087w5BlXw","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":247,"output_tokens":16,"total_tokens":263,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798774660,"created_at":1798774660,"id":"resp_iWyseUr8uXFyDF0fmvdlgbnmNptuz1uD","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the information you need to complete the"}],"id":"msg_tN3dM1UDbMlBs9yJOPkFCXBqVutScIvs","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":325,"output_tokens":16,"total_tokens":341,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798774661,"created_at":1798774661,"id":"resp_12d9OJLlPfjrIL90YEDHbpAUkS1xd1U1","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the information you''d like me to"}],"id":"msg_2spE8XaRHBVbYniuAo18ZZrZhA3bR9FA","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":325,"output_tokens":16,"total_tokens":341,"input_tokens_details":{"cached_tokens":31}}}'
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
      string: '{"completed_at":1798774662,"created_at":1798774662,"id":"resp_xQrVUitmsFHBBDcOmbdrDfC5xSJ4O3ed","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. Please provide the following information:\n\n1."}],"id":"msg_BBcWqTFlfRfRAm3rMEtYKxYPROTFmkqW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":271,"output_tokens":16,"total_tokens":287,"input_tokens_details":{"cached_tokens":31}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774749,"created_at":1798774749,"id":"resp_XrNkn3SvxWDrF7O7QfWIpPOjpHDsSpGM","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_5awCXfNLrKe8k227dfEM57CnG4GAfDJw","name":"read"}],"status":"completed","usage":{"input_tokens":606,"output_tokens":16,"total_tokens":622,"input_tokens_details":{"cached_tokens":68}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774752,"created_at":1798774752,"id":"resp_rPI2y7izgeCCqT8ZGodRdLZGtNTpaNVz","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_MqkrI1SY2VDGAEnlbWl9OEfKRm85ynQv","name":"read"}],"status":"completed","usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":98}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-user-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774755,"created_at":1798774755,"id":"resp_7PSBTuxEL3Zqg6fz0ZlNowpbWx6b0lFA","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_xt1u4n3pEkQuVQY38LEfrzE6P0XcMKwS","name":"read"}],"status":"completed","usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":98}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774757,"created_at":1798774757,"id":"resp_xMTrq1mcyxVeiKJLmaxlmQOHzYQygtay","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_xD5aun2PqJ2xBE6Pb2N3626SpHpXaxdM","name":"read"}],"status":"completed","usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":118}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774761,"created_at":1798774761,"id":"resp_ysacmxCk8zV6MxS6F9Bck6ktR0cJEAAU","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_WUdmJRT5c2wiqnOriPPb0igdH8xMdwp9","name":"read"}],"status":"completed","usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":202}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-result-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774763,"created_at":1798774763,"id":"resp_PZfyTUnLdctHMHjFdX3vp53P00b6zdnS","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_1Tb74sXbr882UouDeGjWgCNacwAn83ZJ","name":"read"}],"status":"completed","usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":202}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774765,"created_at":1798774765,"id":"resp_ZCm0Ue4Ay3QEzGnsJhjtR8QoNuE3aBJc","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_6W0lYLbqIK6jjZp4NZGWJPlkUc98ina9","name":"read"}],"status":"completed","usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":353}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774768,"created_at":1798774768,"id":"resp_ToxVaSkuWRpuIiuAR1zRjRFKO8u5D1zS","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_oJjXYoSKp2B0Nqqzj9eHRQAcFkFRQa1T","name":"read"}],"status":"completed","usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":182}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false}'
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
      string: '{"completed_at":1798774772,"created_at":1798774772,"id":"resp_FyOWd8kjnDQF44qEyzUaEm2Wz9nEkRFB","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_ocdUx3FAPat8raTVxLEp0SgMMLliPqkt","name":"read"}],"status":"completed","usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":182}}}'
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
      string: '{"completed_at":1798774773,"created_at":1798774773,"id":"resp_w1rGCKIGdZ6jO8Qp6gf9XWZkwhRQPAyQ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help. What''s the first prompt you''d like to ask"}],"id":"msg_pDBz5ysGvw5jXABkpvfXnRTEa79tysCX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":127,"output_tokens":16,"total_tokens":143,"input_tokens_details":{"cached_tokens":99}}}'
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
      string: '{"completed_at":1798774773,"created_at":1798774773,"id":"resp_O8XsD3BsMstj7FAeLpUTcKMNTLD5eXqS","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Go on."}],"id":"msg_W2VPmyHzhDogWaUT5PSQT0ed5CbNB40K","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":223,"output_tokens":4,"total_tokens":227,"input_tokens_details":{"cached_tokens":98}}}'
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
      string: '{"completed_at":1798774665,"created_at":1798774665,"id":"resp_fxhVleUihFws3CgbLOqaJflq4ydfjuJC","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","name":"open_vault"},{"type":"function_call_output","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774666,"created_at":1798774666,"id":"resp_Rw3UVdoF2vAESthqDryzfDyDRnaREWBa","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_TWTJYOI9mbzpObZR7YzCRB4lUh8I89Nv","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":503,"output_tokens":3,"total_tokens":506,"input_tokens_details":{"cached_tokens":481}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","name":"open_vault"},{"type":"function_call_output","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774668,"created_at":1798774668,"id":"resp_SvNxY2bsABLjAeHSx53amaO6s9qi6u4T","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_8kktnmoJyDuzdh4oMeB560xyvf2J8dao","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":558,"output_tokens":3,"total_tokens":561,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","name":"open_vault"},{"type":"function_call_output","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false}'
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
      string: '{"completed_at":1798774671,"created_at":1798774671,"id":"resp_Uievs56y4iDQOpc3YSPsHWaD4Kn1pPdu","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_5jHuyAg1ni1kiioLyU1R2WY29RPHgqRY","name":"open_vault"}],"status":"completed","usage":{"input_tokens":516,"output_tokens":37,"total_tokens":553,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","name":"open_vault"},{"type":"function_call_output","call_id":"fc_o61GeYKukidsDhGFv0LtSVhmrWiBXsRV","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_5jHuyAg1ni1kiioLyU1R2WY29RPHgqRY","name":"open_vault"},{"type":"function_call_output","call_id":"fc_5jHuyAg1ni1kiioLyU1R2WY29RPHgqRY","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774672,"created_at":1798774672,"id":"resp_CH4ko9oDliE2KWdeZDvktiTcGQl4VIeF","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_AxUF8g2ZdAvQZMNvNcWvtpgGlO7wMHfp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":567,"output_tokens":3,"total_tokens":570,"input_tokens_details":{"cached_tokens":552}}}'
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
      string: '{"completed_at":1798774825,"created_at":1798774825,"id":"resp_8rpCj00RzLft9jiuMYfGyuhQvbDRVkWR","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_B2y7QjOS3A57Qwdj8hLmYpjLawNH7nsN","name":"ring_bell"}],"status":"completed","usage":{"input_tokens":421,"output_tokens":26,"total_tokens":447,"input_tokens_details":{"cached_tokens":27}}}'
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
      string: '{"completed_at":1798774862,"created_at":1798774862,"id":"resp_BsaRcx6Ery1HQLZij2i282bC0uxF68Ah","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_yvsFckIg0kelJbqAIVstPkrtPzEXyqM0","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_BYt3oRVDwj567P6uYRqXA5IMZpIOjOsr","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx9","call_id":"fc_XGAJVf98YVtBK7HQy3GFy86Wgk9AJT83","name":"mcp__Home-Office__openSafe_v2"}],"status":"completed","usage":{"input_tokens":1161,"output_tokens":100,"total_tokens":1261,"input_tokens_details":{"cached_tokens":1153}}}'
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
      string: '{"completed_at":1798774929,"created_at":1798774929,"id":"resp_DybrPkANDgGltXZo0kLKIYon4pu0ZyqI","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_jJDBW2QCAb2FaJSX0WjpupowY1sei23h","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":29}}}'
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
      string: '{"completed_at":1798774931,"created_at":1798774931,"id":"resp_k3SVqDyOQDseaN5bwxuTNLOYqw9dNi7d","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}],"id":"msg_Gb8IC27gnxRX35ZWBueTu3TVhUtDwa9W","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":36,"total_tokens":488,"input_tokens_details":{"cached_tokens":451}}}'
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
      string: '{"completed_at":1798774932,"created_at":1798774932,"id":"resp_pzQ6g1smsgeqfE7e147Pe17SbqPRZtSX","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_VlBxuEUBVSvYthBjD6Pn6CtSrptnElwG","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}'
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
      string: '{"completed_at":1798774933,"created_at":1798774933,"id":"resp_1RtbhPuRBpcyU1do6ioFIxfRuekiSByf","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_BELdvXOvXuqARMrNeI1pMyrP3EVeJ9uC","name":"open_vault"}],"status":"completed","usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_0","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false},{"type":"function","name":"sample_1","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."}}}}}},"strict":false},{"type":"function","name":"sample_2","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774941,"created_at":1798774941,"id":"resp_elM6bvHMvNdoR1sJuvSbh0n8ewGhFEt1","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_3sduY1XWMJaoOf8nw9HeoCEsEEgF1d1L","name":"read"}],"status":"completed","usage":{"input_tokens":537,"output_tokens":16,"total_tokens":553,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_3","description":"Do it.","parameters":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}}}}}},"strict":false},{"type":"function","name":"sample_4","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":["string","number","null"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":["string","number","null"]}}}}}},"strict":false},{"type":"function","name":"sample_5","description":"Do it.","parameters":{"type":"object","properties":{"value":{"description":"Anything."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"description":"Anything."}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774943,"created_at":1798774943,"id":"resp_YOoqHLRZI6yJAblbEmAOU6Wm0QuQ1twx","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_GGSuX9lB2wt9dIzVzKlrNZwEMifjK4oJ","name":"read"}],"status":"completed","usage":{"input_tokens":489,"output_tokens":16,"total_tokens":505,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_7","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true}}}}}},"strict":false},{"type":"function","name":"sample_8","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"additionalProperties":false},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774944,"created_at":1798774944,"id":"resp_la6FuRTXz6qYFWbowkhZ51Xnsn16F14j","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_hKOLauFzYCAyF7cyvKywSrtgMmBbWcVV","name":"read"}],"status":"completed","usage":{"input_tokens":377,"output_tokens":16,"total_tokens":393,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_10","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}}}}}}},"strict":false},{"type":"function","name":"sample_11","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}}}}}}},"strict":false},{"type":"function","name":"sample_9","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"required":[]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774946,"created_at":1798774946,"id":"resp_Q2uj2l9LYRXqlYwcfJsXKJWsDaeC6v26","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_6t2bBnx3mJ1oMuj60o81MvJaR5nLmElz","name":"read"}],"status":"completed","usage":{"input_tokens":500,"output_tokens":16,"total_tokens":516,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_12","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"array","items":{}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{}}}}}}},"strict":false},{"type":"function","name":"sample_13","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}}}}}}},"strict":false},{"type":"function","name":"sample_14","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774948,"created_at":1798774948,"id":"resp_ZAov41kmlxB53L26pYwhurWPe7EgqQ1c","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_cQJASXafOJx8CNXeZ1sxwXWFYFXvK5tq","name":"read"}],"status":"completed","usage":{"input_tokens":557,"output_tokens":16,"total_tokens":573,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_15","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774949,"created_at":1798774949,"id":"resp_jlHCIffUy4u3UroH3wqYT2V10KCVvCwd","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_QQwhl3ijwYhhZ5JHZ6XJZhrBzlHaqCto","name":"read"}],"status":"completed","usage":{"input_tokens":356,"output_tokens":16,"total_tokens":372,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_16","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774951,"created_at":1798774951,"id":"resp_egRX0E1ngqFp022hxKk1eaIfdhqwLfl4","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_5QfXbr39ioM83h5SSFPg0uClAohcpKN0","name":"read"}],"status":"completed","usage":{"input_tokens":358,"output_tokens":16,"total_tokens":374,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_18","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]}}}}}},"strict":false},{"type":"function","name":"sample_19","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]}}}}}},"strict":false},{"type":"function","name":"sample_20","description":"Do it.","parameters":{"type":"object","properties":{"value":{"enum":["a","",null]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"enum":["a","",null]}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774953,"created_at":1798774953,"id":"resp_QKo6oL3HbCMumGRi70mQF8dNzYv6mZfg","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_4wPkc5vFvMq4cBo7g8ls8Z9YFSrcjjZW","name":"read"}],"status":"completed","usage":{"input_tokens":592,"output_tokens":16,"total_tokens":608,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_21","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","enum":["v0","v1","v2","v3","v4","v5","v6","v7","v8","v9","v10","v11","v12","v13","v14","v15","v16","v17","v18","v19","v20","v21","v22","v23","v24","v25","v26","v27","v28","v29","v30","v31","v32","v33","v34","v35","v36","v37","v38","v39","v40","v41","v42","v43","v44","v45","v46","v47","v48","v49","v50","v51","v52","v53","v54","v55","v56","v57","v58","v59","v60","v61","v62","v63","v64","v65","v66","v67","v68","v69","v70","v71","v72","v73","v74","v75","v76","v77","v78","v79","v80","v81","v82","v83","v84","v85","v86","v87","v88","v89","v90","v91","v92","v93","v94","v95","v96","v97","v98","v99","v100","v101","v102","v103","v104","v105","v106","v107","v108","v109","v110","v111","v112","v113","v114","v115","v116","v117","v118","v119","v120","v121","v122","v123","v124","v125","v126","v127","v128","v129","v130","v131","v132","v133","v134","v135","v136","v137","v138","v139","v140","v141","v142","v143","v144","v145","v146","v147","v148","v149","v150","v151","v152","v153","v154","v155","v156","v157","v158","v159","v160","v161","v162","v163","v164","v165","v166","v167","v168","v169","v170","v171","v172","v173","v174","v175","v176","v177","v178","v179","v180","v181","v182","v183","v184","v185","v186","v187","v188","v189","v190","v191","v192","v193","v194","v195","v196","v197","v198","v199","v200","v201","v202","v203","v204","v205","v206","v207","v208","v209","v210","v211","v212","v213","v214","v215","v216","v217","v218","v219","v220","v221","v222","v223","v224","v225","v226","v227","v228","v229","v230","v231","v232","v233","v234","v235","v236","v237","v238","v239","v240","v241","v242","v243","v244","v245","v246","v247","v248","v249","v250","v251","v252","v253","v254","v255","v256","v257","v258","v259","v260","v261","v262","v263","v264","v265","v266","v267","v268","v269","v270","v271","v272","v273","v274","v275","v276","v277","v278","v279","v280","v281","v282","v283","v284","v285","v286","v287","v288","v289","v290","v291","v292","v293","v294","v295","v296","v297","v298","v299"]}},"required":["value"]},"strict":false},{"type":"function","name":"sample_22","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774963,"created_at":1798774963,"id":"resp_2jiUN9Gk3rq1VCyExtp4PD5MlejyOKYH","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_HG8wflK7V2CPfks84DITFdhE7hQqcDRU","name":"read"}],"status":"completed","usage":{"input_tokens":2052,"output_tokens":16,"total_tokens":2068,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_23","description":"Do it.","parameters":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]}}}}}},"strict":false},{"type":"function","name":"sample_24","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"null"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"null"}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774965,"created_at":1798774965,"id":"resp_iA3mnjliLrnjfvSgkMpdxjIB6ZNnJ4YH","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_qKEJvJIvAR8UnvxP6dFRtHTDJ5yQbxWs","name":"read"}],"status":"completed","usage":{"input_tokens":385,"output_tokens":16,"total_tokens":401,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_25","description":"Do it.","parameters":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."}}}}}},"strict":false},{"type":"function","name":"sample_26","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object"}}}}}},"strict":false},{"type":"function","name":"sample_27","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774967,"created_at":1798774967,"id":"resp_r3oFIk6bk4v0a4dV7EYaTaSzdqRMWH2O","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_eOoo5x5peoQuEW4J3WcHEMZz6E37yRQl","name":"read"}],"status":"completed","usage":{"input_tokens":511,"output_tokens":16,"total_tokens":527,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_28","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1}}}}}},"strict":false},{"type":"function","name":"sample_29","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"}}}}}},"strict":false},{"type":"function","name":"sample_30","description":"Do it.","parameters":{"type":"object","properties":{"a":{"anyOf":[{"type":"string"},{"type":"integer"}]},"b":{"$ref":"#/properties/a/anyOf/0"}},"required":["a","b"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774969,"created_at":1798774969,"id":"resp_J6gh5nLQ9UksSPP367OIfvidCLTuCjVm","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_YKDyJaYIt9JLdQR9L2kBxDgTVgipf3ew","name":"read"}],"status":"completed","usage":{"input_tokens":533,"output_tokens":16,"total_tokens":549,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_31","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}}}}}}},"strict":false},{"type":"function","name":"sample_32","description":"Do it.","parameters":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}},"$defs":{"Node":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}}}}},"strict":false},{"type":"function","name":"sample_33","description":"Do it.","parameters":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."}}}}},"$defs":{"V":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774972,"created_at":1798774972,"id":"resp_KwPUj1NKKry123PRqotWT0o8NRUNMfpL","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_DEbSxFfvLLD1cDWaB1L5tJIUSJBtgdH8","name":"read"}],"status":"completed","usage":{"input_tokens":607,"output_tokens":16,"total_tokens":623,"input_tokens_details":{"cached_tokens":83}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_34","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"string","$id":"https://example.com/value"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","$id":"https://example.com/value"}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774973,"created_at":1798774973,"id":"resp_dI8qu8BJQX5XuAjLi46GfL2eUW9hsoui","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_lrQFu8JMDGLVmPC4s1QIfIEn3yf2FDB5","name":"read"}],"status":"completed","usage":{"input_tokens":305,"output_tokens":16,"total_tokens":321,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_36","description":"Do it.","parameters":{"type":"object","properties":{"value":{"oneOf":[{"type":"object","properties":{"kind":{"type":"integer","enum":[1]}},"required":["kind"]},{"type":"object","properties":{"kind":{"type":"integer","enum":[2]}},"required":["kind"]}],"discriminator":{"propertyName":"kind"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"oneOf":[{"type":"object","properties":{"kind":{"type":"integer","enum":[1]}},"required":["kind"]},{"type":"object","properties":{"kind":{"type":"integer","enum":[2]}},"required":["kind"]}],"discriminator":{"propertyName":"kind"}}}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774974,"created_at":1798774974,"id":"resp_TLoTk3TyY5OXkRbvIaNC3vXZctBqQ4HL","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_EHptbyCNx7tLNerG0FFJplf0qzQ99gSj","name":"read"}],"status":"completed","usage":{"input_tokens":433,"output_tokens":16,"total_tokens":449,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_37","description":"Do it.","parameters":{"type":"object","properties":{"value":{"type":"boolean","enum":[true]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"boolean","enum":[true]}}}}}},"strict":false},{"type":"function","name":"sample_38","description":"Do it.","parameters":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"string"}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]},"strict":false},{"type":"function","name":"sample_39","description":"Do it.","parameters":{"type":"object","properties":{"a.b":{"type":"string"},"_c":{"type":"string"},"2d":{"type":"string"}},"required":["a.b","_c","2d"]},"strict":false},{"type":"function","name":"sample_40","description":"Do it.","parameters":{"type":"object","properties":{"properties":{"type":"string"},"required":{"type":"string"},"items":{"type":"string"}},"required":["properties","required","items"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"[{\"$ref\": \"#/a\", \"b\": null}]"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":""},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00004","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774977,"created_at":1798774977,"id":"resp_aAI9VBKL82D5J5SsE85VXinkKAYRHZB8","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_D9ufQgOuL9tpLwZwwperFSsWMaom8Sgl","name":"read"}],"status":"completed","usage":{"input_tokens":771,"output_tokens":16,"total_tokens":787,"input_tokens_details":{"cached_tokens":84}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"<|endoftext|> \u001b[0m {{ a"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00004","output":"done"}],"store":false,"parallel_tool_calls":false}'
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
      string: '{"completed_at":1798774979,"created_at":1798774979,"id":"resp_2e38IWjTpcoKUeFNqQExQB2fcSBNtsFP","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_Y2EBpGQInc1jtuAers2LXBTRgZmULMT5","name":"read"}],"status":"completed","usage":{"input_tokens":285,"output_tokens":16,"total_tokens":301,"input_tokens_details":{"cached_tokens":68}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774979,"created_at":1798774979,"id":"resp_3AMRR6AHAtfb2cn6UaYRQnF5ROgujyrx","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_c3AaU0Qqfk67N8jZWwPtOh5hswiVOCEc","name":"read"}],"status":"completed","usage":{"input_tokens":196,"output_tokens":16,"total_tokens":212,"input_tokens_details":{"cached_tokens":32}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":[]},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774980,"created_at":1798774980,"id":"resp_apS399HqtCmNVxfmBle8MuUUZ5xNoZjt","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_E1Oz4axH19wGcoT8VlTDrvTiQLj5KUpM","name":"read"}],"status":"completed","usage":{"input_tokens":200,"output_tokens":16,"total_tokens":216,"input_tokens_details":{"cached_tokens":32}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sample_6","description":"Do it.","parameters":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774981,"created_at":1798774981,"id":"resp_i7JBCu3f1FKJuMsjFZFvaFNzq4vYQAQd","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_JXsQ1wyccjv30GNzjc8CuhYDhgGtvHFw","name":"read"}],"status":"completed","usage":{"input_tokens":200,"output_tokens":16,"total_tokens":216,"input_tokens_details":{"cached_tokens":152}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":null,"parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tools: [json.exception.type_error.302] type must be string, but is null; tools = [\n  {\n    \"type\": \"function\",\n    \"function\": {\n      \"name\": \"read\",\n      \"description\": null,\n      \"parameters\": {\n        \"type\": \"object\",\n        \"properties\": {\n          \"path\": {\n            \"type\": \"string\"\n          }\n        },\n        \"required\": [\n          \"path\"\n        ]\n      },\n      \"strict\": false\n    }\n  }\n]","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":null,"parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tools: [json.exception.type_error.302] type must be string, but is null; tools = [\n  {\n    \"type\": \"function\",\n    \"function\": {\n      \"name\": \"read\",\n      \"description\": null,\n      \"parameters\": {\n        \"type\": \"object\",\n        \"properties\": {\n          \"path\": {\n            \"type\": \"string\"\n          }\n        },\n        \"required\": [\n          \"path\"\n        ]\n      },\n      \"strict\": false\n    }\n  }\n]","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":null,"parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tools: [json.exception.type_error.302] type must be string, but is null; tools = [\n  {\n    \"type\": \"function\",\n    \"function\": {\n      \"name\": \"read\",\n      \"description\": null,\n      \"parameters\": {\n        \"type\": \"object\",\n        \"properties\": {\n          \"path\": {\n            \"type\": \"string\"\n          }\n        },\n        \"required\": [\n          \"path\"\n        ]\n      },\n      \"strict\": false\n    }\n  }\n]","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":null,"parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tools: [json.exception.type_error.302] type must be string, but is null; tools = [\n  {\n    \"type\": \"function\",\n    \"function\": {\n      \"name\": \"read\",\n      \"description\": null,\n      \"parameters\": {\n        \"type\": \"object\",\n        \"properties\": {\n          \"path\": {\n            \"type\": \"string\"\n          }\n        },\n        \"required\": [\n          \"path\"\n        ]\n      },\n      \"strict\": false\n    }\n  }\n]","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":null,"parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tools: [json.exception.type_error.302] type must be string, but is null; tools = [\n  {\n    \"type\": \"function\",\n    \"function\": {\n      \"name\": \"read\",\n      \"description\": null,\n      \"parameters\": {\n        \"type\": \"object\",\n        \"properties\": {\n          \"path\": {\n            \"type\": \"string\"\n          }\n        },\n        \"required\": [\n          \"path\"\n        ]\n      },\n      \"strict\": false\n    }\n  }\n]","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":null,"parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tools: [json.exception.type_error.302] type must be string, but is null; tools = [\n  {\n    \"type\": \"function\",\n    \"function\": {\n      \"name\": \"read\",\n      \"description\": null,\n      \"parameters\": {\n        \"type\": \"object\",\n        \"properties\": {\n          \"path\": {\n            \"type\": \"string\"\n          }\n        },\n        \"required\": [\n          \"path\"\n        ]\n      },\n      \"strict\": false\n    }\n  }\n]","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":null,"parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tools: [json.exception.type_error.302] type must be string, but is null; tools = [\n  {\n    \"type\": \"function\",\n    \"function\": {\n      \"name\": \"read\",\n      \"description\": null,\n      \"parameters\": {\n        \"type\": \"object\",\n        \"properties\": {\n          \"path\": {\n            \"type\": \"string\"\n          }\n        },\n        \"required\": [\n          \"path\"\n        ]\n      },\n      \"strict\": false\n    }\n  }\n]","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774983,"created_at":1798774983,"id":"resp_K6J0iEBs9SVdv8OLLjUtXFhv3xxn5Ztd","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_QaJetcgPooEBcl8zjvGpQb1yt7kBqlyO","name":"read"}],"status":"completed","usage":{"input_tokens":200,"output_tokens":16,"total_tokens":216,"input_tokens_details":{"cached_tokens":194}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":""},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":""},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":""},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":""},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":""},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":""},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":""},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774985,"created_at":1798774985,"id":"resp_Gsx3Y8wfJQzccThCwt5e4HGgvngg902u","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_ls2j7vfdFvPirUexpp7gk5WOewU4QYc4","name":"read"}],"status":"completed","usage":{"input_tokens":200,"output_tokens":16,"total_tokens":216,"input_tokens_details":{"cached_tokens":199}}}'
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
      string: '{"completed_at":1798774988,"created_at":1798774988,"id":"resp_t8EhaRSJQdMUm6KetU93tqVSyCsTGYNo","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_eNGNtdkmJvZtGrxZXkAKhNkT3J9VqIYz","name":"read"}],"status":"completed","usage":{"input_tokens":179,"output_tokens":27,"total_tokens":206,"input_tokens_details":{"cached_tokens":159}}}'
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
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [29]}, "given": {"subjects": ["earlier-words", "system-prompt"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [30]}, "given": {"subjects": ["earlier-words"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [31]}, "given": {"subjects": ["earlier-words"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [32]}, "given": {"subjects": ["result"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [33]}, "given": {"subjects": ["result"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [34]}, "given": {"subjects": ["past-call", "result"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [35]}, "given": {"subjects": ["past-call"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [28], "after": [36]}, "given": {"subjects": ["past-call"], "at_least": 124}}'
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [37], "after": [38]}, "given": {"subjects": ["system-prompt"], "at_least": 75}}'
    deliver.spellings/unsupported/no-change:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    deliver.image/unsupported/no-change:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "unprovable", "detail": "the route takes no images, from the user either"}}'
    deliver.stored/unsupported/no-change:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "unprovable", "detail": "the route stores no history"}}'
    call.listed/unsupported/no-change:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [39]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [40]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [41]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [42]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [43]}}'
    call.shapes/unsupported/no-change:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [44]}, "given": {"wanted": {"nonces": {"ring_bell": ""}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "open_door"], "arguments": "{}", "lenient": true, "once": false}, "path": "listed", "shape": "no-arguments"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [45]}, "given": {"wanted": {"nonces": {"mcp__Home-Office__openSafe_v2": "kx968363"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "mcp__Home-Office__openSafe"], "arguments": "{\"code\": \"kx968363\"}", "lenient": true, "once": false}, "path": "listed", "shape": "large-schema"}}'
    call.choice/unsupported/no-change:
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [46]}, "given": {"choice": "auto", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [47]}, "given": {"choice": "none", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [48]}, "given": {"choice": "required", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [49]}, "given": {"choice": "named", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    accept.forms/unsupported/no-change:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [50]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [51]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [52]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [53]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [54]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [55]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [56]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [57]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [58]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [59]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [60]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [61]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [62]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [63]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [64]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [65]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [66]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [67]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [68]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"failures": [69, 70, 71, 72, 73], "control": [74]}, "given": {"scenario": {"name": "no-change", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "sample_6", "description": "Do it.", "input_schema": {"type": "object", "properties": {"value": true, "rows": {"type": "array", "items": {"type": "object", "properties": {"value": true}}}}}}], "steps": ["turn", {"call": "read"}, {"call": "read"}]}, "suspect": "valid-form", "others": ["pattern", "$ref to the root"], "rule": "boolean schema"}}'
    - '{"question": "taken", "step": 2, "exchanges": {"failures": [75, 76, 77, 78, 79, 80, 81], "control": [82]}, "given": {"scenario": {"name": "no-change", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}], "steps": ["turn", {"call": "read"}, {"call": "read"}]}, "suspect": "valid-form", "rule": "null description"}}'
    - '{"question": "taken", "step": 2, "exchanges": {"failures": [83, 84, 85, 86, 87, 88, 89], "control": [90]}, "given": {"scenario": {"name": "no-change", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}], "steps": ["turn", {"call": "read"}, {"call": "read"}]}, "suspect": "valid-form", "rule": "empty text as arguments"}}'
    call.replies/unsupported/no-change:
    - '{"question": "replied", "step": 2, "exchanges": {"replies": [91]}}'
  exchanges:
    '5':
      attempt: 1
    '70':
      attempt: 100
    '71':
      attempt: 101
    '72':
      attempt: 102
    '73':
      attempt: 103
    '74':
      attempt: 100
    '76':
      attempt: 100
    '77':
      attempt: 101
    '78':
      attempt: 102
    '79':
      attempt: 103
    '80':
      attempt: 104
    '81':
      attempt: 105
    '82':
      attempt: 101
    '84':
      attempt: 100
    '85':
      attempt: 101
    '86':
      attempt: 102
    '87':
      attempt: 103
    '88':
      attempt: 104
    '89':
      attempt: 105
    '90':
      attempt: 102
