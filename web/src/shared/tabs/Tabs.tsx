import { words } from "../i18n";
import { Icon } from "../ui";
import { Link } from "../ui/Link";
import { dealsWait } from "./news";
import "./Tabs.css";

const TABS = {
  play: { href: "/", icon: "play" },
  today: { href: "/today", icon: "daily" },
  groups: { href: "/groups", icon: "friends" },
  learn: { href: "/learn", icon: "learn" },
  me: { href: "/me", icon: "me" },
};

export type Tab = keyof typeof TABS;

const t = words(
  {
    play: "Play",
    today: "Today",
    groups: "Groups",
    learn: "Learn",
    me: "Me",
    all: "Sections",
    news: "New deals",
  },
  {
    play: "العب",
    today: "اليوم",
    groups: "الشلّة",
    learn: "تعلّم",
    me: "أنا",
    all: "الأقسام",
    news: "توزيعات جديدة",
  },
);

export const tabName = (tab: Tab): string => t()[tab];

export function Tabs({ current }: { current: Tab }) {
  return (
    <nav class="tabs" aria-label={t().all}>
      {Object.entries(TABS).map(([tab, { href, icon }]) => (
        <Link key={tab} href={href} current={tab === current}>
          <Icon name={icon} />
          {tabName(tab as Tab)}
          {tab === "today" && dealsWait() && <i role="img" aria-label={t().news} />}
        </Link>
      ))}
    </nav>
  );
}
