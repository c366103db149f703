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
      string: '{"id":"chatcmpl-rcWsjQhTiTA1inMTRjhnFHJdphikWBEd","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":0,"input_tokens":118,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-F2nPtED7J4YPgb4bH6jsZqD2GFfsPGBV","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":118,"input_tokens":41,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-mVOJiTHuZE77zlNxuKEtGTHXDt3xExB2","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":159,"input_tokens":17,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"6 4 3 5 8 6 You are a test agent.","tools":[{"name":"read","description":"6 4 3 5 8 6 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      string: '{"id":"chatcmpl-RBaSyPQpFnDVt3rmRKiITmpDIWEd0Lpj","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":198,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"6 4 3 5 8 6 You are a test agent.","tools":[{"name":"read","description":"6 4 3 5 8 6 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}]}'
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
      string: '{"id":"chatcmpl-zNO8SEEl8tmVoAdhpxH8D3U4aGyrdga0","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":219,"input_tokens":390,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"6 4 3 5 8 6 You are a test agent.","tools":[{"name":"read","description":"6 4 3 5 8 6 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}]}'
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
      string: '{"id":"chatcmpl-A9FjChaXAMF5xsP160IV1WfnIptNUJ9R","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":608,"input_tokens":1,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: "{\n    \"model\": \"smollm2\",\n    \"max_tokens\": 1,\n    \"system\": \"6 4 3 5 8 6 You are a test agent.\",\n    \"tools\": [\n        {\n            \"name\": \"read\",\n            \"description\": \"6 4 3 5 8 6 Read a file.\",\n            \"input_schema\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            }\n        }\n    ],\n    \"messages\": [\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"metadata\": {\n        \"user_id\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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
      string: '{"id":"chatcmpl-qXFqB8VY9wJCI4LOV9QXYC4i0VvuWkbf","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":219,"input_tokens":6,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_862031","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-CMqJxAtUIon9VMLkBcexE0WnCW22eCqt","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":227,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_551155","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-5wrWfuVrl3M2hnZABCZpZpBSY6A5jInx","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":417,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_573942","description":"Fill in a form.","input_schema":{"type":"object","properties":{"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-dZIP9FffBoc1fiNeNXSBOTJitI3lw5N9","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":84,"input_tokens":269,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_261009","description":"Fill in a form.","input_schema":{"type":"object","properties":{"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-6rrLwCO5SxAkkm200KyDM6lo33RuYLlG","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":558,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_866940","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}},"required":["rows","tags","grid"]}},{"name":"shape_enum_866940","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["kind","code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-7UWHDMoD5bp9NYKxCGSZJLbmqLe9oxQ2","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":494,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_909632","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},"required":["rows","tags","grid"]}},{"name":"shape_enum_909632","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["kind","code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-i5q4if1mgxCufguqDt00zJTO83AjTKvB","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":782,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_698453","description":"Fill in a form.","input_schema":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"}},"required":["first","last","either","inner","zone"]}},{"name":"shape_enum_698453","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-yXDN2XUeMZjiuiDfhxp9R4sHt4MqrcDj","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":455,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_761943","description":"Fill in a form.","input_schema":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["first","last","either","inner","zone"]}},{"name":"shape_enum_761943","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-FfrsPMKyhVXtiayMkjPR6pcY6FLLA6gG","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":743,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_784885","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_784885","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_784885","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-YuWA1a1juHpsZFLlNCo0dnTnUix6WfhT","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":579,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_481593","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_481593","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_481593","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-rtmeH3OHz57l1uLRKVWx1OIJ7wyerCAQ","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":85,"input_tokens":937,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-lcOyMd0IYJ46Agm7PH8pn1zKq5ecGdVS","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":172,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-eP8ZkiiLE3lG6vxCcTA7jZLZfhxRCdvE","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":268,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-6e341dmDT5YA60zSVylDepsQIAcJ2raY","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":316,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-03kwA2ho7gjHBl76evpEhbSCc30YpCyy","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":220,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-clHJKtpbeUAmKPPITKxBKMraBF78VpBH","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":4,"input_tokens":321,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-cVy0YlZ7qzOmenYLcCpYUBDl9vmtckdD","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":31,"input_tokens":294,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-UWjNNujPl2dl5JZC2Aq1odUI7uBV3gJy","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":31,"input_tokens":240,"output_tokens":1}}'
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
      string: '{"id":"chatcmpl-4hKsq5Xqh81tIej5rNpS1kKM9jU99oIm","type":"message","role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":425,"output_tokens":37}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"}]}]}'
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
      string: '{"id":"chatcmpl-dfRPYCeBtdqRR25fWv1JvGJg8aWqWyhw","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":481,"input_tokens":22,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"}]}]}'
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
      string: '{"id":"chatcmpl-Lg1SUIEZpb3a3nDPxXW5rCyQSaUFLqQZ","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":531,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      string: '{"id":"chatcmpl-2zrDUQ7IKDq8oK14XwvjpBQ0PQbaLEBv","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":489,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault now."}]}]}'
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
      string: '{"id":"chatcmpl-pbIG7vx3BSnemlXcQt8mIfmzP7rrlcz5","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":500,"input_tokens":17,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault now, please."}]}]}'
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
      string: '{"id":"chatcmpl-69IBO2XNNLYZQCthJPHruiqyFdD0cvCq","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":501,"input_tokens":18,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault once, with its one code."}]}]}'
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
      string: '{"id":"chatcmpl-hhG2TW3sGw1O6Rz2ZtxSIx3gVBlVtoSp","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":500,"input_tokens":22,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault."}]}]}'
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
      string: '{"id":"chatcmpl-JETNKOkUlTfhg4P6Rfib81PCqYo7JiRh","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":489,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault now."}]}]}'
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
      string: '{"id":"chatcmpl-x4XtUVXOCIMsycGGF8EHiC5vxIuOyPW8","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":490,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault now, please."}]}]}'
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
      string: '{"id":"chatcmpl-flncORIRAF1P946sYfFUi47hoGvYlStc","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":492,"output_tokens":3}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"aGXAaEavI9tZH4zRmChoC5Rh6I5nttU6","content":"done"},{"type":"text","text":"Call the tool open_vault once, with its one code."}]}]}'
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
      string: '{"id":"chatcmpl-nDDUYELBvpVFCgeYZcMlJQpAQGlpgVsC","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":495,"output_tokens":3}}'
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
    - '{"question": "called", "step": 4, "exchanges": {"asked": [27, 28, 29, 30, 31, 32, 33, 34]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "listed", "special": []}}'
  exchanges:
    '5':
      attempt: 1
    '31':
      attempt: 1
    '32':
      attempt: 1
    '33':
      attempt: 1
    '34':
      attempt: 1
