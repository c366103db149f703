version: 1
recorded_at: '2026-12-25T20:43:10Z'
source: endpoint
route:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:18704
  model: to-openai
  tool_update: unsupported
  prompt_update: false
  inline_tools: false
  headers: null
  extra_body: {}
  output_cap:
    max_tokens: 1
  trace: true
checks:
- baseline
- accept
- deliver.calibrate
- deliver.estimate
- deliver
- deliver.position
- trace
probes:
  baseline/unsupported/no-change: baseline.unsupported.no-change.e58d39b2.yaml
  baseline/unsupported/no-change-streamed: baseline.unsupported.no-change-streamed.0de37da7.yaml
  accept/unsupported/add-after-failure: accept.unsupported.add-after-failure.a92a8ab2.yaml
  accept/unsupported/add-after-removal: accept.unsupported.add-after-removal.574dc90b.yaml
  accept/unsupported/add-after-tool-result: accept.unsupported.add-after-tool-result.79ac9d49.yaml
  accept/unsupported/add-after-tool-result-streamed: accept.unsupported.add-after-tool-result-streamed.8c2b3529.yaml
  accept/unsupported/add-before-first-turn: accept.unsupported.add-before-first-turn.ea5bab79.yaml
  accept/unsupported/add-one: accept.unsupported.add-one.a8ebd9ae.yaml
  accept/unsupported/add-one-streamed: accept.unsupported.add-one-streamed.467dce05.yaml
  accept/unsupported/add-several: accept.unsupported.add-several.e150019c.yaml
  accept/unsupported/add-thrice: accept.unsupported.add-thrice.98cd919a.yaml
  accept/unsupported/call-added-tool: accept.unsupported.call-added-tool.7c3fb114.yaml
  accept/unsupported/change-added-tool: accept.unsupported.change-added-tool.a7793f97.yaml
  accept/unsupported/change-schema: accept.unsupported.change-schema.e70fa7dc.yaml
  accept/unsupported/compaction: accept.unsupported.compaction.338a5985.yaml
  accept/unsupported/empty-then-add: accept.unsupported.empty-then-add.872e5f20.yaml
  accept/unsupported/generated-43119749: accept.unsupported.generated-43119749.975ec26d.yaml
  accept/unsupported/generated-5f61dd21: accept.unsupported.generated-5f61dd21.9e1a008b.yaml
  accept/unsupported/generated-748dee99: accept.unsupported.generated-748dee99.482a64ee.yaml
  accept/unsupported/generated-a622fd82: accept.unsupported.generated-a622fd82.5c65c2db.yaml
  accept/unsupported/generated-fa27255b: accept.unsupported.generated-fa27255b.0e7c1cde.yaml
  accept/unsupported/long-history: accept.unsupported.long-history.dbd5df5b.yaml
  accept/unsupported/long-name: accept.unsupported.long-name.a3672872.yaml
  accept/unsupported/mode-switch: accept.unsupported.mode-switch.bd4b762a.yaml
  accept/unsupported/old-change: accept.unsupported.old-change.3300a67f.yaml
  accept/unsupported/profile-70-tools: accept.unsupported.profile-70-tools.48f91ee9.yaml
  accept/unsupported/profile-switch: accept.unsupported.profile-switch.5f82cd57.yaml
  accept/unsupported/prompt-change: accept.unsupported.prompt-change.0330c98e.yaml
  accept/unsupported/readd: accept.unsupported.readd.ca00bbff.yaml
  accept/unsupported/readd-added-tool: accept.unsupported.readd-added-tool.d8fb0ae1.yaml
  accept/unsupported/readd-streamed: accept.unsupported.readd-streamed.9238a517.yaml
  accept/unsupported/remove-added-tool: accept.unsupported.remove-added-tool.90184a2e.yaml
  accept/unsupported/remove-after-failure: accept.unsupported.remove-after-failure.0283ce8f.yaml
  accept/unsupported/remove-all: accept.unsupported.remove-all.1fec8117.yaml
  accept/unsupported/remove-called-tool: accept.unsupported.remove-called-tool.e1a3565c.yaml
  accept/unsupported/remove-one: accept.unsupported.remove-one.3af217d8.yaml
  accept/unsupported/remove-one-streamed: accept.unsupported.remove-one-streamed.de45faa4.yaml
  accept/unsupported/remove-several: accept.unsupported.remove-several.a2bb1eb8.yaml
  accept/unsupported/remove-twice: accept.unsupported.remove-twice.a9972a43.yaml
  accept/unsupported/rename: accept.unsupported.rename.8403b4cb.yaml
  accept/unsupported/rename-back: accept.unsupported.rename-back.ff4ae1ad.yaml
  accept/unsupported/rename-only-tool: accept.unsupported.rename-only-tool.01194dbf.yaml
  accept/unsupported/schema-features: accept.unsupported.schema-features.18a1ead9.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.dbc694a2.yaml
  deliver.calibrate/unsupported/one-tool-streamed: deliver.calibrate.unsupported.one-tool-streamed.5d741329.yaml
  deliver.estimate/unsupported/six-turns: deliver.estimate.unsupported.six-turns.11231279.yaml
  deliver.estimate/unsupported/six-turns-streamed: deliver.estimate.unsupported.six-turns-streamed.f1de6228.yaml
  deliver/unsupported/add-after-failure: deliver.unsupported.add-after-failure.e1f0ec6a.yaml
  deliver/unsupported/add-after-removal: deliver.unsupported.add-after-removal.549339d0.yaml
  deliver/unsupported/add-after-tool-result: deliver.unsupported.add-after-tool-result.89bb9bf4.yaml
  deliver/unsupported/add-after-tool-result-streamed: deliver.unsupported.add-after-tool-result-streamed.f48a08c8.yaml
  deliver/unsupported/add-before-first-turn: deliver.unsupported.add-before-first-turn.1c2fb418.yaml
  deliver/unsupported/add-one: deliver.unsupported.add-one.6c420a9a.yaml
  deliver/unsupported/add-one-streamed: deliver.unsupported.add-one-streamed.8cad6a0b.yaml
  deliver/unsupported/add-several: deliver.unsupported.add-several.b1ef27f9.yaml
  deliver/unsupported/add-thrice: deliver.unsupported.add-thrice.c949caa5.yaml
  deliver/unsupported/call-added-tool: deliver.unsupported.call-added-tool.8707e57f.yaml
  deliver/unsupported/change-added-tool: deliver.unsupported.change-added-tool.ded3161d.yaml
  deliver/unsupported/change-schema: deliver.unsupported.change-schema.472c73d0.yaml
  deliver/unsupported/compaction: deliver.unsupported.compaction.0fe41629.yaml
  deliver/unsupported/empty-then-add: deliver.unsupported.empty-then-add.e0701687.yaml
  deliver/unsupported/generated-43119749: deliver.unsupported.generated-43119749.79b1aa24.yaml
  deliver/unsupported/generated-5f61dd21: deliver.unsupported.generated-5f61dd21.1c31dcd2.yaml
  deliver/unsupported/generated-748dee99: deliver.unsupported.generated-748dee99.e6ab002d.yaml
  deliver/unsupported/generated-a622fd82: deliver.unsupported.generated-a622fd82.7df172e0.yaml
  deliver/unsupported/generated-fa27255b: deliver.unsupported.generated-fa27255b.664af9fc.yaml
  deliver/unsupported/long-history: deliver.unsupported.long-history.1fb2fa95.yaml
  deliver/unsupported/long-name: deliver.unsupported.long-name.ff2ce772.yaml
  deliver/unsupported/mode-switch: deliver.unsupported.mode-switch.f4b4db45.yaml
  deliver/unsupported/old-change: deliver.unsupported.old-change.1dcd8c06.yaml
  deliver/unsupported/profile-70-tools: deliver.unsupported.profile-70-tools.04d0ed2f.yaml
  deliver/unsupported/profile-switch: deliver.unsupported.profile-switch.feece8b3.yaml
  deliver/unsupported/prompt-change: deliver.unsupported.prompt-change.00c23a32.yaml
  deliver/unsupported/readd: deliver.unsupported.readd.d7256d87.yaml
  deliver/unsupported/readd-added-tool: deliver.unsupported.readd-added-tool.53b3bb71.yaml
  deliver/unsupported/readd-streamed: deliver.unsupported.readd-streamed.466b1962.yaml
  deliver/unsupported/remove-added-tool: deliver.unsupported.remove-added-tool.ed8b1cd3.yaml
  deliver/unsupported/remove-after-failure: deliver.unsupported.remove-after-failure.b23c2abd.yaml
  deliver/unsupported/remove-all: deliver.unsupported.remove-all.81e8f2c8.yaml
  deliver/unsupported/remove-called-tool: deliver.unsupported.remove-called-tool.0149b96e.yaml
  deliver/unsupported/remove-one: deliver.unsupported.remove-one.324b4a2e.yaml
  deliver/unsupported/remove-one-streamed: deliver.unsupported.remove-one-streamed.8abcfed8.yaml
  deliver/unsupported/remove-several: deliver.unsupported.remove-several.324b4a2e.yaml
  deliver/unsupported/remove-twice: deliver.unsupported.remove-twice.9fd8f1e1.yaml
  deliver/unsupported/rename: deliver.unsupported.rename.6a8cea04.yaml
  deliver/unsupported/rename-back: deliver.unsupported.rename-back.269543a9.yaml
  deliver/unsupported/rename-only-tool: deliver.unsupported.rename-only-tool.d5b1ac72.yaml
  deliver/unsupported/schema-features: deliver.unsupported.schema-features.3693d0db.yaml
  trace/unsupported/add-several: trace.unsupported.add-several.e150019c.yaml
  trace/unsupported/profile-70-tools: trace.unsupported.profile-70-tools.48f91ee9.yaml
  trace/unsupported/remove-several: trace.unsupported.remove-several.a2bb1eb8.yaml
