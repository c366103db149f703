version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
    body:
      string: '{"id":"msg_27","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":111,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__crm_01","description":"Action 1.","input_schema":{"type":"object"}},{"name":"mcp__crm_02","description":"Action 2.","input_schema":{"type":"object"}},{"name":"mcp__crm_03","description":"Action 3.","input_schema":{"type":"object"}},{"name":"mcp__crm_04","description":"Action 4.","input_schema":{"type":"object"}},{"name":"mcp__crm_05","description":"Action 5.","input_schema":{"type":"object"}},{"name":"mcp__crm_06","description":"Action 6.","input_schema":{"type":"object"}},{"name":"mcp__crm_07","description":"Action 7.","input_schema":{"type":"object"}},{"name":"mcp__crm_08","description":"Action 8.","input_schema":{"type":"object"}},{"name":"mcp__crm_09","description":"Action 9.","input_schema":{"type":"object"}},{"name":"mcp__crm_10","description":"Action 10.","input_schema":{"type":"object"}},{"name":"mcp__crm_11","description":"Action 11.","input_schema":{"type":"object"}},{"name":"mcp__crm_12","description":"Action 12.","input_schema":{"type":"object"}},{"name":"mcp__crm_13","description":"Action 13.","input_schema":{"type":"object"}},{"name":"mcp__crm_14","description":"Action 14.","input_schema":{"type":"object"}},{"name":"mcp__crm_15","description":"Action 15.","input_schema":{"type":"object"}},{"name":"mcp__crm_16","description":"Action 16.","input_schema":{"type":"object"}},{"name":"mcp__crm_17","description":"Action 17.","input_schema":{"type":"object"}},{"name":"mcp__crm_18","description":"Action 18.","input_schema":{"type":"object"}},{"name":"mcp__crm_19","description":"Action 19.","input_schema":{"type":"object"}},{"name":"mcp__crm_20","description":"Action 20.","input_schema":{"type":"object"}},{"name":"mcp__crm_21","description":"Action 21.","input_schema":{"type":"object"}},{"name":"mcp__crm_22","description":"Action 22.","input_schema":{"type":"object"}},{"name":"mcp__crm_23","description":"Action 23.","input_schema":{"type":"object"}},{"name":"mcp__crm_24","description":"Action 24.","input_schema":{"type":"object"}},{"name":"mcp__crm_25","description":"Action 25.","input_schema":{"type":"object"}},{"name":"mcp__crm_26","description":"Action 26.","input_schema":{"type":"object"}},{"name":"mcp__crm_27","description":"Action 27.","input_schema":{"type":"object"}},{"name":"mcp__crm_28","description":"Action 28.","input_schema":{"type":"object"}},{"name":"mcp__crm_29","description":"Action 29.","input_schema":{"type":"object"}},{"name":"mcp__crm_30","description":"Action 30.","input_schema":{"type":"object"}},{"name":"mcp__crm_31","description":"Action 31.","input_schema":{"type":"object"}},{"name":"mcp__crm_32","description":"Action 32.","input_schema":{"type":"object"}},{"name":"mcp__crm_33","description":"Action 33.","input_schema":{"type":"object"}},{"name":"mcp__crm_34","description":"Action 34.","input_schema":{"type":"object"}},{"name":"mcp__crm_35","description":"Action 35.","input_schema":{"type":"object"}},{"name":"mcp__crm_36","description":"Action 36.","input_schema":{"type":"object"}},{"name":"mcp__crm_37","description":"Action 37.","input_schema":{"type":"object"}},{"name":"mcp__crm_38","description":"Action 38.","input_schema":{"type":"object"}},{"name":"mcp__crm_39","description":"Action 39.","input_schema":{"type":"object"}},{"name":"mcp__crm_40","description":"Action 40.","input_schema":{"type":"object"}},{"name":"mcp__crm_41","description":"Action 41.","input_schema":{"type":"object"}},{"name":"mcp__crm_42","description":"Action 42.","input_schema":{"type":"object"}},{"name":"mcp__crm_43","description":"Action 43.","input_schema":{"type":"object"}},{"name":"mcp__crm_44","description":"Action 44.","input_schema":{"type":"object"}},{"name":"mcp__crm_45","description":"Action 45.","input_schema":{"type":"object"}},{"name":"mcp__crm_46","description":"Action 46.","input_schema":{"type":"object"}},{"name":"mcp__crm_47","description":"Action 47.","input_schema":{"type":"object"}},{"name":"mcp__crm_48","description":"Action 48.","input_schema":{"type":"object"}},{"name":"mcp__crm_49","description":"Action 49.","input_schema":{"type":"object"}},{"name":"mcp__crm_50","description":"Action 50.","input_schema":{"type":"object"}},{"name":"mcp__crm_51","description":"Action 51.","input_schema":{"type":"object"}},{"name":"mcp__crm_52","description":"Action 52.","input_schema":{"type":"object"}},{"name":"mcp__crm_53","description":"Action 53.","input_schema":{"type":"object"}},{"name":"mcp__crm_54","description":"Action 54.","input_schema":{"type":"object"}},{"name":"mcp__crm_55","description":"Action 55.","input_schema":{"type":"object"}},{"name":"mcp__crm_56","description":"Action 56.","input_schema":{"type":"object"}},{"name":"mcp__crm_57","description":"Action 57.","input_schema":{"type":"object"}},{"name":"mcp__crm_58","description":"Action 58.","input_schema":{"type":"object"}},{"name":"mcp__crm_59","description":"Action 59.","input_schema":{"type":"object"}},{"name":"mcp__crm_60","description":"Action 60.","input_schema":{"type":"object"}},{"name":"mcp__crm_61","description":"Action 61.","input_schema":{"type":"object"}},{"name":"mcp__crm_62","description":"Action 62.","input_schema":{"type":"object"}},{"name":"mcp__crm_63","description":"Action 63.","input_schema":{"type":"object"}},{"name":"mcp__crm_64","description":"Action 64.","input_schema":{"type":"object"}},{"name":"mcp__crm_65","description":"Action 65.","input_schema":{"type":"object"}},{"name":"mcp__crm_66","description":"Action 66.","input_schema":{"type":"object"}},{"name":"mcp__crm_67","description":"Action 67.","input_schema":{"type":"object"}},{"name":"mcp__crm_68","description":"Action 68.","input_schema":{"type":"object"}},{"name":"mcp__crm_69","description":"Action 69.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
    body:
      string: '{"id":"msg_58","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":1721,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":1722}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
