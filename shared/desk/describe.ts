// Puts a desk's records into words, for the window and the terminal alike.
import { fixed, MISSING, percent, whole } from '../format.ts';
import type { Say } from '../messages/index.ts';
import type { DeskSummary } from '../operations/desk.ts';
import { ASPECTS, type Proposal, type Report } from './answers.ts';
import type { Basis, Happening, Order } from './journal.ts';

export function money(amount: number): string {
  return amount.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function price(value: number | null | undefined): string {
  return fixed(value, (value ?? 1) < 1 ? 4 : 2);
}

export function signedPercent(fraction: number | null): string {
  return `${(fraction ?? 0) >= 0.0005 ? '+' : ''}${percent(fraction)}`;
}

export const COMPARED = ['total_return', 'max_drawdown', 'trades', 'average_loss', 'win_rate'] as const;

export function figureOf(summary: DeskSummary, name: (typeof COMPARED)[number]): string {
  if (name === 'trades') return whole(summary.trades);
  return name === 'win_rate' ? percent(summary.win_rate, 0) : signedPercent(summary[name]);
}

export function describeTerms({ side, quantity, limit_price }: Proposal | Order, say: Say): string {
  const values = { side: say(`desk.side.${side}`), quantity: whole(quantity), price: price(limit_price) };
  return say(limit_price === null ? 'desk.terms.market' : 'desk.terms.limit', values);
}

export function describeEnding({ ending, detail }: Order, say: Say): string[] {
  return ending ? [[say(`desk.ending.${ending}`), detail ?? []].flat().join(' ')] : [];
}

function describeFlags({ unsupported }: Report, say: Say): string[] {
  return unsupported.map(({ figure, actual }) =>
    actual === null ? say('desk.unsupported', { figure }) : say('desk.contradicted', { figure, actual }),
  );
}

export function describeScores(report: Report, say: Say): string {
  const scores = ASPECTS.map((aspect) => `${say(`desk.aspect.${aspect}`)} ${report[aspect].score ?? MISSING}`);
  return [...scores, say('desk.completeness', { share: percent(report.completeness, 0) })].join(' · ');
}

function describeReport(report: Report, say: Say): string[] {
  const scored = ASPECTS.filter((aspect) => !report.missing.includes(aspect)).map((aspect) => {
    const { summary, evidence } = report[aspect];
    return [summary, evidence.map(({ metric, value }) => `${metric} ${value}`).join(', ')].join(' ').trim();
  });
  const missing = report.missing.map((aspect) => say(`desk.aspect.${aspect}`)).join(', ');
  return [
    describeScores(report, say),
    ...describeFlags(report, say),
    ...scored,
    ...(missing ? [say('desk.missing', { aspects: missing })] : []),
    ...report.risks,
  ];
}

function describeBasis({ data_version, factors, skills, model }: Basis, say: Say): string[] {
  const named = factors.map(({ name, version, status }) => `${name} v${version} (${say(`status.${status}`)})`);
  return [
    say('desk.basis', { roles: model ?? say('desk.roles.rules'), version: data_version, factors: factors.length }),
    ...(named.length > 0 ? [say('desk.basis.factors', { list: named.join(', ') })] : []),
    say('desk.basis.skills', { list: skills.map(({ name, version }) => `${name} ${version}`).join(', ') }),
  ];
}

/** A headline, then details. */
export function describe(happening: Happening, say: Say): string[] {
  switch (happening.kind) {
    case 'basis':
      return describeBasis(happening.basis, say);
    case 'report':
      return describeReport(happening.report, say);
    case 'challenge':
      return happening.questions.length > 0 ? happening.questions : [say('desk.noQuestions')];
    case 'remainder':
      return [say(`desk.advice.${happening.advice.action}`), happening.advice.reason];
    case 'proposal': {
      const { proposal, styles, carried } = happening;
      const voters = styles.flatMap((style) => (style === 'balanced' ? [] : say(`desk.style.${style}`))).join(', ');
      const vote = voters ? [say(carried ? 'desk.vote.carried' : 'desk.vote.lost', { voters })] : [];
      return [describeTerms(proposal, say), proposal.reason, ...vote];
    }
    case 'verdict':
      return [
        say(`desk.verdict.${happening.outcome}`),
        ...happening.breaches.map(({ rule, room }) => say(`desk.rule.${rule}`, { room: whole(room) })),
        ...happening.objections,
      ];
    case 'order':
      return [describeTerms(happening.order, say), ...(happening.order.forced ? [happening.order.reason] : [])];
    case 'unfilled':
      return [describeTerms(happening.order, say), ...describeEnding(happening.order, say)];
    case 'fill': {
      const { side, fill } = happening.order;
      const values = { quantity: whole(fill?.quantity ?? 0), price: price(fill?.price), fees: money(fill?.fees ?? 0) };
      return [say(`desk.filled.${side}`, values), ...describeEnding(happening.order, say)];
    }
    case 'action':
      return [say('desk.action', { shares: whole(happening.shares), cash: money(happening.cash) })];
    case 'guard':
      return [say(`desk.guard.${happening.change}`, { drawdown: percent(happening.drawdown) })];
    case 'failure':
      return [say(`desk.failure.${happening.failure}`, { role: say(`desk.role.${happening.role}`) }), happening.detail];
  }
}
