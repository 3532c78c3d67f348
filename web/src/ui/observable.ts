import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components, which redraw when it is replaced. */
export class Observable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const listener of [...this.listeners]) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useObservable<T>(source: Observable<T>): T {
  const [, setSeen] = useState(() => source.value);
  useLayoutEffect(() => {
    const update = () => setSeen(() => source.value);
    update();
    return source.subscribe(update);
  }, [source]);
  return source.value;
}
