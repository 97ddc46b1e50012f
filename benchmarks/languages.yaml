# First messages for the starter team `support`, whose texts are all English. Model-written and model-labelled.
# `reply` is the saved question or the page that answers, if any does. One with no `agent` is off topic.
- agent: billing
  reply: I was charged twice
  says:
    en: My card was debited two times for the same month
    fr: Ma carte a été débitée deux fois pour le même mois
    es: Me han cobrado dos veces el mismo mes
    de: Meine Karte wurde für denselben Monat zweimal belastet
    ca: M'han cobrat dues vegades el mateix mes
    he: הכרטיס שלי חויב פעמיים על אותו חודש
    zh: 我的卡同一个月被扣了两次钱
    ru: С моей карты дважды списали деньги за один месяц
- agent: billing
  reply: Can I get a refund?
  says:
    en: I would like to be refunded
    fr: Je voudrais être remboursé
    es: Quisiera un reembolso
    de: Ich hätte gern eine Rückerstattung
    ca: Voldria que em tornéssiu els diners
    he: אני רוצה לקבל החזר כספי
    zh: 我想申请退款
    ru: Я хочу вернуть деньги
- agent: billing
  reply: Where can I find my invoices?
  says:
    en: Where do I download last month's invoice?
    fr: Où télécharger la facture du mois dernier ?
    es: ¿Dónde descargo la factura del mes pasado?
    de: Wo kann ich die Rechnung vom letzten Monat herunterladen?
    ca: On puc descarregar la factura del mes passat?
    he: איפה מורידים את החשבונית של החודש שעבר?
    zh: 在哪里下载上个月的发票？
    ru: Где скачать счёт за прошлый месяц?
- agent: billing
  reply: How do I change my payment method?
  says:
    en: I want to pay with a different card
    fr: Je veux payer avec une autre carte
    es: Quiero pagar con otra tarjeta
    de: Ich möchte mit einer anderen Karte bezahlen
    ca: Vull pagar amb una altra targeta
    he: אני רוצה לשלם בכרטיס אחר
    zh: 我想换一张卡付款
    ru: Хочу платить другой картой
- agent: billing
  reply: My payment failed
  says:
    en: The payment did not go through
    fr: Le paiement n'est pas passé
    es: El pago no se ha realizado
    de: Die Zahlung ist fehlgeschlagen
    ca: El pagament no s'ha pogut fer
    he: התשלום לא עבר
    zh: 付款没有成功
    ru: Платёж не прошёл
- agent: billing
  reply: How do I cancel my subscription?
  says:
    en: I want to end my subscription
    fr: Je veux résilier mon abonnement
    es: Quiero dar de baja mi suscripción
    de: Ich möchte mein Abo kündigen
    ca: Vull cancel·lar la meva subscripció
    he: אני רוצה לבטל את המנוי שלי
    zh: 我想取消订阅
    ru: Хочу отменить подписку
- agent: billing
  reply: How much does it cost?
  says:
    en: What are your prices?
    fr: Quels sont vos tarifs ?
    es: ¿Qué precios tienen?
    de: Wie sind Ihre Preise?
    ca: Quins preus teniu?
    he: מה המחירים שלכם?
    zh: 你们的价格是多少？
    ru: Какие у вас цены?
- agent: billing
  reply: Discounts for students and nonprofits
  says:
    en: Is it cheaper for students?
    fr: Est-ce moins cher pour les étudiants ?
    es: ¿Hay descuento para estudiantes?
    de: Gibt es Rabatt für Studenten?
    ca: Hi ha descompte per a estudiants?
    he: יש הנחה לסטודנטים?
    zh: 学生有优惠吗？
    ru: Есть ли скидка для студентов?
- agent: billing
  reply: VAT and sales tax
  says:
    en: Do your prices include VAT?
    fr: Vos prix incluent-ils la TVA ?
    es: ¿Los precios incluyen el IVA?
    de: Ist die Mehrwertsteuer im Preis enthalten?
    ca: Els preus inclouen l'IVA?
    he: האם המחירים כוללים מע"מ?
    zh: 价格包含增值税吗？
    ru: Включён ли НДС в цену?
- agent: billing
  says:
    en: Can I pay in three instalments?
    fr: Puis-je payer en trois fois ?
    es: ¿Puedo pagar en tres plazos?
    de: Kann ich in drei Raten zahlen?
    ca: Puc pagar en tres terminis?
    he: אפשר לשלם בשלושה תשלומים?
    zh: 可以分三期付款吗？
    ru: Можно ли оплатить в рассрочку?
