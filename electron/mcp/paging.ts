// Cuts a long answer into pages that are each whole JSON within the limit.
import { Fault } from '../../shared/fault.ts';
import { pageOf, RESULT_LIMIT } from '../skills/pages.ts';
import type { Answer } from './tool.ts';

const COUNTERS = 120;

type Collection = { key: string; isMap: boolean; items: unknown[] };

function collectionsOf(answer: Answer, keys: readonly string[]): Collection[] {
  return keys.flatMap((key) => {
    const value = answer[key];
    if (typeof value !== 'object' || value === null) return [];
    return [{ key, isMap: !Array.isArray(value), items: Array.isArray(value) ? value : Object.entries(value) }];
  });
}

/**
 * The page at each offset. Collections are cut side by side, at the same item. Where a single item or the rest of the
 * answer is too long for a page, the answer's JSON is paged as text instead. Each item gets `spare` characters to grow.
 */
export function paginate(answer: Answer, keys: readonly string[], spare = 0): (offset: number) => Answer {
  const collections = collectionsOf(answer, keys);
  const between = (from: number, to: number): Answer => {
    const cut = collections.map(({ key, isMap, items }) => {
      const part = items.slice(from, to);
      return [key, isMap ? Object.fromEntries(part as [string, unknown][]) : part];
    });
    return { ...answer, ...Object.fromEntries(cut) };
  };
  const total = Math.max(0, ...collections.map(({ items }) => items.length));
  const room = RESULT_LIMIT - COUNTERS - JSON.stringify(between(0, 0)).length;
  const sizes = Array.from({ length: total }, (_, index) =>
    collections.reduce((size, { items }) => size + (JSON.stringify(items[index]) ?? '').length + 1, spare),
  );
  if (room < 0 || sizes.some((size) => size > room)) {
    const text = JSON.stringify(answer);
    return (offset) => ({ ...pageOf(text, offset, { format: 'json_text' }) });
  }
  return (offset) => {
    if (offset > 0 && offset >= total) throw new Fault('mcp_offset_past_end', { offset, total });
    let end = offset;
    for (let used = sizes[end] ?? 0; end < total && used <= room; used += sizes[end] ?? 0) end++;
    const counters = collections.length > 0 ? { count: end - offset, total, offset } : {};
    return { ...counters, next_offset: end < total ? end : null, complete: end === total, ...between(offset, end) };
  };
}
