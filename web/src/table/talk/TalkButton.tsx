import { Icon } from "../../shared/ui";
import { useChat } from "./chat";
import { t } from "./words";

/** Opens and closes the chat. `bare` leaves its name to screen readers. */
export function TalkButton({ class: look, bare }: { class: string; bare?: boolean }) {
  const chat = useChat();
  if (!chat || chat.docked.value) return null;
  const unread = chat.unread.value;
  const icon = <Icon name="chat" />;
  return (
    <button
      type="button"
      class={`${look} talk-button`}
      aria-label={unread ? t().unread(unread) : t().chat}
      aria-keyshortcuts="C"
      aria-expanded={chat.drawer.value}
      onClick={() => {
        chat.drawer.value = !chat.drawer.peek();
      }}
    >
      {bare ? icon : <span>{icon}</span>}
      {!bare && t().chat}
      {unread > 0 && <b class="talk-unread">{unread}</b>}
    </button>
  );
}