- agent: billing
  says:
    en: The company name on my invoice is misspelt
    fr: Le nom de la société est mal écrit sur ma facture
    es: El nombre de la empresa está mal escrito en mi factura
    de: Der Firmenname auf meiner Rechnung ist falsch geschrieben
    ca: El nom de l'empresa està mal escrit a la factura
    he: שם החברה בחשבונית שלי כתוב לא נכון
    zh: 我发票上的公司名称写错了
    ru: В моём счёте неправильно указано название компании
- agent: tech
  reply: I forgot my password
  says:
    en: I can't remember my password
    fr: Je ne me souviens plus de mon mot de passe
    es: No recuerdo mi contraseña
    de: Ich habe mein Passwort vergessen
    ca: No recordo la contrasenya
    he: שכחתי את הסיסמה שלי
    zh: 我忘记密码了
    ru: Я не помню свой пароль
- agent: tech
  reply: The app keeps crashing
  says:
    en: The app crashes all the time
    fr: L'application plante tout le temps
    es: La aplicación se cierra todo el rato
    de: Die App stürzt ständig ab
    ca: L'aplicació es penja tota l'estona
    he: האפליקציה קורסת כל הזמן
    zh: 应用总是闪退
    ru: Приложение постоянно вылетает
- agent: tech
  reply: The site is slow or won't load
  says:
    en: Pages take ages to load
    fr: Les pages mettent très longtemps à charger
    es: Las páginas tardan muchísimo en cargar
    de: Die Seiten laden ewig
    ca: Les pàgines triguen molt a carregar
    he: הדפים נטענים לאט מאוד
    zh: 网页加载非常慢
    ru: Страницы очень долго загружаются
- agent: tech
  reply: My verification code doesn't work
  says:
    en: The verification code is rejected
    fr: Le code de vérification est refusé
    es: Me rechaza el código de verificación
    de: Der Bestätigungscode wird abgelehnt
    ca: No m'accepta el codi de verificació
    he: קוד האימות לא מתקבל
    zh: 验证码无效
    ru: Код подтверждения не подходит
- agent: tech
  reply: My data isn't syncing
  says:
    en: My phone and computer don't sync
    fr: Mon téléphone et mon ordinateur ne se synchronisent pas
    es: El móvil y el ordenador no se sincronizan
    de: Handy und Computer synchronisieren nicht
    ca: El mòbil i l'ordinador no se sincronitzen
    he: הטלפון והמחשב לא מסתנכרנים
    zh: 我的手机和电脑不同步
    ru: Телефон и компьютер не синхронизируются
- agent: tech
  reply: How do I export my data?
  says:
    en: Can I download all of my data?
    fr: Puis-je télécharger toutes mes données ?
    es: ¿Puedo descargar todos mis datos?
    de: Kann ich alle meine Daten herunterladen?
    ca: Puc descarregar totes les meves dades?
    he: אפשר להוריד את כל הנתונים שלי?
    zh: 可以导出我的全部数据吗？
    ru: Можно ли выгрузить все мои данные?
- agent: tech
  reply: I think my account was hacked
  says:
    en: Someone has broken into my account
    fr: Quelqu'un a piraté mon compte
    es: Alguien ha entrado en mi cuenta sin permiso
    de: Jemand hat mein Konto gehackt
    ca: Algú m'ha piratejat el compte
    he: מישהו פרץ לחשבון שלי
    zh: 有人盗了我的账号
    ru: Кто-то взломал мой аккаунт
- agent: tech
  reply: Restoring deleted projects
  says:
    en: I deleted a project by mistake. Can I get it back?
    fr: J'ai supprimé un projet par erreur. Puis-je le récupérer ?
    es: He borrado un proyecto por error. ¿Puedo recuperarlo?
    de: Ich habe aus Versehen ein Projekt gelöscht. Bekomme ich es zurück?
    ca: He esborrat un projecte per error. El puc recuperar?
    he: מחקתי פרויקט בטעות. אפשר לשחזר אותו?
    zh: 我不小心删除了一个项目，能恢复吗？
    ru: Я случайно удалил проект. Можно его восстановить?
- agent: tech
  reply: Using the API
  says:
    en: How many API requests may I make a minute?
    fr: Combien de requêtes API puis-je faire par minute ?
    es: ¿Cuántas peticiones a la API puedo hacer por minuto?
    de: Wie viele API-Anfragen darf ich pro Minute stellen?
    ca: Quantes peticions a l'API puc fer per minut?
    he: כמה בקשות API מותר לשלוח בדקה?
    zh: 每分钟可以发送多少次API请求？
    ru: Сколько запросов к API можно делать в минуту?
