version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_tag_note","input":{"id":"中文"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00014","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_tag_note","input":{"id":"中文"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00014","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00016","name":"sync-chart","input":{"id":{"page_size":"text","mode":"text"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00016","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00018","name":"moveChart","input":{"description":"中文"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00018","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      - application/json
      request-id:
      - stand-in-60
    body:
      string: '{"id":"stand-in-60","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":615,"cache_creation_input_tokens":0,"cache_read_input_tokens":38,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-103f0f2b:
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-103f0f2b: []
  exchanges: {}
