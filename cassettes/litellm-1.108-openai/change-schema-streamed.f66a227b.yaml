version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_066151","description":"Fill in a form.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}},"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["path","pattern","type","description","title","default","format","dry-run","help","box","deep","rows","tags","grid","first","last","either","inner","zone","base","mixin","labels"]}},{"name":"shape_enum_066151","description":"Fill in a form.","input_schema":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}},"fixed":{"type":"string","const":"Say it"}},"required":["kind","code","mode","fixed"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_82789ae7-2504-497a-b700-a1710763bc50","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 1931, "output_tokens": 1, "cache_read_input_tokens": 48}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_066151","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}},{"name":"shape_enum_066151","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_673f869b-2637-4a57-b0d2-9cc8a82a6dbb","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 86, "output_tokens": 1, "cache_read_input_tokens": 48}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_066151","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}},{"name":"shape_enum_066151","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}],"stream":true}'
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
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_caf2a558-ef0b-4a34-b8d9-63e78dca7fa6","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 17, "output_tokens": 1, "cache_read_input_tokens": 134}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"name":"shape_ref_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}},{"name":"shape_z_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_4369e07e-9845-498f-a928-1d357c53e9a7","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 587, "output_tokens": 1, "cache_read_input_tokens": 48}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}},{"name":"shape_ref_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}},{"name":"shape_z_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_51277562-d6c5-41fe-8c01-469bba98a90c","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 123, "output_tokens": 1, "cache_read_input_tokens": 48}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"shape_a_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}},{"name":"shape_ref_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}},{"name":"shape_z_277966","description":"Fill in a form.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}],"stream":true}'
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
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_e9ee50ca-f260-4439-bd0b-dbe9338d2f26","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 17, "output_tokens": 1, "cache_read_input_tokens": 171}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    trace.features/unsupported/change-schema-streamed:
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [0], "earlier": [1, 2]}, "given": {"paths": {"shape_066151": "changed", "shape_enum_066151": "changed"}, "listed_losses": []}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [3], "earlier": [4, 5]}, "given": {"paths": {"shape_a_277966": "changed", "shape_ref_277966": "changed", "shape_z_277966": "changed"}, "listed_losses": []}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"shape_066151","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}},"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"},"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["path","pattern","type","description","title","default","format","dry-run","help","box","deep","rows","tags","grid","first","last","either","inner","zone","base","mixin","labels"]}},{"type":"function","name":"shape_enum_066151","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}},"fixed":{"type":"string","const":"Say it"}},"required":["kind","code","mode","fixed"]}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_55", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_55", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_55", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_55", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_55", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_55", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_55", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_55", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 1979, "input_tokens_details": {"cached_tokens": 48, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 1980}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"shape_066151","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"shape_enum_066151","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_48", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_48", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_48", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_48", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_48", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_48", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_48", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_48", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 134, "input_tokens_details": {"cached_tokens": 48, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 135}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '2':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"shape_066151","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"shape_enum_066151","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_52", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_52", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_52", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_52", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_52", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_52", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_52", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_52", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 151, "input_tokens_details": {"cached_tokens": 134, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 152}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '3':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"shape_a_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}},{"type":"function","name":"shape_ref_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}},{"type":"function","name":"shape_z_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_68", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_68", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_68", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_68", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_68", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_68", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_68", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_68", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 635, "input_tokens_details": {"cached_tokens": 48, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 636}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '4':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"shape_a_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"shape_ref_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"shape_z_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_59", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_59", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_59", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_59", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_59", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_59", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_59", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_59", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 171, "input_tokens_details": {"cached_tokens": 48, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 172}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '5':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"shape_a_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"shape_ref_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"shape_z_277966","strict":false,"description":"Fill in a form.","parameters":{"type":"object","properties":{}}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_65", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_65", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_65", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_65", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_65", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_65", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_65", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_65", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 188, "input_tokens_details": {"cached_tokens": 171, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 189}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
