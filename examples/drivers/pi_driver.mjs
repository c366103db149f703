// Drives a pi agent, in any dialect. pi works out the deltas by itself. Needs Node 22.19 or later.
import { createInterface } from 'node:readline'
import { Agent } from '@earendil-works/pi-agent-core'

let target, agent
let setups = [] // the first is in force

function piApi() {
  return target.dialect === 'openai-chat' ? 'openai-completions' : target.dialect
}

// pi learns what a route takes from its model's `compat`.
function currentModel() {
  const { mode } = setups[0]
  const additions = mode !== 'unsupported'
  return {
    provider: 'gated',
    api: piApi(),
    id: target.model,
    name: target.model,
    baseUrl: target.base_url,
    input: ['text'],
    contextWindow: 200_000,
    maxTokens: 1024,
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    compat: {
      supportsMidConvoSystemMessages: additions,
      supportsAdditionalTools: additions, // Responses
      supportsMidConvoToolAdditions: additions, // Chat
      supportsMidConvoToolChanges: mode === 'in-history' && target.inline_tools, // Messages
    },
  }
}

function currentTools() {
  return setups[0].tools.map(({ name, description, input_schema }) => ({
    name,
    label: name,
    description,
    parameters: input_schema,
    async execute(_, input) {
      setups.shift() // running a tool is what changes the tool set
      return { content: [{ type: 'text', text: JSON.stringify(input) }] }
    },
  }))
}

async function newAgent(messages) {
  const { streamSimple } = await import(`@earendil-works/pi-ai/api/${piApi()}`)
  const systemPrompt = setups[0].system
  return new Agent({
    initialState: { systemPrompt, messages, model: currentModel(), tools: currentTools() },
    streamFn: (model, context, options) =>
      streamSimple(model, context, { ...options, apiKey: target.api_key }),
    prepareNextTurnWithContext: ({ context }) => ({
      model: currentModel(),
      context: { ...context, tools: currentTools() },
    }),
  })
}

const handlers = {
  hello: () => ({ version: 1, steps: ['call', 'echo', 'mode', 'resume'] }),

  start(message) {
    target = message.target
    agent = null
  },

  async turn({ text, setup, after_calls }) {
    setups = [setup, ...after_calls]
    agent ??= await newAgent([])
    agent.state.model = currentModel()
    agent.state.tools = currentTools()
    await agent.prompt(text)
    return { error: agent.state.messages.at(-1).errorMessage }
  },

  async resume() {
    agent &&= await newAgent(JSON.parse(JSON.stringify(agent.state.messages)))
  },
}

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
