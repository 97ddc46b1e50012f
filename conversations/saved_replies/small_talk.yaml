# What visitors say to any team, by language; phrases are separated by "|". Model-written.
# The replies are in small_talk.py, and their translations in conversations/locale/.
en:
  greeting: >-
    hi | hii | hello | hey | heya | hiya | howdy | yo | greetings | good morning | good afternoon | good evening |
    good day | morning | how are you | how are you doing | how's it going | what's up | sup | anyone there |
    is anyone there | anybody there | are you there |
    anyone around | anybody around | is anybody there | nice to meet you | test | testing
  thanks: >-
    thanks | thank you | thank u | thx | ty | cheers | many thanks | appreciate it | appreciated | that helps |
    that helped | helpful | that worked | it works now | that fixed it
  goodbye: >-
    bye | goodbye | good bye | see you | see ya | good night | have a nice day | have a good day | that's all |
    that is all | that's it | nothing else | no thanks | no thank you | i'm done | all set | take care
  abilities: >-
    help | help me | can you help | can you help me | what can you do | what do you do | what else can you do |
    what can you help with | what can you help me with | how can you help | how can you help me | what do you know |
    what can i ask | what can i ask you | what should i ask | what are you for | what is this | what's this |
    how does this work | what are my options | menu | options | start | what are you able to do | what topics do you cover |
    what do you offer | what can you tell me | what can this do | what can you answer | what questions can i ask |
    what are you able to help me with | what are you able to help with | what are you good at | what's your purpose |
    what are your capabilities | what kind of things can you do | what kind of things can you help with
  identity: >-
    who are you | what are you | who is this | who am i talking to | what's your name | what is your name |
    are you a bot | are you a robot | are you human | are you a human | are you real | are you a real person |
    are you an ai | are you ai | is this a bot
  agreement: >-
    ok | okay | k | cool | great | nice | good | perfect | awesome | brilliant | excellent | alright | all right |
    got it | i see | sounds good | makes sense | understood | yes | yeah | yep | sure | no | nope | never mind | useful |
    lovely | wonderful | fantastic | amazing | interesting | fine | right | good to know | will do | noted | no problem |
    nevermind | lol | haha | hmm | wow
  padding: >-
    there | again | so | very | much | a lot | a bunch | a million | please | oh | well | and | then | all | everyone |
    for me | for now | for today | today | here | later | that's | that was | that is | this is | really | super | i |
    for your help | for the help | for the info | for that | for everything | you've been | exactly | actually | guys |
    it's | was | quite | pretty | kind | kindly | mate | friend | bot | folks | team | man | um | uh | but | just | now |
    anyway | too | tell me | show me | you're | you are | for the tips | for the advice | for your time | the best | with |
    for all the help | for all your help | for helping | for the answer | for the information | for explaining | anyone
  # Short answers to a question of ours. Politeness may stand beside them, and means nothing alone.
  consent: >-
    yes | y | yeah | yea | yep | yup | sure | ok | okay | alright | all right | fine | of course | go ahead | go on |
    go for it | do it | please do | sounds good | why not | absolutely | definitely | certainly | that's fine
  refusal: >-
    no | n | nope | nah | no way | not now | not yet | not really | don't | do not | rather not | i'd rather not |
    i would rather not | stay | stay here | no need
  backing_out: >-
    never mind | nevermind | nvm | forget it | forget that | forget about it | cancel | cancel that | stop | skip |
    skip it | leave it | don't bother | don't worry about it | doesn't matter | it doesn't matter | changed my mind |
    i changed my mind | i've changed my mind | maybe later | i'd rather not say | i don't want to
  not_knowing: >-
    i don't know | don't know | dunno | idk | no idea | i have no idea | not sure | i'm not sure | i don't have it |
    i don't have one | i don't have that | i can't find it | i don't remember | i can't remember | i forgot | i lost it
  politeness: please | thanks | thank you | thx | cheers | sorry | oh | ah | well | um | hmm | actually | then | just | anyway
fr:
  greeting: bonjour | salut | bonsoir | coucou | ça va | comment ça va | comment allez-vous
  thanks: merci | je vous remercie | je te remercie
  goodbye: au revoir | à bientôt | bonne journée | bonne soirée | c'est tout | non merci
  abilities: >-
    aide | aide-moi | aidez-moi | que peux-tu faire | que pouvez-vous faire | que sais-tu faire | que savez-vous faire |
    qu'est-ce que tu sais faire | qu'est-ce que tu peux faire | tu sais faire quoi | tu peux faire quoi |
    peux-tu m'aider | pouvez-vous m'aider | comment ça marche
  identity: qui es-tu | qui êtes-vous | tu es qui | es-tu un robot
  agreement: d'accord | parfait | très bien | oui | non | ça marche | génial | compris
  padding: beaucoup | bien | c'est | pour moi | pour ton aide | pour votre aide | s'il te plaît | s'il vous plaît | à tous
  consent: oui | ouais | d'accord | bien sûr | volontiers | allez-y | vas-y | je veux bien | ça marche
  refusal: non | pas maintenant | pas la peine | je préfère pas | je ne préfère pas
  backing_out: >-
    laisse tomber | laissez tomber | tant pis | annuler | annule | annulez | oublie | oubliez | peu importe |
    j'ai changé d'avis | plus tard
  not_knowing: je ne sais pas | je sais pas | aucune idée | je ne l'ai pas | je ne le trouve pas
  politeness: merci | s'il te plaît | s'il vous plaît | svp | désolé | bon | alors | finalement
