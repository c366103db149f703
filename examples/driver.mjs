// A driver for an adapter that always sends the full tool list, on Anthropic Messages.
// Put your own adapter in `complete`. Node 18 or later; docs/driver-protocol.md has the rest.
import { createInterface } from 'node:readline'

let target, messages

async function complete({ system, tools }) {
  const response = await fetch(`${target.base_url}/v1/messages`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'anthropic-version': '2023-06-01',
      'x-api-key': target.api_key,
    },
    body: JSON.stringify({
      model: target.model,
      max_tokens: 1024,
      system,
      ...(tools.length > 0 && { tools }),
      messages,
    }),
  })
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()).content
}

const handlers = {
  hello: () => ({ version: 1, steps: ['call', 'echo', 'prompt', 'mode'] }),

  start(message) {
    target = message.target
    messages = []
    if (target.dialect !== 'anthropic-messages') throw new Error('only anthropic-messages is spoken')
  },

  async turn({ text, setup, after_calls }) {
    messages.push({ role: 'user', content: text })
    for (;;) {
      const content = await complete(setup)
      messages.push({ role: 'assistant', content })
      const calls = content.filter((block) => block.type === 'tool_use')
      if (calls.length === 0) return
      const results = calls.map(({ id, input }) => {
        setup = after_calls.shift() // running a tool is what changes the tool set
        return { type: 'tool_result', tool_use_id: id, content: JSON.stringify(input) }
      })
      messages.push({ role: 'user', content: results })
    }
  },
}

// One reply for each line. Stdout is for replies alone, so log with console.error.
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line)
  let reply
  try {
    reply = await handlers[message.op](message)
  } catch (error) {
    reply = { error: String(error) }
  }
  console.log(JSON.stringify({ id: message.id, ...reply }))
}
