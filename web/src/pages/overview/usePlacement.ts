import { type RefObject, useLayoutEffect, useState } from 'react';

/** How far down the page an element begins and how wide it is. Notices above it come and go. */
export function usePlacement(ref: RefObject<HTMLElement | null>) {
  const [top, setTop] = useState(0);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => {
      if (!ref.current) return;
      setTop(Math.round(ref.current.getBoundingClientRect().top + scrollY));
      setWidth(ref.current.clientWidth);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [ref]);
  return { top, width };
}