zh-hans:
  greeting: 你好 | 您好 | 嗨 | 哈喽 | 早上好 | 下午好 | 晚上好 | 在吗 | 在不在 | 有人吗
  thanks: 谢谢 | 多谢 | 感谢 | 谢了 | 辛苦了 | 謝謝
  goodbye: 再见 | 拜拜 | 晚安 | 没有了 | 没事了 | 不用了 | 再見
  abilities: >-
    帮助 | 帮帮我 | 能做什么 | 会做什么 | 可以做什么 | 能干什么 | 能干嘛 | 会什么 | 能做些什么 | 能帮我什么 | 能帮我做什么 |
    可以帮我做什么 | 有什么功能 | 可以问什么 | 怎么用
  identity: 你是谁 | 你是机器人吗 | 你是真人吗 | 你叫什么 | 你叫什么名字
  agreement: 好 | 好的 | 嗯 | 行 | 可以 | 明白 | 知道了 | 收到 | 是的 | 不错 | 太好了 | 太棒了
  padding: 你 | 您 | 我 | 你们 | 都 | 啊 | 呀 | 啦 | 了 | 呢 | 哦 | 吗 | 非常 | 太 | 请问 | 的帮助
  consent: 是 | 是的 | 好 | 好的 | 可以 | 行 | 对 | 嗯 | 要 | 同意 | 没问题
  refusal: 不 | 否 | 不是 | 不要 | 不用 | 不行 | 不必 | 不好 | 不可以 | 不同意 | 不需要 | 先不
  backing_out: 算了 | 取消 | 不用了 | 没事了 | 以后再说
  not_knowing: 不知道 | 不记得 | 忘了 | 找不到
  politeness: 谢谢 | 请 | 我 | 吧 | 啊 | 呀 | 了 | 那 | 还是
es:
  greeting: hola | buenas | buenos días | buen día | buenas tardes | buenas noches | qué tal | cómo estás | cómo está | hay alguien
  thanks: gracias | te lo agradezco | se lo agradezco | muy amable | me ha servido
  goodbye: >-
    adiós | hasta luego | hasta pronto | hasta mañana | nos vemos | chao | eso es todo | nada más | no gracias |
    que tengas un buen día
  abilities: >-
    ayuda | ayúdame | necesito ayuda | puedes ayudarme | me puedes ayudar | puede ayudarme | me puede ayudar |
    qué puedes hacer | qué sabes hacer | qué puede hacer | en qué puedes ayudarme | qué puedo preguntar | cómo funciona esto
  identity: quién eres | quién es usted | cómo te llamas | eres un robot | eres un bot | eres una persona | eres humano
  agreement: vale | de acuerdo | perfecto | muy bien | entendido | entiendo | estupendo | claro | sí
  padding: muchas | muchísimas | mil | por favor | por tu ayuda | por su ayuda | por la ayuda | por todo | a todos | pues
  consent: sí | vale | claro | claro que sí | de acuerdo | por supuesto | adelante | dale | está bien
  refusal: ahora no | todavía no | mejor no | prefiero que no | no hace falta | no quiero
  backing_out: >-
    olvídalo | olvídelo | déjalo | déjelo | no importa | da igual | cancelar | cancela | he cambiado de opinión | más tarde
  not_knowing: no sé | no lo sé | ni idea | no lo tengo | no lo encuentro | no me acuerdo | no lo recuerdo
  politeness: gracias | muchas gracias | por favor | porfa | perdón | lo siento | bueno | pues
