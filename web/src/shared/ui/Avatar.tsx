import "./Avatar.css";

const EMBLEMS = ["oud", "olive", "jasmine", "coffee"];

/** A seat's medallion. Set `--avatar` to size it. */
export function Avatar({ seat, side }: { seat: number; side: "us" | "them" | "unknown" }) {
  return (
    <svg class={`avatar avatar-${side}`} viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="24" cy="24" r="23" />
      <use href={`#avatar-${EMBLEMS[seat]}`} x="3" y="3" width="42" height="42" />
    </svg>
  );
}
