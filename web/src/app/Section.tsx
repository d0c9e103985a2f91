import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading } from "../shared/ui/Message";

/** `id` is the rest of the address: the game in /review/GAME. */
type Page = ComponentType<{ id: string }>;

const pages = import.meta.glob<Page>("../pages/*/page.tsx", { import: "default" });

export const isSection = (name: string) => `../pages/${name}/page.tsx` in pages;

/** The page of a folder that has one, fetched only when wanted: a first game needs none of them. */
export function Section({ name, id }: { name: string; id: string }) {
  const [loaded, setLoaded] = useState<{ Page: Page } | Error | null>(null);
  useEffect(() => {
    pages[`../pages/${name}/page.tsx`]?.().then((Page) => setLoaded({ Page }), setLoaded);
  }, [name]);
  if (loaded instanceof Error) throw loaded;
  return loaded ? <loaded.Page key={id} id={id} /> : <Loading />;
}
