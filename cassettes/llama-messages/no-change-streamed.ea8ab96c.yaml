version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-aEEkZo0zeUxiOwNOt2JfMogiW6MiH81h","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":117,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"I"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-Ne3YlHBKUDuU5DKumoN8GgIYthF3n0sz","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":118,"input_tokens":41,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-2235u0tAjKn1BvKBJJzcwtSuovMf9E0P","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":159,"input_tokens":17,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"7 3 6 9 4 3 You are a test agent.","tools":[{"name":"read","description":"7 3 6 9 4 3 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-FrxRH8gjllTAgIqptEwpA4EQkf4sWjeJ","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":33,"input_tokens":192,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"7 3 6 9 4 3 You are a test agent.","tools":[{"name":"read","description":"7 3 6 9 4 3 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-S473HaYWje1Cfq8zmnx0YNk3EdbeTswr","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":219,"input_tokens":390,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"7 3 6 9 4 3 You are a test agent.","tools":[{"name":"read","description":"7 3 6 9 4 3 Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-oH5BsxoRBOUmcKjucoPwUWqhNT5o7GHI","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":608,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: "{\n    \"model\": \"smollm2\",\n    \"max_tokens\": 1,\n    \"system\": \"7 3 6 9 4 3 You are a test agent.\",\n    \"tools\": [\n        {\n            \"name\": \"read\",\n            \"description\": \"7 3 6 9 4 3 Read a file.\",\n            \"input_schema\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            }\n        }\n    ],\n    \"messages\": [\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"role\": \"assistant\",\n            \"content\": [\n                {\n                    \"type\": \"text\",\n                    \"text\": \"OK.\"\n                }\n            ]\n        },\n        {\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"stream\": true,\n    \"metadata\": {\n        \"user_id\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-sNokbYqDONOT250A0pbnvBBEgZjY9BVP","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":219,"input_tokens":6,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-eu1wRYoZGUefLVIdYC9smdo4l27V4pjs","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":425,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"code"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"k"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"x"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"8"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"0"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"2"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":37}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-a8zy7PfEsdhVHdLbUAtv9i86TeLGySgI","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":481,"input_tokens":22,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-pwmCkp7cg7JhGBPnAlO6GuFdvj7COkQV","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":493,"input_tokens":27,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door now."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-DcfJLuYtKF8HUHmYFATZ5q5AFSGUQkt0","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":504,"input_tokens":17,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door now, please."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-2caYQUjJCPl6NhblTXmcmPcvV17uqL82","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":505,"input_tokens":18,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door once, with its one code."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-MdJLrWUe3Ii7vMGbzDKnkdnkKFykiEmA","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":504,"input_tokens":22,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-F1d00hFvKREz9CRpYZ8BiHIkwpaPrZnz","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":504,"input_tokens":16,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door now."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-HQtg6caZbf3dRaMRxCnPyiKX7zoU0q2v","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":504,"input_tokens":17,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door now, please."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-wfvuFeY1bZlvQ5omP4WHbHEDkDA2LjIB","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":505,"input_tokens":18,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"n7WGeVdxH1G47JLGUIdg2uiNDV39Cgt6","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door once, with its one code."}]}],"stream":true}'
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
      - text/event-stream
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-brovvPNbaKZtagPocvbVj3Sd56MkQkM2","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":504,"input_tokens":22,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    baseline/unsupported/no-change-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [2]}}'
    deliver.calibrate/unsupported/no-change-streamed:
    - '{"question": "text-counted", "step": 1, "exchanges": {"before": [3], "after": [4, 5]}, "given": {"at_least": 240}}'
    - '{"question": "size-counted", "step": 1, "exchanges": {"before": [3], "after": [6]}, "given": {"size": "the request"}}'
    call.listed/unsupported/no-change-streamed:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [7]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "listed", "special": []}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [8]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [8]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [9, 10, 11, 12, 13, 14, 15, 16]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211", "open_door": "kx992115"}, "earlier": null, "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "listed", "special": ["two calls"]}}'
  exchanges:
    '5':
      attempt: 1
    '13':
      attempt: 1
    '14':
      attempt: 1
    '15':
      attempt: 1
    '16':
      attempt: 1
