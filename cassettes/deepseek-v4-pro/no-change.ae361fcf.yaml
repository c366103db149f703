version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-1
    body:
      string: '{"id":"stand-in-1","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":367,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}]}'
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
      - application/json
      request-id:
      - stand-in-2
    body:
      string: '{"id":"stand-in-2","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":94,"cache_creation_input_tokens":0,"cache_read_input_tokens":367,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - application/json
      request-id:
      - stand-in-3
    body:
      string: '{"id":"stand-in-3","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":28,"cache_creation_input_tokens":0,"cache_read_input_tokens":461,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"8 9 3 3 7 9 You are a test agent.","tools":[{"name":"read","description":"8 9 3 3 7 9 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      - application/json
      request-id:
      - stand-in-7
    body:
      string: '{"id":"stand-in-7","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":504,"cache_creation_input_tokens":0,"cache_read_input_tokens":15,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"8 9 3 3 7 9 You are a test agent.","tools":[{"name":"read","description":"8 9 3 3 7 9 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}]}'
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
      - application/json
      request-id:
      - stand-in-10
    body:
      string: '{"id":"stand-in-10","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1068,"cache_creation_input_tokens":0,"cache_read_input_tokens":507,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"8 9 3 3 7 9 You are a test agent.","tools":[{"name":"read","description":"8 9 3 3 7 9 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}]}'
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
      - application/json
      request-id:
      - stand-in-13
    body:
      string: '{"id":"stand-in-13","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":1575,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\n    \"model\": \"deepseek-v4-pro\",\n    \"max_tokens\": 1,\n    \"thinking\": {\n        \"type\": \"disabled\"\n    },\n    \"system\": \"8 9 3 3 7 9 You are a test agent.\",\n    \"tools\": [\n        {\n            \"name\": \"read\",\n            \"description\": \"8 9 3 3 7 9 Read a file.\",\n            \"input_schema\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            }\n        }\n    ],\n    \"messages\": [\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"metadata\": {\n        \"user_id\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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
      - application/json
      request-id:
      - stand-in-17
    body:
      string: '{"id":"stand-in-17","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":519,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_010244","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}},"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["path","pattern","type","description","title","default","format","dry-run","help","box","deep","rows","tags","grid","first","last","either","inner","zone","base","mixin","labels"]}},{"name":"shape_enum_010244","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}},"fixed":{"type":"string","const":"Say it"}},"required":["kind","code","mode","fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-23
    body:
      string: '{"id":"stand-in-23","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1951,"cache_creation_input_tokens":0,"cache_read_input_tokens":333,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_619571","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}},"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"required":["path","pattern","type","description","title","default","format","dry-run","help","box","deep","rows","tags","grid","first","last","either","inner","zone","base","mixin","labels"]}},{"name":"shape_enum_619571","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}},"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["kind","code","mode","fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-28
    body:
      string: '{"id":"stand-in-28","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":3247,"cache_creation_input_tokens":0,"cache_read_input_tokens":333,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_576634","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_576634","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_576634","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-32
    body:
      string: '{"id":"stand-in-32","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":671,"cache_creation_input_tokens":0,"cache_read_input_tokens":333,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_140475","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_140475","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_140475","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-35
    body:
      string: '{"id":"stand-in-35","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1031,"cache_creation_input_tokens":0,"cache_read_input_tokens":333,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_ref_360985","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/definitions/P"}},"required":["p"],"definitions":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-39
    body:
      string: '{"id":"stand-in-39","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":162,"cache_creation_input_tokens":0,"cache_read_input_tokens":333,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_ref_551599","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/definitions/P"}},"required":["p"],"definitions":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-43
    body:
      string: '{"id":"stand-in-43","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":210,"cache_creation_input_tokens":0,"cache_read_input_tokens":333,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"set_value_298808","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string"},"p1":{"type":"string"},"p2":{"type":"string"},"p3":{"type":"string"},"p4":{"type":"string"},"p5":{"type":"string"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-48
    body:
      string: '{"id":"stand-in-48","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":209,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"set_value_119196","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","minLength":1,"maxLength":200},"p1":{"type":"string","minLength":1,"maxLength":200},"p2":{"type":"string","minLength":1,"maxLength":200},"p3":{"type":"string","minLength":1,"maxLength":200},"p4":{"type":"string","minLength":1,"maxLength":200},"p5":{"type":"string","minLength":1,"maxLength":200}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-52
    body:
      string: '{"id":"stand-in-52","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":293,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"set_value_151233","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p1":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p2":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p3":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p4":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"},"p5":{"type":"string","pattern":"^(a b c d e f g h i j k l m n o p)$"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-54
    body:
      string: '{"id":"stand-in-54","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":371,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"set_value_614137","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","format":"date-time"},"p1":{"type":"string","format":"date-time"},"p2":{"type":"string","format":"date-time"},"p3":{"type":"string","format":"date-time"},"p4":{"type":"string","format":"date-time"},"p5":{"type":"string","format":"date-time"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-58
    body:
      string: '{"id":"stand-in-58","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":269,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"set_value_948771","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p1":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p2":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p3":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p4":{"type":"string","default":"a b c d e f g h i j k l m n o p"},"p5":{"type":"string","default":"a b c d e f g h i j k l m n o p"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-62
    body:
      string: '{"id":"stand-in-62","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":347,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"set_value_372585","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p1":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p2":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p3":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p4":{"type":"string","title":"a b c d e f g h i j k l m n o p"},"p5":{"type":"string","title":"a b c d e f g h i j k l m n o p"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-66
    body:
      string: '{"id":"stand-in-66","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":347,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"set_value_907692","description":"Set a value.","input_schema":{"type":"object","properties":{"p0":{"type":["object","null"],"properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"p1":{"type":"string"},"p2":{"type":"string"},"p3":{"type":"string"},"p4":{"type":"string"},"p5":{"type":"string"}},"required":["p0","p1","p2","p3","p4","p5"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-69
    body:
      string: '{"id":"stand-in-69","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":292,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"Say the system-prompt","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"line line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nSay the end-of-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}]}'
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
      - application/json
      request-id:
      - stand-in-104
    body:
      string: '{"id":"stand-in-104","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":2942,"cache_creation_input_tokens":0,"cache_read_input_tokens":15,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the system-prompt","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-user-part\n"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-result-part\n"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"line line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nline line line line line line line line line line line line line line line line\nSay note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the end-of-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the result\n"}]}]}'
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
      - application/json
      request-id:
      - stand-in-108
    body:
      string: '{"id":"stand-in-108","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":3854,"cache_creation_input_tokens":0,"cache_read_input_tokens":15,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":[{"type":"text","text":"Say the first-prompt-part\n"},{"type":"text","text":"Say the last-prompt-part"}],"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Go on."}]}]}'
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
      - application/json
      request-id:
      - stand-in-112
    body:
      string: '{"id":"stand-in-112","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":360,"cache_creation_input_tokens":0,"cache_read_input_tokens":15,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":[{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-prompt-part\n"},{"type":"text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-prompt-part"}],"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Go on."}]}]}'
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
      - application/json
      request-id:
      - stand-in-116
    body:
      string: '{"id":"stand-in-116","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":456,"cache_creation_input_tokens":0,"cache_read_input_tokens":15,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      - application/json
      request-id:
      - stand-in-8
    body:
      string: '{"id":"stand-in-8","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"tool_use","id":"call_00_I54KFHzzSN3lfJdtIbkU3551","name":"open_vault","input":{"code":"kx980211"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":616,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":40,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_00_I54KFHzzSN3lfJdtIbkU3551","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_00_I54KFHzzSN3lfJdtIbkU3551","content":"done"}]}]}'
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
      - application/json
      request-id:
      - stand-in-12
    body:
      string: '{"id":"stand-in-12","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":102,"cache_creation_input_tokens":0,"cache_read_input_tokens":885,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_00_I54KFHzzSN3lfJdtIbkU3551","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_00_I54KFHzzSN3lfJdtIbkU3551","content":"done"}]}]}'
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
      - application/json
      request-id:
      - stand-in-15
    body:
      string: '{"id":"stand-in-15","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":782,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_00_I54KFHzzSN3lfJdtIbkU3551","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_00_I54KFHzzSN3lfJdtIbkU3551","content":"done"},{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      - application/json
      request-id:
      - stand-in-18
    body:
      string: '{"id":"stand-in-18","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"tool_use","id":"call_00_UkQkpph7wfrweRU2zNGb1844","name":"open_vault","input":{"code":"kx980211"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":16,"cache_creation_input_tokens":0,"cache_read_input_tokens":978,"output_tokens":40,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_00_I54KFHzzSN3lfJdtIbkU3551","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_00_I54KFHzzSN3lfJdtIbkU3551","content":"done"},{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_00_UkQkpph7wfrweRU2zNGb1844","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_00_UkQkpph7wfrweRU2zNGb1844","content":"done"}]}]}'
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
      - application/json
      request-id:
      - stand-in-22
    body:
      string: '{"id":"stand-in-22","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":102,"cache_creation_input_tokens":0,"cache_read_input_tokens":994,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":2048,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"fill_form\",\"description\":\"Fill in a form.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"code\":{\"type\":\"string\",\"enum\":[\"kx715699\"]},\"count\":{\"type\":\"integer\",\"enum\":[42]},\"label\":{\"type\":\"string\",\"enum\":[\"after a number\"]},\"offset\":{\"type\":\"integer\",\"enum\":[-7]},\"zero\":{\"type\":\"integer\",\"enum\":[0]},\"ratio\":{\"type\":\"number\",\"enum\":[0.25]},\"latitude\":{\"type\":\"number\",\"enum\":[-33.868819721]},\"serial\":{\"type\":\"integer\",\"enum\":[123456789012345]},\"enabled\":{\"type\":\"boolean\",\"enum\":[false]},\"forced\":{\"type\":\"boolean\",\"enum\":[true]},\"note\":{\"type\":\"string\",\"enum\":[\"after a boolean\"]},\"parent\":{\"type\":\"null\",\"enum\":[null]},\"postcode\":{\"type\":\"string\",\"enum\":[\"02134\"]},\"order\":{\"type\":\"string\",\"enum\":[\"12345\"]},\"version\":{\"type\":\"string\",\"enum\":[\"3.10\"]},\"answer\":{\"type\":\"string\",\"enum\":[\"true\"]},\"word\":{\"type\":\"string\",\"enum\":[\"null\"]},\"snippet\":{\"type\":\"string\",\"enum\":[\"{\\\"a\\\": [1]}\"]},\"empty\":{\"type\":\"string\",\"enum\":[\"\"]},\"script\":{\"type\":\"string\",\"enum\":[\"  if a < b && c > \\\"d\\\":\\n\\tprint('C:\\\\new') # </p> &amp; {x}\\n\"]},\"city\":{\"type\":\"string\",\"enum\":[\"Zürich, 東京 \U0001F310\"]},\"box\":{\"type\":\"object\",\"properties\":{\"size\":{\"type\":\"integer\",\"enum\":[3]},\"label\":{\"type\":\"string\",\"enum\":[\"top\"]}},\"required\":[\"size\",\"label\"]},\"tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"enum\":[\"red\"]},\"minItems\":1,\"maxItems\":1},\"rows\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"integer\",\"enum\":[1]}},\"required\":[\"id\"]},\"minItems\":1,\"maxItems\":1},\"grid\":{\"type\":\"array\",\"items\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"enum\":[2]},\"minItems\":1,\"maxItems\":1},\"minItems\":1,\"maxItems\":1},\"no_tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"enum\":[[]]},\"no_box\":{\"type\":\"object\",\"properties\":{},\"enum\":[{}]},\"name\":{\"type\":\"string\",\"enum\":[\"Ada\"]},\"arguments\":{\"type\":\"string\",\"enum\":[\"-v\"]},\"file-path\":{\"type\":\"string\",\"enum\":[\"a/b.txt\"]},\"total\":{\"type\":\"number\",\"enum\":[100000000000001]},\"limit\":{\"anyOf\":[{\"type\":\"integer\",\"enum\":[5]},{\"type\":\"null\"}]},\"filter\":{\"anyOf\":[{\"type\":\"object\",\"properties\":{\"on\":{\"type\":\"boolean\",\"enum\":[true]}},\"required\":[\"on\"]},{\"type\":\"null\"}]},\"ids\":{\"oneOf\":[{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"enum\":[6]},\"minItems\":1,\"maxItems\":1},{\"type\":\"string\",\"enum\":[\"all\"]}]},\"owner\":{\"type\":[\"string\",\"null\"],\"enum\":[null]},\"page\":{\"type\":[\"integer\",\"null\"],\"enum\":[3]},\"size\":{\"$ref\":\"#/$defs/Size\"},\"essay\":{\"type\":\"string\",\"enum\":[\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"]}},\"required\":[\"code\",\"count\",\"label\",\"offset\",\"zero\",\"ratio\",\"latitude\",\"serial\",\"enabled\",\"forced\",\"note\",\"parent\",\"postcode\",\"order\",\"version\",\"answer\",\"word\",\"snippet\",\"empty\",\"script\",\"city\",\"box\",\"tags\",\"rows\",\"grid\",\"no_tags\",\"no_box\",\"name\",\"arguments\",\"file-path\",\"total\",\"limit\",\"filter\",\"ids\",\"owner\",\"page\",\"size\",\"essay\"],\"$defs\":{\"Size\":{\"type\":\"object\",\"properties\":{\"width\":{\"type\":\"integer\",\"enum\":[2]}},\"required\":[\"width\"]}}}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"write_file\",\"description\":\"Create a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"},\"content\":{\"type\":\"string\"}},\"required\":[\"path\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00001\",\"name\":\"read\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00001\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00003\",\"name\":\"write_file\",\"input\":{\"path\":\"text\",\"content\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00003\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Call the tool fill_form. Beside its code, give exactly: {\\\"count\\\": 42, \\\"label\\\": \\\"after a number\\\", \\\"offset\\\": -7, \\\"zero\\\": 0, \\\"ratio\\\": 0.25, \\\"latitude\\\": -33.868819721, \\\"serial\\\": 123456789012345, \\\"enabled\\\": false, \\\"forced\\\": true, \\\"note\\\": \\\"after a boolean\\\", \\\"parent\\\": null, \\\"postcode\\\": \\\"02134\\\", \\\"order\\\": \\\"12345\\\", \\\"version\\\": \\\"3.10\\\", \\\"answer\\\": \\\"true\\\", \\\"word\\\": \\\"null\\\", \\\"snippet\\\": \\\"{\\\\\\\"a\\\\\\\": [1]}\\\", \\\"empty\\\": \\\"\\\", \\\"script\\\": \\\"  if a < b && c > \\\\\\\"d\\\\\\\":\\\\n\\\\tprint('C:\\\\\\\\new') # </p> &amp; {x}\\\\n\\\", \\\"city\\\": \\\"Zürich, 東京 \U0001F310\\\", \\\"box\\\": {\\\"size\\\": 3, \\\"label\\\": \\\"top\\\"}, \\\"tags\\\": [\\\"red\\\"], \\\"rows\\\": [{\\\"id\\\": 1}], \\\"grid\\\": [[2]], \\\"no_tags\\\": [], \\\"no_box\\\": {}, \\\"name\\\": \\\"Ada\\\", \\\"arguments\\\": \\\"-v\\\", \\\"file-path\\\": \\\"a/b.txt\\\", \\\"total\\\": 100000000000001, \\\"limit\\\": 5, \\\"filter\\\": {\\\"on\\\": true}, \\\"ids\\\": [6], \\\"owner\\\": null, \\\"page\\\": 3, \\\"size\\\": {\\\"width\\\": 2}, \\\"essay\\\": \\\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\\\"}\"}]}]}"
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
      - application/json
      request-id:
      - stand-in-129
    body:
      string: "{\"id\":\"stand-in-129\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"deepseek-v4-pro\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call_00_wKFCM8haf3LhOIOWveCw6437\",\"name\":\"fill_form\",\"input\":{\"code\":\"kx715699\",\"count\":42,\"label\":\"after a number\",\"offset\":-7,\"zero\":0,\"ratio\":0.25,\"latitude\":-33.868819721,\"serial\":123456789012345,\"enabled\":false,\"forced\":true,\"note\":\"after a boolean\",\"parent\":null,\"postcode\":\"02134\",\"order\":\"12345\",\"version\":\"3.10\",\"answer\":\"true\",\"word\":\"null\",\"snippet\":\"{\\\"a\\\": [1]}\",\"empty\":\"\",\"script\":\"  if a < b && c > \\\"d\\\":\\n\\tprint('C:\\\\new') # </p> &amp; {x}\\n\",\"city\":\"Zürich, 東京 \U0001F310\",\"box\":{\"size\":3,\"label\":\"top\"},\"tags\":[\"red\"],\"rows\":[{\"id\":1}],\"grid\":[[2]],\"no_tags\":[],\"no_box\":{},\"name\":\"Ada\",\"arguments\":\"-v\",\"file-path\":\"a/b.txt\",\"total\":100000000000001,\"limit\":5,\"filter\":{\"on\":true},\"ids\":[6],\"owner\":null,\"page\":3,\"size\":{\"width\":2},\"essay\":\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}}],\"stop_reason\":\"tool_use\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":0,\"cache_creation_input_tokens\":0,\"cache_read_input_tokens\":3582,\"output_tokens\":1001,\"service_tier\":\"standard\"}}"
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"ring_bell","description":"Ring the bell.","input_schema":{"type":"object","properties":{}}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool ring_bell."}]}]}'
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
      - application/json
      request-id:
      - stand-in-139
    body:
      string: '{"id":"stand-in-139","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"tool_use","id":"call_00_m4WP9B7ZtGRfNhoTdsSm9012","name":"ring_bell","input":{}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":495,"cache_creation_input_tokens":0,"cache_read_input_tokens":351,"output_tokens":23,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__Home-Office__openSafe","description":"Look at the safe.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__Home-Office__openSafe_v2","description":"Open the safe.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx968363"]},"option_0":{"type":"string"},"option_1":{"type":"string"},"option_2":{"type":"string"},"option_3":{"type":"string"},"option_4":{"type":"string"},"option_5":{"type":"string"},"option_6":{"type":"string"},"option_7":{"type":"string"},"option_8":{"type":"string"},"option_9":{"type":"string"},"option_10":{"type":"string"},"option_11":{"type":"string"},"option_12":{"type":"string"},"option_13":{"type":"string"},"option_14":{"type":"string"},"option_15":{"type":"string"},"option_16":{"type":"string"},"option_17":{"type":"string"},"option_18":{"type":"string"},"option_19":{"type":"string"},"option_20":{"type":"string"},"option_21":{"type":"string"},"option_22":{"type":"string"},"option_23":{"type":"string"},"option_24":{"type":"string"},"option_25":{"type":"string"},"option_26":{"type":"string"},"option_27":{"type":"string"},"option_28":{"type":"string"},"option_29":{"type":"string"},"option_30":{"type":"string"},"option_31":{"type":"string"},"option_32":{"type":"string"},"option_33":{"type":"string"},"option_34":{"type":"string"},"option_35":{"type":"string"},"option_36":{"type":"string"},"option_37":{"type":"string"},"option_38":{"type":"string"},"option_39":{"type":"string"},"option_40":{"type":"string"},"option_41":{"type":"string"},"option_42":{"type":"string"},"option_43":{"type":"string"},"option_44":{"type":"string"},"option_45":{"type":"string"},"option_46":{"type":"string"},"option_47":{"type":"string"},"option_48":{"type":"string"},"option_49":{"type":"string"},"option_50":{"type":"string"},"option_51":{"type":"string"},"option_52":{"type":"string"},"option_53":{"type":"string"},"option_54":{"type":"string"},"option_55":{"type":"string"},"option_56":{"type":"string"},"option_57":{"type":"string"},"option_58":{"type":"string"},"option_59":{"type":"string"}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__Home-Office__openSafe_v2."}]}]}'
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
      - application/json
      request-id:
      - stand-in-147
    body:
      string: '{"id":"stand-in-147","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"tool_use","id":"call_00_vYoZZhRXszKOc474sk296718","name":"mcp__Home-Office__openSafe_v2","input":{"code":"kx968363","option_0":"text","option_1":"text","option_2":"text","option_3":"text","option_4":"text","option_5":"text","option_6":"text","option_7":"text","option_8":"text","option_9":"text","option_10":"text","option_11":"text","option_12":"text","option_13":"text","option_14":"text","option_15":"text","option_16":"text","option_17":"text","option_18":"text","option_19":"text","option_20":"text","option_21":"text","option_22":"text","option_23":"text","option_24":"text","option_25":"text","option_26":"text","option_27":"text","option_28":"text","option_29":"text","option_30":"text","option_31":"text","option_32":"text","option_33":"text","option_34":"text","option_35":"text","option_36":"text","option_37":"text","option_38":"text","option_39":"text","option_40":"text","option_41":"text","option_42":"text","option_43":"text","option_44":"text","option_45":"text","option_46":"text","option_47":"text","option_48":"text","option_49":"text","option_50":"text","option_51":"text","option_52":"text","option_53":"text","option_54":"text","option_55":"text","option_56":"text","option_57":"text","option_58":"text","option_59":"text"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":1612,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1108,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"auto"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      - application/json
      request-id:
      - stand-in-134
    body:
      string: '{"id":"stand-in-134","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"tool_use","id":"call_00_rATvUo1MTDqw0Ovk88169460","name":"open_vault","input":{"code":"kx980211"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":885,"output_tokens":40,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"none"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      - application/json
      request-id:
      - stand-in-138
    body:
      string: '{"id":"stand-in-138","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":152,"cache_creation_input_tokens":0,"cache_read_input_tokens":160,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"any"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      - application/json
      request-id:
      - stand-in-143
    body:
      string: '{"id":"stand-in-143","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"tool_use","id":"call_00_eiL2Wzz9kPCi1HZvfCBg6743","name":"open_vault","input":{"code":"kx980211"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":885,"output_tokens":40,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"tool","name":"open_vault"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      - application/json
      request-id:
      - stand-in-145
    body:
      string: '{"id":"stand-in-145","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"tool_use","id":"call_00_KACAOasberZREm9ZcWqa9994","name":"open_vault","input":{"code":"kx980211"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":398,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":40,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"cache_control":{"type":"ephemeral"}},{"name":"sample_0","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"$schema":"http://json-schema.org/draft-07/schema#"}},{"name":"sample_1","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","title":"V","examples":["a"],"deprecated":true,"$comment":"A."}}}}}}},{"name":"sample_10","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","patternProperties":{"^a":{"type":"string"}}}}}}}}},{"name":"sample_11","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","propertyNames":{"type":"string"}}}}}}}},{"name":"sample_12","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"array","items":{}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{}}}}}}}},{"name":"sample_13","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","prefixItems":[{"type":"string"},{"type":"integer"}],"items":{"type":"string"}}}}}}}},{"name":"sample_14","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"array","items":{"type":"string"},"maxItems":5000,"uniqueItems":true}}}}}}},{"name":"sample_15","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"number","exclusiveMinimum":0,"maximum":9007199254740991,"multipleOf":0.5}}}}}}},{"name":"sample_16","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"text":{"type":"string","minLength":1,"maxLength":100000}},"required":["text"]}}}}}}},{"name":"sample_17","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","pattern":"\\d+\\.\\w*(?:-[a-z]+)?"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","pattern":"\\d+\\.\\w*(?:-[a-z]+)?"}}}}}}},{"name":"sample_18","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","properties":{"uri":{"type":"string","format":"uri"},"email":{"type":"string","format":"email"},"uuid":{"type":"string","format":"uuid"}},"required":["uri","email","uuid"]}}}}}}},{"name":"sample_19","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"integer","enum":[1,2]}}}}}}},{"name":"sample_2","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","x-order":1,"nullable":true}}}}}}},{"name":"sample_20","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"enum":["a","",null]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"enum":["a","",null]}}}}}}},{"name":"sample_21","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","enum":["v0","v1","v2","v3","v4","v5","v6","v7","v8","v9","v10","v11","v12","v13","v14","v15","v16","v17","v18","v19","v20","v21","v22","v23","v24","v25","v26","v27","v28","v29","v30","v31","v32","v33","v34","v35","v36","v37","v38","v39","v40","v41","v42","v43","v44","v45","v46","v47","v48","v49","v50","v51","v52","v53","v54","v55","v56","v57","v58","v59","v60","v61","v62","v63","v64","v65","v66","v67","v68","v69","v70","v71","v72","v73","v74","v75","v76","v77","v78","v79","v80","v81","v82","v83","v84","v85","v86","v87","v88","v89","v90","v91","v92","v93","v94","v95","v96","v97","v98","v99","v100","v101","v102","v103","v104","v105","v106","v107","v108","v109","v110","v111","v112","v113","v114","v115","v116","v117","v118","v119","v120","v121","v122","v123","v124","v125","v126","v127","v128","v129","v130","v131","v132","v133","v134","v135","v136","v137","v138","v139","v140","v141","v142","v143","v144","v145","v146","v147","v148","v149","v150","v151","v152","v153","v154","v155","v156","v157","v158","v159","v160","v161","v162","v163","v164","v165","v166","v167","v168","v169","v170","v171","v172","v173","v174","v175","v176","v177","v178","v179","v180","v181","v182","v183","v184","v185","v186","v187","v188","v189","v190","v191","v192","v193","v194","v195","v196","v197","v198","v199","v200","v201","v202","v203","v204","v205","v206","v207","v208","v209","v210","v211","v212","v213","v214","v215","v216","v217","v218","v219","v220","v221","v222","v223","v224","v225","v226","v227","v228","v229","v230","v231","v232","v233","v234","v235","v236","v237","v238","v239","v240","v241","v242","v243","v244","v245","v246","v247","v248","v249","v250","v251","v252","v253","v254","v255","v256","v257","v258","v259","v260","v261","v262","v263","v264","v265","v266","v267","v268","v269","v270","v271","v272","v273","v274","v275","v276","v277","v278","v279","v280","v281","v282","v283","v284","v285","v286","v287","v288","v289","v290","v291","v292","v293","v294","v295","v296","v297","v298","v299"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","enum":["v0","v1","v2","v3","v4","v5","v6","v7","v8","v9","v10","v11","v12","v13","v14","v15","v16","v17","v18","v19","v20","v21","v22","v23","v24","v25","v26","v27","v28","v29","v30","v31","v32","v33","v34","v35","v36","v37","v38","v39","v40","v41","v42","v43","v44","v45","v46","v47","v48","v49","v50","v51","v52","v53","v54","v55","v56","v57","v58","v59","v60","v61","v62","v63","v64","v65","v66","v67","v68","v69","v70","v71","v72","v73","v74","v75","v76","v77","v78","v79","v80","v81","v82","v83","v84","v85","v86","v87","v88","v89","v90","v91","v92","v93","v94","v95","v96","v97","v98","v99","v100","v101","v102","v103","v104","v105","v106","v107","v108","v109","v110","v111","v112","v113","v114","v115","v116","v117","v118","v119","v120","v121","v122","v123","v124","v125","v126","v127","v128","v129","v130","v131","v132","v133","v134","v135","v136","v137","v138","v139","v140","v141","v142","v143","v144","v145","v146","v147","v148","v149","v150","v151","v152","v153","v154","v155","v156","v157","v158","v159","v160","v161","v162","v163","v164","v165","v166","v167","v168","v169","v170","v171","v172","v173","v174","v175","v176","v177","v178","v179","v180","v181","v182","v183","v184","v185","v186","v187","v188","v189","v190","v191","v192","v193","v194","v195","v196","v197","v198","v199","v200","v201","v202","v203","v204","v205","v206","v207","v208","v209","v210","v211","v212","v213","v214","v215","v216","v217","v218","v219","v220","v221","v222","v223","v224","v225","v226","v227","v228","v229","v230","v231","v232","v233","v234","v235","v236","v237","v238","v239","v240","v241","v242","v243","v244","v245","v246","v247","v248","v249","v250","v251","v252","v253","v254","v255","v256","v257","v258","v259","v260","v261","v262","v263","v264","v265","v266","v267","v268","v269","v270","v271","v272","v273","v274","v275","v276","v277","v278","v279","v280","v281","v282","v283","v284","v285","v286","v287","v288","v289","v290","v291","v292","v293","v294","v295","v296","v297","v298","v299"]}}}}}}},{"name":"sample_22","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","not":{"enum":["a"]}}}}}}}},{"name":"sample_23","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"not":{}},{"type":"string"}]}}}}}}},{"name":"sample_24","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"null"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"null"}}}}}}},{"name":"sample_25","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"V."}}}}}}},{"name":"sample_26","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object"}}}}}}},{"name":"sample_27","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","contentEncoding":"base64","readOnly":true}}}}}}},{"name":"sample_28","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","dependentRequired":{"a":["b"]},"minProperties":1}}}}}}},{"name":"sample_29","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string","pattern":"^(?!\\.)[\\w.+-]+@[^\\s]+$"}}}}}}},{"name":"sample_3","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}}}}}}},{"name":"sample_30","description":"Do it.","input_schema":{"type":"object","properties":{"a":{"anyOf":[{"type":"string"},{"type":"integer"}]},"b":{"$ref":"#/properties/a/anyOf/0"}},"required":["a","b"]}},{"name":"sample_31","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","if":{"required":["a"]},"then":{"required":["b"]}}}}}}}},{"name":"sample_32","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}},"$defs":{"Node":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/Node"}}}}}}}}},{"name":"sample_33","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"$ref":"#/$defs/V","description":"V."}}}}},"$defs":{"V":{"type":"string"}}}},{"name":"sample_34","description":"Do it.","input_schema":{"type":"object","properties":{"properties":{"type":"string"},"required":{"type":"string"},"items":{"type":"string"}},"required":["properties","required","items"]}},{"name":"sample_4","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":["string","number","null"]},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":["string","number","null"]}}}}}}},{"name":"sample_5","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"description":"Anything."},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"description":"Anything."}}}}}}},{"name":"sample_6","description":"Do it.","input_schema":{"type":"object","properties":{"value":true,"rows":{"type":"array","items":{"type":"object","properties":{"value":true}}}}}},{"name":"sample_7","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"object","additionalProperties":true}}}}}}},{"name":"sample_8","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"additionalProperties":false}},{"name":"sample_9","description":"Do it.","input_schema":{"type":"object","properties":{"value":{"type":"string"},"rows":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}},"required":[]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"<|endoftext|> \u001b[0m {{ a"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"[{\"$ref\": \"#/a\", \"b\": null}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":""}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","is_error":true}]}],"tool_choice":{"type":"auto","disable_parallel_tool_use":true}}'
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
      - application/json
      request-id:
      - stand-in-153
    body:
      string: '{"id":"stand-in-153","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":9545,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":2048,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2. Say hello."}]}]}'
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
      - application/json
      request-id:
      - stand-in-154
    body:
      string: '{"id":"stand-in-154","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":15,"cache_creation_input_tokens":0,"cache_read_input_tokens":477,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    baseline/unsupported/no-change:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [2]}}'
    deliver.calibrate/unsupported/no-change:
    - '{"question": "text-counted", "step": 1, "exchanges": {"before": [3], "after": [4, 5]}, "given": {"at_least": 660}}'
    - '{"question": "size-counted", "step": 1, "exchanges": {"before": [3], "after": [6]}, "given": {"size": "the request"}}'
    deliver.features.listed/unsupported/no-change:
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [7], "after": [8]}, "given": {"features": ["all-of", "const", "enum", "items", "map", "nested", "property", "union"], "path": "listed", "at_least": 1272}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [9], "after": [10]}, "given": {"features": ["ref"], "path": "listed", "at_least": 216}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [11], "after": [12]}, "given": {"features": ["ref"], "path": "listed", "at_least": 32, "place": "a target in `definitions`", "place_id": "defined", "unusual": true}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [13], "after": [14]}, "given": {"keyword": "bounds"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [13], "after": [15]}, "given": {"keyword": "pattern"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [13], "after": [16]}, "given": {"keyword": "format"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [13], "after": [17]}, "given": {"keyword": "default"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [13], "after": [18]}, "given": {"keyword": "title"}}'
    - '{"question": "keyword-shown", "step": 0, "exchanges": {"before": [13], "after": [19]}, "given": {"keyword": "type list"}}'
    - '{"question": "feature-shown", "step": 0, "exchanges": {"before": [13], "after": [19]}, "given": {"features": ["nested"], "path": "listed", "at_least": 32, "place": "a nullable object''s property", "place_id": "a nullable object''s property", "unusual": true}}'
    deliver.conversation/unsupported/no-change:
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [20], "after": [21]}, "given": {"subjects": ["earlier-words", "past-call", "result", "system-prompt"], "at_least": 888}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [22], "after": [23]}, "given": {"subjects": ["system-prompt"], "at_least": 72}}'
    call.listed/unsupported/no-change:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [24]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [25]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [26]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [27]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [28]}}'
    call.shapes/unsupported/no-change:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [29]}, "given": {"wanted": {"nonces": {"fill_form": "kx715699"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file"], "arguments": "{\"code\": \"kx715699\", \"count\": 42, \"label\": \"after a number\", \"offset\": -7, \"zero\": 0, \"ratio\": 0.25, \"latitude\": -33.868819721, \"serial\": 123456789012345, \"enabled\": false, \"forced\": true, \"note\": \"after a boolean\", \"parent\": null, \"postcode\": \"02134\", \"order\": \"12345\", \"version\": \"3.10\", \"answer\": \"true\", \"word\": \"null\", \"snippet\": \"{\\\"a\\\": [1]}\", \"empty\": \"\", \"script\": \"  if a < b && c > \\\"d\\\":\\n\\tprint(''C:\\\\new'') # </p> &amp; {x}\\n\", \"city\": \"Z\\u00fcrich, \\u6771\\u4eac \\ud83c\\udf10\", \"box\": {\"size\": 3, \"label\": \"top\"}, \"tags\": [\"red\"], \"rows\": [{\"id\": 1}], \"grid\": [[2]], \"no_tags\": [], \"no_box\": {}, \"name\": \"Ada\", \"arguments\": \"-v\", \"file-path\": \"a/b.txt\", \"total\": 100000000000001, \"limit\": 5, \"filter\": {\"on\": true}, \"ids\": [6], \"owner\": null, \"page\": 3, \"size\": {\"width\": 2}, \"essay\": \"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}", "lenient": true}, "path": "listed", "shape": "every-type"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [30]}, "given": {"wanted": {"nonces": {"ring_bell": ""}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "open_door"], "arguments": "{}", "lenient": true}, "path": "listed", "shape": "no-arguments"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [31]}, "given": {"wanted": {"nonces": {"mcp__Home-Office__openSafe_v2": "kx968363"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "mcp__Home-Office__openSafe"], "arguments": "{\"code\": \"kx968363\"}", "lenient": true}, "path": "listed", "shape": "large-schema"}}'
    call.choice/unsupported/no-change:
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [32]}, "given": {"choice": "auto", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [33]}, "given": {"choice": "none", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [34]}, "given": {"choice": "required", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [35]}, "given": {"choice": "named", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    accept.forms/unsupported/no-change:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [36]}}'
    call.replies/unsupported/no-change:
    - '{"question": "replied", "step": 2, "exchanges": {"replies": [37]}}'
  exchanges:
    '5':
      attempt: 1
