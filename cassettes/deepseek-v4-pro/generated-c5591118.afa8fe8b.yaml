version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"get-task","description":"Send the note.","input_schema":{"type":"object","properties":{"title":{"type":"string"}}}},{"name":"get_task","description":"Get the task.","input_schema":{"type":"object","properties":{"query":{"type":"number","minimum":0,"maximum":1},"id":{"type":"object","properties":{"page_size":{"type":"object","properties":{"mode":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false}},"required":["query","id"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - stand-in-71
    body:
      string: '{"id":"stand-in-71","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":246,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"get-task","description":"Send the note.","input_schema":{"type":"object","properties":{"title":{"type":"string"}}}},{"name":"get_task","description":"Get the task. Revised.","input_schema":{"type":"object","properties":{"query":{"type":"number","minimum":0,"maximum":1},"id":{"type":"object","properties":{"page_size":{"type":"object","properties":{"mode":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false}},"required":["query","id"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"get-task","input":{"title":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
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
      - stand-in-74
    body:
      string: '{"id":"stand-in-74","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":288,"cache_creation_input_tokens":0,"cache_read_input_tokens":325,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"getOrder","description":"List the event.","input_schema":{"type":"object","properties":{"type":{"description":"Such as \"a\\b\".\nNot <c>.","title":"Type","type":"integer"}},"required":["type"]}},{"name":"get_task","description":"Send the note.","input_schema":{"type":"object","properties":{"title":{"type":"string"}}}},{"name":"mcp__app__list_file","description":"List the file.","input_schema":{"type":"object","properties":{"dryRun":{"title":"Dryrun","type":"string"},"mode":{"items":{"$ref":"#/$defs/Item"},"title":"Mode","type":"array"},"page_size":{"maxLength":40,"minLength":1,"title":"Page Size","type":"string"}},"required":["dryRun","mode","page_size"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"title":"Page Size","type":"integer"},"type":{"description":"What to use.","title":"Type","type":"string"}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"get-task","input":{"title":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      - stand-in-78
    body:
      string: '{"id":"stand-in-78","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":652,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"get_task\",\"description\":\"Send the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\"},\"note\":{\"type\":\"string\"}}}},{\"name\":\"list-task\",\"description\":\"List the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"format\":\"date-time\"}}}},{\"name\":\"sendNote\",\"description\":\"Send the note. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"anyOf\":[{\"type\":\"boolean\"},{\"type\":\"null\"}],\"default\":null}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"get-task\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"},{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"},{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 8.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 9.\"}]}]}"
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
      - stand-in-82
    body:
      string: '{"id":"stand-in-82","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":524,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"get_task\",\"description\":\"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\"},\"note\":{\"type\":\"string\"}}}},{\"name\":\"list-task\",\"description\":\"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"format\":\"date-time\"}}}},{\"name\":\"sendNote\",\"description\":\"Send the note. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"anyOf\":[{\"type\":\"boolean\"},{\"type\":\"null\"}],\"default\":null}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"get-task\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"},{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"},{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 8.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 9.\"}]}]}"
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
      - stand-in-98
    body:
      string: '{"id":"stand-in-98","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":668,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-c5591118:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 12, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-c5591118:
    - '{"question": "shown", "step": 19, "exchanges": {"before": [3], "after": [4]}, "given": {"paths": {"list-task": "listed", "get_task": "changed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
