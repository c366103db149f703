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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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
      - req_reference_6
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_6","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":91,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"Say the system-prompt\n","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Say the user"}]},{"role":"assistant","content":[{"type":"text","text":"Say the assistant"}]},{"role":"user","content":[{"type":"text","text":"Say the first-user-part\n"},{"type":"text","text":"Say the last-user-part"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"Say the older-argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"Say the older-result"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Go on."}]},{"role":"assistant","content":[{"type":"text","text":"Say the beside-call"},{"type":"tool_use","id":"call00002","name":"read","input":{"path":"Say the call-beside-text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"read","input":{"path":"Say the first-parallel-call"}},{"type":"tool_use","id":"call00004","name":"read","input":{"path":"Say the last-parallel-call"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"Say the first-parallel-result"},{"type":"tool_result","tool_use_id":"call00004","content":"Say the last-parallel-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":[{"type":"text","text":"Say the first-result-part\n"},{"type":"text","text":"Say the last-result-part\n"}]}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"read","input":{"path":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"read","input":{"path":"a","options":{"tags":["Say the nested-argument"]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Say the beside-result"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"read","input":{"path":"Say the argument"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"Say the result\n"}]}],"stream":true}'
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
      - req_reference_78
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_78","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":359,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}],"stream":true}'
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
      - req_reference_8
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_8","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":329,"cache_creation_input_tokens":0,"output_tokens":7}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00000800", "name": "open_vault", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00000800","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00000800","content":"done"}]}],"stream":true}'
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
      - req_reference_12
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_12","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":354,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00000800","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00000800","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door."}]}],"stream":true}'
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
      - req_reference_16
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_16","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":14,"cache_read_input_tokens":354,"cache_creation_input_tokens":0,"output_tokens":14}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00001000", "name": "open_vault", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: content_block_start

        data: {"type": "content_block_start", "index": 1, "content_block": {"type": "tool_use", "id": "r00001001", "name": "open_door", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": ": \"kx99"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": "2115\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 1}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 14}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00000800","name":"open_vault","input":{"code":"kx980211"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00000800","content":"done"},{"type":"text","text":"Call the tools open_vault and open_door."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00001000","name":"open_vault","input":{"code":"kx980211"}},{"type":"tool_use","id":"r00001001","name":"open_door","input":{"code":"kx992115"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00001000","content":"done"},{"type":"tool_result","tool_use_id":"r00001001","content":"done"}]}],"stream":true}'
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
      - req_reference_20
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_20","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":50,"cache_read_input_tokens":368,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":2048,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"fill_form\",\"description\":\"Fill in a form.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"code\":{\"type\":\"string\",\"enum\":[\"kx715699\"]},\"count\":{\"type\":\"integer\",\"enum\":[42]},\"label\":{\"type\":\"string\",\"enum\":[\"after a number\"]},\"offset\":{\"type\":\"integer\",\"enum\":[-7]},\"zero\":{\"type\":\"integer\",\"enum\":[0]},\"ratio\":{\"type\":\"number\",\"enum\":[0.25]},\"latitude\":{\"type\":\"number\",\"enum\":[-33.868819721]},\"serial\":{\"type\":\"integer\",\"enum\":[123456789012345]},\"enabled\":{\"type\":\"boolean\",\"enum\":[false]},\"forced\":{\"type\":\"boolean\",\"enum\":[true]},\"note\":{\"type\":\"string\",\"enum\":[\"after a boolean\"]},\"parent\":{\"type\":\"null\",\"enum\":[null]},\"postcode\":{\"type\":\"string\",\"enum\":[\"02134\"]},\"order\":{\"type\":\"string\",\"enum\":[\"12345\"]},\"version\":{\"type\":\"string\",\"enum\":[\"3.10\"]},\"answer\":{\"type\":\"string\",\"enum\":[\"true\"]},\"word\":{\"type\":\"string\",\"enum\":[\"null\"]},\"snippet\":{\"type\":\"string\",\"enum\":[\"{\\\"a\\\": [1]}\"]},\"empty\":{\"type\":\"string\",\"enum\":[\"\"]},\"script\":{\"type\":\"string\",\"enum\":[\"  if a < b && c > \\\"d\\\":\\n\\tprint('C:\\\\new') # </p> &amp; {x}\\n\"]},\"city\":{\"type\":\"string\",\"enum\":[\"Zürich, 東京 \U0001F310\"]},\"box\":{\"type\":\"object\",\"properties\":{\"size\":{\"type\":\"integer\",\"enum\":[3]},\"label\":{\"type\":\"string\",\"enum\":[\"top\"]}},\"required\":[\"size\",\"label\"]},\"tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"enum\":[\"red\"]},\"minItems\":1,\"maxItems\":1},\"rows\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"integer\",\"enum\":[1]}},\"required\":[\"id\"]},\"minItems\":1,\"maxItems\":1},\"grid\":{\"type\":\"array\",\"items\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"enum\":[2]},\"minItems\":1,\"maxItems\":1},\"minItems\":1,\"maxItems\":1},\"no_tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"enum\":[[]]},\"no_box\":{\"type\":\"object\",\"properties\":{},\"enum\":[{}]},\"name\":{\"type\":\"string\",\"enum\":[\"Ada\"]},\"arguments\":{\"type\":\"string\",\"enum\":[\"-v\"]},\"file-path\":{\"type\":\"string\",\"enum\":[\"a/b.txt\"]},\"total\":{\"type\":\"number\",\"enum\":[100000000000001]},\"limit\":{\"anyOf\":[{\"type\":\"integer\",\"enum\":[5]},{\"type\":\"null\"}]},\"filter\":{\"anyOf\":[{\"type\":\"object\",\"properties\":{\"on\":{\"type\":\"boolean\",\"enum\":[true]}},\"required\":[\"on\"]},{\"type\":\"null\"}]},\"ids\":{\"oneOf\":[{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"enum\":[6]},\"minItems\":1,\"maxItems\":1},{\"type\":\"string\",\"enum\":[\"all\"]}]},\"owner\":{\"type\":[\"string\",\"null\"],\"enum\":[null]},\"page\":{\"type\":[\"integer\",\"null\"],\"enum\":[3]},\"size\":{\"$ref\":\"#/$defs/Size\"},\"essay\":{\"type\":\"string\",\"enum\":[\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"]}},\"required\":[\"code\",\"count\",\"label\",\"offset\",\"zero\",\"ratio\",\"latitude\",\"serial\",\"enabled\",\"forced\",\"note\",\"parent\",\"postcode\",\"order\",\"version\",\"answer\",\"word\",\"snippet\",\"empty\",\"script\",\"city\",\"box\",\"tags\",\"rows\",\"grid\",\"no_tags\",\"no_box\",\"name\",\"arguments\",\"file-path\",\"total\",\"limit\",\"filter\",\"ids\",\"owner\",\"page\",\"size\",\"essay\"],\"$defs\":{\"Size\":{\"type\":\"object\",\"properties\":{\"width\":{\"type\":\"integer\",\"enum\":[2]}},\"required\":[\"width\"]}}}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"write_file\",\"description\":\"Create a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"},\"content\":{\"type\":\"string\"}},\"required\":[\"path\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00001\",\"name\":\"read\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00001\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00003\",\"name\":\"write_file\",\"input\":{\"path\":\"text\",\"content\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00003\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Call the tool fill_form. Beside its code, give exactly: {\\\"count\\\": 42, \\\"label\\\": \\\"after a number\\\", \\\"offset\\\": -7, \\\"zero\\\": 0, \\\"ratio\\\": 0.25, \\\"latitude\\\": -33.868819721, \\\"serial\\\": 123456789012345, \\\"enabled\\\": false, \\\"forced\\\": true, \\\"note\\\": \\\"after a boolean\\\", \\\"parent\\\": null, \\\"postcode\\\": \\\"02134\\\", \\\"order\\\": \\\"12345\\\", \\\"version\\\": \\\"3.10\\\", \\\"answer\\\": \\\"true\\\", \\\"word\\\": \\\"null\\\", \\\"snippet\\\": \\\"{\\\\\\\"a\\\\\\\": [1]}\\\", \\\"empty\\\": \\\"\\\", \\\"script\\\": \\\"  if a < b && c > \\\\\\\"d\\\\\\\":\\\\n\\\\tprint('C:\\\\\\\\new') # </p> &amp; {x}\\\\n\\\", \\\"city\\\": \\\"Zürich, 東京 \U0001F310\\\", \\\"box\\\": {\\\"size\\\": 3, \\\"label\\\": \\\"top\\\"}, \\\"tags\\\": [\\\"red\\\"], \\\"rows\\\": [{\\\"id\\\": 1}], \\\"grid\\\": [[2]], \\\"no_tags\\\": [], \\\"no_box\\\": {}, \\\"name\\\": \\\"Ada\\\", \\\"arguments\\\": \\\"-v\\\", \\\"file-path\\\": \\\"a/b.txt\\\", \\\"total\\\": 100000000000001, \\\"limit\\\": 5, \\\"filter\\\": {\\\"on\\\": true}, \\\"ids\\\": [6], \\\"owner\\\": null, \\\"page\\\": 3, \\\"size\\\": {\\\"width\\\": 2}, \\\"essay\\\": \\\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\\\"}\"}]}],\"stream\":true}"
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
      - req_reference_104
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_104","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":3042,"cache_creation_input_tokens":0,"output_tokens":490}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006800", "name": "fill_form", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\": \"kx715699\", \"count\": 42, \"label\": \"after a number\", \"offset\": -7, \"zero\": 0, \"ratio\": 0.25, \"latitude\": -33.868819721, \"serial\": 123456789012345, \"enabled\": false, \"forced\": true, \"note\": \"after a boolean\", \"parent\": null, \"postcode\": \"02134\", \"order\": \"12345\", \"version\": \"3.10\", \"answer\": \"true\", \"word\": \"null\", \"snippet\": \"{\\\"a\\\": [1]}\", \"empty\": \"\", \"script\": \"  if a < b && c > \\\"d\\\":\\n\\tprint(''C:\\\\new'') # </p> &amp; {x}\\n\", \"city\": \"Z\u00fcrich, \u6771\u4eac \ud83c\udf10\", \"box\": {\"size\": 3, \"label\": \"top\"}, \"tags\": [\"red\"], \"rows\": [{\"id\": 1}], \"grid\": [[2]], \"no_tags\": [], \"no_box\": {}, \"name\": \"Ada\", \"arguments\": \"-v\", \"file-path\": \"a/b.txt\", \"total\": 10"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0000000000001, \"limit\": 5, \"filter\": {\"on\": true}, \"ids\": [6], \"owner\": null, \"page\": 3, \"size\": {\"width\": 2}, \"essay\": \"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is her"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "e. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 490}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"fill_form\",\"description\":\"Fill in a form.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"code\":{\"type\":\"string\",\"enum\":[\"kx715699\"]},\"count\":{\"type\":\"integer\",\"enum\":[42]},\"label\":{\"type\":\"string\",\"enum\":[\"after a number\"]},\"offset\":{\"type\":\"integer\",\"enum\":[-7]},\"zero\":{\"type\":\"integer\",\"enum\":[0]},\"ratio\":{\"type\":\"number\",\"enum\":[0.25]},\"latitude\":{\"type\":\"number\",\"enum\":[-33.868819721]},\"serial\":{\"type\":\"integer\",\"enum\":[123456789012345]},\"enabled\":{\"type\":\"boolean\",\"enum\":[false]},\"forced\":{\"type\":\"boolean\",\"enum\":[true]},\"note\":{\"type\":\"string\",\"enum\":[\"after a boolean\"]},\"parent\":{\"type\":\"null\",\"enum\":[null]},\"postcode\":{\"type\":\"string\",\"enum\":[\"02134\"]},\"order\":{\"type\":\"string\",\"enum\":[\"12345\"]},\"version\":{\"type\":\"string\",\"enum\":[\"3.10\"]},\"answer\":{\"type\":\"string\",\"enum\":[\"true\"]},\"word\":{\"type\":\"string\",\"enum\":[\"null\"]},\"snippet\":{\"type\":\"string\",\"enum\":[\"{\\\"a\\\": [1]}\"]},\"empty\":{\"type\":\"string\",\"enum\":[\"\"]},\"script\":{\"type\":\"string\",\"enum\":[\"  if a < b && c > \\\"d\\\":\\n\\tprint('C:\\\\new') # </p> &amp; {x}\\n\"]},\"city\":{\"type\":\"string\",\"enum\":[\"Zürich, 東京 \U0001F310\"]},\"box\":{\"type\":\"object\",\"properties\":{\"size\":{\"type\":\"integer\",\"enum\":[3]},\"label\":{\"type\":\"string\",\"enum\":[\"top\"]}},\"required\":[\"size\",\"label\"]},\"tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"enum\":[\"red\"]},\"minItems\":1,\"maxItems\":1},\"rows\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"integer\",\"enum\":[1]}},\"required\":[\"id\"]},\"minItems\":1,\"maxItems\":1},\"grid\":{\"type\":\"array\",\"items\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"enum\":[2]},\"minItems\":1,\"maxItems\":1},\"minItems\":1,\"maxItems\":1},\"no_tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"enum\":[[]]},\"no_box\":{\"type\":\"object\",\"properties\":{},\"enum\":[{}]},\"name\":{\"type\":\"string\",\"enum\":[\"Ada\"]},\"arguments\":{\"type\":\"string\",\"enum\":[\"-v\"]},\"file-path\":{\"type\":\"string\",\"enum\":[\"a/b.txt\"]},\"total\":{\"type\":\"number\",\"enum\":[100000000000001]},\"limit\":{\"anyOf\":[{\"type\":\"integer\",\"enum\":[5]},{\"type\":\"null\"}]},\"filter\":{\"anyOf\":[{\"type\":\"object\",\"properties\":{\"on\":{\"type\":\"boolean\",\"enum\":[true]}},\"required\":[\"on\"]},{\"type\":\"null\"}]},\"ids\":{\"oneOf\":[{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"enum\":[6]},\"minItems\":1,\"maxItems\":1},{\"type\":\"string\",\"enum\":[\"all\"]}]},\"owner\":{\"type\":[\"string\",\"null\"],\"enum\":[null]},\"page\":{\"type\":[\"integer\",\"null\"],\"enum\":[3]},\"size\":{\"$ref\":\"#/$defs/Size\"},\"essay\":{\"type\":\"string\",\"enum\":[\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"]}},\"required\":[\"code\",\"count\",\"label\",\"offset\",\"zero\",\"ratio\",\"latitude\",\"serial\",\"enabled\",\"forced\",\"note\",\"parent\",\"postcode\",\"order\",\"version\",\"answer\",\"word\",\"snippet\",\"empty\",\"script\",\"city\",\"box\",\"tags\",\"rows\",\"grid\",\"no_tags\",\"no_box\",\"name\",\"arguments\",\"file-path\",\"total\",\"limit\",\"filter\",\"ids\",\"owner\",\"page\",\"size\",\"essay\"],\"$defs\":{\"Size\":{\"type\":\"object\",\"properties\":{\"width\":{\"type\":\"integer\",\"enum\":[2]}},\"required\":[\"width\"]}}}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"write_file\",\"description\":\"Create a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"},\"content\":{\"type\":\"string\"}},\"required\":[\"path\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00001\",\"name\":\"read\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00001\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00003\",\"name\":\"write_file\",\"input\":{\"path\":\"text\",\"content\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00003\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Call the tool fill_form. Beside its code, give exactly: {\\\"count\\\": 42, \\\"label\\\": \\\"after a number\\\", \\\"offset\\\": -7, \\\"zero\\\": 0, \\\"ratio\\\": 0.25, \\\"latitude\\\": -33.868819721, \\\"serial\\\": 123456789012345, \\\"enabled\\\": false, \\\"forced\\\": true, \\\"note\\\": \\\"after a boolean\\\", \\\"parent\\\": null, \\\"postcode\\\": \\\"02134\\\", \\\"order\\\": \\\"12345\\\", \\\"version\\\": \\\"3.10\\\", \\\"answer\\\": \\\"true\\\", \\\"word\\\": \\\"null\\\", \\\"snippet\\\": \\\"{\\\\\\\"a\\\\\\\": [1]}\\\", \\\"empty\\\": \\\"\\\", \\\"script\\\": \\\"  if a < b && c > \\\\\\\"d\\\\\\\":\\\\n\\\\tprint('C:\\\\\\\\new') # </p> &amp; {x}\\\\n\\\", \\\"city\\\": \\\"Zürich, 東京 \U0001F310\\\", \\\"box\\\": {\\\"size\\\": 3, \\\"label\\\": \\\"top\\\"}, \\\"tags\\\": [\\\"red\\\"], \\\"rows\\\": [{\\\"id\\\": 1}], \\\"grid\\\": [[2]], \\\"no_tags\\\": [], \\\"no_box\\\": {}, \\\"name\\\": \\\"Ada\\\", \\\"arguments\\\": \\\"-v\\\", \\\"file-path\\\": \\\"a/b.txt\\\", \\\"total\\\": 100000000000001, \\\"limit\\\": 5, \\\"filter\\\": {\\\"on\\\": true}, \\\"ids\\\": [6], \\\"owner\\\": null, \\\"page\\\": 3, \\\"size\\\": {\\\"width\\\": 2}, \\\"essay\\\": \\\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\\\"}\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"r00006800\",\"name\":\"fill_form\",\"input\":{\"code\":\"kx715699\",\"count\":42,\"label\":\"after a number\",\"offset\":-7,\"zero\":0,\"ratio\":0.25,\"latitude\":-33.868819721,\"serial\":123456789012345,\"enabled\":false,\"forced\":true,\"note\":\"after a boolean\",\"parent\":null,\"postcode\":\"02134\",\"order\":\"12345\",\"version\":\"3.10\",\"answer\":\"true\",\"word\":\"null\",\"snippet\":\"{\\\"a\\\": [1]}\",\"empty\":\"\",\"script\":\"  if a < b && c > \\\"d\\\":\\n\\tprint('C:\\\\new') # </p> &amp; {x}\\n\",\"city\":\"Zürich, 東京 \U0001F310\",\"box\":{\"size\":3,\"label\":\"top\"},\"tags\":[\"red\"],\"rows\":[{\"id\":1}],\"grid\":[[2]],\"no_tags\":[],\"no_box\":{},\"name\":\"Ada\",\"arguments\":\"-v\",\"file-path\":\"a/b.txt\",\"total\":100000000000001,\"limit\":5,\"filter\":{\"on\":true},\"ids\":[6],\"owner\":null,\"page\":3,\"size\":{\"width\":2},\"essay\":\"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"r00006800\",\"content\":\"done\"}]}],\"stream\":true}"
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
      - req_reference_113
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_113","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":876,"cache_read_input_tokens":3042,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"ring_bell","description":"Ring the bell.","input_schema":{"type":"object","properties":{}}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool ring_bell."}]}],"stream":true}'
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
      - req_reference_106
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_106","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":290,"cache_creation_input_tokens":0,"output_tokens":2}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006a00", "name": "ring_bell", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 2}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"ring_bell","description":"Ring the bell.","input_schema":{"type":"object","properties":{}}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool ring_bell."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00006a00","name":"ring_bell","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00006a00","content":"done"}]}],"stream":true}'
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
      - req_reference_115
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_115","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":12,"cache_read_input_tokens":290,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"mcp__Home-Office__openSafe","description":"Look at the safe.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__Home-Office__openSafe_v2","description":"Open the safe.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx968363"]},"option_0":{"type":"string"},"option_1":{"type":"string"},"option_2":{"type":"string"},"option_3":{"type":"string"},"option_4":{"type":"string"},"option_5":{"type":"string"},"option_6":{"type":"string"},"option_7":{"type":"string"},"option_8":{"type":"string"},"option_9":{"type":"string"},"option_10":{"type":"string"},"option_11":{"type":"string"},"option_12":{"type":"string"},"option_13":{"type":"string"},"option_14":{"type":"string"},"option_15":{"type":"string"},"option_16":{"type":"string"},"option_17":{"type":"string"},"option_18":{"type":"string"},"option_19":{"type":"string"},"option_20":{"type":"string"},"option_21":{"type":"string"},"option_22":{"type":"string"},"option_23":{"type":"string"},"option_24":{"type":"string"},"option_25":{"type":"string"},"option_26":{"type":"string"},"option_27":{"type":"string"},"option_28":{"type":"string"},"option_29":{"type":"string"},"option_30":{"type":"string"},"option_31":{"type":"string"},"option_32":{"type":"string"},"option_33":{"type":"string"},"option_34":{"type":"string"},"option_35":{"type":"string"},"option_36":{"type":"string"},"option_37":{"type":"string"},"option_38":{"type":"string"},"option_39":{"type":"string"},"option_40":{"type":"string"},"option_41":{"type":"string"},"option_42":{"type":"string"},"option_43":{"type":"string"},"option_44":{"type":"string"},"option_45":{"type":"string"},"option_46":{"type":"string"},"option_47":{"type":"string"},"option_48":{"type":"string"},"option_49":{"type":"string"},"option_50":{"type":"string"},"option_51":{"type":"string"},"option_52":{"type":"string"},"option_53":{"type":"string"},"option_54":{"type":"string"},"option_55":{"type":"string"},"option_56":{"type":"string"},"option_57":{"type":"string"},"option_58":{"type":"string"},"option_59":{"type":"string"}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__Home-Office__openSafe_v2."}]}],"stream":true}'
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
      - req_reference_105
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_105","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":1325,"cache_creation_input_tokens":0,"output_tokens":324}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006900", "name": "mcp__Home-Office__openSafe_v2", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\": \"kx968363\", \"option_0\": \"text\", \"option_1\": \"text\", \"option_2\": \"text\", \"option_3\": \"text\", \"option_4\": \"text\", \"option_5\": \"text\", \"option_6\": \"text\", \"option_7\": \"text\", \"option_8\": \"text\", \"option_9\": \"text\", \"option_10\": \"text\", \"option_11\": \"text\", \"option_12\": \"text\", \"option_13\": \"text\", \"option_14\": \"text\", \"option_15\": \"text\", \"option_16\": \"text\", \"option_17\": \"text\", \"option_18\": \"text\", \"option_19\": \""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "text\", \"option_20\": \"text\", \"option_21\": \"text\", \"option_22\": \"text\", \"option_23\": \"text\", \"option_24\": \"text\", \"option_25\": \"text\", \"option_26\": \"text\", \"option_27\": \"text\", \"option_28\": \"text\", \"option_29\": \"text\", \"option_30\": \"text\", \"option_31\": \"text\", \"option_32\": \"text\", \"option_33\": \"text\", \"option_34\": \"text\", \"option_35\": \"text\", \"option_36\": \"text\", \"option_37\": \"text\", \"option_38\": \"text\", \"option_39\": \"text"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "\", \"option_40\": \"text\", \"option_41\": \"text\", \"option_42\": \"text\", \"option_43\": \"text\", \"option_44\": \"text\", \"option_45\": \"text\", \"option_46\": \"text\", \"option_47\": \"text\", \"option_48\": \"text\", \"option_49\": \"text\", \"option_50\": \"text\", \"option_51\": \"text\", \"option_52\": \"text\", \"option_53\": \"text\", \"option_54\": \"text\", \"option_55\": \"text\", \"option_56\": \"text\", \"option_57\": \"text\", \"option_58\": \"text\", \"option_59\": \"text\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 324}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_gate","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx883179"]}},"required":["code"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Call the tool open_gate."}]}],"stream":true,"thinking":{"type":"enabled","budget_tokens":1024}}'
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
      - req_reference_116
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_116","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":85,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":7}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00007400", "name": "open_gate", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx88"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "3179\"}"}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"auto"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}],"stream":true}'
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
      - req_reference_109
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_109","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":329,"cache_creation_input_tokens":0,"output_tokens":7}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006d00", "name": "open_vault", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"none"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}],"stream":true}'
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
      - req_reference_118
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_118","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":329,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"any"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}],"stream":true}'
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
      - req_reference_119
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_119","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":329,"cache_creation_input_tokens":0,"output_tokens":7}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00007700", "name": "open_vault", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_door","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]}},{"name":"open_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"tool_choice":{"type":"tool","name":"open_vault"},"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_vault."}]}],"stream":true}'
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
      - req_reference_123
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_123","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":329,"cache_creation_input_tokens":0,"output_tokens":7}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00007b00", "name": "open_vault", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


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
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2. Say hello."}]}],"stream":true}'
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
      - req_reference_127
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_127","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":94,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    baseline/unsupported/no-change-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [2]}}'
    trace.conversation/unsupported/no-change-streamed:
    - '{"question": "forwarded", "step": 1, "exchanges": {"subject": [3]}}'
    call.listed/addition-only/no-change-streamed:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [4]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [5]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [6]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211", "open_door": "kx992115"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed", "special": ["two calls"]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [7]}}'
    call.shapes/addition-only/no-change-streamed:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [8]}, "given": {"wanted": {"nonces": {"fill_form": "kx715699"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file"], "arguments": "{\"code\": \"kx715699\", \"count\": 42, \"label\": \"after a number\", \"offset\": -7, \"zero\": 0, \"ratio\": 0.25, \"latitude\": -33.868819721, \"serial\": 123456789012345, \"enabled\": false, \"forced\": true, \"note\": \"after a boolean\", \"parent\": null, \"postcode\": \"02134\", \"order\": \"12345\", \"version\": \"3.10\", \"answer\": \"true\", \"word\": \"null\", \"snippet\": \"{\\\"a\\\": [1]}\", \"empty\": \"\", \"script\": \"  if a < b && c > \\\"d\\\":\\n\\tprint(''C:\\\\new'') # </p> &amp; {x}\\n\", \"city\": \"Z\\u00fcrich, \\u6771\\u4eac \\ud83c\\udf10\", \"box\": {\"size\": 3, \"label\": \"top\"}, \"tags\": [\"red\"], \"rows\": [{\"id\": 1}], \"grid\": [[2]], \"no_tags\": [], \"no_box\": {}, \"name\": \"Ada\", \"arguments\": \"-v\", \"file-path\": \"a/b.txt\", \"total\": 100000000000001, \"limit\": 5, \"filter\": {\"on\": true}, \"ids\": [6], \"owner\": null, \"page\": 3, \"size\": {\"width\": 2}, \"essay\": \"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}", "lenient": true, "once": false}, "path": "listed", "shape": "every-type"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [9]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [10]}, "given": {"wanted": {"nonces": {"ring_bell": ""}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "open_door"], "arguments": "{}", "lenient": true, "once": false}, "path": "listed", "shape": "no-arguments"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [11]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [12]}, "given": {"wanted": {"nonces": {"mcp__Home-Office__openSafe_v2": "kx968363"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "mcp__Home-Office__openSafe"], "arguments": "{\"code\": \"kx968363\"}", "lenient": true, "once": false}, "path": "listed", "shape": "large-schema"}}'
    - '{"question": "called", "step": 0, "exchanges": {"asked": [13]}, "given": {"wanted": {"nonces": {"open_gate": "kx883179"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": [], "arguments": null, "lenient": true, "once": false}, "path": "listed", "shape": "after-thinking"}}'
    call.choice/addition-only/no-change-streamed:
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [14]}, "given": {"choice": "auto", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [15]}, "given": {"choice": "none", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [16]}, "given": {"choice": "required", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [17]}, "given": {"choice": "named", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    call.replies/addition-only/no-change-streamed:
    - '{"question": "replied", "step": 2, "exchanges": {"replies": [18]}}'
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
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_6", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 91, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Say the user"}]}, {"role": "assistant", "content": [{"type": "text", "text": "Say the assistant"}]}, {"role": "user", "content": [{"type": "text", "text": "Say the first-user-part\n"}, {"type": "text", "text": "Say the last-user-part"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Go on."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "Say the older-argument"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "Say the older-result"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Go on."}]}, {"role": "assistant", "content": [{"type": "text", "text": "Say the beside-call"}, {"type": "tool_use", "id": "call00002", "name": "read", "input": {"path": "Say the call-beside-text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "read", "input": {"path": "Say the first-parallel-call"}}, {"type": "tool_use", "id": "call00004", "name": "read", "input": {"path": "Say the last-parallel-call"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "Say the first-parallel-result"}, {"type": "tool_result", "tool_use_id": "call00004", "content": "Say the last-parallel-result"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "read", "input": {"path": "a"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": [{"type": "text", "text": "Say the first-result-part\n"}, {"type": "text", "text": "Say the last-result-part\n"}]}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00006", "name": "read", "input": {"path": "a"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00006", "content": "[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00007", "name": "read", "input": {"path": "a", "options": {"tags": ["Say the nested-argument"]}}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00007", "content": "done"}, {"type": "text", "text": "Say the beside-result"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00008", "name": "read", "input": {"path": "Say the argument"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00008", "content": "Say the result\n"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "Say the system-prompt\n", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_78", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 359, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_8", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 329, "cache_creation_input_tokens": 0, "output_tokens": 7}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00000800", "name": "open_vault", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 7}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00000800", "name": "open_vault", "input": {"code": "kx980211"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00000800", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_12", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 354, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    '6':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00000800", "name": "open_vault", "input": {"code": "kx980211"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00000800", "content": "done"}, {"type": "text", "text": "Call the tools open_vault and open_door."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_16", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 14, "cache_read_input_tokens": 354, "cache_creation_input_tokens": 0, "output_tokens": 14}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00001000", "name": "open_vault", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: content_block_start

            data: {"type": "content_block_start", "index": 1, "content_block": {"type": "tool_use", "id": "r00001001", "name": "open_door", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": ": \"kx99"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": "2115\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 1}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 14}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00000800", "name": "open_vault", "input": {"code": "kx980211"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00000800", "content": "done"}, {"type": "text", "text": "Call the tools open_vault and open_door."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00001000", "name": "open_vault", "input": {"code": "kx980211"}}, {"type": "tool_use", "id": "r00001001", "name": "open_door", "input": {"code": "kx992115"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00001000", "content": "done"}, {"type": "tool_result", "tool_use_id": "r00001001", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_20", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 50, "cache_read_input_tokens": 368, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool fill_form. Beside its code, give exactly: {\"count\": 42, \"label\": \"after a number\", \"offset\": -7, \"zero\": 0, \"ratio\": 0.25, \"latitude\": -33.868819721, \"serial\": 123456789012345, \"enabled\": false, \"forced\": true, \"note\": \"after a boolean\", \"parent\": null, \"postcode\": \"02134\", \"order\": \"12345\", \"version\": \"3.10\", \"answer\": \"true\", \"word\": \"null\", \"snippet\": \"{\\\"a\\\": [1]}\", \"empty\": \"\", \"script\": \"  if a < b && c > \\\"d\\\":\\n\\tprint(''C:\\\\new'') # </p> &amp; {x}\\n\", \"city\": \"Z\u00fcrich, \u6771\u4eac \ud83c\udf10\", \"box\": {\"size\": 3, \"label\": \"top\"}, \"tags\": [\"red\"], \"rows\": [{\"id\": 1}], \"grid\": [[2]], \"no_tags\": [], \"no_box\": {}, \"name\": \"Ada\", \"arguments\": \"-v\", \"file-path\": \"a/b.txt\", \"total\": 100000000000001, \"limit\": 5, \"filter\": {\"on\": true}, \"ids\": [6], \"owner\": null, \"page\": 3, \"size\": {\"width\": 2}, \"essay\": \"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}"}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "fill_form", "description": "Fill in a form.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx715699"]}, "count": {"type": "integer", "enum": [42]}, "label": {"type": "string", "enum": ["after a number"]}, "offset": {"type": "integer", "enum": [-7]}, "zero": {"type": "integer", "enum": [0]}, "ratio": {"type": "number", "enum": [0.25]}, "latitude": {"type": "number", "enum": [-33.868819721]}, "serial": {"type": "integer", "enum": [123456789012345]}, "enabled": {"type": "boolean", "enum": [false]}, "forced": {"type": "boolean", "enum": [true]}, "note": {"type": "string", "enum": ["after a boolean"]}, "parent": {"type": "null", "enum": [null]}, "postcode": {"type": "string", "enum": ["02134"]}, "order": {"type": "string", "enum": ["12345"]}, "version": {"type": "string", "enum": ["3.10"]}, "answer": {"type": "string", "enum": ["true"]}, "word": {"type": "string", "enum": ["null"]}, "snippet": {"type": "string", "enum": ["{\"a\": [1]}"]}, "empty": {"type": "string", "enum": [""]}, "script": {"type": "string", "enum": ["  if a < b && c > \"d\":\n\tprint(''C:\\new'') # </p> &amp; {x}\n"]}, "city": {"type": "string", "enum": ["Z\u00fcrich, \u6771\u4eac \ud83c\udf10"]}, "box": {"type": "object", "properties": {"size": {"type": "integer", "enum": [3]}, "label": {"type": "string", "enum": ["top"]}}, "required": ["size", "label"]}, "tags": {"type": "array", "items": {"type": "string", "enum": ["red"]}, "minItems": 1, "maxItems": 1}, "rows": {"type": "array", "items": {"type": "object", "properties": {"id": {"type": "integer", "enum": [1]}}, "required": ["id"]}, "minItems": 1, "maxItems": 1}, "grid": {"type": "array", "items": {"type": "array", "items": {"type": "integer", "enum": [2]}, "minItems": 1, "maxItems": 1}, "minItems": 1, "maxItems": 1}, "no_tags": {"type": "array", "items": {"type": "string"}, "enum": [[]]}, "no_box": {"type": "object", "properties": {}, "enum": [{}]}, "name": {"type": "string", "enum": ["Ada"]}, "arguments": {"type": "string", "enum": ["-v"]}, "file-path": {"type": "string", "enum": ["a/b.txt"]}, "total": {"type": "number", "enum": [100000000000001]}, "limit": {"anyOf": [{"type": "integer", "enum": [5]}, {"type": "null"}]}, "filter": {"anyOf": [{"type": "object", "properties": {"on": {"type": "boolean", "enum": [true]}}, "required": ["on"]}, {"type": "null"}]}, "ids": {"oneOf": [{"type": "array", "items": {"type": "integer", "enum": [6]}, "minItems": 1, "maxItems": 1}, {"type": "string", "enum": ["all"]}]}, "owner": {"type": ["string", "null"], "enum": [null]}, "page": {"type": ["integer", "null"], "enum": [3]}, "size": {"$ref": "#/$defs/Size"}, "essay": {"type": "string", "enum": ["Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here."]}}, "required": ["code", "count", "label", "offset", "zero", "ratio", "latitude", "serial", "enabled", "forced", "note", "parent", "postcode", "order", "version", "answer", "word", "snippet", "empty", "script", "city", "box", "tags", "rows", "grid", "no_tags", "no_box", "name", "arguments", "file-path", "total", "limit", "filter", "ids", "owner", "page", "size", "essay"], "$defs": {"Size": {"type": "object", "properties": {"width": {"type": "integer", "enum": [2]}}, "required": ["width"]}}}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_104", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 3042, "cache_creation_input_tokens": 0, "output_tokens": 490}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006800", "name": "fill_form", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\": \"kx715699\", \"count\": 42, \"label\": \"after a number\", \"offset\": -7, \"zero\": 0, \"ratio\": 0.25, \"latitude\": -33.868819721, \"serial\": 123456789012345, \"enabled\": false, \"forced\": true, \"note\": \"after a boolean\", \"parent\": null, \"postcode\": \"02134\", \"order\": \"12345\", \"version\": \"3.10\", \"answer\": \"true\", \"word\": \"null\", \"snippet\": \"{\\\"a\\\": [1]}\", \"empty\": \"\", \"script\": \"  if a < b && c > \\\"d\\\":\\n\\tprint(''C:\\\\new'') # </p> &amp; {x}\\n\", \"city\": \"Z\u00fcrich, \u6771\u4eac \ud83c\udf10\", \"box\": {\"size\": 3, \"label\": \"top\"}, \"tags\": [\"red\"], \"rows\": [{\"id\": 1}], \"grid\": [[2]], \"no_tags\": [], \"no_box\": {}, \"name\": \"Ada\", \"arguments\": \"-v\", \"file-path\": \"a/b.txt\", \"total\": 10"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0000000000001, \"limit\": 5, \"filter\": {\"on\": true}, \"ids\": [6], \"owner\": null, \"page\": 3, \"size\": {\"width\": 2}, \"essay\": \"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is her"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "e. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 490}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '9':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool fill_form. Beside its code, give exactly: {\"count\": 42, \"label\": \"after a number\", \"offset\": -7, \"zero\": 0, \"ratio\": 0.25, \"latitude\": -33.868819721, \"serial\": 123456789012345, \"enabled\": false, \"forced\": true, \"note\": \"after a boolean\", \"parent\": null, \"postcode\": \"02134\", \"order\": \"12345\", \"version\": \"3.10\", \"answer\": \"true\", \"word\": \"null\", \"snippet\": \"{\\\"a\\\": [1]}\", \"empty\": \"\", \"script\": \"  if a < b && c > \\\"d\\\":\\n\\tprint(''C:\\\\new'') # </p> &amp; {x}\\n\", \"city\": \"Z\u00fcrich, \u6771\u4eac \ud83c\udf10\", \"box\": {\"size\": 3, \"label\": \"top\"}, \"tags\": [\"red\"], \"rows\": [{\"id\": 1}], \"grid\": [[2]], \"no_tags\": [], \"no_box\": {}, \"name\": \"Ada\", \"arguments\": \"-v\", \"file-path\": \"a/b.txt\", \"total\": 100000000000001, \"limit\": 5, \"filter\": {\"on\": true}, \"ids\": [6], \"owner\": null, \"page\": 3, \"size\": {\"width\": 2}, \"essay\": \"Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here.\"}"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00006800", "name": "fill_form", "input": {"code": "kx715699", "count": 42, "label": "after a number", "offset": -7, "zero": 0, "ratio": 0.25, "latitude": -33.868819721, "serial": 123456789012345, "enabled": false, "forced": true, "note": "after a boolean", "parent": null, "postcode": "02134", "order": "12345", "version": "3.10", "answer": "true", "word": "null", "snippet": "{\"a\": [1]}", "empty": "", "script": "  if a < b && c > \"d\":\n\tprint(''C:\\new'') # </p> &amp; {x}\n", "city": "Z\u00fcrich, \u6771\u4eac \ud83c\udf10", "box": {"size": 3, "label": "top"}, "tags": ["red"], "rows": [{"id": 1}], "grid": [[2]], "no_tags": [], "no_box": {}, "name": "Ada", "arguments": "-v", "file-path": "a/b.txt", "total": 100000000000001, "limit": 5, "filter": {"on": true}, "ids": [6], "owner": null, "page": 3, "size": {"width": 2}, "essay": "Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here."}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00006800", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "fill_form", "description": "Fill in a form.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx715699"]}, "count": {"type": "integer", "enum": [42]}, "label": {"type": "string", "enum": ["after a number"]}, "offset": {"type": "integer", "enum": [-7]}, "zero": {"type": "integer", "enum": [0]}, "ratio": {"type": "number", "enum": [0.25]}, "latitude": {"type": "number", "enum": [-33.868819721]}, "serial": {"type": "integer", "enum": [123456789012345]}, "enabled": {"type": "boolean", "enum": [false]}, "forced": {"type": "boolean", "enum": [true]}, "note": {"type": "string", "enum": ["after a boolean"]}, "parent": {"type": "null", "enum": [null]}, "postcode": {"type": "string", "enum": ["02134"]}, "order": {"type": "string", "enum": ["12345"]}, "version": {"type": "string", "enum": ["3.10"]}, "answer": {"type": "string", "enum": ["true"]}, "word": {"type": "string", "enum": ["null"]}, "snippet": {"type": "string", "enum": ["{\"a\": [1]}"]}, "empty": {"type": "string", "enum": [""]}, "script": {"type": "string", "enum": ["  if a < b && c > \"d\":\n\tprint(''C:\\new'') # </p> &amp; {x}\n"]}, "city": {"type": "string", "enum": ["Z\u00fcrich, \u6771\u4eac \ud83c\udf10"]}, "box": {"type": "object", "properties": {"size": {"type": "integer", "enum": [3]}, "label": {"type": "string", "enum": ["top"]}}, "required": ["size", "label"]}, "tags": {"type": "array", "items": {"type": "string", "enum": ["red"]}, "minItems": 1, "maxItems": 1}, "rows": {"type": "array", "items": {"type": "object", "properties": {"id": {"type": "integer", "enum": [1]}}, "required": ["id"]}, "minItems": 1, "maxItems": 1}, "grid": {"type": "array", "items": {"type": "array", "items": {"type": "integer", "enum": [2]}, "minItems": 1, "maxItems": 1}, "minItems": 1, "maxItems": 1}, "no_tags": {"type": "array", "items": {"type": "string"}, "enum": [[]]}, "no_box": {"type": "object", "properties": {}, "enum": [{}]}, "name": {"type": "string", "enum": ["Ada"]}, "arguments": {"type": "string", "enum": ["-v"]}, "file-path": {"type": "string", "enum": ["a/b.txt"]}, "total": {"type": "number", "enum": [100000000000001]}, "limit": {"anyOf": [{"type": "integer", "enum": [5]}, {"type": "null"}]}, "filter": {"anyOf": [{"type": "object", "properties": {"on": {"type": "boolean", "enum": [true]}}, "required": ["on"]}, {"type": "null"}]}, "ids": {"oneOf": [{"type": "array", "items": {"type": "integer", "enum": [6]}, "minItems": 1, "maxItems": 1}, {"type": "string", "enum": ["all"]}]}, "owner": {"type": ["string", "null"], "enum": [null]}, "page": {"type": ["integer", "null"], "enum": [3]}, "size": {"$ref": "#/$defs/Size"}, "essay": {"type": "string", "enum": ["Line 0 is here. Line 1 is here. Line 2 is here. Line 3 is here. Line 4 is here. Line 5 is here. Line 6 is here. Line 7 is here. Line 8 is here. Line 9 is here. Line 10 is here. Line 11 is here. Line 12 is here. Line 13 is here. Line 14 is here. Line 15 is here. Line 16 is here. Line 17 is here. Line 18 is here. Line 19 is here. Line 20 is here. Line 21 is here. Line 22 is here. Line 23 is here. Line 24 is here. Line 25 is here. Line 26 is here. Line 27 is here. Line 28 is here. Line 29 is here. Line 30 is here. Line 31 is here. Line 32 is here. Line 33 is here. Line 34 is here. Line 35 is here. Line 36 is here. Line 37 is here. Line 38 is here. Line 39 is here. Line 40 is here. Line 41 is here. Line 42 is here. Line 43 is here. Line 44 is here. Line 45 is here. Line 46 is here. Line 47 is here. Line 48 is here. Line 49 is here. Line 50 is here. Line 51 is here. Line 52 is here. Line 53 is here. Line 54 is here. Line 55 is here. Line 56 is here. Line 57 is here. Line 58 is here. Line 59 is here. Line 60 is here. Line 61 is here. Line 62 is here. Line 63 is here. Line 64 is here. Line 65 is here. Line 66 is here. Line 67 is here. Line 68 is here. Line 69 is here."]}}, "required": ["code", "count", "label", "offset", "zero", "ratio", "latitude", "serial", "enabled", "forced", "note", "parent", "postcode", "order", "version", "answer", "word", "snippet", "empty", "script", "city", "box", "tags", "rows", "grid", "no_tags", "no_box", "name", "arguments", "file-path", "total", "limit", "filter", "ids", "owner", "page", "size", "essay"], "$defs": {"Size": {"type": "object", "properties": {"width": {"type": "integer", "enum": [2]}}, "required": ["width"]}}}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_113", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 876, "cache_read_input_tokens": 3042, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    '10':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool ring_bell."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "ring_bell", "description": "Ring the bell.", "input_schema": {"type": "object", "properties": {}}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_106", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 290, "cache_creation_input_tokens": 0, "output_tokens": 2}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006a00", "name": "ring_bell", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 2}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '11':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool ring_bell."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00006a00", "name": "ring_bell", "input": {}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00006a00", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "ring_bell", "description": "Ring the bell.", "input_schema": {"type": "object", "properties": {}}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_115", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 12, "cache_read_input_tokens": 290, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    '12':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool mcp__Home-Office__openSafe_v2."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "mcp__Home-Office__openSafe", "description": "Look at the safe.", "input_schema": {"type": "object", "properties": {}}}, {"name": "mcp__Home-Office__openSafe_v2", "description": "Open the safe.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx968363"]}, "option_0": {"type": "string"}, "option_1": {"type": "string"}, "option_2": {"type": "string"}, "option_3": {"type": "string"}, "option_4": {"type": "string"}, "option_5": {"type": "string"}, "option_6": {"type": "string"}, "option_7": {"type": "string"}, "option_8": {"type": "string"}, "option_9": {"type": "string"}, "option_10": {"type": "string"}, "option_11": {"type": "string"}, "option_12": {"type": "string"}, "option_13": {"type": "string"}, "option_14": {"type": "string"}, "option_15": {"type": "string"}, "option_16": {"type": "string"}, "option_17": {"type": "string"}, "option_18": {"type": "string"}, "option_19": {"type": "string"}, "option_20": {"type": "string"}, "option_21": {"type": "string"}, "option_22": {"type": "string"}, "option_23": {"type": "string"}, "option_24": {"type": "string"}, "option_25": {"type": "string"}, "option_26": {"type": "string"}, "option_27": {"type": "string"}, "option_28": {"type": "string"}, "option_29": {"type": "string"}, "option_30": {"type": "string"}, "option_31": {"type": "string"}, "option_32": {"type": "string"}, "option_33": {"type": "string"}, "option_34": {"type": "string"}, "option_35": {"type": "string"}, "option_36": {"type": "string"}, "option_37": {"type": "string"}, "option_38": {"type": "string"}, "option_39": {"type": "string"}, "option_40": {"type": "string"}, "option_41": {"type": "string"}, "option_42": {"type": "string"}, "option_43": {"type": "string"}, "option_44": {"type": "string"}, "option_45": {"type": "string"}, "option_46": {"type": "string"}, "option_47": {"type": "string"}, "option_48": {"type": "string"}, "option_49": {"type": "string"}, "option_50": {"type": "string"}, "option_51": {"type": "string"}, "option_52": {"type": "string"}, "option_53": {"type": "string"}, "option_54": {"type": "string"}, "option_55": {"type": "string"}, "option_56": {"type": "string"}, "option_57": {"type": "string"}, "option_58": {"type": "string"}, "option_59": {"type": "string"}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_105", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 1325, "cache_creation_input_tokens": 0, "output_tokens": 324}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006900", "name": "mcp__Home-Office__openSafe_v2", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\": \"kx968363\", \"option_0\": \"text\", \"option_1\": \"text\", \"option_2\": \"text\", \"option_3\": \"text\", \"option_4\": \"text\", \"option_5\": \"text\", \"option_6\": \"text\", \"option_7\": \"text\", \"option_8\": \"text\", \"option_9\": \"text\", \"option_10\": \"text\", \"option_11\": \"text\", \"option_12\": \"text\", \"option_13\": \"text\", \"option_14\": \"text\", \"option_15\": \"text\", \"option_16\": \"text\", \"option_17\": \"text\", \"option_18\": \"text\", \"option_19\": \""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "text\", \"option_20\": \"text\", \"option_21\": \"text\", \"option_22\": \"text\", \"option_23\": \"text\", \"option_24\": \"text\", \"option_25\": \"text\", \"option_26\": \"text\", \"option_27\": \"text\", \"option_28\": \"text\", \"option_29\": \"text\", \"option_30\": \"text\", \"option_31\": \"text\", \"option_32\": \"text\", \"option_33\": \"text\", \"option_34\": \"text\", \"option_35\": \"text\", \"option_36\": \"text\", \"option_37\": \"text\", \"option_38\": \"text\", \"option_39\": \"text"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "\", \"option_40\": \"text\", \"option_41\": \"text\", \"option_42\": \"text\", \"option_43\": \"text\", \"option_44\": \"text\", \"option_45\": \"text\", \"option_46\": \"text\", \"option_47\": \"text\", \"option_48\": \"text\", \"option_49\": \"text\", \"option_50\": \"text\", \"option_51\": \"text\", \"option_52\": \"text\", \"option_53\": \"text\", \"option_54\": \"text\", \"option_55\": \"text\", \"option_56\": \"text\", \"option_57\": \"text\", \"option_58\": \"text\", \"option_59\": \"text\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 324}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '13':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Call the tool open_gate."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "thinking": {"type": "adaptive"}, "tools": [{"name": "open_gate", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx883179"]}}, "required": ["code"]}}], "output_config": {"effort": "low"}}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_116", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 85, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 7}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00007400", "name": "open_gate", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx88"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "3179\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 7}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '14':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tool_choice": {"type": "auto"}, "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_109", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 329, "cache_creation_input_tokens": 0, "output_tokens": 7}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00006d00", "name": "open_vault", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 7}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '15':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tool_choice": {"type": "none"}, "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_118", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 329, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    '16':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tool_choice": {"type": "any"}, "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_119", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 329, "cache_creation_input_tokens": 0, "output_tokens": 7}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00007700", "name": "open_vault", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 7}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '17':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool open_vault."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tool_choice": {"type": "tool", "name": "open_vault"}, "tools": [{"name": "open_door", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx992115"]}}, "required": ["code"]}}, {"name": "open_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx980211"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_123", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 329, "cache_creation_input_tokens": 0, "output_tokens": 7}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "r00007b00", "name": "open_vault", "input": {}}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"code\""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ": \"kx98"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "0211\"}"}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"output_tokens": 7}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '18':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2. Say hello."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_127", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 94, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
