version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_Bn1UUDb35BEU4eXS99OsSzvYjweu54M4","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Bn1UUDb35BEU4eXS99OsSzvYjweu54M4","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Bn1UUDb35BEU4eXS99OsSzvYjweu54M4","object":"response","created_at":1798226815,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":207,"output_tokens":3,"total_tokens":210,"input_tokens_details":{"cached_tokens":206}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_2KWZBzLkT6S2VlB21QJM3tMEtcRBtHJo","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_2KWZBzLkT6S2VlB21QJM3tMEtcRBtHJo","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_2KWZBzLkT6S2VlB21QJM3tMEtcRBtHJo","object":"response","created_at":1798226881,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_ewJruJm3giq0Cz2odYjS2KT54ziohM1P","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":308,"output_tokens":3,"total_tokens":311,"input_tokens_details":{"cached_tokens":307}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call_0005","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0005","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_2vjXYOMulaohqUHuiNSQwAy6W0xcHnxS","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_2vjXYOMulaohqUHuiNSQwAy6W0xcHnxS","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_2vjXYOMulaohqUHuiNSQwAy6W0xcHnxS","object":"response","created_at":1798226816,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":244,"output_tokens":3,"total_tokens":247,"input_tokens_details":{"cached_tokens":207}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call_0005","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0005","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_lxTdkyIZmvWu2QUMPZpVpd9xuGeqUkOX","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_lxTdkyIZmvWu2QUMPZpVpd9xuGeqUkOX","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_400r22LvABNJvObjwUhkIIWzuPdVtwNK","name":"grep","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_400r22LvABNJvObjwUhkIIWzuPdVtwNK"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_400r22LvABNJvObjwUhkIIWzuPdVtwNK","name":"grep"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_lxTdkyIZmvWu2QUMPZpVpd9xuGeqUkOX","object":"response","created_at":1798226883,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_400r22LvABNJvObjwUhkIIWzuPdVtwNK","name":"grep"}],"usage":{"input_tokens":345,"output_tokens":16,"total_tokens":361,"input_tokens_details":{"cached_tokens":308}}}}


        '
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: subject
  - role: padded
