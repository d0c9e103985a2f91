import type { Said } from "../../shared/generated/wire";
import { words } from "../../shared/i18n";

export type Phrase = NonNullable<Said["phrase"]>;

/** Each is drawn by a `reaction-…` symbol in art/sprite.svg. */
export const REACTIONS: Phrase[] = ["thumbs_up", "applause", "laugh", "surprise", "coffee", "rose"];

/** In the order offered. A reaction's words are for those who cannot see its picture. */
export const phrases = words<Record<Phrase, string>>(
  {
    thumbs_up: "Thumbs up",
    applause: "Applause",
    laugh: "Laughing",
    surprise: "Surprised",
    coffee: "Coffee",
    rose: "A rose",
    hello: "Hello",
    well_played: "Well played",
    thanks: "Thanks",
    your_turn: "Yalla, your turn",
    sorry: "Sorry",
    no_worries: "No worries",
    good_luck: "Good luck",
    one_moment: "One moment",
    good_game: "Good game",
    one_more: "One more game?",
    goodbye: "Goodbye",
  },
  {
    thumbs_up: "إعجاب",
    applause: "تصفيق",
    laugh: "ضحكة",
    surprise: "دهشة",
    coffee: "فنجان قهوة",
    rose: "وردة",
    hello: "مرحبا",
    well_played: "يسلم إيديك",
    thanks: "شكرًا",
    your_turn: "يلّا، دورك",
    sorry: "لا تواخذني",
    no_worries: "ولا يهمّك",
    good_luck: "بالتوفيق",
    one_moment: "لحظة",
    good_game: "لعبة حلوة",
    one_more: "كمان دقّ؟",
    goodbye: "بخاطركم",
  },
);

export const t = words(
  {
    chat: "Chat",
    unread: (count: number) => `Chat, ${count} unread`,
    close: "Close the chat",
    lines: "Messages",
    phrases: "Ready phrases",
    write: "Write a message",
    send: "Send",
    you: "You",
    guest: (number: number) => `Guest ${number}`,
    someone: "Guest",
    watching: "watching",
    quiet: "Nobody has spoken yet.",
    quietInPublic:
      "Public tables have ready phrases only. Each player reads them in their own language.",
    afterTheHand: "Players hear you once the hand is over.",
    slowDown: "Easy does it. Take a sip of coffee, then say it again.",
    tooLong: (most: number) => `A message has at most ${most} characters.`,
    count: (used: number, most: number) => `${used} of ${most}`,
    muting: "Mute",
    back: "Back to the chat",
    mute: (name: string) => `Mute ${name}`,
    muteHint: "You won’t see their words, here or at any other table. They are not told.",
  },
  {
    chat: "دردشة",
    unread: (count) => `دردشة، غير المقروء: ${count}`,
    close: "أغلق الدردشة",
    lines: "الرسائل",
    phrases: "عبارات جاهزة",
    write: "اكتب رسالة",
    send: "أرسل",
    you: "أنت",
    guest: (number) => `ضيف ${number}`,
    someone: "ضيف",
    watching: "مشاهد",
    quiet: "لم يتكلّم أحد بعد.",
    quietInPublic: "على الطاولات العامة عبارات جاهزة فقط، يقرؤها كل لاعب بلغته.",
    afterTheHand: "يصل كلامك إلى اللاعبين بعد انتهاء الجولة.",
    slowDown: "على مهلك. خذ رشفة قهوة ثم أعد ما قلت.",
    tooLong: (most) => `الرسالة ${most} حرفًا على الأكثر.`,
    count: (used, most) => `${used} من ${most}`,
    muting: "كتم",
    back: "عودة إلى الدردشة",
    mute: (name) => `اكتم ${name}`,
    muteHint: "لن ترى كلام من تكتمه، هنا ولا على أي طاولة أخرى، ولن يعلم بذلك.",
  },
);
