import { useEffect, useMemo } from "preact/hooks";
import { Connection } from "./api/connection";

export function TablePage({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id), [id]);
  useEffect(() => () => connection.close(), [connection]);
  return null;
}
