import { words } from "../i18n";

/** What holds under all house rules. The rest of the guide comes from houseRules.ts. */
export const t = words(
  {
    table: "The table",
    seats:
      "Four people play in two teams, and your partner sits across from you. Everyone gets 13 cards. Turns go to the right, and so does the deal after each hand.",
    trump: "Trump",
    bidding: "Bidding",
    auction:
      "Starting on the dealer’s right, say how many tricks your team will take, from 7 to 13, or pass. Each bid must beat the one before, and once you pass you are out of the bidding.",
    namesTrump: "The top bidder chooses the trump suit, the tarneeb. Nobody can bid after a 13.",
    suitBids:
      "Starting on the dealer’s right, say how many tricks your team will take, from 7 to 13, and with which trump. A higher number wins, and at the same number a higher suit does. If you pass, you may still bid later.",
    noTrumpHighest: "No-trump ranks above every suit.",
    doubles:
      "If you think that an opponent’s bid will fail, you may double it. Any new bid cancels the double.",
    lastBid: "The last bid sets the trump, and its bidder opens with any card.",
    failed: "Fall short, and your team loses what it bid, while the other team scores its tricks.",
    doubledSums: (gained: number) =>
      `Say you bid 8 and are doubled. With 9 tricks you score 18. With only 7 you lose 16, and the other team scores ${gained}.`,
    ownBids:
      "Starting on the dealer’s right, everyone says once how many tricks they will take alone. You cannot pass, and your partner’s tricks don’t help you.",
    thrownIn: "If the total is too low, the cards go back and the next player deals.",
    play: "Playing",
    rightLeads: "The player on the dealer’s right opens with any card.",
    follow:
      "Play the suit that was led if you have it. If you don’t, play anything: you may trump, but you never have to.",
    trick:
      "The best trump takes the trick; without one, the best card of the suit led does. Aces are highest, twos lowest. Whoever takes a trick leads the next.",
    example: "Spades were led and hearts are trump, so the little heart takes the trick.",
    scoring: "Scoring",
    made: "Make your bid, and your team scores every trick it took. The other team gets nothing.",
    sums: (lost: number, gained: number) =>
      `Say you bid 9. With 10 tricks you score 10. With only 8 you lose ${lost}, and the other team scores ${gained}.`,
    ownScore:
      "Everyone has their own score. Make your bid and you win what it is worth; fall short and you lose as much. Extra tricks earn nothing.",
    bid: "Bid",
    below30: "Your score is under 30",
    from30: "30 or more",
    winning: "Winning",
    teamWins: (target: number) =>
      `The first team to end a hand with ${target} points or more wins.`,
    playerWins: (target: number) =>
      `End a hand with ${target} points or more to win for your team.`,
    tie: "If both teams get there together, the best single score decides, then the team totals. If it is still level, you play on.",
  },
  {
    table: "الطاولة",
    seats:
      "أربعة لاعبين في فريقين، وشريكك يجلس قبالتك. لكل لاعب 13 ورقة. يدور اللعب نحو اليمين، وكذلك التوزيع بعد كل جولة.",
    trump: "الطرنيب",
    bidding: "الطلب",
    auction:
      "يبدأ من على يمين الموزّع. قل كم لمّة سيأخذ فريقك، من 7 إلى 13، أو قل «باس». كل طلب يجب أن يعلو على ما قبله، ومن قال «باس» خرج من الطلب.",
    namesTrump: "صاحب أعلى طلب يختار لون الطرنيب، ولا طلب بعد 13.",
    suitBids:
      "يبدأ من على يمين الموزّع. قل كم لمّة سيأخذ فريقك، من 7 إلى 13، وبأي طرنيب. يغلب الرقم الأعلى، وعند تساوي الرقم يغلب اللون الأعلى. ومن قال «باس» فله أن يطلب بعد ذلك.",
    noTrumpHighest: "و«بدون طرنيب» أعلى من الألوان كلها.",
    doubles: "إن رأيت أن طلب الخصم سيسقط فلك أن تقول «دبل». وأي طلب جديد يُلغي الدبل.",
    lastBid: "آخر طلب يحدّد الطرنيب، ويبدأ صاحبه بأي ورقة يشاء.",
    failed: "وإن قصّر خسر بقدر ما طلب، وسجّل الخصم لمّاته.",
    doubledSums: (gained) =>
      `مثلًا، طلبتم 8 وقال الخصم «دبل»: إن أخذتم 9 لمّات سجّلتم 18، وإن أخذتم 7 فقط خسرتم 16 وسجّل الخصم ${gained}.`,
    ownBids:
      "يبدأ من على يمين الموزّع، ويقول كل لاعب مرة واحدة كم لمّة سيأخذ وحده. لا «باس» هنا، ولمّات شريكك لا تُحسب لك.",
    thrownIn: "إذا قلّ المجموع عن الحدّ أُعيد التوزيع، ووزّع اللاعب التالي.",
    play: "اللعب",
    rightLeads: "يبدأ من على يمين الموزّع بأي ورقة يشاء.",
    follow:
      "العب من لون الورقة الأولى إن كان معك. وإن لم يكن فالعب ما تشاء: لك أن تقطع بالطرنيب، ولست مُلزمًا بذلك.",
    trick:
      "يأخذ اللمّة أعلى طرنيب فيها، فإن خلت من الطرنيب فأعلى ورقة من اللون الأول. الأص أقوى الأوراق والاثنان أضعفها، ومن يأخذ اللمّة يبدأ التي تليها.",
    example: "بدأت اللمّة بالبستوني والطرنيب كبّة، فأخذتها ورقة الكبّة الصغيرة.",
    scoring: "حساب النقاط",
    made: "إن حقّق فريقك طلبه سجّل كل لمّاته، ولا شيء للفريق الآخر.",
    sums: (lost, gained) =>
      `مثلًا، طلبتم 9: إن أخذتم 10 لمّات سجّلتم 10، وإن أخذتم 8 فقط خسرتم ${lost} وسجّل الخصم ${gained}.`,
    ownScore: "لكل لاعب رصيده. إن حقّقت طلبك ربحت قيمته، وإن قصّرت خسرتها. اللمّات الزائدة لا تُحسب.",
    bid: "الطلب",
    below30: "رصيدك دون 30",
    from30: "30 فأكثر",
    winning: "الفوز",
    teamWins: (target) => `يفوز أول فريق يُنهي جولةً ورصيده ${target} نقطة أو أكثر.`,
    playerWins: (target) => `أنهِ جولةً ورصيدك ${target} نقطة أو أكثر ليفوز فريقك.`,
    tie: "إذا بلغ الفريقان الفوز معًا حسمها أعلى رصيد فردي، ثم مجموع الفريق. وإن بقي التعادل استمر اللعب.",
  },
);
