import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/** A component whose code loads when it is first shown. React's `lazy` would hold it back for 300 ms. */
export function onDemand<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
): ComponentType<Props> & { preload(): Promise<void> } {
  let Loaded: ComponentType<Props> | undefined;
  async function preload(): Promise<void> {
    Loaded = (await load())[name];
  }
  function OnDemand(props: Props): ReactNode {
    const [, setReady] = useState(false);
    const isWaiting = !Loaded;
    useEffect(() => {
      if (isWaiting) void preload().then(() => setReady(true));
    }, [isWaiting]);
    return Loaded && <Loaded {...props} />;
  }
  return Object.assign(OnDemand, { preload });
}
