# First messages that nothing is fitted or tuned on, each in en, fr, es, de, ca, he, zh and ru.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

teams:
  airline:
    agents:
      baggage:
        description: Handles baggage allowances and fees, and bags that are lost, delayed or damaged.
        examples: |-
          My suitcase didn't arrive
          How much does an extra checked bag cost?
          what size can my carry-on be
          The handle on my case was broken when I picked it up
          Can I bring skis?
          I have a bag tracing number but no updates for three days
          What happens if my bag is overweight?
          Is a backpack included in the basic fare?
          Something is missing from my checked luggage
          Do I need to collect my bags during the layover?
          Can I pack a power bank in the hold?
          I'd like to add 23 kg to my return flight
      bookings:
        description: Makes new reservations and changes or cancels existing ones at the passenger's request.
        examples: |-
          I want to change my flight date
          Book me a return to Lisbon in May
          My surname is misspelled on the ticket
          How do I cancel my reservation?
          never got the booking confirmation email
          Can I switch to an earlier flight the same day?
          What's the fee for changing a non-flexible ticket?
          I need to add another passenger to my booking
          Do you have fares for groups of 15?
          Can I transfer my ticket to a friend?
          I booked the wrong airport by mistake
          Can you hold this fare until tomorrow?
      disruptions:
        description: Helps passengers whose flight was delayed, cancelled or overbooked by the airline, including rerouting, expenses and compensation.
        examples: |-
          You cancelled my flight, what now?
          We landed five hours late and I want compensation
          I missed my connection because the first leg was delayed
          Denied boarding because the flight was overbooked
          How do I file an EU261 claim?
          Will you pay for my hotel tonight?
          is my flight affected by the strike
          Our plane was diverted to another city
          Where do I get meal vouchers during the delay?
          I need a delay certificate for my insurer
          You moved my departure by nine hours without asking
          Any news on my claim for last month's cancelled flight?
      loyalty:
        description: Answers questions about the frequent flyer programme, miles, status tiers and member benefits.
        examples: |-
          My miles haven't been credited
          How do I join the frequent flyer programme?
          When do my points expire?
          How many more flights until Gold?
          I forgot my membership number
          Can I earn miles on partner airlines?
          transfer miles to my wife
          Does Silver status include lounge access?
          How many miles do I need for an upgrade?
          I have two member accounts and want them merged
          Do you offer a status match?
          Can I buy extra miles?
      special_assistance:
        description: Arranges support for passengers with disabilities or medical needs, pregnant travellers and children flying alone.
        examples: |-
          I need a wheelchair at the airport
          Can my guide dog travel in the cabin?
          My 9-year-old will be flying alone
          Can I use a portable oxygen concentrator on board?
          Until what week of pregnancy can I fly?
          I'm deaf and won't hear the gate announcements
          Do I need a fit-to-fly letter after surgery?
          travelling with an autistic child, what support is there
          I have a severe peanut allergy
          How does the unaccompanied minor service work?
          Is the toilet on board accessible?
          I need to keep my insulin cold during the flight
    messages:
      baggage: |-
        Can I take my guitar on the plane? | Je peux prendre ma guitare dans l'avion ? | ¿Puedo llevar la guitarra en el avión? | Darf ich meine Gitarre mit ins Flugzeug nehmen? | Puc portar la guitarra a l'avió? | אפשר לעלות למטוס עם גיטרה? | 吉他能带上飞机吗？ | Можно взять гитару в самолёт?
        I waited at the belt until it stopped and mine never came out. All my clothes are in there and I have a wedding tomorrow. | J'ai attendu devant le tapis jusqu'à ce qu'il s'arrête et la mienne n'est jamais sortie. Tous mes vêtements sont dedans et j'ai un mariage demain. | Esperé en la cinta hasta que se paró y la mía no salió. Llevo toda la ropa ahí y mañana tengo una boda. | Ich habe am Band gewartet, bis es stehen blieb, aber meiner kam nicht. Da sind alle meine Sachen drin, und morgen muss ich auf eine Hochzeit. | M'he esperat a la cinta fins que s'ha aturat i la meva no ha sortit. Hi tinc tota la roba i demà vaig de casament. | חיכיתי ליד המסוע עד שהוא נעצר ושלי לא יצאה. כל הבגדים שלי בפנים ומחר יש לי חתונה. | 我在转盘边一直等到它停了，也没见我的出来。衣服全在里面，明天还要参加婚礼呢。 | Я простоял у ленты, пока она не остановилась, а мой так и не выехал. Там вся одежда, а мне завтра на свадьбу.
        Got my suitcase back cracked and with a wheel gone. Who pays for that? | J'ai récupéré ma valise fendue et avec une roue en moins. Qui va payer ? | Me han devuelto la maleta rajada y sin una rueda. ¿Quién paga esto? | Mein Koffer kam mit einem Riss zurück, und eine Rolle fehlt. Wer zahlt das? | M'han tornat la maleta esquerdada i sense una roda. Qui ho paga, això? | קיבלתי את המזוודה סדוקה ובלי גלגל. מי משלם על זה? | 箱子拿到手已经裂了，还少了个轮子，这谁来赔？ | Чемодан вернули с трещиной и без колеса. Кто это возместит?
        There are two of us, can we pool our kilos into one big case? | Nous sommes deux, peut-on cumuler nos kilos dans une seule grosse valise ? | Somos dos, ¿podemos juntar los kilos en una sola maleta grande? | Wir sind zu zweit, können wir unsere Kilos für einen großen Koffer zusammenlegen? | Som dos, podem ajuntar els quilos en una sola maleta gran? | אנחנו שניים, אפשר לאחד את המשקל למזוודה גדולה אחת? | 我们两个人，能把重量额度合起来只托运一个大箱子吗？ | Нас двое, можно сложить наши килограммы и сдать один большой чемодан?
      bookings: |-
        Two tickets to Rome for Friday, please | Deux billets pour Rome vendredi, s'il vous plaît | Dos billetes a Roma para el viernes, por favor | Zwei Tickets nach Rom für Freitag, bitte | Dos bitllets a Roma per divendres, si us plau | שני כרטיסים לרומא ליום שישי בבקשה | 要两张周五去罗马的机票 | Два билета в Рим на пятницу, пожалуйста
        We're having such a good time here that we'd like to stay until Wednesday instead of coming home on Sunday. Is that doable, and how much would it be? | On se plaît tellement ici qu'on aimerait rester jusqu'à mercredi au lieu de rentrer dimanche. C'est faisable, et ça coûterait combien ? | Lo estamos pasando tan bien que nos gustaría quedarnos hasta el miércoles en vez de volver el domingo. ¿Se puede? ¿Cuánto saldría? | Uns gefällt es hier so gut, dass wir gern bis Mittwoch bleiben würden, statt am Sonntag heimzufliegen. Geht das, und was würde es kosten? | Ens ho passem tan bé que ens agradaria quedar-nos fins dimecres en comptes de tornar diumenge. Es pot fer? Quant costaria? | אנחנו כל כך נהנים פה שבא לנו להישאר עד רביעי במקום לחזור בראשון. זה אפשרי, וכמה זה יעלה? | 我们在这边玩得太开心了，不想周日回去，想待到周三。可以吗？要加多少钱？ | Нам тут так нравится, что хотим остаться до среды, а не возвращаться в воскресенье. Это реально и сколько будет стоить?
        Just noticed I typed my first and last names in the wrong boxes when I paid | Je viens de voir que j'ai inversé mon nom et mon prénom au moment de payer | Acabo de ver que puse el nombre y el apellido al revés al comprar | Habe gerade gemerkt, dass ich beim Kauf Vor- und Nachnamen vertauscht habe | Acabo de veure que vaig posar el nom i el cognom al revés en fer la compra | עכשיו שמתי לב שהחלפתי בין השם הפרטי לשם המשפחה כששילמתי | 刚发现付款的时候把姓和名填反了 | Только что заметил, что при оплате перепутал местами имя и фамилию
        My boss won't give me the time off, so I'm not going to Athens after all. | Mon chef a refusé mes congés, donc finalement je ne pars plus à Athènes. | Mi jefe no me da los días, así que al final no voy a Atenas. | Mein Chef gibt mir keinen Urlaub, ich fliege also doch nicht nach Athen. | El meu cap no em dona els dies de festa, així que al final no aniré a Atenes. | הבוס לא מאשר לי חופש, אז בסוף אני לא טס לאתונה. | 老板不批假，雅典我去不成了。 | Начальник не даёт отпуск, так что в Афины я всё-таки не лечу.
      disruptions: |-
        Four hours late. What am I owed? | Quatre heures de retard. J'ai droit à quoi ? | Cuatro horas de retraso. ¿Qué me corresponde? | Vier Stunden Verspätung. Was steht mir zu? | Quatre hores de retard. A què tinc dret? | עיכוב של ארבע שעות. מה מגיע לי? | 晚点四个小时，有什么赔偿？ | Задержка четыре часа. Что мне положено?
        It's midnight, we're stuck in Frankfurt with two kids, the board says nothing leaves until morning and your desk is empty. Where are we supposed to sleep? | Il est minuit, nous sommes bloqués à Francfort avec deux enfants, d'après l'écran rien ne part avant demain matin et il n'y a personne à votre comptoir. On dort où ? | Es medianoche, estamos tirados en Fráncfort con dos niños, la pantalla dice que no sale nada hasta mañana y no hay nadie en el mostrador. ¿Dónde se supone que dormimos? | Es ist Mitternacht, wir sitzen mit zwei Kindern in Frankfurt fest, laut Anzeige geht bis morgen früh nichts mehr und Ihr Schalter ist leer. Wo sollen wir schlafen? | És mitjanit, estem atrapats a Frankfurt amb dues criatures, la pantalla diu que no surt res fins demà i al taulell no hi ha ningú. On hem de dormir? | כבר חצות, אנחנו תקועים בפרנקפורט עם שני ילדים, לפי הלוח שום דבר לא יוצא עד הבוקר ואין אף אחד בדלפק שלכם. איפה אנחנו אמורים לישון? | 都半夜了，我们带着两个孩子困在法兰克福，屏幕显示明早之前都不飞，你们柜台也没人。让我们睡哪儿？ | Полночь, мы застряли во Франкфурте с двумя детьми, на табло до утра ни одного вылета, а на вашей стойке никого. Где нам ночевать?
        They told me at the gate that the plane was full, even though I had a valid ticket | À la porte, on m'a dit que l'avion était complet alors que j'avais un billet valable | En la puerta me dijeron que el avión iba lleno, y eso que tenía un billete válido | Am Gate hieß es, die Maschine sei voll, obwohl ich ein gültiges Ticket hatte | A la porta em van dir que l'avió era ple, tot i que tenia un bitllet vàlid | אמרו לי בשער שהמטוס מלא, למרות שהיה לי כרטיס בתוקף | 我明明有票，到了登机口却说飞机坐满了 | На выходе сказали, что в самолёте нет мест, хотя у меня был действующий билет
        Just got a text saying tomorrow's 7 am to Madrid won't operate. How do I get there now? | Je viens de recevoir un SMS : le vol de 7 h pour Madrid demain est supprimé. Je fais comment pour y aller ? | Me acaba de llegar un SMS diciendo que el de mañana a las 7 a Madrid no sale. ¿Y ahora cómo llego? | Gerade kam eine SMS, dass der Flug morgen um 7 nach Madrid ausfällt. Wie komme ich jetzt hin? | M'acaba d'arribar un SMS que diu que el de demà a les 7 a Madrid no sortirà. I ara com hi vaig? | הרגע קיבלתי הודעה שהטיסה למדריד מחר ב-7 בבוקר לא יוצאת. איך אני מגיע לשם עכשיו? | 刚收到短信说明早七点去马德里的航班不飞了，那我怎么过去？ | Пришла смс, что завтрашний рейс в Мадрид в 7 утра не состоится. Как мне теперь добираться?
      loyalty: |-
        What's my miles balance? | Quel est mon solde de miles ? | ¿Cuántas millas tengo? | Wie ist mein Meilenstand? | Quantes milles tinc? | מה יתרת המיילים שלי? | 我还有多少里程？ | Сколько у меня миль на счету?
        I fly with you nearly every week for work. Is there anything in it for regulars? | Je vole avec vous presque chaque semaine pour le travail. Il y a des avantages pour les habitués ? | Vuelo con ustedes casi cada semana por trabajo. ¿Hay alguna ventaja para los habituales? | Ich fliege beruflich fast jede Woche mit Ihnen. Haben Stammkunden irgendwas davon? | Volo amb vosaltres gairebé cada setmana per feina. Hi ha cap avantatge per als habituals? | אני טס איתכם כמעט כל שבוע בגלל העבודה. יש משהו ללקוחות קבועים? | 我出差几乎每周都坐你们的航班，老顾客有什么好处吗？ | Летаю с вами по работе почти каждую неделю. Постоянным клиентам что-нибудь полагается?
        I've been Platinum for six years, barely travelled this year because of a new baby, and now the app shows me at the entry level. Could you make an exception? | Je suis Platinum depuis six ans, j'ai très peu voyagé cette année à cause d'une naissance, et l'appli m'affiche maintenant au niveau de base. Pourriez-vous faire une exception ? | Llevo seis años siendo Platino, este año casi no he viajado porque he tenido un bebé y ahora en la app salgo en el nivel básico. ¿Podrían hacer una excepción? | Ich war sechs Jahre Platin, bin dieses Jahr wegen unseres Babys kaum gereist, und jetzt zeigt die App die Basisstufe an. Können Sie eine Ausnahme machen? | Fa sis anys que soc Platí, enguany gairebé no he viatjat perquè he tingut un fill i ara a l'app surto al nivell bàsic. Podríeu fer una excepció? | אני פלטינום כבר שש שנים, השנה כמעט לא טסתי כי נולד לנו תינוק, ועכשיו באפליקציה אני בדרגה הבסיסית. אפשר לבוא לקראתי? | 我当了六年白金卡会员，今年生孩子几乎没出门，现在App上显示成普卡了。能通融一下吗？ | У меня шесть лет была «Платина», в этом году из-за рождения ребёнка почти не летала, и теперь в приложении базовый уровень. Можете сделать исключение?
        I forgot to give my member card for my Tokyo trip, can it still count? | J'ai oublié de présenter ma carte de membre pour mon voyage à Tokyo, ça peut encore compter ? | Olvidé dar mi tarjeta de socio en el viaje a Tokio, ¿todavía puede contar? | Ich habe bei meiner Tokio-Reise die Mitgliedskarte nicht angegeben, lässt sich das noch anrechnen? | Em vaig oblidar de donar la targeta de soci en el viatge a Tòquio, encara pot comptar? | שכחתי למסור את כרטיס המועדון בנסיעה לטוקיו, זה עוד יכול להיחשב? | 去东京那趟忘了出示会员卡，还能补登吗？ | Забыл указать карту участника, когда летал в Токио, поездку ещё можно засчитать?
      special_assistance: |-
        My mother is 87 and can't manage stairs or long corridors. She's flying on the 12th and I won't be with her. Could someone take her to the plane? | Ma mère a 87 ans et ne peut ni monter les escaliers ni marcher longtemps. Elle part le 12 et je ne serai pas là. Quelqu'un pourrait l'accompagner jusqu'à l'avion ? | Mi madre tiene 87 años y no puede con las escaleras ni los pasillos largos. Vuela el 12 y yo no estaré. ¿Podría alguien acompañarla hasta el avión? | Meine Mutter ist 87 und schafft weder Treppen noch lange Wege. Sie fliegt am 12., und ich bin nicht dabei. Kann sie jemand zum Flugzeug bringen? | La meva mare té 87 anys i no pot fer escales ni passadissos llargs. Vola el dia 12 i jo no hi seré. Algú la podria acompanyar fins a l'avió? | אמא שלי בת 87 וקשה לה עם מדרגות ומסדרונות ארוכים. היא טסה ב-12 ואני לא אהיה איתה. מישהו יכול ללוות אותה למטוס? | 我妈87岁了，上不了楼梯，也走不了远路。她12号坐飞机，我没法陪，能有人送她上飞机吗？ | Маме 87, лестницы и длинные коридоры ей не по силам. Она летит 12-го без меня. Может кто-нибудь проводить её до самолёта?
        I'm blind, is there help with boarding? | Je suis aveugle, y a-t-il une aide à l'embarquement ? | Soy ciego, ¿hay ayuda para embarcar? | Ich bin blind, gibt es Hilfe beim Einsteigen? | Soc cec, hi ha ajuda per embarcar? | אני עיוור, יש עזרה בעלייה למטוס? | 我是盲人，登机有人协助吗？ | Я незрячий, мне помогут при посадке?
        The baby is due in six weeks. Will you let me on? | J'accouche dans six semaines. Vous me laisserez monter à bord ? | Salgo de cuentas en seis semanas. ¿Me dejarán subir? | In sechs Wochen ist mein Entbindungstermin. Nehmen Sie mich noch mit? | Surto de comptes d'aquí a sis setmanes. Em deixareu pujar? | אני אמורה ללדת בעוד שישה שבועות. תיתנו לי לעלות? | 我离预产期还有六周，能让我登机吗？ | Мне рожать через шесть недель. Меня пустят на борт?
        I'm sending my son to his grandparents for the summer, he's eight. Who looks after him on the way? | J'envoie mon fils de huit ans chez ses grands-parents cet été. Qui s'occupe de lui pendant le trajet ? | Mando a mi hijo de ocho años con sus abuelos este verano. ¿Quién lo cuida durante el viaje? | Ich schicke meinen Sohn im Sommer zu den Großeltern, er ist acht. Wer passt unterwegs auf ihn auf? | Aquest estiu envio el meu fill de vuit anys a casa dels avis. Qui se'n fa càrrec durant el viatge? | אני שולחת את הבן שלי לסבא וסבתא לקיץ, הוא בן שמונה. מי משגיח עליו בדרך? | 暑假想让八岁的儿子自己去爷爷奶奶家，路上谁照看他？ | Отправляю сына на лето к бабушке с дедушкой, ему восемь. Кто присмотрит за ним в дороге?
      nobody: |-
        Are you hiring cabin crew? | Vous recrutez des hôtesses et stewards ? | ¿Están contratando tripulantes de cabina? | Stellen Sie gerade Flugbegleiter ein? | Busqueu tripulants de cabina? | אתם מגייסים דיילים? | 你们招空乘吗？ | Вы набираете бортпроводников?
        Know a good fish restaurant in Porto? | Vous connaissez un bon resto de poisson à Porto ? | ¿Algún buen restaurante de pescado en Oporto? | Kennen Sie ein gutes Fischrestaurant in Porto? | Coneixeu cap bon restaurant de peix a Porto? | מכירים מסעדת דגים טובה בפורטו? | 波尔图有什么好吃的海鲜餐厅？ | Не подскажете хороший рыбный ресторан в Порту?
        I own some of your shares and would like to know when the dividend is paid. | Je détiens des actions de votre société et j'aimerais savoir quand le dividende est versé. | Tengo acciones de la compañía y quisiera saber cuándo se paga el dividendo. | Ich halte Aktien Ihres Unternehmens und wüsste gern, wann die Dividende gezahlt wird. | Tinc accions de la companyia i voldria saber quan es paga el dividend. | יש לי מניות שלכם ואשמח לדעת מתי מחלקים את הדיבידנד. | 我持有你们公司的股票，想问一下什么时候分红。 | У меня есть ваши акции, хочу узнать, когда выплатят дивиденды.
        My washing machine won't drain | Mon lave-linge ne vidange plus | Mi lavadora no desagua | Meine Waschmaschine pumpt nicht ab | La rentadora no buida l'aigua | מכונת הכביסה שלי לא מנקזת מים | 我家洗衣机不排水了 | Стиральная машина не сливает воду

  mobile_carrier:
    agents:
      billing:
        description: Explains bills and charges and handles payments, refunds and payment methods.
        examples: |-
          Why is my bill higher this month?
          I was charged twice
          Update the card for my autopay
          Where can I download my invoices?
          can i pay a week late
          What is this premium service charge?
          I want to move my payment date
          My direct debit bounced
          Please remove the late fee
          I paid but the account still shows overdue
          I need my VAT number on the invoice
          When will I get my overpayment back?
      network:
        description: Troubleshoots coverage, outages, dropped calls and slow mobile data within the home country.
        examples: |-
          No signal at home
          Is there an outage in my area?
          My calls keep dropping
          Mobile data is really slow today
          texts aren't going through
          When will 5G reach my town?
          My phone says emergency calls only
          What are the APN settings?
          People can't hear me on calls
          Incoming calls go straight to voicemail
          I have full bars but no internet
          Is there coverage in the mountains near me?
      plans:
        description: Helps customers choose or change a tariff, add lines and buy domestic data add-ons.
        examples: |-
          I want a plan with more data
          What's your cheapest tariff?
          Do you have family plans?
          Switch me from prepaid to monthly
          Is there a student discount?
          add 5 GB for this month
          How much is unlimited?
          I'd like a second line on my account
          Can I downgrade my package?
          Does unused data roll over?
          What's the difference between Plus and Max?
          Do you sell a data-only plan for tablets?
      roaming:
        description: Covers using the phone abroad, including roaming rates, travel passes and connection problems in other countries.
        examples: |-
          Will my phone work in the USA?
          How do I turn on roaming?
          I'm in Turkey and have no data
          Is Switzerland included in EU roaming?
          buy a travel pass for Japan
          Do I pay to receive calls abroad?
          What does data cost in Morocco?
          Can I use my phone on a cruise?
          Which partner network should I pick in Canada?
          Set a spending cap while I'm overseas
          How long can I use my allowance outside the country?
          My travel bundle didn't activate when I landed
      sim:
        description: Activates, replaces, blocks and unblocks SIM cards and eSIMs, including after loss or theft.
        examples: |-
          How do I activate my new SIM?
          I need my PUK code
          My phone was stolen, block the SIM
          Can I switch to eSIM?
          The eSIM QR code doesn't scan
          need a nano SIM instead of micro
          My SIM card is damaged
          How do I change my SIM PIN?
          The replacement SIM hasn't arrived
          I found my phone, please unblock the card
          Move my eSIM to a new handset
          I think someone did a SIM swap on my number
      cancellations:
        description: Handles ending a contract, notice periods, early exit fees and moving a number to another carrier.
        examples: |-
          I want to cancel my contract
          How much is the early termination fee?
          Give me my porting code
          What notice do I have to give?
          I'm switching to another provider
          close my account
          When does my minimum term end?
          I signed up last week and want to withdraw
          The account holder has passed away
          Please don't renew my contract
          I need written confirmation of my cancellation
          Disconnect the second line, we no longer use it
    messages:
      billing: |-
        You took 68 euros from my account and it's normally 25. What happened? | Vous m'avez prélevé 68 euros au lieu des 25 habituels. Que s'est-il passé ? | Me han cobrado 68 euros y normalmente son 25. ¿Qué ha pasado? | Sie haben 68 Euro abgebucht, sonst sind es 25. Was ist da los? | M'heu cobrat 68 euros i normalment en són 25. Què ha passat? | הורדתם לי 68 יורו מהחשבון ובדרך כלל זה 25. מה קרה? | 你们扣了我68欧元，平时都是25，怎么回事？ | С меня списали 68 евро, а обычно 25. Что случилось?
        Copy of the March bill, please | Un duplicata de la facture de mars, svp | Una copia de la factura de marzo, por favor | Bitte eine Kopie der März-Rechnung | Una còpia de la factura de març, si us plau | העתק של החשבונית של מרץ בבקשה | 请发一份三月的账单 | Пришлите копию счёта за март
        I've changed banks and the old account closes on Friday. | J'ai changé de banque et l'ancien compte sera clôturé vendredi. | He cambiado de banco y la cuenta antigua se cierra el viernes. | Ich habe die Bank gewechselt, das alte Konto wird am Freitag aufgelöst. | He canviat de banc i el compte antic es tanca divendres. | עברתי בנק והחשבון הישן נסגר ביום שישי. | 我换银行了，原来那个账户周五就注销。 | Я сменил банк, старый счёт закроют в пятницу.
        My employer is late with our wages and I can't cover the whole amount this month. I've always been on time before. Could I do half now and half on the 20th? | Mon employeur a du retard sur les salaires et je ne peux pas tout régler ce mois-ci. J'ai toujours été à jour. Je peux verser la moitié maintenant et le reste le 20 ? | Mi empresa se ha retrasado con la nómina y este mes no llego al importe completo. Siempre he estado al día. ¿Puedo abonar la mitad ahora y el resto el 20? | Mein Gehalt kommt verspätet, und ich schaffe diesen Monat nicht den ganzen Betrag. Bisher war ich immer pünktlich. Ginge die Hälfte jetzt und der Rest am 20.? | L'empresa s'ha endarrerit amb la nòmina i aquest mes no arribo a tot l'import. Sempre he estat al dia. Puc fer-ne la meitat ara i la resta el dia 20? | המשכורת שלי מתעכבת ואני לא יכול לכסות את כל הסכום החודש. תמיד עמדתי בזמנים. אפשר חצי עכשיו וחצי ב-20? | 公司工资发晚了，这个月我交不齐全款。以前从没拖欠过，能不能先交一半，20号再交另一半？ | На работе задерживают зарплату, и всю сумму в этом месяце я не потяну. Раньше просрочек не было. Можно половину сейчас, а половину 20-го?
      network: |-
        4G down in the city centre? | La 4G est en panne dans le centre-ville ? | ¿Se ha caído el 4G en el centro? | Ist LTE in der Innenstadt ausgefallen? | Ha caigut el 4G al centre? | ה-4G נפל במרכז העיר? | 市中心4G是不是断了？ | В центре города 4G лежит?
        I have to go out on the balcony every time I want to talk to someone. | Je dois sortir sur le balcon chaque fois que je veux téléphoner. | Tengo que salir al balcón cada vez que quiero hablar con alguien. | Ich muss jedes Mal auf den Balkon, wenn ich telefonieren will. | He de sortir al balcó cada cop que vull parlar amb algú. | אני צריך לצאת למרפסת כל פעם שאני רוצה לדבר עם מישהו. | 我每次打电话都得跑到阳台上去。 | Каждый раз приходится выходить на балкон, чтобы с кем-то поговорить.
        Since Tuesday's storm nobody in our village who's with you gets more than one bar. I've restarted the phone several times and it makes no difference. Is the mast broken? | Depuis l'orage de mardi, aucun de vos abonnés au village n'a plus d'une barre. J'ai redémarré plusieurs fois, ça ne change rien. L'antenne est cassée ? | Desde la tormenta del martes ningún cliente suyo del pueblo tiene más de una raya. He reiniciado el móvil varias veces y nada. ¿Se ha roto la antena? | Seit dem Sturm am Dienstag hat keiner Ihrer Kunden im Dorf mehr als einen Balken. Mehrere Neustarts haben nichts gebracht. Ist der Mast kaputt? | Des de la tempesta de dimarts cap client vostre del poble té més d'una ratlla. He reiniciat el mòbil diverses vegades i res. S'ha espatllat l'antena? | מאז הסערה ביום שלישי לאף לקוח שלכם במושב אין יותר מפס אחד. הפעלתי את הטלפון מחדש כמה פעמים וזה לא עוזר. האנטנה התקלקלה? | 周二暴风雨以后，我们村用你们家卡的人都只有一格信号，重启好几次也没用。是基站坏了吗？ | После грозы во вторник у всех ваших абонентов в деревне максимум одна палочка. Перезагружал телефон несколько раз, без толку. Вышка сломалась?
        Videos freeze every evening even though I have plenty of gigs left | Les vidéos se figent tous les soirs alors qu'il me reste plein de gigas | Los vídeos se quedan colgados todas las noches aunque me sobran gigas | Jeden Abend ruckeln die Videos, obwohl ich noch genug Volumen habe | Cada vespre els vídeos s'encallen tot i que em sobren gigues | סרטונים נתקעים כל ערב למרות שנשארו לי המון ג'יגה | 流量还剩很多，可一到晚上视频就卡 | Каждый вечер видео зависает, хотя гигабайтов ещё полно
      plans: |-
        Anything under 15 a month? | Vous avez quelque chose à moins de 15 par mois ? | ¿Tienen algo por menos de 15 al mes? | Gibt es was unter 15 im Monat? | Teniu res per menys de 15 al mes? | יש משהו בפחות מ-15 לחודש? | 有每月15以下的套餐吗？ | Есть что-нибудь дешевле 15 в месяц?
        My gigs are always gone by the 20th. What would you suggest? | Je n'ai jamais plus de gigas à partir du 20. Vous me conseillez quoi ? | Siempre me quedo sin gigas para el día 20. ¿Qué me recomiendan? | Mein Volumen ist immer schon am 20. weg. Was empfehlen Sie? | Sempre em quedo sense gigues cap al dia 20. Què em recomaneu? | הג'יגה שלי תמיד נגמרים עד ה-20. מה אתם מציעים? | 我的流量每个月20号就用完了，有什么推荐吗？ | К 20-му числу у меня всегда кончаются гигабайты. Что посоветуете?
        Our daughter is getting her first phone, and my husband and I are both with you on separate subscriptions. Would it be cheaper to put the three of us together? | Notre fille va avoir son premier portable, et mon mari et moi avons chacun un abonnement chez vous. Ce serait moins cher de nous regrouper tous les trois ? | Nuestra hija va a tener su primer móvil, y mi marido y yo estamos con ustedes por separado. ¿Saldría más barato juntarnos los tres? | Unsere Tochter bekommt ihr erstes Handy, mein Mann und ich haben getrennte Verträge bei Ihnen. Wäre es zu dritt zusammen günstiger? | La nostra filla tindrà el primer mòbil, i el meu marit i jo som clients vostres per separat. Sortiria més barat ajuntar-nos tots tres? | הבת שלנו מקבלת טלפון ראשון, ובעלי ואני אצלכם במנויים נפרדים. יהיה זול יותר לצרף את שלושתנו יחד? | 女儿马上要有第一部手机了，我和老公都是你们的用户，各办各的。三个人合在一起会便宜些吗？ | Дочке покупаем первый телефон, а мы с мужем оба у вас, но по отдельности. Выйдет дешевле, если объединить всех троих?
        I only make calls and never go online, so 50 GB is wasted on me | Je ne fais que téléphoner, jamais d'internet, alors 50 Go ne me servent à rien | Solo llamo y nunca uso internet, así que me sobran los 50 GB | Ich telefoniere nur und gehe nie online, 50 GB sind bei mir verschwendet | Només truco i no faig servir mai internet, així que els 50 GB no em calen | אני רק מתקשר ואף פעם לא גולש, אז 50 ג'יגה זה בזבוז בשבילי | 我只打电话从不上网，50G对我来说太浪费了 | Я только звоню и в интернет не захожу, 50 ГБ мне ни к чему
      roaming: |-
        Rates in Thailand? | Les tarifs en Thaïlande ? | ¿Tarifas en Tailandia? | Was kostet es in Thailand? | Tarifes a Tailàndia? | מה התעריפים בתאילנד? | 在泰国用怎么收费？ | Какие цены в Таиланде?
        Just landed in New York and nothing loads | Je viens d'atterrir à New York et rien ne charge | Acabo de aterrizar en Nueva York y no me carga nada | Gerade in New York gelandet, und nichts lädt | Acabo d'aterrar a Nova York i no em carrega res | הרגע נחתתי בניו יורק ושום דבר לא נטען | 刚落地纽约，什么都打不开 | Только что приземлился в Нью-Йорке, ничего не грузится
        Next month we're driving through Serbia, Montenegro and Albania and I'll need maps the whole way. I don't want a nasty surprise when I get home. What should I set up? | Le mois prochain, on traverse la Serbie, le Monténégro et l'Albanie en voiture et j'aurai besoin du GPS tout du long. Je ne veux pas de mauvaise surprise au retour. Que dois-je activer ? | El mes que viene recorremos Serbia, Montenegro y Albania en coche y necesitaré los mapas todo el camino. No quiero sustos a la vuelta. ¿Qué tengo que activar? | Nächsten Monat fahren wir durch Serbien, Montenegro und Albanien, und ich brauche durchgehend das Navi. Ich will daheim keine böse Überraschung. Was soll ich buchen? | El mes que ve recorrerem Sèrbia, Montenegro i Albània amb cotxe i necessitaré els mapes tota l'estona. No vull ensurts a la tornada. Què he d'activar? | בחודש הבא אנחנו נוסעים ברכב דרך סרביה, מונטנגרו ואלבניה ואצטרך ניווט כל הדרך. לא רוצה הפתעות כשאחזור. מה כדאי להפעיל? | 下个月我们要自驾去塞尔维亚、黑山和阿尔巴尼亚，全程都要用导航。不想回来被费用吓一跳，该开通什么？ | В следующем месяце едем на машине по Сербии, Черногории и Албании, всю дорогу нужен навигатор. Не хочу сюрпризов по возвращении. Что подключить?
        Will I still get my bank's texts while I'm on holiday in Mexico? | Est-ce que je recevrai les SMS de ma banque pendant mes vacances au Mexique ? | ¿Me seguirán llegando los SMS del banco mientras esté de vacaciones en México? | Bekomme ich die SMS meiner Bank auch im Urlaub in Mexiko? | Continuaré rebent els SMS del banc mentre sigui de vacances a Mèxic? | אמשיך לקבל הודעות מהבנק כשאהיה בחופשה במקסיקו? | 我去墨西哥度假期间还能收到银行短信吗？ | Будут ли приходить смс от банка, пока я в отпуске в Мексике?
      sim: |-
        Wrong PIN three times and now I'm locked out | Trois codes PIN faux et maintenant tout est bloqué | He puesto mal el PIN tres veces y se ha bloqueado | Dreimal die falsche PIN, jetzt ist alles gesperrt | He posat malament el PIN tres cops i s'ha bloquejat | הקשתי קוד PIN שגוי שלוש פעמים ועכשיו הכול נעול | PIN码输错三次，现在被锁了 | Три раза ввёл неверный ПИН, и всё заблокировалось
        Someone grabbed my bag on the metro an hour ago with my mobile inside. I'm writing from a friend's laptop. Please make sure they can't use my number. | On m'a arraché mon sac dans le métro il y a une heure, avec mon portable dedans. J'écris depuis l'ordi d'une amie. Faites en sorte qu'on ne puisse pas utiliser mon numéro. | Hace una hora me han robado el bolso en el metro con el móvil dentro. Escribo desde el portátil de una amiga. Por favor, que no puedan usar mi número. | Vor einer Stunde wurde mir in der U-Bahn die Tasche samt Handy geklaut. Ich schreibe vom Laptop einer Freundin. Bitte sorgen Sie dafür, dass niemand meine Nummer nutzen kann. | Fa una hora m'han pres la bossa al metro amb el mòbil a dins. Escric des del portàtil d'una amiga. Si us plau, que no puguin fer servir el meu número. | לפני שעה חטפו לי ברכבת את התיק עם הנייד בפנים. אני כותבת מהמחשב של חברה. תדאגו בבקשה שלא יוכלו להשתמש במספר שלי. | 一小时前我的包在地铁上被抢了，手机在里面。现在用的是朋友的电脑，请别让他们用我的号码。 | Час назад в метро у меня вырвали сумку с телефоном. Пишу с ноутбука подруги. Сделайте так, чтобы моим номером не смогли пользоваться.
        My new iPhone has no slot for the little card. What do I do? | Mon nouvel iPhone n'a pas de tiroir pour la puce. Je fais quoi ? | Mi nuevo iPhone no tiene ranura para la tarjetita. ¿Qué hago? | Mein neues iPhone hat keinen Schacht für das Kärtchen. Was nun? | El meu iPhone nou no té ranura per a la targeteta. Què faig? | באייפון החדש שלי אין חריץ לכרטיס הקטן. מה עושים? | 新买的iPhone没有卡槽，怎么办？ | В моём новом айфоне нет слота для карточки. Что делать?
        I snapped my SIM, need another | J'ai cassé ma SIM, il m'en faut une autre | Se me ha partido la SIM, necesito otra | Meine SIM ist durchgebrochen, ich brauche eine neue | Se m'ha trencat la SIM, en necessito una altra | נשבר לי הסים, צריך חדש | SIM卡折断了，要补一张 | Сломал симку, нужна новая
      cancellations: |-
        I'm done with you. How do I leave? | J'en ai assez de vous. Comment je résilie ? | Estoy harto. ¿Cómo me doy de baja? | Mir reicht's. Wie komme ich bei Ihnen raus? | N'estic tip. Com em dono de baixa? | נמאס לי מכם. איך מתנתקים? | 受够你们了，怎么销户？ | С меня хватит. Как от вас уйти?
        I'm emigrating for good in August and won't need this line any more, but I've got ten months left. What would it cost to get out now? | Je pars vivre définitivement à l'étranger en août et je n'aurai plus besoin de cette ligne, mais il me reste dix mois d'engagement. Combien ça coûte d'arrêter maintenant ? | En agosto me voy a vivir fuera para siempre y ya no necesitaré la línea, pero me quedan diez meses de permanencia. ¿Cuánto me costaría dejarlo ahora? | Ich wandere im August aus und brauche den Anschluss nicht mehr, habe aber noch zehn Monate Laufzeit. Was kostet es, jetzt auszusteigen? | A l'agost marxo a viure fora per sempre i ja no necessitaré la línia, però em queden deu mesos de permanència. Quant em costaria deixar-ho ara? | באוגוסט אני עוזב את הארץ לתמיד ולא אצטרך את הקו, אבל נשארו לי עשרה חודשי התחייבות. כמה יעלה לצאת עכשיו? | 我八月份就移民了，这个号不再用，但合约还剩十个月。现在解约要多少钱？ | В августе уезжаю насовсем, и номер мне больше не нужен, но по договору осталось десять месяцев. Во сколько обойдётся выйти сейчас?
        Can I take my number with me to Vodafone? | Je peux garder mon numéro en partant chez Vodafone ? | ¿Puedo llevarme mi número a Vodafone? | Kann ich meine Nummer zu Vodafone mitnehmen? | Em puc endur el número a Vodafone? | אפשר לנייד את המספר שלי לוודאפון? | 我能携号转到沃达丰吗？ | Можно уйти в Vodafone со своим номером?
        Work has given me a phone, so I'd like this month to be my last with you. | Mon travail m'a fourni un téléphone, donc j'aimerais que ce mois soit le dernier chez vous. | En el trabajo me han dado un móvil, así que quiero que este sea mi último mes con ustedes. | Ich habe ein Diensthandy bekommen, daher soll dieser Monat mein letzter bei Ihnen sein. | A la feina m'han donat un mòbil, així que vull que aquest sigui l'últim mes amb vosaltres. | קיבלתי טלפון מהעבודה, אז אני רוצה שזה יהיה החודש האחרון שלי אצלכם. | 单位给我配了手机，所以你们这边我用完这个月就不用了。 | На работе выдали телефон, так что хочу, чтобы этот месяц у вас был последним.
      nobody: |-
        Would you sponsor our youth football team? | Accepteriez-vous de sponsoriser notre équipe de foot junior ? | ¿Patrocinarían a nuestro equipo de fútbol juvenil? | Würden Sie unsere Jugendfußballmannschaft sponsern? | Patrocinaríeu el nostre equip de futbol juvenil? | תסכימו לתת חסות לקבוצת הכדורגל של הנוער שלנו? | 你们愿意赞助我们的青少年足球队吗？ | Не хотите стать спонсором нашей юношеской футбольной команды?
        How long do you boil an egg? | Combien de temps faut-il pour cuire un œuf ? | ¿Cuánto tiempo se cuece un huevo? | Wie lange kocht man ein Ei? | Quanta estona s'ha de bullir un ou? | כמה זמן מבשלים ביצה? | 鸡蛋要煮多久？ | Сколько варить яйцо?
        I'm a journalist and would like to interview your chief executive next week. | Je suis journaliste et j'aimerais interviewer votre PDG la semaine prochaine. | Soy periodista y me gustaría entrevistar a su director general la semana que viene. | Ich bin Journalistin und würde nächste Woche gern Ihren Vorstandschef interviewen. | Soc periodista i m'agradaria entrevistar el vostre director general la setmana que ve. | אני עיתונאית ואשמח לראיין את המנכ"ל שלכם בשבוע הבא. | 我是记者，想下周采访贵公司的首席执行官。 | Я журналист, хочу на следующей неделе взять интервью у вашего гендиректора.
        I need to move my dentist appointment to Thursday | Je dois décaler mon rendez-vous chez le dentiste à jeudi | Necesito pasar mi cita del dentista al jueves | Ich muss meinen Zahnarzttermin auf Donnerstag verschieben | He de passar l'hora del dentista a dijous | אני צריך להזיז את התור לרופא שיניים ליום חמישי | 我想把看牙的预约改到周四 | Мне нужно перенести запись к стоматологу на четверг

  furniture_shop:
    agents:
      delivery:
        description: Tracks shipments and arranges delivery dates, time slots and access to the home.
        examples: |-
          Where is my order?
          Can I choose a delivery slot?
          The driver never showed up
          Do you deliver to the islands?
          tracking link hasn't updated in a week
          I need to reschedule Thursday's delivery
          Will you carry it upstairs?
          How much is shipping?
          It says delivered but I have nothing
          Can the courier call before arriving?
          Do you deliver on Saturdays?
          Can you leave the boxes with a neighbour?
      returns:
        description: Handles returns, exchanges and refunds for undamaged items the customer no longer wants.
        examples: |-
          I want to return a chair
          How many days do I have to send something back?
          Can I exchange the rug for a larger one?
          You collected my return but I haven't been refunded
          need a return label
          Do I need the original packaging to return it?
          I changed my mind about the bookcase
          Who pays for return collection?
          Can I return a mattress I've slept on?
          Are sale items returnable?
          It was a gift, can I get store credit?
          The colour doesn't suit my room and I'd like to swap it
      warranty:
        description: Deals with items that arrived damaged or developed a fault, including repairs and warranty claims.
        examples: |-
          The table arrived scratched
          My sofa is sagging after six months
          How long is the guarantee?
          A leg snapped off the chair
          mirror was shattered in the box
          I'd like to make a warranty claim
          The veneer is peeling
          The recliner motor stopped working
          Where do I send photos of the damage?
          The seam on the cushion has split
          Can you send someone to repair the bed frame?
          There's a dent in the cabinet door
      assembly:
        description: Helps with putting furniture together, from instructions and missing fittings to booking an assembly service.
        examples: |-
          I lost the assembly instructions
          Can someone build the wardrobe for me?
          Screws are missing from the pack
          I'm stuck on step 7
          What tools do I need?
          how much is the assembly service
          How do I anchor the bookcase to the wall?
          Is there a video showing how to put it together?
          Which way round do the drawer runners go?
          Does it take two people to build?
          I need to rebook the fitter
          How do I adjust the hinges so the doors line up?
      product_advice:
        description: Answers pre-purchase questions about dimensions, materials, colours and availability and recommends products.
        examples: |-
          Is this table solid oak?
          What are the dimensions of the corner sofa?
          Does this come in green?
          Which mattress is best for side sleepers?
          when will the desk be back in stock
          Can I get fabric samples?
          How much weight does the shelf hold?
          I'm looking for a sofa bed for everyday use
          Is this bench suitable for outdoors?
          Which chairs go with the walnut table?
          Is the wood sustainably sourced?
          What's the difference between these two armchairs?
      payments:
        description: Handles checkout payments, financing, invoices, gift cards and discount codes.
        examples: |-
          My card was declined
          Can I pay in instalments?
          The promo code doesn't work
          I was billed twice for one order
          do you take PayPal
          Please send me the invoice
          How do I redeem a gift card?
          Why was my finance application refused?
          Can I pay by bank transfer?
          When is the money taken from my account?
          I forgot to apply my voucher
          Can I split the total across two cards?
      account:
        description: Helps with signing in, profile details, email preferences and personal data requests.
        examples: |-
          I forgot my password
          Change my email address
          Please delete my account
          Unsubscribe me from the newsletter
          can't log in
          The verification email never came
          I want a copy of my personal data
          Someone else has accessed my account
          How do I update my phone number?
          My saved wishlist has vanished from my profile
          How do I register?
          Turn off two-step verification
      trade:
        description: Serves business customers such as designers, hotels and offices with bulk quotes and trade terms.
        examples: |-
          I need a quote for 50 office chairs
          Do you have a trade programme?
          I'm an interior designer, do I get professional pricing?
          We're furnishing a hotel
          what's the minimum order for wholesale
          Can our company get a dedicated account manager?
          Do you offer volume discounts?
          We'd like to resell your range
          Can you respond to our tender?
          We need furniture for 20 rental flats
          Do you accept corporate purchase orders?
          Can you supply all our branches under one contract?
    messages:
      delivery: |-
        Is my sofa coming today? | Mon canapé arrive aujourd'hui ? | ¿Llega hoy mi sofá? | Kommt mein Sofa heute? | Arriba avui el meu sofà? | הספה שלי מגיעה היום? | 我的沙发今天能到吗？ | Мой диван сегодня привезут?
        I took the day off and sat at home from eight to six, and no van, no call, nothing. I can't keep missing work for a bed. | J'ai posé ma journée et attendu chez moi de 8 h à 18 h : pas de camion, pas d'appel, rien. Je ne peux pas continuer à manquer le travail pour un lit. | Me pedí el día y estuve en casa de ocho a seis, y ni furgoneta, ni llamada, ni nada. No puedo seguir faltando al trabajo por una cama. | Ich habe mir freigenommen und saß von acht bis sechs zu Hause: kein Wagen, kein Anruf, nichts. Ich kann nicht ständig wegen eines Betts bei der Arbeit fehlen. | Em vaig agafar festa i vaig ser a casa de vuit a sis, i ni furgoneta, ni trucada, ni res. No puc anar faltant a la feina per un llit. | לקחתי יום חופש וישבתי בבית משמונה עד שש, ולא משאית, לא טלפון, כלום. אני לא יכול להמשיך להפסיד עבודה בשביל מיטה. | 我请了一天假，从八点在家等到六点，车没来，电话也没有。总不能为了一张床老请假吧。 | Я взял отгул и просидел дома с восьми до шести: ни машины, ни звонка. Не могу же я всё время пропускать работу из-за кровати.
        We're on the fifth floor with no lift, is that a problem for your guys? | On est au cinquième sans ascenseur, ça pose problème à vos gars ? | Vivimos en un quinto sin ascensor, ¿es un problema para los repartidores? | Wir wohnen im fünften Stock ohne Aufzug, ist das ein Problem für Ihre Leute? | Vivim en un cinquè sense ascensor, és cap problema per als repartidors? | אנחנו בקומה חמישית בלי מעלית, זו בעיה למובילים שלכם? | 我家五楼没电梯，你们师傅搬得上来吗？ | У нас пятый этаж без лифта, для ваших ребят это не проблема?
        Nobody will be home on Monday, could you come on Wednesday with the parcel instead? | Il n'y aura personne lundi, vous pourriez plutôt passer mercredi avec le colis ? | El lunes no habrá nadie en casa, ¿pueden traer el paquete el miércoles? | Am Montag ist niemand da, könnten Sie das Paket stattdessen am Mittwoch bringen? | Dilluns no hi haurà ningú a casa, podeu portar el paquet dimecres? | ביום שני לא יהיה אף אחד בבית, אפשר להביא את החבילה ברביעי במקום? | 周一家里没人，包裹能改到周三送吗？ | В понедельник дома никого не будет, можете привезти посылку в среду?
      returns: |-
        Don't like the lamp, take it back please | La lampe ne me plaît pas, merci de la reprendre | No me gusta la lámpara, quiero devolverla | Die Lampe gefällt mir nicht, bitte zurücknehmen | El llum no m'agrada, el vull tornar | לא אהבתי את המנורה, קחו אותה בחזרה בבקשה | 这盏灯不喜欢，我要退 | Лампа не понравилась, заберите обратно
        There's nothing wrong with the armchair, but now it's in our living room it looks enormous and my wife hates it. We've only had it five days. What are our options? | Le fauteuil n'a aucun défaut, mais une fois dans le salon il paraît énorme et ma femme le déteste. On ne l'a que depuis cinq jours. Que peut-on faire ? | El sillón está perfecto, pero en el salón se ve enorme y mi mujer lo odia. Solo hace cinco días que lo tenemos. ¿Qué opciones hay? | Der Sessel ist einwandfrei, wirkt im Wohnzimmer aber riesig, und meine Frau findet ihn furchtbar. Wir haben ihn erst fünf Tage. Was können wir tun? | La butaca està perfecta, però a la sala es veu enorme i la meva dona no la suporta. Només fa cinc dies que la tenim. Quines opcions hi ha? | הכורסה בסדר גמור, אבל בסלון היא נראית ענקית ואשתי שונאת אותה. היא אצלנו רק חמישה ימים. מה האפשרויות? | 扶手椅本身没问题，可摆在客厅显得特别大，我老婆很不喜欢。才收到五天，能怎么处理？ | С креслом всё в порядке, но в гостиной оно смотрится огромным, и жена его терпеть не может. Оно у нас всего пять дней. Какие есть варианты?
        I sent the stools back two weeks ago. Where's my money? | J'ai renvoyé les tabourets il y a deux semaines. Où est mon argent ? | Devolví los taburetes hace dos semanas. ¿Y mi dinero? | Ich habe die Hocker vor zwei Wochen zurückgeschickt. Wo bleibt mein Geld? | Vaig tornar els tamborets fa dues setmanes. I els meus diners? | החזרתי את השרפרפים לפני שבועיים. איפה הכסף שלי? | 凳子两周前就寄回去了，钱怎么还没退？ | Я отправил табуреты обратно две недели назад. Где деньги?
        The white nightstand is still sealed in its box, could I have the black one instead? | La table de chevet blanche est encore dans son carton fermé, je peux avoir la noire à la place ? | La mesita blanca sigue precintada en su caja, ¿me la cambian por la negra? | Der weiße Nachttisch ist noch originalverpackt, kann ich stattdessen den schwarzen haben? | La tauleta blanca encara és precintada a la caixa, me la podeu canviar per la negra? | השידה הלבנה עדיין סגורה בקופסה, אפשר לקבל את השחורה במקומה? | 白色床头柜还没拆封，能换成黑色的吗？ | Белая тумбочка ещё запечатана в коробке, можно вместо неё чёрную?
      warranty: |-
        Glass top came cracked | Le plateau en verre est arrivé fêlé | El tablero de cristal ha llegado rajado | Glasplatte kam mit Sprung an | El vidre de la taula ha arribat esquerdat | משטח הזכוכית הגיע סדוק | 玻璃台面到货就是裂的 | Стеклянная столешница пришла с трещиной
        We bought the bed last spring, and last night there was a bang and we ended up on the floor. The middle beam is in two pieces. Surely it should last more than a year? | On a acheté le lit au printemps dernier, et cette nuit, un grand crac et on s'est retrouvés par terre. La traverse centrale est en deux morceaux. Ça devrait tenir plus d'un an, non ? | Compramos la cama la primavera pasada y anoche sonó un crujido y acabamos en el suelo. El travesaño central está partido en dos. Debería durar más de un año, ¿no? | Wir haben das Bett letztes Frühjahr gekauft, heute Nacht hat es gekracht und wir lagen auf dem Boden. Der Mittelbalken ist durch. Das sollte doch länger als ein Jahr halten? | Vam comprar el llit la primavera passada i aquesta nit ha fet un espetec i hem acabat a terra. El travesser del mig s'ha partit en dos. Hauria de durar més d'un any, oi? | קנינו את המיטה באביב שעבר, והלילה היה בום ומצאנו את עצמנו על הרצפה. הקורה האמצעית נשברה לשניים. זה אמור להחזיק יותר משנה, לא? | 床是去年春天买的，昨晚咔嚓一声我们就掉到地上了，中间的横梁断成两截。不至于只能用一年吧？ | Кровать купили прошлой весной, а сегодня ночью раздался треск, и мы оказались на полу. Центральная балка пополам. Она же должна служить дольше года?
        My office chair has started sinking by itself. Is that covered? | Ma chaise de bureau s'est mise à descendre toute seule. C'est couvert ? | Mi silla de oficina ha empezado a bajarse sola. ¿Eso está cubierto? | Mein Bürostuhl sackt neuerdings von selbst ab. Ist das abgedeckt? | La cadira d'oficina ha començat a baixar tota sola. Això està cobert? | הכיסא המשרדי שלי התחיל לרדת מעצמו. זה מכוסה? | 我的办公椅开始自己往下降了，这个保修吗？ | Офисное кресло стало само опускаться. Это гарантийный случай?
        I can feel a spring poking through the couch and it's three months old | Je sens un ressort qui traverse le canapé, et il n'a que trois mois | Se me clava un muelle del sofá y solo tiene tres meses | Bei der Couch drückt eine Feder durch, dabei ist sie erst drei Monate alt | Se'm clava una molla del sofà i només té tres mesos | קפיץ בולט לי מהספה והיא רק בת שלושה חודשים | 沙发才用三个月，弹簧就顶出来了 | Из дивана торчит пружина, а ему всего три месяца
      assembly: |-
        No Allen key in the bag | Pas de clé Allen dans le sachet | No viene la llave Allen en la bolsa | Kein Inbusschlüssel im Beutel | No hi ha la clau Allen a la bossa | אין מפתח אלן בשקית | 配件包里没有内六角扳手 | В пакетике нет шестигранника
        I've been on the floor for three hours surrounded by boards. The drawing shows panel C going into panel F, but both sides look identical and I can't tell which is the top. | Ça fait trois heures que je suis par terre au milieu des planches. Sur le dessin, le panneau C va dans le F, mais les deux côtés sont identiques et je ne sais pas où est le haut. | Llevo tres horas en el suelo rodeado de tablas. En el dibujo el panel C encaja en el F, pero los dos lados son iguales y no sé cuál va arriba. | Ich sitze seit drei Stunden zwischen Brettern auf dem Boden. Laut Zeichnung kommt Platte C in Platte F, aber beide Seiten sehen gleich aus, und ich weiß nicht, wo oben ist. | Fa tres hores que soc a terra envoltat de fustes. Al dibuix el plafó C encaixa amb l'F, però els dos costats són iguals i no sé quin va a dalt. | אני כבר שלוש שעות על הרצפה מוקף קרשים. בשרטוט לוח C נכנס ללוח F, אבל שני הצדדים נראים אותו דבר ואני לא מבין מה למעלה. | 我在一堆板子中间坐了三个小时了。图上画的是C板插进F板，可两边长得一样，分不清哪边朝上。 | Третий час сижу на полу среди досок. На схеме панель C вставляется в F, но обе стороны одинаковые, и непонятно, где верх.
        I'm hopeless with a screwdriver. Do you have people who do that part? | Je suis nul avec un tournevis. Vous avez des gens qui s'en chargent ? | Soy un desastre con el destornillador. ¿Tienen a alguien que se encargue de eso? | Mit dem Schraubenzieher bin ich eine Niete. Haben Sie Leute, die das übernehmen? | Soc un desastre amb el tornavís. Teniu algú que se n'encarregui? | יש לי שתי ידיים שמאליות עם מברג. יש לכם אנשים שעושים את זה? | 我连螺丝刀都不会用，你们有师傅上门弄吗？ | Я с отвёрткой совсем не дружу. У вас есть люди, которые этим занимаются?
        Can you email me the manual for the bunk bed? | Pouvez-vous m'envoyer la notice des lits superposés par mail ? | ¿Me pueden mandar por correo el manual de la litera? | Können Sie mir die Anleitung für das Etagenbett mailen? | Em podeu enviar per correu el manual de la llitera? | אפשר לשלוח לי במייל את ההוראות של מיטת הקומתיים? | 能把上下铺的说明书发到我邮箱吗？ | Можете прислать на почту инструкцию к двухъярусной кровати?
      product_advice: |-
        Real leather or fake? | C'est du vrai cuir ou du simili ? | ¿Es piel auténtica o sintética? | Echtleder oder Kunstleder? | És pell de debò o sintètica? | זה עור אמיתי או דמוי עור? | 是真皮还是仿皮？ | Кожа натуральная или искусственная?
        We have two cats and a toddler, and our last couch was wrecked within a year. Before we buy another, which of your fabrics would survive best? | Nous avons deux chats et un petit, et notre dernier canapé a été ruiné en un an. Avant d'en racheter un, lequel de vos tissus résisterait le mieux ? | Tenemos dos gatos y un niño pequeño, y el último sofá acabó destrozado en un año. Antes de comprar otro, ¿cuál de sus telas aguantaría mejor? | Wir haben zwei Katzen und ein Kleinkind, die letzte Couch war nach einem Jahr hinüber. Bevor wir eine neue kaufen: Welcher Ihrer Stoffe hält am meisten aus? | Tenim dos gats i un nen petit, i l'últim sofà va quedar destrossat en un any. Abans de comprar-ne un altre, quina de les vostres teles aguantaria més? | יש לנו שני חתולים ופעוט, והספה הקודמת נהרסה תוך שנה. לפני שנקנה חדשה, איזה מהבדים שלכם ישרוד הכי טוב? | 家里有两只猫和一个小孩，上一张沙发不到一年就毁了。买新的之前想问问，你们哪种面料最耐用？ | У нас две кошки и малыш, прошлый диван убили за год. Прежде чем покупать новый, хочу спросить: какая из ваших тканей самая стойкая?
        I've got a 95 cm gap by the window and nowhere to put my laptop. Any ideas? | J'ai 95 cm de libre près de la fenêtre et nulle part où poser mon ordi. Une idée ? | Tengo un hueco de 95 cm junto a la ventana y ningún sitio para el portátil. ¿Alguna idea? | Ich habe am Fenster eine 95-cm-Lücke und keinen Platz für den Laptop. Ideen? | Tinc un espai de 95 cm al costat de la finestra i enlloc on posar el portàtil. Alguna idea? | יש לי רווח של 95 ס"מ ליד החלון ואין לי איפה לשים את הלפטופ. רעיונות? | 窗边有95厘米的空位，我的笔记本正没地方放，有什么建议吗？ | У окна есть свободные 95 см, а ноутбук поставить некуда. Что предложите?
        Would eight people fit around the round table? | On tient à huit autour de la table ronde ? | ¿Caben ocho personas en la mesa redonda? | Passen acht Leute an den runden Tisch? | Hi caben vuit persones a la taula rodona? | שמונה אנשים ייכנסו סביב השולחן העגול? | 那张圆桌坐得下八个人吗？ | За круглым столом поместятся восемь человек?
      payments: |-
        Apple Pay ok? | Vous prenez Apple Pay ? | ¿Aceptan Apple Pay? | Geht Apple Pay? | Accepteu Apple Pay? | אפשר עם אפל פיי? | 能用Apple Pay吗？ | Apple Pay принимаете?
        1,800 in one go is a bit much for me. Can I spread it over a year? | 1 800 d'un coup, ça fait beaucoup pour moi. Je peux étaler sur un an ? | 1.800 de golpe es mucho para mí. ¿Puedo repartirlo en un año? | 1.800 auf einmal sind mir etwas viel. Kann ich das auf ein Jahr verteilen? | 1.800 de cop és massa per a mi. Ho puc repartir en un any? | 1,800 במכה זה קצת הרבה בשבילי. אפשר לפרוס לשנה? | 一次拿出1800有点多，能分一年付吗？ | 1800 сразу для меня многовато. Можно растянуть на год?
        I approved the purchase in my banking app, then your page froze and showed an error. The amount has left my account but the basket is still full. Should I try again? | J'ai validé l'achat dans l'appli de ma banque, puis votre page a planté avec une erreur. La somme a été débitée mais le panier est toujours plein. Je dois réessayer ? | Autoricé la compra en la app del banco y luego su página se colgó y dio error. El importe ha salido de mi cuenta, pero la cesta sigue llena. ¿Lo intento otra vez? | Ich habe den Kauf in der Banking-App freigegeben, dann hing Ihre Seite und zeigte einen Fehler. Der Betrag ist abgebucht, der Warenkorb aber noch voll. Soll ich es noch mal versuchen? | He autoritzat la compra a l'app del banc i després la vostra pàgina s'ha penjat i ha donat error. L'import ha sortit del compte, però la cistella continua plena. Ho torno a provar? | אישרתי את הרכישה באפליקציה של הבנק, ואז הדף שלכם נתקע והציג שגיאה. הסכום ירד מהחשבון אבל הסל עדיין מלא. לנסות שוב? | 我在银行App里确认了，结果你们的页面卡住报错。钱已经扣了，东西却还在购物车里，要再试一次吗？ | Я подтвердил покупку в приложении банка, а ваша страница зависла и выдала ошибку. Сумма списалась, но корзина по-прежнему полная. Пробовать ещё раз?
        I entered WELCOME10 and the total didn't change | J'ai saisi WELCOME10 et le total n'a pas bougé | He puesto WELCOME10 y el total no cambia | Ich habe WELCOME10 eingegeben, aber die Summe bleibt gleich | He posat WELCOME10 i el total no canvia | הזנתי WELCOME10 והסכום לא השתנה | 输了WELCOME10，总价却没变 | Ввёл WELCOME10, а итоговая сумма не изменилась
      account: |-
        Reset link has expired | Le lien de réinitialisation a expiré | El enlace para restablecer la clave ha caducado | Der Link zum Zurücksetzen ist abgelaufen | L'enllaç per restablir la contrasenya ha caducat | פג התוקף של קישור האיפוס | 重置链接过期了 | Ссылка для сброса устарела
        I bought one cushion and now I hear from you three times a day. Make it stop. | J'ai acheté un seul coussin et maintenant vous m'écrivez trois fois par jour. Arrêtez. | Compré un cojín y ahora me escriben tres veces al día. Paren ya. | Ich habe ein einziges Kissen gekauft, und jetzt schreiben Sie mir dreimal am Tag. Hören Sie auf damit. | Vaig comprar un coixí i ara m'escriviu tres cops al dia. Pareu ja. | קניתי כרית אחת ועכשיו אתם שולחים לי שלוש הודעות ביום. תפסיקו. | 我就买了一个靠垫，现在你们一天给我发三次消息，别再发了。 | Я купил одну подушку, и теперь вы пишете мне три раза в день. Прекратите.
        I signed up years ago with my work address, but I've left that company and can't get into the mailbox, so the sign-in code goes nowhere. How do I get back in? | Je me suis inscrit il y a des années avec mon adresse pro, mais j'ai quitté l'entreprise et n'ai plus accès à la boîte, donc je ne reçois pas le code de connexion. Comment récupérer l'accès ? | Me registré hace años con el correo del trabajo, pero dejé la empresa y ya no puedo abrirlo, así que no recibo el código de acceso. ¿Cómo vuelvo a entrar? | Ich habe mich vor Jahren mit meiner Arbeitsadresse registriert, bin aber nicht mehr in der Firma und komme nicht ans Postfach, der Anmeldecode geht also ins Leere. Wie komme ich wieder rein? | Em vaig registrar fa anys amb el correu de la feina, però vaig plegar de l'empresa i ja no el puc obrir, així que no rebo el codi d'accés. Com hi torno a entrar? | נרשמתי לפני שנים עם המייל של העבודה, אבל עזבתי את החברה ואין לי גישה לתיבה, אז קוד הכניסה לא מגיע אליי. איך נכנסים שוב? | 我几年前用工作邮箱注册的，现在离职了进不去邮箱，收不到登录验证码。怎么才能登上去？ | Я давно зарегистрировался на рабочую почту, но уволился, и доступа к ящику нет, так что код для входа уходит в никуда. Как мне теперь войти?
        Erase everything you know about me | Effacez tout ce que vous savez sur moi | Borren todo lo que saben de mí | Löschen Sie alles, was Sie über mich gespeichert haben | Esborreu tot el que sabeu de mi | תמחקו את כל מה שאתם יודעים עליי | 把你们存的我的信息全部删掉 | Удалите всё, что вы обо мне знаете
      trade: |-
        Price for 120 desks? | Quel prix pour 120 bureaux ? | ¿Precio por 120 escritorios? | Preis für 120 Schreibtische? | Preu per 120 escriptoris? | מחיר ל-120 שולחנות עבודה? | 120张办公桌什么价？ | Какая цена на 120 письменных столов?
        We're opening a restaurant in October with eighty covers inside and a terrace, and a second site next year. We'd like a single supplier for everything. Who should I talk to? | Nous ouvrons en octobre un restaurant de quatre-vingts couverts avec terrasse, puis un second l'an prochain. Nous voudrions un seul fournisseur pour tout. À qui m'adresser ? | En octubre abrimos un restaurante de ochenta plazas con terraza, y otro local el año que viene. Queremos un único proveedor para todo. ¿Con quién hablo? | Wir eröffnen im Oktober ein Restaurant mit achtzig Plätzen und Terrasse, nächstes Jahr einen zweiten Standort. Wir möchten alles von einem Lieferanten. An wen wende ich mich? | A l'octubre obrim un restaurant de vuitanta places amb terrassa, i un altre local l'any que ve. Volem un sol proveïdor per a tot. Amb qui he de parlar? | באוקטובר אנחנו פותחים מסעדה עם שמונים מקומות ומרפסת, ובשנה הבאה סניף שני. אנחנו רוצים ספק אחד להכול. עם מי לדבר? | 我们十月要开一家餐厅，室内八十个座位外加露台，明年还要开第二家。想找一家供应商全包，该联系谁？ | В октябре открываем ресторан на восемьдесят мест с террасой, а в следующем году второй. Хотим одного поставщика на всё. К кому обратиться?
        I'm an architect and keep buying from you for my clients. Do you have special terms for people like me? | Je suis architecte et j'achète souvent chez vous pour mes clients. Vous avez des conditions spéciales pour les gens comme moi ? | Soy arquitecta y les compro a menudo para mis clientes. ¿Tienen condiciones especiales para gente como yo? | Ich bin Architektin und kaufe ständig für meine Kunden bei Ihnen. Gibt es dafür Sonderkonditionen? | Soc arquitecta i us compro sovint per als meus clients. Teniu condicions especials per a gent com jo? | אני אדריכלית וקונה אצלכם כל הזמן בשביל הלקוחות שלי. יש תנאים מיוחדים לאנשים כמוני? | 我是建筑师，经常在你们这儿替客户采购，对我们这类人有特别的合作条件吗？ | Я архитектор и постоянно покупаю у вас для своих клиентов. Есть особые условия для таких, как я?
        Our university is replacing the beds in all its student halls and is collecting offers. | Notre université remplace les lits de toutes ses résidences étudiantes et recueille des offres. | Nuestra universidad va a renovar las camas de todas sus residencias y está pidiendo ofertas. | Unsere Universität ersetzt die Betten in allen Wohnheimen und holt Angebote ein. | La nostra universitat renovarà els llits de totes les residències i està demanant ofertes. | האוניברסיטה שלנו מחליפה את המיטות בכל המעונות ואוספת הצעות מחיר. | 我们大学要更换所有学生宿舍的床，正在征集报价。 | Наш университет меняет кровати во всех общежитиях и собирает предложения.
      nobody: |-
        Do you take summer interns? | Vous prenez des stagiaires l'été ? | ¿Aceptan becarios en verano? | Nehmen Sie im Sommer Praktikanten? | Agafeu becaris a l'estiu? | אתם מקבלים מתמחים לקיץ? | 你们招暑期实习生吗？ | Вы берёте стажёров на лето?
        Who won the match last night? | Qui a gagné le match hier soir ? | ¿Quién ganó el partido anoche? | Wer hat gestern Abend das Spiel gewonnen? | Qui va guanyar el partit ahir a la nit? | מי ניצח במשחק אתמול בערב? | 昨晚的比赛谁赢了？ | Кто вчера выиграл матч?
        What's the song in your TV advert? | C'est quoi la chanson de votre pub télé ? | ¿Cuál es la canción de su anuncio de la tele? | Wie heißt das Lied aus Ihrer Fernsehwerbung? | Quina és la cançó del vostre anunci de la tele? | איזה שיר זה בפרסומת שלכם בטלוויזיה? | 你们电视广告里那首歌叫什么？ | Что за песня в вашей телерекламе?
        My landlord wants to raise the rent by a third from January. Is he allowed to do that? | Mon propriétaire veut augmenter le loyer d'un tiers en janvier. Il a le droit ? | Mi casero quiere subirme el alquiler un tercio a partir de enero. ¿Puede hacerlo? | Mein Vermieter will ab Januar die Miete um ein Drittel erhöhen. Darf er das? | El propietari em vol apujar el lloguer un terç a partir del gener. Ho pot fer? | בעל הדירה רוצה להעלות את שכר הדירה בשליש מינואר. מותר לו? | 房东想从一月起把房租涨三分之一，他可以这么做吗？ | Хозяин квартиры хочет с января поднять аренду на треть. Он имеет право?
