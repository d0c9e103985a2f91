/** A card follows the finger, and is played by a tap or by being let go well above the hand. */

import type { RefObject } from "preact";
import { useRef } from "preact/hooks";

/** A finger that strays less than this was tapping. */
const TAP_PX = 12;
const FLICK_PX = 32;

export function useFlick(face: RefObject<HTMLElement | null>, choose: (flicked: boolean) => void) {
  const press = useRef<{ x: number; y: number; dragged: boolean } | null>(null);
  const follow = (transform: string) => face.current?.style.setProperty("transform", transform);
  const putBack = () => {
    press.current = null;
    follow("");
  };
  return {
    onPointerDown(event: PointerEvent) {
      const button = event.currentTarget as HTMLButtonElement;
      if (event.button || !event.isPrimary || button.disabled) return;
      press.current = { x: event.clientX, y: event.clientY, dragged: false };
      button.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!press.current) return;
      const [x, y] = [event.clientX - press.current.x, event.clientY - press.current.y];
      press.current.dragged ||= Math.hypot(x, y) > TAP_PX;
      if (press.current.dragged) follow(`translate(${x}px, ${Math.min(y, 0)}px)`);
    },
    onPointerUp(event: PointerEvent) {
      if (!press.current) return;
      const flicked = press.current.y - event.clientY > FLICK_PX;
      if (flicked || !press.current.dragged) choose(flicked);
      // A played card has left by the next frame, and flies on from where the finger let go.
      press.current = null;
      requestAnimationFrame(putBack);
    },
    onPointerCancel: putBack,
    /** Pointers are answered above; this is the keyboard or a screen reader. */
    onClick(event: MouseEvent) {
      if (event.detail === 0) choose(false);
    },
  };
}