scenarios:
- name: no-change
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - call: read
  - turn
- name: no-change-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - call: read
  - turn
- name: add-after-failure
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - fail
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
  - turn
- name: add-after-removal
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: add-after-tool-result
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - call: read
  - turn
- name: add-after-tool-result-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - call: read
  - turn
- name: add-before-first-turn
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: add-one
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: add-one-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: add-several
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - add:
      name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: add-thrice
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
  - add:
      name: write_file
      description: Create a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
          content:
            type: string
        required:
        - path
  - turn
- name: call-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: change-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - change:
      name: grep
      description: Find.
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: change-schema
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - change:
      name: grep
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: compaction
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - compact
  - resume
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: empty-then-add
  tools: []
  steps:
  - turn
  - add:
      name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: generated-43119749
  stream: true
  tools:
  - name: edit_file
    description: Apply edits to a file.
    input_schema:
      type: object
      properties:
        edits:
          type: array
          items:
            type: object
            properties:
              old:
                type: string
              new:
                type: string
            required:
            - old
        options:
          type: object
          properties:
            backup:
              type: boolean
          required:
          - backup
          additionalProperties: false
      required:
      - edits
  - name: sql
    description: Run a query.
    input_schema:
      type: object
      properties:
        query:
          type: string
        rows:
          type: integer
          minimum: 1
      required:
      - query
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
  steps:
  - turn
  - mode: unsupported
  - turn
  - mode: in-history
  - add:
      name: mcp__maps__route
      description: Plan a trip.
      input_schema:
        type: object
        properties:
          start:
            $ref: '#/$defs/Place'
          end:
            $ref: '#/$defs/Place'
        required:
        - start
        $defs:
          Place:
            type: object
            properties:
              name:
                type: string
            required:
            - name
  - turn
  - fail
  - profile:
    - name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
    - name: list-tasks
      description: List open tasks.
      input_schema:
        type: object
        properties: {}
  - turn
