// One conversation with an OpenAI-compatible endpoint, tool calls included.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, generateText, isStepCount, jsonSchema, RetryError, type ToolSet, tool } from 'ai';
import PQueue from 'p-queue';
import type { ModelSettings } from '../../../shared/desk/settings.ts';
import { Fault } from '../../../shared/fault.ts';
import { withoutSecrets } from '../keys.ts';
import type { Tool } from '../roles/mind.ts';
import { tolerantFetch } from './transport.ts';

export interface Prompt {
  instructions: string;
  text: string;
  tools: Record<string, Tool>;
}

export interface Reply {
  text: string;
  finishReason: string;
  toolsCalled: string[];
  tokens: number;
}

export type Client = (prompt: Prompt) => Promise<Reply>;

const MOST_STEPS = 6;
const AT_ONCE = 4;
const CHARACTERS_A_TOKEN = 4;

// The SDK would print its warnings where a command's JSON goes.
globalThis.AI_SDK_LOG_WARNINGS = false;

function toolSet(tools: Prompt['tools']): ToolSet {
  const declare = ({ description, parameters, run }: Tool): ToolSet[string] =>
    tool({
      description,
      inputSchema: jsonSchema<Record<string, unknown>>({
        type: 'object',
        properties: Object.fromEntries(Object.entries(parameters).map(([name, type]) => [name, { type }])),
      }),
      execute: async (input) => run(input),
    });
  return Object.fromEntries(Object.entries(tools).map(([name, each]) => [name, declare(each)]));
}

function faultOf(thrown: unknown, { url }: ModelSettings, key: string | undefined): Fault {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const { statusCode = 0, responseBody = '' } = APICallError.isInstance(error) ? error : {};
  if (statusCode === 401 || statusCode === 403) return new Fault('model_key_refused', { url });
  const detail = withoutSecrets(`${statusCode || ''} ${(error as Error).message || responseBody}`.trim(), [key]);
  const code = { 0: 'model_unreachable', 402: 'model_unpaid', 429: 'model_busy' } as const;
  return new Fault(code[statusCode as keyof typeof code] ?? 'model_refused', { url, detail });
}

/** `signal` ends every conversation, with its reason. */
export function connect(settings: ModelSettings, key: string | undefined, signal: AbortSignal): Client {
  const baseURL = settings.url.replace(/\/(chat\/completions\/?)?$/, '');
  const model = createOpenAICompatible({ name: 'desk', baseURL, apiKey: key, fetch: tolerantFetch() })(settings.model);
  const queue = new PQueue({ concurrency: AT_ONCE });
  let spent = 0;

  const converse: Client = async ({ instructions, text: prompt, tools }) => {
    signal.throwIfAborted();
    if (spent >= settings.run_tokens) throw new Fault('model_budget', { tokens: spent });
    const deadline = AbortSignal.timeout(Math.ceil(settings.deadline_seconds * 1000));
    try {
      const { text, finishReason, steps, totalUsage } = await generateText({
        model,
        instructions,
        prompt,
        tools: toolSet(tools),
        stopWhen: isStepCount(MOST_STEPS),
        maxOutputTokens: settings.max_tokens,
        abortSignal: AbortSignal.any([signal, deadline]),
      });
      const characters = (instructions.length + prompt.length) * steps.length + text.length;
      const tokens = totalUsage.totalTokens || Math.ceil(characters / CHARACTERS_A_TOKEN);
      spent += tokens;
      const toolsCalled = steps.flatMap((step) => step.toolCalls.map((call) => call.toolName));
      return { text: key ? text.replaceAll(key, '***') : text, finishReason, toolsCalled, tokens };
    } catch (error) {
      signal.throwIfAborted();
      if (deadline.aborted) throw new Fault('model_deadline', { seconds: settings.deadline_seconds });
      throw faultOf(error, settings, key);
    }
  };
  // After one fault the run will stop, so questions that still wait are not sent.
  let fault: unknown;
  return (prompt) =>
    queue.add(async () => {
      if (fault) throw fault;
      return converse(prompt).catch((error) => {
        fault ??= error;
        throw error;
      });
    });
}
