import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { ListedArtifact } from '../../shared/operations/registry.ts';
import type { ArtifactType, Shortfall, Signal, Status } from '../../shared/vocabulary.ts';
import type { Order } from '../kit/rows.ts';

export interface Filters {
  search: string;
  universe: string;
  type: ArtifactType | '';
  status: Status | '';
  signal: Signal | Shortfall | '';
  archived: boolean;
}

export const NO_FILTERS: Filters = { search: '', universe: '', type: '', status: '', signal: '', archived: false };

export const useFilters = create(
  persist<Filters & { order: Order | null }>(() => ({ ...NO_FILTERS, order: null }), { name: 'dashboard' }),
);

/** Scans leave the disabled out, so their signals are not counted. */
export function hasSignal({ status, signal, cause }: ListedArtifact, wanted: Signal | Shortfall): boolean {
  return status !== 'disabled' && (signal === wanted || cause === wanted);
}

/** The artifacts that the counts are of. */
export function inScope(
  artifacts: ListedArtifact[],
  search: string,
  universe: string,
  type: Filters['type'],
): ListedArtifact[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return artifacts.filter(
    (artifact) =>
      (!universe || artifact.universe === universe) &&
      (!type || artifact.type === type) &&
      words.every(
        (word) => `${artifact.name} ${artifact.universe}`.toLowerCase().includes(word) || artifact.id === word,
      ),
  );
}