- name: generated-5f61dd21
  tools:
  - name: mcp__calendar__find
    description: Find an event by title or number.
    input_schema:
      type: object
      properties:
        event:
          anyOf:
          - type: string
          - type: integer
      required:
      - event
  - name: write_file
    description: Create a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
        content:
          type: string
      required:
      - path
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - remove: mcp__calendar__find
  - turn
  - prompt: Be brief.
  - add:
      name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
  - add:
      name: edit_file
      description: Apply edits to a file.
      input_schema:
        type: object
        properties:
          edits:
            type: array
            items:
              type: object
              properties:
                old:
                  type: string
                new:
                  type: string
              required:
              - old
          options:
            type: object
            properties:
              backup:
                type: boolean
            required:
            - backup
            additionalProperties: false
        required:
        - edits
  - turn
- name: generated-748dee99
  tools:
  - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
    description: List shared documents.
    input_schema:
      type: object
      properties:
        folder:
          type: string
      required:
      - folder
  - name: edit_file
    description: Apply edits to a file.
    input_schema:
      type: object
      properties:
        edits:
          type: array
          items:
            type: object
            properties:
              old:
                type: string
              new:
                type: string
            required:
            - old
        options:
          type: object
          properties:
            backup:
              type: boolean
          required:
          - backup
          additionalProperties: false
      required:
      - edits
  - name: mcp__maps__route
    description: Plan a trip.
    input_schema:
      type: object
      properties:
        start:
          $ref: '#/$defs/Place'
        end:
          $ref: '#/$defs/Place'
      required:
      - start
      $defs:
        Place:
          type: object
          properties:
            name:
              type: string
          required:
          - name
  steps:
  - turn
  - remove: edit_file
  - turn
  - remove: mcp__maps__route
  - turn
  - add:
      name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: generated-a622fd82
  tools:
  - name: edit_file
    description: Apply edits to a file.
    input_schema:
      type: object
      properties:
        edits:
          type: array
          items:
            type: object
            properties:
              old:
                type: string
              new:
                type: string
            required:
            - old
        options:
          type: object
          properties:
            backup:
              type: boolean
          required:
          - backup
          additionalProperties: false
      required:
      - edits
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
    description: List shared documents.
    input_schema:
      type: object
      properties:
        folder:
          type: string
      required:
      - folder
  steps:
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - call: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
  - compact
  - change:
      name: grep
      description: Search file contents. Revised.
  - turn
  - turn
  - add:
      name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: generated-fa27255b
  stream: true
  tools:
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
  - name: translate
    description: "Übersetzt Text · 翻译文本 \U0001F310"
    input_schema:
      type: object
      properties:
        text:
          type: string
          description: 原文
        into:
          type: string
          enum:
          - 中文
          - français
      required:
      - text
  - name: edit_file
    description: Apply edits to a file.
    input_schema:
      type: object
      properties:
        edits:
          type: array
          items:
            type: object
            properties:
              old:
                type: string
              new:
                type: string
            required:
            - old
        options:
          type: object
          properties:
            backup:
              type: boolean
          required:
          - backup
          additionalProperties: false
      required:
      - edits
  steps:
  - turn
  - add:
      name: mcp__tracker__set_state
      description: Open or close a ticket.
      input_schema:
        type: object
        properties:
          state:
            type: string
            enum:
            - open
            - closed
        required:
        - state
  - call: WebSearch
  - prompt: Be brief.
  - rename:
      from: edit_file
      to: list-tasks
  - turn
  - compact
  - add:
      name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - change:
      name: mcp__tracker__set_state
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: long-history
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - history: 100
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - remove: grep
  - turn
