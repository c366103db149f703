version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-1UiPA36MSh3qvPSGmDXZh35tJw02fzZI","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":0,"input_tokens":118,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-3Fo41UOWLjRZwb8TP2oQ32pU50RFbofv","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":118,"input_tokens":41,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-LwbGakqx4yhkHs8WoDFbhEvB82wTcC5D","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":159,"input_tokens":17,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"2 2 5 8 4 0 You are a test agent.","tools":[{"name":"read","description":"2 2 5 8 4 0 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-mLlnv7relgbfGWIaCMzKaefg8yMUbOsH","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":192,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"2 2 5 8 4 0 You are a test agent.","tools":[{"name":"read","description":"2 2 5 8 4 0 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-t9eUeIyICf2b2yL8n5cQDv0rEpcwoM3W","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":219,"input_tokens":390,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"2 2 5 8 4 0 You are a test agent.","tools":[{"name":"read","description":"2 2 5 8 4 0 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-57UpLVbZntNAzE8o0KalKpUiSQcpCW1o","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":608,"input_tokens":1,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: "{\n    \"model\": \"smollm2\",\n    \"max_tokens\": 1,\n    \"system\": \"2 2 5 8 4 0 You are a test agent.\",\n    \"tools\": [\n        {\n            \"name\": \"read\",\n            \"description\": \"2 2 5 8 4 0 Read a file.\",\n            \"input_schema\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            }\n        }\n    ],\n    \"messages\": [\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"metadata\": {\n        \"user_id\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-68VYggVdG5UJRKeD0dtQwz6JkWqNZ5WC","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":219,"input_tokens":6,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_608639","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description","title"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-nLfUKaWaj6jIuF9E5d7zK4ZUo6LqWPLd","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":246,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_996113","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description","title"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-fWNgMPYIS4DSOGxwC29kFb0bT392BQpT","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":484,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_782082","description":"Fill in a form.","input_schema":{"type":"object","properties":{"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"}},"required":["default","format","dry-run"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-1cESt2Y5GDIX9bupmDlbXDPuaINs2xKk","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":146,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_349632","description":"Fill in a form.","input_schema":{"type":"object","properties":{"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["default","format","dry-run"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-7P7IQ3iGshQgWe8B2IieIazYJSU9U750","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":290,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_296242","description":"Fill in a form.","input_schema":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["help","box","deep"]}},{"name":"shape_enum_296242","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]}},"required":["kind"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-S9bc08EKRHQdH6uVeoa0Fw0N2R8MJiwS","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":468,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_950715","description":"Fill in a form.","input_schema":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["help","box","deep"]}},{"name":"shape_enum_950715","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"required":["kind"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-KIKL0PAzT4VbUOzSdXaS8DAKEsnOYMRW","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":660,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_330831","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]}},"required":["rows","tags","grid","first","last"]}},{"name":"shape_enum_330831","description":"Fill in a form.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-WKQkdd3ItkyvMGO1MddPv7HPd7Jd3yoW","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":574,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_010987","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]}},"required":["rows","tags","grid","first","last"]}},{"name":"shape_enum_010987","description":"Fill in a form.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Ohkv0SxJvgiEpmUpNiJnE5HaEOBZPiP9","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":910,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_331924","description":"Fill in a form.","input_schema":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["either","inner","zone","base","mixin","labels"]}},{"name":"shape_enum_331924","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-uZmtoEe3rod3gB3tmNkx64LZeN13mXla","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":527,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_839883","description":"Fill in a form.","input_schema":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"required":["either","inner","zone","base","mixin","labels"]}},{"name":"shape_enum_839883","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-p3KV4pNmfrZ6S6esMo4d3KeIYsDXD5RU","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":863,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_576634","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_576634","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_576634","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-bue7XR8hAZ2alKfxndaRsBDxcmAOQNjJ","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":579,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_140475","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_140475","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_140475","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-RYb0lAJlDHxNBxOt0nSADcMYpdbWOThg","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":85,"input_tokens":937,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_ref_360985","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/definitions/P"}},"required":["p"],"definitions":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-U6GyPBUrpTJkm825786BeIAYF1RwmYdz","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":136,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_ref_551599","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/definitions/P"}},"required":["p"],"definitions":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-6K2tQ24BFwqBWK5N6si9oAj2pWPmaVaa","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":85,"input_tokens":182,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"set_value_298808","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string"},"p1":{"type":"string"},"p2":{"type":"string"},"p3":{"type":"string"},"p4":{"type":"string"},"p5":{"type":"string"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-MD6un77sXnnKYO2suBvWEpERUWo2Dt5I","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":172,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"set_value_119196","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","minLength":1,"maxLength":200},"p1":{"type":"string","minLength":1,"maxLength":200},"p2":{"type":"string","minLength":1,"maxLength":200},"p3":{"type":"string","minLength":1,"maxLength":200},"p4":{"type":"string","minLength":1,"maxLength":200},"p5":{"type":"string","minLength":1,"maxLength":200}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-XWODRZiIC25JHwjflYLGmfd0USB5PECd","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":31,"input_tokens":264,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"set_value_151233","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p1":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p2":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p3":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p4":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p5":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-bfeVRYQflj1D3kWtOkgO86xzoT2FdQQY","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":32,"input_tokens":311,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"set_value_614137","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","format":"date-time"},"p1":{"type":"string","format":"date-time"},"p2":{"type":"string","format":"date-time"},"p3":{"type":"string","format":"date-time"},"p4":{"type":"string","format":"date-time"},"p5":{"type":"string","format":"date-time"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-UjR1D1UgygBj6z4vOWQhXbP3YNaP9AJH","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":31,"input_tokens":216,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"set_value_948771","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p1":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p2":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p3":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p4":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p5":{"type":"string","default":"a b c d e f g h i j k l m n o p"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-55nBZcSefp8s62eYwALcsndVJVW80SQS","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":31,"input_tokens":294,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"set_value_372585","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p1":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p2":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p3":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p4":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p5":{"type":"string","title":"a b c d e f g h i j k l m n o p"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-EjMydNBUYewZN9F5MiEPhHiWMWRvWtJ1","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":31,"input_tokens":294,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"set_value_907692","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":["object","null"],"properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"p1":{"type":"string"},"p2":{"type":"string"},"p3":{"type":"string"},"p4":{"type":"string"},"p5":{"type":"string"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-EWSlHpwNLvhNgR9Mu2NprKVJRWkkjcdO","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":31,"input_tokens":240,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-fZZArmHERYeqjPQwkFui9iCHZnugysKs","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":68,"input_tokens":537,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-osBH8x5Kl4RTlnUAKJzHY7mIpqdaiXPh","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":98,"input_tokens":603,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-user-part\n"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-nvuCUq8V37gU2koWniMCTN5htM8my5D8","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":98,"input_tokens":651,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-eXOhF7XHsCHZXYfDBpwhnAubInqlxMOL","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":118,"input_tokens":583,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-gyR2P2RHlKVkGsypPGZSjIhEFEIYTvZc","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":202,"input_tokens":547,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-result-part\n"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-mAWD0ZgK6shjQzfRSPBcEFQATGw6DwOS","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":202,"input_tokens":499,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-8M7mbTaInHMvIZ2hDDpzPfO7CYy2sbQe","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":353,"input_tokens":396,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-bCLBw51pTzxFmR1GNL8wEkdRFpN3vNwV","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":182,"input_tokens":519,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-eop3FCM3pTzisAZiE3dorwisMdMxpiGU","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":182,"input_tokens":567,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":[{"type":"text","text":"Say the first-prompt-part\n"},{"type":"text","text":"Say the last-prompt-part"}],"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Go on."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-5Se9UAKR1boVrTYwsDLRC2krSCDcxv8r","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":99,"input_tokens":27,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-prompt-part\n"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-prompt-part"}],"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Go on."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-FthsMLeoxG8gFb8zs9eXmV1yvbarpbjL","type":"message","role":"assistant","content":[{"type":"text","text":"Go"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":98,"input_tokens":124,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Z1AACsU4AtU0zfe4YgsHk0R0cBG4HFOq","type":"message","role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":425,"output_tokens":37}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-QZdYlD9G6i5q0xwDKQGJnWoMb06vrtX5","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":481,"input_tokens":22,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Sk7SL5LSgPcUJwEYN3aiJfunXte6FqVB","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":531,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-hIBq0caxoTamS6A954KVOtWlIf6l0rmU","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":489,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault now."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-3qSdtDrhwZBAgA19EtyQvaJ02emMYgtN","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":500,"input_tokens":17,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault now, please."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-FIlo47ep59mOpANu5vfOfplQVykRUKot","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":501,"input_tokens":18,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault once."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-ml6f6BpUk6wZti2s7UsIMkAorPE2cexA","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":500,"input_tokens":17,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-WqiKr1i29ohUcBbXupPIEtQTf3TQzmlq","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":500,"input_tokens":16,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault now."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-60IuJLhqjssdIMLEoNbNeO3F9FNqyPhQ","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":500,"input_tokens":17,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault now, please."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-SKvYbuJxosRyyfL5KnjGfJQPG3n8Og1B","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":501,"input_tokens":18,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"KwYpxp0I7G4mQlIRx0uDbYS0Dth8qrlV","content":"done"},{"type":"text","text":"Call the tool open_vault once."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-SScNYwNGmwYJPWe1zCAF8Zih87Gt3F5Z","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":500,"input_tokens":17,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"ring_bell","description":"Ring the bell.","input_schema":{"type":"object","properties":{}}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool ring_bell."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-qKDFec10PDcWNhzymRLrcL4cUgXwPrQJ","type":"message","role":"assistant","content":[{"type":"tool_use","id":"FUkgC1qKHCeYVy0n6PNTDuwL38dma2LP","name":"ring_bell","input":{}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":394,"output_tokens":26}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"mcp__Home-Office__openSafe","description":"Look at the safe.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__Home-Office__openSafe_v2","description":"Open the safe.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx968363"]},"option_0":{"type":"string"},"option_1":{"type":"string"},"option_2":{"type":"string"},"option_3":{"type":"string"},"option_4":{"type":"string"},"option_5":{"type":"string"},"option_6":{"type":"string"},"option_7":{"type":"string"},"option_8":{"type":"string"},"option_9":{"type":"string"},"option_10":{"type":"string"},"option_11":{"type":"string"},"option_12":{"type":"string"},"option_13":{"type":"string"},"option_14":{"type":"string"},"option_15":{"type":"string"},"option_16":{"type":"string"},"option_17":{"type":"string"},"option_18":{"type":"string"},"option_19":{"type":"string"},"option_20":{"type":"string"},"option_21":{"type":"string"},"option_22":{"type":"string"},"option_23":{"type":"string"},"option_24":{"type":"string"},"option_25":{"type":"string"},"option_26":{"type":"string"},"option_27":{"type":"string"},"option_28":{"type":"string"},"option_29":{"type":"string"},"option_30":{"type":"string"},"option_31":{"type":"string"},"option_32":{"type":"string"},"option_33":{"type":"string"},"option_34":{"type":"string"},"option_35":{"type":"string"},"option_36":{"type":"string"},"option_37":{"type":"string"},"option_38":{"type":"string"},"option_39":{"type":"string"},"option_40":{"type":"string"},"option_41":{"type":"string"},"option_42":{"type":"string"},"option_43":{"type":"string"},"option_44":{"type":"string"},"option_45":{"type":"string"},"option_46":{"type":"string"},"option_47":{"type":"string"},"option_48":{"type":"string"},"option_49":{"type":"string"},"option_50":{"type":"string"},"option_51":{"type":"string"},"option_52":{"type":"string"},"option_53":{"type":"string"},"option_54":{"type":"string"},"option_55":{"type":"string"},"option_56":{"type":"string"},"option_57":{"type":"string"},"option_58":{"type":"string"},"option_59":{"type":"string"}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Call the tool read."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool write_file."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__Home-Office__openSafe_v2 once."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-VHuWZxMOheyFxBDPdB8QQCyZ76Cw87ef","type":"message","role":"assistant","content":[{"type":"tool_use","id":"cRlvZJpWDI92Wld3GVo1GpNk7uz3Wk5K","name":"mcp__Home-Office__openSafe_v2","input":{"code":"kx968363"}},{"type":"tool_use","id":"s4ZN8PgVS7ZXWTKV6UboZUQtcqecu3Ru","name":"mcp__Home-Office__openSafe_v2","input":{"code":"kx968363"}},{"type":"tool_use","id":"8WRgebzH8ladSMYq41iwgLdx0BatKcF7","name":"mcp__Home-Office__openSafe_v2","input":{}}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":1153,"input_tokens":8,"output_tokens":100}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"auto"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-jFC28STNqOkvkQAeMFyRpwJZsWgeidsV","type":"message","role":"assistant","content":[{"type":"tool_use","id":"W1nJXEhrUoGBZfxS12wmyscQqkVUwEgp","name":"open_vault","input":{"code":"kx980211"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":29,"input_tokens":423,"output_tokens":37}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"none"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-U73KH1yC10sq9Dv4j8WbaxKLzzBqVk7J","type":"message","role":"assistant","content":[{"type":"tool_use","id":"DRzzfdon40lFahnZVFj8tZ5Hf45l6OtJ","name":"open_vault","input":{"code":"kx980211"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":451,"input_tokens":1,"output_tokens":37}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"any"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Gx8cqLNKb2xYEsXwxegTA8dkFgOBDVk4","type":"message","role":"assistant","content":[{"type":"tool_use","id":"hp75yL017nXqXvHzXh0A0Ydcz11viqAr","name":"open_vault","input":{"code":"kx980211"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":451,"input_tokens":1,"output_tokens":37}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"tool","name":"open_vault"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-xWxsmkSu72XaCWMZB1THAfFpmmlsiuH3","type":"message","role":"assistant","content":[{"type":"tool_use","id":"RCSoatGSFPTEtZ2N80yaHk8g4CaCKmSY","name":"open_vault","input":{"code":"kx980211"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":451,"input_tokens":1,"output_tokens":37}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_0","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"$schema":"http://json-schema.org/draft-07/schema#"}},{"name":"sample_1","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."}}}}}}},{"name":"sample_2","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-IpVx0ntEdHbgUFAN3s4fepUna042LVIT","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":510,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_3","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}}}}}}},{"name":"sample_4","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":["string","number","null"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":["string","number","null"]}}}}}}},{"name":"sample_5","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"description":"Anything."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"description":"Anything."}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-tsaPctccVfBXEqKeRKsqKsyjbTfs8QaB","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":406,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_7","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true}}}}}}},{"name":"sample_8","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-6O5JdeZC7ebwp7kxUWi6GnLC5sipGlvj","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":294,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_10","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}}}}}}}},{"name":"sample_11","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}}}}}}}},{"name":"sample_9","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"required":[]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-3x3TeZyqljjnq1eBkXL3qOJ2zuGHMcLu","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":417,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_12","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"array","items":{}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{}}}}}}}},{"name":"sample_13","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}}}}}}}},{"name":"sample_14","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-EPewu5O7qmLwaG6L9B4AyLNTyE1hP96l","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":473,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_15","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Za3Xoyjqf9OG6vAFuqbrZEOaYEF8TxBx","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":272,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_16","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-3gx23Mzn5Hg2jP550lpWslBH77yIL8dj","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":274,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_18","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]}}}}}}},{"name":"sample_19","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]}}}}}}},{"name":"sample_20","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"enum":["a","",null]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"enum":["a","",null]}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-OWA8w1qsjIzgDD46rlwE4fU2eIce7DkV","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":508,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_21","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","enum":["v0","v1","v2","v3","v4","v5","v6","v7","v8","v9","v10","v11","v12","v13","v14","v15","v16","v17","v18","v19","v20","v21","v22","v23","v24","v25","v26","v27","v28","v29","v30","v31","v32","v33","v34","v35","v36","v37","v38","v39","v40","v41","v42","v43","v44","v45","v46","v47","v48","v49","v50","v51","v52","v53","v54","v55","v56","v57","v58","v59","v60","v61","v62","v63","v64","v65","v66","v67","v68","v69","v70","v71","v72","v73","v74","v75","v76","v77","v78","v79","v80","v81","v82","v83","v84","v85","v86","v87","v88","v89","v90","v91","v92","v93","v94","v95","v96","v97","v98","v99","v100","v101","v102","v103","v104","v105","v106","v107","v108","v109","v110","v111","v112","v113","v114","v115","v116","v117","v118","v119","v120","v121","v122","v123","v124","v125","v126","v127","v128","v129","v130","v131","v132","v133","v134","v135","v136","v137","v138","v139","v140","v141","v142","v143","v144","v145","v146","v147","v148","v149","v150","v151","v152","v153","v154","v155","v156","v157","v158","v159","v160","v161","v162","v163","v164","v165","v166","v167","v168","v169","v170","v171","v172","v173","v174","v175","v176","v177","v178","v179","v180","v181","v182","v183","v184","v185","v186","v187","v188","v189","v190","v191","v192","v193","v194","v195","v196","v197","v198","v199","v200","v201","v202","v203","v204","v205","v206","v207","v208","v209","v210","v211","v212","v213","v214","v215","v216","v217","v218","v219","v220","v221","v222","v223","v224","v225","v226","v227","v228","v229","v230","v231","v232","v233","v234","v235","v236","v237","v238","v239","v240","v241","v242","v243","v244","v245","v246","v247","v248","v249","v250","v251","v252","v253","v254","v255","v256","v257","v258","v259","v260","v261","v262","v263","v264","v265","v266","v267","v268","v269","v270","v271","v272","v273","v274","v275","v276","v277","v278","v279","v280","v281","v282","v283","v284","v285","v286","v287","v288","v289","v290","v291","v292","v293","v294","v295","v296","v297","v298","v299"]}},"required":["value"]}},{"name":"sample_22","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}}}}}}}},{"name":"sample_23","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]}}}}}}},{"name":"sample_24","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"null"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"null"}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-Z3FiHKI4w8u3uQ8TPSX7DFLvLvAbaFdp","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":2154,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_25","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."}}}}}}},{"name":"sample_26","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object"}}}}}}},{"name":"sample_27","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-MhIu5GwFte83md9H0J9hPbzcXv12VDXY","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":427,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_28","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1}}}}}}},{"name":"sample_29","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"}}}}}}},{"name":"sample_30","description":"Do it.","input_schema":{"type":"object","properties":{"a":{"anyOf":[{"type":"string"},{"type":"integer"}]},"b":{"$ref":"#/properties/a/anyOf/0"}},"required":["a","b"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-JjI8ftgxZjJ5IAtLkNopZD4mVr9KPNwA","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":449,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_31","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}}}}}}}},{"name":"sample_32","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}},"$defs":{"Node":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}}}}}},{"name":"sample_33","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."}}}}},"$defs":{"V":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-KVIs23pIu0U4qb1nJBpl0xJ4VKxUNOv9","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":524,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_34","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","$id":"https://example.com/value"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","$id":"https://example.com/value"}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-6k2Sn9DG6s4HOkrhJThaTEs09BQTeB5Z","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":221,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_36","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"oneOf":[{"type":"object","properties":{"kind":{"type":"integer","enum":[1]}},"required":["kind"]},{"type":"object","properties":{"kind":{"type":"integer","enum":[2]}},"required":["kind"]}],"discriminator":{"propertyName":"kind"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"oneOf":[{"type":"object","properties":{"kind":{"type":"integer","enum":[1]}},"required":["kind"]},{"type":"object","properties":{"kind":{"type":"integer","enum":[2]}},"required":["kind"]}],"discriminator":{"propertyName":"kind"}}}}}}}},{"name":"sample_37","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"boolean","enum":[true]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"boolean","enum":[true]}}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-WDydxgXjA0rLnOGJd2dHAbVjz8D6fGWA","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":443,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"input_examples":[{"path":"a"}],"eager_input_streaming":true},{"name":"sample_38","description":"Do it.","input_schema":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"object","properties":{"a":{"type":"string"}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},"required":["a"]}},{"name":"sample_39","description":"Do it.","input_schema":{"type":"object","properties":{"a.b":{"type":"string"},"_c":{"type":"string"},"2d":{"type":"string"}},"required":["a.b","_c","2d"]}},{"name":"sample_40","description":"Do it.","input_schema":{"type":"object","properties":{"properties":{"type":"string"},"required":{"type":"string"},"items":{"type":"string"}},"required":["properties","required","items"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"<|endoftext|> \u001b[0m {{ a"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"[{\"$ref\": \"#/a\", \"b\": null}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":""}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006"}]}],"tool_choice":{"type":"auto","disable_parallel_tool_use":true}}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-ZUAJ6N1NIF5pqYo3VSvrizJKrYM639Ln","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":32,"input_tokens":726,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_6","description":"Do it.","input_schema":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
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
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_6","description":"Do it.","input_schema":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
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
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_6","description":"Do it.","input_schema":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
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
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_6","description":"Do it.","input_schema":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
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
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"sample_6","description":"Do it.","input_schema":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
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
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-TqGxH0LD1uaDTOfFU3zIPXSP09FrCexd","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":32,"input_tokens":168,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2. Say hello."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-uZ7diX4Wp6gfV1vEVFn7LISP5OmV9iHb","type":"message","role":"assistant","content":[{"type":"tool_use","id":"ZSXebucJJEVieL7L3O5bzIzk06myIDVP","name":"read","input":{"path":"text"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":159,"input_tokens":20,"output_tokens":27}}'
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
    call.listed/unsupported/no-change:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [39]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [40]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [41]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [42, 43, 44, 45, 46, 47, 48, 49]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed"}}'
    call.shapes/unsupported/no-change:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [50]}, "given": {"wanted": {"nonces": {"ring_bell": ""}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "open_door"], "arguments": "{}", "lenient": true, "once": false}, "path": "listed", "shape": "no-arguments"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [51]}, "given": {"wanted": {"nonces": {"mcp__Home-Office__openSafe_v2": "kx968363"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "mcp__Home-Office__openSafe"], "arguments": "{\"code\": \"kx968363\"}", "lenient": true, "once": false}, "path": "listed", "shape": "large-schema"}}'
    call.choice/unsupported/no-change:
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [52]}, "given": {"choice": "auto", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [53]}, "given": {"choice": "none", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [54]}, "given": {"choice": "required", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [55]}, "given": {"choice": "named", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    accept.forms/unsupported/no-change:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [56]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [57]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [58]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [59]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [60]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [61]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [62]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [63]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [64]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [65]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [66]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [67]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [68]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [69]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [70]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"failures": [71, 72, 73, 74, 75], "control": [76]}, "given": {"scenario": {"name": "no-change", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "sample_6", "description": "Do it.", "input_schema": {"type": "object", "properties": {"value": true, "rows": {"type": "array", "items": {"type": "object", "properties": {"value": true}}}}}}], "steps": ["turn", {"call": "read"}, {"call": "read"}]}, "suspect": "valid-form", "others": ["pattern", "$ref to the root"], "rule": "boolean schema"}}'
    call.replies/unsupported/no-change:
    - '{"question": "replied", "step": 2, "exchanges": {"replies": [77]}}'
  exchanges:
    '5':
      attempt: 1
    '46':
      attempt: 1
    '47':
      attempt: 1
    '48':
      attempt: 1
    '49':
      attempt: 1
    '72':
      attempt: 100
    '73':
      attempt: 101
    '74':
      attempt: 102
    '75':
      attempt: 103
    '76':
      attempt: 100
