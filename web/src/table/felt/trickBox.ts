import { useSize } from "../../shared/ui/useSize";
import "./Trick.css";

/** For the `.trick-box` in whose middle a trick lies. */
export const useTrickBox = () =>
  useSize((width, height) => ({
    short: height <= 214,
    narrow: width < 180,
    flat: height < 112 && width > 1.2 * height,
  }));