- name: long-name
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
      description: List shared documents.
      input_schema:
        type: object
        properties:
          folder:
            type: string
        required:
        - folder
  - turn
  - call: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
- name: mode-switch
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - mode: unsupported
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - mode: in-history
  - turn
- name: old-change
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - remove: grep
  - turn
  - history: 15
  - turn
- name: profile-70-tools
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - profile:
    - name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
    - name: mcp__crm_01
      description: Action 1.
      input_schema:
        type: object
    - name: mcp__crm_02
      description: Action 2.
      input_schema:
        type: object
    - name: mcp__crm_03
      description: Action 3.
      input_schema:
        type: object
    - name: mcp__crm_04
      description: Action 4.
      input_schema:
        type: object
    - name: mcp__crm_05
      description: Action 5.
      input_schema:
        type: object
    - name: mcp__crm_06
      description: Action 6.
      input_schema:
        type: object
    - name: mcp__crm_07
      description: Action 7.
      input_schema:
        type: object
    - name: mcp__crm_08
      description: Action 8.
      input_schema:
        type: object
    - name: mcp__crm_09
      description: Action 9.
      input_schema:
        type: object
    - name: mcp__crm_10
      description: Action 10.
      input_schema:
        type: object
    - name: mcp__crm_11
      description: Action 11.
      input_schema:
        type: object
    - name: mcp__crm_12
      description: Action 12.
      input_schema:
        type: object
    - name: mcp__crm_13
      description: Action 13.
      input_schema:
        type: object
    - name: mcp__crm_14
      description: Action 14.
      input_schema:
        type: object
    - name: mcp__crm_15
      description: Action 15.
      input_schema:
        type: object
    - name: mcp__crm_16
      description: Action 16.
      input_schema:
        type: object
    - name: mcp__crm_17
      description: Action 17.
      input_schema:
        type: object
    - name: mcp__crm_18
      description: Action 18.
      input_schema:
        type: object
    - name: mcp__crm_19
      description: Action 19.
      input_schema:
        type: object
    - name: mcp__crm_20
      description: Action 20.
      input_schema:
        type: object
    - name: mcp__crm_21
      description: Action 21.
      input_schema:
        type: object
    - name: mcp__crm_22
      description: Action 22.
      input_schema:
        type: object
    - name: mcp__crm_23
      description: Action 23.
      input_schema:
        type: object
    - name: mcp__crm_24
      description: Action 24.
      input_schema:
        type: object
    - name: mcp__crm_25
      description: Action 25.
      input_schema:
        type: object
    - name: mcp__crm_26
      description: Action 26.
      input_schema:
        type: object
    - name: mcp__crm_27
      description: Action 27.
      input_schema:
        type: object
    - name: mcp__crm_28
      description: Action 28.
      input_schema:
        type: object
    - name: mcp__crm_29
      description: Action 29.
      input_schema:
        type: object
    - name: mcp__crm_30
      description: Action 30.
      input_schema:
        type: object
    - name: mcp__crm_31
      description: Action 31.
      input_schema:
        type: object
    - name: mcp__crm_32
      description: Action 32.
      input_schema:
        type: object
    - name: mcp__crm_33
      description: Action 33.
      input_schema:
        type: object
    - name: mcp__crm_34
      description: Action 34.
      input_schema:
        type: object
    - name: mcp__crm_35
      description: Action 35.
      input_schema:
        type: object
    - name: mcp__crm_36
      description: Action 36.
      input_schema:
        type: object
    - name: mcp__crm_37
      description: Action 37.
      input_schema:
        type: object
    - name: mcp__crm_38
      description: Action 38.
      input_schema:
        type: object
    - name: mcp__crm_39
      description: Action 39.
      input_schema:
        type: object
    - name: mcp__crm_40
      description: Action 40.
      input_schema:
        type: object
    - name: mcp__crm_41
      description: Action 41.
      input_schema:
        type: object
    - name: mcp__crm_42
      description: Action 42.
      input_schema:
        type: object
    - name: mcp__crm_43
      description: Action 43.
      input_schema:
        type: object
    - name: mcp__crm_44
      description: Action 44.
      input_schema:
        type: object
    - name: mcp__crm_45
      description: Action 45.
      input_schema:
        type: object
    - name: mcp__crm_46
      description: Action 46.
      input_schema:
        type: object
    - name: mcp__crm_47
      description: Action 47.
      input_schema:
        type: object
    - name: mcp__crm_48
      description: Action 48.
      input_schema:
        type: object
    - name: mcp__crm_49
      description: Action 49.
      input_schema:
        type: object
    - name: mcp__crm_50
      description: Action 50.
      input_schema:
        type: object
    - name: mcp__crm_51
      description: Action 51.
      input_schema:
        type: object
    - name: mcp__crm_52
      description: Action 52.
      input_schema:
        type: object
    - name: mcp__crm_53
      description: Action 53.
      input_schema:
        type: object
    - name: mcp__crm_54
      description: Action 54.
      input_schema:
        type: object
    - name: mcp__crm_55
      description: Action 55.
      input_schema:
        type: object
    - name: mcp__crm_56
      description: Action 56.
      input_schema:
        type: object
    - name: mcp__crm_57
      description: Action 57.
      input_schema:
        type: object
    - name: mcp__crm_58
      description: Action 58.
      input_schema:
        type: object
    - name: mcp__crm_59
      description: Action 59.
      input_schema:
        type: object
    - name: mcp__crm_60
      description: Action 60.
      input_schema:
        type: object
    - name: mcp__crm_61
      description: Action 61.
      input_schema:
        type: object
    - name: mcp__crm_62
      description: Action 62.
      input_schema:
        type: object
    - name: mcp__crm_63
      description: Action 63.
      input_schema:
        type: object
    - name: mcp__crm_64
      description: Action 64.
      input_schema:
        type: object
    - name: mcp__crm_65
      description: Action 65.
      input_schema:
        type: object
    - name: mcp__crm_66
      description: Action 66.
      input_schema:
        type: object
    - name: mcp__crm_67
      description: Action 67.
      input_schema:
        type: object
    - name: mcp__crm_68
      description: Action 68.
      input_schema:
        type: object
    - name: mcp__crm_69
      description: Action 69.
      input_schema:
        type: object
  - turn
