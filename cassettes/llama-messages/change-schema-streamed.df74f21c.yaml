version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_793331","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-EIo22HeNJ8jiYB7CuixBq4AaXka4Br7Q","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":207,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_793331","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-csZbFNghGntPu1MkmoaeEJAGNz1FhgaK","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":125,"input_tokens":433,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_900695","description":"Fill in a form.","input_schema":{"type":"object","properties":{"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-ThmXeIhHcW71CxrVttX790bNy1tLGSEb","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":300,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_900695","description":"Fill in a form.","input_schema":{"type":"object","properties":{"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-DGLRomZoAV8HxHkagtJZmIpa9DbPGMkL","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":125,"input_tokens":574,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_325973","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}},"required":["rows","tags","grid"]}},{"name":"shape_enum_325973","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["kind","code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-D36FGqdc5EWnaPe16RLnUBUme3zMPa9K","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":524,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_325973","description":"Fill in a form.","input_schema":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},"required":["rows","tags","grid"]}},{"name":"shape_enum_325973","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["kind","code","mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-RhtT06X5JJRl9M9wuNKLdz7qi0ahaWIU","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":146,"input_tokens":777,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_442997","description":"Fill in a form.","input_schema":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"}},"required":["first","last","either","inner","zone"]}},{"name":"shape_enum_442997","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-agA4E5tC43RwPoOabb1Lh2rwnR4oOTNQ","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":111,"input_tokens":485,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_442997","description":"Fill in a form.","input_schema":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["first","last","either","inner","zone"]}},{"name":"shape_enum_442997","description":"Fill in a form.","input_schema":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-NHofUzGj4xPEgE6ZIax1kOxiyaPI8yWz","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":142,"input_tokens":742,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_775993","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_775993","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_775993","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-VWjFtbWlBve7t7gACKsAcXuhjQatjnaT","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":83,"input_tokens":637,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_775993","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_775993","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},{"name":"shape_z_775993","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"chatcmpl-Z7csiUafGJL9Ws0ksWKwdbJdNbAcUUDB","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":256,"input_tokens":824,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    deliver.features/unsupported/change-schema-streamed:
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [0], "after": [1]}, "given": {"at_least": 224, "features": ["property"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"at_least": 273, "features": ["nested", "property"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [4], "after": [5]}, "given": {"at_least": 273, "features": ["enum", "items"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [6], "after": [7]}, "given": {"at_least": 273, "features": ["enum", "property", "union"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [8], "after": [9]}, "given": {"at_least": 216, "features": ["ref"], "path": "changed"}}'
  exchanges: {}
