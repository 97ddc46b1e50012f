# A team that the gate is not fitted on, and messages for benchmarks/routing_cases.py. Model-written and model-labelled.

agents:
  billing:
    description: Invoices, charges and refunds.
    examples: I was charged twice | Where is my invoice? | I want a refund | My payment failed | How do I update my card? | Why did the price go up? | Cancel my subscription | Can I pay by bank transfer?
  tech:
    description: Technical problems, errors and logging in.
    examples: The app crashes on start | I can't log in | The page shows an error | I forgot my password | Notifications don't work | The site is very slow | How do I install the update? | My data won't sync
  shipping:
    description: Delivery and tracking of orders.
    examples: Where is my order? | My parcel is late | Change my delivery address | Do you ship abroad? | I need a tracking number | How long does delivery take? | The courier missed me | Can I collect it myself?
  sales:
    description: Plans, quotes and advice before buying.
    examples: Which plan is right for me? | I'd like a quote | Is there a free trial? | Can I get a demo? | Do you offer volume discounts? | What does the premium version include? | Is this model in stock? | I want to become a reseller
  careers:
    description: Jobs and applications.
    examples: Are you hiring? | How do I apply for a job? | Do you take interns? | When is my interview? | Can I work remotely? | What is the salary for this role? | I sent my CV last week | Do you sponsor work visas?

