version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_Etj53ZSdRSCdI3sbxMu5bOBNEgEloIvQ","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Etj53ZSdRSCdI3sbxMu5bOBNEgEloIvQ","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" help"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" What"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":"''s"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":" idea"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","delta":"?"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","text":"I''m ready to help you with your business. What''s your business idea?"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Etj53ZSdRSCdI3sbxMu5bOBNEgEloIvQ","object":"response","created_at":1798280794,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_Bs2XL9PDEycq8O3hICtNzzTM4U2qucuS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}],"usage":{"input_tokens":173,"output_tokens":16,"total_tokens":189,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_kkdQmSMNV8NbWqFq0pbk03AKFyxBNmWg","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_kkdQmSMNV8NbWqFq0pbk03AKFyxBNmWg","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_kkdQmSMNV8NbWqFq0pbk03AKFyxBNmWg","object":"response","created_at":1798280795,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_gI9k9ADkZjEEX2ZwdgxieXTJQIVg8YZJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":135,"output_tokens":3,"total_tokens":138,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_6PoLFH8FHyePZQk5lTM0DdVAz8Da260M","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_6PoLFH8FHyePZQk5lTM0DdVAz8Da260M","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_6PoLFH8FHyePZQk5lTM0DdVAz8Da260M","object":"response","created_at":1798280860,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_vYwpQXG8rHZwghEYIbNyhMJDndactJ4M","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":183,"output_tokens":3,"total_tokens":186,"input_tokens_details":{"cached_tokens":182}}}}


        '
metadata:
  observations:
    accept/unsupported/remove-one-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/remove-one-streamed:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
  exchanges: {}
