version: 1
recorded_at: '2026-12-25T20:43:04Z'
source: endpoint
route:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:18704
  model: to-anthropic
  tool_update: addition-only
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
  baseline/unsupported/no-change: baseline.unsupported.no-change.d667cf26.yaml
  baseline/unsupported/no-change-streamed: baseline.unsupported.no-change-streamed.d30652a4.yaml
  accept/addition-only/add-after-failure: accept.addition-only.add-after-failure.04c9022a.yaml
  accept/addition-only/add-after-removal: accept.addition-only.add-after-removal.8c525a63.yaml
  accept/addition-only/add-after-tool-result: accept.addition-only.add-after-tool-result.5d5583c7.yaml
  accept/addition-only/add-after-tool-result-streamed: accept.addition-only.add-after-tool-result-streamed.05c592fd.yaml
  accept/addition-only/add-before-first-turn: accept.addition-only.add-before-first-turn.29ed29c8.yaml
  accept/addition-only/add-one: accept.addition-only.add-one.6e74fbbe.yaml
  accept/addition-only/add-one-streamed: accept.addition-only.add-one-streamed.5cfb5961.yaml
  accept/addition-only/add-several: accept.addition-only.add-several.2f0e31e2.yaml
  accept/addition-only/add-thrice: accept.addition-only.add-thrice.59170722.yaml
  accept/addition-only/call-added-tool: accept.addition-only.call-added-tool.9d98c983.yaml
  accept/addition-only/change-added-tool: accept.addition-only.change-added-tool.c5b24c3e.yaml
  accept/addition-only/change-schema: accept.addition-only.change-schema.a63f9b4b.yaml
  accept/addition-only/compaction: accept.addition-only.compaction.47bca460.yaml
  accept/addition-only/empty-then-add: accept.addition-only.empty-then-add.ea528798.yaml
  accept/addition-only/generated-43119749: accept.addition-only.generated-43119749.1680d621.yaml
  accept/addition-only/generated-5f61dd21: accept.addition-only.generated-5f61dd21.c7f6ffb4.yaml
  accept/addition-only/generated-748dee99: accept.addition-only.generated-748dee99.befa183a.yaml
  accept/addition-only/generated-a622fd82: accept.addition-only.generated-a622fd82.253a436e.yaml
  accept/addition-only/generated-fa27255b: accept.addition-only.generated-fa27255b.1ce0e945.yaml
  accept/addition-only/long-history: accept.addition-only.long-history.3d8d6b9d.yaml
  accept/addition-only/long-name: accept.addition-only.long-name.995851e9.yaml
  accept/addition-only/mode-switch: accept.addition-only.mode-switch.8dc2a3b2.yaml
  accept/addition-only/old-change: accept.addition-only.old-change.e4d19119.yaml
  accept/addition-only/profile-70-tools: accept.addition-only.profile-70-tools.3b50c4c5.yaml
  accept/addition-only/profile-switch: accept.addition-only.profile-switch.c5421ef3.yaml
  accept/addition-only/prompt-change: accept.addition-only.prompt-change.202791cd.yaml
  accept/addition-only/readd: accept.addition-only.readd.cd0b84af.yaml
  accept/addition-only/readd-added-tool: accept.addition-only.readd-added-tool.5ae4c707.yaml
  accept/addition-only/readd-streamed: accept.addition-only.readd-streamed.882840cd.yaml
  accept/addition-only/remove-added-tool: accept.addition-only.remove-added-tool.fcba3418.yaml
  accept/addition-only/remove-after-failure: accept.addition-only.remove-after-failure.5e8bd05c.yaml
  accept/addition-only/remove-all: accept.addition-only.remove-all.34eb6b54.yaml
  accept/addition-only/remove-called-tool: accept.addition-only.remove-called-tool.766cd544.yaml
  accept/addition-only/remove-one: accept.addition-only.remove-one.7cb69221.yaml
  accept/addition-only/remove-one-streamed: accept.addition-only.remove-one-streamed.2878fc85.yaml
  accept/addition-only/remove-several: accept.addition-only.remove-several.1a81fbd6.yaml
  accept/addition-only/remove-twice: accept.addition-only.remove-twice.46921e35.yaml
  accept/addition-only/rename: accept.addition-only.rename.3c3350b2.yaml
  accept/addition-only/rename-back: accept.addition-only.rename-back.7d6c9a38.yaml
  accept/addition-only/rename-only-tool: accept.addition-only.rename-only-tool.e335eb93.yaml
  accept/addition-only/schema-features: accept.addition-only.schema-features.ad805531.yaml
  accept/unsupported/add-one: accept.unsupported.add-one.0d1331ef.yaml
  accept/unsupported/change-schema: accept.unsupported.change-schema.a63f9b4b.yaml
  accept/unsupported/remove-all: accept.unsupported.remove-all.34eb6b54.yaml
  accept/unsupported/remove-called-tool: accept.unsupported.remove-called-tool.766cd544.yaml
  accept/unsupported/remove-one: accept.unsupported.remove-one.7cb69221.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.b06e87a0.yaml
  deliver.calibrate/unsupported/one-tool-streamed: deliver.calibrate.unsupported.one-tool-streamed.fe295ce0.yaml
  deliver.estimate/unsupported/six-turns: deliver.estimate.unsupported.six-turns.1e2a6342.yaml
  deliver.estimate/unsupported/six-turns-streamed: deliver.estimate.unsupported.six-turns-streamed.5a9f94a7.yaml
  deliver/addition-only/add-after-failure: deliver.addition-only.add-after-failure.a63e7052.yaml
  deliver/addition-only/add-after-removal: deliver.addition-only.add-after-removal.a171a805.yaml
  deliver/addition-only/add-after-tool-result: deliver.addition-only.add-after-tool-result.0f51159f.yaml
  deliver/addition-only/add-after-tool-result-streamed: deliver.addition-only.add-after-tool-result-streamed.a661b31f.yaml
  deliver/addition-only/add-before-first-turn: deliver.addition-only.add-before-first-turn.014b4a98.yaml
  deliver/addition-only/add-one: deliver.addition-only.add-one.1fd4306c.yaml
  deliver/addition-only/add-one-streamed: deliver.addition-only.add-one-streamed.277bc46b.yaml
  deliver/addition-only/add-several: deliver.addition-only.add-several.a8aeac22.yaml
  deliver/addition-only/add-thrice: deliver.addition-only.add-thrice.992c24e3.yaml
  deliver/addition-only/call-added-tool: deliver.addition-only.call-added-tool.02915e08.yaml
  deliver/addition-only/change-added-tool: deliver.addition-only.change-added-tool.670b92bf.yaml
  deliver/addition-only/change-schema: deliver.addition-only.change-schema.0166d914.yaml
  deliver/addition-only/compaction: deliver.addition-only.compaction.c7e35f7c.yaml
  deliver/addition-only/empty-then-add: deliver.addition-only.empty-then-add.5df48027.yaml
  deliver/addition-only/generated-43119749: deliver.addition-only.generated-43119749.5c3b52a1.yaml
  deliver/addition-only/generated-5f61dd21: deliver.addition-only.generated-5f61dd21.e5a1dbea.yaml
  deliver/addition-only/generated-748dee99: deliver.addition-only.generated-748dee99.66ac5fe7.yaml
  deliver/addition-only/generated-a622fd82: deliver.addition-only.generated-a622fd82.9a6fe2d8.yaml
  deliver/addition-only/generated-fa27255b: deliver.addition-only.generated-fa27255b.b1a72c07.yaml
  deliver/addition-only/long-history: deliver.addition-only.long-history.5c4d14ef.yaml
  deliver/addition-only/long-name: deliver.addition-only.long-name.d78b73d9.yaml
  deliver/addition-only/mode-switch: deliver.addition-only.mode-switch.51a6a9b9.yaml
  deliver/addition-only/old-change: deliver.addition-only.old-change.d83971b3.yaml
  deliver/addition-only/profile-70-tools: deliver.addition-only.profile-70-tools.c8d6a303.yaml
  deliver/addition-only/profile-switch: deliver.addition-only.profile-switch.7b4cb637.yaml
  deliver/addition-only/prompt-change: deliver.addition-only.prompt-change.b17dd50b.yaml
  deliver/addition-only/readd: deliver.addition-only.readd.853a7cc5.yaml
  deliver/addition-only/readd-added-tool: deliver.addition-only.readd-added-tool.c6ef3aa1.yaml
  deliver/addition-only/readd-streamed: deliver.addition-only.readd-streamed.3081d8c6.yaml
  deliver/addition-only/remove-added-tool: deliver.addition-only.remove-added-tool.96774c8d.yaml
  deliver/addition-only/remove-after-failure: deliver.addition-only.remove-after-failure.ce0f57ad.yaml
  deliver/addition-only/remove-all: deliver.addition-only.remove-all.778d3994.yaml
  deliver/addition-only/remove-called-tool: deliver.addition-only.remove-called-tool.17b7c85e.yaml
  deliver/addition-only/remove-one: deliver.addition-only.remove-one.13243222.yaml
  deliver/addition-only/remove-one-streamed: deliver.addition-only.remove-one-streamed.28f9dd71.yaml
  deliver/addition-only/remove-several: deliver.addition-only.remove-several.13243222.yaml
  deliver/addition-only/remove-twice: deliver.addition-only.remove-twice.9f017ad3.yaml
  deliver/addition-only/rename: deliver.addition-only.rename.74ca5f32.yaml
  deliver/addition-only/rename-back: deliver.addition-only.rename-back.4df15bcd.yaml
  deliver/addition-only/rename-only-tool: deliver.addition-only.rename-only-tool.61440726.yaml
  deliver/addition-only/schema-features: deliver.addition-only.schema-features.44ee6aba.yaml
  deliver/unsupported/add-one: deliver.unsupported.add-one.390dd96f.yaml
  deliver/unsupported/change-schema: deliver.unsupported.change-schema.0166d914.yaml
  deliver/unsupported/remove-all: deliver.unsupported.remove-all.778d3994.yaml
  deliver/unsupported/remove-called-tool: deliver.unsupported.remove-called-tool.17b7c85e.yaml
  deliver/unsupported/remove-one: deliver.unsupported.remove-one.13243222.yaml
  trace/addition-only/add-several: trace.addition-only.add-several.2f0e31e2.yaml
  trace/addition-only/profile-70-tools: trace.addition-only.profile-70-tools.3b50c4c5.yaml
  trace/addition-only/remove-several: trace.addition-only.remove-several.1a81fbd6.yaml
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
digest: debbb2c0f2c05f1a
