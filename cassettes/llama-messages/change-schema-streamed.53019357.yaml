version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_150686","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description","title"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-VFNM6NoyTPDdZBqDdsmo8CuXGDzC3Xot","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":226,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_150686","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description","title"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-6GO4P8vIGRSZ651RuYZnCJdb38Yn6m9u","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":125,"input_tokens":500,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_407467","description":"Fill in a form.","input_schema":{"type":"object","properties":{"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"}},"required":["default","format","dry-run"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-pvHd7MSxH0OcorkQ8yTCJNb675rI0oES","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":176,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_407467","description":"Fill in a form.","input_schema":{"type":"object","properties":{"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["default","format","dry-run"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-qU03eJimZZzbW0gL0hcMN7BY8mAIxF3k","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":125,"input_tokens":306,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_386516","description":"Fill in a form.","input_schema":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["help","box","deep"]}},{"name":"shape_enum_386516","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]}},"required":["kind"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-SSAvPR0wkWISYqiofwD3OEqyrY0IjJlV","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":498,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_386516","description":"Fill in a form.","input_schema":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["help","box","deep"]}},{"name":"shape_enum_386516","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"required":["kind"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-ypWw5ogMB5hyci4qoqIcJnW8cwPhYijT","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":309,"input_tokens":492,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_657758","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]}},"required":["rows","tags","grid","first","last"]}},{"name":"shape_enum_657758","description":"Fill in a form.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-39t1J4zl1SRxTmApkXCd3pSUaf9TpHMO","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":604,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_657758","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]}},"required":["rows","tags","grid","first","last"]}},{"name":"shape_enum_657758","description":"Fill in a form.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-1vWI8itCHz5cOUUA9wTwbUxOeLNJC9JY","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":146,"input_tokens":905,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_755304","description":"Fill in a form.","input_schema":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"}},"required":["either","inner","zone"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-tg9DIHZP6azJyZOQxiL7D6eUILHEbbi5","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":311,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_755304","description":"Fill in a form.","input_schema":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["either","inner","zone"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-jsm0My59thmGD8QNFZdvfHxK0mbPkhsA","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":148,"input_tokens":418,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_196490","description":"Fill in a form.","input_schema":{"type":"object","properties":{"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["base","mixin","labels"]}},{"name":"shape_enum_196490","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-lR45RtqlCtYwPl2shMYF0mI5mNyfIqSU","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":361,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_196490","description":"Fill in a form.","input_schema":{"type":"object","properties":{"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"required":["base","mixin","labels"]}},{"name":"shape_enum_196490","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-7mQLctuRFM54eRHR03DptrwMAsHnoARX","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":148,"input_tokens":516,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_959915","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_959915","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_959915","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-ACOhWANugkgLHyX6M7mpNY3pdoWBnNot","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":637,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_959915","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_959915","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_959915","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-aAGhiyV9W627Cd6R52eyYizQtzbIomXp","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":256,"input_tokens":824,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    deliver.features/unsupported/change-schema-streamed:
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [0], "after": [1]}, "given": {"features": ["property"], "path": "changed", "at_least": 273}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"features": ["property"], "path": "changed", "at_least": 124}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [4], "after": [5]}, "given": {"features": ["enum", "nested", "property"], "path": "changed", "at_least": 174}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [6], "after": [7]}, "given": {"features": ["enum", "items", "union"], "path": "changed", "at_least": 322}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [8], "after": [9]}, "given": {"features": ["property", "union"], "path": "changed", "at_least": 124}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [10], "after": [11]}, "given": {"features": ["all-of", "const", "map"], "path": "changed", "at_least": 174}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [12], "after": [13]}, "given": {"features": ["ref"], "path": "changed", "at_least": 216}}'
  exchanges: {}
