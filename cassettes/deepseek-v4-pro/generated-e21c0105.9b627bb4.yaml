version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"editUser","description":"Edit the user. Returns JSON.","input_schema":{"type":"object","properties":{"type":{"type":"string","enum":["中文","français"]}},"required":["type"],"additionalProperties":false}},{"name":"mcp--app--sync-task","description":"Tag the task.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}}},{"name":"mcp--app--sync-tasz","description":"Sync the task. Returns JSON.","input_schema":{"type":"object","properties":{"description":{"type":"string"}},"required":["description"]}},{"name":"mcp__app__move_page","description":"Move the page.","input_schema":{"type":"object","properties":{"path":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}},"required":["path"]}},{"name":"mcp__app__sync_task","description":"Sync the task.","input_schema":{"type":"object","properties":{"dryRun":{"enum":["中文","français"],"title":"Dryrun","type":"string"}}}},{"name":"move_order","description":"Sync the event. Returns JSON.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"path":{"type":"array","items":{"type":"string"}},"mode":{"type":"string","pattern":"^[a-z]+$"}},"required":["path"]}},"required":["dryRun"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]}],"stream":true}'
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
      request-id:
      - stand-in-61
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-61","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":646,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":646,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","tools":[{"name":"editUser","description":"Edit the user. Returns JSON.","input_schema":{"type":"object","properties":{"type":{"type":"string","enum":["中文","français"]}},"required":["type"],"additionalProperties":false}},{"name":"mcp--app--sync-task","description":"Tag the task.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}}},{"name":"mcp--app--sync-tasz","description":"Sync the task. Returns JSON.","input_schema":{"type":"object","properties":{"description":{"type":"string"}},"required":["description"]}},{"name":"mcp__app__move_page","description":"Move the page.","input_schema":{"type":"object","properties":{"path":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}},"required":["path"]}},{"name":"mcp__app__sync_task","description":"Sync the task. Revised.","input_schema":{"type":"object","properties":{"dryRun":{"enum":["中文","français"],"title":"Dryrun","type":"string"}}}},{"name":"move_order","description":"Sync the event. Returns JSON.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"path":{"type":"array","items":{"type":"string"}},"mode":{"type":"string","pattern":"^[a-z]+$"}},"required":["path"]}},"required":["dryRun"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}],"stream":true}'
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
      request-id:
      - stand-in-65
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-65","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":676,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":676,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","tools":[{"name":"editUser","description":"Edit the user. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"type":{"type":"string","enum":["中文","français"]}},"required":["type"],"additionalProperties":false}},{"name":"mcp--app--sync-task","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}}},{"name":"mcp--app--sync-tasz","description":"Sync the task. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"description":{"type":"string"}},"required":["description"]}},{"name":"mcp__app__move_page","description":"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"path":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}},"required":["path"]}},{"name":"mcp__app__sync_task","description":"Sync the task. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note Revised.","input_schema":{"type":"object","properties":{"dryRun":{"enum":["中文","français"],"title":"Dryrun","type":"string"}}}},{"name":"move_order","description":"Sync the event. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"path":{"type":"array","items":{"type":"string"}},"mode":{"type":"string","pattern":"^[a-z]+$"}},"required":["path"]}},"required":["dryRun"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}],"stream":true}'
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
      request-id:
      - stand-in-92
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-92","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":964,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":964,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-e21c0105:
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 22, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-e21c0105:
    - '{"question": "shown", "step": 22, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"editUser": "listed", "mcp__app__sync_task": "changed"}, "at_least": 264, "at_most": 312}}'
  exchanges: {}
