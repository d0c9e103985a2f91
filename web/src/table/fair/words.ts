import { words } from "../../shared/i18n";

export const t = words(
  {
    verified: "Deal verified",
    unseeded: "Verified, without your seed",
    failed: "This deal failed its check",
    how: "How it works",
    why: "See why",
    good: "Your browser dealt this hand again by itself and got the same cards. Your own random number helped to shuffle them.",
    noSeed:
      "The server kept its promise and the cards match, but no random number from this browser was in the shuffle. That happens when you watch, change seats or lose your connection.",
    dropped:
      "The cards match the proof, but the server accepted your random number and then left it out of the shuffle. That is normal if you left or changed seats before the deal. If you did neither, the server may have done it to get different cards.",
    notSeen:
      "The cards match the published proof, but this browser was not here before the deal, so it neither saw the server’s promise nor added a number of its own.",
    faults: {
      commitment: "The secret that the server revealed is not the one it sealed before the deal.",
      seeds: "A player’s random number was changed after the server had accepted it.",
      planted:
        "The shuffle used a random number that no player was seen to send. Whoever added it could choose the cards.",
      dealer: "The game’s first dealer is not the one that the server’s fingerprint gives.",
      deal: "The hands that were dealt are not the ones that the shuffle gives.",
      cards: "The cards that you saw during the hand are not the ones that the shuffle gives.",
    },
    warning: "An honest server never does this. Keep a screenshot and tell the other players.",
    hands: "The four hands",
    steps: [
      "Before the deal, the server picks a secret and shows everyone its fingerprint. That is its promise: it cannot swap the secret later.",
      "Each player’s browser then adds a random number, called a seed. The secret and the seeds together set the order of the cards.",
      "After the hand everything is revealed, and your browser repeats the shuffle to check it.",
    ],
    limits:
      "Whoever runs the server can still see the cards, and could influence a deal by playing in it or by leaving out a seed.",
    numbers: "The numbers",
    deal: "Table label and deal number",
    commitment: "Fingerprint",
    secret: "Secret",
    seeds: "Seeds, by seat",
  },
  {
    verified: "التوزيع سليم",
    unseeded: "سليم، من دون رقمك",
    failed: "هذا التوزيع لم يجتز الفحص",
    how: "كيف نتحقّق؟",
    why: "ما السبب؟",
    good: "أعاد متصفحك هذا التوزيع بنفسه فحصل على الأوراق ذاتها، وقد شارك رقمك العشوائي في خلطها.",
    noSeed:
      "التزم الخادم بوعده والأوراق مطابقة، لكن الخلط جرى من دون رقم عشوائي من هذا المتصفح. يحدث هذا حين تكون مشاهدًا أو تغيّر مقعدك أو ينقطع اتصالك.",
    dropped:
      "الأوراق تطابق الإثبات، لكن الخادم قبل رقمك العشوائي ثم أسقطه من الخلط. هذا طبيعي إن غادرت أو غيّرت مقعدك قبل التوزيع، وإلا فربما أسقطه ليحصل على أوراق أخرى.",
    notSeen:
      "الأوراق تطابق الإثبات المنشور، لكن هذا المتصفح لم يكن حاضرًا قبل التوزيع، فلم يرَ وعد الخادم ولم يُضِف رقمًا من عنده.",
    faults: {
      commitment: "السرّ الذي كشفه الخادم غير الذي ختم عليه قبل التوزيع.",
      seeds: "الرقم العشوائي لأحد اللاعبين تغيّر بعد أن قبله الخادم.",
      planted: "دخل في الخلط رقم عشوائي لم يظهر أن لاعبًا أرسله، ومن أضافه يستطيع اختيار الأوراق.",
      dealer: "الموزّع الأول في اللعبة غير الذي تحدّده بصمة الخادم.",
      deal: "الأوراق التي وُزّعت غير التي تنتج عن الخلط.",
      cards: "الأوراق التي رأيتها أثناء الجولة غير التي تنتج عن الخلط.",
    },
    warning: "الخادم النزيه لا يفعل هذا أبدًا. احتفظ بصورة للشاشة وأخبر بقية اللاعبين.",
    hands: "أوراق اللاعبين الأربعة",
    steps: [
      "قبل التوزيع يختار الخادم سرًّا ويُظهر بصمته للجميع. هذا وعده: لا يستطيع تبديل السرّ بعدها.",
      "ثم يضيف متصفح كل لاعب رقمًا عشوائيًا، ومن السرّ وهذه الأرقام معًا يتحدّد ترتيب الأوراق.",
      "بعد الجولة يُكشف كل شيء، ويعيد متصفحك الخلط ليتأكد منه.",
    ],
    limits:
      "يبقى من يشغّل الخادم قادرًا على رؤية الأوراق، وقد يؤثّر في التوزيع إذا جلس للعب أو أهمل رقم أحد اللاعبين.",
    numbers: "الأرقام",
    deal: "اسم الطاولة ورقم التوزيع",
    commitment: "البصمة",
    secret: "السرّ",
    seeds: "أرقام اللاعبين بترتيب المقاعد",
  },
);
