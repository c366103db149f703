name: every-step
stream: true
tools: [{name: read, description: Read a file., input_schema: {type: object}}]
steps:
  - history: 2
  - turn
  - prompt: Be brief.
  - add: {name: grep, description: Sucht 文本., input_schema: {type: object}}
  - call: read
  - change: {name: read, description: Read text.}
  - turn
  - fail
  - mode: unsupported
  - turn
  - mode: in-history
  - compact
  - resume
  - profile: [{name: read, description: Read text., input_schema: {type: object}}, {name: sql}]
  - turn
  - rename: {from: sql, to: query}
  - turn
  - remove: query
  - call: read