ca:
  greeting: bon dia | bona tarda | bon vespre | bones | ei | com va | com estàs | com anem | hi ha algú
  thanks: gràcies | mercès | t'ho agraeixo | us ho agraeixo | molt amable | m'ha servit
  goodbye: adéu | adéu-siau | fins aviat | fins ara | fins demà | a reveure | bona nit | això és tot | res més | no gràcies
  abilities: >-
    ajuda | ajuda'm | necessito ajuda | em pots ajudar | em podeu ajudar | pots ajudar-me | què pots fer | què saps fer |
    què podeu fer | en què em pots ajudar | què puc preguntar | com funciona això
  identity: qui ets | qui sou | com et dius | ets un robot | ets un bot | ets una persona | ets humà
  agreement: d'acord | perfecte | molt bé | entesos | entès | ho entenc | esclar
  padding: moltes | moltíssimes | si us plau | sisplau | per l'ajuda | per la teva ajuda | per tot | a tothom | doncs
  consent: d'acord | esclar | és clar | i tant | endavant | entesos | per descomptat | em sembla bé
  refusal: ara no | encara no | millor que no | prefereixo que no | no cal | no vull
  backing_out: >-
    deixa-ho | deixa-ho estar | deixa-ho córrer | deixeu-ho estar | oblida-ho | és igual | tant se val | cancel·la |
    cancel·lar | he canviat d'opinió | més tard
  not_knowing: no ho sé | no en tinc ni idea | no el tinc | no ho tinc | no el trobo | no ho recordo | no me'n recordo
  politeness: gràcies | moltes gràcies | si us plau | sisplau | ho sento | doncs
de:
  greeting: >-
    hallo | guten Tag | guten Morgen | guten Abend | moin | servus | grüß Gott | grüezi | wie geht's | wie geht es dir |
    wie geht es Ihnen | ist jemand da
  thanks: danke | dankeschön | vielen Dank | besten Dank | herzlichen Dank | das hat geholfen
  goodbye: >-
    tschüss | tschüs | auf Wiedersehen | bis bald | bis später | gute Nacht | schönen Tag | das war's | das war alles |
    das ist alles | nein danke
  abilities: >-
    Hilfe | hilf mir | ich brauche Hilfe | kannst du mir helfen | können Sie mir helfen | was kannst du | was können Sie |
    was kannst du tun | wobei kannst du helfen | was kann ich fragen | wie funktioniert das hier
  identity: wer bist du | wer sind Sie | wie heißt du | bist du ein Bot | bist du ein Roboter | bist du ein Mensch | sind Sie ein Mensch
  agreement: alles klar | in Ordnung | verstanden | verstehe | gut | prima | perfekt | toll | ja | nein
  padding: bitte | sehr | schön | noch | dir | Ihnen | alles | zusammen | für die Hilfe | für deine Hilfe | für Ihre Hilfe
  consent: ja | jawohl | gern | gerne | klar | alles klar | natürlich | einverstanden | in Ordnung | mach das | machen Sie das
  refusal: nein | nee | jetzt nicht | noch nicht | lieber nicht | nicht nötig | auf keinen Fall
  backing_out: >-
    egal | ist egal | vergiss es | vergessen Sie es | schon gut | lass es | abbrechen | hat sich erledigt | doch nicht |
    vielleicht später
  not_knowing: >-
    weiß nicht | ich weiß nicht | ich weiß es nicht | weiß ich nicht | keine Ahnung | habe ich nicht | ich finde sie nicht |
    ich finde es nicht
  politeness: bitte | danke | vielen Dank | Entschuldigung | ach | dann | sehr
he:
  greeting: שלום | היי | הי | הלו | אהלן | בוקר טוב | צהריים טובים | ערב טוב | מה נשמע | מה שלומך | יש כאן מישהו | יש פה מישהו
  thanks: תודה | תודה רבה | המון תודה | רוב תודות | זה עזר | עזרת לי
  goodbye: להתראות | ביי | יום טוב | לילה טוב | המשך יום נעים | זה הכול | זה הכל | זהו | לא תודה
  abilities: >-
    עזרה | אפשר עזרה | אני צריך עזרה | אני צריכה עזרה | אתה יכול לעזור | את יכולה לעזור | מה אתה יכול לעשות |
    מה את יכולה לעשות | מה אתה יודע לעשות | במה אתה יכול לעזור | מה אפשר לשאול | איך זה עובד
  identity: מי אתה | מי את | עם מי אני מדבר | עם מי אני מדברת | איך קוראים לך | אתה בוט | אתה רובוט | אתה בן אדם
  agreement: בסדר | בסדר גמור | אוקיי | אוקי | סבבה | טוב | מעולה | מצוין | יופי | הבנתי | כן | לא
  padding: בבקשה | מאוד | ממש | לך | לכם | לי | רב | לכולם | על העזרה | על הכול | על הכל
  consent: כן | בטח | בוודאי | כמובן | בסדר | בסדר גמור | אוקיי | אוקי | סבבה | בשמחה | קדימה | מאשר | מאשרת
  refusal: לא | ממש לא | לא עכשיו | עדיין לא | עדיף שלא | לא צריך | אין צורך
  backing_out: לא משנה | לא חשוב | עזוב | עזבי | עזבו | תשכח מזה | בטל | ביטול | התחרטתי | אולי אחר כך
  not_knowing: >-
    לא יודע | לא יודעת | אין לי מושג | אין לי | לא זוכר | לא זוכרת | לא מוצא | לא מוצאת | שכחתי
  politeness: בבקשה | תודה | תודה רבה | סליחה | אז | אני | בעצם