- name: profile-switch
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - profile:
    - name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
    - name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: prompt-change
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - prompt: Be brief.
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: readd
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
- name: readd-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: readd-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
- name: remove-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
  - remove: grep
  - turn
- name: remove-after-failure
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
  - fail
  - remove: grep
  - turn
- name: remove-all
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - call: read
  - remove: read
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: remove-called-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - call: grep
  - turn
- name: remove-one
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
- name: remove-one-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
- name: remove-several
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  - name: bash
    description: Run a shell command.
    input_schema:
      type: object
      properties:
        command:
          type: string
      required:
      - command
  steps:
  - turn
  - remove: grep
  - remove: bash
  - turn
- name: remove-twice
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - remove: grep
  - turn
- name: rename
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - call: grep
  - rename:
      from: grep
      to: search
  - turn
- name: rename-back
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - rename:
      from: grep
      to: search
  - turn
  - rename:
      from: search
      to: grep
  - turn
- name: rename-only-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - rename:
      from: read
      to: view
  - turn
- name: schema-features
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - profile:
    - name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
    - name: mcp__tracker__set_state
      description: Open or close a ticket.
      input_schema:
        type: object
        properties:
          state:
            type: string
            enum:
            - open
            - closed
        required:
        - state
    - name: edit_file
      description: Apply edits to a file.
      input_schema:
        type: object
        properties:
          edits:
            type: array
            items:
              type: object
              properties:
                old:
                  type: string
                new:
                  type: string
              required:
              - old
          options:
            type: object
            properties:
              backup:
                type: boolean
            required:
            - backup
            additionalProperties: false
        required:
        - edits
    - name: mcp__maps__route
      description: Plan a trip.
      input_schema:
        type: object
        properties:
          start:
            $ref: '#/$defs/Place'
          end:
            $ref: '#/$defs/Place'
        required:
        - start
        $defs:
          Place:
            type: object
            properties:
              name:
                type: string
            required:
            - name
    - name: mcp__calendar__find
      description: Find an event by title or number.
      input_schema:
        type: object
        properties:
          event:
            anyOf:
            - type: string
            - type: integer
        required:
        - event
    - name: translate
      description: "Übersetzt Text · 翻译文本 \U0001F310"
      input_schema:
        type: object
        properties:
          text:
            type: string
            description: 原文
          into:
            type: string
            enum:
            - 中文
            - français
        required:
        - text
  - turn
- name: one-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - change:
      name: read
      description: Read a text file.
  - turn
- name: one-tool-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - change:
      name: read
      description: Read a text file.
  - turn
- name: six-turns
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - history: 5
  - turn
- name: six-turns-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - history: 5
  - turn
digest: a72fbe781282a7a1
