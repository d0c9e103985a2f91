import { words } from "../i18n";
import { Link } from "./Link";
import { Message } from "./Message";
import { useTitle } from "./useTitle";

const t = words(
  {
    table: "No table here",
    page: "No page here",
    why: "The link may be incomplete, or it may have expired.",
    home: "Go to the home page",
  },
  {
    table: "لا توجد طاولة هنا",
    page: "لا توجد صفحة هنا",
    why: "ربما كان الرابط ناقصًا أو انتهت صلاحيته.",
    home: "إلى الصفحة الرئيسية",
  },
);

export function NotFound({ what }: { what: "table" | "page" }) {
  useTitle(t()[what]);
  return (
    <Message title={t()[what]} text={t().why}>
      <Link class="button brass" href="/">
        {t().home}
      </Link>
    </Message>
  );
}
