// What one run has done and found.
import { Fault } from '../../shared/fault.ts';
import type { Say } from '../../shared/messages/index.ts';
import type { Alert, Step } from '../../shared/operations/schedule.ts';
import { ALERT_KINDS } from '../../shared/schedule.ts';
import { problemOf } from '../engine/problem.ts';

const MOST_NAMED = 3;

export class Journal {
  readonly steps: Step[] = [];
  readonly #say: Say;
  /** By kind and identity. */
  readonly #findings = new Map<string, { kind: Alert['kind']; label: string }>();

  constructor(say: Say) {
    this.#say = say;
  }

  get hasFailed(): boolean {
    return this.steps.some(({ ok }) => !ok);
  }

  /** Logs what `work` says, if anything, or its failure, which does not stop the run. Resolves to whether it succeeded. */
  async step(
    step: Step['step'],
    subject: string,
    work: () => string | undefined | Promise<string | undefined>,
  ): Promise<boolean> {
    const about = (text: string): string => (subject ? this.#say('job.about', { subject, text }) : text);
    try {
      const text = await work();
      if (text !== undefined) this.steps.push({ step, ok: true, text: about(text) });
      return true;
    } catch (error) {
      if (error instanceof Fault && error.code === 'cancelled') throw error;
      const { code, cause, remedy } = problemOf(error, this.#say);
      this.steps.push({ step, ok: false, text: about(`${cause} ${remedy}`) });
      this.found('failed', `${step} ${subject} ${code}`, about(cause));
      return false;
    }
  }

  found(kind: Alert['kind'], identity: string, label: string): void {
    this.#findings.set(`${kind} ${identity}`, { kind, label });
  }

  /** What the next run need not repeat. */
  get findings(): string[] {
    return [...this.#findings.keys()];
  }

  alerts(known: ReadonlySet<string>): Alert[] {
    const news = [...this.#findings].filter(([key]) => !known.has(key)).map(([, finding]) => finding);
    news.sort((a, b) => ALERT_KINDS.indexOf(a.kind) - ALERT_KINDS.indexOf(b.kind));
    return [...Map.groupBy(news, ({ kind }) => kind)].map(([kind, findings]) => {
      const labels = findings.slice(0, MOST_NAMED).map(({ label }) => label);
      if (findings.length > MOST_NAMED)
        labels.push(this.#say('job.alert.more', { count: findings.length - MOST_NAMED }));
      return { kind, text: this.#say(`job.alert.${kind}`, { count: findings.length, list: labels.join('; ') }) };
    });
  }
}