# Each line is one message in: en | fr | es | de | ca | he | zh
languages:
  billing:
    - You took money from my account two times | Vous avez prélevé deux fois sur mon compte | Me habéis cobrado dos veces en la cuenta | Sie haben zweimal von meinem Konto abgebucht | M'heu cobrat dues vegades al compte | לקחתם לי כסף מהחשבון פעמיים | 你们从我账户里扣了两次钱
    - I need a receipt for last month | Il me faut un reçu pour le mois dernier | Necesito un recibo del mes pasado | Ich brauche eine Quittung für letzten Monat | Necessito un rebut del mes passat | אני צריך קבלה על החודש שעבר | 我需要上个月的收据
    - When will I get my money back? | Quand serai-je remboursé ? | ¿Cuándo me devolverán el dinero? | Wann bekomme ich mein Geld zurück? | Quan em tornareu els diners? | מתי אקבל את הכסף בחזרה? | 我的钱什么时候能退回来？
    - My credit card has expired | Ma carte de crédit a expiré | Mi tarjeta de crédito ha caducado | Meine Kreditkarte ist abgelaufen | La meva targeta de crèdit ha caducat | פג התוקף של כרטיס האשראי שלי | 我的信用卡过期了
    - The amount on the bill is wrong | Le montant de la facture est faux | El importe de la factura está mal | Der Betrag auf der Rechnung ist falsch | L'import de la factura està malament | הסכום בחשבונית שגוי | 账单上的金额不对
  tech:
    - The screen freezes when I open it | L'écran se fige quand je l'ouvre | La pantalla se congela al abrirla | Der Bildschirm friert beim Öffnen ein | La pantalla es congela quan l'obro | המסך קופא כשאני פותח אותו | 一打开屏幕就卡住了
    - It doesn't accept my password | Mon mot de passe est refusé | No acepta mi contraseña | Mein Passwort wird nicht akzeptiert | No accepta la meva contrasenya | הסיסמה שלי לא מתקבלת | 它不接受我的密码
    - I get an error when I upload a file | J'ai une erreur quand j'envoie un fichier | Me sale un error al subir un archivo | Beim Hochladen einer Datei kommt ein Fehler | Em surt un error en pujar un fitxer | אני מקבל שגיאה כשאני מעלה קובץ | 上传文件的时候报错
    - Your website won't load | Votre site ne se charge pas | Vuestra web no carga | Ihre Webseite lädt nicht | El vostre web no es carrega | האתר שלכם לא נטען | 你们的网站打不开
    - I'm locked out of my account | Je n'ai plus accès à mon compte | No puedo entrar en mi cuenta | Ich komme nicht mehr in mein Konto | No puc entrar al meu compte | אני לא מצליח להיכנס לחשבון | 我的账号登不进去了
  shipping:
    - My package still hasn't come | Mon colis n'est toujours pas arrivé | Mi paquete todavía no ha llegado | Mein Paket ist immer noch nicht da | El meu paquet encara no ha arribat | החבילה שלי עדיין לא הגיעה | 我的包裹还没到
    - Can you send it to Portugal? | Pouvez-vous l'expédier au Portugal ? | ¿Podéis enviarlo a Portugal? | Können Sie es nach Portugal schicken? | El podeu enviar a Portugal? | אפשר לשלוח את זה לפורטוגל? | 可以寄到葡萄牙吗？
    - The driver left it at the wrong house | Le livreur l'a déposé à la mauvaise adresse | El repartidor lo dejó en otra casa | Der Fahrer hat es am falschen Haus abgelegt | El repartidor el va deixar en una altra casa | השליח השאיר את זה בבית הלא נכון | 快递员送错地方了
    - Will it arrive before Friday? | Est-ce que ça arrivera avant vendredi ? | ¿Llegará antes del viernes? | Kommt es vor Freitag an? | Arribarà abans de divendres? | זה יגיע לפני יום שישי? | 周五之前能送到吗？
    - Has my order been dispatched? | Ma commande a-t-elle été expédiée ? | ¿Ha salido ya mi pedido? | Wurde meine Bestellung verschickt? | Ja ha sortit la meva comanda? | ההזמנה שלי כבר נשלחה? | 我的订单发货了吗？
  sales:
    - What would fifty licences cost? | Combien coûteraient cinquante licences ? | ¿Cuánto costarían cincuenta licencias? | Was würden fünfzig Lizenzen kosten? | Quant costarien cinquanta llicències? | כמה יעלו חמישים רישיונות? | 买五十个许可证要多少钱？
    - Can I try it before I buy? | Puis-je l'essayer avant d'acheter ? | ¿Puedo probarlo antes de comprar? | Kann ich es vor dem Kauf testen? | Puc provar-ho abans de comprar? | אפשר לנסות לפני שקונים? | 购买之前可以试用吗？
    - How do the basic and premium plans differ? | Quelle différence entre les offres de base et premium ? | ¿En qué se diferencian el plan básico y el premium? | Wie unterscheiden sich Basis- und Premiumtarif? | En què es diferencien el pla bàsic i el prèmium? | מה ההבדל בין המסלול הבסיסי לפרימיום? | 基础版和高级版有什么区别？
    - We'd like a presentation of the product | Nous aimerions une présentation du produit | Nos gustaría una presentación del producto | Wir hätten gern eine Produktvorführung | Ens agradaria una presentació del producte | נשמח לקבל הדגמה של המוצר | 我们想看一下产品演示
    - Is there a discount for large companies? | Y a-t-il une remise pour les grandes entreprises ? | ¿Hay descuento para grandes empresas? | Gibt es Rabatt für große Firmen? | Hi ha descompte per a grans empreses? | יש הנחה לחברות גדולות? | 大公司有折扣吗？
  careers:
    - I'd like to work for you | J'aimerais travailler chez vous | Me gustaría trabajar con vosotros | Ich würde gern bei Ihnen arbeiten | M'agradaria treballar amb vosaltres | אשמח לעבוד אצלכם | 我想到你们公司工作
    - Any vacancies for engineers? | Des postes d'ingénieur à pourvoir ? | ¿Hay vacantes para ingenieros? | Gibt es offene Stellen für Ingenieure? | Hi ha vacants per a enginyers? | יש משרות פנויות למהנדסים? | 有工程师的职位空缺吗？
    - Have you looked at my application? | Avez-vous étudié ma candidature ? | ¿Habéis revisado mi candidatura? | Haben Sie meine Bewerbung angesehen? | Heu revisat la meva candidatura? | בדקתם את המועמדות שלי? | 你们看过我的求职申请了吗？
    - I'm a student looking for a summer placement | Je suis étudiant et cherche un stage d'été | Soy estudiante y busco prácticas de verano | Ich bin Student und suche ein Sommerpraktikum | Soc estudiant i busco pràctiques d'estiu | אני סטודנט ומחפש התמחות לקיץ | 我是学生，想找暑期实习
    - Where do I send my résumé? | Où envoyer mon CV ? | ¿Adónde envío mi currículum? | Wohin schicke ich meinen Lebenslauf? | On envio el meu currículum? | לאן לשלוח קורות חיים? | 简历应该发到哪里？

