// A connection to the hub's host in another process or thread.
import { connect, type Socket } from 'node:net';
import { Fault } from '../../shared/fault.ts';
import { Hub } from './hub.ts';
import { type Address, type Answer, type Question, receive, send, type ToGuest, WELCOME } from './wire.ts';

const ANSWER_WITHIN_MS = 20_000;

export class Guest {
  /** An heir's copy of the hub. */
  readonly copy = new Hub();
  readonly gone: Promise<void>;
  readonly #socket: Socket;
  readonly #waiting = new Map<number, (answer: Answer | undefined) => void>();
  #lastId = WELCOME;

  /** Nothing, if no host is at the address. */
  static async greet(address: Address, heir: boolean): Promise<Guest | undefined> {
    const guest = new Guest(connect({ path: String(address.socket) }));
    send(guest.#socket, { token: address.token, heir });
    return (await guest.#answerTo(WELCOME)) && guest;
  }

  private constructor(socket: Socket) {
    this.#socket = socket;
    receive<ToGuest>(socket, (message) => {
      if ('copy' in message) this.copy.apply(message.copy);
      else this.#waiting.get(message.id)?.(message.answer);
    });
    this.gone = new Promise((resolve) => {
      socket.on('close', () => {
        resolve();
        for (const settle of this.#waiting.values()) settle(undefined);
      });
    });
  }

  /** Nothing, if the host went before it answered. */
  async ask(question: Question): Promise<Answer | undefined> {
    // A socket counts as closed before it says so, and asking again at once would find this same one.
    if (this.#socket.closed) return this.gone.then(() => undefined);
    const id = ++this.#lastId;
    send(this.#socket, { id, question });
    return this.#answerTo(id);
  }

  close(): void {
    this.#socket.destroy();
  }

  #answerTo(id: number): Promise<Answer | undefined> {
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => reject(new Fault('hub_unavailable')), ANSWER_WITHIN_MS);
      this.#waiting.set(id, (answer) => {
        clearTimeout(deadline);
        this.#waiting.delete(id);
        resolve(answer);
      });
    });
  }
}
