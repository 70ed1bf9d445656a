import { resident } from '../hub/member.ts';

/** Keeps the data hub alive for as long as the app runs. */
export function startServices(home: string): void {
  resident(home).join().catch(console.error);
}
