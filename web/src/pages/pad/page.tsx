import { PadList } from "./PadList";
import { PadPage } from "./PadPage";
import "./page.css";

export default function ScorePad({ id }: { id: string }) {
  return id ? <PadPage id={id} /> : <PadList />;
}