# Messages that staff give to an agent against the router's first idea: the message | two rewordings | a neighbour that must not move
corrections:
  tech:
    - The invoice page won't open | I can't open the invoices page | the page with my invoices doesn't load | Can you resend my invoice?
    - The pay button does nothing | nothing happens when I press pay | clicking the payment button has no effect | My payment was declined
    - The tracking link is broken | the link to track my order doesn't work | your tracking link gives me a dead page | What's my tracking number?
    - I can't upload my CV | uploading my CV fails | my résumé won't upload | Did you get my CV?
  billing:
    - Why did I pay for shipping? | why was I made to pay for delivery | I had to pay shipping, how come? | How long does shipping take?
    - My free trial ended too early | the trial finished sooner than it should | why has my free trial already ended | Do you have a free trial?
    - I need the customs form | please send me the form for customs | where do I get the customs paperwork | Do you ship to Canada?
    - My discount is missing | the discount wasn't applied | I didn't get my discount | Do you give discounts for big orders?
  sales:
    - I want to cancel because it's too expensive | it costs too much so I'm cancelling | too pricey, I'd like to cancel | I want my money back
    - Can I add more users to my subscription? | how do I put extra users on my subscription | we need additional users on our subscription | Please end my subscription
    - Does the app work on Linux? | is the app available for Linux | can I run it on Linux | The app keeps crashing
    - I want to order 500 units | we'd like to place an order for 800 units | can I order a thousand units | Where has my order got to?
  shipping:
    - I want a refund because the box was crushed | the box came crushed and I want my money back | refund please, the package was squashed | Please refund last month
    - The screen arrived cracked | it came with a cracked screen | the display was already cracked on arrival | The screen shows an error
    - When will it be back in stock? | when do you restock it | any date for it being in stock again? | Which model should I buy?
  careers:
    - I can't log in to the applicant portal | the applicant portal won't let me sign in | login to the candidate portal fails | I can't sign in to the app
    - Will you refund my travel to the interview? | do you reimburse travel costs for interviews | can I get my interview train fare back | Will you refund my order?
    - I want to be a delivery driver | can I become one of your delivery drivers | I'd like to drive deliveries for you | The delivery driver never came

# Two requests in one message: the agents, in order | the message
two_requests:
  - billing tech | refund me, and fix my login
  - billing tech | I was charged twice and the app keeps crashing
  - tech billing | I can't sign in. Also, where's my invoice for March?
  - shipping billing | Where is my parcel, and can I get a receipt?
  - sales careers | Can I get a demo? And are you hiring?
  - shipping tech | My order hasn't arrived and I forgot my password
  - billing shipping | Please update my card and change the delivery address
  - tech sales | The site gives me an error. Also I'd like a quote for 20 people.
  - careers shipping | Two things. Did you get my job application? And when will my package come?
  - billing sales | Send me my last invoice and tell me what the premium plan includes
  - tech shipping | reset my password and track my order
  - shipping billing | My delivery is late, plus you billed me the wrong amount
  - sales tech | Is there a free trial? Also the app won't install on my phone.
  - billing careers | I need a refund. By the way, do you have any internships?
  - tech billing | Notifications stopped working and my payment failed
  - shipping sales | How long is shipping to Spain, and do you give bulk discounts?

# One request in several parts, which must get one answer
one_request:
  - I was charged twice and I want a refund
  - The app crashed and now I can't log in
  - My parcel never came and I want my money back
  - I paid yesterday and my order still hasn't shipped
  - I tried to pay and the page showed an error
  - I logged in and saw a charge that I don't recognise
  - I'm a student and I'd like an internship
  - We are a team of 40 and need a quote
  - I ordered on Monday. Where is it?
  - I updated my card and the payment still fails
  - What are your shipping and handling times?
  - I installed the update and everything is slow
  - Hello, and thanks for your help. Where's my invoice?
  - I bought the premium plan and was billed twice
  - I applied last week and haven't heard back
  - The courier came and I wasn't home
  - I cancelled my subscription and you still charged me
  - My trial ended and I can't log in
  - I moved house and need to change the delivery address
  - I clicked the tracking link and the site crashed
