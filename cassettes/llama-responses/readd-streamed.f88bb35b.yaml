version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call00005","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00005","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_TuEVDxC5GZZwH0A6n5OVtJokdrluIfii","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_TuEVDxC5GZZwH0A6n5OVtJokdrluIfii","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_TuEVDxC5GZZwH0A6n5OVtJokdrluIfii","object":"response","created_at":1798760781,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_R5MnsxhGOO3I56R9YH3dKNyNtEPHncxc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":249,"output_tokens":3,"total_tokens":252,"input_tokens_details":{"cached_tokens":173}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call00005","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00005","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_2tdaCoXxa5FbayP9Gh07xYOa12zAXMKO","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_2tdaCoXxa5FbayP9Gh07xYOa12zAXMKO","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_bNcH9wWgYZdr9AldXVNyPAgm4nLywtFd","name":"grep","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_bNcH9wWgYZdr9AldXVNyPAgm4nLywtFd"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_bNcH9wWgYZdr9AldXVNyPAgm4nLywtFd"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"","call_id":"fc_bNcH9wWgYZdr9AldXVNyPAgm4nLywtFd","name":"grep"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_2tdaCoXxa5FbayP9Gh07xYOa12zAXMKO","object":"response","created_at":1798760785,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"","call_id":"fc_bNcH9wWgYZdr9AldXVNyPAgm4nLywtFd","name":"grep"}],"usage":{"input_tokens":345,"output_tokens":16,"total_tokens":361,"input_tokens_details":{"cached_tokens":36}}}}


        '
metadata:
  observations:
    deliver/unsupported/readd-streamed:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"grep": "listed"}, "at_least": 75, "at_most": 117}}'
  exchanges: {}
