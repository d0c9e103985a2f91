import "./Cloth.css";

/** The green felt in its inlaid frame. It lies behind whatever shares its place in a grid. */
export function Cloth() {
  return (
    <div class="cloth">
      <div class="inlay" />
      <div class="inlay upright" />
      <div class="felt" />
      <div class="inlay upright" />
      <div class="inlay" />
    </div>
  );
}
