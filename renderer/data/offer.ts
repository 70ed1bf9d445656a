import { create } from 'zustand';
import { goTo } from '../shell/navigation.ts';

/** The file or folder whose import is being previewed. */
export const useOfferedPath = create<string | null>(() => null);

/** Opens the preview of an import on the Data screen, from anywhere. Null closes it. */
export function offerPrices(path: string | null): void {
  goTo('data');
  useOfferedPath.setState(path, true);
}
