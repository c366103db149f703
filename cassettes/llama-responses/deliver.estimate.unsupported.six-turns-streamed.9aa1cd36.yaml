version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_5lnIorb0XV9BkNtafuyz0gifFltLm5x1","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_5lnIorb0XV9BkNtafuyz0gifFltLm5x1","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_5lnIorb0XV9BkNtafuyz0gifFltLm5x1","object":"response","created_at":1798231563,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_Vqd7yuGc0xgIJVhED4UTJOhqNVnyi4N0","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":203,"output_tokens":3,"total_tokens":206,"input_tokens_details":{"cached_tokens":202}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":"Turn 1."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 2."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 3."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 4."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 5."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 6."}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_WagJDddou7BWxeux29Qtrh7DBIFu1GJd","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_WagJDddou7BWxeux29Qtrh7DBIFu1GJd","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_WagJDddou7BWxeux29Qtrh7DBIFu1GJd","object":"response","created_at":1798231563,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_fzvZP7dOWXv6Cf1NEiqPaRVbbXqyQyeT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":203,"output_tokens":3,"total_tokens":206,"input_tokens_details":{"cached_tokens":202}}}}


        '
metadata:
  exchanges:
  - role: subject
  - role: control
