version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      request-id:
      - req_reference_3
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_3","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":63,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]}],"stream":true}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      request-id:
      - req_reference_10
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_10","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":125,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_736253","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}},"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["path","pattern","type","description","title","default","format","dry-run","help","box","deep","rows","tags","grid","first","last","either","inner","zone","base","mixin","labels"]},"defer_loading":true},{"name":"shape_enum_736253","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}},"fixed":{"type":"string","const":"Say it"}},"required":["kind","code","mode","fixed"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"shape_736253"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"shape_enum_736253"}}]}],"stream":true}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      request-id:
      - req_reference_71
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_71","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1891,"cache_read_input_tokens":91,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}],"stream":true}'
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
      request-id:
      - req_reference_5
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_5","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":80,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_517261","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"defer_loading":true},{"name":"shape_ref_517261","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"defer_loading":true},{"name":"shape_z_517261","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"shape_a_517261"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"shape_ref_517261"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"shape_z_517261"}}]}],"stream":true}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      request-id:
      - req_reference_75
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_75","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":550,"cache_read_input_tokens":91,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}},{"name":"open_safe","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx560404"]}},"required":["code"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_safe."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"open_safe"}}]}],"stream":true}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      request-id:
      - req_reference_84
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_84","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":266,"cache_creation_input_tokens":0,"output_tokens":7}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00005400", "name": "open_safe", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx56"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0404\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 7}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}},{"name":"open_safe","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx560404"]}},"required":["code"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_safe."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"open_safe"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00005400","name":"open_safe","input":{"code":"kx560404"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00005400","content":"done"}]}],"stream":true}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      request-id:
      - req_reference_88
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_88","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":291,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}},{"name":"open_safe","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx560404"]}},"required":["code"]},"defer_loading":true},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_safe."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"open_safe"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00005400","name":"open_safe","input":{"code":"kx560404"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00005400","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]}],"stream":true}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      request-id:
      - req_reference_92
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_92","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":51,"cache_read_input_tokens":291,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"open_safe","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx560404"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_safe."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00005400","name":"open_safe","input":{"code":"kx560404"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00005400","content":"done"}]}],"stream":true}'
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
      request-id:
      - req_reference_96
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_96","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":288,"cache_read_input_tokens":48,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/addition-only/add-one-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/add-one-streamed:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"grep": "added"}}}'
    trace.features/addition-only/add-one-streamed:
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [2], "earlier": [0, 3]}, "given": {"paths": {"shape_736253": "added", "shape_enum_736253": "added"}, "listed_losses": []}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [4], "earlier": [0, 3]}, "given": {"paths": {"shape_a_517261": "added", "shape_ref_517261": "added", "shape_z_517261": "added"}, "listed_losses": []}}'
    call/addition-only/add-one-streamed:
    - '{"question": "called", "step": 5, "exchanges": {"asked": [5]}, "given": {"wanted": {"nonces": {"open_safe": "kx560404"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "added"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [6]}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [7]}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [8]}, "given": {"mode": "unsupported"}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_3", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 63, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "grep"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_10", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 125, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "shape_736253"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "shape_enum_736253"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "shape_736253", "description": "Fill in a form.", "input_schema": {"type": "object", "properties": {"path": {"type": "string", "description": "Say it"}, "note": {"type": "string", "description": "Say it"}, "pattern": {"type": "string", "description": "Say it"}, "type": {"type": "string", "description": "Say it"}, "description": {"type": "string", "description": "Say it"}, "title": {"type": "string", "description": "Say it"}, "default": {"type": "string", "description": "Say it"}, "format": {"type": "string", "description": "Say it"}, "dry-run": {"type": "string", "description": "Say it"}, "help": {"type": "string", "description": "Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"}, "box": {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}, "deep": {"type": "object", "properties": {"a": {"type": "object", "properties": {"b": {"type": "object", "properties": {"c": {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}}}}}}}, "rows": {"type": "array", "items": {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}}, "tags": {"type": "array", "items": {"type": "string", "enum": ["Say it", "b"]}}, "grid": {"type": "array", "items": {"type": "array", "items": {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}}}, "first": {"anyOf": [{"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}, {"type": "integer"}, {"type": "string"}]}, "last": {"anyOf": [{"type": "integer"}, {"type": "string"}, {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}]}, "either": {"oneOf": [{"type": "integer"}, {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}, {"type": "string"}]}, "inner": {"type": "object", "properties": {"v": {"anyOf": [{"type": "integer"}, {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}, {"type": "string"}]}}}, "f0": {"type": "string"}, "f1": {"type": "string"}, "f2": {"type": "string"}, "f3": {"type": "string"}, "f4": {"type": "string"}, "f5": {"type": "string"}, "zone": {"type": "string", "description": "Say it"}, "base": {"type": "object", "allOf": [{"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}, {"type": "object", "properties": {"u": {"type": "string"}}}]}, "mixin": {"type": "object", "allOf": [{"type": "object", "properties": {"u": {"type": "string"}}}, {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}]}, "labels": {"type": "object", "additionalProperties": {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}}}, "required": ["path", "pattern", "type", "description", "title", "default", "format", "dry-run", "help", "box", "deep", "rows", "tags", "grid", "first", "last", "either", "inner", "zone", "base", "mixin", "labels"]}, "defer_loading": true}, {"name": "shape_enum_736253", "description": "Fill in a form.", "input_schema": {"type": "object", "properties": {"kind": {"type": "string", "enum": ["Say it", "b"]}, "code": {"type": "string", "enum": ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32", "33", "34", "35", "36", "37", "38", "39", "Say it"]}, "mode": {"type": "object", "properties": {"v": {"type": "string", "enum": ["Say it", "b"]}}}, "fixed": {"type": "string", "const": "Say it"}}, "required": ["kind", "code", "mode", "fixed"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_71", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 1891, "cache_read_input_tokens": 91, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '3':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_5", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 80, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '4':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "shape_a_517261"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "shape_ref_517261"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "shape_z_517261"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "shape_a_517261", "description": "Fill in a form.", "input_schema": {"type": "object", "properties": {"p": {"$ref": "#/$defs/P"}}, "$defs": {"P": {"type": "string"}, "Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c": {"type": "string"}}}, "defer_loading": true}, {"name": "shape_ref_517261", "description": "Fill in a form.", "input_schema": {"type": "object", "properties": {"p0": {"$ref": "#/$defs/P"}, "p1": {"$ref": "#/$defs/P"}, "p2": {"$ref": "#/$defs/P"}, "p3": {"$ref": "#/$defs/P"}}, "required": ["p0", "p1", "p2", "p3"], "$defs": {"P": {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}, "Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c": {"type": "object", "properties": {"v": {"type": "string", "description": "Say it"}}}}}, "defer_loading": true}, {"name": "shape_z_517261", "description": "Fill in a form.", "input_schema": {"type": "object", "properties": {"p": {"$ref": "#/$defs/P"}}, "$defs": {"P": {"type": "string"}, "Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c": {"type": "string"}}}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_75", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 550, "cache_read_input_tokens": 91, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '5':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_safe."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "open_safe"}}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}, {"name": "open_safe", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx560404"]}}, "required": ["code"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_84", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 266, "cache_creation_input_tokens": 0, "output_tokens": 7}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00005400", "name": "open_safe", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx56"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0404\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 7}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '6':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_safe."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "open_safe"}}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00005400", "name": "open_safe", "input": {"code": "kx560404"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00005400", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}, {"name": "open_safe", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx560404"]}}, "required": ["code"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_88", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 291, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '7':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_safe."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "open_safe"}}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00005400", "name": "open_safe", "input": {"code": "kx560404"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00005400", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "grep"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}, {"name": "open_safe", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx560404"]}}, "required": ["code"]}, "defer_loading": true}, {"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_92", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 51, "cache_read_input_tokens": 291, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '8':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_safe."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00005400", "name": "open_safe", "input": {"code": "kx560404"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00005400", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}}, {"name": "open_safe", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx560404"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_96", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 288, "cache_read_input_tokens": 48, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
