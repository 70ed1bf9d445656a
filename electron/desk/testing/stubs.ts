// Stand-ins, on this machine, for a model's endpoint and for Alpaca.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const SILENCE = { silence: true };

/** `answer(request)` gives `{ status, headers, body }`, or SILENCE to leave the request hanging. */
async function serve(answer) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: JSON.parse((await text(incoming)) || 'null'), at: performance.now() };
    requests.push(request);
    const reply = await answer(request);
    if (reply === SILENCE) return;
    outgoing.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    // DeepSeek keeps a connection alive with blank lines.
    outgoing.end(reply.body && `\n\n${JSON.stringify(reply.body)}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export const completion = (message, finish_reason = message.tool_calls ? 'tool_calls' : 'stop') => ({
  body: {
    choices: [{ index: 0, message: { role: 'assistant', content: null, ...message }, finish_reason }],
    usage: { prompt_tokens: 90, completion_tokens: 10, total_tokens: 100 },
  },
});
export const says = (answer) => completion({ content: typeof answer === 'string' ? answer : JSON.stringify(answer) });
export const calls = (names, message = {}, input = '{}') =>
  completion({
    ...message,
    tool_calls: names.map((name) => ({ type: 'function', function: { name, arguments: input } })),
  });
export const refuses = (status, message, headers = {}) => ({ status, headers, body: { error: { message } } });

const unscored = { score: null, summary: 'No data.', evidence: [] };
export const draft = (technical = {}, others = {}) => ({
  fundamental: unscored,
  technical: { score: 4, summary: 'Rising.', evidence: [], ...technical },
  news: unscored,
  risks: [],
  ...others,
});
export const buy = (symbol, quantity, limit_price = null) => ({
  symbol,
  side: 'buy',
  quantity,
  type: limit_price === null ? 'market' : 'limit',
  limit_price,
  reason: 'The report is good.',
});

/** What a sensible model would answer: it buys a little of the first prospect that it does not hold. */
const SENSIBLE = {
  research: () => draft(),
  challenge: () => ({ questions: [] }),
  strategy: ({ prospects, positions }) => {
    const fresh = prospects.find(({ symbol }) => !positions.some((held) => held.symbol === symbol));
    return { orders: fresh ? [buy(fresh.symbol, 200)] : [] };
  },
  risk: () => ({ objections: [] }),
  execution: () => ({ remainders: [] }),
};

/** `reply({ brief, results, body, usual })` may give nothing, for the sensible answer. */
export function modelStub(reply = () => undefined) {
  return serve(async (request) => {
    const { messages, tools = [] } = request.body;
    const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    const asked = messages.find(({ role }) => role === 'user').content;
    const brief = asked.startsWith('{') ? JSON.parse(asked) : { role: 'probe' };
    const names = tools.map((tool) => tool.function.name);
    const usual = SENSIBLE[brief.role]?.(brief);
    const fallback = usual ? says(usual) : results.length > 0 ? says(results[0]) : calls(names);
    return (await reply({ ...request, brief, results, tools: names, usual })) ?? fallback;
  });
}

/** `interfere(request, handle)` may answer in its place, before or after letting it through. */
export async function alpacaStub(interfere = () => undefined) {
  const orders = [];
  const found = (order) => (order ? { body: order } : { status: 404, body: { message: 'order not found' } });
  const handle = ({ method, url, headers, body }) => {
    if (headers['apca-api-secret-key'] !== 'paper-secret') return { status: 401, body: { message: 'unauthorized.' } };
    if (url === '/v2/account') return { body: { cash: '100000.5', equity: '100000.5', buying_power: '200001' } };
    const clientId = body?.client_order_id ?? new URL(url, 'http://stub').searchParams.get('client_order_id');
    const order = orders.find((each) => each.client_order_id === clientId || url === `/v2/orders/${each.id}`);
    if (method === 'GET') {
      const reply = found(order && { ...order });
      if (order?.status === 'pending_cancel') order.status = 'canceled';
      return reply;
    }
    if (method === 'DELETE') return Object.assign(order, { status: 'pending_cancel' }) && { status: 204 };
    if (order) return { status: 422, body: { code: 40010001, message: 'client_order_id must be unique' } };
    orders.push({
      ...body,
      id: `remote-${orders.length}`,
      status: 'accepted',
      filled_qty: '0',
      filled_avg_price: null,
    });
    return found(orders.at(-1));
  };
  return { orders, ...(await serve(async (request) => (await interfere(request, handle)) ?? handle(request))) };
}
