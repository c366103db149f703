// A DeepSeek Harness plugin that misbehaves as the file at `config.orders` says.
import { readFileSync } from 'node:fs'

export const name = 'trouble'
export const inject = ['deepseekLlmApiExtensions']

export function apply(ctx, { orders }) {
  const told = (word) => readFileSync(orders, 'utf8') === word
  // Every request already has a `model`, so an extension of that name collides with it.
  ctx.deepseekLlmApiExtensions.register('model', {
    prepare: () => (told('collide') ? { value: 'mine' } : undefined),
  })
  ctx.on('agent/request', (_, next) => (told('crash') ? undefined.settings : next()))
  ctx.on('agent/pre-step', async (_, next) => {
    const decision = await next()
    return told('new-series') ? { ...decision, startsRequestSeries: true } : decision
  })
}
