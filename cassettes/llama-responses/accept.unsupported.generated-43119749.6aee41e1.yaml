version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"WebSearch","description":"Search the web.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]},"strict":false},{"type":"function","name":"edit_file","description":"Apply edits to a file.","parameters":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_8iqL53g5g6BauEeaR9gQujfR7GN6zmty","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_8iqL53g5g6BauEeaR9gQujfR7GN6zmty","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" help"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" plan"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" next"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" steps"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" Please"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" provide"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" me"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","delta":" the"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","text":"I''m ready to help you plan your next steps. Please provide me with the"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you plan your next steps. Please provide me with the"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you plan your next steps. Please provide me with the"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_8iqL53g5g6BauEeaR9gQujfR7GN6zmty","object":"response","created_at":1798226836,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_8gqiIauIJwIyD4hIjr6pSGAoeDMlIdov","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you plan your next steps. Please provide me with the"}],"role":"assistant"}],"usage":{"input_tokens":321,"output_tokens":16,"total_tokens":337,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"WebSearch","description":"Search the web.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]},"strict":false},{"type":"function","name":"edit_file","description":"Apply edits to a file.","parameters":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_Zd7lfmG60czXPgknD2e4hLWYCXD12wlW","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Zd7lfmG60czXPgknD2e4hLWYCXD12wlW","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","delta":"''ll"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","delta":" do"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","delta":" well"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","text":"I''ll do well."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''ll do well."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''ll do well."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Zd7lfmG60czXPgknD2e4hLWYCXD12wlW","object":"response","created_at":1798226837,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_8TM4hgClWQhd44LqE8XkpCGqBUb1X5H5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''ll do well."}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":6,"total_tokens":344,"input_tokens_details":{"cached_tokens":321}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"WebSearch","description":"Search the web.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]},"strict":false},{"type":"function","name":"edit_file","description":"Apply edits to a file.","parameters":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]},"strict":false},{"type":"function","name":"mcp__maps__route","description":"Plan a trip.","parameters":{"type":"object","properties":{"start":{"$ref":"#/$defs/Place"},"end":{"$ref":"#/$defs/Place"}},"required":["start"],"$defs":{"Place":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}}},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_53Z74tvOhXXAObLp9GSkXMzc9Esy6UHZ","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_53Z74tvOhXXAObLp9GSkXMzc9Esy6UHZ","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_53Z74tvOhXXAObLp9GSkXMzc9Esy6UHZ","object":"response","created_at":1798226838,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_fppWse2iVl04HGLNVQO8IleJlSuqqqtk","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":468,"output_tokens":3,"total_tokens":471,"input_tokens_details":{"cached_tokens":215}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"list-tasks","description":"List open tasks.","parameters":{"type":"object","properties":{}},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_EaJP7MhhhZc12733vKu9Hq68smrLZ3EK","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_EaJP7MhhhZc12733vKu9Hq68smrLZ3EK","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_EaJP7MhhhZc12733vKu9Hq68smrLZ3EK","object":"response","created_at":1798226839,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_3oCX869B4x8ADMtyR3Ab32GibneDDoSo","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":202,"output_tokens":3,"total_tokens":205,"input_tokens_details":{"cached_tokens":27}}}}


        '
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
  - role: subject
