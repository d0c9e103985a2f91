import { words } from "../i18n";

export const t = words(
  {
    copy: "Copy link",
    copied: "Link copied",
    notCopied: "This browser would not copy. Select the link and copy it yourself.",
    link: "Link",
    qr: "QR code",
    computer: "This link works only on this computer.",
    network: "This link works only on your Wi-Fi network.",
    computerHelp: "To let phones on your Wi-Fi join, start the game with:",
    networkHelp: "For friends elsewhere, put it behind a tunnel or on a server, and start it with:",
  },
  {
    copy: "انسخ الرابط",
    copied: "تم نسخ الرابط",
    notCopied: "لم يسمح المتصفح بالنسخ. حدّد الرابط وانسخه بنفسك.",
    link: "الرابط",
    qr: "رمز QR",
    computer: "هذا الرابط يعمل على هذا الحاسوب فقط.",
    network: "هذا الرابط يعمل على شبكتك المحلية فقط.",
    computerHelp: "لتنضمّ الهواتف المتصلة بشبكتك، شغّل اللعبة بهذا الأمر:",
    networkHelp: "لدعوة أصدقاء من خارج شبكتك، اجعل للعبة عنوانًا على الإنترنت وشغّلها بهذا الأمر:",
  },
);
