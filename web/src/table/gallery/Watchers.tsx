import { Icon } from "../../shared/ui";
import type { Connection } from "../connection/connection";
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
