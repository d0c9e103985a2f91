import { Saying } from "../../table/hint";
import { GuideSlip, type SlipProps } from "../../table/practice/GuideSlip";
import type { Scene } from "../../table/scene";
import type { Tutor } from "./tutor";

export type Teaching = { tutor: Tutor; scene: Scene };

export function Slip({ tutor, scene, ...said }: Teaching & SlipProps) {
  const title = <Saying text={tutor.lesson.title} />;
  return <GuideSlip {...said} title={title} progress={tutor.progress(scene)} />;
}
