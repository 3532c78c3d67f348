// What every chart needs.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./charts.css";

/** Round numbers that span the values and 0. */
export function ticks(values: number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max(1, (most - least) / 5);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((each) => each * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function useWidth() {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(box.current?.clientWidth || 320));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, width] as const;
}
