import type { Connection } from "../../api/connection";
import { Icon } from "../../ui";
import "./gallery.css";
import { t } from "./words";

/** A tag on the table's edge, so that nobody is watched unawares. */
export function Watchers({ connection }: { connection: Connection }) {
  const watchers = connection.gallery.value?.watchers;
  return watchers ? (
    <p class="label watchers">
      <Icon name="eye" />
      {t().watchers(watchers)}
    </p>
  ) : null;
}
