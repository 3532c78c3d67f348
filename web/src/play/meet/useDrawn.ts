import { useEffect, useRef } from "preact/hooks";

/** For work that outlasts a render: the value that is drawn by then, or none once the component has gone. */
export function useDrawn<Value>(value: Value) {
  const drawn = useRef<Value | undefined>(value);
  drawn.current = value;
  useEffect(
    () => () => {
      drawn.current = undefined;
    },
    [],
  );
  return drawn;
}
