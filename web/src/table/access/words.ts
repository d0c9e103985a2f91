import { words } from "../../i18n";

export const t = words(
  {
    happenings: "What happens at the table",
    dealt: (dealer: string) => `A new deal. Dealer: ${dealer}`,
    trick: (name: string) => `Trick to ${name}`,
    hinted: (name: string) => `${name} asked for a hint`,
    score: "Score",
    tricks: "Tricks",
    calls: "Calls",
    onTable: "On the table",
    comma: ", ",
    noCards: "You hold no cards",
    readTable: "Read out the table",
    readCards: "Read out my cards",
    keys: "Keyboard and screen reader",
    help: {
      move: "Move among your bids or the cards that you may play",
      ends: "Go to the first or the last",
      press: "Play the card. On a bid or a suit: choose it, and again to confirm",
      tab: "Reach every other button",
      close: "Close a sheet",
      hint: "Ask for a hint",
    },
    reader:
      "A screen reader hears each call, card and trick, and your turn. If it keeps the letter keys for itself, use the two “Read out” buttons after your cards.",
  },
  {
    happenings: "ما يجري على الطاولة",
    dealt: (dealer) => `توزيع جديد. الموزّع: ${dealer}`,
    trick: (name) => `الفائز باللمّة: ${name}`,
    hinted: (name) => `طلبُ تلميح من ${name}`,
    score: "النتيجة",
    tricks: "اللمّات",
    calls: "الطلبات",
    onTable: "على الطاولة",
    comma: "، ",
    noCards: "ليس معك أوراق",
    readTable: "اقرأ لي الطاولة",
    readCards: "اقرأ لي أوراقي",
    keys: "لوحة المفاتيح وقارئ الشاشة",
    help: {
      move: "تنقّل بين الطلبات أو الأوراق المسموح بها",
      ends: "اذهب إلى أولها أو آخرها",
      press: "العب الورقة. وعلى طلب أو لون: مرة للاختيار وثانية للتأكيد",
      tab: "انتقل إلى بقية الأزرار",
      close: "أغلق النافذة",
      hint: "اطلب تلميحًا",
    },
    reader:
      "يسمع قارئ الشاشة كل طلب وورقة ولمّة، ويعلن دورك. وإن احتفظ بمفاتيح الحروف لنفسه فاستعمل زرَّي «اقرأ لي» بعد أوراقك.",
  },
);
