// A DeepSeek Harness plugin through which harness.py sets tools, prompt and model, and compacts.
import { connect } from 'node:net'
import { createInterface } from 'node:readline'

export const name = 'route-conformance'
export const inject = ['agents', 'compaction', 'systemPrompt', 'tools']

export function apply(ctx, { port }) {
  let disposers = []
  let upcoming = []
  let model

  function advance() {
    const setup = upcoming.shift()
    if (!setup) return
    disposers.forEach((dispose) => dispose())
    disposers = [
      ctx.systemPrompt.section({ name, order: 50, text: setup.system }),
      ...setup.tools.map(register),
    ]
    model = setup.model
  }

  function register(tool) {
    return ctx.tools.register({
      name: tool.name,
      description: tool.description,
      parameters: tool.input_schema,
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      execute: async (input) => (advance(), JSON.stringify(input)),
    })
  }

  async function obey({ setups, compact }) {
    if (setups) {
      upcoming = setups
      advance()
      return {}
    }
    const agent = ctx.agents.get(compact)
    const outcome = ctx.compaction.compactNow(agent, new AbortController().signal)
    return { compacted: await outcome.then(Boolean, () => false) }
  }

  ctx.on('agent/request', async (_, next) => ({ ...(await next()), ...(model && { model }) }))

  const socket = connect({ host: '127.0.0.1', port, noDelay: true }).unref()
  createInterface({ input: socket }).on('line', async (line) => {
    const reply = await obey(JSON.parse(line)).catch((error) => ({ error: String(error) }))
    socket.write(JSON.stringify(reply) + '\n')
  })
  ctx.effect(() => () => socket.destroy())
}
