# Teams in English, whose visitors write in seven other languages.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: several
weight: 0.3
teams:
  telecom:
    agents:
      billing:
        description: Explains bills and charges, and handles payments and refunds.
        examples: |-
          Why is my bill higher this month?
          I was charged twice in March
          can i pay a week late
          Thanks. I also need to change the card you take the money from.
          Where do I download old invoices?
          There's a 9.99 charge I don't recognise
          No, leave that. How much do I owe right now?
          You promised me a credit and it never showed up
          my direct debit bounced
          One more thing, could you stop sending paper statements?
      faults:
        description: Troubleshoots home internet, wifi and signal problems and sends technicians.
        examples: |-
          My internet is down
          The router has a blinking red light
          wifi doesnt reach the bedroom
          Is there an outage in my area?
          OK. Separately, my calls keep dropping at home.
          I'm getting 8 Mbps and it should be 300
          Can you send an engineer out?
          That's sorted, but the landline has no dial tone
          Video meetings freeze every afternoon
          Before you go, a van pulled the cable off our wall
      roaming:
        description: Covers using your phone in other countries and travel data passes.
        examples: |-
          Will my phone work in Japan?
          I need a data pass for two weeks in Canada
          How do I turn on roaming?
          Great. And is Switzerland included like the EU?
          just landed in Dubai and have no data
          What does it cost to receive calls when I'm abroad?
          Not now. I'm going on a cruise, what happens at sea?
          Can I cap my spending overseas?
          Also my daughter is spending a term in Mexico and wants to keep using her phone
          do you sell travel bundles
      plans:
        description: Recommends and changes mobile and broadband plans and adds lines.
        examples: |-
          I'd like a plan with more data
          What's your cheapest tariff?
          Do you have family bundles?
          Fine. Can I add a second line for my husband?
          want to upgrade to gigabit fibre
          Any student deals at the moment?
          I keep running out of gigs by the 20th
          While I'm here, can I move from prepaid to monthly?
          No thanks. I'd rather look at a smaller package.
          How much is mobile and broadband together?
      sim:
        description: Replaces, blocks and activates SIM cards and eSIMs, and gives PUK codes.
        examples: |-
          I need my PUK code
          My phone was stolen, please block the number
          How do I switch to eSIM?
          new sim arrived, how do i activate it
          Got it. I also need a replacement SIM.
          The card doesn't fit my new handset
          I typed the wrong PIN three times
          Yes that's all on that. My other phone says no SIM inserted.
          Can you resend the QR code?
          And can I get a duplicate card for my tablet?
      cancellation:
        description: Ends contracts and explains notice, exit fees and returning equipment.
        examples: |-
          I want to cancel my contract
          When does my minimum term end?
          How much would it cost to leave early?
          That's not good enough, I'm going to another provider
          My mother has died and I need to close her account
          where do i send the router after leaving
          Thanks. Please also shut down the line we don't use.
          What notice do I have to give?
          I signed up last week and have changed my mind
          Forget it, just disconnect everything
    conversations:
      - |-
        faults: Bonjour, plus d'internet depuis hier soir | la box reste bloquée sur l'étape 3 | Déjà fait, deux fois | Va pour jeudi matin
        billing: Et les jours sans connexion, vous comptez me les faire payer ? | D'accord, je vérifierai le mois prochain
      - |-
        nobody: combien de temps pour cuire un oeuf mollet
        roaming: bon sinon je pars au maroc le 12, ça marche la bas mon forfait ? | 10 jours | et pour whatsapp ça suffit 5 go ?
        sim: ok je prends. faudrait aussi me passer en esim | iphone 14
      - |-
        cancellation: Madame, Monsieur, je souhaite mettre fin à mon abonnement fibre. | Il est devenu trop cher pour moi. | Et ces 49 euros figureront sur la dernière facture ?
        plans: Attendez, avant de valider, qu'auriez-vous à moins de 25 euros ? | Sans la télévision. | Très bien, je choisis l'Essentielle.
      - |-
        billing: c'est quoi ces 14€ de hors forfait | sur celle de février
        sim: Ah mais c'est le tel que mon fils a perdu ! Bloquez-le tout de suite | celui qui finit par 42 | oui envoyez-en une neuve
        billing: du coup les 14€ vous me les rendez ? | merci
      - |-
        plans: Buenas, me quedo sin gigas todos los meses y quería ver qué tenéis | Ahora tengo 15 | ¿La de 60 lleva permanencia? | Pues esa
        roaming: Oye, ¿y en Andorra los puedo gastar igual? | Sería solo un finde
      - |-
        nobody: ¿Quién ganó el mundial de 2006?
        billing: Me han cobrado dos veces el mismo recibo | El 3 y el 5, 42,90 cada uno | A la misma cuenta, por favor
        faults: No, falta una cosa: en la cocina no hay manera de que cargue nada | El aparato está en la entrada
      - |-
        sim: ola se me bloqueo el chip me pide un codigo | si soy la titular | ya quedo gracias
        cancellation: y el otro numero q tengo ya no lo quiero | el de mi ex, termina en 0817 | tengo q ir a sucursal?
      - |-
        faults: Tercera vez esta semana que se corta la fibra | Calle Almendros 18, Getafe
        cancellation: No, no quiero otro técnico. Quiero irme | ¿Y encima me cobráis penalización?
        faults: Bueno, vale, que venga a mirarlo una última vez | A partir de las cuatro
      - |-
        billing: Guten Tag, die Abbuchung ist zurückgegangen, wie kann ich den Betrag begleichen? | Kundennummer 5508213 | Wird mein Anschluss solange gesperrt?
        plans: Gut. Dann hätte ich gern noch eine Partnerkarte mit eigenem Tarif für meine Frau. | Sie telefoniert fast nur. | Ab dem Ersten bitte.
      - |-
        nobody: Wie kriege ich Rotwein aus dem Teppich?
        faults: Egal. Mein WLAN fliegt ständig raus | vor allem abends | mit Kabel gehts
        cancellation: probier ich aus. Wie lange bin ich eigentlich noch an euch gebunden? | dann bitte zu dem Datum beenden
      - |-
        roaming: bin grad in der türkei und komm nicht ins netz | ist eingeschaltet | was kostet der wochenpass | ok buchen
        billing: und warum gingen letzten monat 61 statt 35 euro ab? da war ich noch daheim | achso
      - |-
        sim: Hallo, die neue Karte ist heute gekommen, wie schalte ich die frei? | Endet auf 7731 | Jetzt steht da noch "Kein Netz" | Nach dem Neustart klappt es
        roaming: Prima. Geht die nächste Woche auch in London? | Danke, das war's.
      - |-
        faults: Bon dia, des de la tempesta d'ahir que no tenim línia | A Sant Feliu de Pallerols | Els veïns tampoc
        plans: Entesos, esperarem. Mentrestant em podeu passar a dades il·limitades al mòbil? | Quant pujaria al mes? | Doncs endavant
      - |-
        nobody: Quina alçada fa el Pedraforca?
        sim: M'han pres el mòbil i vull bloquejar la targeta | Fa mitja horeta | El duplicat el puc recollir a Manresa?
        billing: Perfecte. També em cal la factura del gener per a l'assegurança | En pdf, sisplau
      - |-
        cancellation: hola, el meu pare ha entrat en una residència i hem de donar de baixa el fix | Josep Vilalta Roca | l'encaminador us l'hem de tornar?
        billing: d'acord. sabeu si té algun rebut pendent? | el pago jo ara amb targeta
      - |-
        plans: Teniu alguna oferta per a estudiants? | Tinc 20 anys
        roaming: M'ho penso. Al setembre marxo d'Erasmus a Bolonya, allà el podré fer servir? | Cinc mesos
        plans: Va, doncs posa'm la Jove que m'has dit abans | merci!
      - |-
        roaming: היי, טסה לתאילנד ביום ראשון, איזה חבילות יש? | שלושה שבועות | זה כולל גם שיחות לארץ? | יאללה תפעילו
        billing: ועוד משהו, התחלף לי האשראי וצריך לעדכן אצלכם | אפשר בקישור לנייד?
      - |-
        nobody: יש לך מתכון טוב לשקשוקה?
        faults: טוב, האינטרנט בבית זוחל מהבוקר | ניתקתי וחיברתי כבר | הטכנאי עולה כסף?
        cancellation: עזבו, נמאס לי. תנתקו אותי | לא מעוניין בשום הטבה
      - |-
        billing: שלום, למה ירד לי 189 שקל במקום 120? | אף אחד לא אמר לי שהמבצע נגמר
        plans: אז מה יש לכם יותר זול לשלושה קווים | עם דור 5? | בסדר, תעבירו אותנו לזה | תודה
      - |-
        sim: הילד הקיש קוד לא נכון מלא פעמים ועכשיו כתוב PUK | המספר שנגמר ב-554 | עבד
        faults: לא, יש עוד. בממ"ד אין וויפיי בכלל | הראוטר בסלון | איך מזמינים את המגדיל טווח הזה?
      - |-
        plans: 你好，我想换个流量多点的套餐 | 一个月大概用40G | 99那档送宽带吗 | 行，下个月生效吧
        sim: 对了，我副卡插手机里读不出来了 | 补一张要带身份证吗
      - |-
        nobody: 帮我写一首关于秋天的诗
        billing: 那查下我这个月话费怎么扣了这么多 | 这个增值业务我没订过啊 | 能退吗
        roaming: 好的。下周去新加坡出差，这个号在那边能上网不 | 五天
      - |-
        faults: 家里断网了，光猫一直闪红灯 | 重启过了没用 | 锦绣花园6栋1202
        cancellation: 可以。另外老房子那条宽带不用了，想销掉 | 设备找不到了怎么办
        faults: 刚才约的师傅能改到下午来吗 | 好 谢谢
      - |-
        roaming: 请问在香港接电话收费吗？ | 收验证码呢？ | 那就开一个三天的包。
        billing: 顺便把上个季度的发票开一下，公司要报销。 | 抬头写恒远贸易有限公司。
      - |-
        billing: Здравствуйте, положил 600 рублей, а на балансе их нет | Вчера около восьми вечера | Чек есть
        plans: Вижу, пришли. А можно мне что-нибудь подешевле, я минуты вообще не трачу | Раздавать интернет там можно? | Подключайте
      - |-
        nobody: сколько лет живут черепахи
        sim: ладно, я телефон утопила, нужна новая симка | номер тот же останется? | а есим можно?
        roaming: спасибо. и еще я в пятницу в Армению, что там со связью | на неделю
      - |-
        cancellation: Добрый день. Переезжаю, хочу расторгнуть договор. | С 1 июня. | Роутер в рассрочке, его надо выкупать?
        faults: Понятно. Но пока я ещё здесь, хотелось бы, чтобы всё работало: второй день ничего не грузится. | На всех устройствах. | Хорошо, жду мастера.
      - |-
        faults: опять инет лежит | Лесная 14 | и когда починят?
        billing: перерасчет за эти дни сделаете? | с понедельника считайте | ок

  council:
    agents:
      waste:
        description: Bin collections, recycling and bulky item pickups.
        examples: |-
          My bin wasn't emptied today
          I need an old sofa collected
          which day is recycling
          Where can I take leftover paint?
          Thanks. Can I also get a compost bin?
          The glass container on our corner is overflowing
          What are the opening hours of the tip?
          No, but I do have a dead freezer to get rid of
          Do pizza boxes go with paper?
          One more thing, our wheelie bin has lost its lid
      parking:
        description: Resident and visitor parking permits and parking fines.
        examples: |-
          How do I get a resident parking permit?
          I want to appeal a parking ticket
          changed my car, need to update the permit
          Good. And where can my visitors leave their car?
          My car has been towed
          Can I apply for a disabled badge here?
          I need two spaces kept clear for a removal van
          Also, my zone B sticker runs out next week
          Is the blue zone free on Sundays?
          Not that. I need to pay a fine I found on my windscreen.
      registry:
        description: Address registration and birth, marriage and death certificates.
        examples: |-
          I need a copy of my birth certificate
          We've just moved here and have to register
          How do I register a newborn?
          OK. I also need official proof of address.
          what papers do we need for a civil marriage
          My surname is misspelt in your records
          Can I order a death certificate online?
          While I'm at it, I should tell you I've changed address
          The embassy wants a document showing I'm single
          That's fine. Can you add my partner to my household?
      streets:
        description: Takes reports of potholes, broken lights, damaged pavements and street trees.
        examples: |-
          There's a huge pothole on Mill Road
          The streetlight outside my house is out
          loose paving slab by the post office
          Thanks. Also a branch is hanging over the footpath.
          The drain floods every time it rains
          Traffic lights stuck on red at the crossroads
          Who do I tell about graffiti in the underpass?
          Yes, one other thing, a manhole cover is missing
          Someone has knocked over the stop sign
          And the bench in the square is broken
      taxes:
        description: Local property tax bills, discounts and payment plans.
        examples: |-
          When is property tax due?
          I haven't received this year's tax bill
          can i pay council tax in instalments
          Right. Is there a tax discount for pensioners?
          I sold the flat and you're still billing me
          The floor area on my assessment is wrong
          I need a statement that I owe the town nothing
          Before I go, I think I overpaid my rates
          Why has my property tax gone up?
          No thanks. I'd like to set up a direct debit for the house tax.
      schools:
        description: Places at public schools and nurseries, and school meals.
        examples: |-
          How do I enrol my son in primary school?
          Are there any nursery places left?
          which school is our catchment
          Great. Now I need to move the kids to a closer school.
          Do we qualify for free school meals?
          Where are we on the kindergarten waiting list?
          I missed the admissions deadline
          Also, is there after-school care until six?
          My daughter turns three in May, what do I need to do?
          That's done. Can I appeal the school we were given?
      library:
        description: Library cards, loans, reservations and study rooms.
        examples: |-
          I'd like to renew my books
          How do I get a library card?
          do you have Middlemarch in large print
          Thanks. Is the library open on Saturday?
          I've lost a book I borrowed
          Can I reserve a study room?
          How much are my overdue fees?
          Different question, can I borrow ebooks?
          Has the title I reserved come in?
          Not today. When is story time for toddlers?
    conversations:
      - |-
        registry: Bonjour, il me faudrait un acte de naissance avec filiation | Camille Roussel, née le 4 mars 1991 | C'est pour un dossier de crèche, il le faut vite
        schools: D'ailleurs il reste des places aux Petits Lutins pour septembre ? | Elle aura 14 mois | Quatre jours par semaine
      - |-
        nobody: Vous pouvez me traduire "bon courage" en japonais ?
        waste: J'ai un matelas et une vieille armoire à faire enlever | 8 rue des Tanneurs | Je les sors la veille, sur la place de parking ?
        streets: Noté. Ils verront rien par contre, le lampadaire est grillé depuis un mois | Juste devant le 10
      - |-
        parking: jai pris un pv alors que jai la carte résident | mardi, place Carnot | oui jai une photo
        library: ok et rien à voir mais je peux garder mes BD une semaine de plus ? | les trois | super merci
      - |-
        taxes: Ma taxe foncière a augmenté de 300 euros, est-ce normal ? | Nous avons fait une véranda, en effet.
        waste: Je comprends. À ce prix-là, j'aimerais au moins que le bac jaune soit ramassé. | Impasse des Lilas, deux jeudis de suite.
        taxes: Pour revenir à mon avis, puis-je régler en trois fois ? | Je vous remercie.
      - |-
        registry: Hola, acabo de mudarme y necesito empadronarme | Estoy de alquiler, ¿vale con el contrato? | Somos tres
        parking: Genial. ¿Con eso ya puedo dejar el coche en la zona verde? | ¿Cuánto es al año? | Vale, gracias
      - |-
        nobody: busco quien me arregle la lavadora
        streets: bueno pues hay un socavon en la avenida del Puerto | a la altura del colegio Cervantes | si, ya se ha caido un chico con la bici
        taxes: otra cosa, hasta cuando se puede pagar el ibi | y si lo domicilio?
      - |-
        schools: Buenos días. Quisiera solicitar la beca de comedor para mis nietos. | Viven conmigo, sí. | ¿Tengo que adjuntar el padrón también?
        registry: Pues no lo tengo. ¿Me lo pueden expedir ustedes? | El colectivo. | Muy amable.
      - |-
        library: Tienen disponible La casa de las mareas? | Apártenmelo porfa | Debo alguna multa?
        waste: Nada más de eso. Tengo unas cajas de enciclopedias con moho, dónde se tiran? | Abre los sábados?
      - |-
        waste: Unsere Biotonne wurde heute stehen gelassen | Ahornweg 5 | Kann sein, dass ein Auto davor parkte | Kommt ihr nochmal?
        streets: Alles klar. Da ist übrigens auch der Gully verstopft | Ecke Birkenstraße
      - |-
        nobody: Was ist die Hauptstadt von Australien?
        parking: Ich brauche für meinen Umzug ein Halteverbot | 17. August, etwa 15 Meter | Wer stellt die Schilder auf?
        registry: Passt. Und bis wann muss ich mich danach ummelden? | Geht das auch online?
      - |-
        schools: hallo, ich suche kitaplatz für mein sohn | er ist 2 jahre, spricht noch nicht viel deutsch | ja bitte auf warteliste
        library: gibt es auch kinderbücher zum leihen auf arabisch? | was kostet ausweis | danke schön
      - |-
        taxes: Im Grundsteuerbescheid steht noch mein verstorbener Mann als Eigentümer. | Aktenzeichen 44/1907.
        registry: Die Sterbeurkunde finde ich nicht mehr. Bekomme ich eine neue? | Zwei Ausfertigungen, bitte.
        taxes: Muss ich die Rate im Mai trotzdem schon überweisen?
      - |-
        streets: Hi ha unes rajoles aixecades a la vorera del carrer Major | Davant de la biblioteca | Ahir hi va ensopegar una senyora gran
        waste: Gràcies. I ja que hi som, quin dia passeu a buscar trastos? | Un somier i dues cadires | Dimecres em va bé
      - |-
        nobody: com es fa l'allioli perquè no es talli?
        schools: quan comença la preinscripció d'I3? | ens agradaria l'escola Els Til·lers | tenir-hi un germà dona punts?
        taxes: molt bé. i per família nombrosa ens rebaixen la contribució? | on ho demano
      - |-
        parking: La grua se m'ha endut el cotxe!! | Un Ibiza gris, era a la Rambla | Quant hauré de pagar?
        streets: Ja pagaré, però el senyal és a terra des de fa dies, que algú el vagi a posar bé | Cantonada amb Sant Pere
      - |-
        library: Bona tarda, voldria una sala d'estudi per demà | Serem quatre, de 5 a 7 | El carnet el tinc caducat, passa res?
        registry: Una altra cosa: necessito un volant de convivència | Amb la meva parella | Per correu electrònic, si pot ser
      - |-
        taxes: שלום, רציתי לבדוק אם מגיעה לי הנחה בארנונה | אני אם חד הורית | איזה תלושים לצרף?
        schools: מעולה. ומתי נפתח הרישום לגני עירייה? | הוא בן שלוש וחצי | יש שם גם צהרון?
      - |-
        nobody: כמה זה 17 כפול 23
        parking: קיבלתי דוח בכחול לבן ויש לי תו אזורי | ברחוב ביאליק, שלשום | תוך כמה זמן עונים על ערעור?
        streets: טוב. באותו מקום יש בור ענק בכביש, כדאי שתטפלו | מול מספר 31
      - |-
        waste: לא פינו אצלנו את הזבל כבר ארבעה ימים | הרימון 7 | יש גם ערימת גזם שחוסמת את המדרכה
        library: תודה. אגב הספר שהזמנתי כבר הגיע? | על שם נועה ברק | עד איזה שעה פתוח היום
      - |-
        registry: עברנו דירה וצריך לעדכן כתובת | לכל המשפחה
        taxes: ועל הדירה הקודמת אתם ממשיכים לחייב אותי? | יצאנו בסוף יולי
        registry: רגע, בכתובת החדשה טעיתי, זה דירה 12 ולא 2 | זהו תודה
      - |-
        registry: 孩子刚出生，怎么办理登记 | 上个月18号生的 | 爸爸一个人去可以吗
        schools: 明白了。我家老大明年上一年级，我们这片对口哪个学校 | 青竹苑小区 | 租房的也能报吗
      - |-
        nobody: 最近买哪只股票好
        waste: 旧床垫往哪儿扔 | 能上门拉走吗，六楼没电梯 | 周六上午吧
        parking: 行。还有我的居民停车证快到期了 | 车没换
      - |-
        streets: 您好，文化路的路灯坏了好几盏 | 就是停车场出口那一段 | 大概多久能修好？
        library: 好的。我借的两本书今天到期，来不及还了 | 《远山来信》为什么续不了？ | 那我明天去还
      - |-
        parking: 车停路边被贴条了 怎么交 | 昨天下午 | 晚交有滞纳金吗
        taxes: 交好了 房子今年的税也帮我查下 | 可以分两次吗
      - |-
        streets: Во дворе открытый люк, там дети бегают! | Садовая, 22, возле мусорных баков | Номер заявки дайте
        waste: Записала. А сами баки когда вывезут? Стоят полные с пятницы | Все четыре
      - |-
        nobody: Посоветуйте, что подарить тёще на юбилей
        registry: Нужен дубликат свидетельства о браке | Расписывались в 2009 году | Пошлина какая?
        taxes: Ясно. Ещё мне за квартиру квитанция на налог не пришла | Да, собственник я
      - |-
        schools: как перевести ребенка в другую школу | 5 класс, хотим в 18-ю | а если мест нет
        parking: понял. у нас там платная зона, жильцам разрешение дают? | машина на жену оформлена | спс
      - |-
        library: Добрый день, я потеряла вашу книгу, что теперь делать? | «Тихая пристань» | Можно купить такую же вместо штрафа?
        streets: Так и сделаю. И передайте кому-нибудь, что на Парковой дерево упало на тротуар. | Напротив аптеки.

  clinic:
    agents:
      appointments:
        description: Books, moves and cancels visits with doctors.
        examples: |-
          I'd like to see a doctor this week
          Can I move my Tuesday appointment?
          need a dermatologist
          Thanks. Could you also book my husband in with the GP?
          I can't make it tomorrow
          Does Dr Patel have anything after five?
          My son has earache, can someone see him today?
          In that case I'd better talk to a specialist
          Do you do video consultations?
          No, but remind me what time I'm due in on Friday
      results:
        description: Tells patients whether lab tests and scans are ready and sends the reports.
        examples: |-
          Are my blood results back?
          I can't open my lab report
          how long does the biopsy take to come back
          Good. Has my X-ray been read yet?
          Please send my MRI images to another hospital
          I gave a sample on Monday and have heard nothing
          Can I pick up my mother's test results?
          Also I need last year's cholesterol numbers
          Was my swab positive?
          One more thing, a page of my scan report is missing
      prescriptions:
        description: Renews prescriptions and sends them to pharmacies.
        examples: |-
          I need a repeat prescription
          I'm down to my last three tablets
          pharmacy says the script has expired
          That works. Can you renew my inhaler too?
          Please send my medication to a different chemist
          Can I get three months' supply at once?
          The dose on my prescription is wrong
          Before I forget, I'm out of the pill
          My usual medicine is out of stock everywhere
          No need. I did lose the paper for my antibiotics though.
      vaccines:
        description: Books vaccinations and provides immunisation records.
        examples: |-
          Can I book a flu jab?
          What shots do I need for Kenya?
          when was my last tetanus booster
          Great. Is the baby due any vaccines?
          The school wants an immunisation record
          Do you offer the shingles vaccine?
          I missed my second hepatitis dose
          And can my dad get his covid booster with you?
          How much is the HPV vaccine?
          Not now. I do need a yellow fever certificate.
      payments:
        description: Handles invoices, refunds and health insurance cover.
        examples: |-
          Do you accept my insurance?
          I need a receipt for last week's visit
          why did i get a bill, im insured
          OK. How do I pay what I owe?
          You charged me a no-show fee by mistake
          Can I spread the cost over a few months?
          I've switched insurers
          Also, the invoice has the wrong name on it
          When will my refund arrive?
          Thanks. Could I have a yearly statement for my tax return?
    conversations:
      - |-
        results: Bonjour, j'ai fait une prise de sang lundi, vous avez reçu quelque chose ? | Martine Lefort, 12/06/1958 | Par mail oui
        appointments: Il y a plein de valeurs en gras, je préfère en parler au Dr Aubry | Pas avant le 20 ? | Bon, le 20 alors
      - |-
        nobody: qui a peint le radeau de la méduse
        prescriptions: j'ai presque plus de levothyrox | 75 | à la pharmacie du Marché comme d'hab
        payments: merci, et j'ai changé de mutuelle au fait | je vous envoie la carte où ?
      - |-
        vaccines: Nous partons au Sénégal en février, que faut-il faire comme injections ? | Deux adultes et un enfant de 7 ans. | Vous auriez un créneau un mercredi ? | 15 h, parfait.
        prescriptions: Tant que j'y suis, mon ordonnance de Ventoline est périmée. | Merci, bonne journée.
      - |-
        appointments: Je dois décaler mon rdv de demain | Le cardio à 9h
        payments: Vendredi ça me va. Par contre j'attends toujours le remboursement du trop-perçu | 35 euros, en octobre
        appointments: Ah mince vendredi je bosse, lundi c'est possible ?
      - |-
        appointments: Necesito cita con el pediatra, la niña lleva dos días con tos | Sin fiebre | ¿Por la tarde no hay nada? | Vale, a las 12:15
        vaccines: ¿Y le falta alguna del calendario? Acaba de cumplir cuatro | Entonces esperamos a que se le pase
      - |-
        nobody: ¿Cómo cambio una rueda pinchada?
        payments: Me llegó un cobro de 80 y se supone que lo cubre mi seguro | Fue por la ecografía del día 6 | Tengo la autorización, sí
        results: Por cierto, de esa eco todavía no me han dicho nada | Avísenme cuando esté
      - |-
        prescriptions: buenas mi mama se quedo sin las pastillas de la presion | losartan de 50 | se las receto el dr Quiroga en la ultima cita
        results: listo. y lo de la orina ya salio? | lo puedo retirar yo? | gracias señorita
      - |-
        vaccines: ¿Ya están poniendo la de la gripe? | Tengo 67 años | Apúnteme el martes
        appointments: También quería que me vieran un lunar que ha cambiado de color | Me da igual el médico
      - |-
        prescriptions: Guten Morgen, ich bräuchte ein Folgerezept für Metformin. | 1000 mg, die große Packung. | Geht das als E-Rezept?
        results: Schön. Ist mein Langzeitzucker schon aus dem Labor zurück? | Abgenommen wurde am Donnerstag. | Vielen Dank.
      - |-
        nobody: erzähl mal nen witz
        appointments: ok ich brauch nen termin beim orthopäden | knie, seit drei wochen | soll ich die mrt bilder mitbringen?
        vaccines: gut. und zeckenimpfung macht ihr auch? | wär die erste
      - |-
        payments: Ich habe eine Mahnung bekommen, obwohl längst bezahlt ist | Rechnung 2291, das war die Impfung im Juni | Überwiesen am 2.7.
        appointments: Danke fürs Klären. Den Check-up nächste Woche muss ich leider absagen | Nein, ich melde mich wieder
      - |-
        results: Können Sie meinen CT-Befund an die Praxis Dr. Wendt schicken? | Ich habe dort morgen einen Termin
        prescriptions: Außerdem reichen die Schmerztabletten nur noch bis Sonntag | Ibu 600
        results: Und den Befund bitte auch einmal an mich | Per Post
      - |-
        appointments: Bon dia, voldria hora amb la ginecòloga | És la revisió de cada any | Amb la doctora Puigvert, si pot ser | El 14 em va bé
        payments: Ara soc de la Mútua del Vallès, hi treballeu? | I hi ha copagament?
      - |-
        nobody: Em pots recomanar una novel·la negra?
        results: Ja teniu l'analítica del meu home? | Ramon Soler Batlle | No ens deixa entrar amb el codi
        prescriptions: Ara sí. També se li acaba el Sintrom | Gràcies, maca
      - |-
        vaccines: em demanen el carnet de vacunes del nen per anar de colònies | Pol Ferrer, 9 anys | n'hi falta una? doncs doneu-me hora
        payments: perfecte. i em podeu fer un rebut de la visita del mes passat? | a nom meu
      - |-
        prescriptions: A la farmàcia diuen que no els surt res a la targeta | L'omeprazol | Demà ja estarà activat?
        appointments: Val. De tota manera l'estómac em continua fent mal i m'agradaria que algú m'ho mirés | Millor presencial
      - |-
        appointments: אפשר תור לרופא עור? | כמה שיותר מוקדם, לא משנה אצל מי | שלישי ב-8:20 מצוין
        prescriptions: ובינתיים אפשר לחדש לי את המשחה? נגמרה | אותה אחת כמו בפעם הקודמת | תודה רבה
      - |-
        nobody: מי המציא את הנורה?
        vaccines: צריכה לקבוע חיסון שעלת, אני בהריון | שבוע 29 | יש תור בשישי?
        results: סגור. והעמסת סוכר שעשיתי, יש כבר תשובה? | לא רואה באפליקציה
      - |-
        payments: חייבתם אותי על ביקור שביטלתי | התור היה ב-3 לחודש אצל ד"ר לוין | מתי אראה את הזיכוי?
        appointments: אוקיי. אז בואו נקבע אליו מחדש | רק אחרי ארבע
      - |-
        results: שלום, מחכה לפענוח של צילום חזה | מלפני שבוע
        prescriptions: טוב נחכה. בבית מרקחת לא מוצאים את האנטיביוטיקה שהרופאה רשמה במערכת | מוקסיפן
        results: וכשהפענוח יגיע תשלחו לי הודעה? | אחלה
      - |-
        appointments: 想挂个消化内科的号 | 周三上午有专家吗 | 就王主任吧 | 需要空腹吗
        payments: 好。你们这儿能走商业保险直付吗 | 公司给买的团体险
      - |-
        nobody: 猫老是抓沙发怎么办
        results: 我上周的体检报告出来没 | 李文静，手机尾号3306 | 发电子版就行
        vaccines: 看到了，上面说乙肝没抗体，能补打吗 | 一共几针
      - |-
        prescriptions: 我爸的降压药快吃完了，能续方吗 | 氨氯地平，一天一片 | 他腿脚不好，不去门诊行不行
        payments: 那太好了。上回看病的收据弄丢了，能补吗 | 9月12号的 | 麻烦了
      - |-
        vaccines: 九价现在约得到吗 | 24岁 | 三针一共多少钱
        appointments: 我再想想。先帮我把明天的眼科取消了吧 | 对，十点那个
      - |-
        appointments: Запишите к неврологу, пожалуйста | Спина болит вторую неделю | А к Орловой есть? | Давайте на 18:30
        results: Да, и снимок поясницы я у вас делал, описание готово? | Скиньте на почту
      - |-
        nobody: как удалить страницу в ворде
        vaccines: ребенку надо прививку от кори | 6 лет, перед школой | анализы перед ней нужны?
        payments: хорошо. а справку для налогового вычета у вас как получить | за прошлый год
      - |-
        prescriptions: Здравствуйте, в аптеке не приняли рецепт, нет печати. | Выписывал Громов во вторник. | Когда можно забрать новый?
        appointments: Раз уж всё равно приеду, к окулисту в этот день попасть можно? | Просто зрение проверить. | Благодарю.
      - |-
        results: Ферритин мой пришёл? | Сдавала 11-го
        payments: Кстати, за него с карты списали два раза | По 890
        results: А витамин Д ещё не готов, получается? | Ладно, подожду

  homestore:
    agents:
      delivery:
        description: Tracks orders and changes delivery dates and addresses.
        examples: |-
          Where is my order?
          It says delivered but I have nothing
          can you bring it saturday instead
          Thanks. I also need to change the address on another order.
          Only two of the three boxes came
          Will the driver carry it upstairs?
          I waited in all day and nobody turned up
          No, that's fine. Has my rug shipped yet?
          The tracking link doesn't work
          And can the parcel be left with a neighbour?
      returns:
        description: Arranges returns, exchanges and refunds for recent purchases.
        examples: |-
          I want to send this lamp back
          You sent the wrong colour
          how long do i have to return something
          OK. And where's my refund for the chairs?
          Can I exchange it for a bigger size?
          I need a return label
          The mirror arrived smashed
          Actually I don't want it any more, take it back
          Can I return an online order in store?
          Also the curtains look nothing like the photo
      products:
        description: Advises on furniture and appliances, sizes, materials and stock.
        examples: |-
          I'm looking for a small dining table
          Is the Alva sofa in stock in green?
          which mattress for a bad back
          Good. Do you sell matching bedside tables?
          How deep is the Nordby bookcase?
          I need a quiet dishwasher under 500
          Is that desk solid wood?
          While I'm here, do you have blackout blinds?
          What's the difference between your two air fryers?
          Not yet. Show me some garden chairs first.
      warranty:
        description: Repairs and spare parts for items that fail in use.
        examples: |-
          My washing machine has stopped spinning
          Is my kettle still under guarantee?
          the sofa is sagging after 8 months
          Thanks. I also need a replacement hinge.
          The oven shows error E4
          Any news on my repair?
          A leg has snapped off the chair I bought last year
          Another thing, our fridge has started leaking
          How do I make a warranty claim?
          No. But the blender I got from you won't turn on now.
      assembly:
        description: Books fitters to assemble furniture and install appliances.
        examples: |-
          Can someone put the wardrobe together for me?
          How much is installation for a hob?
          need to reschedule the fitter
          Great. Could you mount it on the wall too?
          I've given up on these instructions, send a person
          Do you plumb in dishwashers?
          The assembler left without finishing
          Also I'd like to book kitchen fitting
          How long does it take your team to build a bunk bed?
          That day is fine. I won't manage to build it alone though.
      account:
        description: Helps with logging in, personal details and email preferences.
        examples: |-
          I forgot my password
          Please change the email on my account
          verification code never comes
          Thanks. And stop sending me newsletters.
          Delete my account and my data
          I seem to have two profiles
          Someone else has logged in as me
          One more thing, I have a new phone number
          The app keeps signing me out
          Before you go, how do I remove a saved card?
      rewards:
        description: Gift cards, discount codes and loyalty points.
        examples: |-
          What's the balance on my gift card?
          My promo code isn't working
          how many points do i have
          Lovely. Can I buy a voucher for a friend?
          My points didn't get added
          Do gift cards expire?
          How do I join the loyalty club?
          Also I never got my birthday coupon
          Can I use two discount codes together?
          No thanks. What do I get at gold level?
      invoices:
        description: Issues and corrects invoices and copies of receipts.
        examples: |-
          I need a VAT invoice
          Can you resend my receipt?
          invoice should be in my company's name
          Right. The tax number on the invoice is wrong too.
          I've lost my proof of purchase
          Could you split the invoice in two?
          Our accountant needs all invoices from last quarter
          And can I get a pro forma for the desks?
          Where do I download the bill for my order?
          That's all good. I just need something to hand in for expenses.
    conversations:
      - |-
        products: Bonjour, je cherche un canapé convertible pas trop large | 1m80 max | Le Solna existe en gris ? | Il se monte facilement ?
        rewards: Je vais le prendre. Mon code BIENVENUE10 est refusé par contre | Ah d'accord, merci
      - |-
        nobody: C'est quand la prochaine éclipse ?
        delivery: Ma commande devait arriver hier et toujours rien | 77410 | Samedi matin, je serai là
        assembly: Et quelqu'un pourrait me la monter dans la foulée ? C'est une armoire | 3 portes
      - |-
        warranty: mon lave linge vidange plus | acheté chez vous ya 14 mois
        invoices: non je l'ai plus la facture, vous pouvez me la renvoyer ? | au nom de Benali
        warranty: c bon je l'ai. le réparateur peut passer quand | ok
      - |-
        account: Impossible de me connecter à mon espace client. | Je ne reçois pas le lien. | Il était dans les indésirables, pardon.
        returns: Je voulais en fait vous renvoyer deux coussins. | La couleur ne va pas. | Un avoir me convient.
      - |-
        returns: Me ha llegado la mesa con una esquina rota | Pedido 30982 | Prefiero el dinero | ¿Qué día pasaría el transportista a por ella?
        products: De acuerdo. ¿Tenéis alguna parecida que no sea de cristal? | Para seis personas
      - |-
        nobody: ayudame con una ecuacion de segundo grado
        rewards: cuantos puntos tengo acumulados | y eso cuanto es en pesos | se vencen?
        account: va. ya no me manden tantos correos porfa | solo los de mis pedidos
      - |-
        invoices: Buenas tardes, necesito la factura de las sillas a nombre de mi empresa. | Estudio Arce, S. L. | Con la dirección fiscal, no la de entrega.
        delivery: Recibida. ¿Y los dos escritorios que faltan por dónde andan? | Cerramos a las seis, que lo tengan en cuenta.
      - |-
        assembly: Cuánto cobran por instalar una campana? | Ya la tengo en casa, llegó ayer | El jueves entonces
        warranty: Aprovecho: el horno que les compré el año pasado dejó de calentar | La luz sí prende | Lo puede ver el mismo técnico?
      - |-
        delivery: Laut Sendungsverfolgung zugestellt, hier ist aber nichts | Bei den Nachbarn auch nicht | Dann bitte nochmal schicken
        account: Ach, im Profil steht noch meine alte Handynummer, wie ändere ich die? | Gefunden, danke
      - |-
        nobody: Wer war der erste Bundeskanzler?
        products: Ich suche eine Matratze für Seitenschläfer | 140x200, bis 400 Euro | Ist die Luna eher fest?
        returns: Klingt gut. Den Topper von letzter Woche brauche ich dann nicht mehr, nehmt ihr den zurück? | Noch eingeschweißt
      - |-
        warranty: am bürostuhl ist die gasfeder hin, sackt immer ab | knapp ein jahr alt | ersatzteil reicht, einbauen kann ich selbst
        rewards: top. hab hier noch nen gutschein von weihnachten, ist da was drauf? | GK-48820
      - |-
        assembly: Guten Tag, ich möchte den Aufbau für ein Hochbett buchen. | Geliefert wird es am 9., also gern am 10.
        invoices: Können Sie die Arbeitskosten auf der Rechnung getrennt ausweisen? | Ja, fürs Finanzamt.
        assembly: Bringen die Herren eigentlich Dübel mit? | Sehr gut, auf Wiedersehen.
      - |-
        delivery: Hola, puc canviar el dia que em porteu la nevera? | Dilluns no hi haurà ningú a casa | És un quart sense ascensor, eh
        invoices: Molt bé. La factura me la podeu fer amb el NIF d'autònoma? | Ara us el passo
      - |-
        nobody: on puc aprendre a ballar sardanes
        warranty: la cafetera perd aigua per sota | la vaig comprar per Reis, fa deu mesos | i quant trigareu a arreglar-la?
        products: uf, és molt. en teniu alguna de baratona per anar tirant? | italiana, per a inducció
      - |-
        rewards: Voldria regalar una targeta de 100 euros a la meva neboda | Li pot arribar el dia 23? | Poseu-hi "Per al pis nou"
        account: Per pagar em demana una contrasenya i no la recordo | Ja he pogut entrar, gràcies
      - |-
        returns: Vaig demanar la prestatgeria blanca i m'ha vingut negra | No l'he muntada | Canvi, sí
        assembly: I quan arribi la bona, me la pot venir a collar algú a la paret? | És de pladur | Fet
      - |-
        products: יש לכם ארון הזזה ברוחב 160? | עם מראה | הדגם אלון זה עץ מלא?
        assembly: נראה לי שאקח. יש מישהו שבא להרכיב? | כמה זה לחולון | סבבה
      - |-
        nobody: איך מחדשים דרכון?
        delivery: טוב, איפה הספה שלי? הבטיחו 14 ימי עסקים | הזמנה 66120 | עוד חודש?!
        returns: לא מתאים לי. אני מוותרת עליה ורוצה את הכסף בחזרה | לאותו כרטיס
      - |-
        warranty: המייבש עושה רעש נוראי ונעצר באמצע | קנינו לפני שנה וחצי | ראשון בבוקר בסדר
        invoices: אמרת להכין הוכחת קנייה, אפשר לקבל העתק? | למייל שרשום אצלכם
      - |-
        account: לא מקבל את הקוד בסמס כשאני מנסה להתחבר | אה זה המספר הישן | עכשיו נכנס
        rewards: אבל לאן נעלמו כל הנקודות שלי | היו בערך 400 | תודה
      - |-
        delivery: 我买的书桌怎么还没发货 | 都五天了 | 周末之前能送到吗
        assembly: 行吧。送来以后有人给装吗 | 另外收费不 | 那约周日
      - |-
        nobody: 长城到底有多长
        returns: 窗帘尺寸买错了想退 | 拆了包装，没挂过 | 运费谁出
        rewards: 知道了。我账上那张满300减50的券啥时候过期 | 能跟积分一起用吗
      - |-
        products: 有适合小户型的洗碗机吗 | 两个人用，最好免安装的
        invoices: 这款先加购物车。上个月买的冰箱还没给我开票呢 | 个人的就行
        products: 刚才那款有白色的吗 | 好嘞
      - |-
        warranty: 你好，电饭煲用了半年，按键没反应了 | 插电屏幕是亮的 | 寄修的话寄到哪里？
        account: 好的。另外我想把登录绑定的手机号换掉 | 原来的号已经不用了
      - |-
        returns: Хочу вернуть ковёр, он сильно пахнет | Привезли в субботу | Деньги когда придут?
        delivery: Хорошо. А комод из того же заказа где? | Пусть курьер за час позвонит
      - |-
        nobody: Почему небо голубое?
        assembly: Нужен сборщик на кухню | Прямая, 2,4 метра | Мойку он тоже подключит?
        rewards: Устраивает. Сколько у меня там бонусов накопилось? | А сгорают когда?
      - |-
        products: нужен пылесос чтоб шерсть собирал | две кошки | а у Вихрь М5 гарантия сколько | ясно подумаю
        warranty: кстати у вашей кровати ламель треснула, год всего спим | да фото есть
      - |-
        invoices: Добрый день, пришлите закрывающие документы по заказу 51877. | На ООО «Северный лист». | Оригиналы тоже нужны.
        account: И ещё: сотрудница уволилась, а вход в кабинет привязан к её почте. | Да, замените на общую. | Спасибо, всё получилось.

  leisure:
    agents:
      courts:
        description: Books tennis, padel, squash and badminton courts and sports pitches.
        examples: |-
          Is there a tennis court free tonight?
          I'd like to book padel for Saturday morning
          five a side pitch thursday 8pm
          Thanks. Can I also get a squash court?
          I need to cancel our badminton slot
          How much is an hour on the indoor court?
          Can we have the same pitch every week?
          No, but my friend and I fancy a hit while we wait
          Do you hire out half the hall for basketball?
          And move my tennis booking to seven, please
      swimming:
        description: Enrols children and adults in swimming lessons.
        examples: |-
          I want swimming lessons for my five year old
          Do you teach adults who can't swim?
          baby swim classes?
          Great. Is there room in the stage 3 swim group?
          My son missed his lesson, can he make it up?
          I'd like a private coach to fix my front crawl
          When does the next swim term start?
          Also, my daughter is scared of water and I'd like her to learn
          Can we switch to a later pool class?
          Not now. Do you run a holiday crash course in the pool?
      parties:
        description: Organises birthday parties and group celebrations at the centre.
        examples: |-
          Do you do children's birthday parties?
          I'd like a pool party for twelve kids
          what party packages are there
          That works. Could we hold our team's end of season do here?
          I need to change the numbers for Saturday's party
          My twins turn eight next month and I need ideas
          Can we bring our own cake to a party?
          One more thing, can I hire a room for a celebration?
          How much deposit for a birthday booking?
          Thanks. We're also planning a leaving do for a colleague.
      physio:
        description: Books physiotherapy and sports massage.
        examples: |-
          I need to see a physio
          Can I book a sports massage?
          twisted my ankle, can someone look at it
          OK. My shoulder's been hurting too, who can I see?
          Do you do rehab after knee surgery?
          Please move my physio session
          How much is a block of five treatments?
          Before I go, is the massage therapist in on Friday?
          My lower back seizes up after running
          No thanks. I could use something for this stiff neck though.
    conversations:
      - |-
        courts: Salut, il reste un terrain de padel ce soir ? | Vers 20h, on est quatre | Vous prêtez les raquettes ? | Ok réserve
        physio: Au fait j'ai une douleur au coude depuis le dernier match, quelqu'un peut regarder ? | Plutôt entre midi et deux
      - |-
        nobody: Comment déclarer mes revenus en ligne ?
        swimming: Je voudrais que ma fille apprenne à nager | Elle aura 6 ans, son anniversaire est en mars | Le mercredi, oui
        parties: Justement, on pourrait le fêter chez vous ? | Une dizaine d'enfants
      - |-
        parties: Bonjour, j'ai réservé la formule Pirates pour le 18, ils seront finalement 14. | Il y en a deux qui ne savent pas nager, c'est gênant ? | Et un allergique aux arachides.
        courts: Parfait. Pendant ce temps, mon mari et moi pourrions faire un squash ? | 45 minutes suffiront.
      - |-
        physio: dispo pour un massage demain ? | les mollets, j'ai couru un semi
        swimming: 17h nickel. je veux me mettre au triathlon, vous avez des cours de crawl ? | niveau moyen
        physio: ah et pour demain mettez 1h au lieu de 30 min
      - |-
        swimming: Hola, ¿hay cursillo de natación para adultos? | Floto y poco más | ¿Martes y jueves a qué hora? | Apúntame
        parties: Y otra cosita, mi hijo cumple nueve en mayo, ¿organizáis algo? | ¿Incluye merienda?
      - |-
        nobody: a cuanto esta el dolar hoy
        courts: che tenes cancha de futbol 5 para el viernes? | a las 21 | es para un cumple pero solo queremos jugar
        physio: dale. y kinesiologo tienen? me tiró el isquio | el lunes puedo
      - |-
        physio: Me operaron del menisco y tengo que empezar la rehabilitación | Hace tres semanas | ¿Algún ejercicio sería en la piscina? | Con Nuria está bien
        courts: Ah, y quitadme la pista fija de los domingos, que así no puedo jugar | Hasta enero
      - |-
        parties: Queremos hacer la despedida de un compañero, unas 25 personas | El 14 por la tarde | ¿Cuánto hay que dejar de señal?
        swimming: Lo consulto y os digo. Aparte, mi peque faltó ayer a su clase de piscina, ¿se recupera? | Leo Marín, grupo Delfines
      - |-
        courts: Ist Sonntag früh ein Tennisplatz frei? | Lieber Halle | Zwei Stunden ab neun
        swimming: Passt. Hat zu der Zeit zufällig auch ein Seepferdchenkurs Platz? | Sie ist fünf | Dann auf die Warteliste
      - |-
        nobody: Mein Drucker druckt nur noch Streifen, was tun?
        parties: Kann man bei euch Kindergeburtstag feiern? | Acht Jungs, am liebsten was mit Fußball | Wir nehmen das Paket Torjäger
        physio: Nein, eins noch: Ich hab mir den Nacken verrenkt, habt ihr da jemanden? | Ohne Rezept
      - |-
        physio: Guten Tag, ich muss meine Krankengymnastik am Dienstag verschieben. | Bei Herrn Yilmaz. | Donnerstag um elf ginge.
        swimming: Er meinte, ich solle Rückenschwimmen lernen. Bieten Sie so etwas an? | Lieber Einzelstunden. | Besten Dank.
      - |-
        courts: badminton heute 18 uhr? | dann halt 19
        parties: gebucht, danke. könnten wir bei euch auch die weihnachtsfeier vom verein machen | so 30 leute
        courts: ach und für heute bitte zwei felder, wir sind doch mehr
      - |-
        parties: Hola! Feu festes d'aniversari a la piscina? | Per a dotze nenes de 8 anys | El pastís el podem dur nosaltres?
        swimming: Genial. El germà petit encara va amb bombolla, el podria apuntar a algun curset? | En té quatre | Dissabtes millor
      - |-
        nobody: Quants habitants té Islàndia?
        courts: Vull una pista de pàdel per dijous | A dos quarts de vuit | El llum es paga a part?
        physio: D'acord. Teniu algú que faci descàrregues de cames? | Just després del partit
      - |-
        physio: m'he torçat el turmell jugant a bàsquet | abans-d'ahir, encara el tinc inflat | avui a les sis? sí
        courts: i anul·leu-nos el pavelló de demà, que no serem prou | va a nom d'Arnau Camps
      - |-
        swimming: Bona tarda, voldria canviar la Laia de grup de natació. | Els dilluns ara té anglès. | Tindria el mateix monitor?
        parties: Doncs fem-ho així. I per celebrar el final de curs amb les famílies, què oferiu? | Seríem uns quaranta. | Ja us diré alguna cosa.
      - |-
        courts: יש מגרש טניס פנוי במוצ"ש? | שמונה וחצי | לשעה, על שם עידו
        parties: מעולה. תגידו, אתם עושים גם ימי הולדת? | כיתה ב, בערך 25 ילדים | כמה יוצא עם מפעיל?
      - |-
        nobody: תכתוב לי מכתב לבעל הדירה
        swimming: מחפשת חוג שחייה לתאומים | בני שש, אחד קצת מפחד מהמים | יש שיעור ניסיון?
        physio: יופי. ולי יש גב תפוס כבר שבוע, יש אצלכם מי שמטפל? | עדיף בזמן שהם בשיעור
      - |-
        physio: רוצה לקבוע עיסוי ספורטאים | הכתף גמורה לי מהשחייה | אצל רוני אם אפשר | כן מאשר
        courts: ויש מצב לקטרגל קבוע בימי שני? | עשרה חבר'ה, בתשע
      - |-
        parties: צריך לדחות את המסיבה של מאיה, היא חולה | לשישי הבא
        swimming: וגם לשיעור בבריכה מחר היא לא תגיע | אפשר להשלים?
        parties: המקדמה ששילמנו על החגיגה נשמרת, נכון? | תודה על העזרה
      - |-
        courts: 明晚还有羽毛球场吗 | 七点到九点，两片 | 会员多少钱 | 订吧
        swimming: 再问下，暑假有没有小孩学游泳的班 | 七岁，零基础
      - |-
        nobody: 红烧肉怎么做才不腻
        physio: 我跑完步膝盖疼，想找康复师看看 | 外侧，下楼梯特别明显 | 周四下班后可以
        courts: 嗯。那我周六的网球场先退了吧 | 会扣钱吗
      - |-
        parties: 想在你们那儿给儿子办十岁生日会 | 十五个孩子左右 | 套餐里能加一场篮球赛吗 | 气球你们布置吗
        physio: 就这么定了。我老公腰不好，你们有推拿吗 | 我问问他再约
      - |-
        swimming: 成人蛙泳私教怎么收费？ | 我一直学不会换气 | 有女教练吗？
        parties: 先报十节。我们部门年底想搞个庆功会，你们接吗？ | 二十来人，预算五千
      - |-
        swimming: Здравствуйте, с какого возраста берёте детей на плавание? | Нам четыре с половиной | Справка от врача нужна? | Запишите на субботу
        courts: А мы с мужем в это время можем в бадминтон поиграть? | На час
      - |-
        nobody: кто написал обломова
        physio: мне бы на массаж спины | лучше вечером | а курсом дешевле?
        parties: пока один раз. еще вопрос, у дочки др 12 апреля, у вас можно отметить? | человек десять
      - |-
        courts: Нужен зал под волейбол на среду | С 20 до 22 | Мячи свои нести?
        physio: Ок. У нас один палец выбил на прошлой игре, его может кто-то посмотреть? | Антон, он к семи подойдёт
      - |-
        parties: Сколько стоит детский праздник в бассейне? | А без аниматора?
        swimming: Подумаю. Сама я, стыдно сказать, плавать не умею. Взрослых учите? | По утрам удобнее
        parties: Всё-таки бронируйте праздник, на 5 октября | Да, с аниматором

  jobcentre:
    agents:
      benefits:
        description: Unemployment benefit claims, eligibility and payments.
        examples: |-
          How do I claim unemployment benefit?
          My payment hasn't arrived
          how many months of benefit do i have left
          Thanks. Do I get any money while I'm looking?
          Why was my claim refused?
          I need to report a few days of paid work
          Can I go abroad while claiming?
          Also, my allowance should go to a new account
          I got a letter saying I was overpaid
          No. I do need a statement of what I've received this year.
      vacancies:
        description: Finds job openings and passes on applications.
        examples: |-
          I'm looking for warehouse work
          Any part-time jobs near me?
          whos hiring cooks
          OK. Are there any openings in accounting?
          I'd like to apply for job 4471
          Do you list remote positions?
          I can start tomorrow, anything will do
          That's done. Now show me what's out there for drivers.
          Send me alerts for nursing posts
          And is there any seasonal work this summer?
      training:
        description: Funded courses, qualifications and retraining.
        examples: |-
          What free courses do you offer?
          I want to retrain as an electrician
          can you fund a forklift licence
          Good. Are there evening language classes?
          How do I get a training voucher?
          I need to improve my computer skills
          When does the next care assistant course begin?
          They all ask for a certificate I don't have, where can I get it?
          I never received my course diploma
          Not yet. I'd like to learn bookkeeping first.
      coaching:
        description: Helps with CVs, cover letters and interview preparation.
        examples: |-
          Can someone check my CV?
          I have an interview on Monday and I'm nervous
          how do i write a cover letter
          Thanks. My resume is ten years out of date though.
          How should I explain a gap in my work history?
          I'd like a mock interview
          I apply everywhere and nobody calls back
          Also, do you have a CV template?
          What do I say when they ask about salary?
          Before I apply, could you look over my profile?
      startup:
        description: Advice and grants for becoming self-employed or starting a business.
        examples: |-
          I want to start my own business
          Are there grants for going self-employed?
          how do i register as a freelancer
          None of those appeal. What if I worked for myself?
          I need help with a business plan
          Sole trader or limited company?
          I'm thinking of opening a small bakery
          Also, do you offer microloans for new firms?
          Can I talk to a start-up adviser?
          Right. My sister and I have an idea for a shop.
      rights:
        description: Advises on dismissal, unpaid wages, contracts and other disputes with employers.
        examples: |-
          My employer hasn't paid me
          I was fired without notice
          is unpaid overtime legal
          Thanks. Should my old firm have paid out my holiday?
          I've been working without a contract
          How is severance calculated?
          My boss is pressuring me to resign
          One more thing, they won't give me my leaving papers
          Can they cut my hours while I'm pregnant?
          No, but I'd like to report unsafe conditions at work
    conversations:
      - |-
        benefits: Bonjour, mon CDD se termine le 30, est-ce que j'aurai droit au chômage ? | 14 mois à temps plein | Il faut l'attestation de l'employeur ?
        rights: Le souci c'est qu'il refuse de me la donner, il a le droit ? | Seulement à l'oral | D'accord, je fais un recommandé
      - |-
        nobody: mon chien a des puces je fais quoi
        vacancies: je cherche du taf en entrepot vers Orléans | de nuit ça me dérange pas | et en intérim ya quoi
        training: ils demandent tous le caces, vous le financez ? | le plus tot possible
      - |-
        startup: J'aimerais me mettre à mon compte comme fleuriste. | J'ai environ 8 000 euros de côté. | Le conseiller peut-il relire mon prévisionnel ?
        benefits: Entendu. Par ailleurs, mon allocation de mars n'a pas été versée. | Oui, je me suis actualisée le 2.
      - |-
        coaching: J'ai un entretien jeudi et je sais jamais quoi dire sur mes défauts | C'est pour un poste d'assistante chez Morel & Fils
        vacancies: Merci ça aide. Au cas où ça rate, vous avez d'autres annonces du même genre ? | Sur Nantes
        coaching: Et pour jeudi, on peut faire une simulation avant ? | Mardi 10h
      - |-
        rights: Me han despedido por WhatsApp estando de baja | Llevaba seis años | No he firmado nada | ¿Qué plazo tengo?
        benefits: Y mientras se resuelve, ¿puedo ir cobrando el paro? | ¿Cuánto me quedaría con 1.400 de sueldo?
      - |-
        nobody: ¿Qué significa soñar con serpientes?
        training: Quería información de cursos de soldadura | ¿Tienen prácticas en empresa? | Me interesa el de octubre
        coaching: También necesito arreglar mi hoja de vida, está muy vieja | La tengo en Word
      - |-
        vacancies: busco trabajo cuidando personas mayores | tengo titulo y 5 años de experiencia | la de Residencia El Pinar cuanto paga?
        startup: muy poco. y si lo hago por mi cuenta con mis propios clientes? | hay alguna ayuda para la cuota? | ok gracias
      - |-
        benefits: ¿Qué día ingresan el subsidio este mes? | ¿Me lo quitan si estoy haciendo un curso?
        vacancies: Menos mal. ¿Ha salido algo de administrativo por Murcia? | Media jornada | Inscríbeme en la segunda
      - |-
        training: Ich möchte eine Umschulung zur Fachinformatikerin machen. | Bisher war ich im Einzelhandel. | Geht das in Teilzeit?
        benefits: Gut zu wissen. Wie lange läuft eigentlich mein Arbeitslosengeld noch? | Seit Februar. | Danke für die Auskunft.
      - |-
        nobody: wann muss ich tomaten ausgeizen
        rights: mein chef zahlt seit zwei monaten keinen lohn | ja hab nen vertrag | kann ich fristlos kündigen?
        vacancies: will da eh weg. wer sucht grad maler in kassel | bis 30 km
      - |-
        coaching: Könnte jemand über mein Anschreiben schauen? | Ich bekomme nur Absagen | Soll die Weiterbildung da mit rein?
        startup: Mach ich. Ich überlege auch, als Grafiker frei zu arbeiten, gibt es da Förderung? | Einen Businessplan habe ich noch nicht
      - |-
        vacancies: Suche Stelle als Lkw-Fahrer | Nur Nahverkehr
        training: Mein Modul 95 ist abgelaufen, kann ich das über Sie nachholen? | Samstags wäre gut
        vacancies: Dann schicken Sie meine Bewerbung schon mal an die Spedition Harms | Ab 1. März
      - |-
        benefits: Bon dia, aquest mes he cobrat menys d'atur i no sé per què | Uns 150 euros menys | Ah, baixa a partir del setè mes?
        vacancies: Doncs m'hauré d'espavilar. Què teniu de dependenta per Reus? | Caps de setmana també | Envieu-me-les
      - |-
        nobody: Com es treu la calç de la dutxa?
        startup: Vull muntar un obrador de formatges al poble | Seríem dues sòcies | Ens convé més una cooperativa?
        training: Entesos. De comptabilitat no en sabem gens, feu algun curs? | En línia, si pot ser
      - |-
        rights: em fan fer deu hores cada dia i només me'n paguen vuit | en un magatzem de fruita | la denúncia és anònima?
        coaching: m'ho rumiaré. m'ajudeu a posar al dia el currículum? | fa vuit anys que no el toco
      - |-
        training: Queden places al curs d'atenció sociosanitària? | Només tinc l'ESO | Després hi ha borsa de feina? | Apunteu-m'hi
        benefits: Una última cosa, he canviat de compte i vull cobrar la prestació al nou | Gràcies, adeu
      - |-
        benefits: פוטרתי השבוע, איך מגישים בקשה לאבטלה? | עבדתי שם שלוש שנים | כל כמה זמן צריך להתייצב?
        rights: הבנתי. והם לא עשו לי שימוע בכלל, זה חוקי? | גם פיצויים עוד לא קיבלתי | למי פונים
      - |-
        nobody: איזה אוזניות הכי כדאי לקנות
        vacancies: מחפש עבודה בהנהלת חשבונות באזור חיפה | יש לי תעודה מקורס סוג 2 | המשרה בנשר היברידית?
        coaching: לפני שאני שולח, מישהו יכול לעבור לי על הקו"ח? | יש לי חור של שנתיים
      - |-
        startup: אני רוצה לפתוח עסק קטן לעוגות מהבית | עוסק פטור מספיק? | יש איזה מענק למתחילים?
        training: ויש לכם לימודי קונדיטוריה מסובסדים? | רק בערב | תודה, אבדוק
      - |-
        coaching: יש לי ראיון מחר בזום ואני בלחץ | מה עונים על ציפיות שכר?
        benefits: אגב אם יקבלו אותי באמצע החודש, אני עדיין מקבלת דמי אבטלה על ההתחלה שלו? | אוקיי
        coaching: ומה כדאי לי לשאול אותם בסוף?
      - |-
        rights: 公司拖欠三个月工资了怎么办 | 没签合同，有打卡记录 | 仲裁要多久
        vacancies: 好，我先准备材料。附近有招电工的吗 | 有证 | 最好包住
      - |-
        nobody: 推荐个好玩的手游
        benefits: 失业金怎么领啊 | 社保交了四年 | 合同到期没续算不算
        training: 懂了。有免费的技能课可以上吗 | 想学电商运营
      - |-
        vacancies: 您好，我是应届生，想找文员的工作 | 双休的有吗 | 宏达那家要求经验吗
        coaching: 我没实习过，简历上都不知道写啥 | 学生会的经历算吗 | 谢谢老师
      - |-
        startup: 想开个洗车店，有创业补贴吗 | 执照还没办 | 贷款最多能贷多少
        rights: 还有个事，原单位让我签了竞业协议又不给补偿，这有效吗 | 去年十一月离职的
      - |-
        vacancies: Есть что-нибудь для повара? | График два через два | В «Берёзке» официально оформляют?
        rights: Откликнусь. А то на прошлом месте расчёт так и не отдали, можно что-то сделать? | Уволилась в августе | Спасибо, напишу
      - |-
        nobody: Как засолить огурцы, чтобы хрустели?
        training: Какие есть курсы для тех, кому за 50? | Хотелось бы освоить 1С | А стипендию во время учёбы платят?
        coaching: Записывайте. И резюме я никогда не составляла, поможете? | Лучше очно
      - |-
        benefits: почему пособие не пришло | отметку пропустил, болел | больничный есть, куда нести
        startup: понял. а если я свою мастерскую открыть хочу, помощь какая-то есть? | ремонт обуви
      - |-
        rights: Меня заставляют писать по собственному, хотя идёт сокращение. | Пока ничего не подписывал.
        benefits: А на выплаты по безработице причина увольнения влияет? | Стаж двенадцать лет.
        rights: Тогда не подпишу. Разговор с начальником можно записать как доказательство? | Ясно, спасибо.
