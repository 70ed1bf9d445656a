import { type ComponentType, lazy } from 'react';

/** A component whose code loads when it is first shown. */
export function onDemand<Name extends string, Props>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: (await load())[name] })) as ComponentType<Props>;
}