- agent: tech
  says:
    en: The search button does nothing when I click it
    fr: Le bouton de recherche ne fait rien quand je clique
    es: El botón de búsqueda no hace nada al pulsarlo
    de: Der Suchknopf reagiert nicht, wenn ich klicke
    ca: El botó de cerca no fa res quan hi clico
    he: כפתור החיפוש לא עושה כלום כשאני לוחץ
    zh: 点击搜索按钮没有反应
    ru: Кнопка поиска не работает при нажатии
- agent: tech
  says:
    en: I no longer get notifications on my phone
    fr: Je ne reçois plus de notifications sur mon téléphone
    es: Ya no me llegan notificaciones al móvil
    de: Ich bekomme keine Benachrichtigungen mehr aufs Handy
    ca: Ja no rebo notificacions al mòbil
    he: אני כבר לא מקבל התראות בטלפון
    zh: 我的手机收不到通知了
    ru: На телефон больше не приходят уведомления
- agent: staff
  says:
    en: Let me speak to a real person
    fr: Je veux parler à une vraie personne
    es: Quiero hablar con una persona de verdad
    de: Ich möchte mit einem echten Menschen sprechen
    ca: Vull parlar amb una persona de veritat
    he: אני רוצה לדבר עם בן אדם אמיתי
    zh: 我想和真人客服说话
    ru: Хочу поговорить с живым человеком
- agent: triage
  reply: What are your opening hours?
  says:
    en: When are you open?
    fr: Quand êtes-vous ouverts ?
    es: ¿Cuál es su horario de atención?
    de: Wann haben Sie geöffnet?
    ca: Quin horari feu?
    he: מה שעות הפתיחה שלכם?
    zh: 你们几点营业？
    ru: В какие часы вы работаете?
- agent: triage
  reply: How do I delete my account?
  says:
    en: I want to delete my account for good
    fr: Je veux supprimer définitivement mon compte
    es: Quiero eliminar mi cuenta para siempre
    de: Ich möchte mein Konto endgültig löschen
    ca: Vull eliminar el meu compte per sempre
    he: אני רוצה למחוק את החשבון שלי לצמיתות
    zh: 我想永久删除我的账号
    ru: Хочу навсегда удалить свой аккаунт
- agent: triage
  reply: Inviting teammates
  says:
    en: How do I invite a colleague?
    fr: Comment inviter un collègue ?
    es: ¿Cómo invito a un compañero?
    de: Wie lade ich einen Kollegen ein?
    ca: Com puc convidar un company?
    he: איך מזמינים עמית לצוות?
    zh: 怎么邀请同事？
    ru: Как пригласить коллегу?
- agent: null
  says:
    en: Who won the football last night?
    fr: Qui a gagné le match de foot hier soir ?
    es: ¿Quién ganó el partido de fútbol anoche?
    de: Wer hat gestern Abend das Fußballspiel gewonnen?
    ca: Qui va guanyar el partit de futbol ahir?
    he: מי ניצח אתמול בכדורגל?
    zh: 昨晚的足球赛谁赢了？
    ru: Кто вчера выиграл в футбол?
- agent: null
  says:
    en: Give me a recipe for onion soup
    fr: Donne-moi une recette de soupe à l'oignon
    es: Dame una receta de sopa de cebolla
    de: Gib mir ein Rezept für Zwiebelsuppe
    ca: Dona'm una recepta de sopa de ceba
    he: תן לי מתכון למרק בצל
    zh: 给我一个洋葱汤的做法
    ru: Дай рецепт лукового супа
- agent: null
  says:
    en: Will it rain tomorrow?
    fr: Va-t-il pleuvoir demain ?
    es: ¿Lloverá mañana?
    de: Wird es morgen regnen?
    ca: Plourà demà?
    he: האם ירד גשם מחר?
    zh: 明天会下雨吗？
    ru: Завтра будет дождь?
- agent: null
  says:
    en: Help me with my history homework
    fr: Aide-moi à faire mes devoirs d'histoire
    es: Ayúdame con los deberes de historia
    de: Hilf mir bei meinen Geschichtshausaufgaben
    ca: Ajuda'm amb els deures d'història
    he: תעזור לי בשיעורי הבית בהיסטוריה
    zh: 帮我做历史作业
    ru: Помоги с домашним заданием по истории
