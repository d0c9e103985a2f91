import "./Icon.css";

/** `name` is that of an `icon-…` symbol in art/sprite.svg. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class={`icon icon-${name}`} aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}
