name: rename-after-call
tools:
  - {name: read, description: Read a file., input_schema: {type: object}}
  - {name: grep, description: Search file contents., input_schema: {type: object}}
steps:
  - turn
  - call: grep
  - rename: {from: grep, to: search}
  - turn
